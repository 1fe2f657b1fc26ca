"""Turns the three sets of movement keys into steps of rows down and columns right."""

from arcade import key

Step = tuple[int, int]
# These are the eight steps in reading order, from up and left to down and right.
_STEPS: list[Step] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
_LETTERS = dict(zip("ykuhlbjn", _STEPS, strict=True))  # They are the keys of vi and roguelikes.
_DIGITS = dict(zip("78946123", _STEPS, strict=True))
ARROWS = {key.UP: (-1, 0), key.LEFT: (0, -1), key.RIGHT: (0, 1), key.DOWN: (1, 0)}
# The number pad's keys have three sets of names, depending on the system and on Num Lock.
_NAMES = ("HOME", "UP", "PAGE_UP", "LEFT", "RIGHT", "END", "DOWN", "PAGE_DOWN")
_PAD: dict[int, Step] = {
    **{getattr(key, f"NUM_{digit}"): step for digit, step in _DIGITS.items()},
    **{getattr(key, f"NUM_{name}"): step for name, step in zip(_NAMES, _STEPS, strict=True)},
    **{key.HOME: (-1, -1), key.PAGEUP: (-1, 1), key.END: (1, -1), key.PAGEDOWN: (1, 1)},
}


class Steering:
    """Reads the number pad, and remembers its last key so that one press makes one step."""

    def __init__(self) -> None:
        self._echo: Step | None = None

    def pad_key(self, symbol: int) -> Step | None:
        self._echo = _PAD.get(symbol)
        return self._echo

    def is_echo(self, text: str) -> bool:
        """With Num Lock a pad key comes as a key and then as a digit, which must not move again."""
        echo = self._echo
        self._echo = None
        return echo is not None and _DIGITS.get(text) == echo


def step_of(text: str) -> Step | None:
    return _LETTERS.get(text) or _DIGITS.get(text)
