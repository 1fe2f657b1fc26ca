"""Turns the keys a player holds into the Keys of each tick."""

from collections import deque

from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.gear import TOOL_KEYS
from spacewar_arcade.games.final_hope.views.input.bindings import keys_for

_OPPOSITES = {Keys.UP: Keys.DOWN, Keys.DOWN: Keys.UP, Keys.LEFT: Keys.RIGHT, Keys.RIGHT: Keys.LEFT}


def _after_tap(latched: Keys, arrow: Keys) -> Keys:
    """Returns the keys after a tap. It turns the runner by an eighth, or stops them going back."""
    opposite = _OPPOSITES[arrow]
    if latched & opposite:
        return latched & ~opposite
    if latched & arrow:
        return arrow | (latched & Keys.RUN)
    return latched | arrow


class HeldKeys:
    """Queues each change of the keys for a tick, so that no tap in a slow frame is lost."""

    def __init__(self) -> None:
        self._down: dict[int | str, Keys] = {}
        self._latched = Keys.NONE  # These count as held until a later press says otherwise.
        self._changes: deque[Keys] = deque(maxlen=8)

    @property
    def _held(self) -> Keys:
        held = self._latched
        for keys_down in self._down.values():
            held |= keys_down
        return held

    @property
    def is_idle(self) -> bool:
        return not (self._changes or self._held)

    def watch(
        self, symbol: int, is_down: bool, preferences: FinalHopeOptions, is_paused: bool
    ) -> None:
        self.note(symbol, keys_for(symbol, preferences), is_down, preferences, is_paused)

    def note(
        self,
        source: int | str,
        keys: Keys,
        is_down: bool,
        preferences: FinalHopeOptions,
        is_paused: bool,
    ) -> None:
        """Notes a press or a release. `source` is a key's symbol or a controller's button."""
        if keys in TOOL_KEYS.values():  # A tool takes a tap, so its key is never held or latched.
            if is_down and not is_paused:
                self._changes.append(self._held | keys)
            return
        before = self._held
        latches = preferences.run_toggles if keys == Keys.RUN else preferences.walks_on
        if not latches:
            self._down[source] = keys if is_down else Keys.NONE
        elif is_paused:  # Keys then move through a menu.
            return
        elif is_down and keys == Keys.RUN:
            self._latched ^= Keys.RUN
        elif is_down and keys:
            self._latched = _after_tap(self._latched, keys)
        if self._held != before:
            self._changes.append(self._held)

    def forget_taps(self) -> None:
        self._changes.clear()

    def stand_still(self) -> None:
        """Drops the latched keys, so that a new or a paused attempt waits for its first key."""
        self._latched = Keys.NONE
        self._changes.clear()

    def let_go(self) -> None:
        """Releases every key, since a window without the focus hears of no release."""
        self._down.clear()
        self.stand_still()

    def keys(self) -> Keys:
        return self._changes.popleft() if self._changes else self._held
