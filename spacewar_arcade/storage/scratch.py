"""Folders for work in progress, and clearing away what a program that was killed has left.

A scratch folder's owner holds a lock in it. So one whose lock is free has been abandoned, and one
that a second copy of the game is using is left alone.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from spacewar_arcade.storage import files
from spacewar_arcade.storage.locks import FileLock

_PREFIX = ".spacewar-arcade-"
_SUFFIX = ".tmp"
_PATTERN = f"{_PREFIX}*{_SUFFIX}"
_LOCK = "lock.tmp"
_CONTENTS = "contents"
_STALE_SECONDS = 60  # No running program takes this long over one write, or to take its lock.


def is_temporary(path: Path) -> bool:
    """Says whether the path is a scratch folder, or a file that is only half written."""
    return path.match(_PATTERN) or bool(files.HALF_WRITTEN.fullmatch(path.name))


def system_folder() -> Path:
    return Path(tempfile.gettempdir())


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Gives an empty folder that other accounts cannot read, and removes it. Raises OSError."""
    folder = Path(tempfile.mkdtemp(_SUFFIX, _PREFIX, parent))
    lock = FileLock(folder / _LOCK)
    try:
        # Some network drives have no locks. Then no other copy gets this one either.
        lock.acquire()
        (folder / _CONTENTS).mkdir()
        yield folder / _CONTENTS
    finally:
        _remove(folder, lock)


def _remove(folder: Path, lock: FileLock) -> None:
    shutil.rmtree(folder / _CONTENTS, ignore_errors=True)
    lock.release()  # Windows cannot remove a file that is open.
    shutil.rmtree(folder, ignore_errors=True)


def _is_stale(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


def clear_abandoned(parent: Path) -> None:
    """Removes those of a folder's scratch folders that no running program uses."""
    with suppress(OSError):
        for folder in parent.glob(_PATTERN):
            with suppress(OSError):
                _remove_if_abandoned(folder)


def _remove_if_abandoned(folder: Path) -> None:
    if folder.is_symlink():
        return
    # The contents are made after the lock is taken. Until then, a free lock proves nothing.
    has_been_locked = os.path.isdir(folder / _CONTENTS) or _is_stale(folder)
    lock = FileLock(folder / _LOCK)
    if has_been_locked and lock.acquire():
        _remove(folder, lock)


def clear_half_written(top: Path) -> None:
    """Removes the files below a folder that were never written to their end."""
    for folder, _folders, names in os.walk(top):
        for name in filter(files.HALF_WRITTEN.fullmatch, names):
            path = Path(folder, name)
            with suppress(OSError):
                if _is_stale(path):
                    files.remove(path)
