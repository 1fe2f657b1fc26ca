"""Pictures that follow from a fleet's file: its islands, and ships that are not straight."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from spacewar_arcade.games.battleships.rules.sea import Sea, Shape

Raster = NDArray[np.floating]  # It holds a number for each pixel.
_SQUARE = 64  # A square is painted this many pixels wide.


def _blurred(raster: Raster, squares: float) -> Raster:
    image = Image.fromarray((255 * raster.clip(0, 1)).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(squares * _SQUARE)), np.float32) / 255


def _covered(cells: Iterable[tuple[int, int]], rows: int, columns: int, blur: float) -> Raster:
    """Returns a raster that is 1 deep inside those squares, a half at their edge and 0 outside."""
    grid = np.zeros((rows + 2, columns + 2), np.float32)
    for row, column in cells:
        grid[row + 1, column + 1] = 1
    raster = _blurred(grid.repeat(_SQUARE, 0).repeat(_SQUARE, 1), blur)
    return raster[_SQUARE:-_SQUARE, _SQUARE:-_SQUARE]


def _above(raster: Raster, level: float, softness: float = 0.03) -> Raster:
    """Returns 1 where the raster is above the level and 0 below it, with a soft edge between."""
    return ((raster - level) / softness + 0.5).clip(0, 1)


def _painted(layers: Iterable[tuple[Raster, tuple[int, int, int]]], light: Raster) -> Image.Image:
    """Lays each colour over the last as far as its raster covers, and then applies the light."""
    picture = np.zeros((*light.shape, 4), np.float32)
    for cover, colour in layers:
        picture += cover[..., None] * (np.array((*colour, 255), np.float32) - picture)
    picture[..., :3] = np.minimum(picture[..., :3] * light[..., None], picture[..., 3:])
    return Image.frombytes(
        "RGBa", light.shape[::-1], picture.clip(0, 255).astype(np.uint8).tobytes()
    )


def _lit(height: Raster, strength: float) -> Raster:
    """Returns the brightness of a relief that is lit from the top left."""
    down, across = np.gradient(height)
    return np.asarray(1 + strength * _SQUARE * (down + 0.6 * across)).clip(0.5, 1.5)


def islands(sea: Sea) -> Image.Image:
    """Paints the islands as shallows, surf, sand and woods, with a ragged coast."""

    def noise(cells: int) -> Raster:
        """Returns smooth noise around 0, with that many bumps along a square."""
        size = sea.rows * cells, sea.columns * cells
        coarse = Image.fromarray(np.random.default_rng(cells).random(size, np.float32))
        return np.asarray(np.array(coarse.resize(land.shape[::-1], Image.Resampling.BICUBIC)) - 0.5)

    land = _covered(sea.islands, sea.rows, sea.columns, blur=0.2)
    trees = noise(9)
    land = land * (1 + 0.24 * noise(4))
    wood = _above(land + 0.16 * trees, 0.7)
    layers = (
        (0.55 * _above(land, 0.26, softness=0.36), (70, 196, 196)),  # shallows
        (0.8 * _above(land, 0.43), (226, 246, 246)),  # surf
        (_above(land, 0.48), (222, 198, 140)),  # sand
        (wood, (70, 140, 76)),  # woods
        (wood * _above(trees, 0.08, softness=0.2), (38, 98, 62)),  # darker trees
    )
    height = 0.5 * land * _above(land, 0.55, softness=0.2) + 0.1 * trees * wood
    return _painted(layers, _lit(height, strength=0.2))


def bent_ship(shape: Shape) -> Image.Image:
    """Paints a steel deck, with a landing pad and a turret on alternate squares."""
    top = min(row for row, _column in shape)
    cells = [(row - top, column) for row, column in shape]
    rows = max(row for row, _column in cells) + 1
    columns = max(column for _row, column in cells) + 1
    hull = _covered(cells, rows, columns, blur=0.17)
    # Each pixel's place is measured in squares, from the middle of the first.
    y, x = np.indices(hull.shape, np.float32) / _SQUARE - 0.5
    seams = ((y * 4 % 1 < 0.07) | (x * 2 % 1 < 0.035)) * _above(hull, 0.9)
    layers = [
        (_above(hull, 0.7), (24, 30, 42)),  # outline
        (_above(hull, 0.76), (176, 186, 198)),  # rail
        (_above(hull, 0.86), (98, 110, 126)),  # deck
        (0.4 * seams, (50, 58, 72)),
    ]
    height = 0.3 * _above(hull, 0.76, softness=0.1)
    for n, (row, column) in enumerate(cells):
        down = abs(y - row)
        right = x - column
        # Distances are negated, so that `_above(nearness, -r)` is a disc of radius r.
        nearness = -np.hypot(down, right)
        if n % 2:  # This square has a turret.
            barrels = _above(-abs(down - 0.05), -0.02, 0.02) * (right > 0) * (right < 0.33)
            turret = _above(nearness, -0.17)
            layers += [(_above(nearness, -0.21), (34, 40, 54)), (turret, (186, 196, 208))]
            layers.append((barrels, (28, 32, 44)))
            height += turret * (nearness + 0.17) * 5
        else:  # This square has a landing pad.
            ring = -abs(nearness + 0.19)
            cross = -np.minimum(down, abs(right))
            marks = _above(ring, -0.018, 0.02) + _above(cross, -0.02, 0.02) * (nearness > -0.1)
            layers += [(_above(nearness, -0.24), (52, 74, 76)), (marks.clip(0, 1), (244, 204, 92))]
    return _painted(layers, _lit(height, strength=0.06))
