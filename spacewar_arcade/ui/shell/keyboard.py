"""Makes each system's key events alike: their order, their modifiers and their letters."""

import sys
import unicodedata
from collections.abc import Iterator
from typing import Any

from arcade import key

from spacewar_arcade.ui import internals

Event = tuple[Any, ...]  # its name, and then its arguments
_TEXT_EVENTS = ("on_text", "on_text_motion", "on_text_motion_select")


class Keyboard:
    def __init__(self) -> None:
        self.is_mac = sys.platform == "darwin"
        self._held_back: list[Event] = []
        self._last_pressed = 0

    def in_order(self, event: Event) -> Iterator[Event]:
        """A key's press comes before its text, which macOS sends first."""
        name = event[0]
        if name in _TEXT_EVENTS and self.is_mac:
            self._held_back.append(event)
            return
        if name not in ("on_key_press", "on_key_release"):
            yield from self._released() if name == "on_update" else ()  # a held key sends no press
            yield event
            return
        _name, symbol, modifiers = event
        if name == "on_key_press":
            self._last_pressed = symbol or 0
        if symbol is not None:  # macOS has none for keys such as ö
            yield name, symbol, self._alike(modifiers)
        yield from self._released()

    def _released(self) -> list[Event]:
        events, self._held_back = self._held_back, []
        return events

    def _alike(self, modifiers: int) -> int:
        """Cmd does what Ctrl does. Windows reports AltGr, which types letters, as Ctrl and Alt."""
        if self.is_mac and modifiers & key.MOD_COMMAND:
            return modifiers | key.MOD_CTRL
        return modifiers & ~key.MOD_CTRL if modifiers & key.MOD_ALT else modifiers

    def as_command(self, text: str) -> str:
        """A letter of another script stands for the Latin one on its key."""
        is_latin = all("LATIN" in unicodedata.name(letter, "") for letter in text)
        if is_latin or not key.A <= self._last_pressed <= key.Z:
            return text
        latin = chr(self._last_pressed)
        return latin.upper() if text.isupper() else latin if text.isalpha() else text


def key_at(place: int) -> int:
    """The symbol of the key that lies where this letter does on a US keyboard."""
    return internals.symbols_by_place().get(place, place)
