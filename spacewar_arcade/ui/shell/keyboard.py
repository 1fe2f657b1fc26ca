"""Makes each system's key events alike: their order, their modifiers and their letters."""

import sys
import unicodedata
from collections.abc import Iterator
from typing import Any

from arcade import key

from spacewar_arcade.ui import internals

Event = tuple[Any, ...]  # It has the event's name, and then its arguments.
TEXT_EVENTS = ("on_text", "on_text_motion", "on_text_motion_select")


class KeyEventFilter:
    def __init__(self) -> None:
        self.is_mac = sys.platform == "darwin"
        self._held_back: list[Event] = []
        self._last_pressed = 0

    def in_order(self, event: Event) -> Iterator[Event]:
        """Yields the events to dispatch now, so that a key's press comes before its text.

        macOS sends the text first, so there it is held back.
        """
        name = event[0]
        if name in TEXT_EVENTS and self.is_mac:
            self._held_back.append(event)
            return
        if name not in ("on_key_press", "on_key_release"):
            if name == "on_update":  # A held key sends text but no press that would release it.
                yield from self._take_held_back()
            yield event
            return
        _name, symbol, modifiers = event
        if name == "on_key_press":
            self._last_pressed = symbol or 0
        if symbol is not None:  # macOS has none for keys such as ö.
            yield name, symbol, self._usual_modifiers(modifiers)
        yield from self._take_held_back()

    def _take_held_back(self) -> list[Event]:
        events = self._held_back
        self._held_back = []
        return events

    def _usual_modifiers(self, modifiers: int) -> int:
        """Makes Cmd count as Ctrl, and AltGr not, which Windows reports as Ctrl and Alt."""
        if self.is_mac and modifiers & key.MOD_COMMAND:
            return modifiers | key.MOD_CTRL
        if modifiers & key.MOD_ALT:
            return modifiers & ~key.MOD_CTRL
        return modifiers

    def as_command(self, text: str) -> str:
        """Returns the typed text, or for a letter of another script the Latin one on its key."""
        is_latin = all("LATIN" in unicodedata.name(letter, "") for letter in text)
        if is_latin or not key.A <= self._last_pressed <= key.Z:
            return text
        latin = chr(self._last_pressed)
        if text.isupper():
            return latin.upper()
        return latin if text.isalpha() else text


def key_at(place: int) -> int:
    """Returns the symbol of the key that lies where this letter does on a US keyboard."""
    return internals.symbols_by_place().get(place, place)
