"""Battleships' pictures: the water, the ships, fire, icons and the launcher's card."""

import math

import numpy as np
from PIL import Image, ImageDraw

from scripts.assets.art import icons
from scripts.assets.art.battleships_hulls import PLANS, paint_hull
from scripts.assets.art.paint import (
    CARD,
    IMAGES,
    Layer,
    Pictures,
    blur,
    clouds,
    rgb,
    spot,
    to_image,
    to_layer,
)

OWN = IMAGES / "battleships"


def _ring(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> list[float]:
    angles = np.radians(np.linspace(start, end, 40))
    return [v for a in angles for v in (x + radius * math.cos(a), y + radius * math.sin(a))]


_ICONS: dict[str, tuple[list[list[float]], list[list[float]]]] = {
    "battleships-rotate": ([_ring(12, 12.5, 8, 20, 320), [19, 3, 19, 8, 14, 8]], []),
    "battleships-dice": (
        [[4, 4, 20, 4, 20, 20, 4, 20, 4, 4]],
        [_ring(n, n, 1.6) for n in (8.3, 12, 15.7)],
    ),
    "battleships-salvo": (
        [[x, y + 7, x, y + 11] for x, y in ((5, 10), (12, 5), (19, 10))],
        [_ring(x, y, 3.1) for x, y in ((5, 10), (12, 5), (19, 10))],
    ),
    "battleships-easy": ([[5, 15, 12, 9, 19, 15]], []),
    "battleships-normal": ([[5, y + 6, 12, y, 19, y + 6] for y in (6, 12)], []),
    "battleships-hard": ([[5, y + 6, 12, y, 19, y + 6] for y in (3, 9, 15)], []),
    "battleships-anchor": (
        [_ring(12, 4.5, 2.3), [12, 7, 12, 21], [8, 10.5, 16, 10.5], _ring(12, 13, 8.5, 10, 170)],
        [],
    ),
}


def water(size: tuple[int, int], seed: int, deep: str, shallow: str) -> Layer:
    rng = np.random.default_rng(seed)
    depth = np.clip(0.45 + 0.13 * clouds(size, rng, 2.0), 0, 1)[..., None]
    sea = rgb(deep) * (1 - depth) + rgb(shallow) * depth
    # Noise that is stretched along the crests, and lit from one side.
    tall = to_image(0.5 + 0.14 * clouds((size[0] // 2, size[1]), rng, 1.55))
    swell = blur(to_layer(tall.resize(size, Image.Resampling.BICUBIC)), 2.2)
    slope = np.roll(swell, 3, 0) - np.roll(swell, -3, 0)
    slope /= slope.std()
    glint = np.clip(slope - 1.5, 0, 1.2)[..., None]
    return np.asarray(sea * (1 + 0.055 * slope[..., None]) + 0.075 * glint * rgb("#b8f4ff"))


def flame(side: int, seed: int) -> Layer:
    """A blaze seen from above, on its own soot; with opacity."""
    rng, size = np.random.default_rng(seed), (side, side)
    heat = spot(size, 0.5, 0.5, 0.27) * (1 + 0.26 * clouds(size, rng, 1.6))
    stops = (0.1, 0.27, 0.42, 0.66, 0.95, 1.25)
    ramp = [rgb(c) for c in ("#0c0808", "#2a0e0a", "#d62e12", "#ff8a1e", "#ffd95c", "#fffbe6")]
    colour = [np.interp(heat, stops, part) for part in np.transpose(ramp)]
    return np.dstack((*colour, np.clip((heat - 0.08) * 5, 0, 1)))


def foam(side: int, seed: int) -> Layer:
    """The ring that a miss leaves; with opacity."""
    rng, size = np.random.default_rng(seed), (side, side)
    rows, columns = np.ogrid[:side, :side]
    away = np.hypot(rows / side - 0.5, columns / side - 0.5) + 0.007 * clouds(size, rng, 1.8)
    rings = sum(
        strength * np.exp(-(((away - radius) / width) ** 2))
        for radius, width, strength in ((0, 0.1, 1.9), (0.23, 0.032, 0.8), (0.38, 0.022, 0.32))
    )
    opacity = np.clip(rings * (1 + 0.16 * clouds(size, rng, 0.9)), 0, 1)
    return np.dstack((np.ones((side, side, 3)) * rgb("#e4f8ff"), opacity))


def _lay(scene: Image.Image, picture: Image.Image, x: float, y: float, degrees: float = 0) -> None:
    turned = picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    scene.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned)


def _wake(length: int, square: int) -> Image.Image:
    """Its middle is the ship's."""
    size = (3 * length * square, 4 * square)
    rows, columns = np.ogrid[: size[1], : size[0]]
    behind, aside = np.maximum(0, 2 * length - columns / square), np.abs(rows / square - 2)
    arms = np.exp(-(((aside - 0.36 * behind**0.7) / (0.05 + 0.03 * behind)) ** 2)) * (behind > 0)
    churn = np.exp(-((aside / 0.3) ** 2)) * (behind > length * 0.8) * 1.6
    froth = 1 + 0.45 * clouds(size, np.random.default_rng(length), 0.9)
    opacity = (arms + churn) * froth * (1 - behind / (2 * length)) ** 1.3 * 0.75
    return to_image(np.dstack((np.ones((size[1], size[0], 3)) * rgb("#d8f8ff"), opacity)))


def card() -> Image.Image:
    scene = to_image(water(CARD, 5, "#06344f", "#12909a"))
    pen = ImageDraw.Draw(scene, "RGBA")
    for at in range(0, 1100, 120):
        pen.line((at, 0, at, CARD[1]), "#b8fff038", 2)
        pen.line((0, at + 20, CARD[0], at + 20), "#b8fff038", 2)
    fleet = (
        ("carrier", 96, 190, 215),
        ("pt-boat", 84, 190, 860),
        ("destroyer", 100, 560, 760),
        ("battleship", 150, 350, 510),
    )
    for name, square, x, y in fleet:
        _lay(scene, _wake(PLANS[name][0], square), x, y, 38)
        _lay(scene, paint_hull(name, square), x, y, 38)
    for seed, (x, y, side) in enumerate(((130, 470, 130), (620, 545, 150), (540, 170, 110))):
        _lay(scene, to_image(foam(side, seed)), x, y)
    lit = to_layer(scene) + 0.6 * spot(CARD, 0.4, 0.56, 0.13)[..., None] * rgb("#ff7a1e")
    scene = to_image(lit * (0.45 + 0.65 * spot(CARD, 0.5, 0.5, 0.6))[..., None])
    _lay(scene, to_image(flame(230, 3)), 288, 560)
    sight = Image.new("RGBA", (1040, 1040), "#5dffd000")
    pen = ImageDraw.Draw(sight)
    pen.ellipse((100, 100, 940, 940), outline="#5dffd0", width=22)
    for near, far in ((10, 210), (830, 1030)):
        pen.line((near, 520, far, 520), "#5dffd0", 22)
        pen.line((520, near, 520, far), "#5dffd0", 22)
    _lay(scene, sight.reduce(4), 288, 560)
    return scene


def pictures() -> Pictures:
    for name in PLANS:
        yield OWN / f"{name}.png", paint_hull(name, 144)
    yield OWN / "sea.jpg", to_image(water((1024, 1024), 2, "#082c4c", "#0f5f7c"))
    size = (1280, 800)
    deep = water(size, 8, "#060f20", "#0a2a3e") * (0.6 + 0.6 * spot(size, 0.5, 0.4, 0.9))[..., None]
    yield OWN / "deep.jpg", to_image(deep)
    yield OWN / "fire.png", to_image(flame(160, 4))
    yield OWN / "foam.png", to_image(foam(128, 1))
    yield IMAGES / "cards" / "battleships.jpg", card()
    for name, strokes in _ICONS.items():
        icons.ICONS[name] = strokes
        yield IMAGES / "icons" / f"{name}.png", icons.paint_icon(name)
        del icons.ICONS[name]
