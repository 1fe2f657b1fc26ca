"""YAML that is valid, and not what its author meant."""

import json

import pytest


@pytest.fixture
def theme(write):
    return lambda text: write("sea/theme.yaml", f"name: Sea\nextends: pocket\n{text}\n")


def problems(run, path):
    found = json.loads(run("check", path, "--json")[1])["problems"]
    return [(one["line"], one["severity"], one["message"]) for one in found]


@pytest.mark.parametrize(
    ("name", "lost"),
    [("Hull #1", "#1"), ("Hull # 12", "# 12"), ("Hull  # the fast one", None), ('"Hull #1"', None)],
)
def test_text_that_a_comment_cut_short(run, theme, name, lost):
    found = problems(run, theme(f"races:\n  dart:\n    name: {name}"))
    expected = [(5, "warning", f"“{lost}”")] if lost else []
    assert [(line, kind, text.split(" is ")[0]) for line, kind, text in found] == expected


def test_a_characters_name_too(run, write):
    stats = "shields: 100\nphasers: 20\ntorpedo: 30\nengine: 5\nxp: 0\n"
    found = problems(run, write("a.chr", f"name: Zo\nship: Hull #1\ntheme: pocket\n{stats}"))
    assert [line for line, _, text in found if "#1" in text] == [2]


def test_a_thousand_with_a_point_is_not_taken_for_one(run, theme):
    assert problems(run, theme("rules:\n  ship:\n    shields: 1.000")) == [
        (5, "error", "“1.000” can be read in two ways; write 1000 or 1")
    ]
    assert problems(run, theme("rules:\n  ship:\n    shields: 100.0")) == []


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Ann Ash, Bo, Cy", ["Ann Ash", "Bo", "Cy"]),
        ("Ann Ash; Bo", ["Ann Ash", "Bo"]),
        ("\n      Ann Ash\n      Bo", ["Ann Ash", "Bo"]),
        ("|\n      Ann Ash\n      Bo", ["Ann Ash", "Bo"]),
        ('"Ash, Jr."', ["Ash, Jr."]),
    ],
)
def test_names_without_brackets(run, theme, written, names):
    shown = json.loads(run("show", theme(f"races:\n  dart:\n    captains: {written}"))[1])
    assert shown["races"]["dart"]["captains"] == names


def test_the_faulty_entry_of_a_list_is_named(run, theme):
    [(line, _, text)] = problems(run, theme("races:\n  dart:\n    ships: [007, No, null]"))
    assert (line, text.split(":")[0]) == (5, "entry 3 of “ships”")
