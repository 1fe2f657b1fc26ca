"""Lets tables share the large parts of their setups, such as a theme or a list of words.

Setups are frozen, so no table can change another's. Sharing saves memory and most of the loading.
"""

import hashlib
import json
from dataclasses import is_dataclass
from typing import Any

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.storage.codec import from_json

_LARGE = 2000  # characters of JSON
_MOST_KEPT = 32
_kept: dict[tuple[str, str, bytes], Any] = {}  # by game, field and digest; the latest used is last


def setup_from(game: TurnGame, data: Any) -> Any:
    """Reads a setup from its JSON data."""
    if not is_dataclass(game.rules.setup_type):
        return from_json(game.rules.setup_type, data)
    keys = {}
    for name, value in data.items():
        text = json.dumps(value)
        if len(text) >= _LARGE:
            keys[name] = (game.id, name, hashlib.sha256(text.encode()).digest())
    known = {name: _kept.pop(key) for name, key in keys.items() if key in _kept}
    setup = from_json(game.rules.setup_type, data | known)
    for name, key in keys.items():
        _kept[key] = getattr(setup, name)
    while len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return setup
