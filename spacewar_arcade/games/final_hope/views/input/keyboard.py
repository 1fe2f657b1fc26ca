"""Turns the keys a player holds into the Keys of each tick."""

from collections import deque

from pyglet.window import key

from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.shell.keyboard import key_at

ARROW_KEYS = {key.UP: Keys.UP, key.DOWN: Keys.DOWN, key.LEFT: Keys.LEFT, key.RIGHT: Keys.RIGHT}
ACTIONS = {
    "key_up": Keys.UP,
    "key_left": Keys.LEFT,
    "key_down": Keys.DOWN,
    "key_right": Keys.RIGHT,
    "key_run": Keys.RUN,
    "key_retry": Keys.NONE,
}
_STEERING = ("key_up", "key_left", "key_down", "key_right")
_LEFT_TWINS = {key.RSHIFT: key.LSHIFT, key.RCTRL: key.LCTRL, key.RALT: key.LALT}


def stored_name(symbol: int) -> str:
    """Returns a key's name in the settings file. Left and right Shift count as one key."""
    return str(key.symbol_string(_LEFT_TWINS.get(symbol, symbol))).lstrip("_").upper()


def bindings(preferences: Preferences) -> dict[str, str]:
    """Returns each action's key. The usual W, A, S and D go by their places, on any layout."""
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


def is_key(name: str) -> bool:
    """Says whether a name from the settings file stands for a key."""
    symbol = getattr(key, name, None)
    if symbol is None:  # pyglet's names for the digits begin with an underscore.
        symbol = getattr(key, f"_{name}", None)
    return name.isdecimal() or (isinstance(symbol, int) and stored_name(symbol) == name)


def shown_name(name: str) -> str:
    """Returns a key's name as the player reads it."""
    # A key that pyglet has no name for is a number, with its scan code above the low 32 bits.
    if name.isdecimal() and 1 < len(name) < 20:  # A single digit is the name of a digit's key.
        scan_code = int(name) >> 32
        return pgettext("key", "Key {number}", number=str(scan_code) if scan_code else name)
    names = {
        "LSHIFT": pgettext("key", "Shift"),
        "LCTRL": pgettext("key", "Ctrl"),
        "LALT": pgettext("key", "Alt"),
        "SPACE": keys.space(),
        "TAB": keys.tab(),
        "BACKSPACE": keys.backspace(),
    }
    return names.get(name.upper(), name.replace("_", " ").capitalize())


def _keys_for(symbol: int, preferences: Preferences) -> Keys:
    """Returns what a key of the keyboard does in the game."""
    if symbol in ARROW_KEYS:
        return ARROW_KEYS[symbol]
    name = stored_name(symbol)
    for action, bound_name in bindings(preferences).items():
        if bound_name == name:
            return ACTIONS[action]
    return Keys.NONE


class HeldKeys:
    """Queues each change of the keys for a tick, so that no tap in a slow frame is lost."""

    def __init__(self) -> None:
        self._down: dict[int | str, Keys] = {}
        self._changes: deque[Keys] = deque(maxlen=8)

    @property
    def _held(self) -> Keys:
        held = Keys.NONE
        for keys_down in self._down.values():
            held |= keys_down
        return held

    @property
    def is_idle(self) -> bool:
        return not (self._changes or self._held)

    def watch(self, symbol: int, is_down: bool, preferences: Preferences) -> None:
        self.hold(symbol, _keys_for(symbol, preferences), is_down)

    def hold(self, by: int | str, keys: Keys, is_down: bool) -> None:
        """Notes a press or a release. `by` is a key's symbol or a controller's button."""
        before = self._held
        self._down[by] = keys if is_down else Keys.NONE
        if self._held != before:
            self._changes.append(self._held)

    def forget_taps(self) -> None:
        self._changes.clear()

    def let_go(self) -> None:
        """Releases every key, since a window without the focus hears of no release."""
        self._down.clear()
        self._changes.clear()

    def keys(self) -> Keys:
        return self._changes.popleft() if self._changes else self._held
