"""The bot that fires by the odds, and hides its fleet where such firing finds it late."""

from collections.abc import Generator
from functools import cache
from random import Random

from spacewar_arcade.engine.rules import Thinking
from spacewar_arcade.games.battleships.bots.berths import Numbers, berths_of
from spacewar_arcade.games.battleships.bots.odds import square_odds
from spacewar_arcade.games.battleships.bots.orders import Order, order
from spacewar_arcade.games.battleships.bots.search import search_values
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea

_AS_GOOD = 0.99999  # rounding must not decide between equal squares
_LIKELY = 0.5
_LAYOUTS, _TRIALS = 12, 3
_WORK = 3e9  # in multiplications, about: a huge sea gets fewer layouts to choose from


def _likeliest(chart: Chart, value: Numbers, rng: Random) -> Cell:
    if not (best := value.max()) > 0:
        return rng.choice(chart.cells(Mark.OPEN))
    square = rng.choice((value >= best * _AS_GOOD).nonzero()[0].tolist())
    return Cell(*divmod(square, chart.sea.columns))


def aim(chart: Chart, rng: Random, habits: tuple[Layout, ...] = ()) -> Cell:
    weigh = square_odds if Mark.HIT in chart.marks else search_values
    return _likeliest(chart, weigh(chart, habits), rng)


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


def hard(seen: Observation, rng: Random) -> Thinking | Order:
    if seen.deploying:
        return _deploy(seen.sea, rng)
    habits, columns = seen.enemy_habits, seen.sea.columns
    odds = cache(lambda chart: square_odds(chart, habits))

    def chance(chart: Chart, cell: Cell) -> float:
        return float(odds(chart)[cell.row * columns + cell.column])

    def expect(chart: Chart) -> tuple[Cell, Mark]:
        cell = aim(chart, rng, habits)
        return cell, Mark.HIT if seen.blind and chance(chart, cell) > _LIKELY else Mark.MISS

    return order(seen, expect, lambda cell: chance(seen.target, cell))
