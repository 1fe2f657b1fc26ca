"""The machines of Final Hope's second act. They face right."""

import math
from collections.abc import Iterator

from PIL import Image

from scripts.assets.art.final_hope_brush import Brush
from scripts.assets.art.final_hope_sprites import DARK, STEEL, TRIM


def _listener() -> Image.Image:
    brush = Brush(56, 56)
    brush.part(brush.polygon(24, 28, 4, 19, 9, 28, 4, 37), DARK, 1)
    for side in (-1, 1):
        brush.part(brush.stroke(3, 26, 28, 31, 28 + 15 * side), DARK, 1)
        brush.part(brush.oval(33, 28 + 16 * side, 9, 10.5), "#e6d9a8", 2)
        brush.flat(brush.oval(35, 28 + 16 * side, 5.5, 7.5), "#6b5a34")
        brush.glow(brush.oval(37, 28 + 16 * side, 1.6), "#ffd24a", 1)
    brush.part(brush.oval(26, 28, 13, 8), "#c99a38", 3)
    brush.flat(brush.stroke(1.6, 31, 24, 33, 28, 31, 32), "#231428")
    return brush.image()


def _leech() -> Image.Image:
    brush = Brush(56, 56)
    for side in (-1, 1):
        brush.part(brush.polygon(30, 28, 15, 28 + 22 * side, 29, 28 + 19 * side), "#9fd8c4", 1)
    brush.part(brush.stroke(2.4, 38, 28, 53, 28), STEEL, 0.6)
    for x, radius in ((10, 6), (17, 9), (26, 10), (36, 7)):
        brush.part(brush.oval(x, 28, radius * 0.8, radius), "#3f9a72", 2.2)
    brush.glow(brush.oval(24, 28, 3.5, 5), "#9dff8a", 1.2)
    for side in (-1, 1):
        brush.flat(brush.oval(39, 28 + 3 * side, 1.3), "#ffffff")
    return brush.image()


def _boss() -> Image.Image:
    brush = Brush(140, 140)
    for n in range(6):
        x, y = math.cos(math.tau * (n + 0.5) / 6), math.sin(math.tau * (n + 0.5) / 6)
        brush.part(brush.stroke(9, 70, 70, 70 + 50 * x, 70 + 50 * y), DARK, 1.5)
        brush.part(brush.oval(70 + 51 * x, 70 + 51 * y, 16), "#6a6f92", 1.5)
        brush.flat(brush.oval(70 + 51 * x, 70 + 51 * y, 12.5), "#1b1a30")
        brush.flat(brush.star(70 + 51 * x, 70 + 51 * y, 3, 11.5, 2.5), STEEL, 0.7)
    brush.part(brush.star(70, 70, 12, 43, 35), "#8a3550", 3)
    brush.part(brush.oval(70, 70, 30), "#b8475a", 6)
    brush.part(brush.oval(70, 70, 19), "#231428", 1.5)
    brush.glow(brush.oval(70, 70, 8), "#ff4a3c", 3)
    return brush.image()


def _cart() -> Image.Image:
    brush = Brush(72, 48)
    for y in (8, 40):
        brush.part(brush.box(36, y, 60, 11, 5), DARK, 1.2)
        for x in range(12, 62, 7):
            brush.flat(brush.box(x, y, 1.6, 9, 0.5), "#14122c")
    brush.part(brush.box(36, 24, 62, 27, 7), TRIM, 2.5)
    brush.part(brush.box(29, 24, 36, 19, 3), "#2b2d4e", 1)
    for x in range(16, 45, 7):
        brush.glow(brush.stroke(2, x, 18.5, x, 29.5), "#ffb060", 0.9)
    brush.part(brush.box(57, 24, 10, 17, 3), "#eceaf6", 1)
    for y in (16, 32):
        brush.glow(brush.oval(66, y, 1.8), "#fff2c0", 1)
    return brush.image()


def foes() -> Iterator[tuple[str, Image.Image]]:
    for paint in (_listener, _leech, _boss, _cart):
        yield paint.__name__.lstrip("_"), paint()
