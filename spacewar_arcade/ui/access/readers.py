"""The link to the system's screen readers. It sleeps until one of them asks for the window."""

import sys
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import Any

import accesskit
import arcade

from spacewar_arcade.ui import internals
from spacewar_arcade.ui.access.nodes import NodeWriter
from spacewar_arcade.ui.items import Item


def _carry_out(request: Any, item: Item) -> None:
    action = request.action
    if action == accesskit.Action.FOCUS and item.focus:
        item.focus()
    elif item.is_disabled:
        return
    elif action == accesskit.Action.CLICK and item.press:
        item.press()
    elif action == accesskit.Action.INCREMENT and item.step:
        item.step(1)
    elif action == accesskit.Action.DECREMENT and item.step:
        item.step(-1)
    elif action == accesskit.Action.SET_VALUE and request.data:
        _kind, value = request.data
        if isinstance(value, str) and item.write:
            item.write(value)
        elif isinstance(value, float) and item.step and item.share is not None:
            item.step(1 if value > 100 * item.share else -1)


@cache  # accesskit ends the program if this is done twice.
def _forward_focus_on_mac() -> None:
    """The keys go to a hidden view of pyglet's, which knows nothing of our focus."""
    accesskit.macos.add_focus_forwarder_to_window_class(internals.MAC_WINDOW_CLASS)


class ScreenReaders:
    """Make it before the window is first shown, as Windows requires."""

    def __init__(self, window: arcade.Window) -> None:
        # accesskit sets these from a thread of its own.
        self.is_listening = False
        self.wants_tree = False
        self._requests: deque[Any] = deque()
        self.writer = NodeWriter()
        self._window = window
        self._handle = internals.native_handle(window)
        self._adapter = self._new_adapter()
        self._has_focus = False

    def _new_adapter(self) -> Any:
        handlers = (self._activate, self._requests.append)
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(self._handle, *handlers)
        if sys.platform == "darwin":
            _forward_focus_on_mac()
            return accesskit.macos.SubclassingAdapter.for_window(self._handle, *handlers)
        return accesskit.unix.Adapter(*handlers, self._deactivate)

    def _activate(self) -> None:
        """The tree follows with the next update, since only the main thread may look at widgets."""
        self.is_listening = True
        self.wants_tree = True

    def _deactivate(self) -> None:
        self.is_listening = False

    def follow_window(self) -> None:
        """macOS makes the window anew for the full screen."""
        handle = internals.native_handle(self._window)
        if handle != self._handle:
            self._handle = handle
            self._adapter = self._new_adapter()
            self.note_focus(self._has_focus)

    def note_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        if self._adapter is None:
            return
        if sys.platform == "darwin":
            self._raise(self._adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":  # There the adapter sees the window's own messages.
            self._adapter.update_window_focus_state(has_focus)

    def _raise(self, events: Any) -> None:
        if events:
            events.raise_events()

    def publish(self, outline: Item, said: Sequence[tuple[int, str]], scale: float) -> None:
        self.wants_tree = False
        # An error inside accesskit's call would end the program, so the tree is made first.
        update = self.writer.update(outline, said, scale)
        if sys.platform not in ("win32", "darwin"):
            left, top = self._window.get_location()
            width, height = self._window.get_framebuffer_size()
            bounds = accesskit.Rect(left, top, left + width, top + height)
            self._adapter.set_root_window_bounds(bounds, bounds)
        self._raise(self._adapter.update_if_active(lambda: update))

    def obey_one(self) -> bool:
        """Does one thing that a reader has asked for, and returns whether there was any."""
        if not self._requests:
            return False
        request = self._requests.popleft()
        if item := self.writer.items.get(request.target):
            _carry_out(request, item)
        return True

    def close(self) -> None:
        self.is_listening = False
        self._adapter = None
