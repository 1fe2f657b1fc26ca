"""Word lists in rows, with meanings, and with their tiles marked."""

import json

import pytest

from spacewar_arcade.api import Library
from spacewar_arcade.games.words.api import make_setup
from spacewar_arcade.games.words.content.lexicons import source, store
from spacewar_arcade.games.words.content.lexicons.word_list import read_words
from spacewar_arcade.games.words.rules.letters import ENGLISH


def read(write, text):
    """Gives the words, and the lines that are warned of."""
    warnings = []
    words = read_words(write("w.txt", text), ENGLISH, warnings)
    return " ".join(sorted(set(words))), [warning.line for warning in warnings]


def judge(run, *arguments):
    return json.loads(run("judge", *arguments, "--json")[1])["words"]


@pytest.mark.parametrize("between", [" ", "  ", ",", ", ", ";", "\t", " / ", " | ", " - ", " = "])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_rows_of_anagrams_are_all_words(write, between, case):
    text = case("owl\nrat art tar\nnap pan\n").replace(" ", between)
    assert read(write, text) == ("ART NAP OWL PAN RAT TAR", [])


@pytest.mark.parametrize(
    ("text", "words", "warned"),
    [
        ("NAP,PAN\nOWL,LOW\n", "LOW NAP OWL PAN", []),
        ("1. NAP PAN#\n2. OWL$ LOW\n", "LOW NAP OWL PAN", []),
        ("ANP NAP PAN\nDGO: DOG GOD\nAPTY PATY\n", "DOG GOD NAP PAN PATY", [1]),
        ("EMU YAK GNU\nHORSE ZEBRA\nOX\n", "EMU GNU HORSE OX YAK ZEBRA", []),
        ("ad am an\nbe by\n", "AD AM AN BE BY", []),
        ("yak emu gnu\nzebra horse\n", "EMU GNU HORSE YAK ZEBRA", []),
        ("emu - yak - gnu\nox - owl - hen - ant\n", "ANT EMU GNU HEN OWL OX YAK", []),
        ("emu\nyak\nhot dog\nbye bye\n", "EMU YAK", [3, 4]),
        ("hot dog\nbig cat\n", "", [1, 2]),
        ("EMU\nYAK\nGNU\nSEA LION\nGREAT WHITE SHARK\n", "EMU GNU YAK", [4, 5]),
        ("emu tall bird\nyak hairy ox\n", "", [1, 2]),
        ("Birds: emu, owl\nyak\nA: ant asp\n", "YAK", [1, 3]),
        ("Animals - week 1\nemu\nyak\n", "EMU YAK", [1]),
        ("emu - a bird\nowl\nyak\n", "EMU OWL YAK", []),
        ("sep=;\nWord;Meaning\nemu;a bird\n", "EMU", []),
        ("as/SA\nemu/S\n", "AS EMU", []),
        ("emu,эму\nyak,як\n", "EMU YAK", []),
        ("x-ray\nemu[s]\nowl(s)\nyak\n", "YAK", [1, 2, 3]),
    ],
)
def test_rows_are_words_only_where_that_is_evident(write, text, words, warned):
    assert read(write, text) == (words, warned)


@pytest.mark.parametrize(
    "mark", [" - ", " – ", " — ", "—", " -- ", "- ", " -", ": ", " : ", " = ", " -> ", " | "]
)
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_a_meaning_may_follow_a_dash_or_its_like(write, run, mark, case):
    text = f"{case('emu')}{mark}a tall bird\n2. {case('yak')}{mark}hairy, and an ox\n"
    assert read(write, text) == ("EMU YAK", [])
    assert read(write, text.split("\n")[0]) == ("EMU", [])
    (emu,) = judge(run, "emu", "--words", write("w.txt", text))
    assert (emu["valid"], emu["definition"]) == (True, "a tall bird")


def test_a_note_in_brackets_is_no_part_of_the_word(write):
    assert read(write, "emu (noun)\nyak [n -S]\n") == ("EMU YAK", [])


