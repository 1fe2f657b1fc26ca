"""Ships seen from above. Each is built as a coloured relief, which is then lit.

Lengths are in squares: x from the stern, y from the keel.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from scripts.assets.art.paint import blur, clouds, to_image, to_layer

Points = Sequence[tuple[float, float]]
STEEL, PALE, DARK, WOOD = "#9aa9b8", "#d3dce4", "#39444f", "#c3a06c"
WHITE, YELLOW, RED, GLASS = "#f4f7fa", "#f2c94c", "#e2593f", "#16455e"
_SQUARE = 320  # pixels, while it is drawn


class Yard:
    def __init__(self, length: int) -> None:
        self.length = length
        size = (length * _SQUARE, _SQUARE)
        self._colour, self._height = Image.new("RGBA", size), Image.new("L", size)

    def shape(self, points: Points, colour: str, height: int | None = None) -> None:
        """Without a height it is only paint."""
        pixels = [(x * _SQUARE, (0.5 - y) * _SQUARE) for x, y in points]
        ImageDraw.Draw(self._colour).polygon(pixels, colour)
        if height is not None:
            ImageDraw.Draw(self._height).polygon(pixels, height)

    def block(
        self, x: float, y: float, long: float, wide: float, colour: str, height: int | None = None
    ) -> None:
        a, b, cut = long / 2, wide / 2, min(long, wide) * 0.22
        half = [(-a, b - cut), (cut - a, b), (a - cut, b), (a, b - cut)]
        self.shape([(x + u, y + v) for u, v in _mirrored(half)], colour, height)

    def disc(self, x: float, y: float, r: float, colour: str, height: int | None = None) -> None:
        angles = (math.tau * n / 32 for n in range(32))
        self.shape([(x + r * math.cos(a), y + r * math.sin(a)) for a in angles], colour, height)

    def line(
        self, a: tuple[float, float], b: tuple[float, float], w: float, colour: str, h: int = 0
    ) -> None:
        start, end = complex(*a), complex(*b)
        side = (end - start) / abs(end - start) * 0.5j * w
        corners = (start + side, end + side, end - side, start - side)
        self.shape([(c.real, c.imag) for c in corners], colour, h or None)

    def outline(self, beam: float, bow: float, stern: float, inset: float = 0) -> Points:
        """`bow` is the share of the length that tapers, `stern` the share of the beam aft."""
        back, front = 0.1 + inset, self.length - 0.05 - 2.6 * inset
        half = []
        for t in np.linspace(0, 1, 120):
            fore = 1 - max(0.0, (t - 1 + bow) / bow) ** 2.1
            aft = 1 - (1 - stern) * max(0.0, 1 - t / 0.22) ** 2.4
            half.append((back + t * (front - back), (beam / 2 - inset) * fore * aft))
        return _mirrored(half)

    def hull(self, beam: float, bow: float, stern: float, deck: str) -> None:
        self.shape(self.outline(beam, bow, stern), PALE, 70)
        self.shape(self.outline(beam, bow, stern, 0.035), deck, 60)
        for side in (-1, 1):  # anchor chains
            tip = self.length - 0.38
            self.line((tip - 0.2, side * 0.04), (tip, side * 0.05), 0.016, DARK)

    def turret(self, x: float, size: float, barrels: int, way: int = 1, height: int = 110) -> None:
        self.disc(x, 0, size * 1.12, DARK, height - 30)
        for n in range(barrels):
            y = (n - (barrels - 1) / 2) * size * 0.56
            self.line((x, y), (x + way * size * 2.7, y), size * 0.27, DARK, height - 6)
            self.line((x, y), (x + way * size * 2.6, y), size * 0.13, PALE, height - 2)
        half = [(-1.05, 0.6), (-0.6, 0.92), (0.4, 0.92), (1, 0.62)]
        self.shape([(x + way * u * size, v * size) for u, v in _mirrored(half)], STEEL, height)
        self.block(x - way * size * 0.25, 0, size * 0.7, size * 0.9, PALE, height + 10)

    def bridge(self, x: float, long: float, wide: float, y: float = 0) -> None:
        self.block(x, y, long, wide, STEEL, 135)
        self.block(x + long * 0.14, y, long * 0.55, wide * 0.8, GLASS, 150)
        self.block(x + long * 0.04, y, long * 0.55, wide * 0.66, PALE, 175)
        self.line(
            (x - long * 0.15, y - wide * 0.6), (x - long * 0.15, y + wide * 0.6), 0.02, DARK, 200
        )
        self.disc(x, y, wide * 0.16, WHITE, 215)

    def funnel(self, x: float, size: float) -> None:
        self.block(x, 0, size * 1.5, size, RED, 160)
        self.block(x, 0, size * 1.15, size * 0.66, "#14181e", 135)

    def boats(self, x: float, y: float) -> None:
        for side in (-y, y):
            self.block(x, side, 0.22, 0.075, "#f08a3c", 92)
            self.block(x, side, 0.13, 0.03, WHITE)

    def guns(self, places: Sequence[float], y: float) -> None:
        for x in places:
            for side in (-1, 1):
                self.line((x, side * y), (x + 0.1, side * (y + 0.06)), 0.022, DARK, 96)
                self.disc(x, side * y, 0.048, PALE, 102)

    def pad(self, x: float, r: float) -> None:
        self.disc(x, 0, r, WHITE)
        self.disc(x, 0, r - 0.022, "#4a5865")
        for u in (-0.35 * r, 0.35 * r):
            self.line((x + u, -r / 2), (x + u, r / 2), 0.024, YELLOW)
        self.line((x - 0.35 * r, 0), (x + 0.35 * r, 0), 0.024, YELLOW)

    def jet(self, x: float, y: float, degrees: float) -> None:
        half = [(-1, 0.08), (-1.05, 0.42), (-0.65, 0.15), (-0.45, 0.2), (-0.5, 0.85), (0.3, 0.17)]
        turn = 0.15 * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        points = [complex(*point) * turn for point in _mirrored([*half, (1.1, 0)])]
        self.shape([(x + p.real, y + p.imag) for p in points], WHITE, 100)
        self.disc(x + turn.real * 0.4, y + turn.imag * 0.4, 0.018, GLASS)

    def launch(self, square: int) -> Image.Image:
        paint, height = to_layer(self._colour), to_layer(self._height)
        solid = paint[..., 3]
        down, across = np.gradient(blur(height, 2.5))
        light = 0.8 + 0.34 * height + np.clip(13 * (down + 0.6 * across), -0.5, 0.32)
        cast = blur(np.clip(np.roll(height, (10, 8), (0, 1)) - height, 0, 1), 4)
        hollow = np.clip(blur(height, 9) - height, 0, 1)
        wear = clouds(self._height.size, np.random.default_rng(self.length), 1.1)
        light *= (1 - np.minimum(0.5, 1.7 * cast + 1.8 * hollow)) * (1 + 0.025 * wear)
        edge = np.clip(blur(solid, 4) * 5, 0, 1)
        colour = (paint[..., :3] * light[..., None] - 0.05) * solid[..., None] + 0.05
        picture = to_image(np.dstack((colour, np.maximum(edge, 0.5 * blur(solid, 12)))))
        return picture.resize((self.length * square, square), Image.Resampling.LANCZOS)


def _mirrored(half: Points) -> Points:
    return [*half, *((x, -y) for x, y in reversed(half))]


def _carrier(yard: Yard) -> None:
    yard.hull(0.6, 0.2, 0.8, STEEL)
    port = [(0.16, 0.24), (0.7, 0.27), (1.0, 0.39), (3.3, 0.41), (3.7, 0.25), (4.8, 0.17)]
    deck = [*port, (4.8, -0.17), (3.9, -0.26), (3.6, -0.39), (0.8, -0.39), (0.16, -0.27)]
    yard.shape(deck, PALE, 80)
    yard.shape([(2.48 + (x - 2.48) * 0.99, y * 0.93) for x, y in deck], "#56626e", 76)
    for y in (-0.15, 0.12):
        yard.line((0.25, y), (3.3, y + 0.22), 0.02, WHITE)
    for n in range(9):
        x = 0.35 + n * 0.33
        yard.line((x, x * 0.072 - 0.03), (x + 0.18, x * 0.072 - 0.017), 0.024, YELLOW)
    for y in (-0.09, 0.09):
        yard.line((3.7, y * 1.3), (4.72, y), 0.016, YELLOW)
    for x in (1.0, 1.35, 1.7):
        yard.jet(x, -0.23, 60)
    yard.jet(3.35, -0.2, 30)
    yard.jet(4.0, 0.1, 0)
    yard.bridge(2.55, 0.75, 0.24, -0.25)


def _capital(yard: Yard) -> None:
    """A battleship; a longer hull gets a flight pad and a second funnel."""
    extra = yard.length - 4
    yard.hull(0.74, 0.4 - 0.04 * extra, 0.45, WOOD)
    for y in np.arange(-0.2, 0.21, 0.05):
        yard.line((0.4, y), (yard.length - 0.85 - abs(y), y), 0.006, "#9c7c4e")
    aft, fore = 0.85 + 0.3 * extra, yard.length - 1.0 - 0.05 * extra
    middle, long = (aft + fore) / 2 - 0.2 + 0.12 * extra, 1.3 + 0.55 * extra
    yard.block(middle, 0, long, 0.5, "#75838f", 84)
    yard.guns(np.linspace(middle - long * 0.38, middle + long * 0.3, 4 + extra).tolist(), 0.235)
    yard.turret(aft, 0.16, 3, -1)
    yard.turret(fore, 0.15, 3)
    yard.turret(fore - 0.42, 0.16, 3, height=135)
    yard.bridge(middle + long / 2 - 0.36, 0.52, 0.34)
    yard.funnel(middle - 0.26 + 0.17 * extra, 0.2)
    if extra:
        yard.pad(0.52, 0.2)
        yard.turret(aft + 0.42, 0.16, 3, -1, 135)
        yard.funnel(middle - 0.45, 0.2)


def _cruiser(yard: Yard) -> None:
    yard.hull(0.6, 0.42, 0.75, "#5f7f86")
    yard.pad(0.48, 0.19)
    yard.block(1.7, 0, 1.7, 0.4, STEEL, 90)
    for x in (0.98, 1.1, 1.22, 2.68, 2.8):
        for y in (-0.1, 0, 0.1):
            yard.block(x, y, 0.085, 0.07, DARK)
    yard.boats(1.72, 0.21)
    yard.funnel(1.5, 0.16)
    yard.funnel(1.85, 0.16)
    yard.bridge(2.3, 0.5, 0.36)
    yard.turret(3.1, 0.115, 2)


def _destroyer(yard: Yard) -> None:
    yard.hull(0.56, 0.46, 0.65, "#6b7d8f")
    yard.block(1.35, 0, 1.1, 0.3, STEEL, 88)
    yard.boats(1.2, 0.19)
    yard.funnel(1.02, 0.15)
    yard.funnel(1.35, 0.15)
    yard.bridge(1.76, 0.42, 0.32)
    yard.turret(2.22, 0.11, 2)
    yard.turret(0.58, 0.11, 2, -1)


def _submarine(yard: Yard) -> None:
    for x, span in ((0.3, 0.3), (2.35, 0.32)):
        half = [(x - 0.12, 0), (x - 0.12, span), (x - 0.02, span), (x + 0.16, 0)]
        yard.shape(_mirrored(half), "#8494a3", 40)
    for ring in np.linspace(0, 0.95, 24):
        half = [
            (0.1 + 2.8 * t, 0.24 * (1 - ring) * min(1, t / 0.4) ** 0.6 * (1 - t**14) ** 0.5)
            for t in np.linspace(0, 1, 160)
        ]
        tone = to_image(np.array([[[0.27, 0.33, 0.4]]]) * (1 + 0.9 * ring)).tobytes().hex()
        yard.shape(_mirrored(half), f"#{tone}", round(50 + 70 * math.sqrt(1 - (1 - ring) ** 2)))
    for x in np.arange(0.85, 1.5, 0.15):
        for y in (-0.06, 0.06):
            yard.disc(x, y, 0.042, DARK)
    yard.line((2.58, -0.19), (2.58, 0.19), 0.035, YELLOW)
    yard.block(1.95, 0, 0.12, 0.46, STEEL, 150)
    yard.block(1.9, 0, 0.52, 0.17, PALE, 185)
    yard.disc(2.02, 0, 0.04, DARK)
    yard.disc(1.82, 0, 0.026, RED, 215)


def _pt_boat(yard: Yard) -> None:
    yard.hull(0.56, 0.5, 0.88, "#6f8a63")
    for x in (0.48, 0.98):
        for y in (-0.185, 0.185):
            yard.block(x, y, 0.42, 0.075, PALE, 95)
            yard.block(x + 0.17, y, 0.09, 0.075, RED)
    yard.block(0.65, 0, 0.3, 0.17, "#4b6045", 80)
    yard.bridge(1.08, 0.38, 0.24)
    yard.turret(0.38, 0.06, 1, -1)
    yard.turret(1.46, 0.06, 2)


def _minesweeper(yard: Yard) -> None:
    yard.hull(0.6, 0.42, 0.7, "#a8694c")
    yard.block(0.52, 0, 0.2, 0.32, YELLOW, 100)
    yard.block(0.52, 0, 0.22, 0.2, DARK, 106)
    for y in (-0.12, 0.12):
        yard.disc(0.27, y, 0.055, WHITE, 90)
    yard.funnel(0.82, 0.14)
    yard.bridge(1.2, 0.44, 0.36)


def _launch(yard: Yard) -> None:
    yard.shape(yard.outline(0.46, 0.55, 0.85), "#f08a3c", 70)
    yard.shape(yard.outline(0.46, 0.55, 0.85, 0.055), DARK, 55)
    yard.bridge(0.42, 0.3, 0.22)


PLANS: dict[str, tuple[int, Callable[[Yard], None]]] = {
    "flagship": (6, _capital),
    "carrier": (5, _carrier),
    "battleship": (4, _capital),
    "cruiser": (4, _cruiser),
    "destroyer": (3, _destroyer),
    "submarine": (3, _submarine),
    "pt-boat": (2, _pt_boat),
    "minesweeper": (2, _minesweeper),
    "launch": (1, _launch),
}


def paint_hull(name: str, square: int) -> Image.Image:
    length, build = PLANS[name]
    yard = Yard(length)
    build(yard)
    return yard.launch(square)
