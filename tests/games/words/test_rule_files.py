import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.rule_reader import read_rule_file
from spacewar_arcade.games.words.content.variants import installed, load_variant
from spacewar_arcade.storage.problems import InputError, ProblemError
from tests.games.words.helpers import SMALL


@pytest.fixture
def read(write):
    def read(text, name="small.ini"):
        warnings = []
        rules = read_rule_file(write(name, text), warnings)[0]
        return rules, [(warning.line, str(warning.message)) for warning in warnings]

    return read


def test_show_gives_every_key(write, run):
    code, out, _ = run("show", write("anywhere/SMALL.RUL", SMALL))
    shown = json.loads(out)
    assert (code, shown["kind"], shown["name"], shown["desc"]) == (
        0,
        "word-rules",
        "Small",
        ", 100% ours",
    )
    assert shown["help"] == ["Words join up; they read left to right.", "Café is played as CAFE."]
    assert (shown["board"][0], shown["board"][4]) == ([7, 1, 1, 1, 0], [6, 1, 1, 1, 5])
    assert [shown["distribution"][tile] for tile in "AF*"] == [4, 0, 1]
    assert [shown["values"][tile] for tile in "AQ*"] == [1, 10, 0]
    keys = "rack_size", "full_rack_bonus", "word_bonus", "exchange_penalty", "scoring_method"
    assert [shown[key] for key in keys] == [3, 20, 5, 7, 2]


def between_numbers(separator):
    return re.sub(r"(?<=\d) (?=\d)", separator, SMALL)


SAVED_OTHERWISE = {
    "ewords": SMALL.replace("LanWords", " eWORDS "),
    "lower case": re.sub(r"(?m)^\w+=", lambda key: key[0].lower(), SMALL),
    "spaces around =": re.sub(r"(?m)^(\w+)=", r"  \1 = ", SMALL),
    "crlf": SMALL.replace("\n", "\r\n") + "\x1a",
    "windows-1252": SMALL.encode("cp1252"),
    "utf-16": SMALL.encode("utf-16"),
    "commas": between_numbers(", "),
    "tabs": between_numbers("\t"),
    "semicolons": between_numbers(";"),
    "comments after values": re.sub(r"(?m)(\d)$", r"\1 ; 3 were tried", SMALL),
    "hash comments": SMALL.replace("=Small", "=Small  # mine").replace("Size=3", "Size=3 #4"),
    "no-break spaces": SMALL.replace(" ", "\xa0"),
    "comments that start with a number": re.sub(r"(?m)(\d|Small)$", r"\1; 5 at first", SMALL),
    "some breaks lost": re.sub(r"\n(?=Name|Desc|Rule02|WordBonus)", " ", SMALL),
    "no breaks, and other keys": SMALL.replace("\n", " ").replace("Desc", "By=Me Desc") + "[X] A=1",
    "tight comments": re.sub(r"(?m)(\d)$", r"\1;tried", SMALL),
    "a commented-out key": SMALL.replace("RackSize", ";RackSize=5\nRackSize"),
    "one-digit keys": SMALL.replace("Row0", "Row").replace("Rule0", "Rule"),
    "empty spare rows": SMALL + "Row06=\nRow15=\n",
    "no line breaks": SMALL.replace("RackSize", ";; 2 = small ;; RackSize").replace("\n", " "),
    "not even spaces": SMALL.replace("\n", ""),
    "wrapped anew": re.sub(r"(.{60,}?) ", "\\1\n", SMALL.replace("\n", " ")),
}


