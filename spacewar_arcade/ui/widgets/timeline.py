"""A bar for each step of a review. Clicks, drags and arrows pick one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from arcade import LBWH
from arcade.gui import UIEvent, UIMouseDragEvent, UIMousePressEvent

from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets.base import Control

_DOT_ROOM = 9  # The dots take this much height under the bars.
_BAR_SHARE = 0.7  # A bar takes this share of its slot's width.
_LEAST_HEIGHT = 2  # Even a bar of height 0 shows.


class TimelineBar(NamedTuple):
    height: float  # It is at most 1. Below 0, the bar hangs down.
    ink: Ink
    has_dot: bool


class Timeline(Control):
    def __init__(
        self, steps: Sequence[TimelineBar], shown: int, show: Callable[[int], None]
    ) -> None:
        super().__init__("timeline")
        self._steps = steps
        self._shown = shown
        self._show = show

    def item(self) -> Item:
        count = len(self._steps)
        return replace(
            super().item(),
            role="slider",
            name=_("Turns"),
            value=f"{number(self._shown + 1)} / {number(count)}",
            share=(self._shown + 1) / count,
            press=None,
            step=lambda by: self._show(self._shown + by),
        )

    def natural_height(self, width: float) -> float:
        return 56

    def on_event(self, event: UIEvent) -> bool | None:
        handled = super().on_event(event)
        if self.pressed and isinstance(event, UIMousePressEvent | UIMouseDragEvent):
            room = inset(self.rect, GAP)
            self._show(int((event.x - room.left) / room.width * len(self._steps)))
        return handled

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        goal = keys.step_for(symbol, self._shown, len(self._steps))
        if goal is not None:
            self._show(goal)
        return goal is not None

    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas)
        room = inset(self.rect, GAP)
        skin = look().skin
        width = room.width / len(self._steps)
        # The room holds a bar of height 1 above the baseline, and the deepest bar below it.
        depth = max(0, -min(step.height for step in self._steps))
        unit = (room.height - _DOT_ROOM) / (1 + depth)
        for n, step in enumerate(self._steps):
            slot = LBWH(room.left + n * width, room.bottom, width, room.height)
            foot = slot.bottom + _DOT_ROOM + unit * (depth + min(0, step.height))
            bar_width = max(1, width * _BAR_SHARE)  # In a long game a slot is thinner than a point.
            bar_height = max(_LEAST_HEIGHT, unit * min(1, abs(step.height)))
            bar = LBWH(slot.left + width * (1 - _BAR_SHARE) / 2, foot, bar_width, bar_height)
            alpha = 0.6 if step.ink == "muted" else 1
            canvas.box(bar, look().colour(step.ink), radius=2, alpha=alpha)
            if step.has_dot:
                dot_radius = min(3, width * 0.42)  # Neighbouring dots must not touch.
                canvas.disc((slot.x, slot.bottom + 3), dot_radius, skin.warning)
            if n == self._shown:
                canvas.box(inset(slot, -1.5, -4), skin.text, radius=3, stroke=1.5)
