import csv
import plistlib
import sys
from collections import Counter
from datetime import date
from random import Random

import pytest

from spacewar_arcade.api import IllegalMove, Library, ProblemError
from spacewar_arcade.engine import bots
from spacewar_arcade.games.hangman.api import BuyHint, GoOn
from spacewar_arcade.games.hangman.lessons import exports, progress, region, reports
from spacewar_arcade.games.hangman.lessons.classes import ClassFile, SchoolClass
from spacewar_arcade.games.hangman.lessons.game import lesson_setup, new_lesson
from spacewar_arcade.games.hangman.lessons.rosters.plain import pupils_of, read_plain
from spacewar_arcade.games.hangman.lessons.state import Secret, SkipPupil
from tests.games.hangman.helpers import board, guess, play, read

WORDS = "cat; It purrs\ndog; It barks\nhen; It clucks\npig; It oinks\nbus; It stops\n"
MONDAY = date(2026, 3, 2)


def lesson(roster="", rotation="letter", words=WORDS, is_small=False):
    setup = lesson_setup(
        Library(), read(words), is_small, Random(1), pupils_of(read_plain(roster)), rotation
    )
    return new_lesson(setup, 1)


def word(match):
    return match.state.tries[-1].word.text


def finish(match, misses=False):
    text = word(match)
    guess(match, "zyxwvqjklm" if misses else text)
    play(match, GoOn())
    return text


def test_every_word_comes_once_and_a_missed_one_until_it_is_solved():
    match = lesson()
    hard, met = word(match), Counter()
    while match.to_act:
        met[finish(match, word(match) == hard and met[hard] < 2)] += 1
    assert met == dict.fromkeys(["cat", "dog", "hen", "pig", "bus"], 1) | {hard: 3}


def test_a_hint_is_free_and_letters_can_be_small():
    match = lesson(words="CAT; It purrs", is_small=True)
    play(match, BuyHint())
    guess(match, "C")
    seen = board(match)
    assert (seen.hint, seen.pattern, seen.guesses_left) == ("It purrs", ("c", None, None), 10)


@pytest.mark.parametrize(
    ("roster", "rotation", "order"),
    [
        ("Al\nBo\nCy", "letter", "Al Bo Cy Al Bo Cy"),
        ("Al\nBo\nCy", "word", "Al Al Al Bo Bo Bo"),
        ("Red: Al, Bo\nBlue: Cy", "letter", "Al Cy Bo Cy Al Cy"),
    ],
)
def test_turns_rotate(roster, rotation, order):
    match, names = lesson(roster, rotation), []
    for _ in range(2):
        for letter in word(match):
            names.append(match.observe(0).pupil.name)
            guess(match, letter)
        play(match, GoOn())
    assert names == order.split()


@pytest.mark.parametrize(
    ("rotation", "letters", "names"),
    [
        ("word", "cat", ("Al", "Bo")),
        ("word", "zyxwvqjklm", ("Al", "Bo")),
        ("letter", "cat", ("Cy", "Al")),
        ("letter", "czyxwvqjklm", ("Bo", "Cy")),
    ],
)
def test_a_finished_word_stays_under_the_name_of_who_finished_it(rotation, letters, names):
    match = lesson("Al\nBo\nCy", rotation, "cat")
    guess(match, letters)
    seen = match.observe(0)
    assert (seen.pupil.name, seen.next_pupil.name) == names


def test_a_sentence_does_not_give_its_word_away():
    match = lesson(words="cat; Cats catch mice, and my cat does.")
    play(match, BuyHint())
    assert board(match).hint == "___s catch mice, and my ___ does."
    guess(match, "cat")
    assert board(match).hint == "Cats catch mice, and my cat does."


def test_a_pupil_who_is_away_is_skipped_at_no_cost():
    match = lesson("Al\nBo")
    play(match, SkipPupil())
    assert (match.observe(0).pupil.name, board(match).guessed) == ("Bo", "")


