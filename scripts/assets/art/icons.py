"""The interface's icons: white on clear, to be tinted. Drawn on a grid of 24."""

import math

from PIL import Image, ImageDraw

_SCALE, _SIZE, _PEN = 24, 96, 2.2


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[float]:
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [v for a in angles for v in (x + radius * math.cos(a), y + radius * math.sin(a))]


def _star(tips: int, outer: float, inner: float) -> list[float]:
    corners = [(outer if n % 2 == 0 else inner, math.pi * n / tips) for n in range(2 * tips)]
    return [v for r, a in corners for v in (12 + r * math.sin(a), 12 - r * math.cos(a))]


# For each icon: its strokes, then its filled shapes.
ICONS: dict[str, tuple[list[list[float]], list[list[float]]]] = {
    "left": ([[15, 5, 8, 12, 15, 19]], []),
    "right": ([[9, 5, 16, 12, 9, 19]], []),
    "check": ([[5, 13, 10, 18, 19, 7]], []),
    "cross": ([[6, 6, 18, 18], [18, 6, 6, 18]], []),
    "plus": ([[12, 5, 12, 19], [5, 12, 19, 12]], []),
    "minus": ([[5, 12, 19, 12]], []),
    "menu": ([[4, y, 20, y] for y in (6, 12, 18)], []),
    "list": ([[9, y, 20, y] for y in (6, 12, 18)], [_arc(4.5, y, 1.5) for y in (6, 12, 18)]),
    "play": ([], [[7, 4, 20, 12, 7, 20]]),
    "skip": ([[20, 5, 20, 19]], [[3, 5, 11, 12, 3, 19], [11, 5, 19, 12, 11, 19]]),
    "pause": ([], [[x, 5, x + 4, 5, x + 4, 19, x, 19] for x in (6, 14)]),
    "clock": ([_arc(12, 12, 9), [12, 7, 12, 12, 15.5, 14.5]], []),
    "network": ([_arc(12, 19, r, 222, 318) for r in (7, 13.5)], [_arc(12, 18.5, 2.2)]),
    "join": ([[3, 12, 15, 12], [11, 8, 15, 12, 11, 16], [13, 4, 20, 4, 20, 20, 13, 20]], []),
    "bot": (
        [[4, 8, 20, 8, 20, 20, 4, 20, 4, 8], [12, 8, 12, 4]],
        [_arc(9, 14, 1.7), _arc(15, 14, 1.7), _arc(12, 3.5, 1.8)],
    ),
    "replay": ([_arc(12, 12.5, 8, -140, 160), [5, 3, 5, 8, 10, 8]], []),
    "redo": ([_arc(12, 12.5, 8, 20, 320), [19, 3, 19, 8, 14, 8]], []),
    "settings": (
        [[3, y, 21, y] for y in (6, 12, 18)],
        [_arc(x, y, 2.8) for x, y in ((15, 6), (8, 12), (14, 18))],
    ),
    "help": ([[*_arc(12, 8, 4.5, -180, 60), 12, 13.5, 12, 15]], [_arc(12, 20, 1.6)]),
    "power": ([_arc(12, 13, 8, -50, 230), [12, 3, 12, 12]], []),
    "warning": ([[12, 3, 22, 20, 2, 20, 12, 3], [12, 10, 12, 13.5]], [_arc(12, 17, 1.2)]),
    "star": ([], [_star(5, 11, 4.8)]),
    "person": ([_arc(12, 7.5, 4), _arc(12, 22, 8, 185, 355)], []),
    "chart": ([[5, 20, 5, 13], [12, 20, 12, 4], [19, 20, 19, 9]], []),
    "save": ([[12, 3, 12, 15], [7, 10, 12, 15, 17, 10], [4, 16, 4, 20, 20, 20, 20, 16]], []),
    "edit": ([[4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20], [13, 7, 17, 11]], []),
    "hidden": ([_arc(12, 19, 12, 216, 324), _arc(12, 5, 12, 36, 144), [4, 20, 20, 4]], []),
    "hex": ([[*_star(3, 10, 10), 12, 2]], []),
    "target": (
        [_arc(12, 12, 7), [12, 2, 12, 7], [12, 17, 12, 22], [2, 12, 7, 12], [17, 12, 22, 12]],
        [_arc(12, 12, 1.4)],
    ),
    "shield": ([[12, 3, 20, 6, 19.5, 13, 17, 18, 12, 21.5, 7, 18, 4.5, 13, 4, 6, 12, 3]], []),
    "beam": ([], [[14, 1, 4, 14, 11, 14, 9, 23, 20, 9, 13, 9]]),
    "torpedo": ([[3, 21, 10, 14], [3, 14, 7, 10], [10, 21, 14, 17]], [_arc(16, 8, 5.2)]),
    "mine": (
        [[12, 2, 12, 22], [2, 12, 22, 12], [5, 5, 19, 19], [19, 5, 5, 19]],
        [_arc(12, 12, 6.5)],
    ),
    "device": (
        [_arc(12, 12, radius, start, start + 90) for radius in (6, 10.5) for start in (-45, 135)],
        [_arc(12, 12, 2.6)],
    ),
    "eye": ([_arc(12, 19, 12, 216, 324), _arc(12, 5, 12, 36, 144)], [_arc(12, 12, 2.6)]),
    "burst": ([], [_star(8, 11.5, 5.5)]),
    "folder": ([[3, 19, 3, 5, 9, 5, 11.5, 8, 21, 8, 21, 19, 3, 19]], []),
    "flag": ([[6, 21, 6, 3]], [[6, 3, 20, 8, 6, 13.5]]),
    "hint": ([[*_arc(12, 9, 6, 125, 415), 15, 17, 9, 17, 8.6, 14], [10, 21, 14, 21]], []),
    "exchange": (
        [[4, 8, 20, 8], [16, 4, 20, 8, 16, 12], [20, 17, 4, 17], [8, 13, 4, 17, 8, 21]],
        [],
    ),
    "shuffle": (
        [
            [3, 7, 7, 7, 14, 17, 21, 17],
            [3, 17, 7, 17, 14, 7, 21, 7],
            [18, 4, 21, 7, 18, 10],
            [18, 14, 21, 17, 18, 20],
        ],
        [],
    ),
    "copy": ([[9, 9, 20, 9, 20, 21, 9, 21, 9, 9], [5, 16, 4, 16, 4, 3, 15, 3, 15, 5]], []),
    "speed": ([[5, 5, 12, 12, 5, 19], [13, 5, 20, 12, 13, 19]], []),
}


def paint_icon(name: str) -> Image.Image:
    mask = Image.new("L", (24 * _SCALE, 24 * _SCALE))
    pen, half = ImageDraw.Draw(mask), _PEN * _SCALE / 2
    strokes, fills = ([[v * _SCALE for v in shape] for shape in shapes] for shapes in ICONS[name])
    for stroke in strokes:
        pen.line(stroke, 255, round(2 * half))
        for x, y in zip(stroke[::2], stroke[1::2], strict=True):
            pen.ellipse((x - half, y - half, x + half, y + half), 255)
    for shape in fills:
        pen.polygon(shape, 255)
    icon = Image.new("RGBA", (_SIZE, _SIZE), "white")
    icon.putalpha(mask.resize(icon.size, Image.Resampling.LANCZOS))
    return icon
