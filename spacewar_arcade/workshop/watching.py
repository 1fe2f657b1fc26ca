"""Notices when content files are saved."""

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.storage.folders import Folders


def _folders_to_watch(folders: Folders, library: Library) -> list[Path]:
    wanted = []
    for root in library.roots:
        # Mods are watched from above: Windows cannot move a folder with a watched one inside.
        is_watched_from_above = root.parent == folders.mods and not root.is_symlink()
        if not is_watched_from_above:
            wanted += [root / name for name in CONTENT_FOLDERS]
    wanted.append(folders.mods)
    return [folder for folder in wanted if os.path.isdir(folder)]


class Watcher:
    """Is asked for news a few times a second, and so needs no thread that would slow drawing."""

    def __init__(self) -> None:
        self._folders: list[Path] = []
        self._changes: Generator[Any, None, None] | None = None

    def has_news(self, folders: Folders, library: Library) -> bool:
        from watchfiles import watch

        existing = _folders_to_watch(folders, library)
        folders_changed = existing != self._folders and self._changes is not None
        if existing != self._folders:
            self.close()
            self._folders = existing
            # The times are in milliseconds, and so short that asking never holds a frame up.
            self._changes = watch(
                *existing,
                debounce=20,
                step=1,
                rust_timeout=1,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
        if self._changes is None:
            return False
        try:
            return bool(next(self._changes, None)) or folders_changed
        except (OSError, RuntimeError):  # The system may be out of watches. F5 still works.
            return folders_changed

    def close(self) -> None:
        if self._changes:
            self._changes.close()
