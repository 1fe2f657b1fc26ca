"""A progress bar for work that takes a while."""

import time
from collections.abc import Callable, Generator
from typing import Any

from arcade import Rect

from spacewar_arcade.i18n import pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import tell_failure
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Centre, Column, Label, Painted, Panel, Strip, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

_SLICE = 0.03


class Waiting(Screen):
    """`work` yields the share that is done. Escape or a fault leads back to `origin`, or home."""

    def __init__(
        self,
        title: object,
        note: object,
        work: Generator[float, None, Any],
        then: Callable[[], Screen],
        origin: Screen | None,
    ) -> None:
        super().__init__()
        self.game_id = origin.game_id if origin else ""
        self.share = 0.0
        self._title = title
        self._note = note
        self._work = work
        self._then = then
        self._origin = origin

    def back(self) -> None:
        if self._origin:
            self.window.show(self._origin)
        else:
            self.window.go_home()

    def advance(self, seconds: float) -> None:
        self.window.redraw()
        deadline = time.perf_counter() + _SLICE
        try:
            for share in self._work:
                self.share = share
                if time.perf_counter() > deadline:
                    return
            self.window.show(self._then())
        except (ProblemError, InputError) as error:
            self.back()
            tell_failure(self.window.showing, error)

    def _paint_bar(self, canvas: Canvas, rect: Rect) -> None:
        paint_bar(canvas, rect, self.share, look().accent, look().skin.muted)

    def build(self) -> Widget:
        card = Panel(
            Label(self._title, HEADING, align="centre"),
            Painted(self._paint_bar, live=True).sized(height=10),
            gap=2 * GAP,
            pad=3 * GAP,
        )
        strip = Strip(self._note, [(keys.escape(), pgettext("key does", "Back"))])
        return Column(Centre(card, 460).growing(), strip, gap=0)
