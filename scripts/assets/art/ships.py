"""Paints a ship from a blueprint: a stack of parts, mirrored left to right.

A part is a `plate` (corner points), a `curve` (points to round off), an `oval` (x, y and two radii)
or a `line`, in a square from -100 to 100 with the nose at the top. `glow` makes it a light;
`turns: 4` repeats it around the centre. A ship of `pixels` is rows of # instead.
"""

from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from scripts.assets.art.paint import Layer, blur, rgb, to_image, to_layer

WORK = 768
SPAN = 236  # leaves a margin for the glow


def _rounded(points: Layer) -> Layer:
    for _ in range(4):
        ahead = np.roll(points, -1, axis=0)
        points = np.stack([0.75 * points + 0.25 * ahead, 0.25 * points + 0.75 * ahead], 1)
        points = points.reshape(-1, 2)
    return points


def _outline(part: dict[str, Any]) -> Layer:
    if "oval" in part:
        x, y, across, down = part["oval"]
        angles = np.linspace(0, 2 * np.pi, 90)
        return np.stack([x + across * np.cos(angles), y + down * np.sin(angles)], 1)
    given = part.get("plate") or part.get("curve") or part["line"]
    points = np.array(given, dtype=float).reshape(-1, 2)
    if points[0, 0] == points[-1, 0] == 0 and "line" not in part:
        points = np.concatenate([points, points[-2:0:-1] * (-1, 1)])
    return _rounded(points) if "curve" in part else points


def _mask(part: dict[str, Any]) -> Layer:
    image = Image.new("L", (WORK, WORK))
    pen, turns = ImageDraw.Draw(image), part.get("turns", 1)
    for side in (1, -1):
        for turn in range(turns):
            spun = (_outline(part) @ (side, 1j)) * np.exp(2j * np.pi * turn / turns)
            points = [((p.real / SPAN + 0.5) * WORK, (p.imag / SPAN + 0.5) * WORK) for p in spun]
            if "line" in part:
                pen.line(points, 255, round(part.get("width", 3) * WORK / SPAN), "curve")
            else:
                pen.polygon(points, 255)
    return blur(to_layer(image), 1)


def _lit(mask: Layer, colour: Layer, soft: bool) -> Layer:
    """Bevelled, and lit from the nose so that it still looks right as the ship turns."""
    height = blur(mask, 22 if soft else 7) * (2.4 if soft else 1)
    down, across = np.gradient(blur(height / 2.4, 2) * 2.4)
    light = np.clip(9 * down + 4 * across, -0.45, 0.5)
    shade = 1.1 - 0.35 * np.linspace(0, 1, WORK)[:, None] + np.minimum(light, 0)
    return np.asarray(colour * shade[..., None] + 0.75 * np.maximum(light, 0)[..., None])


def paint_ship(blueprint: dict[str, Any], size: int) -> Image.Image:
    if "pixels" in blueprint:
        return paint_pixels(blueprint["pixels"])
    colour, alpha = np.zeros((WORK, WORK, 3)), np.zeros((WORK, WORK))

    def cover(paint: Layer, mask: Layer) -> None:
        colour[:] = colour * (1 - mask[..., None]) + paint * mask[..., None]
        alpha[:] = alpha * (1 - mask) + mask

    for part in blueprint["parts"]:
        mask = _mask(part)
        if "glow" in part:
            tint = rgb(part["glow"])
            cover(tint, np.clip(blur(mask, 16) * 1.1, 0, 0.8))
            cover(tint + (1 - tint) * (blur(mask, 7) ** 3)[..., None] * 0.85, mask)
        elif "line" in part:
            cover(rgb(part["colour"]), mask)
        else:
            colour *= 1 - 0.55 * np.roll(blur(mask, 12), 8, axis=0)[..., None]
            cover(rgb("#070a14"), np.clip(blur(mask, 4) * 4, 0, 1))
            cover(_lit(mask, rgb(part["colour"]), "plate" not in part), mask)
    straight = colour / np.maximum(alpha, 1e-4)[..., None]
    return to_image(np.dstack([straight, alpha])).resize((size, size), Image.Resampling.LANCZOS)


def cloaked(ship: Image.Image) -> Image.Image:
    """Pixel art is dithered; a painted ship keeps only its outline and its lights."""
    layer = to_layer(ship).copy()
    if ship.width < 32:
        layer[..., 3] *= np.indices(layer.shape[:2]).sum(axis=0) % 2 == 0
    else:
        rim = np.clip(4 * (layer[..., 3] - blur(layer[..., 3], 5)), 0, 1)
        lights = np.clip(4 * layer[..., :3].max(axis=2) - 3, 0, 1)
        layer[..., :3] += rim[..., None] * 0.6
        layer[..., 3] *= np.maximum(0.25, np.maximum(rim, lights))
    return to_image(layer)


def pixel_parade(ship: Image.Image) -> Image.Image:
    """A victory picture for pixel art: the ship among fireworks, over a chequered flag."""
    scene = Image.new("RGBA", (31, 31), "white")
    scene.alpha_composite(ship, (11, 9))
    pen = ImageDraw.Draw(scene)
    for x, y in ((5, 7), (25, 6), (6, 17), (24, 16), (15, 4)):
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], "black")
    pen.point([(15, 19), (15, 21)], "black")
    pen.point(
        [(x, y) for x in range(31) for y in range(23, 27) if (x // 2 + (y - 23) // 2) % 2], "black"
    )
    return scene


def paint_pixels(rows: str) -> Image.Image:
    solid = np.array([[cell == "#" for cell in row] for row in rows.split()], dtype=float)
    return to_image(np.dstack([np.zeros((*solid.shape, 3)), solid]))
