"""Final Hope's runner, machines and power-ups."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PIL import Image, ImageOps

from scripts.assets.art.final_hope_brush import Brush
from scripts.assets.art.paint import clouds

STRIDE = 8  # frames, after the standing one
SUIT, TRIM, BOOT, STEEL, DARK = "#eceaf6", "#ff8a3c", "#4a4670", "#8d96b8", "#3b3f60"
VIOLET, VISOR = "#b070ff", "#1c1644"


def _capacitor(brush: Brush, x: float, y: float, width: float) -> None:
    brush.part(brush.box(x, y, width, 19, 3.5), DARK)
    brush.glow(brush.box(x, y, width * 0.5, 11, 2), VIOLET, 1.2)
    for offset in (-8.5, 8.5):
        brush.part(brush.box(x, y + offset, width + 1, 3.5, 1.5), STEEL, 0.8)


def _upright(brush: Brush, phase: float | None, from_behind: bool) -> None:
    swing = 0 if phase is None else math.sin(phase)
    y = 0 if phase is None else -1.6 * abs(swing)
    if not from_behind:
        _capacitor(brush, 24, 30 + y, 22)
    for side in (-1, 1):
        lift = 5.5 * max(0, side * swing) - 1.2 * max(0, -side * swing)
        brush.part(brush.stroke(6, 24 + 4 * side, 41 + y, 24 + 4.4 * side, 49 - lift), SUIT)
        brush.part(brush.box(24 + 4.6 * side, 51 - lift, 7.4, 5.5, 2.4), BOOT, 1)
    for side in (-1, 1):
        hand = 24 + side * (12 - 1.5 * side * swing), 39 + y + 4 * side * swing - abs(swing)
        brush.part(brush.stroke(5, 24 + 8.5 * side, 30 + y, *hand), SUIT, 1.2)
        brush.part(brush.oval(*hand, 3), TRIM, 1)
    brush.part(brush.box(24, 35 + y, 17, 17, 6), SUIT, 2.2)
    brush.flat(brush.box(24, 40.5 + y, 16, 2.4, 1), TRIM)
    if not from_behind:
        brush.part(brush.box(24, 34 + y, 8, 5, 1.5), DARK, 0.6)
        brush.glow(brush.oval(24, 34 + y, 1.3), VIOLET, 0.8)
    brush.part(brush.stroke(1, 33, 12 + y, 35, 4.5 + y), STEEL, 0.4)
    brush.glow(brush.oval(35, 4.5 + y, 1.2), TRIM, 0.8)
    for side in (-1, 1):
        brush.part(brush.box(24 + 11 * side, 19 + y, 4, 8, 2), TRIM, 1)
    brush.part(brush.oval(24, 18 + y, 11.5, 11), SUIT, 3.2)
    if from_behind:
        brush.flat(brush.box(24, 15 + y, 4, 15, 2), TRIM)
        _capacitor(brush, 24, 34 + y, 16)
    else:
        brush.flat(brush.box(24, 10 + y, 4, 5, 1.5), TRIM)
        brush.part(brush.box(24, 20 + y, 17, 11.5, 5.5), VISOR, 1)
        brush.flat(brush.stroke(1.3, 18.5, 18 + y, 20.5, 16.4 + y, 24, 16 + y), "#b9c4ff", 0.7)
        for side in (-1, 1):
            brush.glow(brush.oval(24 + 3.4 * side, 21 + y, 1.1, 1.8), "#7fe6ff", 0.8)


def _sideways(brush: Brush, phase: float | None) -> None:
    y = 0 if phase is None else -1.6 * abs(math.sin(phase))
    lean = 0 if phase is None else 1.8

    def leg(turn: float, colour: str) -> None:
        reach = 0 if phase is None else math.sin(phase + turn)
        lift = 0 if phase is None else 4.5 * max(0, math.cos(phase + turn)) + 1.5 * abs(reach)
        foot = 23 + 9 * reach + turn / 2, 50.5 - lift
        knee = 24.5 + 5 * reach + lift / 2, 45 - lift * 0.6
        brush.part(brush.stroke(6, 23, 40 + y, *knee, *foot), colour, 1.2)
        brush.part(brush.box(foot[0] + 1.3, foot[1] + 0.6, 9, 5, 2.4), BOOT, 1)

    def arm(turn: float, colour: str) -> None:
        reach = 0 if phase is None else -math.sin(phase + turn)
        hand = 26 + 8.5 * reach, 40 + y - 5 * max(0, reach) - lean
        brush.part(brush.stroke(5, 24 + lean, 31 + y, 23.5 + 4 * reach, 36 + y, *hand), colour, 1.2)
        brush.part(brush.oval(*hand, 3), TRIM, 1)

    arm(math.pi, "#a9a7c4")
    leg(math.pi, "#a9a7c4")
    _capacitor(brush, 13.5 + lean, 32 + y, 11)
    leg(0, SUIT)
    brush.part(brush.stroke(14, 24 + lean, 32 + y, 23.5, 37 + y), SUIT, 2.2)
    brush.flat(brush.box(23.5, 40.5 + y, 12, 2.4, 1), TRIM)
    x = 24.5 + 1.4 * lean
    brush.part(brush.stroke(1, x - 5, 11 + y, x - 8 - lean, 4.5 + y), STEEL, 0.4)
    brush.glow(brush.oval(x - 8 - lean, 4.5 + y, 1.2), TRIM, 0.8)
    brush.part(brush.oval(x, 18 + y, 11.5, 11), SUIT, 3.2)
    brush.part(brush.box(x + 6, 19.5 + y, 12, 11.5, 5.5), VISOR, 1)
    brush.glow(brush.oval(x + 7.5, 20.5 + y, 1.1, 1.8), "#7fe6ff", 0.8)
    brush.part(brush.oval(x - 4, 19 + y, 3.2), TRIM, 1)
    arm(0, SUIT)


def runner(facing: str, frame: int, pixels: int = 3) -> Image.Image:
    brush = Brush(48, 56, pixels)
    phase = math.tau * (frame - 1) / STRIDE if frame else None
    if facing in ("down", "up"):
        _upright(brush, phase, facing == "up")
    else:
        _sideways(brush, phase)
    return ImageOps.mirror(brush.image()) if facing == "left" else brush.image()


def _runner_sheet() -> Image.Image:
    width, height = runner("down", 0).size
    sheet = Image.new("RGBA", (width * (STRIDE + 1), height * 4))
    for row, facing in enumerate(("down", "up", "left", "right")):
        for frame in range(STRIDE + 1):
            sheet.paste(runner(facing, frame), (frame * width, row * height))
    return sheet


def _well() -> Image.Image:
    brush = Brush(64, 64)
    brush.part(brush.oval(32, 37, 23, 20), DARK, 2)
    brush.part(brush.oval(32, 32, 22, 19), STEEL, 2.5)
    for n in range(6):
        x, y = math.cos(math.tau * n / 6), math.sin(math.tau * n / 6)
        clamp = brush.stroke(5.5, 32 + 16 * x, 32 + 13.5 * y, 32 + 23 * x, 33 + 20 * y)
        brush.part(clamp, "#c79a4e", 1)
    brush.part(brush.oval(32, 32, 14.5, 12), "#242445", 1)
    brush.flat(brush.oval(32, 33.5, 11.5, 8.5), "#0a0820")
    return brush.image()


def relay(pixels: int = 3) -> Image.Image:
    brush = Brush(80, 136, pixels)
    brush.part(brush.oval(40, 110, 30, 22), DARK, 2)
    brush.part(brush.oval(40, 104, 29, 20), STEEL, 3)
    brush.part(brush.oval(40, 103, 19, 12.5), "#2b2d4e", 1.5)
    levels = [(104, 15), (86, 12), (69, 9.3), (54, 7), (41, 5)]
    for (low, wide), (high, narrow) in pairwise(levels):
        for side in (-1, 1):
            brush.part(
                brush.stroke(1.6, 40 + side * wide, low, 40 - side * narrow, high), STEEL, 0.5
            )
    for side in (-1, 1):
        brush.part(brush.stroke(4, 40 + 15 * side, 105, 40 + 5 * side, 40), "#b4bcda", 1)
    for y, wide in ((72, 15), (58, 18), (45, 13)):
        brush.part(brush.box(40, y, 2 * wide, 5.5, 2.7), "#d9944a", 1.2)
    for side in (-1, 1):
        horn = (40 + 5 * side, 38, 40 + 15 * side, 28, 40 + 14 * side, 14, 40 + 9 * side, 7)
        brush.part(brush.stroke(3, *horn), "#b4bcda", 0.8)
    brush.part(brush.oval(40, 23, 9.5), "#4a3a86", 3)
    brush.part(brush.box(40, 118, 18, 9, 2), "#22243f", 0.8)
    for x in (35, 40, 45):
        brush.glow(brush.oval(x, 118, 1.1), VIOLET, 0.7)
    return brush.image()


def _crate() -> Image.Image:
    brush = Brush(40, 40)
    brush.part(brush.box(20, 20, 34, 34, 3), "#b9803f", 1.4)
    brush.part(brush.box(20, 20, 24, 24, 1), "#7f5429", 0.6)
    for side in (-1, 1):
        brush.part(brush.stroke(4, 20 - 10 * side, 10, 20 + 10 * side, 30), "#c48d4a", 0.8)
    for x, y in ((7, 7), (33, 7), (7, 33), (33, 33)):
        brush.part(brush.box(x, y, 8, 8, 2), STEEL, 0.9)
        brush.flat(brush.oval(x, y, 1), DARK)
    return brush.image()


def _boulder() -> Image.Image:
    brush, rng = Brush(62, 62), np.random.default_rng(3)
    arms = [(rng.uniform(26, 29), math.tau * n / 13) for n in range(13)]
    rim = (v for r, a in arms for v in (31 + r * math.cos(a), 31 + r * math.sin(a)))
    brush.part(brush.polygon(*rim), "#9d96a8", 7, 0.06 * clouds(brush.size, rng, 1.3))
    for crack in (
        (14, 24, 23, 27, 27, 36, 24, 45),
        (27, 36, 38, 37, 46, 44),
        (35, 12, 38, 21, 47, 24),
    ):
        brush.flat(brush.stroke(0.9, *crack), "#3b3650", 0.7)
    return brush.image()


def drone(pixels: int = 3) -> Image.Image:
    brush = Brush(56, 56, pixels)
    for x, y in ((13, 13), (43, 13), (13, 43), (43, 43)):
        brush.part(brush.stroke(4, 28, 28, x, y), DARK, 1)
        brush.part(brush.oval(x, y, 9), "#6a6f92", 1)
        brush.flat(brush.oval(x, y, 7), "#1b1a30")
        brush.flat(brush.oval(x, y, 5.5), "#8d96b8", 0.35)
        brush.flat(brush.oval(x, y, 1.6), "#ff6a5c")
    for side in (-1, 1):
        brush.part(
            brush.stroke(2.4, 36, 28 + 6 * side, 47, 28 + 6 * side, 52, 28 + 2.5 * side), STEEL
        )
    brush.part(brush.oval(27, 28, 14, 11.5), "#b8475a", 3.5)
    brush.part(brush.oval(31, 28, 7), "#231428", 1)
    brush.glow(brush.oval(32, 28, 3), "#ff4a3c", 1.6)
    return brush.image()


def _lamp() -> Image.Image:
    brush = Brush(24, 64)
    brush.part(brush.oval(12, 58, 5.5, 3.5), DARK, 1)
    brush.part(brush.stroke(2.4, 12, 57, 12, 14), STEEL, 0.7)
    brush.part(brush.box(12, 12, 8, 9, 2.5), "#d9cba0", 1.2)
    brush.part(brush.polygon(5, 8.5, 12, 3, 19, 8.5), DARK, 0.8)
    return brush.image()


def _sign() -> Image.Image:
    brush = Brush(32, 44)
    brush.part(brush.stroke(3, 16, 40, 16, 20), STEEL, 0.8)
    brush.part(brush.box(16, 14, 25, 21, 4), STEEL, 1)
    brush.flat(brush.box(16, 14, 20, 16, 2), "#10304a")
    brush.glow(brush.stroke(2, 16, 13.5, 16, 18.5), "#6fdcff", 0.9)
    brush.glow(brush.oval(16, 9.6, 1.25), "#6fdcff", 0.9)
    return brush.image()


def _lock() -> Image.Image:
    brush = Brush(36, 36)
    bow = (
        v for n in range(9) for a in [math.pi * n / 8] for v in (6 * math.cos(a), -6 * math.sin(a))
    )
    brush.part(
        brush.stroke(3, 24, 18, *(v + (18, 12)[n % 2] for n, v in enumerate(bow)), 12, 18),
        STEEL,
        0.8,
    )
    brush.part(brush.box(18, 24, 20, 16, 3.5), "#b4bcda")
    brush.flat(brush.stroke(2.6, 18, 22, 18, 27), DARK)
    return brush.image()


def _spark() -> Image.Image:
    brush = Brush(28, 28)
    brush.glow(brush.star(14, 14, 4, 10.5, 2.8), VIOLET, 2.2)
    brush.flat(brush.star(14, 14, 4, 6, 2), "#ffffff")
    return brush.image()


def _power_up(name: str, colour: str) -> Image.Image:
    brush = Brush(40, 40)
    brush.part(brush.box(20, 20, 33, 33, 10), colour, 2)
    brush.flat(brush.box(20, 20, 27, 27, 7.5), "#14122c")
    if name == "time":
        brush.glow(brush.oval(20, 20, 9.5), colour, 1)
        brush.flat(brush.stroke(2, 20, 13.5, 20, 20, 24.5, 23), "#14122c")
    elif name == "magnet":
        bend = (v for n in range(9) for a in [math.pi * n / 8] for v in (math.cos(a), math.sin(a)))
        brush.flat(brush.stroke(5, 26, 14, *(20.5 + 6 * v for v in bend), 14.5, 14), colour)
        for x in (14.5, 26.2):
            brush.flat(brush.box(x, 13, 5.2, 4.5, 0.5), "#ffffff")
    elif name == "overdrive":
        for x in (12.5, 20.5):
            brush.glow(brush.stroke(3, x, 13, x + 7, 20, x, 27), colour, 1)
    else:
        brush.glow(brush.polygon(20, 10, 29, 13.5, 28, 23, 20, 30.5, 12, 23, 11, 13.5), colour, 1)
        brush.flat(brush.stroke(2, 16, 20, 19, 23, 24.5, 16.5), "#14122c")
    return brush.image()


def _medal(colour: str, stars: int) -> Image.Image:
    """The number of stars tells them apart without their colour."""
    brush = Brush(48, 48, 4)
    for side in (-1, 1):
        ribbon = (24, 22, 24 + 4 * side, 2, 24 + 15 * side, 2, 24 + 8 * side, 22)
        brush.part(brush.polygon(*ribbon), "#8a55e0" if side < 0 else "#6a3cc0", 1)
    brush.part(brush.oval(24, 29, 16.5), colour, 2.2)
    brush.flat(brush.oval(24, 29, 12.8), "#120e24", 0.5)
    places: dict[int, list[tuple[float, float]]] = {
        1: [(24, 29.5)],
        2: [(18.3, 29.5), (29.7, 29.5)],
        3: [(24, 23.5), (18.4, 32.6), (29.6, 32.6)],
    }
    for x, y in places[stars]:
        size = 9 if stars == 1 else 5.6
        brush.flat(brush.star(x, y, 5, size, size * 0.46), colour)
    return brush.image()


def sprites() -> Iterator[tuple[str, Image.Image]]:
    yield "runner", _runner_sheet()
    for paint in (_well, relay, _crate, _boulder, drone, _lamp, _sign, _lock, _spark):
        yield paint.__name__.lstrip("_"), paint()
    boosts = {
        "time": "#ffd25e",
        "magnet": "#ff7a8a",
        "overdrive": "#5cf0a0",
        "insulation": "#62d4ff",
    }
    for name, colour in boosts.items():
        yield name, _power_up(name, colour)
    for stars, (name, colour) in enumerate(
        {"bronze": "#e0935a", "silver": "#d3daec", "gold": "#ffd24a"}.items(), 1
    ):
        yield name, _medal(colour, stars)
