"""Traces the edges of solid ground with pymunk.autogeometry."""

from itertools import pairwise

import numpy as np
from pymunk import BB, Vec2d
from pymunk.autogeometry import PolylineSet, march_soft, simplify_curves

from spacewar_arcade.games.final_hope.rules.levels.grids import Flags, rounded
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL

Outline = list[Vec2d]  # A closed outline ends where it starts.
_TILE = 8  # It is a power of two, so neighbouring tiles agree exactly on their shared points.
_HALF_WAY = 127.5  # The outline runs where the blurred picture has this shade.
_TOLERANCE = 0.3  # A simplified outline may stray this many cells.


def trace(solid: Flags) -> list[Outline]:
    """Returns the outlines of the solid cells, in points, by marching squares.

    Each sample calls back into Python, so only the tiles that an edge crosses are marched.
    """
    rows, columns = np.nonzero(solid)
    bottom = int(rows.min())
    left = int(columns.min())
    # `field` is the part of the picture that has any solid, with room for whole tiles around it.
    cropped = rounded(solid)[bottom : rows.max() + 1, left : columns.max() + 1]
    field = np.pad(cropped, (1, _TILE + 1))
    samples = field.tolist()
    inside = field > _HALF_WAY

    def sample(at: tuple[float, float]) -> float:
        x, y = at
        value: float = samples[round(y)][round(x)]
        return value

    joined = PolylineSet()
    for y in range(0, field.shape[0] - _TILE, _TILE):
        for x in range(0, field.shape[1] - _TILE, _TILE):
            tile = inside[y : y + _TILE + 1, x : x + _TILE + 1]
            if tile.any() and not tile.all():
                box = BB(x, y, x + _TILE, y + _TILE)
                for line in march_soft(box, _TILE + 1, _TILE + 1, _HALF_WAY, sample):
                    for start, end in pairwise(line):
                        joined.collect_segment(start, end)
    corner = Vec2d(left - 0.5, bottom - 0.5)
    outlines = []
    for line in joined:
        outlines.append([(point + corner) * CELL for point in _simplified(line)])
    return outlines


def _simplified(line: Outline) -> Outline:
    simple = simplify_curves(line, _TOLERANCE)
    return simple if len(simple) > 3 else line  # A speck must not collapse to a point.
