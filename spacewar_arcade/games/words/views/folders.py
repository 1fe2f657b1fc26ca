"""The folders in which the word game's file choosers start."""

from collections.abc import Sequence
from pathlib import Path

from spacewar_arcade.storage.home import Home


def records_folder(home: Home) -> Path:
    return home.folders.data / "records"


def folder_to_browse(usual: Path, suffixes: Sequence[str]) -> Path:
    """Returns the usual folder if it has such files, and otherwise the player's documents."""
    if any(path.suffix.lower() in suffixes for path in usual.glob("*")):
        return usual
    return documents_folder()


def documents_folder() -> Path:
    return Path.home() / "Documents"
