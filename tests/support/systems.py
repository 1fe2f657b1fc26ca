"""The events that pyglet makes of a key on each system, in the order that its source sends them."""

import sys
from collections.abc import Iterator
from typing import Any

SYSTEMS = ("x11", "windows", "macos")
OWN_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "x11")
FOLDER_OPENER = "os.startfile" if sys.platform == "win32" else "typer.launch"


def key_events(
    system: str, symbol: int | None, text: str, modifiers: int, repeats: int
) -> Iterator[tuple[Any, ...]]:
    """With Ctrl among the modifiers, a Mac's user holds Cmd, and no release is sent."""
    from arcade import key

    is_command = modifiers & key.MOD_CTRL
    moves = symbol in (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.BACKSPACE, key.DELETE)
    motion = "on_text_motion_select" if modifiers & key.MOD_SHIFT else "on_text_motion"
    typed = [(motion, symbol)] if moves else [("on_text", text)] * bool(text and not is_command)
    if system == "macos" and is_command:
        modifiers ^= key.MOD_CTRL | key.MOD_COMMAND
    press = ("on_key_press", symbol, modifiers)
    yield from (*typed, press) if system == "macos" else (press, *typed)
    for _repeat in range(repeats):
        yield from (*typed, ("on_update", 0))
    if not (system == "macos" and is_command):
        yield "on_key_release", symbol, modifiers


class NoControllers:
    """So that one which is plugged into this computer plays no part in a test."""

    def push_handlers(self, **handlers: object) -> None:
        pass

    def get_controllers(self) -> list[Any]:
        return []
