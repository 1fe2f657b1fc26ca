"""Turns the arrows, vi's letters and the number pad into steps of rows down and columns right."""

from arcade import key

Step = tuple[int, int]

_UP_LEFT = (-1, -1)
_UP = (-1, 0)
_UP_RIGHT = (-1, 1)
_LEFT = (0, -1)
_RIGHT = (0, 1)
_DOWN_LEFT = (1, -1)
_DOWN = (1, 0)
_DOWN_RIGHT = (1, 1)

ARROWS = {key.UP: _UP, key.LEFT: _LEFT, key.RIGHT: _RIGHT, key.DOWN: _DOWN}
# These are the keys of vi and of roguelikes.
_LETTERS = {
    "y": _UP_LEFT,
    "k": _UP,
    "u": _UP_RIGHT,
    "h": _LEFT,
    "l": _RIGHT,
    "b": _DOWN_LEFT,
    "j": _DOWN,
    "n": _DOWN_RIGHT,
}
_DIGITS = {
    "7": _UP_LEFT,
    "8": _UP,
    "9": _UP_RIGHT,
    "4": _LEFT,
    "6": _RIGHT,
    "1": _DOWN_LEFT,
    "2": _DOWN,
    "3": _DOWN_RIGHT,
}
# A key of the number pad has up to three symbols, depending on the system and on Num Lock.
_PAD_SYMBOLS = {
    _UP_LEFT: (key.NUM_7, key.NUM_HOME, key.HOME),
    _UP: (key.NUM_8, key.NUM_UP),
    _UP_RIGHT: (key.NUM_9, key.NUM_PAGE_UP, key.PAGEUP),
    _LEFT: (key.NUM_4, key.NUM_LEFT),
    _RIGHT: (key.NUM_6, key.NUM_RIGHT),
    _DOWN_LEFT: (key.NUM_1, key.NUM_END, key.END),
    _DOWN: (key.NUM_2, key.NUM_DOWN),
    _DOWN_RIGHT: (key.NUM_3, key.NUM_PAGE_DOWN, key.PAGEDOWN),
}
_PAD = {symbol: step for step, symbols in _PAD_SYMBOLS.items() for symbol in symbols}


class NumberPad:
    """Reads the number pad, and remembers its last key so that one press makes one step."""

    def __init__(self) -> None:
        self._echo: Step | None = None

    def pad_key(self, symbol: int) -> Step | None:
        self._echo = _PAD.get(symbol)
        return self._echo

    def is_echo(self, text: str) -> bool:
        """Says whether the text repeats the last pad key, as a digit does with Num Lock on."""
        echo = self._echo
        self._echo = None
        return echo is not None and _DIGITS.get(text) == echo


def step_of(text: str) -> Step | None:
    return (_LETTERS | _DIGITS).get(text)
