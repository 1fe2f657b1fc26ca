"""Lets tables share the large fields of their setups, such as a theme or a list of words.

Such a field is stored apart, and is known by its digest. One that is in memory already need not be
read at all. Setups are frozen, so no table can change another's.
"""

import hashlib
import json
from typing import Any, NamedTuple

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.storage.codec import compact, to_json

_LARGE = 2000  # characters of JSON
_MOST_KEPT = 32
_kept: dict[str, Any] = {}  # by digest; the one that was used latest is last


class SplitSetup(NamedTuple):
    small: str  # the other fields, as JSON
    large: dict[str, str]  # each as JSON, by name
    digests: dict[str, str]


def split(game: TurnGame, setup: Any) -> SplitSetup:
    small = {}
    large = {}
    digests = {}
    for name, value in to_json(game.rules.setup_type, setup).items():
        text = compact(value)
        if len(text) < _LARGE:
            small[name] = value
            continue
        large[name] = text
        digests[name] = hashlib.sha256(f"{game.id}/{name}/{text}".encode()).hexdigest()
    return SplitSetup(json.dumps(small), large, digests)


def in_memory(digests: dict[str, str]) -> dict[str, Any]:
    """Returns those of the fields that some table has read already."""
    return {name: _kept[digest] for name, digest in digests.items() if digest in _kept}


def share(setup: Any, digests: dict[str, str]) -> None:
    for name, digest in digests.items():
        _kept.pop(digest, None)
        _kept[digest] = getattr(setup, name)
    while len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
