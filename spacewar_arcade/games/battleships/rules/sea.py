"""Squares, where ships lie, and which berths are legal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias


class Cell(NamedTuple):
    """From 0, with row 0 at the top."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{row_name(self.row)}-{self.column}"  # D0 would read as a word


# A ship's squares while it points east, as rows down and columns right from its first one.
Shape: TypeAlias = tuple[tuple[int, int], ...]


@lru_cache(maxsize=16)
def straight(length: int) -> Shape:
    return tuple((0, n) for n in range(length))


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

    def covers(self, shape: Shape) -> list[Cell]:
        down, right = _STEPS[self.heading]
        return [
            Cell(self.row + down * on + right * aside, self.column + right * on - down * aside)
            for aside, on in shape
        ]

    def reversed(self, length: int) -> "Berth":
        """The same squares, with bow and stern exchanged."""
        return Berth(*self.cells(length)[-1], self.heading.turned(2))


Layout: TypeAlias = tuple[Berth, ...]  # a berth for each ship, in the fleet's order


@dataclass(frozen=True)
class Clash:
    """Why a berth is illegal, the squares to blame, and the ship that is in the way."""

    kind: Literal["outside", "aground", "overlaps", "touches"]
    cells: tuple[Cell, ...]
    other: int = -1


class Sea(NamedTuple):
    """All that decides where ships can lie."""

    rows: int
    columns: int
    lengths: tuple[int, ...]
    close_pack: bool
    islands: tuple[Cell, ...] = ()
    bent: tuple[Shape, ...] = ()  # by ship, unless all are straight

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def water(self) -> int:
        return self.size - len(self.islands)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.bent or tuple(map(straight, self.lengths))

    def hull(self, ship: int, berth: Berth) -> list[Cell]:
        return berth.covers(self.bent[ship]) if self.bent else berth.cells(self.lengths[ship])

    @property
    def cells(self) -> list[Cell]:
        return [Cell(row, column) for row in range(self.rows) for column in range(self.columns)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def wrapped(self, row: int, column: int) -> Cell:
        return Cell(row % self.rows, column % self.columns)

    def around(self, hull: Sequence[Cell]) -> list[Cell]:
        """The squares that touch a ship, even by a corner."""
        near = {
            Cell(row + down, column + right)
            for row, column in hull
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
        }
        return sorted(filter(self.holds, near.difference(hull)))

    def berths(self, shape: Shape) -> Iterator[Berth]:
        """Each set of squares that such a ship can cover, once."""
        found, water = set(), set(self.cells).difference(self.islands)
        for headings in ((Heading.EAST, Heading.SOUTH), (Heading.WEST, Heading.NORTH)):
            for berth in (Berth(*cell, way) for cell in self.cells for way in headings):
                if (hull := frozenset(berth.covers(shape))) <= water and hull not in found:
                    found.add(hull)
                    yield berth

    def clash(self, ship: int, berth: Berth, others: Sequence[Berth | None]) -> Clash | None:
        """`others` is by ship; the ship's own entry is passed over."""
        hull = self.hull(ship, berth)
        if outside := tuple(cell for cell in hull if not self.holds(cell)):
            return Clash("outside", outside)
        if land := tuple(cell for cell in hull if cell in self.islands):
            return Clash("aground", land)
        hulls = {n: self.hull(n, b) for n, b in enumerate(others) if b and n != ship}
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
        return next((n for n, b in enumerate(berths) if b and cell in self.hull(n, b)), None)
