"""Builds a ship, seen from above, as a coloured relief, and then lights it.

The stock pictures are built here by a script, and bent ships while the game runs. Lengths are in
squares: x from the stern, y from the keel. Heights go from 0 to 255, and were chosen by eye.
"""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from spacewar_arcade.games.battleships.drawing.islands import Raster

Point = tuple[float, float]
Points = Sequence[Point]
STEEL = "#9aa9b8"
PALE = "#d3dce4"
DARK = "#39444f"
WOOD = "#c3a06c"
WHITE = "#f4f7fa"
YELLOW = "#f2c94c"
RED = "#e2593f"
GLASS = "#16455e"
ORANGE = "#f08a3c"
RAIL = 0.035  # The pale rail round a deck is this wide.
_FINEST = 320  # The light's reach is given in pixels, for a square that has this many.


def mirrored(half: Points) -> Points:
    return [*half, *((x, -y) for x, y in reversed(half))]


class Yard:
    def __init__(self, columns: int, rows: int = 1, square: int = _FINEST) -> None:
        """`square` is the width of one in pixels. The first keel lies along the top row."""
        self._square = square
        self.size = columns * square, rows * square
        self._colour = Image.new("RGBA", self.size)
        self._height = Image.new("L", self.size)
        self.lay_keel(stern=0, way=1, length=columns)

    def lay_keel(self, stern: complex, way: complex, length: int) -> None:
        """Moves on to another hull. Places are complex numbers, so that a product turns them."""
        self._stern = stern
        self._way = way
        self.length = length

    def shape(self, points: Points, colour: str, height: int | None = None) -> None:
        """Draws a polygon. Without a height it is only paint."""
        places = (self._stern + self._way * complex(x, y) for x, y in points)
        pixels = [(at.real * self._square, (0.5 - at.imag) * self._square) for at in places]
        ImageDraw.Draw(self._colour).polygon(pixels, colour)
        if height is not None:
            ImageDraw.Draw(self._height).polygon(pixels, height)

    def block(
        self,
        x: float,
        y: float,
        length: float,
        width: float,
        colour: str,
        height: int | None = None,
    ) -> None:
        """Draws a box whose corners are cut off."""
        end = length / 2
        side = width / 2
        cut = min(length, width) * 0.22
        half = [(-end, side - cut), (cut - end, side), (end - cut, side), (end, side - cut)]
        self.shape([(x + u, y + v) for u, v in mirrored(half)], colour, height)

    def disc(
        self, x: float, y: float, radius: float, colour: str, height: int | None = None
    ) -> None:
        angles = (math.tau * n / 32 for n in range(32))
        rim = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        self.shape(rim, colour, height)

    def line(
        self, first: Point, last: Point, width: float, colour: str, height: int | None = None
    ) -> None:
        start = complex(*first)
        end = complex(*last)
        side = (end - start) / abs(end - start) * 0.5j * width
        corners = (start + side, end + side, end - side, start - side)
        self.shape([(corner.real, corner.imag) for corner in corners], colour, height)

    def outline(self, beam: float, bow: float, stern: float, inset: float = 0) -> Points:
        """`bow` is the share of the length that tapers, `stern` the share of the beam aft."""
        back = 0.1 + inset
        front = self.length - 0.05 - 2.6 * inset
        half = []
        for t in np.linspace(0, 1, 120):
            fore = 1 - max(0.0, (t - 1 + bow) / bow) ** 2.1
            aft = 1 - (1 - stern) * max(0.0, 1 - t / 0.22) ** 2.4
            half.append((back + t * (front - back), (beam / 2 - inset) * fore * aft))
        return mirrored(half)

    def hull(self, beam: float, bow: float, stern: float, deck: str) -> None:
        self.shape(self.outline(beam, bow, stern), PALE, 70)
        self.shape(self.outline(beam, bow, stern, RAIL), deck, 60)
        tip = self.length - 0.38
        for side in (-1, 1):  # These are the anchor chains.
            self.line((tip - 0.2, side * 0.04), (tip, side * 0.05), 0.016, DARK)

    def turret(self, x: float, size: float, barrels: int, way: int = 1, height: int = 110) -> None:
        self.disc(x, 0, size * 1.12, DARK, height - 30)
        for n in range(barrels):
            y = (n - (barrels - 1) / 2) * size * 0.56
            self.line((x, y), (x + way * size * 2.7, y), size * 0.27, DARK, height - 6)
            self.line((x, y), (x + way * size * 2.6, y), size * 0.13, PALE, height - 2)
        half = [(-1.05, 0.6), (-0.6, 0.92), (0.4, 0.92), (1, 0.62)]
        self.shape([(x + way * u * size, v * size) for u, v in mirrored(half)], STEEL, height)
        self.block(x - way * size * 0.25, 0, size * 0.7, size * 0.9, PALE, height + 10)

    def bridge(self, x: float, length: float, width: float, y: float = 0) -> None:
        self.block(x, y, length, width, STEEL, 135)
        self.block(x + length * 0.14, y, length * 0.55, width * 0.8, GLASS, 150)
        self.block(x + length * 0.04, y, length * 0.55, width * 0.66, PALE, 175)
        mast = x - length * 0.15
        self.line((mast, y - width * 0.6), (mast, y + width * 0.6), 0.02, DARK, 200)
        self.disc(x, y, width * 0.16, WHITE, 215)

    def funnel(self, x: float, size: float) -> None:
        self.block(x, 0, size * 1.5, size, RED, 160)
        self.block(x, 0, size * 1.15, size * 0.66, "#14181e", 135)

    def boats(self, x: float, y: float) -> None:
        for side in (-y, y):
            self.block(x, side, 0.22, 0.075, ORANGE, 92)
            self.block(x, side, 0.13, 0.03, WHITE)

    def guns(self, places: Sequence[float], y: float) -> None:
        for x in places:
            for side in (-1, 1):
                self.line((x, side * y), (x + 0.1, side * (y + 0.06)), 0.022, DARK, 96)
                self.disc(x, side * y, 0.048, PALE, 102)

    def pad(self, x: float, radius: float) -> None:
        self.disc(x, 0, radius, WHITE)
        self.disc(x, 0, radius - 0.022, "#4a5865")
        for u in (-0.35 * radius, 0.35 * radius):
            self.line((x + u, -radius / 2), (x + u, radius / 2), 0.024, YELLOW)
        self.line((x - 0.35 * radius, 0), (x + 0.35 * radius, 0), 0.024, YELLOW)

    def _blurred(self, raster: Raster, radius: float) -> Raster:
        image = Image.fromarray((raster.clip(0, 1) * 255 + 0.5).astype(np.uint8))
        blurred = image.filter(ImageFilter.GaussianBlur(radius * self._square / _FINEST))
        return np.asarray(blurred, np.float32) / 255

    def launch(self, wear: Raster | float = 0) -> Image.Image:
        """Returns the ship, lit from the top left. `wear` is noise that mottles its paint."""
        fineness = self._square / _FINEST
        paint = np.asarray(self._colour, np.float32) / 255
        height = np.asarray(self._height, np.float32) / 255
        solid = paint[..., 3]
        down, across = np.gradient(self._blurred(height, 2.5))
        slope_to_light = 13 * fineness * (down + 0.6 * across)
        light = 0.8 + 0.34 * height + slope_to_light.clip(-0.5, 0.32)

        # High parts cast shadows down and to the right, and hollows are dark too.
        shifted = np.roll(height, (round(10 * fineness), round(8 * fineness)), axis=(0, 1))
        cast = self._blurred(shifted - height, 4)
        hollow = (self._blurred(height, 9) - height).clip(0, 1)
        light *= (1 - np.minimum(0.5, 1.7 * cast + 1.8 * hollow)) * (1 + 0.025 * wear)

        # Outside the hull the colour is nearly black, which makes an outline and a soft shadow.
        colour = (paint[..., :3] * light[..., None] - 0.05) * solid[..., None] + 0.05
        opacity = np.maximum(self._blurred(solid, 4) * 5, 0.5 * self._blurred(solid, 12))
        picture = np.dstack((colour, opacity)).clip(0, 1)
        return Image.fromarray((picture * 255 + 0.5).astype(np.uint8))
