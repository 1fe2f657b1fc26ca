"""Square cells in rows, from which a packaged game makes its board."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from string import ascii_uppercase

from arcade import LBWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import BODY, Type
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control, Widget

_LARGEST_CELL = 104
_GAP_SHARE = 0.08  # The gap between two cells is this share of their pitch.
_PIECE_SHARE = 0.38  # A piece's radius is this share of its cell's side.
_TEXT_SHARE = 0.4
_SMALLEST_TEXT = 8
# Seats differ in their piece's shape too, since colour is never the only signal.
_SEAT_SHAPES = ("disc", "square", "ring", "frame")


def _seat_colour(seat: int) -> RGB:
    skin = look().skin
    colours = (look().accent, skin.warning, skin.good, skin.danger)
    return colours[seat % len(colours)]


def paint_piece(canvas: Canvas, centre: tuple[float, float], radius: float, seat: int) -> RGB:
    """Paints a seat's piece, and returns the colour for a text on it."""
    colour = _seat_colour(seat)
    shape = _SEAT_SHAPES[seat % len(_SEAT_SHAPES)]
    is_round = shape in ("disc", "ring")
    is_hollow = shape in ("ring", "frame")
    half_side = radius if is_round else 0.9 * radius
    x, y = centre
    rect = LBWH(x - half_side, y - half_side, 2 * half_side, 2 * half_side)
    corners = half_side if is_round else 0.35 * half_side
    if is_hollow:
        canvas.box(rect, colour, corners, stroke=0.28 * radius)
        return look().skin.text
    canvas.box(rect, blend(colour, WHITE, 0.18), corners, foot=colour)
    return look().skin.on_accent


class Piece(Widget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat

    def paint(self, canvas: Canvas) -> None:
        paint_piece(canvas, (self.rect.x, self.rect.y), self.rect.width / 2, self._seat)


class Cell(Control):
    """A square with a picture, a seat's piece and a text. With no action it cannot be pressed."""

    def __init__(
        self,
        key: str,
        text: object = "",
        action: Callable[[], object] | None = None,
        *,
        seat: int | None = None,
        picture: str | None = None,
        selected: bool = False,
    ) -> None:
        super().__init__(key)
        self.text = str(text)
        self.seat = seat
        self.selected = selected
        self.takes_focus = action is not None
        self.takes_clicks = action is not None
        self._action = action
        self._picture = picture
        self.coordinates = ""  # Its grid gives it these.
        self.has_changed = False  # by the last move

    def own_name(self) -> str:
        contents = [self.text, PurePosixPath(self._picture or "").stem]
        if self.seat is not None:
            contents.append(_("Player {number}", number=self.seat + 1))
        if not any(contents):
            contents = [pgettext("square", "empty")]
        return ", ".join(filter(None, [self.coordinates, *contents]))

    def item(self) -> Item:
        return replace(super().item(), is_on=self.selected or None)

    def natural_width(self) -> float:
        return _LARGEST_CELL / 2

    def natural_height(self, width: float) -> float:
        return self.natural_width()

    def activate(self) -> None:
        if self._action:
            self._action()

    def show_as(self, **states: bool) -> None:
        if self._action:
            super().show_as(**states)

    def _paint_text(self, canvas: Canvas, ink: RGB) -> None:
        """The text is as large as the cell allows."""
        face = self.face
        side = min(face.width, face.height)
        room = side * (0.85 if self.seat is None else 1.6 * _PIECE_SHARE)
        size_to_fill = BODY.size * room / max(1, look().width_of(self.text, BODY.strong))
        size = min(_TEXT_SHARE * side / look().font_scale, size_to_fill)
        block = look().typeset(self.text, Type(max(_SMALLEST_TEXT, size), bold=True))
        canvas.text(block, face, ink, "centre", verbatim=True)

    def paint(self, canvas: Canvas) -> None:
        face = self.face
        side = min(face.width, face.height)
        ink = self.paint_face(canvas, selected=self.selected)
        if self._picture:
            canvas.picture(self._picture, inset(face, 0.08 * side))
        if self.seat is not None:
            ink = paint_piece(canvas, (face.x, face.y), _PIECE_SHARE * side, self.seat)
        if self.text:
            self._paint_text(canvas, ink)
        if self.has_changed:
            corner = inset(face, 0.12 * side).top_right
            canvas.disc((corner.x, corner.y), max(2.5, 0.055 * side), look().skin.text)


class Grid(Widget):
    """Lays cells out from the top left, as large as its room allows. None leaves a hole."""

    grow = 1.0
    mirrors = False

    def __init__(self, columns: int, cells: Iterable[Widget | None]) -> None:
        self._cells = list(cells)
        super().__init__(*self._cells)
        self._columns = max(1, columns)
        self._rows = max(1, math.ceil(len(self._cells) / self._columns))
        self.grow = self._rows  # Grids above each other then have cells of one size.
        for index, cell in enumerate(self._cells):
            if isinstance(cell, Cell):
                row, column = divmod(index, self._columns)
                letter = (
                    ascii_uppercase[column] if column < len(ascii_uppercase) else f"{column + 1}/"
                )
                cell.coordinates = f"{letter}{row + 1}"

    def natural_width(self) -> float:
        return self._columns * _LARGEST_CELL

    def natural_height(self, width: float) -> float:
        return self._rows * min(_LARGEST_CELL, width / self._columns)

    def least_height(self, width: float) -> float:
        return 0

    def arrange(self) -> None:
        rect = self.rect
        pitch = min(_LARGEST_CELL, rect.width / self._columns, rect.height / self._rows)
        left = rect.x - pitch * self._columns / 2
        top = rect.y + pitch * self._rows / 2
        for index, cell in enumerate(self._cells):
            row, column = divmod(index, self._columns)
            place = LBWH(left + column * pitch, top - (row + 1) * pitch, pitch, pitch)
            if cell is not None:
                cell.place(inset(place, _GAP_SHARE * pitch / 2))
