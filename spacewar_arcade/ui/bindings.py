"""The keys and controller buttons that a player has chosen, as the settings store them.

A key of one's own stands in for one that the game uses, which goes on working unless it is itself
given away. Buttons trade places, so that none is left without a job.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade import key

from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui.key_names import shown_name, stored_name, symbol_named

# With these, anyone can always get back to the screen that changes the others.
FIXED_KEYS = (key.UP, key.DOWN, key.LEFT, key.RIGHT, key.ENTER, key.ESCAPE)
_MODIFIERS = {"CTRL": key.MOD_CTRL, "SHIFT": key.MOD_SHIFT}
BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "leftshoulder",
    "rightshoulder",
    "lefttrigger",
    "righttrigger",
    "back",
    "start",
    "leftstick",
    "rightstick",
)


class Keystroke(NamedTuple):
    symbol: int
    modifiers: int = 0

    @classmethod
    def pressed(cls, symbol: int, modifiers: int) -> "Keystroke":
        return cls(symbol, modifiers & (key.MOD_CTRL | key.MOD_SHIFT))

    @property
    def _names(self) -> list[str]:
        held = [name for name, bit in _MODIFIERS.items() if self.modifiers & bit]
        return [*held, stored_name(self.symbol)]

    @property
    def stored(self) -> str:
        return "+".join(self._names)

    @property
    def shown(self) -> str:
        return "+".join(map(shown_name, self._names))


class GameKey(NamedTuple):
    """A key that a game keeps in its own settings, since it is held and not struck."""

    key: str
    title: str
    name: str  # as it is stored
    bind: Callable[[str], None]  # It is given the new key's name.


def _pairs(text: str) -> list[tuple[str, str]]:
    """Reads pairs such as `J:LEFT`, with spaces, commas or semicolons between."""
    tight = re.sub(r"\s*([:=+])\s*", r"\1", text)
    words = [word.replace("=", ":") for word in re.split(r"[\s,;]+", tight) if word]
    return [word.partition(":")[::2] for word in words]


def _stroke_named(name: str) -> Keystroke | None:
    *held, last = name.split("+")
    symbol = symbol_named(last)
    if symbol is None or not set(held) <= _MODIFIERS.keys():
        return None
    return Keystroke(symbol, sum(_MODIFIERS[modifier] for modifier in set(held)))


class OwnKeys(NamedTuple):
    stand_ins: Mapping[int, Keystroke]  # what each of the player's keys stands for
    faults: tuple[str, ...]  # the pairs that could not be used


@lru_cache(maxsize=8)
def read_keys(text: str) -> OwnKeys:
    stand_ins = {}
    faults = []
    for own, usual in _pairs(text.upper()):
        symbol = symbol_named(own)
        stroke = _stroke_named(usual)
        if symbol is None or symbol in FIXED_KEYS or stroke is None:
            faults.append(f"{own}:{usual}")
        else:
            stand_ins[symbol] = stroke
    return OwnKeys(stand_ins, tuple(faults))


def with_key(text: str, usual: Keystroke, own: int) -> str:
    """Returns the setting with that key of one's own. Giving a key to itself frees it again."""
    stand_ins = {
        symbol: stroke
        for symbol, stroke in read_keys(text).stand_ins.items()
        if stroke != usual and symbol != own
    }
    if Keystroke(own) != usual:
        stand_ins[own] = usual
    return " ".join(
        f"{stored_name(symbol)}:{stroke.stored}" for symbol, stroke in stand_ins.items()
    )


def _trade(jobs: dict[str, str], button: str, job: str) -> None:
    holder = next(other for other in jobs if jobs[other] == job)
    jobs[holder] = jobs[button]
    jobs[button] = job


@lru_cache(maxsize=8)
def read_buttons(text: str) -> Mapping[str, str]:
    """Returns for each button the one whose usual job it does."""
    jobs = {button: button for button in BUTTONS}
    for button, job in _pairs(text.lower()):
        if button in jobs and job in jobs:
            _trade(jobs, button, job)
    return jobs


def with_button(text: str, job: str, button: str) -> str:
    jobs = dict(read_buttons(text))
    _trade(jobs, button, job)
    return " ".join(f"{button}:{job}" for button, job in jobs.items() if button != job)


def button_label(text: str, job: str) -> str:
    """Returns what is written on the button that now has that job."""
    button = next(button for button, its_job in read_buttons(text).items() if its_job == job)
    labels = {
        "leftshoulder": "LB",
        "rightshoulder": "RB",
        "lefttrigger": "LT",
        "righttrigger": "RT",
        "leftstick": "LS",
        "rightstick": "RS",
        "back": pgettext("button", "Select"),
        "start": pgettext("button", "Start"),
    }
    return labels.get(button, button.upper())
