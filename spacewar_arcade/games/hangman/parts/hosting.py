"""Hangman at a table between computers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Guessed, Move, Setup


class HangmanHosting(Hosting[HangmanOptions, Setup, Move, Event, Observation]):
    def is_out(self, seen: Observation, seat: int) -> bool:
        return seat < seen.playing

    def is_valid_position(
        self, seen: Observation, events: Sequence[Event], seats: int, is_due: bool
    ) -> bool:
        board, letters = seen.board, set(seen.alphabet.letters)
        places = [
            place for event in events[-2:] if isinstance(event, Guessed) for place in event.places
        ]
        return (
            0 <= seen.playing < len(seen.standings) == seats
            and bool(board.pattern and seen.vocabulary)
            and all(len(letter) == 1 for letter, _spelling in seen.alphabet.spelled)
            and board.round >= 1
            and len(board.wrong) <= board.limit == seen.numbers.limit(board.round)
            and set(board.wrong) <= set(board.guessed) <= letters
            and all(0 <= place < len(board.pattern) for place in places)
            and (board.is_over or set(board.guessed) < letters)
        )

    def sent_setup(self, setup: Setup) -> Setup:
        return replace(setup, list_id=PurePath(setup.list_id).name)

    def sent(self, seen: Observation) -> Observation:
        """The list goes in the order of the alphabet, since its own hints at the next word."""
        vocabulary = tuple(sorted(seen.vocabulary))
        return replace(seen, list_id=PurePath(seen.list_id).name, vocabulary=vocabulary)
