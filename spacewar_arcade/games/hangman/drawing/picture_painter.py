"""Paints the picture that wrong guesses draw, and the stick of chalk that draws it."""

from functools import partial

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import ChalkPicture
from spacewar_arcade.games.hangman.content.stroke_paths import SIZE
from spacewar_arcade.games.hangman.drawing.chalk import (
    Grains,
    grains,
    grains_between,
)
from spacewar_arcade.games.hangman.drawing.slate import paint_grains
from spacewar_arcade.ui.render.canvas import BLACK, XY, Canvas

_GHOST = 0.07  # how much shows of what is still to be drawn
_SCENERY_ALPHA = 0.6
# The stick of chalk that draws, in the units of a picture.
_STICK_REACH = (6, 8)  # from its tip to its other end
_STICK_WIDTH = 2.8


class PicturePainter:
    """Paints a picture, fitted into a part of the board."""

    def __init__(self, picture: ChalkPicture, room: Rect) -> None:
        width, height = SIZE
        self._zoom = min(room.width / width, room.height / height)
        self.rect = XYWH(room.x, room.y, width * self._zoom, height * self._zoom)
        self._picture = picture
        self._scenery = grains(picture.scenery)
        self._parts = [grains(part.strokes) for part in picture.parts]

    def _paint_grains(self, canvas: Canvas, laid: Grains, alpha: float = 1) -> Grains:
        return paint_grains(canvas, laid, (self.rect.left, self.rect.top), self._zoom, alpha)

    def paint(self, canvas: Canvas, parts: float) -> None:
        """Paints that many parts, and a faint ghost of the rest."""
        # Each part is kept by itself, so that a new stroke repaints only its own surroundings.
        view = self._picture, self.rect
        shares = [min(1, max(0, parts - index)) for index in range(len(self._parts))]
        for index, share in enumerate(shares):
            paint_ghost = partial(self._paint_ghost, canvas, index, share)
            canvas.keep(("chalk ghost", index), (view, share), paint_ghost)
        canvas.keep("chalk scenery", view, partial(self._paint_scenery, canvas))
        for index, share in enumerate(shares):
            paint_part = partial(self._paint_part, canvas, index, share)
            canvas.keep(("chalk", index), (view, share), paint_part)

    def _paint_ghost(self, canvas: Canvas, index: int, share_drawn: float) -> None:
        to_come = grains_between(self._parts, index + share_drawn, index + 1)
        self._paint_grains(canvas, to_come[::2], _GHOST)  # Half the grains are enough for a ghost.

    def _paint_scenery(self, canvas: Canvas) -> None:
        self._paint_grains(canvas, self._scenery, _SCENERY_ALPHA)

    def _paint_part(self, canvas: Canvas, index: int, share_drawn: float) -> None:
        self._paint_grains(canvas, grains_between(self._parts, index, index + share_drawn))

    def paint_stroke(self, canvas: Canvas, start: float, end: float) -> XY | None:
        """Paints the stroke being drawn now, and the chalk. Returns where the chalk's tip is."""
        placed = self._paint_grains(canvas, grains_between(self._parts, start, end))
        if not len(placed):
            return None
        x, y, _size, *premultiplied_colour, alpha = placed[-1].tolist()
        red, green, blue = (round(255 * part / alpha) for part in premultiplied_colour)
        self._paint_stick(canvas, x, y, (red, green, blue))
        return x, y

    def _paint_stick(self, canvas: Canvas, x: float, y: float, colour: RGB) -> None:
        right, up = _STICK_REACH
        end_x = x + right * self._zoom
        end_y = y + up * self._zoom
        width = _STICK_WIDTH * self._zoom
        # The far end is further from the slate, so its shadow falls further away.
        canvas.line((x + 2, y - 2), (end_x + 7, end_y - 7), width, BLACK, alpha=0.3, soft=3)
        canvas.line((x, y), (end_x, end_y), width, colour)
