"""A key's name in a settings file, and as the player reads it."""

from pyglet.window import key

from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui import keys

_LEFT_TWINS = {key.RSHIFT: key.LSHIFT, key.RCTRL: key.LCTRL, key.RALT: key.LALT}


def left_twin(symbol: int) -> int:
    return _LEFT_TWINS.get(symbol, symbol)


def stored_name(symbol: int) -> str:
    """Returns a key's name in the settings file. Left and right Shift count as one key."""
    return str(key.symbol_string(left_twin(symbol))).lstrip("_").upper()


def _is_key_number(name: str) -> bool:
    """A single digit is the name of a digit's key, and no key's number has twenty."""
    return name.isdecimal() and 1 < len(name) < 20


def symbol_named(name: str) -> int | None:
    """Returns the key that a name from a settings file stands for, if any."""
    if _is_key_number(name):
        return int(name)
    # pyglet's names for the digits begin with an underscore.
    symbol = getattr(key, name, getattr(key, f"_{name}", None))
    is_key = isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
    return symbol if is_key else None


def shown_name(name: str) -> str:
    """Returns a key's name as the player reads it."""
    # A key that pyglet has no name for is a number, with its scan code above the low 32 bits.
    if _is_key_number(name):
        scan_code = int(name) >> 32
        return pgettext("key", "Key {number}", number=str(scan_code) if scan_code else name)
    names = {
        "LSHIFT": pgettext("key", "Shift"),
        "LCTRL": pgettext("key", "Ctrl"),
        "LALT": pgettext("key", "Alt"),
        "SHIFT": pgettext("key", "Shift"),
        "CTRL": pgettext("key", "Ctrl"),
        "ENTER": keys.enter(),
        "RETURN": keys.enter(),
        "ESCAPE": keys.escape(),
        "LEFT": "←",
        "UP": "↑",
        "DOWN": "↓",
        "RIGHT": "→",
        "SPACE": keys.space(),
        "TAB": keys.tab(),
        "BACKSPACE": keys.backspace(),
    }
    return names.get(name.upper(), name.replace("_", " ").capitalize())
