"""Squares, where ships lie, and which berths are legal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias


class Cell(NamedTuple):
    """From 0, with row 0 at the top."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{row_name(self.row)}-{self.column}"  # D0 would read as a word


def row_name(row: int) -> str:
    return chr(ord("A") + row)


class Heading(StrEnum):
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"

    @property
    def step(self) -> tuple[int, int]:
        """Rows down and columns right."""
        return _STEPS[self]

    def turned(self, quarters: int = 1) -> "Heading":
        """Clockwise."""
        headings = list(Heading)
        return headings[(headings.index(self) + quarters) % 4]


_STEPS = dict(zip(Heading, ((0, 1), (1, 0), (0, -1), (-1, 0)), strict=True))


class Berth(NamedTuple):
    """Where a ship lies: the square of its stern, and the way its bow points."""

    row: int
    column: int
    heading: Heading

    def cells(self, length: int) -> list[Cell]:
        down, right = _STEPS[self.heading]
        return [Cell(self.row + down * n, self.column + right * n) for n in range(length)]

    def reversed(self, length: int) -> "Berth":
        """The same squares, with bow and stern exchanged."""
        return Berth(*self.cells(length)[-1], self.heading.turned(2))


Layout: TypeAlias = tuple[Berth, ...]  # a berth for each ship, in the fleet's order


@dataclass(frozen=True)
class Clash:
    """Why a berth is illegal, the squares to blame, and the ship that is in the way."""

    kind: Literal["outside", "overlaps", "touches"]
    cells: tuple[Cell, ...]
    other: int = -1


class Sea(NamedTuple):
    """All that decides where ships can lie."""

    rows: int
    columns: int
    lengths: tuple[int, ...]
    close_pack: bool

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def cells(self) -> list[Cell]:
        return [Cell(row, column) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def wrapped(self, row: int, column: int) -> Cell:
        return Cell(row % self.rows, column % self.columns)

    def around(self, hull: Sequence[Cell]) -> list[Cell]:
        """The squares that touch a ship, even by a corner."""
        (top, left), (bottom, right) = min(hull), max(hull)
        return [
            Cell(row, column)
            for row in range(max(0, top - 1), min(self.rows, bottom + 2))
            for column in range(max(0, left - 1), min(self.columns, right + 2))
            if not (top <= row <= bottom and left <= column <= right)
        ]

    def berths(self, length: int) -> Iterator[Berth]:
        """Each set of squares that such a ship can cover, once."""
        for row, column in self.cells:
            if column + length <= self.columns:
                yield Berth(row, column, Heading.EAST)
            if row + length <= self.rows and length > 1:
                yield Berth(row, column, Heading.SOUTH)

    def clash(self, ship: int, berth: Berth, others: Sequence[Berth | None]) -> Clash | None:
        """`others` is by ship; the ship's own entry is passed over."""
        hull = berth.cells(self.lengths[ship])
        if outside := tuple(cell for cell in hull if not self.holds(cell)):
            return Clash("outside", outside)
        hulls = {n: b.cells(self.lengths[n]) for n, b in enumerate(others) if b and n != ship}
        for other, cells in hulls.items():
            if shared := tuple(cell for cell in hull if cell in cells):
                return Clash("overlaps", shared, other)
        if not self.close_pack:
            for other, cells in hulls.items():
                if shared := tuple(cell for cell in self.around(cells) if cell in hull):
                    return Clash("touches", shared, other)
        return None

    def allows(self, layout: Layout) -> bool:
        return len(layout) == len(self.lengths) and not any(
            self.clash(ship, berth, layout[:ship]) for ship, berth in enumerate(layout)
        )

    def ship_at(self, cell: Cell, berths: Sequence[Berth | None]) -> int | None:
        for ship, berth in enumerate(berths):
            if berth:
                down, right = _STEPS[berth.heading]
                rows, columns = cell.row - berth.row, cell.column - berth.column
                if rows * right == columns * down and (
                    0 <= rows * down + columns * right < self.lengths[ship]
                ):
                    return ship
        return None
