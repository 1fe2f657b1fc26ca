"""Squares, where ships lie, and which berths are legal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias


class Cell(NamedTuple):
    """A square of the sea. Both numbers count from 0, and row 0 is at the top."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{row_name(self.row)}-{self.column}"  # Without the dash, D0 would read as a word.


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
        """Returns one step this way, as rows down and columns right."""
        return _STEPS[self]

    def turned(self, quarters: int = 1) -> "Heading":
        """Returns the heading that many quarter turns clockwise."""
        headings = list(Heading)
        return headings[(headings.index(self) + quarters) % 4]


_STEPS = {
    Heading.EAST: (0, 1),
    Heading.SOUTH: (1, 0),
    Heading.WEST: (0, -1),
    Heading.NORTH: (-1, 0),
}


class Berth(NamedTuple):
    """Where a ship lies: the square of its stern, and the way its bow points."""

    row: int
    column: int
    heading: Heading

    def cells(self, length: int) -> list[Cell]:
        down, right = _STEPS[self.heading]
        return [Cell(self.row + down * n, self.column + right * n) for n in range(length)]

    def covers(self, shape: Shape) -> list[Cell]:
        """Returns the squares that a ship of that shape covers from this berth."""
        down, right = _STEPS[self.heading]
        cells = []
        for aside, along in shape:
            # `along` goes the way of the bow, and `aside` a quarter turn clockwise from that.
            row = self.row + down * along + right * aside
            column = self.column + right * along - down * aside
            cells.append(Cell(row, column))
        return cells

    def reversed(self, length: int) -> "Berth":
        """Returns the berth on the same squares, with bow and stern exchanged."""
        return Berth(*self.cells(length)[-1], self.heading.turned(2))


Layout: TypeAlias = tuple[Berth, ...]  # There is a berth for each ship, in the fleet's order.


@dataclass(frozen=True)
class Clash:
    """Why a berth is illegal, the squares to blame, and the ship that is in the way."""

    kind: Literal["outside", "aground", "overlaps", "touches"]
    cells: tuple[Cell, ...]
    other: int | None = None


class Sea(NamedTuple):
    """Holds all that decides where ships can lie."""

    rows: int
    columns: int
    lengths: tuple[int, ...]
    close_pack: bool
    islands: tuple[Cell, ...] = ()
    bent: tuple[Shape, ...] = ()  # This has each ship's shape, or nothing if all are straight.

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def water(self) -> int:
        return self.size - len(self.islands)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        if self.bent:
            return self.bent
        return tuple(map(straight, self.lengths))

    def hull(self, ship: int, berth: Berth) -> list[Cell]:
        return berth.covers(self.bent[ship]) if self.bent else berth.cells(self.lengths[ship])

    @property
    def cells(self) -> list[Cell]:
        return [Cell(row, column) for row in range(self.rows) for column in range(self.columns)]

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.column < self.columns

    def stepped(self, cell: Cell, step: tuple[int, int]) -> Cell:
        """Returns the square that many rows down and columns right, wrapping around the edges."""
        down, right = step
        return Cell((cell.row + down) % self.rows, (cell.column + right) % self.columns)

    def index_of(self, cell: Cell) -> int:
        """Returns a square's number, counted row by row."""
        return cell.row * self.columns + cell.column

    def around(self, hull: Sequence[Cell]) -> list[Cell]:
        """Returns the squares that touch a ship, even by a corner."""
        near = {
            Cell(row + down, column + right)
            for row, column in hull
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
        }
        return sorted(filter(self.contains, near.difference(hull)))

    def berths(self, shape: Shape) -> Iterator[Berth]:
        """Yields one berth for each set of squares that such a ship can cover."""
        found = set()
        water = set(self.cells).difference(self.islands)
        # East and south come first, so a straight ship is never listed as pointing west or north.
        for headings in ((Heading.EAST, Heading.SOUTH), (Heading.WEST, Heading.NORTH)):
            for cell, heading in product(self.cells, headings):
                berth = Berth(cell.row, cell.column, heading)
                hull = frozenset(berth.covers(shape))
                if hull <= water and hull not in found:
                    found.add(hull)
                    yield berth

    def clash(self, ship: int, berth: Berth, others: Sequence[Berth | None]) -> Clash | None:
        """Returns why the berth is illegal, if it is.

        The ship's own entry in `others` is ignored.
        """
        hull = self.hull(ship, berth)
        outside = tuple(cell for cell in hull if not self.contains(cell))
        if outside:
            return Clash("outside", outside)
        land = tuple(cell for cell in hull if cell in self.islands)
        if land:
            return Clash("aground", land)
        hulls = {
            other: self.hull(other, other_berth)
            for other, other_berth in enumerate(others)
            if other_berth and other != ship
        }
        for other, cells in hulls.items():
            shared = tuple(cell for cell in hull if cell in cells)
            if shared:
                return Clash("overlaps", shared, other)
        if not self.close_pack:
            for other, cells in hulls.items():
                too_close = tuple(cell for cell in self.around(cells) if cell in hull)
                if too_close:
                    return Clash("touches", too_close, other)
        return None

    def allows(self, layout: Layout) -> bool:
        if len(layout) != len(self.lengths):
            return False
        return not any(self.clash(ship, berth, layout[:ship]) for ship, berth in enumerate(layout))

    def ship_at(self, cell: Cell, berths: Sequence[Berth | None]) -> int | None:
        for ship, berth in enumerate(berths):
            if berth and cell in self.hull(ship, berth):
                return ship
        return None
