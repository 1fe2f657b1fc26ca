"""Keeps copies of players' compiled lists, so that a saved game outlives the list's file."""

from pathlib import Path

from spacewar_arcade.storage.files import latest_first, write_atomically
from spacewar_arcade.storage.folders import Folders

_SPARE = 20  # copies that no save or replay names


def kept_file(folders: Folders, digest: str) -> Path:
    return folders.kept_word_lists / f"{digest}.npz"


def keep_copy(folders: Folders, digest: str, compiled: bytes) -> None:
    """Stores a copy, and deletes the oldest of those that no save or replay needs."""
    path = kept_file(folders, digest)
    write_atomically(path, compiled)
    # The new copy is never among them, even if the clock was put back.
    others = latest_first(copy for copy in path.parent.glob("*.npz") if copy != path)
    old = others[_SPARE - 1 :]
    if not old:
        return
    for stored in (*folders.all_saves.rglob("*.json*"), *folders.all_replays.rglob("*.json*")):
        data = stored.read_bytes()
        old = [copy for copy in old if copy.stem.encode() not in data]
    for copy in old:
        copy.unlink()
