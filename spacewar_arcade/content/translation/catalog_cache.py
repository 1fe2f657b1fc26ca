"""Keeps parsed catalogs in the user's cache, so that another language starts as fast as English.

A cached file has a checksum on its first line, and then JSON. The checksum covers the program, the
catalog and that JSON, so a copy that is stale, damaged or half written is simply made again.
"""

import gettext
import hashlib
import json
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from spacewar_arcade.content.translation.catalogs import (
    ParsedCatalog,
    Translation,
    parse_catalog,
)
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.storage.files import keep_latest, write_atomically
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.text import decode, read_bytes

_MOST_FILES = 100
_folder: Path | None = None  # Until one is named, nothing is cached.


def use_cache_of(folders: Folders) -> None:
    global _folder
    _folder = folders.cache / "catalogs"


def read_cached(path: Path, warnings: list[Problem]) -> dict[Key, Translation]:
    """Returns a catalog's usable entries, from the cache if they are there."""
    source = read_bytes(path)
    copy = _place_of_copy(path)
    if copy:
        with suppress(OSError):
            checksum, _line_break, stored = copy.read_bytes().partition(b"\n")
            if checksum == _checksum(source, stored):
                return _from_json(stored)
    problems: list[Problem] = []
    parsed = parse_catalog(decode(source, path, problems), path)
    problems += parsed.problems
    warnings += problems
    if copy and not problems:  # A catalog with problems is read each time, so that they are told.
        _store(copy, source, parsed)
    return dict(parsed.translations)


def _place_of_copy(catalog: Path) -> Path | None:
    name = hashlib.sha256(os.fsencode(catalog)).hexdigest()[:24]
    return _folder / f"{name}.parsed" if _folder else None


@cache
def _program_stamp() -> bytes:
    """Changes with the code that parses. A stand-alone build has that inside its executable."""
    files = sorted(Path(__file__).parent.glob("*.py")) or [Path(sys.executable)]
    return repr([(stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, files)]).encode()


def _checksum(source: bytes, stored: bytes) -> bytes:
    return hashlib.sha256(_program_stamp() + source + stored).hexdigest().encode()


def _store(copy: Path, source: bytes, parsed: ParsedCatalog) -> None:
    rows = [
        (context, english, entry.forms, bool(entry.plural_rule), entry.line, entry.grammar)
        for (context, english), entry in parsed.translations.items()
    ]
    stored = json.dumps({"plural": parsed.plural_expression, "entries": rows}).encode()
    with suppress(OSError):  # The game only starts a little slower without it.
        write_atomically(copy, _checksum(source, stored) + b"\n" + stored)
        keep_latest(copy, copy.parent.glob("*.parsed"), _MOST_FILES)


def _from_json(stored: bytes) -> dict[Key, Translation]:
    document = json.loads(stored)
    rule = gettext.c2py(document["plural"])
    return {
        (context, english): Translation(tuple(forms), rule if has_plural else None, line, grammar)
        for context, english, forms, has_plural, line, grammar in document["entries"]
    }
