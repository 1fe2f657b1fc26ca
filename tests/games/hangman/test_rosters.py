import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewar_arcade.games.hangman.lessons.rosters.plain import (
    Member,
    as_plain,
    merged,
    pupils_of,
    read_plain,
)
from spacewar_arcade.games.hangman.lessons.rosters.reader import read_roster
from spacewar_arcade.storage.problems import InputError
from tests.games.hangman.workbooks import ods, xlsx

TWO = "Ida Orr|Ned Fox"
TEAMS = "Ida Orr:Red|Ned Fox:Blue"


def summary(members):
    return "|".join(":".join(filter(None, pupil[:2])) for pupil in pupils_of(members))


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name\n1. Ann Lee\n\n2. Bo\n3. Bo\n", "Ann Lee|Bo|Bo 2"),
        ("First name\tLast name\nIda\tOrr\nNed\tFox", TWO),
        ("login;LastName;FirstName;e-mail\niorr;Orr;Ida;i@a.example\nnfox;Fox;Ned;", TWO),
        ("id,given_name,family_name,parent name\n7,Ida,Orr,Sue Orr\n8,Ned,Fox,Al Fox", TWO),
        ("Legal Surname,Legal Forename,Reg group\nOrr,Ida,3b\nFox,Ned,3c", TWO),
        ("Nom;Prénom;Classe\nOrr;Ida;CE2\nFox;Ned;CE2", TWO),
        ("Name;Vorname\nOrr;Ida\nFox;Ned", TWO),
        ("Nombre,Apellidos\nIda,Orr\nNed,Fox", TWO),
        ("Full name,First name,Notes\nIda Orr,Ida,Asthma\nNed Fox,Ned,", TWO),
        ("Robins,,\n,,\nPupil,Team name,Phone\nIda Orr,Red,012345\nNed Fox,Blue,", TEAMS),
        ("Team\tStudent name\tEmail\nRed\tIda Orr\ta@b.example\nBlue\tNed Fox\t", TEAMS),
        ("| Name | Team |\n|---|---|\n| Ida Orr | Red |\n| Ned Fox | Blue |", TEAMS),
        ('Name;House\n"Orr; Ida";Owls\n"Fox, ""Ned""";Cats', 'Orr; Ida:Owls|Fox, "Ned":Cats'),
        ("Ida Orr, Red\nNed Fox - Blue", TEAMS),
        ("Red\tIda Orr\nBlue\tNed Fox", TEAMS),
        ("Ann\tRed\nBo\tBlue\nCy\tred", "Ann:Red|Bo:Blue|Cy:Red"),
        ("Red:\nIda Orr\nBlue: Ned Fox", TEAMS),
        ("Red team\nAnn\nBlue team\nBo", "Ann:Red team|Bo:Blue team"),
        ('"Orr, Ida"\n"Fox, Ned"', "Orr, Ida|Fox, Ned"),
        ("Ida Orr <ida@a.example>\nNed Fox 020 7946 0000 asthma", TWO),
        ("Ida Orr (nut allergy)\nNed Fox", TWO),
        ("=1+1\n-x", "=1+1|-x"),
    ],
)
def test_a_roster_that_leaves_no_doubt(text, pupils):
    roster = read_roster(text)
    assert (summary(roster.members), roster.sheet.warnings) == (pupils, [])


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Ida,Orr,3b\nNed,Fox,3b", TWO),
        ("1\tIda\tOrr\n2\tNed\tFox", TWO),
        ("iorr,Ida,Orr,i@a.example\nnfox,Ned,Fox,n@a.example", TWO),
        ("Ida Orr\t020 7946 0000\tegg allergy\nNed Fox\t\tEpilepsy", TWO),
        ("Ida Orr,Asthma\nNed Fox,Diabetes", TWO),
        ("Ida Orr - needs glasses\nNed Fox", TWO),
        ("Ida Orr\t01/02/2017\nNed Fox", TWO),
        ("Ida Orr, 020 7946 0000, Asthma", "Ida Orr"),
        ("Ann,F\nBo,M\nCy,F\nDi,M", "Ann|Bo|Cy|Di"),
        ("Ann,Lee\nBo,Lee\nCy,Orr", "Ann Lee|Bo Lee|Cy Orr"),
        ("Ann, Owls\nBo, Cats\nCy, Owls\nDi, Cats", "Ann:Owls|Bo:Cats|Cy:Owls|Di:Cats"),
        ("Ida,Orr,Red\nNed,Fox,Blue", TEAMS),
        ("Class 3b\nIda Orr\nNed Fox", TWO),
        ("Ann, Bo; Cy", "Ann|Bo|Cy"),
        ("Class: 3b\nTeacher: Mrs Lee\nAnn, Bo, Cy\nDi, Ed", "Ann|Bo|Cy|Di|Ed"),
    ],
)
def test_a_roster_with_no_header_is_asked_about(text, pupils):
    roster = read_roster(text)
    assert (summary(roster.members), len(roster.sheet.doubts)) == (pupils, 1)


