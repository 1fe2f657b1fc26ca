"""The plans of the stock ships. Lengths are in squares: x from the stern, y from the keel."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image

from scripts.assets.art.paint import clouds, to_image
from spacewar_arcade.games.battleships.drawing.shipyard import (
    DARK,
    GLASS,
    PALE,
    RED,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    Yard,
    mirrored,
)


def _jet(yard: Yard, x: float, y: float, degrees: float) -> None:
    half = [(-1, 0.08), (-1.05, 0.42), (-0.65, 0.15), (-0.45, 0.2), (-0.5, 0.85), (0.3, 0.17)]
    turn = 0.15 * complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    points = [complex(*point) * turn for point in mirrored([*half, (1.1, 0)])]
    yard.shape([(x + p.real, y + p.imag) for p in points], WHITE, 100)
    yard.disc(x + turn.real * 0.4, y + turn.imag * 0.4, 0.018, GLASS)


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
        _jet(yard, x, -0.23, 60)
    _jet(yard, 3.35, -0.2, 30)
    _jet(yard, 4.0, 0.1, 0)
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
        yard.shape(mirrored(half), "#8494a3", 40)
    for ring in np.linspace(0, 0.95, 24):
        half = [
            (0.1 + 2.8 * t, 0.24 * (1 - ring) * min(1, t / 0.4) ** 0.6 * (1 - t**14) ** 0.5)
            for t in np.linspace(0, 1, 160)
        ]
        tone = to_image(np.array([[[0.27, 0.33, 0.4]]]) * (1 + 0.9 * ring)).tobytes().hex()
        yard.shape(mirrored(half), f"#{tone}", round(50 + 70 * math.sqrt(1 - (1 - ring) ** 2)))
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
    wear = clouds(yard.size, np.random.default_rng(length), 1.1)
    return yard.launch(wear).resize((length * square, square), Image.Resampling.LANCZOS)
