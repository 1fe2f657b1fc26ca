"""Paints the chalkboard, and writes and draws on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from arcade import LBWH, LRBT, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.drawing.chalk import (
    GRAIN_SIZE,
    PLACE,
    Grains,
    premultiplied,
)
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Align, Canvas, blend, inset

CHALK: RGB = (244, 246, 238)
FAINT: RGB = (190, 212, 202)
YELLOW: RGB = (248, 233, 120)
PINK: RGB = (255, 176, 176)
GREEN: RGB = (165, 232, 155)
BLUE: RGB = (150, 216, 255)
SLATE: RGB = (31, 68, 59)
_WOOD: RGB = (186, 130, 72)
_SPONGE: RGB = (205, 210, 215)
_SPONGE_FOOT: RGB = (140, 146, 155)
_SPONGE_GRIP: RGB = (230, 110, 96)
_SPONGE_GRIP_FOOT: RGB = (176, 70, 62)
# These are in points.
_FRAME = 9
_TRAY = 7
_WRITING_MARGIN = 8
_FIRST_STICK = 26  # from the tray's left end
_STICK_SPACING = 31
_STICK_LENGTHS = (25, 20, 25, 20)
_SPONGE_FROM_RIGHT = 76
# These are in pixels.
_SMALLEST_TEXT = 6
_SMALLEST_GRAIN = 1.3
_SHRINK = 0.92  # of text that does not fit, at each try
_SPECKS = 260  # on a letter
_SPECK_ALPHAS = (0.25, 0.8)
_SPECK_SIZES = (0.02, 0.045)  # as shares of a letter's width


def surface(board: Rect) -> Rect:
    """Returns the part of a board where there is room to write."""
    slate = inset(board, _FRAME + _WRITING_MARGIN)
    return LRBT(slate.left, slate.right, slate.bottom + _TRAY + 2, slate.top)


def paint_slate(canvas: Canvas, rect: Rect) -> None:
    frame = LRBT(rect.left + 2, rect.right - 2, rect.bottom + 2, rect.top)  # The tray sticks out.
    _paint_frame(canvas, frame)
    _paint_surface(canvas, inset(frame, _FRAME - 1))
    tray = LBWH(rect.left, rect.bottom, rect.width, _FRAME + 2)
    _paint_sticks(canvas, tray)
    _paint_sponge(canvas, tray)
    canvas.box(tray, blend(_WOOD, WHITE, 0.18), radius=4, foot=blend(_WOOD, BLACK, 0.3))


def _paint_frame(canvas: Canvas, frame: Rect) -> None:
    shadow = inset(frame, 2).move(0, -4)
    canvas.box(shadow, BLACK, radius=10, alpha=0.4, soft=8)
    canvas.picture("assets/images/hangman/wood.jpg", frame, cover=True, radius=9)
    canvas.box(frame, WHITE, radius=9, stroke=1, alpha=0.25)


def _paint_surface(canvas: Canvas, slate: Rect) -> None:
    canvas.picture("assets/images/hangman/slate.jpg", slate, cover=True, radius=3)
    # A dark line and a soft shadow set the slate into its frame.
    canvas.box(slate, BLACK, radius=3, stroke=1.5, alpha=0.45)
    canvas.box(inset(slate, 1), BLACK, radius=3, stroke=4, alpha=0.16, soft=3)


def _paint_sticks(canvas: Canvas, tray: Rect) -> None:
    for index, colour in enumerate((CHALK, YELLOW, PINK, BLUE)):
        left = tray.left + _FIRST_STICK + _STICK_SPACING * index
        stick = LBWH(left, tray.top, width=_STICK_LENGTHS[index], height=5)
        canvas.box(stick, colour, radius=2, foot=blend(colour, BLACK, 0.25))


def _paint_sponge(canvas: Canvas, tray: Rect) -> None:
    felt = LBWH(tray.right - _SPONGE_FROM_RIGHT, tray.top, width=44, height=4)
    grip = felt.move(0, 3.5).resize(height=5)
    canvas.box(felt, _SPONGE, radius=1, foot=_SPONGE_FOOT)
    canvas.box(grip, _SPONGE_GRIP, radius=2, foot=_SPONGE_GRIP_FOOT)


def write(
    canvas: Canvas,
    text: object,
    rect: Rect,
    size: float,
    colour: RGB = CHALK,
    *,
    align: Align = "centre",
    bold: bool = True,
    alpha: float = 1,
    verbatim: bool = False,
) -> None:
    """Writes text at that size, or as much smaller as it takes to fit."""
    scale = canvas.scale
    pixels = max(1, round(size * scale))  # A font cannot have a size of 0.
    while True:
        block = fonts.set_text(str(text), pixels, bold, rect.width * scale, most_lines=None)
        fits = block.height <= rect.height * scale + 1 and block.width <= rect.width * scale + 1
        if pixels <= _SMALLEST_TEXT or (fits and not block.cut):
            break
        pixels = int(pixels * _SHRINK)
    if pixels < round(size * scale):
        block = replace(block, is_shrunk=True)
    canvas.text(block, rect, colour, align, alpha=alpha, verbatim=verbatim)


@lru_cache(maxsize=1)
def _specks() -> Grains:
    """Returns grains of slate colour, scattered over a square of side 1 around the origin."""
    rng = np.random.default_rng(0)
    colours = premultiplied(SLATE, rng.uniform(*_SPECK_ALPHAS, _SPECKS))
    places = rng.uniform(-0.5, 0.5, (_SPECKS, 2))
    sizes = rng.uniform(*_SPECK_SIZES, _SPECKS)
    return np.column_stack((places, sizes, colours)).astype(np.float32)


def roughen(canvas: Canvas, letters: Sequence[Rect]) -> None:
    """Lets the slate show through large letters, as it does through chalk."""
    all_specks = []
    for rect in letters:
        specks = _specks().copy()
        specks[:, PLACE] *= rect.width, rect.height
        specks[:, PLACE] += rect.x, rect.y
        specks[:, GRAIN_SIZE] *= rect.width
        all_specks.append(specks)
    if all_specks:
        canvas.dots(np.vstack(all_specks))


def paint_grains(canvas: Canvas, laid: Grains, corner: XY, zoom: float, alpha: float = 1) -> Grains:
    """Paints grains from a top left corner. Returns them as they lie on the screen."""
    # There is a factor for each column. In a picture y runs down, and on the screen up.
    placed = laid * np.array((zoom, -zoom, zoom, alpha, alpha, alpha, alpha), np.float32)
    placed[:, PLACE] += corner
    placed[:, GRAIN_SIZE] = np.maximum(placed[:, GRAIN_SIZE], _SMALLEST_GRAIN / canvas.scale)
    canvas.dots(placed)
    return placed
