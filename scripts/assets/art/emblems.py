"""Paints the emblems of rewards: a motif on a badge, in the colour of the reward's family."""

import math
from typing import Any

from PIL import Image

from scripts.assets.art.ships import paint_ship

Part = dict[str, Any]
_SIZE = 160
_BADGE = [0, -108, 94, -54, 94, 54, 0, 108]
_FACE = "#151c33"
_GOLD = "#ffd75e"


def _line(*points: float, width: float = 13, turns: int = 1) -> Part:
    return {"line": list(points), "width": width, "turns": turns}


def _oval(x: float, y: float, radius: float, turns: int = 1) -> Part:
    return {"oval": [x, y, radius, radius], "turns": turns}


def _ring(radius: float, width: float = 9) -> Part:
    angles = [math.pi * step / 16 for step in range(-1, 18)]
    points = [value for angle in angles for value in (math.sin(angle), math.cos(angle))]
    return _line(*(radius * value for value in points), width=width)


def _hole(part: Part) -> Part:
    return part | {"colour": _FACE}


# The painter mirrors each part from left to right.
MOTIFS: dict[str, list[Part]] = {
    "ball": [_line(0, -66, 0, -30, width=11), _oval(0, 14, 44)],
    "beam": [_line(0, -66, 0, 40, width=18), _line(28, -30, 28, 26, width=7), _oval(0, 48, 18)],
    "bolt": [{"plate": [0, -70, 34, -14, 14, -14, 36, 26, 14, 26, 0, 72]}],
    "burst": [{"plate": [0, -68, 13, -22, 0, 0], "turns": 8}, _oval(0, 0, 22)],
    "chevrons": [_line(0, y, 46, y + 30) for y in (-56, -18, 20)],
    "coin": [_oval(0, 0, 56), _hole(_ring(40, 6)), _hole(_line(0, -22, 0, 22))],
    "cross": [_line(18, 18, 46, 46, turns=4), _oval(0, 0, 14)],
    "crown": [{"plate": [0, -58, 22, -4, 58, -40, 46, 44, 0, 44]}],
    "dots": [_oval(0, -44, 15, turns=6), _oval(0, 0, 17)],
    "drone": [_line(0, 0, 0, -44, width=9, turns=3), _oval(0, -46, 17, turns=3), _oval(0, 0, 22)],
    "drop": [{"curve": [0, -84, 0, -84, 30, -16, 58, 30, 26, 64, 0, 62]}],
    "eye": [
        {"curve": [0, -48, 44, -32, 84, 0, 44, 32, 0, 48]},
        _hole(_oval(0, 0, 25)),
        _oval(0, 0, 11),
    ],
    "fan": [_line(0, 26, 0, -62), _line(16, 30, 54, -36), _oval(0, 50, 15)],
    "flame": [
        {"plate": [0, -72, 20, -22, 40, -42, 52, 16, 30, 58, 0, 64]},
        _hole({"curve": [0, -6, 24, 34, 12, 56, 0, 56]}),
    ],
    "gear": [_line(0, -30, 0, -62, width=22, turns=8), _oval(0, 0, 46), _hole(_oval(0, 0, 19))],
    "hammer": [_line(0, -20, 0, 68, width=16), {"plate": [0, -56, 52, -56, 52, -10, 0, -10]}],
    "hook": [_line(0, -50, 0, 56), _line(0, 58, 36, 44, 52, 6), _oval(0, -54, 16)],
    "loop": [
        _ring(46, 12),
        {"plate": [0, -74, 24, -34, 0, -34]},
        {"plate": [0, 74, 24, 34, 0, 34]},
    ],
    "plus": [_line(0, 0, 0, -54, width=30, turns=4)],
    "rings": [_ring(60, 7), _ring(38), _oval(0, 0, 16)],
    "shell": [{"curve": [0, -76, 26, -36, 26, 36, 26, 36, 0, 36]}, _line(0, 52, 30, 52)],
    "shield": [{"plate": [0, -62, 50, -46, 46, 20, 0, 68]}],
    "skull": [
        {"plate": [0, 10, 28, 10, 26, 60, 0, 60]},
        _oval(0, -12, 50),
        _hole(_oval(21, -6, 13)),
    ],
    "spear": [_line(0, -20, 0, 70, width=9), {"plate": [0, -76, 26, -8, 0, -22]}],
    "spiral": [_line(0, -62, 26, -34, 0, -14, width=9, turns=5), _oval(0, 0, 10)],
    "swap": [_line(0, 0, 44, 0), _line(30, -28, 60, 0, 30, 28)],
    "target": [_ring(44), _line(0, -26, 0, -70, width=9, turns=4), _oval(0, 0, 9)],
    "wall": [{"plate": [4, y, 52, y, 52, y + 26, 4, y + 26]} for y in (-47, -13, 21)],
    "waves": [_line(0, y, 20, y + 16, 40, y, 58, y + 14, width=10) for y in (-44, -8, 28)],
    "wedge": [{"plate": [0, -66, 58, 40, 26, 40, 0, -4]}, _line(0, 28, 0, 62, width=16)],
    "wings": [{"plate": [8, 10, 72, -46, 60, 6, 40, 12, 36, 34, 8, 40]}, _line(0, -34, 0, 62)],
}


def paint_emblem(motif: str, colour: str, is_upgrade: bool) -> Image.Image:
    """An upgrade has the motif of what it replaces, with a golden rim and two studs."""
    rim = {"plate": _BADGE, "colour": _GOLD if is_upgrade else colour}
    face = {"plate": [value * 0.9 for value in _BADGE], "colour": _FACE}
    parts = [rim, face, *({"colour": colour} | part for part in MOTIFS[motif])]
    if is_upgrade:
        parts.append({"oval": [20, 88, 15, 15], "colour": _GOLD})
    return paint_ship({"parts": parts}, _SIZE)
