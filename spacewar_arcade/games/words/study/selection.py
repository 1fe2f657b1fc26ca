"""Narrows the quiz's racks: to a player's own words, by their letters, and by their likelihood."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.content.lexicons.word_list import no_words, read_words
from spacewar_arcade.games.words.rules.letters import (
    LONGEST_WORD,
    most_letters_in_a_word,
)
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.study.anagrams import likeliest_racks
from spacewar_arcade.storage.problems import Problem

ANY_LENGTH = 0  # This is offered only with a player's own words.
_WORDS_A_STEP = 2000


@dataclass(frozen=True)
class Selection:
    """Says which racks the quiz asks. As it is made, it leaves none out."""

    own_list: str = ""  # the path of a file of words
    all_of: str = ""  # tiles; one that is here twice must be on the rack twice
    one_of: str = ""
    none_of: str = ""
    # These count from 1, the likeliest of the racks that the fields above leave.
    first: int = 1
    last: int | None = None

    @property
    def is_narrowed(self) -> bool:
        return self != Selection()

    def allows(self, rack: str) -> bool:
        if any(tile in rack for tile in self.none_of):
            return False
        if self.one_of and not any(tile in rack for tile in self.one_of):
            return False
        return all(rack.count(tile) >= self.all_of.count(tile) for tile in self.all_of)


@dataclass
class SelectedRacks:
    racks: list[str] = field(default_factory=list)  # in the order in which they are asked
    # The rest is about the player's own list.
    lengths: list[int] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # its words that cannot be asked
    warnings: list[Problem] = field(default_factory=list)


def _likeliest(setup: Setup, length: int) -> Steps[list[str]]:
    return likeliest_racks(setup.rules, setup.lexicon.words, length, setup.vocabulary)


def _own_words(setup: Setup, path: Path, warnings: list[Problem]) -> Steps[dict[str, str]]:
    """Returns each word of a file with its rack, which is empty if it is no word of the lexicon.

    Study lists often hold alphagrams, a word's letters in order. Those stand for their rack.
    """
    rules = setup.rules
    lexicon = setup.lexicon.words
    words = read_words(path, rules.letters, warnings, most_letters_in_a_word(rules.long_tiles))
    if not words:
        raise no_words(path)
    racks = {}
    for done, word in enumerate(words):
        if done % _WORDS_A_STEP == 0:
            yield done / len(words)
        tiles = lexicon.tiles_of(word, rules.long_tiles)
        is_playable = 2 <= len(tiles) <= LONGEST_WORD and set(tiles) <= set(rules.alphabet)
        racks[word] = ""
        if is_playable:
            rack = rules.in_order(tiles)
            if tiles == rack or tiles in lexicon:
                racks[word] = rack
    return racks


def _in_quiz_order(setup: Setup, racks: Collection[str]) -> Steps[list[str]]:
    """Returns those of the racks that can be asked: the shortest first, and then the likeliest."""
    ordered = []
    for length in sorted({len(rack) for rack in racks if rack}):
        likeliest = yield from _likeliest(setup, length)
        ordered += [rack for rack in likeliest if rack in racks]
    return ordered


def select_racks(setup: Setup, selection: Selection, length: int) -> Steps[SelectedRacks]:
    """Finds the racks to ask. Raises ProblemError if a player's own list cannot be read."""
    found = SelectedRacks()
    if selection.own_list:
        rack_by_word = yield from _own_words(setup, Path(selection.own_list), found.warnings)
        racks = yield from _in_quiz_order(setup, set(rack_by_word.values()))
        askable = set(racks)
        found.left_out = [word for word, rack in rack_by_word.items() if rack not in askable]
        found.lengths = sorted(set(map(len, racks)))
        if length != ANY_LENGTH:
            racks = [rack for rack in racks if len(rack) == length]
    else:
        racks = yield from _likeliest(setup, length)
    if selection.is_narrowed:
        racks = list(filter(selection.allows, racks))
    found.racks = racks[selection.first - 1 : selection.last]
    return found
