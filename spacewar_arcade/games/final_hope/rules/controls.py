"""The keys of one tick, and what they ask for."""

from enum import IntFlag

from pymunk import Vec2d

TICKS_A_SECOND = 60
TICK = 1 / TICKS_A_SECOND
_DOUBLE_TAP = 18  # The second tap must come within this many ticks.
_CHANGING_KEYS = 7  # A run survives this many ticks with no arrow down.


class Keys(IntFlag):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    RUN = 16
    DASH = 32
    THROW = 64
    DROP = 128


ARROWS = {Keys.UP: (0, 1), Keys.DOWN: (0, -1), Keys.LEFT: (-1, 0), Keys.RIGHT: (1, 0)}


def _heading_of(held: int) -> Vec2d:
    total = Vec2d(0, 0)
    for arrow, way in ARROWS.items():
        if arrow & held:
            total += way
    return total.normalized()


# The arrows are the bits below RUN, so `keys % Keys.RUN` keeps only them.
# This has a heading for each set of arrows.
_HEADINGS = [_heading_of(held) for held in range(Keys.RUN)]


def heading(keys: Keys) -> Vec2d:
    """Returns the unit vector that the arrows point along, or a zero vector."""
    return _HEADINGS[keys % Keys.RUN]


def nearest_arrow(way: Vec2d) -> Keys:
    return max(ARROWS, key=lambda arrow: way.dot(ARROWS[arrow]))


class DoubleTap:
    """Detects the double tap that starts a run.

    Only a press with no other arrow down counts as a tap, so steering in small taps starts no run.
    """

    def __init__(self) -> None:
        self._tick = 0
        self._held = 0
        self._last_arrows = 0
        self._tapped_at = -_DOUBLE_TAP
        self._last_held_at = -_DOUBLE_TAP
        self._running = False

    def runs(self, keys: Keys) -> bool:
        """Takes the keys of the next tick, and returns whether a double tap holds a run."""
        self._tick += 1
        held = keys % Keys.RUN
        if held and not self._held:
            if held & self._last_arrows and self._tick - self._tapped_at <= _DOUBLE_TAP:
                self._running = True
            self._tapped_at = self._tick
        if held:
            self._last_held_at = self._tick
            self._last_arrows = held
        elif self._tick - self._last_held_at > _CHANGING_KEYS:
            self._running = False
        self._held = held
        return self._running
