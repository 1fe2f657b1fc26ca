"""The two bots that go by rules of thumb."""

from random import Random

from spacewar_arcade.games.battleships.bots.orders import Order, make_order
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Heading

_ATTENTION = 0.6  # With this chance, `easy` follows a hit up.


def _follow_ups(chart: Chart) -> list[tuple[Cell, int]]:
    """Returns the open squares beside a hit, each with the number of hits in line behind it."""
    hits = chart.cells(Mark.HIT)
    follow_ups = []
    for row, column in hits:
        for down, right in (heading.step for heading in Heading):
            ahead = Cell(row + down, column + right)
            in_line = 1
            while (row - down * in_line, column - right * in_line) in hits:
                in_line += 1
            if chart.sea.contains(ahead) and chart.at(ahead) == Mark.OPEN:
                follow_ups.append((ahead, in_line))
    return follow_ups


def _search_area(chart: Chart) -> list[Cell]:
    """Returns the squares where the sonar heard a ship, or else all open squares."""
    area, unfound = chart.unexplained_echoes
    if area and unfound > 0:
        return area
    return chart.cells(Mark.OPEN)


def _aim_loosely(chart: Chart, rng: Random) -> Cell:
    follow_ups = _follow_ups(chart)
    if follow_ups and rng.random() < _ATTENTION:
        cell, _in_line = rng.choice(follow_ups)
        return cell
    return rng.choice(_search_area(chart))


def _aim_methodically(chart: Chart, rng: Random) -> Cell:
    if follow_ups := _follow_ups(chart):
        longest = max(in_line for _cell, in_line in follow_ups)
        return rng.choice([cell for cell, in_line in follow_ups if in_line == longest])
    # Any ship of two squares or more lies on both colours of a chessboard, so one will do.
    cells = _search_area(chart)
    if not chart.shots:
        return rng.choice(cells)
    colour = sum(chart.shots[0]) % 2
    same_colour = [cell for cell in cells if sum(cell) % 2 == colour]
    return rng.choice(same_colour or cells)


def easy(seen: Observation, rng: Random) -> Deploy | Order:
    if seen.deploying:
        return Deploy(random_layout(seen.sea, rng))
    return make_order(seen, lambda chart: (_aim_loosely(chart, rng), Mark.MISS))


def normal(seen: Observation, rng: Random) -> Deploy | Order:
    if seen.deploying:
        return Deploy(random_layout(seen.sea, rng))
    return make_order(seen, lambda chart: (_aim_methodically(chart, rng), Mark.MISS))
