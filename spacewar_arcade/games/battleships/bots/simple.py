"""The two bots that go by rules of thumb."""

from random import Random

from spacewar_arcade.games.battleships.bots.orders import Order, order
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Heading

_ATTENTION = 0.6  # how often `easy` follows a hit up


def _leads(chart: Chart) -> list[tuple[Cell, int]]:
    """The open squares beside a hit, each with the number of hits in line behind it."""
    hits, leads = chart.cells(Mark.HIT), []
    for row, column in hits:
        for down, right in (heading.step for heading in Heading):
            ahead, line = Cell(row + down, column + right), 1
            while (row - down * line, column - right * line) in hits:
                line += 1
            if chart.sea.holds(ahead) and chart.at(ahead) == Mark.OPEN:
                leads.append((ahead, line))
    return leads


def _water(chart: Chart) -> list[Cell]:
    """Where the sonar heard a ship, or else anywhere."""
    area, left = chart.unexplained
    return area if area and left > 0 else chart.cells(Mark.OPEN)


def _loosely(chart: Chart, rng: Random) -> Cell:
    if (leads := _leads(chart)) and rng.random() < _ATTENTION:
        return rng.choice(leads)[0]
    return rng.choice(_water(chart))


def _methodically(chart: Chart, rng: Random) -> Cell:
    if leads := _leads(chart):
        longest = max(line for _cell, line in leads)
        return rng.choice([cell for cell, line in leads if line == longest])
    # Any ship of two squares or more lies on both colours of a chessboard, so one will do.
    cells = _water(chart)
    colour = [cell for cell in cells if chart.shots and (sum(cell) - sum(chart.shots[0])) % 2 == 0]
    return rng.choice(colour or cells)


def easy(seen: Observation, rng: Random) -> Deploy | Order:
    if seen.deploying:
        return Deploy(random_layout(seen.sea, rng))
    return order(seen, lambda chart: (_loosely(chart, rng), Mark.MISS))


def normal(seen: Observation, rng: Random) -> Deploy | Order:
    if seen.deploying:
        return Deploy(random_layout(seen.sea, rng))
    return order(seen, lambda chart: (_methodically(chart, rng), Mark.MISS))
