"""Compiles the kernel's functions, and keeps the machine code in the user's cache folder.

Left to itself numba writes beside the source, which may be read-only or signed. It also trusts
whatever it finds there, and a stand-alone program throws away what another one has compiled.
"""

import hashlib
import os
import platform
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core import config

from spacewar_arcade.storage.folders import Folders

_CHECKSUM = "checksum"


@cache
def _version() -> str:
    """Names all that the machine code depends on. Programs that agree in it share their cache."""
    versions = (numba.__version__, np.__version__, sys.implementation.cache_tag, platform.machine())
    digest = hashlib.sha256(repr(versions).encode())
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _folder_of(function: Callable[..., Any]) -> Path:
    cache_folder = os.environ.get("NUMBA_CACHE_DIR") or Folders.of_user().cache
    return Path(cache_folder, f"word-search-{_version()}", function.__name__)


class CacheLocator:
    """Tells numba where a function is cached. numba calls these methods."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def from_function(cls, function: Callable[..., Any], _source: str) -> "CacheLocator":
        return cls(_folder_of(function))

    def get_cache_path(self) -> str:
        return str(self._folder)

    def ensure_cache_path(self) -> None:
        # numba's own test for writing hangs on Windows in a folder that cannot be written.
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return _version()

    def get_disambiguator(self) -> str:
        return "kernel"


def _cached_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.nb[ci]"))


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in _cached_files(folder):
        digest.update(path.read_bytes())
    return digest.digest()


def _discard_if_damaged(folder: Path) -> None:
    """Damaged machine code can crash the process, so it is checked before numba reads it."""
    with suppress(OSError):
        if (folder / _CHECKSUM).read_bytes() == _checksum(folder):
            return
    for path in _cached_files(folder):
        path.unlink(missing_ok=True)


def _enable_cache(dispatcher: Any, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _discard_if_damaged(folder)
    # The setting is the whole process's, which may have numba functions that are not ours.
    settings: Any = config
    usual = settings.CACHE_LOCATOR_CLASSES
    settings.CACHE_LOCATOR_CLASSES = f"{__name__}.{CacheLocator.__name__}"
    try:
        dispatcher.enable_caching()
    finally:
        settings.CACHE_LOCATOR_CLASSES = usual


def compile_cached(function: Callable[..., Any], types: tuple[Any, ...], **options: Any) -> Any:
    """Loads a function from the cache, or compiles it. With no usable cache it is only slower."""
    dispatcher = numba.njit(**options)(function)
    folder = _folder_of(function)
    with suppress(OSError):
        _enable_cache(dispatcher, folder)
    try:
        dispatcher.compile(types)
        if dispatcher.stats.cache_path and dispatcher.stats.cache_misses:
            (folder / _CHECKSUM).write_bytes(_checksum(folder))
    except OSError:
        # If it has been compiled, only the saving failed.
        if not dispatcher.signatures:
            raise
    dispatcher.disable_compile()
    return dispatcher
