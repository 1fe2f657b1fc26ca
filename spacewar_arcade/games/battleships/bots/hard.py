"""The bot that fires by the odds, and hides its fleet where such firing finds it late."""

from collections.abc import Generator
from functools import cache
from random import Random

import numpy as np

from spacewar_arcade.engine.rules import Thinking
from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import square_odds
from spacewar_arcade.games.battleships.bots.orders import Order, make_order
from spacewar_arcade.games.battleships.bots.search import search_values
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea

_AS_GOOD = 0.99999  # Squares this near to the best are equal, so that rounding does not decide.
_LIKELY = 0.5  # In a blind salvo, a shot with better odds than this is assumed to hit.
_MOST_LAYOUTS = 12  # It picks its own layout from at most this many, and from at least two.
_TRIALS = 3  # Each layout is fired at this many times.
_WORK = 3e9  # About this many multiplications are allowed, so a huge sea tries fewer layouts.


def _best_square(chart: Chart, value: Numbers, rng: Random) -> Cell:
    best = value.max()
    if not best > 0:
        return rng.choice(chart.cells(Mark.OPEN))
    best_squares = np.flatnonzero(value >= best * _AS_GOOD).tolist()
    square = rng.choice(best_squares)
    return Cell(*divmod(square, chart.sea.columns))


def aim(chart: Chart, rng: Random, habits: tuple[Layout, ...] = ()) -> Cell:
    """Finishes a hurt ship by the plain odds, and otherwise searches with an eye to later shots."""
    weigh = square_odds if Mark.HIT in chart.marks else search_values
    return _best_square(chart, weigh(chart, habits), rng)


def hide(sea: Sea, rng: Random) -> Generator[None, None, Layout]:
    """Sinks some random layouts in trials, and returns the one that took the most shots."""
    affordable = int(_WORK / (berths_of(sea).hull.size * sea.size * _TRIALS))
    count = max(2, min(_MOST_LAYOUTS, affordable))
    shots_taken = {random_layout(sea, rng): 0 for _ in range(count)}
    for layout in list(shots_taken) * _TRIALS:
        chart = Chart.blank(sea)
        while chart.afloat:
            yield
            chart = chart.after(_best_square(chart, square_odds(chart), rng), layout)
        shots_taken[layout] += len(chart.shots)
    return max(shots_taken, key=lambda layout: shots_taken[layout])


def _deploy(sea: Sea, rng: Random) -> Thinking:
    layout = yield from hide(sea, rng)
    return Deploy(layout)


def hard(seen: Observation, rng: Random) -> Thinking | Order:
    if seen.deploying:
        return _deploy(seen.sea, rng)
    habits = seen.enemy_habits
    odds = cache(lambda chart: square_odds(chart, habits))

    def chance(chart: Chart, cell: Cell) -> float:
        return float(odds(chart)[chart.sea.index_of(cell)])

    def aim_and_expect(chart: Chart) -> tuple[Cell, Mark]:
        cell = aim(chart, rng, habits)
        if seen.blind and chance(chart, cell) > _LIKELY:
            return cell, Mark.HIT
        return cell, Mark.MISS

    return make_order(seen, aim_and_expect, lambda cell: chance(seen.target, cell))
