"""Turns a bot's aim into a move, whatever the mode."""

from collections.abc import Callable
from typing import TypeAlias

from spacewar_arcade.games.battleships.rules.chart import Chart, Mark, swept
from spacewar_arcade.games.battleships.rules.moves import Fire, Sonar, Volley
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell

Order: TypeAlias = Fire | Volley | Sonar
# With this few ships afloat the open water is broken up, and the sonar's count says most.
_SWEEP_AT = 2


def sweep_for(chart: Chart, worth: Callable[[Cell], float]) -> Cell | None:
    """Returns the middle of the sweep that is worth most, or None if it is better to wait."""
    half_the_fleet = max(1, len(chart.wrecks) // 2)
    is_early = len(chart.afloat) > min(_SWEEP_AT, half_the_fleet)
    if is_early or Mark.HIT in chart.marks:
        return None
    worths = {cell: worth(cell) for cell in chart.cells(Mark.OPEN)}

    def worth_of_sweep(middle: Cell) -> float:
        return sum(worths.get(cell, 0) for cell in swept(chart.sea, middle))

    return max(worths, key=worth_of_sweep)


def make_order(
    seen: Observation,
    aim: Callable[[Chart], tuple[Cell, Mark]],
    worth: Callable[[Cell], float] = lambda _cell: 1,
) -> Order:
    """Returns a sweep, a shot or a volley.

    `aim` gives a square and the mark that it expects there, which the next shot of a blind salvo
    takes as known.
    """
    chart = seen.target
    middle = sweep_for(chart, worth) if seen.may_sweep else None
    if middle:
        return Sonar(middle)
    if not seen.blind:
        cell, _expected = aim(chart)
        return Fire(cell)
    cells = []
    for _shot in range(seen.volley):
        cell, expected = aim(chart)
        cells.append(cell)
        chart = chart.marked([cell], expected)
    return Volley(tuple(cells))
