"""Whole words, undoing, absences, and what the results make of them."""

import csv
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from spacewar_arcade.api import IllegalMove
from spacewar_arcade.games.hangman.api import GoOn, Guess
from spacewar_arcade.games.hangman.lessons import exports
from spacewar_arcade.games.hangman.lessons.classes import SchoolClass
from spacewar_arcade.games.hangman.lessons.game import (
    following_lesson,
    new_lesson,
    with_missed_words,
)
from spacewar_arcade.games.hangman.lessons.progress import progress, words_to_repeat
from spacewar_arcade.games.hangman.lessons.reports import report_of
from spacewar_arcade.games.hangman.lessons.state import MarkAbsent, SkipPupil, Spell, Undo
from tests.games.hangman.helpers import board, guess, play
from tests.games.hangman.test_lessons import MONDAY, lesson, word


def spell(match, text=None):
    """Returns who spelt it."""
    name = match.observe(0).pupil.name
    play(match, Spell(text or word(match)))
    play(match, GoOn())
    return name


def report(match, day=MONDAY):
    return report_of(match.state, str(day), day)


@pytest.mark.parametrize(
    ("words", "typed", "is_right"),
    [
        ("cat", "CAT", True),
        ("cat", "act", False),
        ("cat", "ca", False),
        ("cat", "catt", False),
        ("# language: fr\nélève", "e\u0301le\u0300ve", True),
        ("# language: fr\nélève", "eleve", False),
        ("# language: fr\nœuf", "oeuf", True),
        ("# language: de\nStraße", "strasse", False),
        ("don't", "don’t", True),
        ("don't", "dont", False),
        ("ice cream", " ice  cream ", True),
        ("ice cream", "icecream", False),
        ("well done!", "well done", True),
        ("οδός", "οδόσ", True),
    ],
)
def test_a_spelling_is_right_only_as_it_is_written(words, typed, is_right):
    match = lesson("Al", "spelling", words)
    play(match, Spell(typed))
    assert (board(match).is_over, board(match).is_solved) == (True, is_right)
    assert report(match).guesses[0].spelt == int(is_right)


def test_a_spelling_turn_shows_its_hint_but_no_letter_and_takes_none():
    match = lesson("Al", "spelling", "sun; Sunshine comes from the sun")
    assert (board(match).pattern, board(match).hint) == ((None,), "___shine comes from the ___")
    for move in (Guess("s"), Spell(" ")):
        with pytest.raises(IllegalMove):
            play(match, move)


@pytest.mark.parametrize(("words", "turns"), [(10, 25), (40, 40), (2, 6)])
def test_a_list_comes_up_to_three_times_so_that_all_25_spell_a_word(words, turns):
    listed = "\n".join("cat" + "s" * n for n in range(words))
    match = lesson("\n".join(f"Pupil {n}" for n in range(25)), "spelling", listed)
    assert match.observe(0).to_come == turns
    names = []
    while match.to_act:
        names.append(spell(match))
    assert (len(names), len(set(names))) == (turns, min(25, turns))


def test_a_misspelt_word_comes_back_to_another_pupil():
    match = lesson("Al\nBo\nCy", "spelling", "cat\ndog")
    missed = word(match)
    assert [spell(match, "zz"), spell(match), word(match), spell(match)] == [
        "Al",
        "Bo",
        missed,
        "Cy",
    ]
    assert not match.to_act
    weeks = [by_week[MONDAY] for by_week in progress([report(match)]).values()]
    assert [(week.spelt, week.tried) for week in weeks] == [(0, 1), (1, 1), (1, 1)]


@pytest.mark.parametrize("rotation", ["letter", "word", "spelling"])
@pytest.mark.parametrize("words", ["cat", "cat\ndog", "cat\ndog\nhen\npig"])
def test_no_pupil_gets_the_word_that_was_just_on_the_board(rotation, words):
    rng = Random(1)
    for _lesson in range(10):
        match = lesson("\n".join(f"Pupil {n}" for n in range(7)), rotation, words)
        met = []
        while match.to_act:
            met.append(word(match))
            if rng.random() < 0.5:
                play(match, Spell(word(match)))
            while not board(match).is_over:
                play(match, Spell("z" * board(match).guesses_left))
            play(match, GoOn())
        assert all(first != second for first, second in pairwise(met))
        assert set(met) == set(words.split())
        unsolved = [one.word.text for one in report(match).words if not one.is_solved]
        assert unsolved in ([], met[-1:])


def test_a_child_who_practises_alone_gets_the_last_word_again():
    match = lesson("", "spelling", "cat")
    play(match, Spell("kat"))
    play(match, GoOn())
    assert (word(match), board(match).is_over) == ("cat", False)


def test_a_whole_word_in_an_ordinary_round_costs_a_guess_or_wins_its_letters():
    match = lesson("Al, Red\nBo, Blue", "letter", "rabbit")
    guess(match, "r")
    play(match, Spell("robber"))
    assert (board(match).guesses_left, board(match).pattern.count(None)) == (9, 5)
    with pytest.raises(IllegalMove, match="already"):
        play(match, Spell("Robber"))
    play(match, Spell("rabbit"))
    assert board(match).is_solved
    assert dict(match.observe(0).teams) == {"Red": 5, "Blue": 0} == dict(report(match).teams)


def test_a_guess_with_no_accents_solves_its_round_but_is_not_spelt():
    match = lesson("Al", "word", "café")
    play(match, Spell("cafe"))
    [part] = report(match).guesses
    assert (board(match).is_solved, part.spelt, part.misspelt) == (True, 0, ("cafe",))


