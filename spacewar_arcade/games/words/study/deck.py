"""The anagram quiz: which rack comes next, and what is remembered of it between sittings."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.games.words.rules.lexicon import Lexicon, LexiconName
from spacewar_arcade.games.words.study.anagrams import anagrams
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import cannot_write, safe_name, set_aside, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

VERSION = 1
_LARGEST = 20_000_000
_GAPS = (
    3,
    10,
    30,
)  # other racks that come between, by the times that a missed one was since solved


@dataclass
class Missed:
    due: int  # when that many racks have been asked
    solved: int = 0  # times in a row since
    in_a_game: bool = False


@dataclass
class Deck:
    """A rack is its tiles in the alphabet's order."""

    version: int = VERSION
    asked: int = 0
    known: set[str] = field(default_factory=set)
    missed: dict[str, Missed] = field(default_factory=dict)
    games: set[str] = field(default_factory=set)  # the replays that were searched for misses

    def next_rack(self, likeliest: Sequence[str]) -> str | None:
        """One that is due, else the likeliest new one, else any that was missed."""
        again = min(self.missed, key=lambda rack: self.missed[rack].due, default=None)
        if again and self.missed[again].due <= self.asked:
            return again
        return next((r for r in likeliest if r not in self.known and r not in self.missed), again)

    def miss(self, rack: str, in_a_game: bool = False) -> None:
        self.known.discard(rack)
        self.missed[rack] = Missed(self.asked + _GAPS[0] * (not in_a_game), 0, in_a_game)

    def answer(self, rack: str, is_solved: bool) -> None:
        self.asked += 1
        solved = self.missed[rack].solved + 1 if rack in self.missed else len(_GAPS)
        if not is_solved:
            self.miss(rack)
        elif solved < len(_GAPS):
            self.missed[rack] = Missed(self.asked + _GAPS[solved], solved)
        else:
            self.missed.pop(rack, None)
            self.known.add(rack)


class Card:
    """One rack being asked. A word beyond `up_to` is allowed, but not asked for."""

    def __init__(self, lexicon: Lexicon, rack: str, up_to: int) -> None:
        self.rack, self.words, self._lexicon = rack, anagrams(lexicon, rack, up_to), lexicon
        self.found: list[str] = []
        self.has_slipped = self.is_shown = False

    @property
    def is_over(self) -> bool:
        return self.is_shown or len(self.found) == len(self.words)

    @property
    def is_solved(self) -> bool:
        return self.is_over and not (self.is_shown or self.has_slipped)

    def guess(self, word: str) -> Message | None:
        """Returns why it does not count. Only a word that is none counts against the player."""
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


def deck_file(home: Home, lexicon: LexiconName) -> Path:
    tiles = zlib.crc32(" ".join((lexicon.alphabet, *lexicon.long_tiles)).encode())
    return home.folders.saves / "quiz" / f"{safe_name(lexicon.id)}-{tiles:08x}.json"


def load_deck(home: Home, path: Path) -> Deck:
    """A damaged file is set aside. Raises ProblemError or InputError."""
    if not path.exists():
        return Deck()
    text = read_text(path, [], _LARGEST)
    try:
        data = json.loads(text)
        if data["version"] > VERSION:
            raise ProblemError(newer_release(path))
        deck: Deck = from_json(Deck, data)
    except (ValueError, LookupError, TypeError, RecursionError):
        try:
            home.tell(set_aside(path))
        except OSError as error:
            raise cannot_write(path, error) from None
        return Deck()
    return deck


def save_deck(home: Home, path: Path, deck: Deck) -> None:
    try:
        write_atomically(path, json.dumps(to_json(Deck, deck)).encode())
    except OSError as error:
        home.tell(cannot_write(path, error).message)
