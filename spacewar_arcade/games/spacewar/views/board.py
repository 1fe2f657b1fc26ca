"""The hex field as a control: it shows the grid, and turns clicks and keys into hexes."""

from collections.abc import Callable

import arcade
from arcade import key
from arcade.gui import UIEvent, UIMouseMovementEvent, UIMousePressEvent

from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.rules.field import Field, Hex
from spacewar_arcade.games.spacewar.rules.theme import Board as BoardLook
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS


class Cursor:
    """The hex under the mouse, or the one the arrows have reached. It outlives rebuilds."""

    place: Hex | None = None
    home = Hex(1, 1)  # where the arrows start from


class Board(Control):
    def __init__(
        self,
        field: Field,
        colours: BoardLook,
        cursor: Cursor,
        *,
        pick: Callable[[Hex], None],
        ask: Callable[[Hex], None],
        paint_marks: Callable[[Canvas, Chart], None],
    ) -> None:
        super().__init__("board")
        self._field = field
        self._colours = colours
        self._cursor = cursor
        self._pick = pick
        self._ask = ask
        self._paint_marks = paint_marks

    def arrange(self) -> None:
        self.chart = Chart(self._field, self.rect)

    def _point_at(self, place: Hex | None) -> None:
        if place != self._cursor.place:
            self._cursor.place = place
            window().redraw()

    def on_event(self, event: UIEvent) -> bool | None:
        if not isinstance(event, UIMouseMovementEvent | UIMousePressEvent) or window().using_keys:
            return False
        inside = self.rect.point_in_rect(event.pos)
        place = self.chart.hex_at(event.x, event.y) if inside else None
        self._point_at(place)
        if place is None or isinstance(event, UIMouseMovementEvent):
            return False
        if event.button == arcade.MOUSE_BUTTON_LEFT:
            self._pick(place)
        elif event.button == arcade.MOUSE_BUTTON_RIGHT:
            self._ask(place)
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        field = self._field
        here = self._cursor.place or self._cursor.home
        if symbol in ARROWS:
            right, up = ARROWS[symbol]
            row = min(max(1, here.row - up), field.rules.rows)
            self._point_at(Hex(row, min(max(1, here.column + right), field.row_length(row))))
            window().speaker.interface("move")
        elif symbol in (*ENTER, key.SPACE):
            self._point_at(here)
            self._pick(here)
        return symbol in (*ARROWS, *ENTER, key.SPACE)

    def paint(self, canvas: Canvas) -> None:
        chart, colours = self.chart, self._colours
        centres = [chart.centre(place) for place in self._field.hexes]
        shade, lines = 0.4, 0.6 if colours.retro else 0.24
        if look().skin.high_contrast:
            shade, lines = 0.85, 0.8
        canvas.hexagons(centres, chart.hex, colours.ground, shade)
        canvas.hexagons(centres, chart.hex, colours.grid, lines, 1)
        self._paint_marks(canvas, chart)
