"""The tokens of seats that this computer has held, so that a guest can start again and return."""

from contextlib import suppress
from pathlib import Path

from spacewar_arcade.net.seating import folder_of
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.home import Home

_KEPT = 16


def _files(home: Home, pattern: str) -> list[Path]:
    found = (home.folders.saves / "joined").glob(pattern)
    return sorted(found, key=lambda path: -path.stat().st_mtime_ns)


def _mark(home: Home, code: str) -> str:
    return folder_of(home, "seat", code).name


def tokens(home: Home, code: str) -> tuple[str, ...]:
    """Only a host that goes by this code is shown them."""
    with suppress(OSError):
        return tuple(
            path.name[-32:] for path in _files(home, f"{_mark(home, code)}-" + "[0-9a-f]" * 32)
        )[:_KEPT]
    return ()


def keep(home: Home, code: str, token: str) -> None:
    """An empty file each, so that two guests on one computer cannot overwrite each other's."""
    with suppress(OSError):  # then the code and the name will have to do
        write_atomically(home.folders.saves / "joined" / f"{_mark(home, code)}-{token}", b"")
        for old in _files(home, "seat-*")[_KEPT:]:
            old.unlink()
