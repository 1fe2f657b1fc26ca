"""Builds a lexicon's graph from its sorted words, with numpy."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.letters import (
    LONGEST_WORD,
)
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, Lexicon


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


def build_lexicon(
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
