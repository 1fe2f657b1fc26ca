"""Caches compiled lexicons in memory and on disk, by the digest of what they were made from."""

import io
import os
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, in_slices
from spacewar_arcade.games.words.content.lexicons.kept_copies import keep_copy, kept_file
from spacewar_arcade.games.words.content.lexicons.source import (
    FOLDER,
    LexiconFiles,
    compile_source,
    installed_source,
    plain_source,
)
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, Lexicon, LexiconName
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.terminal import progress_bar

_MOST_IN_MEMORY = 3
_NO_LIST = "0" * 32
_memory: dict[str, Lexicon] = {}
_sources: dict[str, LexiconFiles] = {}


def name_of(source: LexiconFiles, tiles: RuleFile | LexiconName) -> LexiconName:
    """Names a list as it is compiled for those tiles, and remembers where its files are."""
    digest = source.digest(tiles.alphabet, tiles.long_tiles)
    _sources[digest] = source
    is_plain_file = source.id in (source.words.stem, source.words.name)
    path = str(source.words) if is_plain_file else ""
    return LexiconName(source.id, digest, tiles.alphabet, path, long_tiles=tiles.long_tiles)


def no_list(alphabet: str) -> LexiconName:
    """Names an empty list, for a guest who has nothing like the host's."""
    return LexiconName("", _NO_LIST, alphabet, stands_in=True)


def _cache_file(name: LexiconName) -> Path:
    return Folders.of_user().cache / f"lexicon-{name.digest}.npz"


def _remember(name: LexiconName, lexicon: Lexicon) -> Lexicon:
    """Keeps a lexicon in memory, and forgets the one that was used longest ago."""
    _memory.pop(name.digest, None)
    _memory[name.digest] = lexicon
    if len(_memory) > _MOST_IN_MEMORY:
        oldest = next(iter(_memory))
        del _memory[oldest]
    return lexicon


def _empty(alphabet: str) -> Lexicon:
    """Returns a lexicon with only the dead node and the root."""
    return Lexicon(
        alphabet,
        follows=np.zeros(2, np.uint64),
        grades=np.full(2, NO_WORD, np.uint8),
        edges=np.zeros(0, np.int32),
    )


def cached_lexicon(name: LexiconName) -> Lexicon | None:
    """Returns the lexicon, or None if it must be compiled first."""
    if name.digest == _NO_LIST:
        return _empty(name.alphabet)
    if name.digest in _memory:
        return _remember(name, _memory[name.digest])
    cached = _cache_file(name)
    kept = kept_file(Home().folders, name.digest)
    lexicon = _load(cached, name.alphabet) or _load(kept, name.alphabet)
    if lexicon is None:
        return None
    if name.path and not os.path.isfile(kept):
        with suppress(OSError):
            keep_copy(Home().folders, name.digest, cached.read_bytes())
    return _remember(name, lexicon)


def _load(path: Path, alphabet: str) -> Lexicon | None:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return Lexicon(alphabet, arrays["follows"], arrays["grades"], arrays["edges"])
    except (OSError, ValueError, LookupError, EOFError, TypeError, zipfile.BadZipFile, zlib.error):
        return None  # missing or damaged, and so made again


def _source_today(name: LexiconName) -> LexiconFiles:
    library = Library.of(Home().folders)
    path = Path(name.path)
    if name.id in (path.stem, path.name) and os.path.isfile(path):
        return plain_source(library, path)
    return installed_source(library, name.id).edition_for(name.digest)


def prepare(name: LexiconName, warnings: list[Problem]) -> Steps[Lexicon]:
    """Loads or compiles a lexicon. If its file has changed, the list as it is today is used.

    A built-in list that has grown keeps its earlier words, for the matches that began with them.
    """
    if lexicon := cached_lexicon(name):
        return lexicon
    source = _sources.get(name.digest) or _source_today(name)
    today = name_of(source, name)
    if today != name:
        lexicon = yield from prepare(today, warnings)
        return _remember(name, lexicon)
    lexicon = yield from compile_source(source, name.alphabet, name.long_tiles, warnings)
    data = io.BytesIO()
    np.savez(data, follows=lexicon.follows, grades=lexicon.grades, edges=lexicon.edges)
    with suppress(OSError):  # then it is only slower next time
        write_atomically(_cache_file(name), data.getvalue())
    if not source.words.is_relative_to(BUILT_IN / FOLDER):
        with suppress(OSError):
            keep_copy(Home().folders, name.digest, data.getvalue())
    return _remember(name, lexicon)


def lexicon_of(name: LexiconName, warnings: list[Problem] | None = None) -> Lexicon:
    """Returns the lexicon, compiling it if need be. A terminal shows a progress bar."""
    if lexicon := cached_lexicon(name):
        return lexicon
    with progress_bar(_("Preparing the word list")) as show:
        job = in_slices(prepare(name, [] if warnings is None else warnings))
        while not job.advance(0):
            show(job.progress)
        return job.result


def with_lexicon(setup: Setup) -> Setup:
    return replace(setup, lexicon=replace(setup.lexicon, loaded=lexicon_of(setup.lexicon)))


def loaded(setup: Setup) -> Setup:
    """Gives a setup its lexicon if it has only the name, as one that was sent to the worker has."""
    return setup if setup.lexicon.loaded else with_lexicon(setup)
