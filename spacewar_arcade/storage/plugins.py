"""Finds what installed packages offer through entry points. Finding loads none of their code."""

import os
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


def package_of(entry: "EntryPoint") -> str:
    """Returns the name of the top-level package, or the lone module, that an entry point is in."""
    module = entry.value.partition(":")[0]
    return module.partition(".")[0].strip()


def location_of(package: str) -> Path | None:
    """Returns a top-level package's folder, or a lone module's file, without importing it."""
    from importlib.util import find_spec

    try:
        spec = find_spec(package)
    except (ImportError, ValueError):
        return None
    if spec is None:
        return None
    if spec.submodule_search_locations:
        return Path(spec.submodule_search_locations[0])
    return Path(spec.origin) if spec.origin else None


def data_folder(package: str) -> Path | None:
    """Returns the folder `data` of a package, which is laid out as a mod is."""
    location = location_of(package)
    if location and os.path.isdir(location / "data"):
        return location / "data"
    return None


def game_data_folders() -> list[Path]:
    folders = (data_folder(package_of(entry)) for entry in installed(GAMES_GROUP))
    return list(dict.fromkeys(folder for folder in folders if folder))
