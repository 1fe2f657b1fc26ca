"""Hangman's slate, frame and wall, the launcher's card and the icons."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scripts.assets.art import hangman_words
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
from scripts.environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.pictures import Stroke, load_pictures
from spacewar_arcade.games.hangman.content.stroke_paths import trace
from spacewar_arcade.games.hangman.drawing.chalk import grains

FONT = ROOT / "assets/fonts/Inter-SemiBold.otf"
# Paths as in a picture, on a grid of 24: the lines, then the filled shapes.
ICONS = {
    "book": (
        "M 12 6 Q 8 3 2 5 L 2 19 Q 8 17 12 20 Q 16 17 22 19 L 22 5 Q 16 3 12 6 L 12 20",
        "",
    ),
    "speech": ("M 3 4 L 21 4 L 21 16 L 12 16 L 7 21 L 7 16 L 3 16 Z M 8 10 L 16 10", ""),
    "paw": (
        "",
        "O 3.8 11 2.5 O 8.7 5.5 2.8 O 15.3 5.5 2.8 O 20.2 11 2.5 "
        "M 12 11 Q 15 11 18 16 Q 21 23 12 20.5 Q 3 23 6 16 Q 9 11 12 11",
    ),
    "apple": ("M 12 8 Q 12 4 15 2", "M 12 8 Q 22 3 21 14 Q 19 24 12 21 Q 5 24 3 14 Q 2 3 12 8"),
    "planet": ("M 6 11 Q 0 17 3 18 Q 12 18 21 8 Q 23 4 16 7", "O 12 12 6.5"),
    "fish": ("M 7 12 Q 15 1 22 12 Q 15 23 7 12 L 2 7 L 2 17 Z", "O 16.5 11 1.3"),
    "leaf": ("M 6 18 Q 1 4 21 3 Q 21 22 6 18 M 3 21 L 14 10", ""),
    "pencil": ("M 3 21 L 4 15 L 16 3 L 21 8 L 9 20 Z M 13 6 L 18 11", ""),
    "ball": ("O 12 12 9.5 M 5 6 Q 12 12 5 18 M 19 6 Q 12 12 19 18", ""),
    "note": ("M 9 18 L 9 5 L 20 3 L 20 16", "O 6.3 18.3 3.7 O 17.3 16.3 3.7"),
    "hat": ("M 2 18 L 22 18 M 4 18 Q 4 6 12 6 Q 20 6 20 18 M 12 5 L 12 12", ""),
    "house": ("M 2 12 L 12 3 L 22 12 M 5 10 L 5 21 L 19 21 L 19 10 M 12 21 L 12 15", ""),
    "bulb": ("M 9 17 Q 9 15 7 13 Q 3 3 12 2.5 Q 21 3 17 13 Q 15 15 15 17 Z M 10 21 L 14 21", ""),
    "cup": (
        "M 7 5 L 2.5 5 Q 2.5 12 8 12 M 17 5 L 21.5 5 Q 21.5 12 16 12 M 12 14 L 12 21 "
        "M 7 21 L 17 21",
        "M 6 2 L 18 2 Q 19 15 12 15 Q 5 15 6 2",
    ),
    "bot": ("M 4 8 L 20 8 L 20 20 L 4 20 Z M 12 8 L 12 4", "O 9 14 1.7 O 15 14 1.7 O 12 3 2"),
}


def paint_icon(lines: str, fills: str) -> Image.Image:
    scale, half = 24, 26
    mask = Image.new("L", (24 * scale, 24 * scale))
    pen = ImageDraw.Draw(mask)
    for line in trace(lines) if lines else ():
        points = [(point.real * scale, point.imag * scale) for point in line]
        pen.line(points, 255, 2 * half)
        for point in points:
            pen.circle(point, half, 255)
    for shape in trace(fills) if fills else ():
        pen.polygon([(point.real * scale, point.imag * scale) for point in shape], 255)
    icon = Image.new("RGBA", (96, 96), "white")
    icon.putalpha(mask.resize(icon.size, Image.Resampling.LANCZOS))
    return icon


def slate(size: tuple[int, int]) -> Layer:
    rng, (width, height) = np.random.default_rng(6), size
    wipes = Image.new("L", size)
    pen = ImageDraw.Draw(wipes)
    for _ in range(26):  # the arcs that a sponge leaves
        x, y, radius = rng.uniform(0, width), rng.uniform(0, 1.4 * height), rng.uniform(120, 420)
        start = rng.uniform(190, 270)
        for ring in range(0, 70, 3):
            box = (x - radius - ring, y - radius - ring, x + radius + ring, y + radius + ring)
            pen.arc(box, start + rng.uniform(0, 9), start + 80, int(rng.uniform(40, 255)), 3)
    dust = 0.034 * blur(to_layer(wipes), 2.5) * np.clip(0.7 + 0.5 * clouds(size, rng), 0, 1.5)
    dust += 0.008 * clouds(size, rng) + 0.004 * rng.normal(size=(height, width))
    light = 0.72 + 0.34 * spot(size, 0.45, 0.4, 0.85)
    return np.asarray(rgb("#21493f") * light[..., None] + dust[..., None])


def wood(size: tuple[int, int]) -> Layer:
    rng = np.random.default_rng(2)
    fibres = to_image(0.5 + 0.16 * clouds((size[0] // 20, size[1]), rng, 0.8))
    grain = to_layer(fibres.resize(size, Image.Resampling.BICUBIC))[..., None]
    return np.asarray(rgb("#8a5628") * (1 - grain) + rgb("#d29a5a") * grain)


def wall(size: tuple[int, int]) -> Layer:
    """A classroom at night, papered with letters."""
    rng, step = np.random.default_rng(4), 84
    letters = Image.new("L", size)
    for row in range(size[1] // step + 2):
        for column in range(size[0] // step + 2):
            tile = Image.new("L", (step, step))
            font = ImageFont.truetype(FONT, int(rng.uniform(26, 52)))
            letter = chr(ord("A") + (7 * column + 11 * row) % 26)
            ImageDraw.Draw(tile).text((step / 2, step / 2), letter, 255, font, "mm")
            tile = tile.rotate(rng.uniform(-30, 30), Image.Resampling.BICUBIC)
            letters.paste(tile, (column * step - step // 2 * (row % 2), row * step - step // 2))
    lamp = spot(size, 0.42, 0.1, 0.8)[..., None]
    paper = rgb("#0b1020") + lamp * rgb("#141a2c")
    return np.asarray(paper * (1 + 0.3 * blur(to_layer(letters), 0.8)[..., None]))


def _chalk(card: Image.Image, strokes: tuple[Stroke, ...], at: complex, zoom: float) -> None:
    pen = ImageDraw.Draw(card, "RGBA")
    for x, y, size, *colour, alpha in grains(strokes).tolist():
        ink = (*(round(255 * part / alpha) for part in colour), round(190 * alpha))
        pen.circle((at.real + x * zoom, at.imag + y * zoom), size * zoom * 0.36, ink)


def card() -> Image.Image:
    size = (2 * CARD[0], 2 * CARD[1])
    board = to_image(slate(CARD) * 1.12).resize(size, Image.Resampling.BICUBIC)
    picture = load_pictures(Library())[0]["snowman"]
    drawn = (stroke for part in picture.parts for stroke in part.strokes)
    _chalk(board, (*picture.scenery, *drawn), 130 + 330j, 9.8)
    font = ImageFont.truetype(FONT, 200)
    letters = Image.new("L", size)
    for index, letter in enumerate("W RD"):
        middle = 360 + 240 * index
        _chalk(board, (Stroke(path="M 0 0 L 19 0"),), complex(middle - 93, 1590), 9.8)
        ImageDraw.Draw(letters).text((middle, 1550), letter, 255, font, "ms")
    grain = np.clip(0.9 + 0.3 * clouds(size, np.random.default_rng(1), 0.5), 0, 1)
    board.paste("#f8e978", mask=to_image(to_layer(letters) * grain))
    return board.resize(CARD, Image.Resampling.LANCZOS)


def pictures() -> Pictures:
    yield IMAGES / "hangman/slate.jpg", to_image(slate((1400, 800)))
    yield IMAGES / "hangman/wood.jpg", to_image(wood((1000, 600)))
    yield IMAGES / "hangman/wall.jpg", to_image(wall((1600, 1000)))
    yield IMAGES / "cards/hangman.jpg", card()
    yield from hangman_words.pictures()
    for name, paths in ICONS.items():
        yield IMAGES / f"icons/hangman-{name}.png", paint_icon(*paths)