def test_a_long_run_of_spaces_is_passed_over(write, run):
    (emu,) = judge(run, "emu", "--words", write("w.txt", f"emu\ta bird\nyak\t{' ' * 100_000}1\n"))
    assert emu["definition"] == "a bird"


def test_an_anagram_is_no_meaning(write, run):
    (found,) = judge(run, "xuq", "--words", write("w.txt", "xuq qux uqx\nemu\n"))
    assert (found["valid"], found["definition"]) == (True, None)


@pytest.fixture
def hungarian(write):
    def hungarian(words):
        write("own.txt", words)
        rows = "".join(f"Row0{n}=1 1 1 1 1 1 1\n" for n in range(1, 8))
        tiles = "Alphabet=A Á H R S SZ V Z ZS\nLexicon=own.txt\n"
        counts = f"Distribution={'3 ' * 9}0\nValue={'1 ' * 9}0\n"
        return write("own.ini", f"[LanWords]\nBoardSize=7\n{rows}RackSize=7\n{tiles}{counts}")

    return hungarian


@pytest.mark.parametrize(
    "listed",
    [
        "HÁZ[S]AR",
        "ház[s]ar\nzsár\n",
        "HÁ[Z]SAR\n[ZS]ÁR\nZSÁR\n",
        "1. HÁ[Z][S]AR - a row of houses\nHÁZ\n",
    ],
)
def test_a_list_can_keep_two_tiles_apart(hungarian, run, listed):
    rules = hungarian(listed)
    found = judge(run, "házsar", "HÁZ[S]AR", "HÁ[ZS]AR", "--rules", rules)
    assert [(own["word"], own["valid"]) for own in found] == [
        ("HÁZSAR", True),
        ("HÁZSAR", True),
        ("HÁZSAR", False),
    ]


def test_such_a_word_is_found_and_reviewed(hungarian, run, write):
    rules = hungarian("HÁZ[S]AR\n")
    record = write("g.gcg", ">ida: HÁZSAR 4B HÁZSAR +6 6\n")
    code, out, errors = run("analyze", record, "--rules", rules, "--json")
    (turn,) = json.loads(out)["turns"]
    assert (code, errors, turn["legal_moves"], turn["best"][0]["word"]) == (0, "", 4, "HÁZSAR")


def test_the_family_filter_sees_through_brackets(write, run):
    words = write("w.txt", "[SH]IT\n[CH]AT\n")
    found = judge(run, "shit", "chat", "--words", words)
    assert [(own["valid"], own["family"]) for own in found] == [(True, False), (True, True)]


def test_check_reads_brackets_without_knowing_the_rules(write, run):
    code, out, errors = run("show", write("w.txt", "HÁZ[S]AR\nHÁ[ZS]\n"), "--kind", "lexicon")
    assert (code, errors, json.loads(out)["count"]) == (0, "", 2)


def test_a_list_that_the_last_release_misread_is_compiled_anew_but_kept_for_its_games(
    write, monkeypatch
):
    words = write("w.txt", "owl\nnap pan\n")
    with monkeypatch.context() as last_release:
        last_release.setattr(source, "_COMPILER", b"2")
        last_release.setattr(source, "read_words", lambda *_what: ["OWL"])
        last_release.setattr(store, "_memory", {})
        saved = make_setup(Library(), words=words).lexicon
        store.lexicon_of(saved)
    assert "PAN" in store.lexicon_of(make_setup(Library(), words=words).lexicon)
    assert [word in store.lexicon_of(saved) for word in ("OWL", "PAN")] == [True, False]


def test_the_windows_judge_finds_such_a_word(hungarian, launch):
    driver = launch()
    from spacewar_arcade.games.words.views.study.judge import JudgeScreen

    setup = store.with_lexicon(make_setup(Library(), hungarian("HAZ[S]AR\n")))
    driver.window.show(JudgeScreen(setup, driver.screen))
    driver.wait(1)
    driver.type("hazsar")
    driver.press("ENTER")
    assert "That may be played." in driver.reads()
