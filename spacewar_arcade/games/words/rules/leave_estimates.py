"""Estimates leave values for rules that have no learned ones.

A leave is the tiles that are kept after a move. A tile is worth keeping if words use it often or
if it has many points. Copies of one tile cost something, and so do too many or too few vowels.
The numbers below are rules of thumb.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.words.rules.leaves import Leaves, is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, ROOT, Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile

# Other rules are measured against the classic ones, within limits.
_CLASSIC_LETTER_VALUE = 1.9  # the mean over the bag
_CLASSIC_BONUS = 50
_CLASSIC_RACK = 7
_LEAST_TILE_POINTS = 0.2
_MOST_BONUS = 2
# These say how much each thing adds to the care that a rack needs.
_TILE_POINTS_WEIGHT = 0.6
_BONUS_WEIGHT = 0.4
_BLANK_RELIEF = 1.2  # how fast the need falls with the blanks that a rack usually has
_SMALL_RACK_ALLOWANCE = 0.15  # A rack that is a tile short needs as much care as a classic one.
# A letter's ease is the logarithm of how much more often words use it than the average letter.
_LEAST_USES = 1e-3  # This keeps the logarithm finite for a letter that no word has.
_LEAST_EASE = -2.5
_MOST_EASE = 1
_UNPLAYABLE_EASE = -2.4  # The points of a letter as rare as this will hardly be scored.
# These are in points, under the classic rules.
_EASE_WORTH = 2.6
_BLANK_WORTH = 5
_BLANK_BONUS_WORTH = 22  # for a blank's help towards a full rack
_COPY_COST = 5.5  # of another copy of a letter
_COMMON_COPY_RELIEF = 20  # taken off that cost, times the letter's share in words
_IMBALANCE_COST = 2.2  # times the square of the vowels too many or too few
# These are shares.
_VALUE_KEPT = 0.55  # of a tile's points, which are still to be scored
_BLANK_COPY_LOSS = 0.3  # of a blank's worth, for another copy
_MOST_COMMON_SHARE = 0.15  # A letter that is commoner than this gets no more relief.


def _letter_shares(lexicon: Lexicon, longest: int) -> NDArray[np.float64]:
    """Returns each letter's share of the letters in the words of up to that length."""
    # These three arrays have an entry for each edge of the graph.
    nodes, letters = np.nonzero(lexicon.child)
    children = lexicon.child[nodes, letters]
    size = len(lexicon.child)
    # For each node, `ways[n]` counts the paths of n letters from the root to it, and `ends[n]`
    # the words that end within n letters from it.
    at_root = np.zeros(size)
    at_root[ROOT] = 1
    ends_here = (lexicon.grades != NO_WORD).astype(float)
    ways = [at_root]
    ends = [ends_here]
    for _ in range(longest - 1):
        # `bincount` adds up the weights of the edges that share a node.
        ways.append(np.bincount(children, weights=ways[-1][nodes], minlength=size).astype(float))
        ends.append(ends_here + np.bincount(nodes, weights=ends[-1][children], minlength=size))
    # The words that use an edge are the ways to it times the endings that still fit after it.
    uses = np.zeros(len(nodes))
    for way, end in zip(ways, reversed(ends), strict=True):
        uses += way[nodes] * end[children]
    counts = np.bincount(letters, weights=uses, minlength=len(lexicon.alphabet)) + _LEAST_USES
    return np.asarray(counts / counts.sum(), np.float64)


class _Stakes(NamedTuple):
    """Says how much a good rack matters under some rules. Most are about 1 for the classic ones."""

    tile_points: float  # the size of the letters' values
    bonus: float  # the size of the bonus for a full rack
    blank_scarcity: float  # near 0 when blanks fill the rack, which then needs no looking after
    care: float  # all of these together


