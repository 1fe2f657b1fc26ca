"""Makes a lesson a game of one seat, so that the engine saves it like any match."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import StoredPart, TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.hangman.content.lists.languages import with_keys_for
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons import turn_order
from spacewar_arcade.games.hangman.lessons.observation import LessonObservation, words_solved
from spacewar_arcade.games.hangman.lessons.reports import WordReport
from spacewar_arcade.games.hangman.lessons.rules import RULES
from spacewar_arcade.games.hangman.lessons.state import Move, Pupil, Rotation, Setup, State
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.state import Event
from spacewar_arcade.i18n import Message, Text, nmsg

MOST_WORDS = 200  # in one lesson


class LessonScoring(Scoring[Setup, State, Move, Event, LessonObservation]):
    def progress(self, state: State, moves: int) -> Message:
        """Sums a lesson up. It names no pupil, since every player's launcher shows it."""
        solved = words_solved(state)
        if state.setup.pupils:
            return nmsg("Class, {count} word solved", "Class, {count} words solved", solved)
        return nmsg("Practice, {count} word solved", "Practice, {count} words solved", solved)

    def title(self, setup: Setup) -> Text:
        return setup.title


class Lessons(TurnGame[HangmanOptions, Setup, State, Move, Event, LessonObservation]):
    info = INFO
    options = HangmanOptions
    rules = RULES
    scoring = LessonScoring()
    version = 2

    def upgraded(self, part: StoredPart, data: Any, version: int) -> Any:
        """Replaces version 1's count of the turns with the order of those to come."""
        if part != "state" or version > 1:
            return data
        order = turn_order.first_order([Pupil(*pupil) for pupil in data["setup"]["pupils"]])
        if order:
            for _turn in range(data["turns"]):
                order = turn_order.after_turn_of(order, pupil=order[0][0])
        return data | {"order": order}


LESSONS = Lessons()
Lesson = Match[Setup, State, Move, Event, LessonObservation]


def lesson_setup(
    library: Library,
    words: WordList,
    small_letters: bool,
    rng: Random,
    pupils: Sequence[Pupil] = (),
    rotation: Rotation = "letter",
) -> Setup:
    chosen = tuple(rng.sample(words.words, min(MOST_WORDS, len(words.words))))
    alphabet = replace(words.alphabet, shows_small=small_letters)
    pictured = [word.text for word in chosen if word.text in words.pictures]
    return Setup(
        numbers=read_numbers(library),
        list_id=words.id,
        title=words.title,
        alphabet=alphabet,
        words=chosen,
        pupils=tuple(pupils),
        rotation=rotation,
        language=words.language,
        pictures={text: words.pictures[text] for text in pictured},
    )


def pictures_in(reports: Sequence[WordReport]) -> dict[str, str]:
    return {report.word.text: report.picture for report in reports if report.picture}


def with_missed_words(setup: Setup, missed: Sequence[WordReport]) -> Setup:
    """Puts words of earlier lessons first. One that the list has too keeps the list's hint."""
    alphabet = with_keys_for(setup.alphabet, [report.word.text for report in missed])
    listed = {alphabet.lower(word.text): word for word in setup.words}
    first = [listed.pop(alphabet.lower(report.word.text), report.word) for report in missed]
    return replace(
        setup,
        alphabet=alphabet,
        words=(*first, *listed.values()),
        pictures=pictures_in(missed) | setup.pictures,
        missed_before=len(first),
    )


def following_lesson(state: State, words: Sequence[WordReport]) -> Setup:
    """Sets a lesson up on some words, in which the pupils go on from where the turns stopped."""
    setup = state.setup
    return replace(
        setup,
        alphabet=with_keys_for(setup.alphabet, [report.word.text for report in words]),
        words=tuple(report.word for report in words),
        pictures=pictures_in(words),
        pupils=tuple(setup.pupils[index] for team in state.order for index in team),
        absent=state.absent,
        missed_before=0,
    )


def new_lesson(setup: Setup, seed: int | None = None) -> Lesson:
    return Match(LESSONS, setup, [HUMAN], seed)
