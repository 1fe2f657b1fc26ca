"""Turns the events of a player's own keys into those of the keys that they stand for."""

from collections.abc import Iterator

from arcade import key

from spacewar_arcade.ui import bindings
from spacewar_arcade.ui.bindings import Keystroke
from spacewar_arcade.ui.internals import FIRST_NAMELESS_KEY
from spacewar_arcade.ui.key_names import left_twin
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.shell.keyboard import TEXT_EVENTS, Event
from spacewar_arcade.ui.widgets import TextField

_MOTIONS = (key.LEFT, key.RIGHT, key.UP, key.DOWN, key.BACKSPACE, key.DELETE)
_FIRST_WITHOUT_TEXT = 0xFF00  # Below this, a key's symbol is the letter that it types.


def _is_letter(symbol: int) -> bool:
    return symbol >= FIRST_NAMELESS_KEY or (symbol < _FIRST_WITHOUT_TEXT and chr(symbol).isalpha())


def _types(symbol: int) -> bool:
    is_on_number_pad = key.NUM_MULTIPLY <= symbol <= key.NUM_9
    return symbol < _FIRST_WITHOUT_TEXT or symbol >= FIRST_NAMELESS_KEY or is_on_number_pad


def _is_needed_as_it_is(symbol: int, top: Screen | Dialog) -> bool:
    if isinstance(top, Dialog) and top.awaits_any_key:
        return True
    if isinstance(top.layer.focused, TextField):
        return _types(symbol)
    return top.reads_writing and _is_letter(symbol)


def _motion_of(stroke: Keystroke) -> Event:
    is_selecting = stroke.modifiers & key.MOD_SHIFT
    return "on_text_motion_select" if is_selecting else "on_text_motion", stroke.symbol


def _events_of_press(stroke: Keystroke, modifiers: int) -> Iterator[Event]:
    yield "on_key_press", stroke.symbol, stroke.modifiers | modifiers
    if stroke.symbol in _MOTIONS:
        yield _motion_of(stroke)
    elif stroke.symbol < _FIRST_WITHOUT_TEXT and not stroke.modifiers & key.MOD_CTRL:
        yield "on_text", chr(stroke.symbol)


class OwnKeyFilter:
    def __init__(self) -> None:
        self._down: dict[int, Keystroke] = {}
        self._latest: Keystroke | None = None  # It is set while the last key pressed is one's own.
        self._has_typed = False

    def translate(self, event: Event, setting: str, top: Screen | Dialog) -> Iterator[Event]:
        name = event[0]
        if name == "on_key_press":
            yield from self._press(event, setting, top)
        elif name == "on_key_release" and event[1] in self._down:
            self._latest = None
            stroke = self._down.pop(event[1])
            yield name, stroke.symbol, stroke.modifiers
        elif name in TEXT_EVENTS and self._latest:
            # The key's first text belongs to its press. Any more mean that it is held.
            if self._has_typed and self._latest.symbol in _MOTIONS:
                yield _motion_of(self._latest)
            self._has_typed = True
        else:
            yield event

    def _press(self, event: Event, setting: str, top: Screen | Dialog) -> Iterator[Event]:
        _name, symbol, modifiers = event
        stroke = bindings.read_keys(setting).stand_ins.get(left_twin(symbol))
        self._latest = None
        is_modifier = key.LSHIFT <= symbol <= key.RALT
        is_shortcut = modifiers & key.MOD_CTRL and not is_modifier
        if stroke is None or is_shortcut or _is_needed_as_it_is(symbol, top):
            yield event
            return
        self._down[symbol] = stroke
        self._latest = stroke
        self._has_typed = False
        yield from _events_of_press(stroke, 0 if is_modifier else modifiers)
