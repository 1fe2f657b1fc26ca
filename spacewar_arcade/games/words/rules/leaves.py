"""Values a leave, the tiles that are kept after a move, in points of later turns."""

import hashlib
import json
import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from pydantic import FiniteFloat

from spacewar_arcade.games.words.rules.letters import BLANK, ENGLISH, fold
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile

VERSION = 1
_VOWELS = "AEIOUΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯІЇЄ"  # noqa: RUF001


@dataclass(frozen=True)
class Leaves:
    """A leave is worth the sum of the terms that it has. Keys that are missing count 0.

    "E", "EE": having that many or more. "E+": each E, times the other tiles kept. "QU": a pair.
    "2/3": exactly two vowels and three consonants.
    """

    fits: str  # the `fingerprint` of the rules
    terms: dict[str, FiniteFloat]
    version: int = VERSION

    def worth(self, leave: str) -> float:
        return sum(self.terms.get(term, 0) * times for term, times in terms_of(leave))


@lru_cache(maxsize=256)
def is_vowel(letter: str) -> bool:
    return letter in _VOWELS or fold(letter, ENGLISH + _VOWELS)[0] in _VOWELS


@lru_cache(maxsize=4096)
def terms_of(leave: str) -> tuple[tuple[str, int], ...]:
    """Lists the keys of `Leaves.terms` that a leave has, each with how often it counts."""
    kinds = sorted(set(leave))
    vowels = sum(map(is_vowel, leave))
    consonants = len(leave) - vowels - leave.count(BLANK)
    copies = [(kind * n, 1) for kind in kinds for n in range(1, leave.count(kind) + 1)]
    company = [(f"{kind}+", leave.count(kind) * (len(leave) - 1)) for kind in kinds]
    pairs = [(first + second, 1) for first, second in combinations(kinds, 2)]
    return (*copies, *company, *pairs, (f"{vowels}/{consonants}", 1))


def fingerprint(rules: RuleFile, lexicon_id: str) -> str:
    """Returns a digest of everything that leave values depend on."""
    parts = dict(rules)
    keys = (
        "board",
        "rack_size",
        "distribution",
        "values",
        "full_rack_bonus",
        "word_bonus",
        "alphabet",
    )
    written = json.dumps([lexicon_id, *map(parts.get, keys), *rules.long_tiles])
    return hashlib.sha256(written.encode()).hexdigest()[:16]


def _letter_shares(lexicon: Lexicon, longest: int) -> NDArray[np.float64]:
    """Returns each letter's share of the letters in the words of up to that length."""
    # These three arrays have an entry for each edge of the graph.
    nodes, letters = np.nonzero(lexicon.child)
    children = lexicon.child[nodes, letters]
    size = len(lexicon.child)
    # For each node, `ways[n]` counts the paths of n letters from the root to it, and `ends[n]`
    # the words that end within n letters from it.
    ways = [np.eye(1, size, 1)[0]]
    ends = [(lexicon.grades != NO_WORD).astype(float)]
    for _ in range(longest - 1):
        ways.append(np.bincount(children, ways[-1][nodes], size).astype(float))
        ends.append(ends[0] + np.bincount(nodes, ends[-1][children], size))
    uses = sum(way[nodes] * end[children] for way, end in zip(ways, reversed(ends), strict=True))
    counts = np.bincount(letters, uses, len(lexicon.alphabet)) + 1e-3
    return np.asarray(counts / counts.sum(), np.float64)


@lru_cache(maxsize=4)
def estimated(rules: RuleFile, lexicon: Lexicon) -> Leaves:
    """Estimates leave values for rules that have no learned ones, from the words and the bag.

    The arrays have an entry for each tile, with the blank last. The factors are rules of thumb.
    """
    shares = _letter_shares(lexicon, min(rules.board_size, rules.rack_size + 1))
    bag = np.array(rules.distribution) / sum(rules.distribution)
    values = np.array(rules.values, float)
    # `point` and `bonus` are 1 for the classic tile values and full-rack bonus.
    point = max(0.2, float(bag[:-1] @ values[:-1]) / max(1e-9, 1 - bag[-1]) / 1.9)
    bonus = rules.full_rack_bonus / 50 if rules.rack_size <= rules.board_size else 0.0
    # Only a rack that blanks do not fill by themselves needs looking after.
    scarce = math.exp(-bag[-1] * rules.rack_size * 1.2)
    care = (0.6 * point + 0.4 * min(2, bonus)) * scarce * min(1, rules.rack_size / 7 + 0.15)
    # A letter that words use more often than the average is easy to play, and worth keeping.
    ease = np.clip(np.log(shares * len(shares)), -2.5, 1)
    worth = 2.6 * care * ease + 0.55 * values[:-1] * (ease > -2.4)
    worth = np.append(worth, (5 * point + 22 * min(2, bonus)) * scarce + 0.55 * values[-1])
    worth -= bag @ worth  # what is not kept is drawn
    terms: dict[str, float] = {}
    for tile, first, share in zip(rules.tiles, worth.tolist(), [*shares, 0], strict=True):
        # Each further copy of a tile is worth this much less than the one before.
        again = max(0.0, first * 0.3) if tile == BLANK else care * (5.5 - 20 * min(0.15, share))
        terms |= {tile * n: first - (n - 1) * again for n in range(1, rules.rack_size + 1)}
    # A leave loses by how far its share of vowels is from the share that words have.
    ideal = sum(
        share for letter, share in zip(rules.alphabet, shares, strict=True) if is_vowel(letter)
    )
    for kept in range(1, rules.rack_size + 1):
        for vowels in range(kept + 1):
            off = (vowels - ideal * kept) ** 2 - kept * ideal * (1 - ideal)
            terms[f"{vowels}/{kept - vowels}"] = -2.2 * care * float(off)
    return Leaves("", terms)
