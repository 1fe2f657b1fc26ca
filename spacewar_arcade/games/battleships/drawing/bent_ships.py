"""Builds the picture of a ship of any shape, in the yard that the stock ships come from.

The shape is cut into straight hulls, the longest first. The first has the bridge. One that ends on
another is an arm, with cargo and a crane. Hulls that lie side by side are joined by a deck.

A square is a complex number here: its column, and its row counted upward. Lengths are in squares.
"""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, permutations

from PIL import Image

from spacewar_arcade.games.battleships.drawing.shipyard import (
    DARK,
    ORANGE,
    PALE,
    RAIL,
    RED,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    Yard,
)
from spacewar_arcade.games.battleships.rules.sea import Shape

_SQUARE = 160  # A square is built this many pixels wide.
_EAST = 1 + 0j
_SOUTH = -1j
_BEAM = 0.64
_BOW = 0.95  # A hull tapers over this length.
_CROSS_DECK = 0.5  # A deck between two hulls is this wide.
_DECKS = ("#5f7f86", WOOD, "#5d7396", "#6f8a63", "#a8694c")
_CONTAINERS = (RED, "#3d7fc4", YELLOW, WHITE, "#3f9a72", ORANGE, "#3d7fc4")


@dataclass(frozen=True)
class Hull:
    squares: list[complex]  # They run from the stern to the bow.
    way: complex
    is_arm: bool

    def lay_keel_in(self, yard: Yard) -> None:
        stern = self.squares[0] + 0.5 - self.way / 2  # The yard measures from a square's left side.
        yard.lay_keel(stern, self.way, len(self.squares))


def _row_from(start: complex, way: complex, among: list[complex]) -> list[complex]:
    row = [start]
    while row[-1] + way in among:
        row.append(row[-1] + way)
    return row


def _straight_rows(squares: list[complex]) -> list[list[complex]]:
    """Cuts the squares into rows, the longest first. Of two as long, one that runs east wins."""
    rows = []
    left = squares
    while left:
        candidates = (_row_from(start, way, left) for way in (_EAST, _SOUTH) for start in left)
        rows.append(max(candidates, key=len))
        left = [square for square in left if square not in rows[-1]]
    return rows


def hulls_of(squares: list[complex]) -> list[Hull]:
    hulls = []
    for row in _straight_rows(squares):
        ways = [row[1] - row[0]] if len(row) > 1 else [_SOUTH, _EAST]
        hull = Hull(row, ways[0], is_arm=False)
        for way in ways:  # An arm points away from what it ends on.
            if row[0] - way in squares:
                hull = Hull(row, way, is_arm=True)
            elif row[-1] + way in squares:
                hull = Hull(row[::-1], -way, is_arm=True)
        hulls.append(hull)

    # A hull turns round if that keeps its bow clear of the arms.
    roots = [hull.squares[0] - hull.way for hull in hulls if hull.is_arm]
    for index, hull in enumerate(hulls):
        if not hull.is_arm and hull.squares[-1] in roots and hull.squares[0] not in roots:
            hulls[index] = Hull(hull.squares[::-1], -hull.way, is_arm=False)
    return hulls


def _corners_of_blocks(squares: list[complex]) -> list[complex]:
    """Returns the top left square of each block of two by two."""
    others = (_EAST, _SOUTH, _EAST + _SOUTH)
    return [square for square in squares if all(square + step in squares for step in others)]


def _plate(yard: Yard, hulls: list[Hull], inset: float, colour: str, height: int) -> None:
    """Lays one plate over all the hulls and what joins them, so that they get one outline."""
    squares = [square for hull in hulls for square in hull.squares]
    for hull in hulls:
        hull.lay_keel_in(yard)
        length = yard.length
        stern = 1 if hull.is_arm else 0.8
        if length > 1:
            yard.shape(yard.outline(_BEAM, _BOW / length, stern, inset), colour, height)
        else:
            yard.disc(0.5, 0, 0.39 - inset, colour, height)
        if hull.is_arm:
            yard.line((-0.5, 0), (0.5, 0), _BEAM - 2 * inset, colour, height)

    for hull in hulls:
        for square in hull.squares:
            for way in (_EAST, _SOUTH):
                if square + way in squares and square + way not in hull.squares:
                    yard.lay_keel(square + 0.5, way, length=1)
                    yard.line((0, 0), (1, 0), _CROSS_DECK - 2 * inset, colour, height)
    for square in _corners_of_blocks(squares):
        yard.lay_keel(square + 0.5, _EAST, length=1)
        yard.line((0, -0.5), (1, -0.5), 1, colour, height)


def _containers(yard: Yard, x: float, first_colour: int) -> None:
    places = [(x + along, y) for along in (-0.2, 0.2) for y in (-0.15, 0, 0.15)]
    for index, (middle, y) in enumerate(places, first_colour):
        colour = _CONTAINERS[index % len(_CONTAINERS)]
        height = 95 + 22 * (index % 3)  # They are stacked unevenly.
        yard.line((middle - 0.175, y), (middle + 0.175, y), 0.125, colour, height)
        for rib in (-0.1, 0, 0.1):
            yard.line((middle + rib, y - 0.05), (middle + rib, y + 0.05), 0.014, colour, height - 8)


