"""The hex field, and the plane in which ships and shots move.

A place is given in one of four ways:

- `Hex` is a row and a column, as files and players have it.
- Axial coordinates (q, r) count along two of the grid's axes, so a step is the same everywhere.
- `Point` is in field units, in which a theme's hexes may be wider than they are tall.
- On the regular grid hexes are regular and 1 wide, and a place is a complex number, x + yj.
  Dividing an offset by a direction turns it: the real part is then how far it lies along that
  direction, and the imaginary part how far to the side.
"""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.data.numbers import FieldRules

ROW = math.sqrt(3) / 2  # the distance between rows of regular hexes, in hex widths
# The axial offsets of a hex's neighbours, clockwise from the right.
_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
# The corners of a regular hex that is 1 wide, as complex numbers about its centre.
_CORNERS = [cmath.rect(0.5 / ROW, math.pi * (n / 3 + 0.5)) for n in range(6)]
_HAIR = 1e-6  # This many hex widths settle on which side of a hex's edge a course runs.
_DIGITS = 6  # Lengths are rounded to this many, so that rounding errors break no tie.


class Hex(NamedTuple):
    """A hex, counted from 1 with row 1 at the top. Even rows sit half a hex to the right."""

    row: int
    column: int


class Point(NamedTuple):
    """A place or a direction in field units. Its y grows downward."""

    x: float
    y: float


