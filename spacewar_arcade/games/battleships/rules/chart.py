"""What everybody knows about one side's sea."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Layout, Sea


class Mark(StrEnum):
    OPEN = "."
    MISS = "o"
    HIT = "x"  # The ship is still afloat.
    SUNK = "#"
    CLEAR = "~"  # No ship can lie here, because of a wreck nearby or the sonar's count.
    LAND = "^"


class Sweep(NamedTuple):
    """Records a use of the sonar, which covers a square and the eight around it."""

    middle: Cell
    echoes: int  # This many of those squares hold a ship, hit or not.
    after: int  # This many shots had been fired before it.


def swept(sea: Sea, middle: Cell) -> list[Cell]:
    return [middle, *sea.around([middle])]


@dataclass(frozen=True)
class Chart:
    sea: Sea
    marks: str  # There is a Mark for each square, row by row.
    wrecks: tuple[Berth | None, ...]  # There is one for each ship, or None while it is afloat.
    shots: tuple[Cell, ...] = ()  # They are in the order in which they fell.
    volleys: tuple[int, ...] = ()  # In blind salvo, this is how many fell together each time.
    sweep: Sweep | None = None

    @classmethod
    def blank(cls, sea: Sea) -> "Chart":
        empty = cls(sea, marks=Mark.OPEN * sea.size, wrecks=(None,) * len(sea.lengths))
        return empty.marked(sea.islands, Mark.LAND)

    def at(self, cell: Cell) -> Mark:
        row, column = cell
        return Mark(self.marks[row * self.sea.columns + column])

    def cells(self, mark: Mark) -> list[Cell]:
        columns = self.sea.columns
        indexes = (index for index, found in enumerate(self.marks) if found == mark)
        return [Cell(*divmod(index, columns)) for index in indexes]

    @property
    def afloat(self) -> list[int]:
        return [ship for ship, wreck in enumerate(self.wrecks) if wreck is None]

    @property
    def unexplained_echoes(self) -> tuple[list[Cell], int]:
        """Returns the open squares of the sweep, and how many of them hide a ship."""
        if self.sweep is None:
            return [], 0
        area = swept(self.sea, self.sweep.middle)
        found = [cell for cell in area if self.at(cell) in (Mark.HIT, Mark.SUNK)]
        still_open = [cell for cell in area if self.at(cell) == Mark.OPEN]
        return still_open, self.sweep.echoes - len(found)

    def marked(self, cells: Iterable[Cell], mark: Mark) -> "Chart":
        marks = list(self.marks)
        for row, column in cells:
            marks[row * self.sea.columns + column] = mark
        return Chart(self.sea, "".join(marks), self.wrecks, self.shots, self.volleys, self.sweep)

    def _with_sweep_cleared(self) -> "Chart":
        """Marks the rest of the swept squares as clear, once every echo has been found."""
        area, unfound = self.unexplained_echoes
        if area and unfound == 0:
            return self.marked(area, Mark.CLEAR)
        return self

    def after(self, cell: Cell, layout: Layout) -> "Chart":
        """Returns the chart once a shot has fallen among these ships."""
        sea = self.sea
        wrecks = self.wrecks
        ship = sea.ship_at(cell, layout)
        chart = self.marked([cell], Mark.MISS if ship is None else Mark.HIT)
        if ship is not None:
            hull = sea.hull(ship, layout[ship])
            if all(chart.at(square) == Mark.HIT for square in hull):
                wrecks = (*wrecks[:ship], layout[ship], *wrecks[ship + 1 :])
                beside = [] if sea.close_pack else sea.around(hull)
                clear = [square for square in beside if chart.at(square) == Mark.OPEN]
                chart = chart.marked(hull, Mark.SUNK).marked(clear, Mark.CLEAR)
        shots = (*self.shots, cell)
        chart = Chart(sea, chart.marks, wrecks, shots, self.volleys, self.sweep)
        return chart._with_sweep_cleared()

    def after_sweep(self, middle: Cell, layout: Layout) -> "Chart":
        area = swept(self.sea, middle)
        with_ship = [cell for cell in area if self.sea.ship_at(cell, layout) is not None]
        sweep = Sweep(middle, echoes=len(with_ship), after=len(self.shots))
        return replace(self, sweep=sweep)._with_sweep_cleared()
