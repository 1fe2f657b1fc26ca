"""The anagram quiz: which rack comes next, and what is remembered of it between sittings."""

import copy
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from spacewar_arcade.games.words.rules.lexicon import Lexicon, LexiconName
from spacewar_arcade.games.words.study.anagrams import anagrams
from spacewar_arcade.games.words.study.selection import Selection
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import safe_name
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

# This many other racks come before a missed one, by how often it has been solved since.
_GAPS = (3, 10, 30)


@dataclass
class MissedRack:
    due: int  # when that many racks have been asked
    solved: int = 0  # times in a row since
    in_a_game: bool = False


@dataclass
class Deck:
    """Remembers what the quiz has asked. A rack is its tiles in the alphabet's order."""

    asked: int = 0
    known: set[str] = field(default_factory=set)
    missed: dict[str, MissedRack] = field(default_factory=dict)
    games: set[str] = field(default_factory=set)  # the replays that were searched for misses
    # These two say which racks were being asked when the quiz was left.
    selection: Selection = field(default_factory=Selection)
    length: int | None = None

    def to_repeat(self, selected: Sequence[str], is_narrowed: bool) -> list[str]:
        """Returns the missed racks. While the quiz is narrowed, those outside it wait."""
        if not is_narrowed:
            return list(self.missed)
        inside = set(selected)
        return [rack for rack in self.missed if rack in inside]

    def select(self, selection: Selection, length: int) -> None:
        self.selection = selection
        self.length = length

    def forget(self, racks: Sequence[str]) -> None:
        """Makes known racks new again."""
        self.known.difference_update(racks)

    def next_rack(self, likeliest: Sequence[str], is_narrowed: bool = False) -> str | None:
        """Picks a missed rack that is due, or the likeliest new one, or else any missed one."""
        missed = self.to_repeat(likeliest, is_narrowed)
        again = min(missed, key=lambda rack: self.missed[rack].due, default=None)
        if again and self.missed[again].due <= self.asked:
            return again
        for rack in likeliest:
            if rack not in self.known and rack not in self.missed:
                return rack
        return again

    def miss(self, rack: str, in_a_game: bool = False) -> None:
        self.known.discard(rack)
        due = self.asked if in_a_game else self.asked + _GAPS[0]
        self.missed[rack] = MissedRack(due, solved=0, in_a_game=in_a_game)

    def add_game(self, game: str, missed_racks: Sequence[str]) -> None:
        """Notes the racks that were missed in one of the player's games, once for each game."""
        if game not in self.games:
            self.games.add(game)
            for rack in missed_racks:
                self.miss(rack, in_a_game=True)

    def answer(self, rack: str, is_solved: bool) -> None:
        self.asked += 1
        # A rack that was never missed is known after one right answer.
        solved = self.missed[rack].solved + 1 if rack in self.missed else len(_GAPS)
        if not is_solved:
            self.miss(rack)
        elif solved < len(_GAPS):
            self.missed[rack] = MissedRack(self.asked + _GAPS[solved], solved)
        else:
            self.missed.pop(rack, None)
            self.known.add(rack)


class QuizCard:
    """One rack being asked. A word beyond `up_to` is allowed, but not asked for."""

    def __init__(self, lexicon: Lexicon, rack: str, up_to: int) -> None:
        self.rack = rack
        self.words = anagrams(lexicon, rack, up_to)
        self._lexicon = lexicon
        self.found: list[str] = []
        self.has_slipped = False  # whether a non-word was guessed
        self.is_shown = False  # whether the player asked for the answers

    @property
    def is_over(self) -> bool:
        return self.is_shown or len(self.found) == len(self.words)

    @property
    def is_solved(self) -> bool:
        return self.is_over and not (self.is_shown or self.has_slipped)

    def guess(self, word: str) -> Message | None:
        """Takes a guess, and returns why it does not count. Only a non-word is held against it."""
        if sorted(word) != sorted(self.rack):
            return msg("Use each of the tiles once.")
        if word in self.found:
            return msg("You have found that one already.")
        if word in self.words:
            self.found.append(word)
            return None
        if word in self._lexicon:
            return msg("That is a word, but not one that the quiz asks for.")
        self.has_slipped = True
        return msg("That is not in the word list. This rack will come back.")


def _add_selection(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {"selection": {}, "length": None}


FORMAT = JsonFormat(
    value_type=Deck,
    title=msg("the quiz’s progress"),
    max_bytes=20_000_000,
    version=2,
    migrations={1: _add_selection},
)


class StoredDeck:
    """The deck of one word list. Each change is made to the file, so two windows add up."""

    def __init__(self, home: Home, lexicon: LexiconName) -> None:
        """Reads the deck, and sets a damaged one aside. Raises ProblemError if it is unusable."""
        tiles = zlib.crc32(" ".join((lexicon.alphabet, *lexicon.long_tiles)).encode())
        path = home.folders.saves / "quiz" / f"{safe_name(lexicon.id)}-{tiles:08x}.json"
        self._home = home
        self.document = Document(home.writes, path, FORMAT)
        self.deck = self.document.read_or_set_aside() or Deck()

    def change(self, step: Callable[[Deck], object]) -> None:
        def change(stored: Deck | None) -> Deck:
            deck = stored or copy.deepcopy(self.deck)
            step(deck)
            return deck

        try:
            self.deck = self.document.update(change) or self.deck
        except ProblemError as error:
            step(self.deck)
            self._home.tell(
                msg("The results cannot be saved: {problem}", problem=error.problems[0])
            )
