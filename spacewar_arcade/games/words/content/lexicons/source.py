"""Finds a lexicon's files, and compiles them."""

import hashlib
import os
from dataclasses import dataclass
from itertools import groupby, repeat
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, in_slices
from spacewar_arcade.games.words.content.lexicons import family
from spacewar_arcade.games.words.content.lexicons.word_list import MAX_BYTES, no_words, read_words
from spacewar_arcade.games.words.rules.letters import (
    LONGEST_TILE,
    LONGEST_WORD,
    LongTiles,
    letters_of,
    tiled,
    without_brackets,
)
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon, build
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest
from spacewar_arcade.storage.text import read_bytes

FOLDER = "assets/lexicons"
_COMPILER = b"3"  # raise it when the same files would compile differently
# Where a list says nothing of commonness, its short words stand in for the common ones.
_SHORT = {Grade.COMMON: 6, Grade.EVERYDAY: 4}


@dataclass(frozen=True)
class LexiconFiles:
    id: str
    words: Path
    filters: tuple[Path, ...]
    everyday: Path | None = None
    common: Path | None = None

    def digest(self, alphabet: str, long_tiles: LongTiles) -> str:
        total = hashlib.sha256(_COMPILER + " ".join((alphabet, *long_tiles)).encode())
        for path in (self.words, self.everyday, self.common, *self.filters):
            total.update(hashlib.sha256(read_bytes(path, MAX_BYTES) if path else b"").digest())
        return total.hexdigest()[:32]


def part(library: Library, lexicon_id: str, name: str) -> Path | None:
    """Finds a file in a lexicon's folder, whether it is packed or not."""
    stem = f"{FOLDER}/{lexicon_id}/{name}.txt"
    return library.find(stem) or library.find(f"{stem}.xz")


def lexicon_ids(library: Library) -> list[str]:
    folders = (PurePosixPath(name).parent.name for name in library.names(f"{FOLDER}/*/words.txt*"))
    files = (PurePosixPath(name).stem for name in library.names(f"{FOLDER}/*.txt"))
    return sorted({*folders, *files})


def _all_filters(library: Library) -> tuple[Path, ...]:
    return tuple(library.copies(name)[-1] for name in library.names(f"{FOLDER}/*/filtered.txt"))


def plain_source(library: Library, path: Path) -> LexiconFiles:
    """A list from elsewhere keeps its ending in its id, if it would pass for an installed one."""
    path = path.absolute()
    is_installed = path == library.find(f"{FOLDER}/{path.name}")
    is_namesake = not is_installed and path.stem in lexicon_ids(library)
    return LexiconFiles(path.name if is_namesake else path.stem, path, _all_filters(library))


def installed_source(library: Library, name: str) -> LexiconFiles:
    known = {installed.casefold(): installed for installed in lexicon_ids(library)}
    lexicon_id = known.get(name.casefold().removesuffix(".txt"))
    if lexicon_id and (path := library.find(f"{FOLDER}/{lexicon_id}.txt")):
        return plain_source(library, path)
    if not (lexicon_id and (path := part(library, lexicon_id, "words"))):
        raise InputError(suggest(msg("there is no word list “{name}”", name=name), name, known))
    own_filter = part(library, lexicon_id, "filtered")
    filters = (own_filter,) if own_filter else _all_filters(library)
    everyday = part(library, lexicon_id, "everyday")
    common = part(library, lexicon_id, "common")
    return LexiconFiles(lexicon_id, path, filters, everyday, common)


def find_source(library: Library, name: str) -> LexiconFiles:
    """Finds a word list by a file's path, or by the id of an installed lexicon."""
    if os.path.isfile(name):
        return plain_source(library, Path(name))
    return installed_source(library, name)


def compile_source(
    source: LexiconFiles, tiles: str, long_tiles: LongTiles, warnings: list[Problem]
) -> Steps[Lexicon]:
    """Reads, grades and compiles a word list. It yields the share that is done."""
    yield 0
    alphabet = letters_of(tiles, long_tiles)
    longest = LONGEST_WORD * (LONGEST_TILE if long_tiles else 1)
    listed = read_words(source.words, alphabet, warnings, longest)
    if not listed:
        raise no_words(source.words)
    yield 0.25
    words = [word for word, _same in groupby(sorted(listed))]
    yield 0.4
    has_brackets = "[" in "".join(words)
    spellings = list(map(without_brackets, words)) if has_brackets else words
    marks: dict[str, Grade] = {}
    for grade, path in ((Grade.COMMON, source.common), (Grade.EVERYDAY, source.everyday)):
        if path:
            graded = read_words(path, alphabet, warnings)
            marks |= dict.fromkeys(map(without_brackets, graded), grade)
    has_commonness = bool(marks)
    caught = family.filtered(sorted(spellings), source.filters, alphabet, warnings)
    marks |= dict.fromkeys(caught, Grade.FILTERED)
    yield 0.55
    grades = np.fromiter(map(marks.get, spellings, repeat(Grade.RARE)), np.uint8, len(words))
    if long_tiles or has_brackets:
        words = tiled("\n".join(words), long_tiles).split("\n")
        # Two ways of writing a word, such as CHA and [CH]A, can come to the same tiles.
        playable = {
            word: index
            for index, word in enumerate(words)
            if 2 <= len(word) <= LONGEST_WORD and not word.strip(tiles)
        }
        if not playable:
            raise no_words(source.words)
        words = list(playable)
        grades = grades[list(playable.values())]
    rows = _as_rows(words, tiles)
    if not has_commonness:
        for grade, length in _SHORT.items():
            is_short = rows[:, length] == 0
            grades[is_short & (grades != Grade.FILTERED)] = grade
    order = np.argsort(rows.view(f"S{LONGEST_WORD}").ravel(), kind="stable")
    building = in_slices(build(tiles, rows[order], grades[order]))
    while not building.advance(0):
        yield 0.7 + 0.3 * building.progress
    return building.result


def _as_rows(words: list[str], alphabet: str) -> NDArray[np.uint8]:
    """Returns a row for each word, with its letters counted from 1 and padded with 0."""
    points = np.array(words, f"U{LONGEST_WORD}").view(np.uint32).reshape(-1, LONGEST_WORD)
    codes = np.zeros(max(map(ord, alphabet)) + 1, np.uint8)
    codes[list(map(ord, alphabet))] = np.arange(1, len(alphabet) + 1)
    return codes[points]
