"""The names of keys, as the player's keyboard has them."""

from spacewar_arcade.i18n import pgettext

ARROWS = "←↑↓→"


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


def menu_keys() -> list[tuple[str, str]]:
    return [
        (escape(), pgettext("key does", "Back")),
        ("F1", pgettext("key does", "Help")),
        (tab(), pgettext("key does", "Next")),
        (enter(), pgettext("key does", "Choose")),
    ]
