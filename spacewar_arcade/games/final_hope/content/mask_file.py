"""Reads a painted mask as kinds of ground, and turns those back into a picture."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from spacewar_arcade.content.media import PICTURE_FORMATS
from spacewar_arcade.games.final_hope.rules.levels.grids import spread
from spacewar_arcade.games.final_hope.rules.levels.model import MOST_SCALE
from spacewar_arcade.games.final_hope.rules.levels.surfaces import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    Surface,
)
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import Fault

_DOUBT = 40  # A colour channel this near to half way may be an antialiased edge.
_BEYOND_ANY_DIFFERENCE = 999  # Two colours differ by at most three times 255.


def read_mask(path: Path, scale: float) -> NDArray[np.uint8]:
    """Returns a Surface for each pixel. Raises Fault if the picture cannot be used."""
    try:
        with Image.open(path, "r", PICTURE_FORMATS) as image:
            _check_size(image.size, scale)
            colours = _colours_of(image)
    except Fault:
        raise
    except (OSError, SyntaxError, ValueError):
        raise Fault(msg("“{name}” is not a readable picture; use PNG", name=path.name)) from None
    return _nearest_surfaces(colours)


def picture_of(pixels: NDArray[np.uint8]) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette([part for kind in Surface for part in kind.paint])
    return image


def _fits(size: tuple[int, int], scale: float) -> bool:
    return all(SHORTEST_SIDE <= side * scale <= LONGEST_SIDE for side in size)


def _check_size(size: tuple[int, int], scale: float) -> None:
    if _fits(size, scale):
        return
    width, height = size
    why = cmsg(
        "at this “scale” the level is {width} by {height} points; "
        "each side must be from {least} to {most}",
        height=round(height * scale),
        width=round(width * scale),
        least=SHORTEST_SIDE,
        most=LONGEST_SIDE,
    )
    fitting = [whole for whole in range(1, MOST_SCALE + 1) if _fits(size, whole)]
    if fitting:
        nearest = min(fitting, key=lambda whole: abs(whole - scale))
        setting = f"scale: {nearest}"
        why = msg("{problem} (try the line “{text}”)", problem=why, text=setting)
    raise Fault(why)


def _colours_of(image: Image.Image) -> NDArray[np.uint8]:
    """Returns rows by columns by red, green and blue. What is transparent counts as soil."""
    if image.mode.startswith("I"):  # This is 16-bit grey, which Pillow would clip.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    paper = Image.new("RGBA", image.size, Surface.SOIL.paint)
    return np.asarray(Image.alpha_composite(paper, image.convert("RGBA")))[..., :3]


def _nearest_surfaces(colours: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Returns the Surface whose paint is nearest to each pixel."""
    red, green, blue = np.moveaxis(colours, 2, 0)
    # The top bits of the three channels spell the Surface.
    cells: NDArray[np.uint8] = ((red >> 7) << 2) | ((green >> 7) << 1) | (blue >> 7)
    # A pixel is doubtful if any of its channels is near half way.
    doubtful = np.logical_or.reduce(
        [(part > 128 - _DOUBT) & (part < 128 + _DOUBT) for part in (red, green, blue)]
    )
    if doubtful.any():
        cells[doubtful] = _settle_doubts(colours, cells, doubtful)
    return cells


def _settle_doubts(
    colours: NDArray[np.uint8], cells: NDArray[np.uint8], doubtful: NDArray[np.bool_]
) -> NDArray[np.uint8]:
    """Returns a Surface for each doubtful pixel: the one most like it of the sure ones close by."""
    # These arrays have an entry for each doubtful pixel.
    shades = colours[doubtful].astype(np.int16)
    best = cells[doubtful]
    least_difference = np.full(len(best), _BEYOND_ANY_DIFFERENCE, np.int16)
    for kind in Surface:
        difference = np.abs(shades - np.array(kind.paint, np.int16)).sum(axis=1, dtype=np.int16)
        is_close_by = spread((cells == kind) & ~doubtful, radius=2)[doubtful]
        is_better = is_close_by & (difference < least_difference)
        best[is_better] = kind
        least_difference[is_better] = difference[is_better]
    return best