def test_a_class_has_up_to_forty():
    assert len(pupils_of(read_plain("Ann\n" * 40))) == 40
    with pytest.raises(InputError, match="40"):
        pupils_of(read_plain("Ann\n" * 41))


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Zoë, Owls\n2. Max - Cats", "Zoë:Owls|Max:Cats"),
        ("Red: Al, Bo\nBlue:\nCy", "Al:Red|Bo:Red|Cy:Blue"),
        ("Al, Bo, Cy", "Al|Bo|Cy"),
    ],
)
def test_a_roster_is_read_as_it_is_typed(text, pupils):
    assert summary(read_plain(text)) == pupils


@given(st.lists(st.builds(Member, st.text('a1. ,:;"-•', min_size=1), st.text('a ,:"-'))))
def test_any_names_and_teams_are_stored_as_they_are(members):
    assert read_plain(as_plain(members)) == members


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ("Al\nBo\nCy", "Al\nBo\nDi\nEd", "Al|Bo|Cy|Di|Ed"),
        ("Al\nBo\nCy", "Bo", "Bo|Cy"),
        ("Al", "Al\nBo\nDi", "Al|Di"),
        ("Al\nBo\nCy", "Al\nBo\nCy\nDi", "Al|Bo|Cy|Di"),
    ],
)
def test_the_changes_of_two_windows_add_up(ours, theirs, both):
    assert summary(read_plain(merged("Al\nBo", ours, theirs))) == both


ROWS = [["Phone", "Name", "Team"], ["012345", "Müller, Jörg", "Red"], ["0", "Käthe Weiß", "Blue"]]
CSV = "\r\n".join(";".join(row) for row in ROWS)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xlsx", xlsx({"3b": ROWS})),
        ("a.ods", ods({"3b": ROWS})),
        ("a.csv", CSV.encode("cp1252")),
        ("a.txt", CSV.encode("utf-16")),
    ],
    ids=range(4),
)
@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_show_prints_names_and_teams_alone(name, content, flags, run, write):
    code, out, _err = run("show", write(name, content), "--kind", "roster", *flags)
    assert (code, "012345" in out) == (0, False)
    assert json.loads(out)["pupils"] == [
        {"name": "Müller, Jörg", "team": "Red"},
        {"name": "Käthe Weiß", "team": "Blue"},
    ]


def test_show_names_the_line_of_a_pupil_with_no_team(run, write):
    code, _out, err = run("show", write("a.csv", "Name,Team\nAl,Red\nBo,\n"), "--kind", "roster")
    assert (code, "a.csv:3: error: Bo has no team" in err) == (1, True)


def test_a_namesake_does_not_get_a_number_that_another_pupil_has():
    pupils = pupils_of(read_plain("Ann\nAnn\nAnn 2\nAnn"))
    assert [pupil.name for pupil in pupils] == ["Ann", "Ann 3", "Ann 2", "Ann 4"]
