"""Where `hard` fires while no ship is hurt."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import berth_odds, heeding_sonar
from spacewar_arcade.games.battleships.rules.chart import Chart
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea

_PARITY, _PLANNED_PARITY = 0.15, 0.25  # keeping to one colour of a chessboard leaves fewer gaps
_PLANS_FROM = 3  # ships afloat
_CANDIDATES = 8
_MOST_WORK = 120_000  # berths times squares


@lru_cache(maxsize=8)
def _chessboard(sea: Sea) -> Numbers:
    return np.array([(-1.0) ** sum(cell) for cell in sea.cells])


def search_values(chart: Chart, habits: tuple[Layout, ...]) -> Numbers:
    """By square; the highest is the one to fire at."""
    berths, colours = berths_of(chart.sea), _chessboard(chart.sea)
    chances, ships = berth_odds(chart, habits)
    rows = (chances * ships[berths.kind]).nonzero()[0]
    hull, kinds = berths.hull[rows], berths.of_kind[rows]
    weights = (chances[rows] * (kinds @ ships)).astype(np.float32)
    value = heeding_sonar(chart, (weights @ hull).astype(float))
    if chart.shots and (is_short := berths.length[rows] == 2).any():
        # The colour of which fewer squares are left to try.
        more = colours @ hull[is_short].any(axis=0) or -((-1) ** sum(chart.shots[0]))
        value *= 1 - _PARITY * np.sign(more) * colours
    if len(chart.afloat) > _PLANS_FROM or hull.size > _MOST_WORK or chart.unexplained[1] > 0:
        return value
    firsts = np.argsort(-value, kind="stable")[: min(_CANDIDATES, np.count_nonzero(value))]
    if not len(firsts):
        return value
    favour = 1 + np.outer([*(_PLANNED_PARITY * colours[firsts]), *(0 * firsts)], colours)
    lengths = _search_lengths(np.tile(firsts, 2), favour, hull, weights, kinds, ships)
    value[:] = 0
    value[firsts] = 1 / (1 + lengths.reshape(2, -1).min(axis=0))
    return value


def _search_lengths(
    squares: NDArray[np.intp],
    favour: Numbers,
    hull: NDArray[np.float32],
    weights: NDArray[np.float32],
    kinds: Numbers,
    ships: NDArray[np.intp],
) -> Numbers:
    """Plays whole searches side by side: the mean shots until each has touched every ship."""
    unfound, missed, steps = np.tile(weights, (len(squares), 1)), 1 - hull.T, []
    while unfound.any():
        unfound = unfound * missed[squares]
        steps.append(unfound)
        squares = (unfound @ hull * favour).argmax(axis=1)
    found = 1 - np.array(steps) @ (kinds / np.maximum(1, ships))
    return np.asarray((1 - (found**ships).prod(axis=2)).sum(axis=0))
