"""Routes the mouse and the keys to the top layer of a screen."""

from typing import TYPE_CHECKING

from arcade import key
from arcade.gui import (
    UIEvent,
    UIKeyEvent,
    UIKeyPressEvent,
    UIManager,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIOnUpdateEvent,
    UITextInputEvent,
    UITextMotionEvent,
)

from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER
from spacewar_arcade.ui.widgets.layer import Layer

if TYPE_CHECKING:
    from spacewar_arcade.ui.screen import Dialog, Screen

_REPEATING = (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.BACKSPACE, key.DELETE)
_MODIFIERS = (key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT)


class Input(UIManager):
    def __init__(self, screen: "Screen") -> None:
        super().__init__(screen.window)
        self._screen = screen
        self._just_pressed: int | None = None

    def adjust_mouse_coordinates(self, x: float, y: float) -> tuple[float, float]:
        zoom = self._screen.window.zoom
        return x / zoom, y / zoom

    def on_event(self, event: UIEvent) -> bool:
        screen, window = self._screen, self._screen.window
        if isinstance(event, UIOnUpdateEvent):
            return False
        window.wake()
        if isinstance(event, UIKeyEvent):
            is_down = isinstance(event, UIKeyPressEvent)
            screen.watch_key(event.symbol, is_down)
            if is_down and screen.dialogs and screen.dialogs[-1].catch_key(event.symbol):
                return True
        is_press = isinstance(event, UIMousePressEvent) or (
            isinstance(event, UIKeyPressEvent) and event.symbol in (*ENTER, key.SPACE)
        )
        if is_press and window.input_blocked_for > 0:
            return True
        if is_press or isinstance(event, UIMouseMovementEvent | UIKeyPressEvent):
            self._show_tips(not is_press)
        screen.build_if_stale()
        top = screen.top
        if isinstance(event, UIMouseEvent):
            window.pointer = event.x, event.y
            if isinstance(event, UIMousePressEvent | UIMouseMovementEvent):
                window.use_keys(False)
        if isinstance(event, UIKeyPressEvent):
            self._just_pressed = event.symbol
            if self._key(top, event.symbol, event.modifiers):
                return True
        if isinstance(event, UITextMotionEvent) and event.motion in _REPEATING:
            # A held key sends only motions; the first of them comes with its key press.
            if event.motion != self._just_pressed:
                self._key(top, event.motion, 0)
            self._just_pressed = None
            return True
        handled = top.layer.root.on_event(event)
        if isinstance(event, UIMousePressEvent):
            self._focus_pressed(top.layer)
        if isinstance(event, UITextInputEvent) and not handled:
            top.handle_letter(event.text.lower())
        return True

    def _show_tips(self, shown: bool) -> None:
        """A tip answers pointing at a control, not a control turning up under the pointer."""
        window = self._screen.window
        if shown != window.shows_tips and self._screen.tipped:
            window.redraw()
        window.shows_tips = shown

    def _focus_pressed(self, layer: Layer) -> None:
        for control in layer.controls.values():
            if control.pressed and control.takes_focus:
                layer.focus(control)
                if control.disabled:
                    self._show_tips(True)
                    self._screen.window.speaker.interface("refuse")

    def _key(self, top: "Screen | Dialog", symbol: int, modifiers: int) -> bool:
        window = self._screen.window
        if symbol in _MODIFIERS or window.handle_key(symbol):
            return True
        if symbol == key.ESCAPE:
            window.speaker.interface("click")
            top.back()
            return True
        if top is self._screen and top.catch_key(symbol):
            return True
        window.use_keys(True)
        focused: Control | None = top.layer.focused
        if focused and not focused.disabled and focused.handle_key(symbol, modifiers):
            return True
        if top.handle_key(symbol, modifiers):
            return True
        if focused and focused.disabled and symbol in ENTER:
            window.speaker.interface("refuse")
            self._show_tips(True)
        if top.layer.navigate(symbol, modifiers):
            window.speaker.interface("move")
            return True
        return False
