"""The names of keys as the player reads them, and the keys that step through a replay."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from arcade import key

from spacewar_arcade.i18n import pgettext

ARROWS = "←↑↓→"
_LEAP = 10  # Page Up and Page Down move this many steps.


class Command(NamedTuple):
    """What one of a controller's spare buttons does on a screen."""

    does: str  # The strip shows these words.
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
    if sys.platform == "darwin":
        return "⌘" + letter
    return pgettext("key", "Ctrl") + "+" + letter


def with_control_and_shift(letter: str) -> str:
    if sys.platform == "darwin":
        return "⇧" + with_control(letter)
    return with_control(pgettext("key", "Shift") + "+" + letter)


def button_for(name: str, label: Callable[[str], str]) -> str | None:
    """Returns the label of the controller's button that stands in for the key of that name."""
    return {
        ARROWS: ARROWS,
        enter(): label("a"),
        escape(): label("b"),
        backspace(): label("x"),
        space(): label("y"),
        tab(): f"{label('leftshoulder')} {label('rightshoulder')}",
        "F1": label("back"),
    }.get(name)


def menu_keys() -> list[tuple[str, str]]:
    return [
        (escape(), pgettext("key does", "Back")),
        ("F1", pgettext("key does", "Help")),
        (tab(), pgettext("key does", "Next")),
        (enter(), pgettext("key does", "Choose")),
    ]


def step_for(symbol: int, step: int, last: int) -> int | None:
    """Returns the step that a key leads to in a replay or review. It may lie beyond an end."""
    moves = {key.LEFT: -1, key.RIGHT: 1, key.PAGEUP: -_LEAP, key.PAGEDOWN: _LEAP}
    if symbol in moves:
        return step + moves[symbol]
    return {key.HOME: 0, key.END: last}.get(symbol)
