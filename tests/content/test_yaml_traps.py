"""Files that YAML reads in another way than their authors mean."""

import json

import pytest

FLEET = "name: F\nrows: 4\ncolumns: 4\nships:\n  - name: Hook\n    letter: H\n    shape:"
CAMPAIGN = "name: C\nstages:\n  - missions: [ore-train]\n"


def below(*rows, indent=6):
    return "".join(f"\n{' ' * indent}{row}" for row in rows) + "\n"


@pytest.mark.parametrize(
    "written",
    [
        below("XX", ".X"),
        below("X X", ". X"),
        " >" + below("XX", ".X"),
        " >-" + below("XX", ".X"),
        " |" + below("XX", ".X"),
        ' "XX' + below('.X"'),
        " XX" + below(".X"),
        " [XX, .X]",
        below("- XX", "- .X"),
        " XX/.X  # ----",
        below("XX", ".X", "# the small one"),
    ],
)
def test_a_shape_keeps_its_rows(run, write, written):
    shown = json.loads(run("show", write("rules/battleships/f.yaml", FLEET + written))[1])
    assert shown["ships"][0]["shape"] == "XX/.X"


@pytest.mark.parametrize(
    ("written", "why"),
    [
        (below("..#", "###"), "put a “|” after the colon"),
        (below("X #", "# #"), "put a “|” after the colon"),
        (" XXX X..", "not with spaces"),
        (" |" + below("XXX", " X"), "not with spaces"),
        (" |" + below("XXX", "X X"), "not with spaces"),
    ],
)
def test_a_shape_that_would_be_misread_is_refused(run, write, written, why):
    code, out, _ = run("check", write("rules/battleships/f.yaml", FLEET + written))
    assert code == 1
    assert "f.yaml:7: error" in out
    assert why in out


def test_islands_and_maps_keep_their_rows(run, write):
    islands = " X\nislands:" + below("....", "....", "....", "...X", indent=2)
    shown = json.loads(run("show", write("rules/battleships/f.yaml", FLEET + islands))[1])
    assert shown["islands"] == "....\n....\n....\n...X"
    for bar in ("", " >"):
        grid = f"name: M\ngrid:{bar}" + below("1 . .", " . .", ". . 2", indent=2)
        assert run("check", write("themes/frontier/maps/m.yaml", grid))[0] == 0
        path = write("themes/frontier/maps/m.yaml", grid.replace("2", "?"))
        assert "m.yaml:5: error" in run("check", path)[1]


@pytest.mark.parametrize(
    ("written", "after"),
    [
        ("    story: [Hold fast, men., They come.]", "Hold fast"),
        ("    story: [Who goes there?, she asked.]", "Who goes there?"),
        ("ending: [At last, peace.]", "At last"),
        ("stops: {inn: {name: Inn, description: Warm, dry and cheap.}}", "Warm"),
    ],
)
def test_a_comma_that_splits_a_sentence_is_named(run, write, written, after):
    out = run("check", write("themes/frontier/campaigns/c.yaml", CAMPAIGN + written))[1]
    assert "c.yaml:4:" in out
    assert f"a comma splits the text after “{after}”" in out


@pytest.mark.parametrize(
    "written",
    [
        "[They came., “Why?”, Nobody knew]",
        '["Hold fast, men", They come.]',
        "Hold fast, men.",
        below("- Hold fast, men", "- They come"),
    ],
)
def test_whole_paragraphs_raise_no_alarm(run, write, written):
    path = write("themes/frontier/campaigns/c.yaml", f"{CAMPAIGN}    story: {written}")
    assert "Errors: 0. Warnings: 0." in run("check", path)[1]


def test_a_decimal_comma_between_braces_is_named(run, write):
    text = "name: C\nstages: [{missions: ore-train, toughness: 1,5}]"
    out = run("check", write("themes/frontier/campaigns/c.yaml", text))[1]
    assert "“toughness” must be a number like 1.5, not “1,5”" in out
