"""The keys of one tick, and what they ask for."""

from enum import IntFlag

from pymunk import Vec2d

TICKS = 60  # in a second
TICK = 1 / TICKS
_DOUBLE_TAP = 18  # ticks from the first press to the second
_CHANGING_KEYS = 7  # ticks with no arrow down that do not end a run


class Keys(IntFlag):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    RUN = 16


ARROWS = {Keys.UP: (0, 1), Keys.DOWN: (0, -1), Keys.LEFT: (-1, 0), Keys.RIGHT: (1, 0)}
_HEADINGS = [
    sum((Vec2d(*way) for arrow, way in ARROWS.items() if arrow & held), Vec2d(0, 0)).normalized()
    for held in range(Keys.RUN)
]


def heading(keys: Keys) -> Vec2d:
    """One point long, or none."""
    return _HEADINGS[keys % Keys.RUN]


class DoubleTap:
    """Only taps from no arrow at all count, so that steering in small taps starts no run."""

    def __init__(self) -> None:
        self._tick = 0
        self._held = self._first = 0
        self._first_at = self._last_held_at = -_DOUBLE_TAP
        self._running = False

    def runs(self, keys: Keys) -> bool:
        self._tick += 1
        held = keys % Keys.RUN
        if held and not self._held:
            if held & self._first and self._tick - self._first_at <= _DOUBLE_TAP:
                self._running = True
            self._first_at = self._tick
        if held:
            self._last_held_at = self._tick
            self._first = held
        elif self._tick - self._last_held_at > _CHANGING_KEYS:
            self._running = False
        self._held = held
        return self._running
