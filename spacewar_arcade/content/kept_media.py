"""Copies the mods' pictures and sounds that saves name, so that a save outlives its mod."""

import filecmp
import json
import os
import re
from contextlib import suppress

from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.storage.codec import to_json
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.folders import Folders

# Saves are JSON, and name a picture or a sound by its path in the library.
_FOLDERS = "|".join(CONTENT_FOLDERS)
_SUFFIXES = "png|jpe?g|gif|bmp|webp|wav|ogg|mp3|flac"
_MEDIA_NAME = re.compile(rf'"(?:{_FOLDERS})/[^"]{{1,1000}}\.(?:{_SUFFIXES})"'.encode(), re.I)


class KeptMedia:
    """A copy is used only where the library has no file of that name."""

    def __init__(self, library: Library, folders: Folders) -> None:
        self._installed = library
        self._folders = folders

    @property
    def library(self) -> Library:
        """Returns the installed content with the copies beneath it. No check sees the copies."""
        return Library((self._folders.kept_media, *self._installed.roots), self._installed.mounts)

    def keep(self, value: object) -> None:
        """Copies what a value names that is about to be saved, such as a match's setup."""
        self._keep_named_in(json.dumps(to_json(type(value), value)).encode())

    def keep_for_all_saves(self) -> None:
        """Copies what any save names. This comes before a mod is replaced or removed."""
        for path in self._folders.all_saves.rglob("*.json*"):
            with suppress(OSError):
                self._keep_named_in(path.read_bytes())

    def _keep_named_in(self, data: bytes) -> None:
        for quoted in set(_MEDIA_NAME.findall(data)):
            # A copy that fails is made when the save is next opened.
            with suppress(OSError, ValueError):
                self._copy(json.loads(quoted))

    def _copy(self, name: str) -> None:
        if Library().find_media(name):
            return
        # A sound may have been found in another format than the one that is named.
        source = self._installed.find_media(name)
        if source is None or not self._installed.holds(source):
            return
        copy = (self._folders.kept_media / name).with_suffix(source.suffix)
        if not (copy.exists() and filecmp.cmp(source, copy)):
            write_atomically(copy, source.read_bytes())
            # With the same time, the two are next compared without being read.
            written = source.stat()
            os.utime(copy, ns=(written.st_atime_ns, written.st_mtime_ns))
