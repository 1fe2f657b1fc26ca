"""Finds what installed packages offer through entry points. Finding loads none of their code."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

BOTS_GROUP = "spacewar_arcade.bots"
GAMES_GROUP = "spacewar_arcade.games"
_OUR_HEADING = b"[spacewar_arcade."


@cache
def _may_have_any() -> bool:
    """Most players have none, and a look at the bytes spares their launcher the full search."""
    for folder in sys.path:
        for path in Path(folder).glob("*-info/entry_points.txt"):
            with suppress(OSError):
                if _OUR_HEADING in path.read_bytes():
                    return True
    return False


@cache
def installed(group: str) -> "tuple[EntryPoint, ...]":
    """Returns the group's entry points, by name."""
    if not _may_have_any():
        return ()
    from importlib.metadata import entry_points

    return tuple(sorted(entry_points(group=group), key=lambda entry: entry.name))


def look_again() -> None:
    """Forgets what was found, for after the search path has changed."""
    _may_have_any.cache_clear()
    installed.cache_clear()
