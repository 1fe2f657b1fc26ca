"""The bot that fires by the odds, and hides its fleet where such firing finds it late."""

from collections.abc import Generator
from functools import lru_cache
from random import Random

import numpy as np

from spacewar_arcade.engine.rules import Thinking
from spacewar_arcade.games.battleships.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.chart import Chart, Mark
from spacewar_arcade.games.battleships.moves import Deploy, Fire
from spacewar_arcade.games.battleships.observation import Observation
from spacewar_arcade.games.battleships.odds import berth_odds, square_sums
from spacewar_arcade.games.battleships.packing import random_layout
from spacewar_arcade.games.battleships.sea import Cell, Layout, Sea

_SHORT_FIRST = 0.0
_PARITY = 0.1
_AS_GOOD = 0.999
_LAYOUTS = 10
_TRIALS = 3


@lru_cache(maxsize=4)
def _worth(sea: Sea) -> Numbers:
    return np.asarray(berths_of(sea).length ** -_SHORT_FIRST)


@lru_cache(maxsize=4)
def _colours(sea: Sea) -> Numbers:
    return np.array([1.0 - 2 * (sum(cell) % 2) for cell in sea.cells])


def aim(chart: Chart, rng: Random, habits: tuple[Layout, ...] = ()) -> Cell:
    odds = berth_odds(chart, habits)
    if Mark.HIT in chart.marks:
        value = square_sums(chart, odds)
    else:
        value = square_sums(chart, odds * _worth(chart.sea))
        if chart.shots:
            value = value * (
                1 + _PARITY * (1 - 2 * (sum(chart.shots[0]) % 2)) * _colours(chart.sea)
            )
    best = value.max()
    if not best > 0:
        return rng.choice(chart.cells(Mark.OPEN))
    return Cell(
        *divmod(rng.choice((value >= best * _AS_GOOD).nonzero()[0].tolist()), chart.sea.columns)
    )


def shots_to_sink(sea: Sea, layout: Layout, rng: Random) -> Generator[None, None, int]:
    chart = Chart.blank(sea)
    while chart.afloat:
        chart = chart.after(aim(chart, rng), layout)
        yield
    return len(chart.shots)


def hide(sea: Sea, rng: Random) -> Generator[None, None, Layout]:
    costs: dict[Layout, int] = {}
    for _ in range(_LAYOUTS):
        layout = random_layout(sea, rng)
        costs[layout] = 0
        for _ in range(_TRIALS):
            costs[layout] += yield from shots_to_sink(sea, layout, rng)
    return max(costs, key=costs.__getitem__)


def _deploy(sea: Sea, rng: Random) -> Thinking:
    return Deploy((yield from hide(sea, rng)))


def hard(seen: Observation, rng: Random) -> Thinking | Fire:
    if seen.deploying:
        return _deploy(seen.sea, rng)
    return Fire(aim(seen.target, rng, seen.enemy_habits))
