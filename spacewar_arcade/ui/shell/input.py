"""Routes the mouse and the keys to the top layer of a screen."""

from collections.abc import Callable

from arcade import key
from arcade.gui import (
    UIEvent,
    UIKeyEvent,
    UIKeyPressEvent,
    UIKeyReleaseEvent,
    UIManager,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIOnUpdateEvent,
    UITextInputEvent,
    UITextMotionEvent,
    UITextMotionSelectEvent,
)

from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.shell.controllers import Controllers
from spacewar_arcade.ui.shell.keyboard import KeyEventFilter
from spacewar_arcade.ui.shell.overlay import Overlay
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER
from spacewar_arcade.ui.widgets.layer import Layer

_REPEATING = (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.BACKSPACE, key.DELETE)
_MODIFIERS = (
    key.LSHIFT,
    key.RSHIFT,
    key.LCTRL,
    key.RCTRL,
    key.LALT,
    key.RALT,
    key.LCOMMAND,
    key.RCOMMAND,
)
_READ_SCREEN = "0"
# Laptops hide their F-keys, so Ctrl with these letters does the same.
_WITH_CTRL = {key.I: key.F1, key.K: key.F7, key.R: key.F5, key.F: key.F11, key.P: key.F12}


class InputRouter(UIManager):
    def __init__(
        self,
        screen: Screen,
        keyboard: KeyEventFilter,
        controllers: Controllers,
        take_screenshot: Callable[[], None],
        get_overlay: Callable[[], Overlay | None],
    ) -> None:
        super().__init__(screen.window)
        self._screen = screen
        self._keyboard = keyboard
        self._controllers = controllers
        self._take_screenshot = take_screenshot
        self._get_overlay = get_overlay
        self._just_pressed: int | None = None

    def adjust_mouse_coordinates(self, x: float, y: float) -> tuple[float, float]:
        zoom = self._screen.window.zoom
        return x / zoom, y / zoom

    def on_event(self, event: UIEvent) -> bool:
        screen = self._screen
        window = screen.window
        if isinstance(event, UIOnUpdateEvent):
            return False
        window.wake()
        if (overlay := self._get_overlay()) and self._overlay_takes(event, overlay):
            return True
        if isinstance(
            event, UIKeyPressEvent | UITextInputEvent | UITextMotionEvent | UIMousePressEvent
        ):
            window.narrator.note_input()
        if isinstance(event, UIMousePressEvent):
            window.notices.dismiss_at((event.x, event.y))
        if isinstance(event, UIKeyEvent) and self._show_raw_key(event):
            return True
        is_press = isinstance(event, UIMousePressEvent) or (
            isinstance(event, UIKeyPressEvent) and event.symbol in (*ENTER, key.SPACE)
        )
        if is_press and window.input_blocked_for > 0:
            return True
        if is_press or isinstance(event, UIMouseMovementEvent | UIKeyPressEvent):
            self._show_tips(not is_press)
        screen.build_if_stale()
        self._deliver(event, screen.top)
        return True

    def _overlay_takes(self, event: UIEvent, overlay: Overlay) -> bool:
        if overlay.catch_event(event):
            return True
        if overlay.panel is None:
            return False
        if isinstance(event, UIKeyReleaseEvent):  # A key that a game saw go down must come up.
            self._screen.watch_key(event.symbol, is_down=False)
        self._deliver(event, overlay.panel)
        return True

    def _deliver(self, event: UIEvent, top: Screen | Dialog) -> None:
        """Hands an event to the screen or the dialog on top, and to its widgets."""
        window = self._screen.window
        if isinstance(event, UIMouseEvent):
            window.pointer = event.x, event.y
            if isinstance(event, UIMousePressEvent | UIMouseMovementEvent):
                window.use_keys(False)
                self._controllers.note_other_input()
        if isinstance(event, UIKeyPressEvent):
            self._just_pressed = event.symbol
            if self._route_key(top, event.symbol, event.modifiers):
                return
        if isinstance(event, UITextMotionEvent) and event.motion in _REPEATING:
            self._repeat_key(top, event.motion, modifiers=0)
            return
        if isinstance(event, UITextMotionSelectEvent) and event.selection in _REPEATING:
            self._repeat_key(top, event.selection, key.MOD_SHIFT)
            return
        handled = top.layer.root.on_event(event)
        if isinstance(event, UIMousePressEvent):
            self._focus_pressed(top.layer)
        if isinstance(event, UITextInputEvent) and not handled:
            text = event.text if top.reads_writing else self._keyboard.as_command(event.text)
            if text == _READ_SCREEN and window.narrator.is_heard:
                window.narrator.read_screen()
            elif not (top is self._screen and top.catch_letter(text.lower())):
                top.handle_letter(text.lower())

    def _repeat_key(self, top: Screen | Dialog, symbol: int, modifiers: int) -> None:
        """A held key sends only motions; the first of them comes with its key press."""
        if symbol != self._just_pressed:
            self._route_key(top, symbol, modifiers)
        self._just_pressed = None

    def _show_raw_key(self, event: UIKeyEvent) -> bool:
        """Lets those who watch every key see it. Returns whether a dialog has kept it."""
        screen = self._screen
        is_down = isinstance(event, UIKeyPressEvent)
        is_shortcut = is_down and event.modifiers & key.MOD_CTRL and event.symbol in _WITH_CTRL
        if not is_shortcut:
            screen.watch_key(event.symbol, is_down)
        self._controllers.note_other_input()
        if is_down and screen.dialogs:
            return screen.dialogs[-1].catch_key(event.symbol, event.modifiers)
        return False

    def _show_tips(self, shown: bool) -> None:
        """Switches tips on or off.

        They show when the player points at a control, and not when a control turns up under the
        pointer.
        """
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

    def _works_everywhere(self, symbol: int, modifiers: int) -> bool:
        """Handles a key that works on every screen, and returns whether it was one."""
        window = self._screen.window
        actions: dict[int, Callable[[], object]] = {
            key.F1: window.open_help,
            key.F7: lambda: window.narrator.switch_speech(not window.home.display.values.speech),
            key.F5: window.workshop.reload_by_key,
            key.F11: lambda: window.change_settings(full_screen=not window.fullscreen),
            key.F12: self._take_screenshot,
        }
        if modifiers & key.MOD_CTRL:
            symbol = _WITH_CTRL.get(symbol, symbol)
        if symbol in actions:
            actions[symbol]()
        return symbol in actions

    def _route_key(self, top: Screen | Dialog, symbol: int, modifiers: int) -> bool:
        """Offers a key to the window, the screen, the focused control and the focus, in turn."""
        window = self._screen.window
        if symbol in _MODIFIERS or self._works_everywhere(symbol, modifiers):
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
            window.narrator.announce(focused.tip)
            self._show_tips(True)
        if top.layer.navigate(symbol, modifiers):
            window.speaker.interface("move")
            return True
        return False
