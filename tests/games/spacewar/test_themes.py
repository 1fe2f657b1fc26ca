import io
import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content.themes import load_shelf, load_theme
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import FIXTURES, ROOT, link

PROVING = FIXTURES / "mod/themes/proving"
SHIP = "races:\n  a:\n    name: A\n    picture: ../proving/needle.png\n"


@pytest.fixture
def theme(write, folder, library):
    shutil.copytree(PROVING, folder / "themes/proving")

    def theme(text, theme_id="mine"):
        write(f"themes/{theme_id}/theme.yaml", "name: Mine\n" + text)
        return load_theme(library, theme_id)

    return theme


def test_a_theme_changes_only_what_it_names(theme):
    mine = theme("extends: proving\nrules: {field: {rows: 9}}\nraces: {plain: {name: 007}}\n")
    assert (mine.rules.field.rows, mine.rules.field.columns) == (9, 11)
    plain = mine.races["plain"]
    assert (plain.name.source, plain.name.domain) == ("007", "themes/mine")
    assert (plain.picture, plain.ships[0].domain) == ("themes/proving/needle.png", "themes/proving")
    assert mine.sentry.picture == "themes/base/ships/sentry.png"


def test_a_borrowed_ship_brings_its_own_abilities_and_colours(theme):
    other = "phasers: '#00ff00'\nrules: {ship: {shields: 1}}\n"
    other += "abilities: {ablative: {damage_taken: 0.1}}\n"
    theme(other + SHIP + "    abilities: ablative\n", "other")
    mine = theme("borrow: [proving/armoured, proving/furious, other, base/sentry]\n")
    assert list(mine.races) == ["armoured", "furious", "a"]
    assert [mine.abilities_of(race)[0].damage_taken for race in mine.races] == [0.5, 0.7, 0.1]
    assert (mine.races["a"].phasers, mine.rules.ship.shields) == (((0, 255, 0),), 100)
    assert mine.sentry


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("phasers: #ff0000\n", 2, "“#” starts a comment"),
        ("phasers: 255\n", 2, "a colour is written"),
        (
            "rules:\n  ranks:\n  - {id: a, name: A, xp: 0}\n  - {id: a, name: B, xp: 5}\n",
            5,
            "taken",
        ),
        ("torpedo: [300, 0, 0]\n", 2, "a colour is written"),
        ("rules:\n  ship:\n    sheilds: 5\n", 4, "did you mean “shields”"),
        ("rules:\n  field: {rows: 1}\n", 3, "at least 3, not 1"),
        ("rules:\n  ship: {shields: true}\n", 3, "whole number"),
        ("rules:\n  turn: {seconds: .nan}\n", 3, "must be a number"),
        ("rules:\n  phasers:\n    tick: 88\n", 4, "runs to tick 92"),
        ("rules: 5\n", 2, "indented"),
        ("extends: provin\n", 2, "did you mean “proving”"),
        ("extends: mine\n", 2, "mine → mine"),
        ("borrow: [proving/gost]\n", 2, "did you mean “ghost”"),
        ("version: 2\n", 2, "newer release"),
        ("abilities:\n  x: {name: X, when: never}\n", 3, "idle, attacking, always"),
        (SHIP + "    abilities: [cloak]\n", 6, "did you mean “cloaking”"),
        (SHIP + "groups:\n  g: {name: G, races: [b]}\n", 7, "no race “b”"),
        (SHIP.replace("  a:", "  random:"), 3, "already taken"),
        ("races:\n  a: {name: A}\n", 3, "“picture” is missing"),
        (SHIP.replace("needle", "Needle2"), 5, "did you mean “needle.png”"),
        (SHIP.replace("needle.png", "theme.yaml"), 5, "not a readable picture"),
        (SHIP.replace("../proving", "../../../.."), 5, "outside the content folders"),
        ("sounds: {hit: ../proving/needle.png}\n", 2, "not a readable sound"),
    ],
)
def test_a_fault_has_its_file_and_line(theme, folder, text, line, why):
    with pytest.raises(ProblemError, match=re.escape(why)) as raised:
        theme(text)
    assert [(p.path, p.line) for p in raised.value.problems] == [
        (folder / "themes/mine/theme.yaml", line)
    ]


