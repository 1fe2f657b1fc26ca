"""Rank insignia: chevrons, then bars, then stars."""

import math
from typing import Any

from PIL import Image

from scripts.assets.art.ships import paint_ship

_SILVER, _GOLD = "#d5def0", "#f2c44a"
_SHIELD = [0, -100, 40, -88, 82, -88, 82, 20, 56, 70, 0, 104]
Part = dict[str, Any]


def _chevrons(count: int) -> list[Part]:
    tops = (-22 + 34 * (n - (count - 1) / 2) - 8 for n in range(count))
    return [{"plate": [0, y, 48, y + 26, 48, y + 46, 0, y + 20], "colour": _SILVER} for y in tops]


def _bars(count: int) -> list[Part]:
    tops = (-20 + 34 * (n - (count - 1) / 2) for n in range(count))
    return [{"plate": [0, y, 46, y, 46, y + 21, 0, y + 21], "colour": _GOLD} for y in tops]


def _stars(count: int) -> list[Part]:
    size, ring = {1: (50, 0), 2: (31, 31), 3: (28, 34), 4: (26, 39), 5: (23, 41)}[count]
    parts = []
    for index in range(count):
        turn = 2 * math.pi * (index + 0.5 * (count % 2 == 0)) / count
        x, y = ring * math.sin(turn), -8 - ring * math.cos(turn)
        corners = ((size * (0.44 if n % 2 else 1), math.pi * n / 5) for n in range(10))
        points = [v for r, a in corners for v in (x + r * math.sin(a), y - r * math.cos(a))]
        if x > -1:  # the painter mirrors the rest
            parts.append({"plate": points, "colour": _GOLD})
    return parts


def paint_insignia() -> list[Image.Image]:
    ranks = [(_chevrons(n), _SILVER, "#27508f") for n in (1, 2, 3)]
    ranks += [(_bars(n), _GOLD, "#1f3268") for n in (1, 2, 3)]
    ranks += [(_stars(n), _GOLD, "#5a2050") for n in (1, 2, 3, 4, 5)]
    inner = [v * 0.87 for v in _SHIELD]
    return [
        paint_ship(
            {
                "parts": [
                    {"plate": _SHIELD, "colour": rim},
                    {"plate": inner, "colour": cloth},
                    *marks,
                ]
            },
            320,
        )
        for marks, rim, cloth in ranks
    ]