@pytest.mark.parametrize("rotation", ["letter", "word", "spelling"])
@pytest.mark.parametrize("roster", ["", "Red: Al, Bo, Cy\nBlue: Di, Ed"])
def test_undo_leaves_no_trace_of_any_guess(rotation, roster):
    rng = Random(1)
    match = lesson(roster, rotation)
    misses = 0
    for turn in range(1, 80):
        if board(match).is_over:
            play(match, GoOn())
        if not match.to_act:
            break
        untried = [key for key in "catdoghenpibuszyxwvq" if key not in board(match).guessed]
        moves = [Spell("z" * turn)] * 6 + [Spell(word(match))]
        if rotation != "spelling":
            moves += map(Guess, untried[:8])
        move = rng.choice(moves)
        before = match.state
        play(match, move)
        if not board(match).guesses_left:
            misses += 1
        play(match, Undo())
        assert match.state == before
        play(match, move)
    assert misses


def test_undo_stops_at_the_start_of_the_word():
    match = lesson("Al", "spelling")
    spell(match)
    with pytest.raises(IllegalMove):
        play(match, Undo())


def test_the_absent_get_no_turn_and_cost_their_team_none():
    match = lesson("Red: Al, Bo\nBlue: Cy, Di", "spelling")
    play(match, MarkAbsent(("Al",)))
    assert [spell(match) for _ in range(4)] == ["Bo", "Cy", "Bo", "Di"]
    play(match, MarkAbsent(("Di",)))
    assert match.observe(0).pupil.name == "Al"
    assert not any(pupil.is_absent for pupil in report(match).pupils)  # Di left after her turn.
    with pytest.raises(IllegalMove):
        play(match, MarkAbsent(("Al", "Bo", "Cy", "Di")))


def test_an_absence_lasts_for_its_day_and_never_takes_the_whole_class():
    own = SchoolClass(roster="Al\nBo", absent=("Bo",), absent_on=MONDAY)
    assert own.absent_today(MONDAY) == ("Bo",)
    assert own.absent_today(MONDAY + timedelta(1)) == ()
    assert replace(own, roster="Bo").absent_today(MONDAY) == ()


def test_the_following_lesson_keeps_the_turns_and_the_absences():
    match = lesson("Al\nBo\nCy", "spelling")
    play(match, MarkAbsent(("Bo",)))
    spell(match, "zz")
    again = new_lesson(following_lesson(match.state, report(match).missed))
    seen = again.observe(0)
    assert [seen.pupil.name, seen.next_pupil.name] == ["Cy", "Al"]


def rows_of(table):
    return list(csv.DictReader(table.decode("utf-8-sig").splitlines()))


def test_both_exports_list_every_pupil(monkeypatch):
    monkeypatch.setattr(exports, "list_separator", lambda: ",")
    match = lesson("Al\nBo\nCy\nDi", "spelling")
    play(match, MarkAbsent(("Bo",)))
    spell(match, "=zz")
    play(match, SkipPupil())
    spell(match)
    roster = ["Al", "Bo", "Cy", "Di", "New"]
    words = rows_of(exports.words_csv([report(match)], roster))
    assert {row["Pupil"]: (row["Turn"], row["Wrong words"]) for row in words} == {
        "Al": ("Spelling", "'=zz"),
        "Bo": ("Absent", ""),
        "Cy": ("No turn", ""),
        "Di": ("Spelling", ""),
        "New": ("Not recorded", ""),
    }
    pupils = rows_of(exports.progress_csv([report(match)], roster))
    columns = ("Pupil", "Words spelt", "Words tried", "Times absent")
    assert [[row[column] for column in columns] for row in pupils] == [
        ["Al", "0", "1", "0"],
        ["Bo", "0", "0", "1"],
        ["Cy", "0", "0", "0"],
        ["Di", "1", "1", "0"],
        ["New", "", "", ""],
    ]


def one_word(day, text, is_missed):
    match = lesson("Al", "spelling", text)
    spell(match, "zz" if is_missed else text)
    return report(match, date(2026, 3, day))


@pytest.mark.parametrize(
    ("lessons", "today", "offered"),
    [
        ([(2, "cat", True), (6, "dog", True), (6, "hen", False)], 9, ["cat", "dog"]),
        ([(2, "cat", True), (3, "cat", False)], 9, ["cat"]),
        ([(2, "cat", True), (9, "dog", False)], 10, ["cat"]),
        ([(2, "cat", True), (9, "cat", False)], 10, []),
        ([(2, "cat", True), (9, "dog", True)], 16, ["dog"]),
        ([(2, "cat", True)], 30, ["cat"]),
    ],
)
def test_last_weeks_missed_words_are_offered(lessons, today, offered):
    missed = words_to_repeat([one_word(*one) for one in lessons], date(2026, 3, today))
    assert [one.report.word.text for one in missed] == offered


def test_missed_words_come_first_and_only_once():
    missed = [one_word(2, text, is_missed=True).words[0] for text in ("жук", "CAT")]
    match = new_lesson(with_missed_words(lesson("Al", "spelling").setup, missed))
    met = []
    while match.to_act:
        met.append(word(match))
        spell(match)
    assert set(met[:2]) == {"жук", "cat"}
    assert (len(met), max(Counter(met).values())) == (6, 1)
    assert "ж" in match.setup.alphabet.letters
