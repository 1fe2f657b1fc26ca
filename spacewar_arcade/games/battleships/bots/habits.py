"""Theories of where a player puts ships, from the layouts of their earlier games.

There are three: anywhere; in the same sort of place, with the sea turned or mirrored any way; and
in the very same places. Each is trusted as far as it would have foreseen those layouts.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Berths, Numbers, berths_of
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea

# A few games prove little, so each estimate is blended with a vaguer one.
_SQUARE_DOUBT = 2.0  # This many games of random layouts are blended into the use of each square.
_MIRRORED_DOUBT = 24.0  # This many ships, placed by the liked squares, join the second theory.
_EXACT_DOUBT = 3.0  # This many join the third.
_CHANGE_OF_MIND = 0.05  # With this chance a player takes up another habit between two games.
_NEXT_HABIT = np.array([0.9, 0.05, 0.05])  # These are the chances of the three habits then.
# These are the rows of the theories that learn. Row 0 is the theory that ships lie anywhere.
_MIRRORED = 1
_EXACT = 2


@dataclass(frozen=True)
class Theories:
    chances: Numbers  # This has a row for each theory, and a column for each berth.
    trust: Numbers  # This has a share for each theory.


@lru_cache(maxsize=4)
def _mirrors(sea: Sea) -> NDArray[np.intp]:
    """Returns, for each way to turn or mirror the sea, the berth that each berth becomes."""
    berths = berths_of(sea)
    hulls = berths.hull.astype(bool).reshape(-1, sea.rows, sea.columns)
    row_of_hull = {hull.tobytes(): row for row, hull in enumerate(hulls)}
    # A hull stays as it is, or is flipped top to bottom, left to right, or both.
    ways = [hulls, hulls[:, ::-1], hulls[:, :, ::-1], hulls[:, ::-1, ::-1]]
    if sea.rows == sea.columns:  # A square sea can also be flipped about its diagonal.
        ways += [way.transpose(0, 2, 1) for way in ways]
    mirrors = []
    for way in ways:
        rows = [row_of_hull.get(hull.tobytes()) for hull in way]
        # With islands or bent ships, some ways turn a berth into one that does not exist.
        if None not in rows:
            mirrors.append(rows)
    return np.array(mirrors)


def _learned_chances(berths: Berths, used: Numbers, games: int, doubt: float) -> Numbers:
    """Returns each berth's chance, given how often it was `used` in that many games.

    Few games say little about any one berth, so it also borrows from the squares that it covers.
    """
    ships_by_kind = np.bincount(berths.kind_of_ship)
    even_use = berths.even_chances * ships_by_kind[berths.kind_of_berth]
    expected = (even_use @ berths.hull).clip(1e-9)  # This has an entry for each square.
    # A square's liking is how often it was used, against how often chance would have used it.
    liking = (used @ berths.hull / expected + _SQUARE_DOUBT) / (games + _SQUARE_DOUBT)
    # A berth's liking is the product of its squares' likings, damped for a longer ship.
    berth_liking = np.exp(berths.hull @ np.log(liking) / np.sqrt(berths.length))
    by_squares = berths.even_chances * berth_liking
    return berths.normalised(used + doubt * berths.normalised(by_squares))


@lru_cache(maxsize=8)
def theories(sea: Sea, layouts: tuple[Layout, ...] = ()) -> Theories:
    berths = berths_of(sea)
    if not layouts:
        return Theories(berths.even_chances[None], np.ones(1))
    chances = np.tile(berths.even_chances, (len(_NEXT_HABIT), 1))  # Theories by berths.
    trust = _NEXT_HABIT
    used = np.zeros_like(berths.even_chances)  # This counts how often each berth was taken.
    for games, layout in enumerate(layouts, 1):
        rows = [berths.row(ship, berth) for ship, berth in enumerate(layout)]
        # Each theory gains trust as far as it foresaw this layout, and then learns from it.
        trust = trust * chances[:, rows].prod(axis=1)
        trust = (1 - _CHANGE_OF_MIND) * trust / trust.sum() + _CHANGE_OF_MIND * _NEXT_HABIT
        used[rows] += 1
        used_any_way = used[_mirrors(sea)].mean(axis=0)
        chances[_MIRRORED] = _learned_chances(berths, used_any_way, games, _MIRRORED_DOUBT)
        chances[_EXACT] = _learned_chances(berths, used, games, _EXACT_DOUBT)
    return Theories(chances, trust)
