"""The shapes of the badges that carry ships' numbers. A shape tells a side without its colour."""

from functools import partial

from arcade import XYWH
from PIL import Image, ImageDraw

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render.canvas import XY, Canvas

# The corners are in radii from the badge's middle, with y downward. Each leaves room for a number.
_POLYGONS = {
    "diamond": ((0, -1.35), (1.25, 0), (0, 1.35), (-1.25, 0)),
    "point up": ((0, -1.5), (1.3, 0.9), (-1.3, 0.9)),
    "point down": ((0, 1.5), (1.3, -0.9), (-1.3, -0.9)),
    "hourglass": ((-1.15, -1), (1.15, -1), (0.55, 0), (1.15, 1), (-1.15, 1), (-0.55, 0)),
    "slant": ((-0.35, -1), (1.3, -1), (0.35, 1), (-1.3, 1)),
}
SIDE_SHAPES = tuple(_POLYGONS)
_REACH = 1.5  # No corner is more radii than this from the middle, across or down.
_OVERSAMPLING = 4


def _polygon_picture(shape: str, pixels: int) -> Image.Image:
    large = pixels * _OVERSAMPLING
    zoom = large / (2 * _REACH)
    corners = [((x + _REACH) * zoom, (y + _REACH) * zoom) for x, y in _POLYGONS[shape]]
    picture = Image.new("RGBA", (large, large))
    ImageDraw.Draw(picture).polygon(corners, fill="white")
    return picture.convert("RGBa").reduce(_OVERSAMPLING)


def paint_shape(canvas: Canvas, shape: str, at: XY, radius: float, colour: RGB) -> None:
    """Paints "round", "square", or one of `SIDE_SHAPES`."""
    if shape == "round":
        canvas.disc(at, radius, colour)
    elif shape == "square":
        canvas.box(XYWH(*at, 1.9 * radius, 1.9 * radius), colour)
    else:
        side = 2 * _REACH * radius
        pixels = max(1, round(side * canvas.scale))
        make = partial(_polygon_picture, shape, pixels)
        texture = canvas.textures.made(("badge", shape, pixels), make)
        canvas.image(texture, XYWH(*at, side, side), tint=colour)
