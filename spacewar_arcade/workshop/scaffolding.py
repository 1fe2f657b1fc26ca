"""Writes new content into the user's own folder."""

import os
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import (
    EXAMPLES,
    SKIN,
    Files,
    Scaffold,
    ScaffoldRequest,
    id_for,
)
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import cannot_write, write_atomically
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.problems import InputError


def schema_path(kind: str) -> str:
    """Returns where a kind's schema lies within `assets/`."""
    return f"schemas/{kind}.schema.json"


def scaffolds() -> dict[str, Scaffold]:
    of_games = (scaffold for game in GAMES.values() for scaffold in game.scaffolds)
    return {scaffold.word: scaffold for scaffold in (*of_games, SKIN)}


def name_taken(path: Path) -> InputError:
    return InputError(msg("{path} exists already; choose another name", path=path))


def write_new(root: Path, files: Files) -> Path:
    """Writes all the files or none, and overwrites nothing. Returns the first one's path."""
    paths = {root / name: data for name, data in files.items()}
    for path in paths:
        if os.path.lexists(path):
            raise name_taken(path)
    try:
        for path, data in reversed(paths.items()):  # the main file last, once all it names is there
            write_atomically(path, data)
    except OSError as error:
        for path in paths:
            with suppress(OSError):
                path.unlink()
        raise cannot_write(path, error) from None
    return next(iter(paths))


def make(
    folders: Folders, library: Library, scaffold: Scaffold, title: str, source: str | None = None
) -> tuple[Path, str]:
    """Writes new content from an example or from `source`. Returns its main file and its id."""
    title = " ".join(title.split())
    new_id = id_for(title)
    name = scaffold.pattern.replace("*", new_id)
    if taken := library.find(name):
        raise name_taken(taken)
    start = scaffold.find(library, source) if source else EXAMPLES / scaffold.example
    files = scaffold.make(ScaffoldRequest(new_id, title, name, start, library))
    if name.endswith(".yaml"):
        # A copy beside the user's content, so that the link holds no path of this computer.
        schema = schema_path(scaffold.kind)
        way_up = "../" * name.count("/")
        link = f"# yaml-language-server: $schema={way_up}{schema}\n"
        files[name] = link.encode() + files[name]
        with suppress(OSError):
            write_atomically(folders.data / schema, (BUILT_IN / "assets" / schema).read_bytes())
    return write_new(folders.data, files), new_id
