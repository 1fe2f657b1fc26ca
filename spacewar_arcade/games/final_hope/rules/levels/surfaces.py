"""The kinds of ground, and the grid of cells that a level's mask is brought to."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

CELL = 4  # Every mask is brought to a grid whose cells are this many points wide.
# A level's sides must lie in this range, in points.
SHORTEST_SIDE = 128
LONGEST_SIDE = 4096
_RIM = 2  # This many cells of rock all round keep the runner on the map.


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
        red = 255 if self & 0b100 else 0
        green = 255 if self & 0b010 else 0
        blue = 255 if self & 0b001 else 0
        return red, green, blue


def cells_of(pixels: NDArray[np.uint8], scale: float) -> NDArray[np.uint8]:
    """Scales a mask to the grid. Returns a Surface for each cell, the bottom row first."""
    cells = pixels
    height, width = pixels.shape
    size = round(width * scale / CELL), round(height * scale / CELL)
    if size != (width, height):
        # Each kind is scaled apart, and the one with the largest share of a cell gets it.
        shares = []
        for kind in Surface:
            white_on_black = Image.fromarray((cells == kind) * np.uint8(255))
            shares.append(np.asarray(white_on_black.resize(size, Image.Resampling.BILINEAR)))
        cells = np.argmax(shares, axis=0).astype(np.uint8)
    cells = cells[::-1].copy()
    cells[:_RIM] = Surface.ROCK
    cells[-_RIM:] = Surface.ROCK
    cells[:, :_RIM] = Surface.ROCK
    cells[:, -_RIM:] = Surface.ROCK
    return cells
