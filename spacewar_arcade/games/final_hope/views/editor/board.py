"""The editor's map, under the mouse or the arrows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import arcade
from arcade import key
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
)

from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.drawing.editor_map import paint_editor_map
from spacewar_arcade.games.final_hope.drawing.minimap import fitted
from spacewar_arcade.games.final_hope.rules.levels.checks import Finding
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window

_STEP = 6  # An arrow moves the pen this many pixels of the mask.
_ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}


@dataclass
class Pen:
    at: Pixel = (0, 0)
    is_down: bool = False
    is_shown: bool = False
    stays_down: bool = False  # If set, arrows and clicks draw lines, with no key or button held.
    last_click: Pixel | None = None  # The next line starts here.


class PenUser(Protocol):
    """What the map tells of the pen's moves."""

    pen: Pen

    @property
    def draft(self) -> LevelDraft: ...

    @property
    def pen_width(self) -> float: ...

    def touch(self, start: Pixel | None) -> None:
        """Uses the tool where the pen is. A stroke goes on from `start`, if that is given."""

    def erase(self) -> None:
        """Takes away the thing under the pen."""

    def lift(self) -> None:
        """Ends a stroke."""


class EditorMap(Control):
    grow = 1.0
    is_live = True

    def __init__(self, user: PenUser, findings: Sequence[Finding]) -> None:
        super().__init__("board")
        # The findings are given once, since checking at each step of a stroke would be slow.
        self.findings = findings
        self._user = user
        self._pen = user.pen

    def own_name(self) -> str:
        return _("Map")

    @property
    def shown(self) -> arcade.Rect:
        return fitted(self._user.draft.level_map, self.rect)

    @property
    def zoom(self) -> float:
        """Returns the points on the screen that one pixel of the mask takes."""
        _height, width = self._user.draft.pixels.shape
        return float(self.shown.width / width)

    def spot(self, at: Pixel) -> tuple[float, float]:
        """Returns where the middle of one of the level's pixels is on the screen."""
        x, y = at
        return self.shown.left + (x + 0.5) * self.zoom, self.shown.top - (y + 0.5) * self.zoom

    def _move(self, x: float, y: float) -> None:
        height, width = self._user.draft.pixels.shape
        column = min(max(0, int(x)), width - 1)
        row = min(max(0, int(y)), height - 1)
        self._pen.at = column, row
        window().redraw()

    def on_event(self, event: UIEvent) -> bool | None:
        if not isinstance(event, UIMouseEvent) or window().using_keys:
            return False
        pen = self._pen
        shown = self.shown
        before = pen.at
        was_shown = pen.is_shown
        pen.is_shown = shown.point_in_rect(event.pos)
        if pen.is_shown or pen.is_down or was_shown:
            self._move((event.x - shown.left) / self.zoom, (shown.top - event.y) / self.zoom)
        if isinstance(event, UIMousePressEvent) and pen.is_shown:
            pen.is_down = event.button == arcade.MOUSE_BUTTON_LEFT
            if not pen.is_down:
                self._user.erase()
                return True
            self._user.touch(start=None)
            if pen.stays_down and pen.last_click:
                self._user.touch(pen.last_click)
            return True
        if isinstance(event, UIMouseDragEvent) and pen.is_down:
            self._user.touch(before)
        elif isinstance(event, UIMouseReleaseEvent) and pen.is_down:
            pen.is_down = False
            pen.last_click = pen.at
            self._user.lift()
        return False

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        """Moves or uses the pen. An arrow draws with Shift, or while the pen stays down."""
        before = self._pen.at
        x, y = before
        if symbol in _ARROWS:
            across, down = _ARROWS[symbol]
            self._move(x + across * _STEP, y + down * _STEP)
            if self._pen.stays_down or modifiers & key.MOD_SHIFT:
                self._user.touch(before)
                self._user.lift()
            return self._pen.at != before  # At the edge, an arrow moves the focus on.
        if symbol in (*ENTER, key.SPACE):
            self._user.touch(start=None)
            self._user.lift()
        elif symbol in (key.DELETE, key.BACKSPACE):
            self._user.erase()
        else:
            return False
        return True

    def paint(self, canvas: Canvas) -> None:
        paint_editor_map(self._user.draft.level_map, self.findings, canvas, self.shown)
        self.paint_focus(canvas)

    def paint_live(self, canvas: Canvas) -> None:
        if self.shows_focus or self._pen.is_shown:
            radius = max(5, self._user.pen_width * self.zoom / 2)
            canvas.disc(self.spot(self._pen.at), radius + 1, BLACK, stroke=3.5)
            canvas.disc(self.spot(self._pen.at), radius, WHITE, stroke=1.5)
