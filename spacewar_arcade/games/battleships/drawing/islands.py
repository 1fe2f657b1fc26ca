"""The picture of a sea's islands, which follows from its fleet's file.

The squares are drawn as a raster and blurred, which makes a hill with rounded sides. Cutting the
hill at ever higher levels gives ever smaller outlines, and each is filled with a colour. Last, the
slopes of a relief are lit. Lengths are in squares.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.rules.sea import Sea

Raster = NDArray[np.floating]  # It holds a number for each pixel.
_SQUARE = 64  # A square is painted this many pixels wide.
Layer = tuple[Raster, RGB]  # The raster says how much of each pixel the colour covers.

_SHALLOWS = (70, 196, 196)
_SURF = (226, 246, 246)
_SAND = (222, 198, 140)
_WOODS = (70, 140, 76)
_DARK_TREES = (38, 98, 62)


def _blurred(raster: Raster, squares: float) -> Raster:
    image = Image.fromarray((255 * raster.clip(0, 1)).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(squares * _SQUARE)), np.float32) / 255


def _covered(cells: Iterable[tuple[int, int]], rows: int, columns: int, blur: float) -> Raster:
    """Returns a raster that is 1 deep inside those squares, a half at their edge and 0 outside."""
    # An empty square on each side lets the blur fade out. It is cut off again afterwards.
    grid = np.zeros((rows + 2, columns + 2), np.float32)
    for row, column in cells:
        grid[row + 1, column + 1] = 1
    raster = _blurred(grid.repeat(_SQUARE, axis=0).repeat(_SQUARE, axis=1), blur)
    return raster[_SQUARE:-_SQUARE, _SQUARE:-_SQUARE]


def _above(raster: Raster, level: float, softness: float = 0.03) -> Raster:
    """Returns 1 where the raster is above the level and 0 below it, with a soft edge between."""
    return ((raster - level) / softness + 0.5).clip(0, 1)


def _painted(layers: Iterable[Layer], light: Raster) -> Image.Image:
    """Lays each colour over the last as far as its raster covers, and then applies the light."""
    height, width = light.shape
    # It has rows by columns by red, green, blue and alpha. The colours are premultiplied.
    picture = np.zeros((height, width, 4), np.float32)
    for cover, colour in layers:
        opaque = np.array((*colour, 255), np.float32)
        picture += cover[..., None] * (opaque - picture)
    lit_colours = picture[..., :3] * light[..., None]
    alpha = picture[..., 3:]
    picture[..., :3] = np.minimum(lit_colours, alpha)  # A premultiplied colour is at most that.
    return Image.frombytes("RGBa", (width, height), picture.clip(0, 255).astype(np.uint8).tobytes())


def _lit(height: Raster, strength: float) -> Raster:
    """Returns the brightness of a relief that is lit from the top left."""
    down, across = np.gradient(height)
    slope_to_light = down + 0.6 * across  # The light comes more from above than from the left.
    return np.asarray(1 + strength * _SQUARE * slope_to_light).clip(0.5, 1.5)


def _noise(sea: Sea, bumps: int) -> Raster:
    """Returns smooth noise around 0 over a whole sea, with that many bumps along a square."""
    rng = np.random.default_rng(seed=bumps)  # A fixed seed paints a sea the same every time.
    coarse = rng.random((sea.rows * bumps, sea.columns * bumps), np.float32)
    size = sea.columns * _SQUARE, sea.rows * _SQUARE
    smooth = Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC)
    return np.asarray(np.array(smooth) - 0.5)


def islands(sea: Sea) -> Image.Image:
    """Paints the islands as shallows, surf, sand and woods, with a ragged coast."""
    land = _covered(sea.islands, sea.rows, sea.columns, blur=0.2)
    land = land * (1 + 0.24 * _noise(sea, bumps=4))
    trees = _noise(sea, bumps=9)
    wood = _above(land + 0.16 * trees, level=0.7)
    layers = (
        (0.55 * _above(land, level=0.26, softness=0.36), _SHALLOWS),
        (0.8 * _above(land, level=0.43), _SURF),
        (_above(land, level=0.48), _SAND),
        (wood, _WOODS),
        (wood * _above(trees, level=0.08, softness=0.2), _DARK_TREES),
    )
    hills = 0.5 * land * _above(land, level=0.55, softness=0.2)
    height = hills + 0.1 * trees * wood
    return _painted(layers, _lit(height, strength=0.2))