def _crane(yard: Yard, x: float) -> None:
    """Builds a crane whose lattice jib is swung out toward the bow."""
    yard.disc(x, 0, 0.19, DARK, 85)
    yard.block(x - 0.04, 0, 0.34, 0.23, YELLOW, 135)
    yard.block(x - 0.16, 0, 0.1, 0.27, DARK, 145)
    rungs = [(x + 0.06 + 0.075 * n, (0.085 - 0.009 * n) * (-1) ** n) for n in range(8)]
    for start, end in pairwise(rungs):
        yard.line(start, end, 0.02, YELLOW, 165)
    for side in (-1, 1):
        yard.line((x, side * 0.09), (x + 0.6, side * 0.02), 0.03, YELLOW, 175)
    yard.disc(x + 0.58, 0, 0.045, RED, 190)


def _missiles(yard: Yard, x: float) -> None:
    yard.block(x, 0, 0.56, 0.4, STEEL, 88)
    for along in (-0.18, -0.06, 0.06, 0.18):
        for y in (-0.1, 0, 0.1):
            yard.block(x + along, y, 0.085, 0.07, DARK)


def _fit_afterdeck(yard: Yard, squares: int) -> None:
    """Fits out that many squares from the stern."""
    for square in range(squares):
        middle = square + 0.55
        if square == 0:
            yard.pad(middle, 0.21)
        elif square % 2 == 1:
            yard.turret(middle + 0.1, 0.15, barrels=3, way=-1)
        else:
            _missiles(yard, middle)


def _fit_main_hull(yard: Yard) -> None:
    length = yard.length
    if length == 2:
        yard.funnel(0.42, 0.17)
        yard.bridge(0.88, 0.46, 0.38)
        yard.turret(1.36, 0.11, barrels=2)
        return
    _fit_afterdeck(yard, length - 2)
    yard.block(length - 1.52, 0, 1.06, 0.38, STEEL, 88)
    yard.boats(length - 1.75, 0.225)
    yard.funnel(length - 1.76, 0.19)
    yard.bridge(length - 1.27, 0.48, 0.38)
    yard.turret(length - 0.74, 0.125, barrels=2)


def _fit_second_hull(yard: Yard) -> None:
    _fit_afterdeck(yard, yard.length - 1)
    yard.guns([yard.length - 1.05], 0.19)
    yard.turret(yard.length - 0.76, 0.14, barrels=3)


def _fit_arm(yard: Yard) -> None:
    for square in range(yard.length - 1):
        _containers(yard, square + 0.38, first_colour=2 * square)
    if yard.length == 1:
        _crane(yard, 0.3)
    else:
        _crane(yard, yard.length - 0.86)


def _fit_gaps(yard: Yard, hulls: list[Hull]) -> None:
    """Puts a heavy gun amid each block of squares, and a gangway on each other cross deck."""
    squares = [square for hull in hulls for square in hull.squares]
    in_blocks = []
    for square in _corners_of_blocks(squares):
        in_blocks += [square, square + _EAST, square + _SOUTH, square + _EAST + _SOUTH]
        yard.lay_keel(square + 0.5 + _SOUTH / 2, _EAST, length=1)
        yard.disc(0.36, 0, 0.29, STEEL, 78)
        yard.turret(0.36, 0.21, barrels=3, height=125)
    side_by_side = [hull for hull in hulls if not hull.is_arm]
    for one, other in permutations(side_by_side, 2):
        for square in one.squares:
            for way in (_EAST, _SOUTH):
                if square + way in other.squares and square not in in_blocks:
                    yard.lay_keel(square + 0.5, way, length=1)
                    yard.line((0.24, 0), (0.76, 0), 0.26, DARK, 74)
                    for step in (0.32, 0.44, 0.56, 0.68):
                        yard.line((step - 0.03, -0.1), (step + 0.03, 0.1), 0.045, YELLOW)


@lru_cache(maxsize=24)
def bent_ship(shape: Shape) -> Image.Image:
    """Returns a ship that points east, premultiplied, and as large as the squares around it."""
    top = min(row for row, _column in shape)
    rows = max(row for row, _column in shape) - top + 1
    columns = max(column for _row, column in shape) + 1
    hulls = hulls_of([complex(column, top - row) for row, column in sorted(shape)])
    # A checksum picks the deck, so that a shape always looks the same, and most shapes differ.
    deck = _DECKS[zlib.crc32(str(shape).encode()) % len(_DECKS)]

    yard = Yard(columns, rows, _SQUARE)
    _plate(yard, hulls, inset=0, colour=PALE, height=70)
    _plate(yard, hulls, inset=RAIL, colour=deck, height=60)
    _fit_gaps(yard, hulls)
    for hull in hulls:
        hull.lay_keel_in(yard)
        if hull.is_arm:
            _fit_arm(yard)
        elif hull is hulls[0]:
            _fit_main_hull(yard)
        else:
            _fit_second_hull(yard)
    return yard.launch().convert("RGBa")
