"""A Hangman tournament at a hosted table."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.sharing import Chosen, Setting, Sharing, Terms, Value, Wording
from spacewar_arcade.games.hangman.content.lists.shelf import USUAL, load_again, load_shelf
from spacewar_arcade.games.hangman.content.setup import SEATS, make_setup
from spacewar_arcade.games.hangman.records import words_played
from spacewar_arcade.games.hangman.rules.numbers import read_numbers
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Guessed, Setup
from spacewar_arcade.i18n import Text, msg

_BOTS = {"easy": msg("Easy robot"), "hard": msg("Hard robot")}


class _Sharing(Sharing):
    seats = range(2, SEATS + 1)
    observation_type = Observation
    bot_names = _BOTS
    usual_bot = "easy"

    def settings(self, library: Library, options: Chosen) -> list[Setting]:
        lists, usual = load_shelf(library).playable, read_numbers(library).tournament
        list_id = str(options["words"] or USUAL)
        chosen = lists.get(list_id) or load_again(library, list_id)
        titles: dict[Value, Wording] = {
            words.id: words.title for words in lists.values() if words.can_be_drawn
        }
        rounds = int(options["rounds"] or usual.rounds)
        counts: dict[Value, Wording] = {
            n: str(n) for n in sorted({*range(1, usual.most_rounds + 1), rounds})
        }
        return [
            Setting("words", msg("Word list"), chosen.id, titles | {chosen.id: chosen.title}),
            Setting("rounds", msg("Rounds"), rounds, counts),
        ]

    def setup(self, terms: Terms) -> tuple[Setup, int]:
        words = load_again(terms.library, str(terms.options["words"]))
        names, rounds = [entry.name for entry in terms.entries], int(terms.options["rounds"] or 0)
        played = words_played(terms.scores, words.id)
        return make_setup(terms.library, words, names, rounds, played=played), 0

    def is_out(self, seen: Observation, seat: int) -> bool:
        return seat < seen.playing

    def title(self, setup: Setup) -> Text:
        return setup.title

    def makes_sense(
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

    def sent(self, seen: Observation) -> Observation:
        """The list goes in the order of the alphabet, since its own hints at the next word."""
        vocabulary = tuple(sorted(seen.vocabulary))
        return replace(seen, list_id=PurePath(seen.list_id).name, vocabulary=vocabulary)

    def sent_setup(self, setup: Setup) -> Setup:
        return replace(setup, list_id=PurePath(setup.list_id).name)


SHARING = _Sharing()
