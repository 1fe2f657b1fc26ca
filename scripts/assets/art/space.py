"""Paints nebulae, planets, and scenes of ships in front of them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from scripts.assets.art.paint import Layer, blur, clouds, rgb, spot, to_image, to_layer

Size = tuple[int, int]


def nebula(size: Size, colours: Sequence[str], seed: int, strength: float = 0.55) -> Layer:
    rng = np.random.default_rng(seed)
    sky = np.ones((size[1], size[0], 3)) * rgb("#070b18")
    places = ((0.14, 0.25), (0.88, 0.78), (0.55, 0.5))
    for colour, (x, y), weight in zip(colours, places, (1, 1, 0.45), strict=False):
        gas = np.clip(0.5 + 0.27 * clouds(size, rng), 0, 1.3) ** 2.2 * spot(size, x, y, 0.62)
        sky += (gas * strength * weight)[..., None] * (rgb(colour) + 0.15 * gas[..., None])
    sky *= np.clip(0.95 + 0.13 * clouds(size, rng, 1.55), 0.5, 1.1)[..., None]
    area = size[0] * size[1]
    for count, radius, gain in ((area // 1100, 0.55, 1.9), (area // 16000, 1.1, 9)):
        stars = np.zeros_like(sky)
        tints = rng.uniform(0.7, 1, (count, 3)) * rng.uniform(0.15, 1, (count, 1)) ** 2
        stars[rng.integers(0, size[1], count), rng.integers(0, size[0], count)] = tints
        sky += blur(stars, radius) * gain
    return sky


def add_planet(sky: Layer, x: float, y: float, radius: float, colour: str, seed: int) -> None:
    height, width = sky.shape[:2]
    rows, columns = np.ogrid[:height, :width]
    across, down = (
        (columns - x * width) / (radius * height),
        (rows - y * height) / (radius * height),
    )
    away = np.hypot(across, down)
    depth = np.sqrt(np.clip(1 - away**2, 0, 1))
    light = np.clip(-0.5 * across - 0.75 * down + 0.15 * depth, 0, 1) ** 1.4
    weather = clouds((width, height), np.random.default_rng(seed))
    bands = 0.72 + 0.1 * np.sin(16 * (down + 0.3 * across) + 1.6 * weather) + 0.06 * weather
    ground = rgb(colour) * (0.03 + light * bands)[..., None]
    disc = np.clip((1 - away) * radius * height, 0, 1)[..., None]
    sky[:] = sky * (1 - disc) + ground * disc
    rim = np.exp(-np.abs(away - 1) * 34) * np.clip(-0.5 * across - 0.8 * down, 0, 1)
    sky += rim[..., None] * (rgb(colour) * 0.6 + 0.3)


def add_beam(
    sky: Layer, ends: Sequence[float], colour: str, width: float, fade: bool = False
) -> None:
    """`ends` are x, y, x, y in shares of the size. A fading one is an engine's trail."""
    size = np.array(sky.shape[1::-1])
    start, end = np.array(ends[:2]) * size, np.array(ends[2:]) * size
    image = Image.new("L", (int(size[0]), int(size[1])))
    pen = ImageDraw.Draw(image)
    for share in np.linspace(1, 0, 400):
        x, y = start + (end - start) * share
        left = 1 - share * fade
        half = width * size[1] * (0.3 + 0.7 * left) / 2
        pen.ellipse((x - half, y - half, x + half, y + half), int(255 * left**2))
    core = to_layer(image)
    sky += blur(core, width * size[1] * 1.4)[..., None] * rgb(colour) * 1.7
    sky += blur(core, 1.2)[..., None] * (rgb(colour) * 0.4 + (0.1 if fade else 0.55))


def add_flare(sky: Layer, x: float, y: float, radius: float, colour: str) -> None:
    size = (sky.shape[1], sky.shape[0])
    fire = np.clip(1 + 0.35 * clouds(size, np.random.default_rng(3), 1.3), 0, 2)
    sky += (spot(size, x, y, radius) * fire)[..., None] * rgb(colour)
    sky += spot(size, x, y, radius * 0.35)[..., None]


def add_ship(
    sky: Layer, ship: Image.Image, x: float, y: float, size: float, angle: float, trail: str | None
) -> None:
    """`angle` is in degrees clockwise from up."""
    height, width = sky.shape[:2]
    back = np.array([-np.sin(np.radians(angle)) * height / width, np.cos(np.radians(angle))]) * size
    if trail:
        add_beam(
            sky, (*((x, y) + back * 0.3), *((x, y) + back * 1.7)), trail, size * 0.09, fade=True
        )
    side = round(size * height)
    turned = ship.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    side = round(side * turned.width / ship.width)
    turned = turned.resize((side, side), Image.Resampling.LANCZOS)
    scene = to_image(sky)
    scene.paste(turned, (round(x * width - side / 2), round(y * height - side / 2)), turned)
    sky[:] = to_layer(scene)


def victory_scene(ship: Image.Image, colours: Sequence[str], seed: int) -> Image.Image:
    """A flight of the winner's ships over a world in its colours."""
    sky = nebula((900, 780), colours, seed, 0.8)
    add_planet(sky, 0.72, 1.2, 0.62, colours[1], seed)
    flight = ((0.24, 0.27, 0.15), (0.78, 0.25, 0.1), (0.76, 0.72, 0.17), (0.48, 0.5, 0.48))
    for x, y, size in flight:
        add_ship(sky, ship, x, y, size, 58, colours[0])
    return to_image(sky)