def _stakes(rules: RuleFile, bag_shares: NDArray[np.float64]) -> _Stakes:
    letter_values = np.array(rules.values[:-1], float)
    blank_share = bag_shares[-1]
    letter_share = max(1e-9, 1 - blank_share)  # A bag may hold nothing but blanks.
    mean_value = float(bag_shares[:-1] @ letter_values) / letter_share
    tile_points = max(_LEAST_TILE_POINTS, mean_value / _CLASSIC_LETTER_VALUE)
    bonus = 0.0
    if rules.rack_size <= rules.board_size:  # Otherwise a full rack cannot be laid.
        bonus = min(_MOST_BONUS, rules.full_rack_bonus / _CLASSIC_BONUS)
    blank_scarcity = math.exp(-blank_share * rules.rack_size * _BLANK_RELIEF)
    rewards = _TILE_POINTS_WEIGHT * tile_points + _BONUS_WEIGHT * bonus
    rack_factor = min(1, rules.rack_size / _CLASSIC_RACK + _SMALL_RACK_ALLOWANCE)
    return _Stakes(tile_points, bonus, blank_scarcity, care=rewards * blank_scarcity * rack_factor)


def _tile_worths(
    rules: RuleFile, shares: NDArray[np.float64], stakes: _Stakes
) -> NDArray[np.float64]:
    """Returns what it is worth to keep one of each tile, with the blank last."""
    values = np.array(rules.values, float)
    # A letter that words use more often than the average is easy to play, and worth keeping.
    ease = np.clip(np.log(shares * len(shares)), _LEAST_EASE, _MOST_EASE)
    is_playable = ease > _UNPLAYABLE_EASE
    letters = _EASE_WORTH * stakes.care * ease + _VALUE_KEPT * values[:-1] * is_playable
    blank_use = _BLANK_WORTH * stakes.tile_points + _BLANK_BONUS_WORTH * stakes.bonus
    blank = blank_use * stakes.blank_scarcity + _VALUE_KEPT * values[-1]
    return np.append(letters, blank)


def _balance_terms(rules: RuleFile, shares: NDArray[np.float64], care: float) -> dict[str, float]:
    """Returns what a leave loses by having another share of vowels than words have."""
    ideal = 0.0
    for letter, share in zip(rules.alphabet, shares, strict=True):
        if is_vowel(letter):
            ideal += share
    terms = {}
    for kept in range(1, rules.rack_size + 1):
        usual_miss = kept * ideal * (1 - ideal)  # of tiles that are drawn at random
        for vowels in range(kept + 1):
            miss = (vowels - ideal * kept) ** 2
            terms[f"{vowels}/{kept - vowels}"] = -_IMBALANCE_COST * care * float(miss - usual_miss)
    return terms


@lru_cache(maxsize=4)
def estimate_leaves(rules: RuleFile, lexicon: Lexicon) -> Leaves:
    """Estimates leave values for rules that have no learned ones, from the words and the bag."""
    shares = _letter_shares(lexicon, longest=min(rules.board_size, rules.rack_size + 1))
    bag_shares = np.array(rules.distribution) / sum(rules.distribution)
    stakes = _stakes(rules, bag_shares)
    worths = _tile_worths(rules, shares, stakes)
    worths -= bag_shares @ worths  # A tile that is not kept is replaced by an average one.
    terms: dict[str, float] = {}
    for tile, worth, share in zip(rules.tiles, worths.tolist(), [*shares, 0], strict=True):
        # Each further copy of a tile is worth this much less than the one before.
        if tile == BLANK:
            copy_cost = max(0.0, worth * _BLANK_COPY_LOSS)
        else:
            relief = _COMMON_COPY_RELIEF * min(_MOST_COMMON_SHARE, share)
            copy_cost = stakes.care * (_COPY_COST - relief)
        for copies in range(1, rules.rack_size + 1):
            terms[tile * copies] = worth - (copies - 1) * copy_cost
    terms |= _balance_terms(rules, shares, stakes.care)
    return Leaves(fits="", terms=terms)
