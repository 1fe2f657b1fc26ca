"""The word game's tile and its launcher card."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from scripts.assets.art.paint import (
    CARD,
    IMAGES,
    Pictures,
    blur,
    clouds,
    rgb,
    spot,
    to_image,
    to_layer,
)
from scripts.environment import ROOT

_SIDE = 384
# The card's crossword: row, column, letter and value.
_LAID = (
    *((3, 1, "W", 4), (3, 2, "O", 1), (3, 3, "R", 1), (3, 4, "D", 2), (3, 5, "S", 1)),
    *((1, 2, "G", 2), (2, 2, "L", 1), (4, 2, "W", 4), (4, 4, "U", 1), (5, 4, "O", 1)),
)
_PREMIUMS = {
    "#ba2830": ((0, 0), (6, 6), (7, 1)),
    "#9c4668": ((1, 5), (5, 1), (6, 3)),
    "#2448be": ((1, 1), (5, 5), (2, 6)),
    "#2c6898": ((2, 4), (4, 0), (0, 3), (7, 4)),
}


def tile(side: int) -> Image.Image:
    """Pale maple with a bevel, lit from above."""
    size, shape = (_SIDE, _SIDE), Image.new("L", (_SIDE, _SIDE))
    top = shape.copy()
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, _SIDE - 1, _SIDE - 1), 52, 255)
    ImageDraw.Draw(top).rounded_rectangle((12, 10, _SIDE - 13, _SIDE - 34), 44, 255)
    height = blur(to_layer(top), 11)
    down, right = np.gradient(height)
    grain = np.repeat(clouds((_SIDE, 24), np.random.default_rng(3), 1.1), _SIDE // 24, axis=0)
    light = 0.74 + 0.24 * height + 5 * down + 2 * right + 0.012 * blur(grain / 8 + 0.5, 3) * 8
    light += 0.05 * spot(size, 0.3, 0.2, 0.7) - 0.07
    wood = rgb("#fdf0d2") * light[..., None] ** np.array([0.85, 1.15, 1.7])
    picture = to_image(wood).convert("RGBA")
    picture.putalpha(shape)
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def _lettered(letter: str, value: int, side: int) -> Image.Image:
    face, font = tile(side), ROOT / "assets/fonts/Inter-SemiBold.otf"
    pen = ImageDraw.Draw(face)
    for text, at, size in ((letter, (0.46, 0.45), 0.6), (str(value), (0.82, 0.74), 0.22)):
        type_ = ImageFont.truetype(font, round(side * size))
        pen.text((at[0] * side, at[1] * side), text, "#342210", type_, "mm")
    return face


def _with_shadow(scene: Image.Image, part: Image.Image, at: tuple[int, int], lift: int) -> None:
    shadow = Image.new("L", scene.size)
    shadow.paste(part.getchannel("A").point(lambda a: a * 0.7), (at[0] + lift // 2, at[1] + lift))
    scene.paste("#03050c", mask=shadow.filter(ImageFilter.GaussianBlur(lift * 0.7)))
    scene.paste(part, at, part)


def card() -> Image.Image:
    pitch = 240
    scene = Image.new("RGB", (11 * pitch, 12 * pitch), "#0b1020")
    colours = {square: colour for colour, squares in _PREMIUMS.items() for square in squares}
    pen = ImageDraw.Draw(scene)
    for row in range(12):
        for column in range(11):
            x, y, colour = (
                column * pitch,
                row * pitch,
                colours.get((row - 2, column - 2), "#28335a"),
            )
            pen.rounded_rectangle((x + 7, y + 7, x + pitch - 7, y + pitch - 7), 28, colour)
    for row, column, letter, value in _LAID:
        at = (column + 2) * pitch + 6, (row + 2) * pitch + 6
        _with_shadow(scene, _lettered(letter, value, pitch - 12), at, 16)
    held = _lettered("Q", 10, 310).rotate(-22, Image.Resampling.BICUBIC, expand=True)
    _with_shadow(scene, held, (int(3.7 * pitch), int(7.5 * pitch)), 60)
    centre = 5.5 * pitch, 5.6 * pitch
    scene = scene.rotate(9, Image.Resampling.BICUBIC, center=centre)
    half = CARD[0] * 1.1, CARD[1] * 1.1
    box = centre[0] - half[0], centre[1] - half[1], centre[0] + half[0], centre[1] + half[1]
    layer = to_layer(scene.resize(CARD, Image.Resampling.LANCZOS, box))
    lamp = spot(CARD, 0.5, 0.48, 0.52)[..., None]
    return to_image(layer * (0.3 + 0.75 * lamp) + 0.1 * lamp**2 * rgb("#ff9a20"))


def pictures() -> Pictures:
    yield IMAGES / "words" / "tile.png", tile(192)
    yield IMAGES / "cards" / "words.jpg", card()