@pytest.mark.parametrize("text", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_however_it_was_saved_it_says_the_same(read, text):
    assert read(text)[0] == read(SMALL)[0]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("1 2 1 0 1", "1 2 1 0", 11, "“Row02” has 4 squares, but needs 5, each from 0 to 7"),
        ("1 2 1 0 1", "1 2 8 0 1", 11, "number 3 of “Row02” must be from 0 to 7, not “8”"),
        ("1 1 3 1 4", "1 1 0 1 4", 12, "the centre square cannot be a hole (0); use 1 to 7"),
        ("Row04= 1 1 1 1 1", "", 9, "“Row04” is missing: the board has 5 rows"),
        ("BoardSize=5", "BoardSize=6", 9, "must be an odd number from 5 to 21, not “6”"),
        ("RackSize=3", "RackSize=10", 15, "must be a whole number from 2 to 9, not “10”"),
        ("RackSize=3", "", 1, "“RackSize” is missing; it must be a whole number from 2 to 9"),
        ("Bonus=20", "Bonus=2O", 18, "must be a whole number from 0 to 200, not “2O”"),
        ("Method=2", "Method=3", 21, "must be a whole number from 1 to 2, not “3”"),
        ("4 10 0", "4 10", 17, "has 26, but needs 27 numbers from 0 to 999: for A to Z, then"),
        ("= 4 1 1", "= -4 1 1", 16, "number 1 of “Distribution” must be from 0 to 999"),
        (
            "Rule03=",
            "Alphabet=A B SCHT D",
            7,
            "a tile holds up to three letters, so “SCHT” cannot be one",
        ),
        ("Rule03=", "Alphabet=ABCa", 7, "“A” is in the alphabet twice"),
        ("Rule03=", "FormatVersion=2", 7, "newer release"),
        ("Rule03=", "Lexicon=englsh", 7, "did you mean “english”"),
        ("Rule03=", "Alphabet=АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", 1, "with “Lexicon=”"),
        ("Rule03=", "Lexicon=../secret.txt", 7, "named without a folder"),
    ],
)
def test_a_fault_gets_its_line_and_what_is_allowed(write, old, new, line, said):
    with pytest.raises(ProblemError) as caught:
        load_variant(Library(), write("bad.ini", SMALL.replace(old, new)))
    [problem] = caught.value.problems
    assert problem.line == line
    assert said in str(problem.message)


def test_all_faults_are_told_at_once_and_unknown_keys_only_warn(read):
    with pytest.raises(ProblemError) as caught:
        read(SMALL.replace("Size=3", "Size=x").replace("6 1 1 1 5", "6"))
    assert [problem.line for problem in caught.value.problems] == [14, 15]
    rules, warnings = read(SMALL.replace("WordBonus", "WordBonos") + "RackSize=5")
    assert (rules.word_bonus, rules.rack_size) == (0, 3)
    assert [line for line, _ in warnings] == [19, 22]
    assert "did you mean “WordBonus”" in warnings[0][1]


def test_an_alphabet_of_ones_own(read):
    text = re.sub(r"(Distribution|Value)=.*", r"\1=1 2 3 4", SMALL) + "Alphabet=n, ñ, a, *"
    assert read(text)[0].shown()["values"] == {"N": 1, "Ñ": 2, "A": 3, "*": 4}


def test_the_users_own_file_wins_and_settings_are_no_rules(write, library, run):
    write("rules/words/Classic.RUL", SMALL)
    assert load_variant(library, "classic").rules.name.source == "Small"
    assert json.loads(run("show", write("x/spacewar.ini", "skin=light"))[1])["skin"] == "light"
    with pytest.raises(InputError, match="did you mean “quick”"):
        load_variant(library, "quik")


def test_the_shipped_rules():
    rules = {name: load_variant(Library(), name).rules for name in installed(Library())}
    sizes = {
        name: (one.board_size, one.rack_size, len(one.full_bag)) for name, one in rules.items()
    }
    assert sizes == {
        "classic": (15, 7, 100),
        "grand": (21, 7, 200),
        "x": (15, 7, 101),
        "quick": (9, 6, 43),
        "tiny": (5, 4, 22),
        "atoll": (13, 7, 76),
        "diamond": (15, 7, 75),
        "french": (15, 7, 102),
        "spanish": (15, 7, 100),
        "spanish-club": (15, 7, 100),
    }
    classic = rules["classic"]
    assert (classic.full_rack_bonus, classic.scoring_method) == (50, 2)
    assert classic.rack_value(classic.full_bag) == 187
    assert [sum(row.count(kind) for row in classic.board) for kind in (2, 3, 4, 5)] == [
        24,
        17,
        12,
        8,
    ]


def test_a_mangled_file_gives_rules_or_problems(write):
    @given(
        st.lists(
            st.tuples(st.integers(0, len(SMALL)), st.integers(0, 30), st.text(max_size=5)),
            max_size=4,
        )
    )
    def mangle(cuts):
        text = SMALL
        for at, length, new in cuts:
            text = text[:at] + new + text[at + length :]
        try:
            rules = read_rule_file(write("mangled.ini", text), [])[0]
        except ProblemError as error:
            assert all(problem.line >= 1 for problem in error.problems)  # noqa: PT017
        else:
            assert [len(row) for row in rules.board] == [rules.board_size] * rules.board_size

    mangle()
