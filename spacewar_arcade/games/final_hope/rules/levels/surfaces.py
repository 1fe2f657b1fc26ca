"""The kinds of ground, and the grid of cells that a level's mask is brought to."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

CELL = 4  # Every mask is brought to a grid whose cells are this many points wide.
SIDES = (128, 4096)  # A level's sides must lie in this range, in points.


class Surface(IntEnum):
    """A kind of ground.

    Its three bits are the red, green and blue of its paint. A blend of two such colours is always
    nearest to one of the two, so a soft brush never leaves a seam of a third kind.
    """

    ROCK = 0b000
    BUILDING = 0b001
    ROAD = 0b010
    ICE = 0b011
    BRITTLE = 0b100
    DRAIN = 0b101
    MUD = 0b110
    SOIL = 0b111

    @property
    def paint(self) -> tuple[int, int, int]:
        return 255 * (self >> 2), 255 * (self >> 1 & 1), 255 * (self & 1)


def cells_of(pixels: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    """Scales a mask to the grid. Returns a Surface for each cell, the bottom row first."""
    cells = pixels
    (height, width) = pixels.shape
    size = round(width * scale / CELL), round(height * scale / CELL)
    if size != (width, height):
        # Each kind is scaled apart, and the one with the largest share of a cell gets it.
        shares = [
            Image.fromarray((cells == kind) * np.uint8(255)).resize(size, Image.Resampling.BILINEAR)
            for kind in Surface
        ]
        cells = np.argmax([*map(np.asarray, shares)], axis=0).astype(np.uint8)
    cells = cells[::-1].copy()
    # A rim of rock keeps the runner on the map.
    cells[:2] = cells[-2:] = cells[:, :2] = cells[:, -2:] = Surface.ROCK
    return cells
