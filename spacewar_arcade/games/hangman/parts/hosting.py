"""Hangman at a table between computers. A guest checks that each position it is sent is sound."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath

from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Guessed, Move, Setup


def _is_list_sound(seen: Observation) -> bool:
    are_single_letters = all(len(letter) == 1 for letter, _spelling in seen.alphabet.spelled)
    return bool(seen.vocabulary) and are_single_letters


def _is_board_sound(seen: Observation) -> bool:
    board = seen.board
    letters = set(seen.alphabet.letters)
    if not board.pattern or board.round < 1:
        return False
    if board.limit != seen.numbers.limit(board.round) or len(board.wrong) > board.limit:
        return False
    guessed = set(board.guessed)
    if not guessed.issuperset(board.wrong) or not guessed.issubset(letters):
        return False
    has_letters_to_try = guessed != letters
    return board.is_over or has_letters_to_try


def _are_guesses_on_the_board(seen: Observation, events: Sequence[Event]) -> bool:
    """Checks the places in the last move's events, which are two at most. Older ones may differ."""
    guesses = [event for event in events[-2:] if isinstance(event, Guessed)]
    return all(0 <= place < len(seen.board.pattern) for guess in guesses for place in guess.places)


@lru_cache(maxsize=16)
def _in_alphabetical_order(vocabulary: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(vocabulary))


class HangmanHosting(Hosting[HangmanOptions, Setup, Move, Event, Observation]):
    def note_rule_files(self, library: NotingLibrary, options: HangmanOptions) -> HangmanOptions:
        read_numbers(library)
        return options

    def is_out(self, seen: Observation, seat: int) -> bool:
        # Seats play their runs in order, so those before the one playing have finished.
        return seat < seen.playing

    def is_valid_position(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        are_seats_sound = len(seen.standings) == seats and 0 <= seen.playing < seats
        return (
            are_seats_sound
            and _is_list_sound(seen)
            and _is_board_sound(seen)
            and _are_guesses_on_the_board(seen, events)
        )

    def sent_setup(self, setup: Setup) -> Setup:
        """Takes the host's folders out of the list's id, which may be a path."""
        return replace(setup, list_id=PurePath(setup.list_id).name)

    def sent(self, seen: Observation) -> Observation:
        """Sends the list in alphabetical order, since its own order hints at the next word."""
        vocabulary = _in_alphabetical_order(seen.vocabulary)
        return replace(seen, list_id=PurePath(seen.list_id).name, vocabulary=vocabulary)
