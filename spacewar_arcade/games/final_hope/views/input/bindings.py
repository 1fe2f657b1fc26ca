"""Says which key of the keyboard, and which button of a controller, does what."""

from pyglet.window import key

from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.rules.controls import Keys
from spacewar_arcade.games.final_hope.rules.gear import ToolName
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
_STEERING = ("key_up", "key_left", "key_down", "key_right")


def bindings(preferences: FinalHopeOptions) -> dict[str, str]:
    """Returns each action's key. A tool whose key has another job gets a spare one."""
    bound = _by_layout(preferences)
    for action in TOOL_ACTIONS.values():
        taken = {name for other, name in bound.items() if other != action}
        if bound[action] in taken:
            bound[action] = next(name for name in _SPARE_KEYS if name not in taken)
    return bound


def _by_layout(preferences: FinalHopeOptions) -> dict[str, str]:
    """Returns the stored keys. The usual W, A, S and D go by their places, on any layout."""
    stored = _stored(preferences)
    usual = _stored(FinalHopeOptions())
    if any(stored[action] != usual[action] for action in _STEERING):
        return stored
    places = {action: getattr(key, usual[action]) for action in _STEERING}
    return stored | {action: stored_name(key_at(place)) for action, place in places.items()}


def _stored(preferences: FinalHopeOptions) -> dict[str, str]:
    return {action: getattr(preferences, action).upper() for action in ACTIONS}


def usual_bindings() -> dict[str, str]:
    return _stored(FinalHopeOptions())


def keys_for(symbol: int, preferences: FinalHopeOptions) -> Keys:
    """Returns what a key of the keyboard does in the game."""
    if symbol in ARROW_KEYS:
        return ARROW_KEYS[symbol]
    name = stored_name(symbol)
    for action, bound_name in bindings(preferences).items():
        if bound_name == name:
            return ACTIONS[action]
    return Keys.NONE
