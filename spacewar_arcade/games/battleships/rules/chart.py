"""What everybody knows about one side's sea."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Layout, Sea


class Mark(StrEnum):
    OPEN = "."
    MISS = "o"
    HIT = "x"  # on a ship that is still afloat
    SUNK = "#"
    CLEAR = "~"  # beside a wreck, where no ship may lie


@dataclass(frozen=True)
class Chart:
    sea: Sea
    marks: str  # a Mark a square, row by row
    wrecks: tuple[Berth | None, ...]  # by ship; None while it is afloat
    shots: tuple[Cell, ...] = ()  # in the order in which they fell

    @classmethod
    def blank(cls, sea: Sea) -> Self:
        return cls(sea, Mark.OPEN * sea.size, (None,) * len(sea.lengths))

    def at(self, cell: Cell) -> Mark:
        return Mark(self.marks[cell[0] * self.sea.columns + cell[1]])

    def cells(self, mark: Mark) -> list[Cell]:
        columns = self.sea.columns
        return [Cell(*divmod(n, columns)) for n, found in enumerate(self.marks) if found == mark]

    @property
    def afloat(self) -> list[int]:
        return [ship for ship, wreck in enumerate(self.wrecks) if wreck is None]

    def after(self, cell: Cell, layout: Layout) -> "Chart":
        """Once a shot at an open square has fallen among these ships."""
        sea, marks, wrecks = self.sea, list(self.marks), self.wrecks
        ship = sea.ship_at(cell, layout)
        marks[cell.row * sea.columns + cell.column] = Mark.MISS if ship is None else Mark.HIT
        if ship is not None:
            hull = layout[ship].cells(sea.lengths[ship])
            if all(marks[row * sea.columns + column] == Mark.HIT for row, column in hull):
                wrecks = (*wrecks[:ship], layout[ship], *wrecks[ship + 1 :])
                for row, column in hull:
                    marks[row * sea.columns + column] = Mark.SUNK
                for row, column in () if sea.close_pack else sea.around(hull):
                    if marks[row * sea.columns + column] == Mark.OPEN:
                        marks[row * sea.columns + column] = Mark.CLEAR
        return Chart(sea, "".join(marks), wrecks, (*self.shots, cell))
