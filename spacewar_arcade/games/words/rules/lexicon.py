"""A word list as a graph whose words share their beginnings and endings (a DAWG)."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PlainValidator

from spacewar_arcade.games.words.rules.letters import (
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


def set_bits(masks: NDArray[np.uint64], letters: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Finds every bit that is set. Returns the index of its mask, and its place in that mask."""
    # Masks of 32 bits are quicker to unpack, and most alphabets fit in them.
    if letters <= 32:
        shift = 5  # A mask has 2**shift bits.
        as_bytes = masks.astype("<u4").view(np.uint8)
    else:
        shift = 6
        as_bytes = masks.astype("<u8").view(np.uint8)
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
        self.child[set_bits(follows, len(alphabet))] = edges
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
