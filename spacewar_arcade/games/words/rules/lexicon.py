"""A word list as a graph whose words share their beginnings and endings (a DAWG)."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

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
    # Masks of 32 bits are quicker to unpack, and most alphabets fit in them.
    shift = 5 if letters <= 32 else 6  # A mask has 2**shift bits.
    as_bytes = masks.astype("<u4" if letters <= 32 else "<u8").view(np.uint8)
    all_bits = np.unpackbits(as_bytes, bitorder="little").view(np.bool_)
    found = np.flatnonzero(all_bits)
    # This is divmod(found, 2**shift), only quicker.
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
        begun = [("", written)]  # Each entry has the tiles so far, and the letters still to split.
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


class _Nodes(NamedTuple):
    """Holds nodes while a lexicon is built. The first three arrays have an entry for each."""

    digests: NDArray[np.uint64]  # Two nodes with the same words after them have the same digest.
    follows: NDArray[np.uint64]
    grades: NDArray[np.uint8]
    child_digests: NDArray[np.uint64]  # an entry for each edge, in the order of nodes and letters


def build(
    alphabet: str, words: NDArray[np.uint8], grades: NDArray[np.uint8]
) -> Generator[float, None, Lexicon]:
    """Builds a lexicon, and yields the share that is done.

    `words` are sorted, distinct rows of letters, counted from 1 and padded with 0. The tree of all
    words is made a level at a time from its leaves, and nodes with the same 64-bit digest of what
    follows them become one. A node of the tree is known by the first word that passes it.
    """
    lengths = np.count_nonzero(words, axis=1)
    shared = np.zeros(len(words), np.intp)  # letters in common with the word before
    shared[1:] = (words[1:] != words[:-1]).argmax(axis=1)
    levels = []
    # These have an entry for each node of the level below: its first word, and its digest.
    children = np.zeros(0, np.intp)
    child_digests = np.zeros(0, np.uint64)
    for depth in range(LONGEST_WORD, -1, -1):
        # A word starts a node if it is long enough and has parted from the word before.
        starts_a_node = (lengths >= depth) & (shared < depth)
        nodes = np.flatnonzero(starts_a_node) if depth else np.array([0])  # There is one root.
        node_grades = np.where(lengths[nodes] == depth, grades[nodes], NO_WORD).astype(np.uint8)

        # Each child has a parent on this level, and a letter that leads from there to it.
        parents = np.searchsorted(nodes, children, side="right") - 1
        column = min(depth, LONGEST_WORD - 1)  # The deepest level has no column, and no children.
        letters = words[children, column].astype(np.uint64) - np.uint64(1)
        follows = np.zeros(len(nodes), np.uint64)
        np.add.at(follows, parents, np.uint64(1) << letters)

        digests = _digests(node_grades, parents, letters, child_digests)
        keep = np.zeros(len(nodes), np.bool_)
        _distinct, firsts = np.unique(digests, return_index=True)
        keep[firsts] = True
        kept_edges = child_digests[keep[parents]]
        levels.append(_Nodes(digests[keep], follows[keep], node_grades[keep], kept_edges))
        children = nodes
        child_digests = digests
        yield 1 - depth / LONGEST_WORD
    return _numbered(alphabet, levels[::-1])


def _digests(
    grades: NDArray[np.uint8],
    parents: NDArray[np.intp],
    letters: NDArray[np.uint64],
    child_digests: NDArray[np.uint64],
) -> NDArray[np.uint64]:
    """Hashes each node's grade with its edges. The last three arrays have an entry an edge."""
    sums = _scramble(grades.astype(np.uint64))
    letter_digests = _scramble(letters + np.uint64(256))  # The 256 keeps letters apart from grades.
    np.add.at(sums, parents, _scramble(child_digests + letter_digests))
    return _scramble(sums)


def _numbered(alphabet: str, levels: list[_Nodes]) -> Lexicon:
    """Makes equal nodes of different levels one, and numbers all. The root's level is first."""
    digests = np.concatenate([level.digests for level in levels])
    follows = np.concatenate([level.follows for level in levels])
    grades = np.concatenate([level.grades for level in levels])
    child_digests = np.concatenate([level.child_digests for level in levels])

    distinct, firsts = np.unique(digests, return_index=True)
    keep = np.zeros(len(digests), np.bool_)
    keep[firsts] = True
    keep_edge = np.repeat(keep, np.bitwise_count(follows))
    numbers = np.cumsum(keep)[firsts]  # by distinct digest; the root is first, and so is 1
    edges = numbers[np.searchsorted(distinct, child_digests[keep_edge])]
    # The dead node goes in front, as number 0.
    return Lexicon(
        alphabet,
        follows=np.concatenate([np.zeros(1, np.uint64), follows[keep]]),
        grades=np.concatenate([np.full(1, NO_WORD, np.uint8), grades[keep]]),
        edges=edges.astype(np.int32),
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
