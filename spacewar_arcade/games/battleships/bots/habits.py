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

_SQUARE_DOUBT = 2.0  # games of random layouts that are mixed into what squares were used
_BERTH_DOUBT = (24.0, 3.0)  # ships' worth of the squares' evidence that each theory mixes in
_CHANGE_OF_MIND = 0.05  # the chance that a player takes up another habit between two games
_NEXT_HABIT = np.array([0.9, 0.05, 0.05])


@dataclass(frozen=True)
class Theories:
    chances: Numbers  # a row a theory, a column a berth
    trust: Numbers


@lru_cache(maxsize=4)
def _mirrors(sea: Sea) -> NDArray[np.intp]:
    """For each way to turn or mirror the sea, the berth that each berth becomes."""
    berths = berths_of(sea)
    hulls = berths.hull.astype(bool).reshape(-1, sea.rows, sea.columns)
    rows = {hull.tobytes(): row for row, hull in enumerate(hulls)}
    ways = [hulls, hulls[:, ::-1], hulls[:, :, ::-1], hulls[:, ::-1, ::-1]]
    if sea.rows == sea.columns:
        ways += [way.transpose(0, 2, 1) for way in ways]
    mirrors = np.array([[rows.get(hull.tobytes(), -1) for hull in way] for way in ways])
    return np.asarray(mirrors[mirrors.min(axis=1) >= 0])  # islands and bent ships spoil some


def _learned(berths: Berths, used: Numbers, games: int, doubt: float) -> Numbers:
    """Few games say little about any one berth, so it borrows from the squares that it covers."""
    even = berths.even * np.bincount(berths.kinds)[berths.kind]
    expected = (even @ berths.hull).clip(1e-9)
    liking = (used @ berths.hull / expected + _SQUARE_DOUBT) / (games + _SQUARE_DOUBT)
    by_squares = berths.even * np.exp(berths.hull @ np.log(liking) / np.sqrt(berths.length))
    return berths.shared_out(used + doubt * berths.shared_out(by_squares))


@lru_cache(maxsize=8)
def theories(sea: Sea, layouts: tuple[Layout, ...] = ()) -> Theories:
    berths = berths_of(sea)
    if not layouts:
        return Theories(berths.even[None], np.ones(1))
    chances, trust = np.tile(berths.even, (3, 1)), _NEXT_HABIT
    used = np.zeros_like(berths.even)
    for games, layout in enumerate(layouts, 1):
        rows = [berths.row(ship, berth) for ship, berth in enumerate(layout)]
        trust = trust * chances[:, rows].prod(axis=1)
        trust = (1 - _CHANGE_OF_MIND) * trust / trust.sum() + _CHANGE_OF_MIND * _NEXT_HABIT
        used[rows] += 1
        chances[1] = _learned(berths, used[_mirrors(sea)].mean(axis=0), games, _BERTH_DOUBT[0])
        chances[2] = _learned(berths, used, games, _BERTH_DOUBT[1])
    return Theories(chances, trust)
