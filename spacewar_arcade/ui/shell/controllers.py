"""Game controllers. Their buttons stand in for keys, so whatever keys can do, they can."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import pyglet
from arcade import key

from spacewar_arcade.i18n import msg
from spacewar_arcade.ui import bindings, keys
from spacewar_arcade.ui.dialogs.letters import LetterPicker
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import TextField

# Each button stands for a key and its modifiers.
_KEYS = {
    "a": (key.ENTER, 0),
    "b": (key.ESCAPE, 0),
    "x": (key.BACKSPACE, 0),
    "y": (key.SPACE, 0),
    "start": (key.ESCAPE, 0),
    "back": (key.F1, 0),
    "leftshoulder": (key.TAB, key.MOD_SHIFT),
    "rightshoulder": (key.TAB, 0),
}
# A stick is tilted from the first value until it falls below the second, so it cannot flutter.
_TILTED = 0.5
_LET_GO = 0.35
_FIRST_REPEAT = 0.4  # A held direction first repeats after this many seconds.
_REPEAT = 0.11


def _arrows(x: float, y: float, diagonals: bool) -> set[int]:
    """Returns the arrow keys that a tilt stands for: one, or two for an allowed diagonal."""
    least = max(abs(x), abs(y))
    if diagonals:  # Each of the eight directions takes an eighth of the circle.
        least = math.hypot(x, y) * math.sin(math.pi / 8)
    tilts = ((key.RIGHT, x), (key.LEFT, -x), (key.UP, y), (key.DOWN, -y))
    arrows = [arrow for arrow, tilt in tilts if tilt >= least > 0]
    return set(arrows if diagonals else arrows[:1])


class Controllers:
    """Turns controllers' events into keys.

    They may come from a driver's thread, so they are queued until the next tick.
    """

    def __init__(self, window: Window) -> None:
        self.find: Callable[[], Any] = pyglet.input.ControllerManager
        self.is_in_use = False
        self._window = window
        self._manager: Any = None
        self._has_looked = False
        self.is_sending = False
        self._is_in_front = True
        self._open: list[Any] = []
        self._pending_events: deque[Callable[[], None]] = deque()
        self._tilts: dict[str, tuple[float, float]] = {}  # The pad and the stick each have one.
        self._down: set[str] = set()
        self._arrows: set[int] = set()
        self._repeat_in = 0.0
        window.push_handlers(on_activate=self._come_to_front, on_deactivate=self._go_behind)

    @property
    def are_plugged_in(self) -> bool:
        return bool(self._open)

    def look(self) -> None:
        """Opens the controllers that are plugged in, and listens for more."""
        self._has_looked = True
        with suppress(Exception):  # A system with no input devices fails in its own way.
            self._manager = self.find()
            self._manager.push_handlers(
                on_connect=self._deferred(self._plug_in), on_disconnect=self._deferred(self._unplug)
            )
            for controller in self._manager.get_controllers():
                self._plug_in(controller)

    def _deferred(self, handle: Callable[..., None]) -> Callable[..., None]:
        """Wraps a handler so that its calls wait for the next tick."""
        return lambda *event: self._pending_events.append(lambda: handle(*event))

    def _plug_in(self, controller: Any) -> None:
        if controller in self._open:
            return
        try:
            controller.open(self._window)
        except Exception:  # It is gone again, or is not ours to read.
            return
        self._open.append(controller)
        controller.set_handlers(
            on_button_press=self._deferred(
                lambda _controller, name: self._button(name, is_down=True)
            ),
            on_button_release=self._deferred(
                lambda _controller, name: self._button(name, is_down=False)
            ),
            on_trigger_motion=self._deferred(self._trigger),
            on_stick_motion=self._deferred(self._stick),
            on_dpad_motion=self._deferred(lambda source, tilt: self._stick(source, "pad", tilt)),
        )

    def _unplug(self, controller: Any) -> None:
        if controller in self._open:
            self._open.remove(controller)
            with suppress(Exception):
                controller.close()
            self._let_go()
            if self.is_in_use:
                self._window.notices.add(msg("The controller was unplugged."))
                self._window.showing.lose_control()
                self._set_in_use(False)

    def _come_to_front(self) -> None:
        self._is_in_front = True

    def _go_behind(self) -> None:
        self._let_go()
        self._is_in_front = False

    def _let_go(self) -> None:
        self._tilts.clear()
        self._steer()
        for name in list(self._down):
            self._button(name, is_down=False)

    def _set_in_use(self, is_in_use: bool) -> None:
        if is_in_use != self.is_in_use:
            self.is_in_use = is_in_use
            self._window.showing.refresh()

    def note_other_input(self) -> None:
        if not self.is_sending:
            self._set_in_use(False)

    @contextmanager
    def _sending(self) -> Iterator[None]:
        self.is_sending = True
        try:
            yield
        finally:
            self.is_sending = False

    def _send(self, event: str, *arguments: int) -> None:
        if not self._window.closed:
            with self._sending():
                self._window.dispatch_event(event, *arguments)
                self._window.dispatch_pending_events()

    def _trigger(self, _controller: Any, name: str, value: float) -> None:
        threshold = _LET_GO if name in self._down else _TILTED
        self._button(name, is_down=value > threshold)

    def _button(self, name: str, is_down: bool) -> None:
        if is_down == (name in self._down) or not self._is_in_front:
            return
        if is_down:
            self._down.add(name)
        else:
            self._down.remove(name)
        window = self._window
        screen = self._window.showing
        if is_down and screen.dialogs and screen.dialogs[-1].catch_button(name):
            return
        name = bindings.read_buttons(window.home.display.values.own_buttons).get(name, name)
        screen.watch_button(name, is_down)
        if not is_down:
            return
        self._set_in_use(True)
        window.use_keys(True)
        screen.build_if_stale()
        command = None if screen.dialogs else screen.button_commands().get(name)
        if command:
            command.action()
        elif name == "a" and isinstance(field := screen.top.layer.focused, TextField):
            screen.open(LetterPicker.for_field(field))
        elif name in _KEYS:
            self._send("on_key_press", *_KEYS[name])
            self._send("on_key_release", *_KEYS[name])

    def _stick(self, _controller: Any, name: str, tilt: Any) -> None:
        if name != "rightstick" and self._is_in_front:
            threshold = _LET_GO if name in self._tilts else _TILTED
            is_tilted = math.hypot(*tilt) > threshold
            self._tilts.pop(name, None)
            if is_tilted:  # It goes to the end, since the latest tilt is the one that steers.
                self._tilts[name] = tilt.x, tilt.y
            self._steer()

    def _steer(self) -> None:
        """Presses and releases arrow keys, so that those held match the latest tilt."""
        screen = self._window.showing
        before = self._arrows
        tilts = list(self._tilts.values())
        x, y = tilts[-1] if tilts else (0, 0)
        self._arrows = _arrows(x, y, diagonals=screen.is_steered and not screen.dialogs)
        for arrow in self._arrows - before:
            self._set_in_use(True)
            self._repeat_in = _FIRST_REPEAT
            self._send("on_key_press", arrow, 0)
            self._send("on_text_motion", arrow)
        for arrow in before - self._arrows:
            self._send("on_key_release", arrow, 0)

    def tick(self, seconds: float, has_drawn: bool) -> None:
        # Looking for controllers is slow, so it waits until the first frame is up.
        if has_drawn and not self._has_looked:
            self.look()
        while self._pending_events and not self._window.closed:
            handle = self._pending_events.popleft()
            handle()
        self._repeat_in -= seconds
        if self._arrows and self._repeat_in <= 0:
            self._repeat_in = _REPEAT
            for arrow in self._arrows:
                self._send("on_text_motion", arrow)

    def hints(self, with_keys: Sequence[tuple[str, str]]) -> Sequence[tuple[str, str]]:
        """Returns the strip's hints, with buttons in place of keys while a controller is in use."""
        if not self.is_in_use:
            return with_keys
        commands = self._window.showing.button_commands()
        setting = self._window.home.display.values.own_buttons
        label = partial(bindings.button_label, setting)
        hints = {label(name): command.does for name, command in commands.items()}
        usual = {keys.button_for(name, label): does for name, does in with_keys}
        for button, does in usual.items():
            if button:
                hints.setdefault(button, does)
        return list(hints.items())

    def close(self) -> None:
        self.is_in_use = False
        for controller in self._open:
            with suppress(Exception):
                controller.close()
