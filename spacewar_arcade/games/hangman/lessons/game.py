"""Makes a lesson a game of one seat, so that the engine saves it like any match."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.rules import (
    RULES,
    LessonObservation,
    Move,
    Pupil,
    Rotation,
    Setup,
    State,
    words_solved,
)
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.state import Event
from spacewar_arcade.i18n import Message, Text, nmsg

MOST_WORDS = 200  # in one lesson


class LessonScoring(Scoring[Setup, State, Move, Event, LessonObservation]):
    def progress(self, state: State, moves: int) -> Message:
        """It names no pupil, since every player's launcher shows a class's lesson."""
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
    return Setup(
        numbers=read_numbers(library),
        list_id=words.id,
        title=words.title,
        alphabet=alphabet,
        words=chosen,
        pupils=tuple(pupils),
        rotation=rotation,
    )


def new_lesson(setup: Setup, seed: int | None = None) -> Lesson:
    return Match(LESSONS, setup, [HUMAN], seed)
