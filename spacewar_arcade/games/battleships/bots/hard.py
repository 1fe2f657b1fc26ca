"""The bot that fires by the odds, and hides its fleet where such firing finds it late."""

from collections.abc import Generator
from functools import lru_cache
from random import Random

import numpy as np

from spacewar_arcade.engine.rules import Thinking
from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import square_odds
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy, Fire
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea

_PARITY = 0.1  # a search that keeps to one colour of a chessboard leaves fewer gaps to fill
_AS_GOOD = 0.999  # rounding must not decide between equal squares
_LAYOUTS, _TRIALS = 12, 3
_WORK = 3e9  # in multiplications, about: a huge sea gets fewer layouts to choose from


@lru_cache(maxsize=8)
def _favour(sea: Sea, colour: int) -> Numbers:
    return np.array([1 + (_PARITY if sum(cell) % 2 == colour else -_PARITY) for cell in sea.cells])


def _likeliest(chart: Chart, value: Numbers, rng: Random) -> Cell:
    if not (best := value.max()) > 0:
        return rng.choice(chart.cells(Mark.OPEN))
    square = rng.choice((value >= best * _AS_GOOD).nonzero()[0].tolist())
    return Cell(*divmod(square, chart.sea.columns))


def aim(chart: Chart, rng: Random, habits: tuple[Layout, ...] = ()) -> Cell:
    value = square_odds(chart, habits)
    if chart.shots and Mark.HIT not in chart.marks:
        value = value * _favour(chart.sea, sum(chart.shots[0]) % 2)
    return _likeliest(chart, value, rng)


def hide(sea: Sea, rng: Random) -> Generator[None, None, Layout]:
    """Of some random layouts, the one that took longest to sink."""
    affordable = int(_WORK / (berths_of(sea).hull.size * sea.size * _TRIALS))
    costs = {random_layout(sea, rng): 0 for _ in range(max(2, min(_LAYOUTS, affordable)))}
    for layout in [*costs] * _TRIALS:
        chart = Chart.blank(sea)
        while chart.afloat:
            yield
            chart = chart.after(_likeliest(chart, square_odds(chart), rng), layout)
        costs[layout] += len(chart.shots)
    return max(costs, key=costs.__getitem__)


def _deploy(sea: Sea, rng: Random) -> Thinking:
    return Deploy((yield from hide(sea, rng)))


def hard(seen: Observation, rng: Random) -> Thinking | Fire:
    if seen.deploying:
        return _deploy(seen.sea, rng)
    return Fire(aim(seen.target, rng, seen.enemy_habits))