def test_all_problems_come_at_once(theme):
    with pytest.raises(ProblemError) as raised:
        theme("colour: red\ntorpedo: reddish\n" + SHIP + "    abilities: [nope]\n")
    assert [problem.line for problem in raised.value.problems] == [2, 3, 8]


@pytest.mark.parametrize("path", ["..", "../", "../..", "../../assets", "/"])
def test_a_top_folder_is_no_picture(theme, path):
    with pytest.raises(ProblemError, match="outside"):
        theme(f"board: {{backdrop: '{path}'}}\n")


def test_a_picture_may_not_be_huge_or_lead_outside(theme, write, tmp_path):
    picture = io.BytesIO()
    Image.new("1", (5000, 2)).save(picture, "PNG")
    path = write("themes/mine/a.png", picture.getvalue())
    with pytest.raises(ProblemError, match="4,096 pixels"):
        theme("board: {backdrop: a.png}\n")
    path.unlink()
    link(path, shutil.copy(PROVING / "needle.png", tmp_path))
    with pytest.raises(ProblemError, match="outside"):
        theme("board: {backdrop: a.png}\n")


def test_a_broken_theme_stops_no_other(theme, write, library):
    write("themes/bad/theme.yaml", "name: [")
    shelf = load_shelf(library)
    assert (list(shelf.broken), "proving" in shelf.playable, "base" in shelf.playable) == (
        ["bad"],
        True,
        False,
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.data())
@pytest.mark.slow
def test_a_mangled_theme_gives_a_theme_or_problems(theme, write, library, data):
    text = (PROVING / "theme.yaml").read_text("utf-8")
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        junk = data.draw(st.text("[]{}:,-&*!#|>'\"\\ \n\t0a~%é", max_size=3))
        text = text[:start] + junk + text[start + data.draw(st.integers(0, 12)) :]
    write("themes/proving/theme.yaml", text)
    shelf = load_shelf(library)
    for problem in shelf.broken.get("proving", ()):
        assert str(problem).startswith(f"{problem.path}:{problem.line}: error: ")
    assert set(shelf.broken) <= {"proving"}


def test_no_code_names_a_shipped_race_or_its_theme():
    shelf = load_shelf(Library()).playable
    first = next(iter(shelf))
    names = re.compile("|".join(rf"\b{name}\b" for name in (first, *shelf[first].races)), re.I)
    code = [path for top in ("spacewar_arcade", "scripts") for path in (ROOT / top).rglob("*.py")]
    assert [path for path in code if names.search(path.read_text("utf-8"))] == []


def test_a_question_mark_makes_a_loan_optional(theme):
    assert list(theme("borrow:\n  - absent?\n  - proving/ghost?\n").races) == ["ghost"]


def test_borrowed_races_of_one_id_are_both_kept_and_null_removes_one(theme):
    theme(SHIP.replace("  a:", "  plain:"), "other")
    mine = theme("borrow: [proving/plain, proving/ghost, other]\nraces: {ghost: null}\n")
    assert list(mine.races) == ["plain", "other.plain"]


def test_a_cut_off_jpeg_is_reported(theme, write):
    write("themes/mine/a.jpg", (ROOT / "assets/images/nebula.jpg").read_bytes()[:6000])
    with pytest.raises(ProblemError, match="not a readable picture"):
        theme("board: {backdrop: a.jpg}\n")


@pytest.mark.parametrize("name", ["themes/mine/theme.yml", "rules/spacewar/mine.yaml"])
def test_a_file_that_the_game_would_not_find_gets_a_warning(run, write, name):
    code, out, _ = run(
        "check", write(name, "name: Mine\n" if "theme" in name else "kind: spacewar-rules\n")
    )
    assert (code, "Warnings: 1" in out) == (0, True)


@pytest.mark.parametrize("written", ["red", '"#F00"', "ff0000", '"#ff000080"', "rgb(255, 0, 0)"])
def test_colours_as_people_write_them(theme, written):
    assert theme(f"torpedo: {written}\n" + SHIP).torpedo == (255, 0, 0)
