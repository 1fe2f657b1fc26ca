"""Makes a move of any bot's aim, whatever the mode."""

from collections.abc import Callable
from typing import TypeAlias

from spacewar_arcade.games.battleships.rules.chart import Chart, Mark, swept
from spacewar_arcade.games.battleships.rules.moves import Fire, Sonar, Volley
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell

Order: TypeAlias = Fire | Volley | Sonar
_SWEEP_AT = 2  # ships afloat; by then the water left is broken up, and a count says most


def sweep_for(chart: Chart, worth: Callable[[Cell], float]) -> Cell | None:
    """Where to use the sonar, if now is the time."""
    if (
        len(chart.afloat) > min(_SWEEP_AT, max(1, len(chart.wrecks) // 2))
        or Mark.HIT in chart.marks
    ):
        return None
    worths = {cell: worth(cell) for cell in chart.cells(Mark.OPEN)}
    return max(worths, key=lambda middle: sum(worths.get(c, 0) for c in swept(chart.sea, middle)))


def order(
    seen: Observation,
    aim: Callable[[Chart], tuple[Cell, Mark]],
    worth: Callable[[Cell], float] = lambda _cell: 1,
) -> Order:
    """`aim` also says what it expects there. The next shot of a blind salvo takes that as known."""
    chart, cells = seen.target, []
    if seen.may_sweep and (middle := sweep_for(chart, worth)):
        return Sonar(middle)
    if not seen.blind:
        return Fire(aim(chart)[0])
    for _shot in range(seen.volley):
        cell, expected = aim(chart)
        cells.append(cell)
        chart = chart.marked([cell], expected)
    return Volley(tuple(cells))