def test_a_secret_word_comes_next_and_is_never_told():
    match = lesson("Al")
    with pytest.raises(IllegalMove) as refusal:
        play(match, Secret("zebra7"))
    play(match, Secret("zebra"))
    assert "zebra" not in f"{refusal.value} {match.observe(0)}".lower()
    assert (finish(match), match.observe(0).to_come) == ("zebra", 5)


def report(day=MONDAY):
    match = lesson("Zoë\n=1+1", words="cat")
    guess(match, "c")
    play(match, Secret("ox"))  # A missed word comes back only after another.
    finish(match, misses=True)
    finish(match)
    finish(match)
    return reports.report_of(match.state, str(day), day)


def test_the_report_says_who_missed_which_letters():
    cat, _ox = report().words
    assert (cat.misses, cat.unfound, cat.is_solved) == (1, "at", True)
    assert [(part.name, part.right, part.wrong) for part in cat.parts] == [
        ("Zoë", "ca", "ywqkm"),
        ("=1+1", "ct", "zxvjl"),
    ]


def test_progress_is_by_the_week():
    found = progress.progress([report(date(2026, 3, day)) for day in (2, 6, 10)])
    letters = {day: (week.right_letters, week.letters_tried) for day, week in found["Zoë"].items()}
    assert letters == {MONDAY: (6, 16), date(2026, 3, 9): (3, 8)}


@pytest.mark.parametrize("table", [exports.words_csv, exports.progress_csv])
@pytest.mark.parametrize("delimiter", ",;")
def test_an_export_is_safe_for_excel(table, delimiter, monkeypatch):
    monkeypatch.setattr(exports, "list_separator", lambda: delimiter)
    data = table([report()])
    rows = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=delimiter)
    cells = {cell for row in rows for cell in row}
    assert data.startswith(b"\xef\xbb\xbf")
    assert cells & {"Zoë", "=1+1", "'=1+1"} == {"Zoë", "'=1+1"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep the region elsewhere")
@pytest.mark.parametrize(
    ("language", "numbers", "heading"),
    [("en", "de_DE.UTF-8", '"Pupil";"Week"'), ("de_DE", "en_US.UTF-8", '"Pupil","Week"')],
)
def test_an_export_follows_the_region_and_not_the_language(language, numbers, heading, monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setenv("LC_NUMERIC", numbers)
    assert exports.progress_csv([report()]).decode("utf-8-sig").startswith(heading)


@pytest.mark.parametrize(
    ("setting", "decimal_sign", "separator"),
    [(",", ".", ","), (";", ".", ";"), (",", ",", ";"), ("|", ",", "|"), ("", "", ",")],
)
def test_the_list_separator_of_windows(setting, decimal_sign, separator):
    assert region.on_windows(setting, decimal_sign) == separator


@pytest.mark.parametrize(
    ("settings", "separator"),
    [
        ({"AppleLocale": "en_US@rg=dezzzz"}, ";"),
        ({"AppleLocale": "ja_BR"}, ";"),
        ({"AppleLocale": "de_US"}, ","),
        ({"AppleLocale": "fr_CA"}, ";"),
        ({"AppleLocale": "en_GB", "AppleICUNumberSymbols": {"0": ","}}, ";"),
    ],
)
def test_the_list_separator_of_macos(settings, separator, write):
    assert region.on_macos(write("global.plist", plistlib.dumps(settings))) == separator


def test_who_had_no_turn_goes_first_next_time():
    own = SchoolClass(roster="Zoë\n=1+1\nAda")
    turns = progress.turns_taken([report()])
    assert {own.in_order(turns, Random(seed))[0].name for seed in range(9)} == {"Ada"}


def test_a_report_is_kept_once_and_a_damaged_class_is_not_written_over(home):
    file = ClassFile(home)
    file.change(roster="Zoë")
    file.history.record(report())
    file.history.record(report())
    assert bots.finish(file.history.read()) == [report()]
    file.path.write_text("{", "utf-8")
    with pytest.raises(ProblemError):
        file.change(name="3b")
    assert file.path.read_text("utf-8") == "{"
