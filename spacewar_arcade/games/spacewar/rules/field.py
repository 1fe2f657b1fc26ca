"""The hex field, and the plane in which ships and shots move."""

import math
from functools import lru_cache
from typing import NamedTuple

from spacewar_arcade.games.spacewar.rules.numbers import FieldRules


class Hex(NamedTuple):
    """From 1, with row 1 at the top. Even rows sit half a hex to the right."""

    row: int
    column: int


class Point(NamedTuple):
    """In field units; y grows downward."""

    x: float
    y: float


def distance(a: Hex, b: Hex) -> int:
    rows = abs(a.row - b.row)
    half_columns = abs(2 * (a.column - b.column) - a.row % 2 + b.row % 2)
    return rows + max(0, (half_columns - rows) // 2)


def between(start: Point, end: Point, share: float) -> Point:
    return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)


def direction(start: Point, toward: Point) -> Point:
    """A unit vector. A shot at the point the ship is on goes to the right."""
    length = math.dist(start, toward)
    if length < 1e-9:
        return Point(1.0, 0.0)
    return Point((toward.x - start.x) / length, (toward.y - start.y) / length)


def along(start: Point, way: Point, length: float) -> Point:
    return Point(start.x + way.x * length, start.y + way.y * length)


def quarter_turns(heading: Point) -> int:
    """The nearest of four directions, clockwise from up; up or down on an exact diagonal."""
    if abs(heading.x) > abs(heading.y):
        return 1 if heading.x > 0 else 3
    return 2 if heading.y > 0 else 0


class Field:
    def __init__(self, rules: FieldRules) -> None:
        self.rules = rules
        self.width = rules.left + rules.hex_width * (rules.columns - 1) + rules.right
        self.height = rules.top + rules.hex_height * (rules.rows - 1) + rules.bottom
        self.centres = {
            Hex(row, column): Point(
                rules.left + rules.hex_width * (column - 1 + (row % 2 == 0) / 2),
                rules.top + rules.hex_height * (row - 1),
            )
            for row in range(1, rules.rows + 1)
            for column in range(1, self.row_length(row) + 1)
        }
        self.hexes = tuple(self.centres)

    def row_length(self, row: int) -> int:
        return self.rules.columns - (row % 2 == 0)

    @property
    def corners(self) -> tuple[Hex, Hex, Hex, Hex]:
        """Where the four seats start."""
        last = self.rules.rows
        return Hex(1, 1), Hex(last, self.row_length(last)), Hex(1, self.row_length(1)), Hex(last, 1)

    def within(self, centre: Hex, radius: int) -> list[Hex]:
        return [place for place in self.hexes if distance(centre, place) <= radius]

    def to_edge(self, start: Point, way: Point) -> float:
        """How far a line runs before it leaves the field."""
        across = (self.width * (way.x > 0) - start.x) / way.x if way.x else math.inf
        down = (self.height * (way.y > 0) - start.y) / way.y if way.y else math.inf
        return min(across, down)


@lru_cache(maxsize=16)
def field_of(rules: FieldRules) -> Field:
    return Field(rules)
