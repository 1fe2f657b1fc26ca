"""Paints the chalkboard, and writes and draws on it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from arcade import LBWH, LRBT, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import Picture
from spacewar_arcade.games.hangman.content.stroke_paths import SIZE
from spacewar_arcade.games.hangman.drawing.chalk import Grains, between, grains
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
_FRAME = 9
_TRAY = 7
_SPECKS = 260  # on a letter
_GHOST = 0.07  # how much shows of what is still to be drawn


def surface(board: Rect) -> Rect:
    """Returns the part of a board where there is room to write."""
    slate = inset(board, _FRAME + 8)
    return LRBT(slate.left, slate.right, slate.bottom + _TRAY + 2, slate.top)


def paint_slate(canvas: Canvas, rect: Rect) -> None:
    frame = LRBT(rect.left + 2, rect.right - 2, rect.bottom + 2, rect.top)
    slate = inset(frame, _FRAME - 1)
    canvas.box(inset(frame, 2).move(0, -4), BLACK, 10, alpha=0.4, soft=8)
    canvas.picture("assets/images/hangman/wood.jpg", frame, cover=True, radius=9)
    canvas.box(frame, WHITE, 9, stroke=1, alpha=0.25)
    canvas.picture("assets/images/hangman/slate.jpg", slate, cover=True, radius=3)
    canvas.box(slate, BLACK, 3, stroke=1.5, alpha=0.45)
    canvas.box(inset(slate, 1), BLACK, 3, stroke=4, alpha=0.16, soft=3)
    tray = LBWH(rect.left, rect.bottom, rect.width, _FRAME + 2)
    for index, colour in enumerate((CHALK, YELLOW, PINK, BLUE)):
        stick = LBWH(tray.left + 26 + 31 * index, tray.top, 25 - 5 * (index % 2), 5)
        canvas.box(stick, colour, 2, foot=blend(colour, BLACK, 0.25))
    sponge = LBWH(tray.right - 76, tray.top, 44, 4)
    canvas.box(sponge, (205, 210, 215), 1, foot=(140, 146, 155))
    canvas.box(sponge.move(0, 3.5).resize(height=5), (230, 110, 96), 2, foot=(176, 70, 62))
    canvas.box(tray, blend(_WOOD, WHITE, 0.18), 4, foot=blend(_WOOD, BLACK, 0.3))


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
    pixels = max(1, round(size * scale))
    while True:
        block = fonts.set_text(str(text), pixels, bold, rect.width * scale, None)
        fits = block.height <= rect.height * scale + 1 and block.width <= rect.width * scale + 1
        if pixels <= 6 or (fits and not block.cut):
            break
        pixels = int(pixels * 0.92)
    canvas.text(block, rect, colour, align, alpha=alpha, verbatim=verbatim)


@lru_cache(maxsize=1)
def _specks() -> Grains:
    """Returns grains of slate colour, scattered over a square of side 1 around the origin."""
    rng = np.random.default_rng(0)
    colour = np.outer(rng.uniform(0.25, 0.8, _SPECKS), [*np.divide(SLATE, 255), 1])
    places = np.column_stack(
        (rng.uniform(-0.5, 0.5, (_SPECKS, 2)), rng.uniform(0.02, 0.045, _SPECKS))
    )
    return np.hstack((places, colour)).astype(np.float32)


def roughen(canvas: Canvas, letters: Sequence[Rect]) -> None:
    """Lets the slate show through large letters, as it does through chalk."""
    rough = [_specks().copy() for _letter in letters]
    for specks, rect in zip(rough, letters, strict=True):
        specks[:, :3] *= rect.width, rect.height, rect.width
        specks[:, :2] += rect.x, rect.y
    if rough:
        canvas.dots(np.vstack(rough))


def paint_grains(canvas: Canvas, laid: Grains, corner: XY, zoom: float, alpha: float = 1) -> Grains:
    """Paints grains from a top left corner. Returns them as they lie on the screen."""
    placed = laid * np.array((zoom, -zoom, zoom, alpha, alpha, alpha, alpha), np.float32)
    placed[:, :2] += corner
    placed[:, 2] = np.maximum(placed[:, 2], 1.3 / canvas.scale)
    canvas.dots(placed)
    return placed


class Drawing:
    """Paints a picture, fitted into a part of the board."""

    def __init__(self, picture: Picture, room: Rect) -> None:
        self._zoom = min(room.width / SIZE[0], room.height / SIZE[1])
        self.rect = XYWH(room.x, room.y, SIZE[0] * self._zoom, SIZE[1] * self._zoom)
        self._scenery = grains(picture.scenery)
        self._parts = [grains(part.strokes) for part in picture.parts]

    def _lay(self, canvas: Canvas, laid: Grains, alpha: float = 1) -> Grains:
        return paint_grains(canvas, laid, (self.rect.left, self.rect.top), self._zoom, alpha)

    def paint(self, canvas: Canvas, parts: float) -> None:
        to_come = between(self._parts, parts, len(self._parts))
        self._lay(canvas, to_come[::2], _GHOST)
        self._lay(canvas, self._scenery, 0.6)
        self._lay(canvas, between(self._parts, 0, parts))

    def paint_stroke(self, canvas: Canvas, start: float, end: float) -> XY | None:
        """Paints the stroke being drawn now, and the chalk. Returns where the chalk's tip is."""
        placed = self._lay(canvas, between(self._parts, start, end))
        if not len(placed):
            return None
        x, y = map(float, placed[-1, :2])
        red, green, blue = (round(255 * float(part / placed[-1, 6])) for part in placed[-1, 3:6])
        far = (x + 6 * self._zoom, y + 8 * self._zoom)
        width = 2.8 * self._zoom
        canvas.line((x + 2, y - 2), (far[0] + 7, far[1] - 7), width, BLACK, alpha=0.3, soft=3)
        canvas.line((x, y), far, width, (red, green, blue))
        return x, y
