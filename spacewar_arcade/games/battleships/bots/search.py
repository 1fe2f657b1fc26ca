"""Where `hard` fires while no ship is hurt.

A square is worth its chance of a hit, with a bonus for keeping to one colour of a chessboard. Late
in a game it plays whole searches through from the best few squares, and takes the shortest.
A berth is one place where a ship could lie. `Berths` explains the matrices that list them.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import berth_odds, heeding_sonar
from spacewar_arcade.games.battleships.rules.chart import Chart
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea

# Keeping to one colour of a chessboard leaves fewer gaps, so that colour is favoured by this share.
_PARITY = 0.15
_PLANNED_PARITY = 0.25
_PLANS_FROM = 3  # With at most this many ships afloat, whole searches are played through.
_CANDIDATES = 8  # They start from this many of the likeliest squares.
_MOST_WORK = 120_000  # None is played if berths times squares exceed this.


@lru_cache(maxsize=8)
def _chessboard(sea: Sea) -> Numbers:
    """Returns 1 or -1 for each square, by its colour on a chessboard."""
    return np.array([(-1.0) ** sum(cell) for cell in sea.cells])


def _better_colour(chart: Chart, left_to_try: NDArray[np.bool_]) -> float:
    """Returns the colour with fewer squares left to try, or else that of the first shot."""
    imbalance = _chessboard(chart.sea) @ left_to_try  # Its sign is the commoner colour.
    if imbalance:
        return float(-np.sign(imbalance))
    return float((-1) ** sum(chart.shots[0]))


def search_values(chart: Chart, habits: tuple[Layout, ...]) -> Numbers:
    """Returns a value for each square. The highest is the one to fire at."""
    berths = berths_of(chart.sea)
    colours = _chessboard(chart.sea)
    chances, ships = berth_odds(chart, habits)
    # `hull`, `kinds` and `weights` have a row for each berth in which a ship can still lie.
    rows = (chances * ships[berths.kind_of_berth]).nonzero()[0]
    hull = berths.hull[rows]
    kinds = berths.is_of_kind[rows]
    ships_of_its_kind = kinds @ ships
    weights = (chances[rows] * ships_of_its_kind).astype(np.float32)
    value = heeding_sonar(chart, (weights @ hull).astype(float))
    is_short = berths.length[rows] == 2
    if chart.shots and is_short.any():
        left_to_try = hull[is_short].any(axis=0)
        value *= 1 + _PARITY * _better_colour(chart, left_to_try) * colours

    _area, unfound_echoes = chart.unexplained_echoes
    if len(chart.afloat) > _PLANS_FROM or hull.size > _MOST_WORK or unfound_echoes > 0:
        return value
    best_first = np.argsort(-value, kind="stable")
    candidates = best_first[: min(_CANDIDATES, np.count_nonzero(value))]
    if len(candidates) == 0:
        return value
    # Each candidate starts two searches: one that favours its colour, and one that favours none.
    biases = np.concatenate([_PLANNED_PARITY * colours[candidates], np.zeros(len(candidates))])
    favour = 1 + np.outer(biases, colours)  # Searches by squares.
    lengths = _search_lengths(np.tile(candidates, 2), favour, hull, weights, kinds, ships)
    shorter_search = lengths.reshape(2, -1).min(axis=0)
    value[:] = 0
    value[candidates] = 1 / (1 + shorter_search)
    return value


def _search_lengths(
    squares: NDArray[np.intp],
    favour: Numbers,
    hull: NDArray[np.float32],
    weights: NDArray[np.float32],
    kinds: Numbers,
    ships: NDArray[np.intp],
) -> Numbers:
    """Plays a greedy search from each of the squares, side by side.

    Returns the mean number of shots until each search has touched every ship.
    """
    # Searches by berths: the weight of each berth that no shot has touched yet.
    unfound = np.tile(weights, (len(squares), 1))
    missed = 1 - hull.T  # Squares by berths: 1 where a shot at the square misses the berth.
    steps = []
    while unfound.any():
        unfound = unfound * missed[squares]
        steps.append(unfound)
        squares = (unfound @ hull * favour).argmax(axis=1)
    # Shots by searches by kinds: the chance that a ship of that kind has been touched by then.
    per_ship = kinds / np.maximum(1, ships)  # A kind may have no ship left.
    found = 1 - np.array(steps) @ per_ship
    all_found = (found**ships).prod(axis=2)
    # The mean length is the sum, over the shots, of the chance that the search must go on.
    return np.asarray((1 - all_found).sum(axis=0))
