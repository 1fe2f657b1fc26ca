"""A word list as a graph whose words share their beginnings and endings (a DAWG)."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PlainValidator

from spacewar_arcade.games.words.rules.letters import (
    LONGEST_WORD,
    LongTiles,
    fold,
    letters_of,
    spelt,
    tiled,
)

DEAD = 0  # the node that every missing letter leads to
ROOT = 1


class Grade(IntEnum):
    """Says how common a word is. A vocabulary is all the words up to some grade."""

    EVERYDAY = 1
    COMMON = 2
    RARE = 3
    FILTERED = 4


NO_WORD = 255


def bits(masks: NDArray[np.uint64], letters: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Finds every bit that is set. Returns the index of its mask, and its place in that mask."""
    shift = 5 if letters <= 32 else 6
    packed = masks.astype("<u4" if letters <= 32 else "<u8").view(np.uint8)
    found = np.flatnonzero(np.unpackbits(packed, bitorder="little").view(np.bool_))
    return found >> shift, found & ((1 << shift) - 1)


class Lexicon:
    """Holds a compiled word list.

    `follows` has a mask for each node, with a bit for each letter that can follow it, and `edges`
    are the nodes that those letters lead to. `grades` has the grade of the word that ends at each
    node, or NO_WORD. `child[node, letter]` is the next node.
    """

    def __init__(
        self,
        alphabet: str,
        follows: NDArray[np.uint64],
        grades: NDArray[np.uint8],
        edges: NDArray[np.int32],
    ) -> None:
        self.alphabet = alphabet
        self.follows = follows
        self.grades = grades
        self.child = np.zeros((len(follows), len(alphabet)), np.int32)
        self.child[bits(follows, len(alphabet))] = edges
        self.index = {letter: n for n, letter in enumerate(alphabet)}

    @property
    def edges(self) -> NDArray[np.int32]:
        return np.asarray(self.child[self.child != DEAD])

    def walk(self, letters: str, node: int = ROOT) -> int:
        for letter in letters:
            if letter not in self.index:
                return DEAD
            node = self.child.item(node, self.index[letter])
        return node

    def grade(self, word: str) -> int:
        return self.grades.item(self.walk(word))

    def tiles_of(self, written: str, long_tiles: LongTiles) -> str:
        """Splits a folded word into tiles.

        A list may have Z and S in a word though ZS is a tile.
        """
        usual = tiled(written, long_tiles)
        if not long_tiles or "[" in written or usual in self:
            return usual
        spellings = {tile: spelt(tile, long_tiles) for tile in self.alphabet}
        begun = [("", written)]
        while begun:
            tiles, rest = begun.pop()
            if not rest and tiles in self:
                return tiles
            for tile, letters in spellings.items():
                if rest.startswith(letters) and self.walk(tiles + tile) != DEAD:
                    begun.append((tiles + tile, rest[len(letters) :]))
        return usual

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.grade(word) != NO_WORD


def _scramble(numbers: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Hashes each number, with the last step of SplitMix64."""
    numbers = (numbers ^ (numbers >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ (numbers >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return numbers ^ (numbers >> np.uint64(31))


def build(
    alphabet: str, words: NDArray[np.uint8], grades: NDArray[np.uint8]
) -> Generator[float, None, Lexicon]:
    """Builds a lexicon, and yields the share that is done.

    `words` are sorted, distinct rows of letters, counted from 1 and padded with 0. The tree of all
    words is made a level at a time from its leaves, and nodes with the same 64-bit digest of what
    follows them become one.
    """
    lengths = np.count_nonzero(words, axis=1)
    shared = np.zeros(len(words), np.intp)  # letters in common with the word before
    shared[1:] = (words[1:] != words[:-1]).argmax(axis=1)
    levels = []
    # These describe the level below: its nodes, each by its first word, and their digests.
    below = np.zeros(0, np.intp)
    digests = np.zeros(0, np.uint64)
    for depth in range(LONGEST_WORD, -1, -1):
        # A node is known by the first word that passes it.
        firsts = np.flatnonzero((lengths >= depth) & (shared < depth)) if depth else np.array([0])
        grade = np.where(lengths[firsts] == depth, grades[firsts], NO_WORD).astype(np.uint8)
        parents = np.searchsorted(firsts, below, "right") - 1
        letters = words[below, min(depth, LONGEST_WORD - 1)].astype(np.uint64) - np.uint64(1)
        follows = np.zeros(len(firsts), np.uint64)
        sums = _scramble(grade.astype(np.uint64))
        np.add.at(follows, parents, np.uint64(1) << letters)
        np.add.at(sums, parents, _scramble(digests + _scramble(letters + np.uint64(256))))
        level_digests = _scramble(sums)
        keep = np.zeros(len(firsts), np.bool_)
        keep[np.unique(level_digests, return_index=True)[1]] = True
        levels.append((level_digests[keep], follows[keep], grade[keep], digests[keep[parents]]))
        below = firsts
        digests = level_digests
        yield 1 - depth / LONGEST_WORD
    # Equal nodes of different levels become one too, and then all are numbered.
    level_digests, follows, grade, children = map(
        np.concatenate, zip(*reversed(levels), strict=True)
    )
    distinct, first = np.unique(level_digests, return_index=True)
    keep = np.zeros(len(level_digests), np.bool_)
    keep[first] = True
    children = children[np.repeat(keep, np.bitwise_count(follows))]
    numbers = np.cumsum(keep)[first]  # the root comes first, and so is 1
    return Lexicon(
        alphabet,
        np.concatenate([np.zeros(1, np.uint64), follows[keep]]),
        np.concatenate([np.full(1, NO_WORD, np.uint8), grade[keep]]),
        numbers[np.searchsorted(distinct, children)].astype(np.int32),
    )


@dataclass(frozen=True)
class LexiconName:
    """Names a match's lexicon, which is too large to be stored with the match."""

    id: str
    digest: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    alphabet: str
    path: str = field(default="", compare=False)  # where it was, in case the cache is cleared
    stands_in: bool = field(default=False, compare=False)  # for a host's, which may differ
    long_tiles: LongTiles = ()
    # `Game.loaded` fills this in before the rules or a bot are asked anything.
    loaded: Annotated[Any, PlainValidator(lambda _sent: None), Field(exclude=True)] = field(
        default=None, compare=False, repr=False
    )

    def __getstate__(self) -> dict[str, Any]:
        """Another process is sent only the name, and loads the lexicon from the cache."""
        return vars(self) | {"loaded": None}

    @property
    def words(self) -> Lexicon:
        assert isinstance(self.loaded, Lexicon), "this position has not been through Game.loaded"
        return self.loaded

    def tiles_for(self, typed: str) -> str:
        """Splits a typed word into tiles, in the way that this list has it."""
        written = fold(typed, letters_of(self.alphabet, self.long_tiles))
        return self.words.tiles_of(written, self.long_tiles)
