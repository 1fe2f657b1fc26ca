"""All kinds of content, and every content file in a folder or on the search path."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from spacewar_arcade.content.kinds import SHARED_KINDS, Kind, Reading, read_file, settings_kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.registry import GAMES


def all_kinds() -> list[Kind]:
    own = ((*game.kinds, settings_kind(game.id, game.options)) for game in GAMES.values())
    return [*chain(*own), *SHARED_KINDS]


def files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def kind_of(name: str) -> Kind | None:
    """Of a file by its name in the library."""
    fitting = (kind for kind in all_kinds() if kind.pattern.count("/") == name.count("/"))
    return next((kind for kind in fitting if Path(name).match(kind.pattern)), None)


def read_root(root: Path, library: Library) -> dict[Path, Reading]:
    """Each content file of a folder shaped like a mod, read as if it were installed."""
    found = {}
    for path in files_in(root):
        kind = kind_of(path.relative_to(root).as_posix())
        if kind and (reading := read_file(path, [kind], library)):
            found[path] = reading
    return found
