"""Turns the keys a player holds into the Keys of each tick."""

from collections import deque

from pyglet.window import key

from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.gear import TOOL_KEYS, ToolName
from spacewar_arcade.ui.key_names import stored_name
from spacewar_arcade.ui.shell.keyboard import key_at

ARROW_KEYS = {key.UP: Keys.UP, key.DOWN: Keys.DOWN, key.LEFT: Keys.LEFT, key.RIGHT: Keys.RIGHT}
ACTIONS = {
    "key_up": Keys.UP,
    "key_left": Keys.LEFT,
    "key_down": Keys.DOWN,
    "key_right": Keys.RIGHT,
    "key_run": Keys.RUN,
    "key_retry": Keys.NONE,
    "key_dash": Keys.DASH,
    "key_throw": Keys.THROW,
    "key_drop": Keys.DROP,
}
TOOL_ACTIONS: dict[ToolName, str] = {"dash": "key_dash", "throw": "key_throw", "field": "key_drop"}
TOOL_BUTTONS: dict[ToolName, str] = {"dash": "x", "throw": "rightshoulder", "field": "leftshoulder"}
_SPARE_KEYS = "CVXGTBHNJ"  # There are as many as actions, so one is always free.
_OPPOSITES = {Keys.UP: Keys.DOWN, Keys.DOWN: Keys.UP, Keys.LEFT: Keys.RIGHT, Keys.RIGHT: Keys.LEFT}
_STEERING = ("key_up", "key_left", "key_down", "key_right")


def bindings(preferences: Preferences) -> dict[str, str]:
    """Returns each action's key. A tool whose key has another job gets a spare one."""
    bound = _by_layout(preferences)
    for action in TOOL_ACTIONS.values():
        taken = {name for other, name in bound.items() if other != action}
        if bound[action] in taken:
            bound[action] = next(name for name in _SPARE_KEYS if name not in taken)
    return bound


def _by_layout(preferences: Preferences) -> dict[str, str]:
    """Returns the stored keys. The usual W, A, S and D go by their places, on any layout."""
    stored = _stored(preferences)
    usual = _stored(Preferences())
    if any(stored[action] != usual[action] for action in _STEERING):
        return stored
    places = {action: getattr(key, usual[action]) for action in _STEERING}
    return stored | {action: stored_name(key_at(place)) for action, place in places.items()}


def _stored(preferences: Preferences) -> dict[str, str]:
    return {action: getattr(preferences, action).upper() for action in ACTIONS}


def usual_bindings() -> dict[str, str]:
    return _stored(Preferences())


def keys_for(symbol: int, preferences: Preferences) -> Keys:
    """Returns what a key of the keyboard does in the game."""
    if symbol in ARROW_KEYS:
        return ARROW_KEYS[symbol]
    name = stored_name(symbol)
    for action, bound_name in bindings(preferences).items():
        if bound_name == name:
            return ACTIONS[action]
    return Keys.NONE


def _turned(latched: Keys, arrow: Keys) -> Keys:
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

    def watch(self, symbol: int, is_down: bool, preferences: Preferences, is_paused: bool) -> None:
        self.note(symbol, keys_for(symbol, preferences), is_down, preferences, is_paused)

    def note(
        self, by: int | str, keys: Keys, is_down: bool, preferences: Preferences, is_paused: bool
    ) -> None:
        """Notes a press or a release. `by` is a key's symbol or a controller's button."""
        if keys in TOOL_KEYS.values():  # A tool takes a tap, so its key is never held or latched.
            if is_down and not is_paused:
                self._changes.append(self._held | keys)
            return
        before = self._held
        latches = preferences.run_toggles if keys == Keys.RUN else preferences.walks_on
        if not latches:
            self._down[by] = keys if is_down else Keys.NONE
        elif is_paused:  # Keys then move through a menu.
            return
        elif is_down and keys == Keys.RUN:
            self._latched ^= Keys.RUN
        elif is_down and keys:
            self._latched = _turned(self._latched, keys)
        if self._held != before:
            self._changes.append(self._held)

    def forget_taps(self) -> None:
        self._changes.clear()

    def stand_still(self) -> None:
        """A new attempt waits for its first key, and so does one that was paused."""
        self._latched = Keys.NONE
        self._changes.clear()

    def let_go(self) -> None:
        """Releases every key, since a window without the focus hears of no release."""
        self._down.clear()
        self.stand_still()

    def keys(self) -> Keys:
        return self._changes.popleft() if self._changes else self._held