def distance(a: Hex, b: Hex) -> int:
    """Returns the number of steps between two hexes."""
    # Each step to another row also covers half a column. What is left takes a step a column.
    rows = abs(a.row - b.row)
    half_columns = abs(2 * (a.column - b.column) - a.row % 2 + b.row % 2)
    return rows + max(0, (half_columns - rows) // 2)


def to_axial(place: Hex) -> tuple[int, int]:
    """Returns axial coordinates, in which a step one way is the same offset everywhere."""
    return place.column - 1 - (place.row - 1) // 2, place.row - 1


def from_axial(q: int, r: int) -> Hex:
    return Hex(r + 1, q + 1 + r // 2)


@lru_cache(maxsize=2048)
def neighbours(place: Hex) -> tuple[Hex, ...]:
    q, r = to_axial(place)
    return tuple(from_axial(q + across, r + down) for across, down in _STEPS)


def _on_regular_grid(q: int, r: int) -> complex:
    return complex(q + r / 2, r * ROW)


@lru_cache(maxsize=8192)
def _crossed(q: int, r: int) -> list[list[tuple[int, int]]]:
    """Does the work of `crossed` for a course from the origin to that axial offset."""
    end = _on_regular_grid(q, r)
    way = end / abs(end)
    # A hex is crossed if its centre is nearer to the line than its outermost corner would be.
    half_width = max((corner / way).imag for corner in _CORNERS)
    one_side = []
    other_side = []
    for step in product(range(min(0, q) - 1, max(0, q) + 2), range(min(0, r), max(0, r) + 1)):
        centre = _on_regular_grid(*step) / way
        if not _HAIR < centre.real < abs(end) + _HAIR:  # It is behind the start or past the end.
            continue
        if abs(centre.imag + _HAIR) < half_width:
            one_side.append(step)
        if abs(centre.imag - _HAIR) < half_width:
            other_side.append(step)
    return [one_side, other_side]


@lru_cache(maxsize=30_000)
def crossed(start: Hex, end: Hex) -> list[list[Hex]]:
    """Returns the hexes after `start` on a straight course.

    There are two lists: one if the course keeps a hair to the left, and one if to the right.
    """
    if start == end:
        return [[]]
    q, r = to_axial(start)
    to_q, to_r = to_axial(end)
    sides = []
    for offsets in _crossed(to_q - q, to_r - r):
        sides.append([from_axial(q + across, r + down) for across, down in offsets])
    return sides


def between(start: Point, end: Point, share: float) -> Point:
    return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def direction(start: Point, toward: Point) -> Point:
    """Returns a unit vector. A shot at the very point that the ship is on goes to the right."""
    length = math.dist(start, toward)
    if length < 1e-9:
        return Point(1.0, 0.0)
    return Point((toward.x - start.x) / length, (toward.y - start.y) / length)


def along(start: Point, way: Point, length: float) -> Point:
    return Point(start.x + way.x * length, start.y + way.y * length)


def quarter_turns(heading: Point) -> int:
    """Returns the nearest of four directions, clockwise from up. A diagonal is up or down."""
    if abs(heading.x) > abs(heading.y):
        return 1 if heading.x > 0 else 3
    return 2 if heading.y > 0 else 0


def _centre(place: Hex) -> complex:
    """Returns a hex's centre on a grid of regular hexes that are 1 wide."""
    return _on_regular_grid(*to_axial(place))


def _nearest(point: complex) -> Hex:
    """Returns the hex nearest to a point of that grid. It is in the row above or below."""
    above = math.floor(point.imag / ROW)
    near = [from_axial(round(point.real - r / 2), r) for r in (above, above + 1)]
    return min(near, key=lambda place: abs(_centre(place) - point))


class HexField:
    """The hexes of a field of some size, and where each lies in field units."""

    def __init__(self, rules: FieldRules) -> None:
        self.rules = rules
        self.width = rules.left + rules.hex_width * (rules.columns - 1) + rules.right
        self.height = rules.top + rules.hex_height * (rules.rows - 1) + rules.bottom
        self.centres = {
            Hex(row, column): Point(
                rules.left + rules.hex_width * (column - 1 + (0.5 if row % 2 == 0 else 0)),
                rules.top + rules.hex_height * (row - 1),
            )
            for row in range(1, rules.rows + 1)
            for column in range(1, self.row_length(row) + 1)
        }
        self.hexes = tuple(self.centres)

    def row_length(self, row: int) -> int:
        return self.rules.columns - 1 if row % 2 == 0 else self.rules.columns

    @property
    def corners(self) -> tuple[Hex, Hex, Hex, Hex]:
        """Where the four seats start."""
        last = self.rules.rows
        return Hex(1, 1), Hex(last, self.row_length(last)), Hex(1, self.row_length(1)), Hex(last, 1)

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        """Returns the field's hexes that are at most `radius` steps from the centre."""
        rows = range(max(1, centre.row - radius), min(self.rules.rows, centre.row + radius) + 1)
        columns = range(max(1, centre.column - radius), centre.column + radius + 1)
        near = (Hex(row, column) for row in rows for column in columns[: self.rules.columns])
        return [at for at in near if at in self.centres and distance(centre, at) <= radius]

    def _regular(self, offset: Point) -> complex:
        """Stretches an offset in field units so that hexes are regular and 1 wide."""
        return complex(offset.x / self.rules.hex_width, offset.y / self.rules.hex_height * ROW)

    def hex_at(self, point: Point) -> Hex:
        """Returns the nearest hex, which may lie just outside the field."""
        return _nearest(self._regular(Point(point.x - self.rules.left, point.y - self.rules.top)))

    def line(self, start: Hex, way: Point, steps: int) -> Iterator[Hex]:
        """Yields a chain of neighbouring hexes that runs as nearly that way as it can."""
        heading = self._regular(way)
        place = start
        for _step in range(steps):
            # The real part is how far along the line a neighbour lies, the imaginary how far off.
            offsets = {
                near: (_centre(near) - _centre(start)) / heading for near in neighbours(place)
            }
            # Of the two that lie farthest along it, the one nearer to the line is next.
            ahead = sorted(offsets, key=lambda near: -round(offsets[near].real, _DIGITS))[:2]
            place = min(ahead, key=lambda near: round(abs(offsets[near].imag), _DIGITS))
            yield place

    def last_in_range(self, start: Hex, aim: Hex, most: int | None) -> Hex:
        """Returns `aim`, or if that is more than `most` steps away the last hex toward it."""
        if not most or distance(start, aim) <= most:
            return aim
        way = direction(self.centres[start], self.centres[aim])
        *_nearer, last = self.line(start, way, most)
        return last

    def to_edge(self, start: Point, way: Point) -> float:
        """Returns how far a line runs before it leaves the field."""
        edge_x = self.width if way.x > 0 else 0
        edge_y = self.height if way.y > 0 else 0
        across = (edge_x - start.x) / way.x if way.x else math.inf
        down = (edge_y - start.y) / way.y if way.y else math.inf
        return min(across, down)


@lru_cache(maxsize=16)
def field_of(rules: FieldRules) -> HexField:
    return HexField(rules)
