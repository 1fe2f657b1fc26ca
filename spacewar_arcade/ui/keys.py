"""The names of keys, as the player's keyboard has them, and the keys that step."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from arcade import key

from spacewar_arcade.i18n import pgettext

ARROWS = "←↑↓→"
_LEAP = 10


class Command(NamedTuple):
    """What one of a controller's spare buttons does on a screen."""

    does: str  # in the strip
    action: Callable[[], object]


def enter() -> str:
    return pgettext("key", "Enter")


def escape() -> str:
    return pgettext("key", "Esc")


def space() -> str:
    return pgettext("key", "Space")


def tab() -> str:
    return pgettext("key", "Tab")


def backspace() -> str:
    return pgettext("key", "Backspace")


def with_control(letter: str) -> str:
    return ("⌘" if sys.platform == "darwin" else pgettext("key", "Ctrl") + "+") + letter


def with_control_and_shift(letter: str) -> str:
    if sys.platform == "darwin":
        return "⇧" + with_control(letter)
    return with_control(pgettext("key", "Shift") + "+" + letter)


def button_for(name: str) -> str | None:
    """The controller's button that stands in for the key of that name."""
    return {
        ARROWS: ARROWS,
        enter(): "A",
        escape(): "B",
        backspace(): "X",
        space(): "Y",
        tab(): "LB RB",
        "F1": pgettext("button", "Select"),
    }.get(name)


def menu_keys() -> list[tuple[str, str]]:
    return [
        (escape(), pgettext("key does", "Back")),
        ("F1", pgettext("key does", "Help")),
        (tab(), pgettext("key does", "Next")),
        (enter(), pgettext("key does", "Choose")),
    ]


def step_for(symbol: int, step: int, last: int) -> int | None:
    """Where a key leads in a replay or a review; it may lie beyond either end."""
    moves = {key.LEFT: -1, key.RIGHT: 1, key.PAGEUP: -_LEAP, key.PAGEDOWN: _LEAP}
    return step + moves[symbol] if symbol in moves else {key.HOME: 0, key.END: last}.get(symbol)
