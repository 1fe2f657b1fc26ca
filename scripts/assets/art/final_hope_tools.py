"""The runner's tools in Final Hope: their sprites and their icons."""

import math
from collections.abc import Iterator

from PIL import Image

from scripts.assets.art import icons
from scripts.assets.art.final_hope_brush import Brush
from scripts.assets.art.final_hope_sprites import DARK, STEEL, SUIT, TRIM


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[float]:
    points = []
    for step in range(33):
        angle = math.radians(start + (end - start) * step / 32)
        points += [x + radius * math.cos(angle), y + radius * math.sin(angle)]
    return points


def _spiked_ball(x: float, y: float) -> list[float]:
    points = []
    for corner in range(16):
        radius = 4.6 if corner % 2 else 8
        angle = math.tau * corner / 16
        points += [x + radius * math.cos(angle), y + radius * math.sin(angle)]
    return points


# Each icon has its strokes, and then its filled shapes.
_ICONS: dict[str, tuple[list[list[float]], list[list[float]]]] = {
    "final-hope-dash": (
        [[5, 7, 9, 7], [2, 12, 11, 12], [5, 17, 9, 17]],
        [[11, 3, 23, 12, 11, 21, 14.5, 12]],
    ),
    "final-hope-throw": (
        [_arc(17, 22, 14.5, 182, 194), _arc(17, 22, 14.5, 210, 226)],
        [_spiked_ball(15.5, 8.5)],
    ),
    "final-hope-field": (
        [
            [12, 9, 12, 16],
            [7, 22, 12, 16, 17, 22],
            _arc(12, 8, 8, -40, 40),
            _arc(12, 8, 8, 140, 220),
        ],
        [_arc(12, 8, 3.4)],
    ),
}


def _field_relay() -> Image.Image:
    brush = Brush(40, 52)
    for foot in (6, 34):
        brush.part(brush.stroke(3, 20, 33, foot, 47), DARK, 0.8)
    brush.part(brush.stroke(3.4, 20, 16, 20, 48), STEEL, 0.9)
    brush.part(brush.box(20, 32, 15, 11, 3), SUIT, 1.6)
    brush.flat(brush.box(20, 32, 15, 3, 0), TRIM)
    brush.part(brush.oval(20, 14, 15, 9), STEEL, 2.2)
    brush.flat(brush.oval(20, 13, 11.5, 6), DARK)
    brush.glow(brush.oval(20, 12, 3.2), "#ffcd6e", 1.6)
    return brush.image()


def _thrown_charge() -> Image.Image:
    brush = Brush(28, 28)
    brush.part(brush.star(14, 14, tips=6, outer=12.5, inner=7), STEEL, 0.8)
    brush.part(brush.oval(14, 14, 8), DARK, 2.2)
    brush.glow(brush.oval(14, 14, 3.4), "#ffaa5a", 1.4)
    return brush.image()


def tool_sprites() -> Iterator[tuple[str, Image.Image]]:
    yield "field-relay", _field_relay()
    yield "thrown-charge", _thrown_charge()


def tool_icons() -> Iterator[tuple[str, Image.Image]]:
    for name, strokes in _ICONS.items():
        icons.ICONS[name] = strokes
        yield name, icons.paint_icon(name)
        del icons.ICONS[name]
