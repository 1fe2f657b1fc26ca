"""Controls that hold a value."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from arcade import LBWH, XYWH, Rect
from arcade import key as key_codes
from arcade.gui import UIEvent, UIMouseDragEvent, UIMousePressEvent, UIMouseReleaseEvent

from spacewar_arcade.i18n import number, percent, pgettext
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import CONTROL_HEIGHT, Control, Widget, window
from spacewar_arcade.ui.widgets.display import Label
from spacewar_arcade.ui.widgets.layout import Row

T = TypeVar("T")
_SIDEWAYS = {key_codes.LEFT: -1, key_codes.RIGHT: 1}
_ARROW = 24  # Each arrow of a choice takes this much width.


def field(name: object, control: Widget) -> Row:
    """Returns a row with a control and its name."""
    return Row(Label(name).growing(4), control.growing(5))


class Choice(Control, Generic[T]):
    """One of a few values, stepped through with the arrows at its ends.

    Past the last value comes the first, unless `wraps` is off, as it is for a scale.
    """

    def __init__(
        self,
        key: str,
        names: Mapping[T, object],
        value: T,
        change: Callable[[T], object],
        *,
        why_not: object = None,
        verbatim: bool = False,
        wraps: bool = True,
    ) -> None:
        super().__init__(key, why_not=why_not)
        self.values = list(names)
        self.value = value
        self.text = str(names.get(value, value))
        self._change = change
        self._verbatim = verbatim
        self._wraps = wraps

    def natural_width(self) -> float:
        return look().width_of(self.text, BODY) + 2 * _ARROW + GAP

    def natural_height(self, width: float) -> float:
        text_height = look().height_of(self.text, BODY, width - 2 * _ARROW, most_lines=2)
        return max(CONTROL_HEIGHT, text_height + 6)

    def own_name(self) -> str:
        return self.text_before()

    def item(self) -> Item:
        return replace(super().item(), role="choice", value=self.text, step=self._step)

    def _index_after(self, by: int) -> int | None:
        """Returns where a step leads, or None if it would pass the end of a scale."""
        if self.value not in self.values:
            return 0
        index = self.values.index(self.value) + by
        if self._wraps:
            return index % len(self.values)
        return index if 0 <= index < len(self.values) else None

    def _step(self, by: int) -> None:
        index = self._index_after(by)
        if index is None:
            window().speaker.interface("refuse")
            return
        window().speaker.interface(self.sound)
        self._change(self.values[index])

    def on_click(self, x: float, y: float) -> None:
        is_on_left_third = x < self.rect.left + self.rect.width / 3
        self._step(-1 if is_on_left_third else 1)

    def press(self) -> None:
        self._step(1)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in _SIDEWAYS:
            self._step(_SIDEWAYS[symbol])
        return symbol in _SIDEWAYS or super().handle_key(symbol, modifiers)

    def paint(self, canvas: Canvas) -> None:
        ink = self.paint_face(canvas)
        face = self.face
        arrows = look().colour("muted" if self.disabled else "accent")
        for name, x, by in (("left", face.left + 14, -1), ("right", face.right - 14, 1)):
            if self._index_after(by) is not None:
                canvas.icon(name, (x, face.y), 14, arrows, self.ink_alpha)
        room = inset(face, _ARROW, 0)
        block = look().typeset(self.text, BODY, room.width, most_lines=2)
        canvas.text(block, room, ink, "centre", alpha=self.ink_alpha, verbatim=self._verbatim)


class Switch(Control):
    _TEXT_LEFT = 56  # The track takes the width before the text.
    _BESIDE_TEXT = _TEXT_LEFT + 8  # This adds the margin after the text.

    def __init__(
        self,
        key: str,
        value: bool,
        change: Callable[[bool], object],
        text: object = None,
        *,
        tip: object = None,
    ) -> None:
        super().__init__(key, tip=tip)
        self.value = value
        state = pgettext("switch", "On") if value else pgettext("switch", "Off")
        self.text = str(text or state)
        self._has_own_text = bool(text)
        self._change = change

    def activate(self) -> None:
        self._change(not self.value)

    def own_name(self) -> str:
        return self.text if self._has_own_text else self.text_before()

    def item(self) -> Item:
        return replace(super().item(), role="switch", is_on=self.value)

    def natural_width(self) -> float:
        return look().width_of(self.text, BODY) + (self._BESIDE_TEXT + 4)

    def natural_height(self, width: float) -> float:
        text_height = look().height_of(self.text, BODY, width - self._BESIDE_TEXT)
        return max(CONTROL_HEIGHT, text_height + 6)

    def paint(self, canvas: Canvas) -> None:
        ink = self.paint_face(canvas)
        face = self.face
        self._paint_track(canvas)
        text_width = face.width - self._BESIDE_TEXT
        room = LBWH(face.left + self._TEXT_LEFT, face.bottom, text_width, face.height)
        room = self.mirrored_if_rtl(room)
        canvas.text(look().typeset(self.text, BODY, room.width), room, ink, self.aligned("left"))

    def _paint_track(self, canvas: Canvas) -> None:
        """Paints a filled track with a ticked knob for on, and a hollow one for off."""
        skin = look().skin
        middle = self.face.left + self._TEXT_LEFT / 2
        track = self.mirrored_if_rtl(XYWH(middle, self.face.y, width=36, height=20))
        is_knob_right = self.value != self.is_mirrored
        knob = (track.x + (8 if is_knob_right else -8), track.y)
        if self.value:
            canvas.box(track, look().accent, radius=track.height / 2)
            canvas.disc(knob, radius=7.5, colour=skin.on_accent)
            canvas.icon("check", knob, size=11, colour=look().accent)
        else:
            canvas.box(track, skin.muted, radius=track.height / 2, stroke=2)
            canvas.disc(knob, radius=5.5, colour=skin.muted)


class Slider(Control):
    """Sets a percentage. `change` is called when the knob is let go, or all the while if live."""

    fixed_height = CONTROL_HEIGHT
    _STEP = 5  # Dragging snaps to this many percent, and an arrow key moves twice as far.
    _NUMBER_WIDTH = 48  # The number beside the track gets this much width.

    def __init__(
        self, key: str, value: int, change: Callable[[int], object], *, live: bool = False
    ) -> None:
        super().__init__(key)
        self.is_live = live
        self.value = value
        self._change = change

    def own_name(self) -> str:
        return self.text_before()

    def item(self) -> Item:
        share, text = self._reading
        item = super().item()
        return replace(item, role="slider", value=text, share=share, press=None, step=self._step)

    def _step(self, by: int) -> None:
        self.value = max(0, min(100, self.value + by * 2 * self._STEP))
        self._change(self.value)

    def natural_width(self) -> float:
        return 160

    @property
    def _track(self) -> Rect:
        """Returns where the track lies before it is mirrored."""
        width = self.rect.width - 36 - self._NUMBER_WIDTH
        return LBWH(self.rect.left + 16, self.rect.y - 3, width, 6)

    def on_event(self, event: UIEvent) -> bool | None:
        if self.pressed and isinstance(event, UIMouseReleaseEvent):
            self.show_as(pressed=False)
            self._change(self.value)
            return True
        handled = super().on_event(event)
        if self.pressed and isinstance(event, UIMousePressEvent | UIMouseDragEvent):
            track = self.mirrored_if_rtl(self._track)
            from_start = track.right - event.x if self.is_mirrored else event.x - track.left
            share = from_start / track.width
            self._drag(max(0.0, min(1.0, share)))
        return handled

    def _drag(self, share: float) -> None:
        step = 1 if self.is_live else self._STEP
        self.value = round(share * 100 / step) * step
        if self.is_live:
            self._change(self.value)
            window().redraw()
        else:
            window().repaint()

    @property
    def _reading(self) -> tuple[float, str]:
        """Returns how far along the knob stands, and the text beside it."""
        return self.value / 100, percent(self.value / 100)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in _SIDEWAYS:
            direction = -_SIDEWAYS[symbol] if self.is_mirrored else _SIDEWAYS[symbol]
            self._step(direction)
        return symbol in _SIDEWAYS

    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas)
        if not self.is_live:
            self.paint_live(canvas)

    def paint_live(self, canvas: Canvas) -> None:
        ink = look().skin.text
        track = self._track
        share, text = self._reading
        canvas.box(self.mirrored_if_rtl(track), look().skin.muted, track.height / 2, alpha=0.22)
        filled = self.mirrored_if_rtl(
            LBWH(track.left, track.bottom, track.width * share, track.height)
        )
        if share > 0:
            canvas.box(filled, look().accent, track.height / 2)
        knob_x = filled.left if self.is_mirrored else filled.right
        canvas.disc((knob_x, track.y), 8, ink)
        room = LBWH(track.right + 10, self.rect.bottom, self._NUMBER_WIDTH, self.rect.height)
        block = look().typeset(text, SMALL.strong, room.width, most_lines=1)
        canvas.text(block, self.mirrored_if_rtl(room), ink, self.aligned("right"))


class Scrubber(Slider):
    """Picks one of many steps. `change` is called all the while it is dragged."""

    _NUMBER_WIDTH = 84

    def __init__(self, key: str, value: int, most: int, change: Callable[[int], object]) -> None:
        super().__init__(key, value, change)
        self._most = most

    def _drag(self, share: float) -> None:
        if self.value != round(share * self._most):
            self.value = round(share * self._most)
            self._change(self.value)

    def _step(self, by: int) -> None:
        self._change(max(0, min(self._most, self.value + by)))

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        return False

    @property
    def _reading(self) -> tuple[float, str]:
        share = self.value / self._most if self._most else 0
        return share, f"{number(self.value)} / {number(self._most)}"
