"""The hex field as a control: it turns clicks and keys into hexes, and zooms and pans."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import arcade
from arcade import key
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UIMouseScrollEvent,
)

from spacewar_arcade.games.spacewar.drawing.chart import FieldChart, fitting_hex
from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, HexField, Point
from spacewar_arcade.games.spacewar.wording.field_words import hex_name, in_a_row
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.items import Item, Square, as_grid
from spacewar_arcade.ui.render.canvas import XY, Canvas
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS

ZOOM_STEP = 1.3
# These are in points. A field whose hexes would be below the smallest starts zoomed in.
_SMALLEST_HEX = 17
_EASY_HEX = 28
_LARGEST_HEX = 90
_EDGE_MARGIN = 1.5  # The field pans to a hex that is fewer than this many hexes inside the window.
_CLICK_SLIP = 6  # how far the pointer may move during a click before that becomes a drag


class FieldCursor:
    """The hex that is pointed at, and the part of the field that shows. It outlives rebuilds."""

    place: Hex | None = None
    plan: PlanId | None = None  # the one that is shown alone
    home = Hex(1, 1)  # where the arrows start from
    zoom: float | None = None  # until it is chosen, as much as makes a huge field legible
    focus: Point | None = None
    pressed_at: XY | None = None  # until it turns out to be a click or a drag
    wants_view = False  # whether the field is to pan to the cursor when it is next laid out
    held: Point | None = None  # the point that is being dragged
    carry: Callable[[Hex], None] | None = None  # moves what was grabbed, in place of the field


class FieldControl(Control):
    def __init__(
        self,
        field: HexField,
        cursor: FieldCursor,
        *,
        pick: Callable[[Hex], None],
        ask: Callable[[Hex], None],
        paint_field: Callable[[Canvas, FieldChart], None],
        notes: Callable[[], Mapping[Hex, Sequence[str]]],
        grab: Callable[[Hex], Callable[[Hex], None] | None] = lambda place: None,
        plan_at: Callable[[XY], PlanId | None] = lambda at: None,
    ) -> None:
        """A left click calls `pick`, and a right click calls `ask`.

        `grab` returns what a drag from a hex does with each hex that it comes to. `plan_at`
        returns the plan whose label is at a place in the window. `notes` returns what a screen
        reader says of each hex.
        """
        super().__init__("board")
        self._field = field
        self._cursor = cursor
        self._pick = pick
        self._ask = ask
        self._grab = grab
        self._plan_at = plan_at
        self._paint_field = paint_field
        self._notes = notes

    def own_name(self) -> str:
        return _("The field")

    def item(self) -> Item:
        notes = self._notes()
        here = self._cursor.place or self._cursor.home
        rows: list[list[Square]] = [[] for _row in range(self._field.rules.rows)]
        for place in self._field.hexes:
            name = in_a_row(hex_name(place), *notes.get(place, ()))
            rect = self.chart.box(place)
            go_there = partial(self._go_to, place)
            rows[place.row - 1].append(Square(name, rect, place == here, go_there))
        return as_grid(super().item(), rows)

    def _go_to(self, place: Hex) -> None:
        self._point_at(place)
        self.bring_into_view(place)

    def arrange(self) -> None:
        cursor = self._cursor
        self.zoom = cursor.zoom or self._first_zoom()
        focus = cursor.focus or self._field.centres[cursor.home]
        self.chart = FieldChart(self._field, self.rect, self.zoom, focus)

    def _first_zoom(self) -> float:
        fitting = fitting_hex(self._field, self.rect)
        return _EASY_HEX / fitting if fitting < _SMALLEST_HEX else 1

    def _hold(self, point: Point, at: XY) -> None:
        """Pans so that a point of the field lies at that place in the window."""
        now = self.chart.point_at(*at)
        middle = self.chart.middle
        self._cursor.focus = Point(middle.x + point.x - now.x, middle.y + point.y - now.y)
        self.arrange()
        window().repaint()

    def zoom_by(self, factor: float, about: XY | None = None) -> None:
        about = about or (self.rect.x, self.rect.y)
        point = self.chart.point_at(*about)
        largest_zoom = _LARGEST_HEX / fitting_hex(self._field, self.rect)
        self._cursor.zoom = max(1, min(largest_zoom, self.zoom * factor))
        self.arrange()
        self._hold(point, about)

    def bring_into_view(self, place: Hex) -> None:
        if self.zoom > 1 and not self.chart.shows(place, margin=-_EDGE_MARGIN):
            self._hold(self._field.centres[place], (self.rect.x, self.rect.y))

    def _point_at(self, place: Hex | None) -> None:
        if place != self._cursor.place:
            self._cursor.place = place
            window().redraw()

    def _single_out(self, plan: PlanId | None) -> None:
        if plan != self._cursor.plan:
            self._cursor.plan = plan
            window().redraw()

    def _drag(self, at: XY, place: Hex | None) -> None:
        """Pans the field, or carries what was grabbed to the hex under the pointer."""
        cursor = self._cursor
        if cursor.held and not cursor.carry:
            cursor.pressed_at = None
            self._hold(cursor.held, at)
        elif cursor.carry and place and place != cursor.place:
            cursor.pressed_at = None
            self._point_at(place)
            cursor.carry(place)

    def _button_down(self, at: XY, place: Hex | None, is_left: bool) -> None:
        """Picks the hex at once, unless the press may be the start of a drag."""
        cursor = self._cursor
        cursor.carry = self._grab(place) if place and is_left else None
        self._point_at(place)
        if cursor.carry or self.zoom > 1:
            cursor.pressed_at = at
            cursor.held = self.chart.point_at(*at)
        elif place and is_left:
            self._pick(place)

    def _button_up(self, place: Hex | None, is_left: bool) -> None:
        cursor = self._cursor
        was_click = cursor.pressed_at is not None
        cursor.pressed_at = None
        cursor.held = None
        self._point_at(place)
        if was_click and is_left and place:
            self._pick(place)

    def on_event(self, event: UIEvent) -> bool | None:
        if not isinstance(event, UIMouseEvent):
            return False
        cursor = self._cursor
        at = (event.x, event.y)
        inside = self.rect.point_in_rect(event.pos)
        place = self.chart.hex_at(*at) if inside else None
        match event:
            case UIMouseScrollEvent() if inside:
                notches = max(-1, min(1, event.scroll_y))  # A fast wheel zooms one step at a time.
                self.zoom_by(ZOOM_STEP**notches, at)
            case UIMouseMovementEvent() if not window().using_keys:
                self._point_at(place)
                self._single_out(self._plan_at(at))
                return False
            case UIMousePressEvent(button=arcade.MOUSE_BUTTON_RIGHT) if place:
                self._point_at(place)
                self._ask(place)
            case UIMousePressEvent() if inside:
                self._button_down(at, place, is_left=event.button == arcade.MOUSE_BUTTON_LEFT)
            case UIMouseDragEvent() if cursor.held:
                if not cursor.pressed_at or math.dist(cursor.pressed_at, at) > _CLICK_SLIP:
                    self._drag(at, place)
            case UIMouseReleaseEvent() if cursor.held:
                self._button_up(place, is_left=event.button == arcade.MOUSE_BUTTON_LEFT)
            case _:
                return False
        return True

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        field = self._field
        here = self._cursor.place or self._cursor.home
        if symbol in ARROWS:
            right, up = ARROWS[symbol]
            row = min(max(1, here.row - up), field.rules.rows)
            column = min(max(1, here.column + right), field.row_length(row))
            self._go_to(Hex(row, column))
            window().speaker.interface("move")
        elif symbol in (*ENTER, key.SPACE):
            self._point_at(here)
            self._pick(here)
        return symbol in (*ARROWS, *ENTER, key.SPACE)

    def paint(self, canvas: Canvas) -> None:
        with canvas.clipped(self.chart.clip):
            self._paint_field(canvas, self.chart)
