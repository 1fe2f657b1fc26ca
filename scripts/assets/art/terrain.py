"""Paints terrain: one picture a kind, a little larger than its hex."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from scripts.assets.art.paint import Layer, blur, clouds, rgb, to_image
from scripts.assets.art.ships import paint_ship

_WORK, _SIZE = 512, 192
_Y, _X = (np.mgrid[:_WORK, :_WORK] + 0.5) / _WORK * 2 - 1
_AWAY, _ANGLE = np.hypot(_X, _Y), np.arctan2(_Y, _X)


def _noise(seed: int, roughness: float = 1.7) -> Layer:
    return clouds((_WORK, _WORK), np.random.default_rng(seed), roughness)


def _inside(depth: Layer, softness: float = 0.012) -> Layer:
    return np.clip(depth / softness, 0, 1)


def _lit(height: Layer, strength: float) -> Layer:
    down, across = np.gradient(height)
    return np.asarray(np.clip(0.85 + strength * (0.8 * down + 0.5 * across), 0.25, 1.5))[..., None]


def _mixed(below: Layer, above: Layer, share: Layer) -> Layer:
    return below * (1 - share[..., None]) + above * share[..., None]


def _asteroid() -> tuple[Layer, Layer]:
    depth = 0.74 + 0.045 * _noise(3, 2.3) - _AWAY
    height = np.sqrt(np.clip(depth, 0, 1)) + 0.012 * _noise(4, 1.6)
    for x, y, radius in (
        (-0.25, -0.2, 0.2),
        (0.3, 0.1, 0.15),
        (-0.05, 0.38, 0.12),
        (0.2, -0.38, 0.09),
    ):
        gap = np.hypot(_X - x, _Y - y) / radius
        height += 0.25 * radius * (0.4 * np.exp(-((gap - 1) ** 2) * 14) - np.exp(-(gap**4)))
    colour = _mixed(rgb("#7d7268"), rgb("#a89680"), _inside(_noise(5) + 1, 2))
    return colour * _lit(height, 130), _inside(depth)


def _ice() -> tuple[Layer, Layer]:
    rng = np.random.default_rng(2)
    turns = np.arange(7) * 2 * np.pi / 7 + rng.uniform(-0.25, 0.25, 7)
    faces = [rng.uniform(0.58, 0.72) - _X * np.cos(turn) - _Y * np.sin(turn) for turn in turns]
    depth = np.min(faces, axis=0)
    cracks = np.exp(-np.abs(_noise(8, 2.2)) * 22)
    colour = _mixed(rgb("#8fd0ee"), rgb("#ffffff"), cracks * 0.8)
    return colour * _lit(np.minimum(depth, 0.34), 90), _inside(depth) * 0.95


def _haze(seed: int, dark: str, light: str, thickness: float) -> tuple[Layer, Layer]:
    gas = _noise(seed, 1.9)
    colour = _mixed(rgb(dark), rgb(light), _inside(gas + 1.5, 3.5))
    return colour, _inside(0.95 - _AWAY, 0.5) ** 1.3 * np.clip(thickness + 0.13 * gas, 0, 1)


def _well() -> tuple[Layer, Layer]:
    arms = 0.55 + 0.45 * np.sin(3 * _ANGLE + 9 * np.log(_AWAY + 0.02) + 0.6 * _noise(6))
    glow = np.exp(-np.abs(_AWAY - 0.27) * 4.5) * arms + np.exp(-np.abs(_AWAY - 0.25) * 30)
    colour = _mixed(rgb("#ff7a35"), rgb("#fff0c8"), np.clip(glow - 0.3, 0, 1))
    hole = _inside(0.24 - _AWAY, 0.03)
    return colour * (1 - hole[..., None]), np.clip(
        1.5 * glow * _inside(0.98 - _AWAY, 0.3) + hole, 0, 1
    )


def _storm() -> tuple[Layer, Layer]:
    colour, alpha = _haze(11, "#7a1626", "#e0502e", 0.6)
    bolts = np.exp(-np.abs(_noise(12, 2.1)) * 16) * _inside(0.72 - _AWAY, 0.2)
    return _mixed(colour, rgb("#ffe9a8"), bolts), np.maximum(alpha, bolts)


def _island() -> tuple[Layer, Layer]:
    depth = 0.76 + 0.05 * _noise(21, 2.3) - _AWAY
    trees = blur(_inside(_noise(22, 0.9) + 0.8, 2), 4)
    green = _mixed(rgb("#2f6b38"), rgb("#6fa84c"), trees) * _lit(depth + 0.09 * trees, 80)
    land = _mixed(rgb("#e6d29a") * np.ones_like(green), green, _inside(depth - 0.12, 0.04))
    return _mixed(rgb("#a8e6e0"), land, _inside(depth)), np.maximum(
        _inside(depth), 0.6 * _inside(depth + 0.13, 0.13)
    )


def _shoal() -> tuple[Layer, Layer]:
    colour, alpha = _haze(31, "#3fb0b0", "#d8d49c", 0.75)
    reef = (_noise(32, 1.5) - 1.15) * 0.1 - _inside(_AWAY - 0.45, 1)
    colour = _mixed(colour, rgb("#f2fbfb"), _inside(reef + 0.035, 0.02))
    return _mixed(colour, rgb("#4a4238"), _inside(reef)), np.maximum(alpha, _inside(reef + 0.03))


def _tide(way: int) -> tuple[Layer, Layer]:
    """Paints arrows of foam that point east if `way` is 1, and west if it is -1."""
    colour, water = _haze(51, "#1f7fa8", "#58c0d8", 0.5)
    along = way * _X + 0.7 * np.abs(_Y) + 0.015 * _noise(52)
    foam = np.zeros_like(along)
    for tip in (-0.05, 0.5):
        foam = np.maximum(foam, _inside(0.075 - np.abs(along - tip), 0.04))
    foam *= _inside(0.5 - np.abs(_Y), 0.12)
    return _mixed(colour, rgb("#eafcff"), foam), np.maximum(water, 0.85 * foam)


_PAINTED: dict[str, Callable[[], tuple[Layer, Layer]]] = {
    "asteroid": _asteroid,
    "ice": _ice,
    "nebula": lambda: _haze(9, "#5a3fb0", "#d08cf0", 0.78),
    "slag": lambda: _haze(13, "#b02a10", "#ffc24a", 0.8),
    "well": _well,
    "storm": _storm,
    "island": _island,
    "shoal": _shoal,
    "fog": lambda: _haze(41, "#a9bcc6", "#f2f6f8", 0.72),
    "flood": lambda: _tide(1),
    "ebb": lambda: _tide(-1),
}
_BUILT = {
    "dock": [
        {"line": [30, -72, 72, -30], "colour": "#8794a8", "width": 13, "turns": 4},
        {"plate": [0, -88, 30, -88, 34, -62, 0, -62], "colour": "#c3ccdb", "turns": 4},
        {"line": [0, -30, 0, 0], "glow": "#6df0a0", "width": 15, "turns": 4},
    ],
    "cargo": [
        {"plate": [0, -44, 44, -44, 44, 44, 0, 44], "colour": "#c8954e"},
        {"line": [-38, -38, 38, 38], "colour": "#7a5228", "width": 9},
        {"line": [0, -42, 42, -42, 42, 42, 0, 42], "colour": "#f0cf7a", "width": 9},
    ],
    "wreck": [
        {"plate": [0, -84, 26, -44, 30, -6, 16, -18, 8, 0, 0, -14], "colour": "#5f4630"},
        {"plate": [0, 26, 12, 12, 20, 28, 32, 14, 24, 78, 0, 80], "colour": "#523c2a"},
        {"line": [0, -40, 44, -36], "colour": "#a8875c", "width": 6},
        {"line": [0, 46, 40, 52], "colour": "#a8875c", "width": 6},
        {"line": [46, -4, 66, 22], "colour": "#8a6c48", "width": 7},
    ],
}


def paint_terrain(name: str) -> Image.Image:
    if name in _BUILT:
        return paint_ship({"parts": _BUILT[name]}, _SIZE)
    colour, alpha = _PAINTED[name]()
    return to_image(np.dstack([colour, alpha])).resize((_SIZE, _SIZE), Image.Resampling.LANCZOS)


def paint_sea(size: tuple[int, int], colours: Sequence[str]) -> Image.Image:
    rng = np.random.default_rng(5)
    water = _mixed(rgb(colours[0]), rgb(colours[1]), _inside(clouds(size, rng, 2.1) + 2, 5))
    rows, columns = np.mgrid[: size[1], : size[0]]
    swell = np.sin((rows + 0.35 * columns) / 7 + 5 * clouds(size, rng, 2))
    crests = _inside(swell - 0.8, 0.4) * _inside(clouds(size, rng, 1.2), 2.5)
    return to_image(water * (1 + 0.04 * swell[..., None]) + 0.2 * crests[..., None])
