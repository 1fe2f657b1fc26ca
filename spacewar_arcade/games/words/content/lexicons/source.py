"""Finds a lexicon's files, and compiles them."""

import hashlib
import os
from dataclasses import dataclass, replace
from itertools import groupby, repeat
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, in_slices
from spacewar_arcade.games.words.content.lexicons import family
from spacewar_arcade.games.words.content.lexicons.word_list import MAX_BYTES, no_words, read_words
from spacewar_arcade.games.words.rules.letters import (
    LONGEST_WORD,
    LongTiles,
    letters_of,
    most_letters_in_a_word,
    tiled,
    without_brackets,
)
from spacewar_arcade.games.words.rules.lexicon import Grade, Lexicon
from spacewar_arcade.games.words.rules.lexicon_builder import build_lexicon
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest
from spacewar_arcade.storage.text import read_bytes

FOLDER = "assets/lexicons"
_COMPILER = b"4"  # raise it when the same files would compile differently
# Where a list says nothing of commonness, its short words stand in for the common ones.
_LONGEST_BY_GRADE = {Grade.COMMON: 6, Grade.EVERYDAY: 4}
_EARLIER_WORDS = "earlier-words.txt.xz"
_EDITION_DIGITS = 8


@dataclass(frozen=True)
class LexiconFiles:
    id: str
    words: Path
    filters: tuple[Path, ...]
    everyday: Path | None = None
    common: Path | None = None
    earlier_words: Path | None = None  # what `words` held in the releases before it grew

    def digest(self, alphabet: str, long_tiles: LongTiles) -> str:
        total = hashlib.sha256(_COMPILER + " ".join((alphabet, *long_tiles)).encode())
        for path in (self.words, self.everyday, self.common, *self.filters):
            data = read_bytes(path, MAX_BYTES) if path else b""
            total.update(hashlib.sha256(data).digest())
        return (self._edition_mark() + total.hexdigest())[:32]

    def _edition_mark(self) -> str:
        """Returns what the digests begin with, if this list has to be told from an earlier one.

        It depends on the words alone, so it outlasts changes to the filter or the compiler.
        """
        if not self.earlier_words:
            return ""
        words = read_bytes(self.words, MAX_BYTES)
        return hashlib.sha256(words).hexdigest()[:_EDITION_DIGITS]

    def edition_for(self, digest: str) -> "LexiconFiles":
        """Returns the files with the words that a match with that digest was played with."""
        if self.earlier_words and not digest.startswith(self._edition_mark()):
            return replace(self, words=self.earlier_words, earlier_words=None)
        return self


def lexicon_file(library: Library, lexicon_id: str, name: str) -> Path | None:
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
    """Describes a list that is one file. A namesake of an installed list keeps its ending."""
    path = path.absolute()
    is_installed = path == library.find(f"{FOLDER}/{path.name}")
    is_namesake = not is_installed and path.stem in lexicon_ids(library)
    return LexiconFiles(path.name if is_namesake else path.stem, path, _all_filters(library))


def installed_source(library: Library, name: str) -> LexiconFiles:
    """Finds an installed lexicon, which is one plain file or a folder. Raises InputError."""
    known = {installed.casefold(): installed for installed in lexicon_ids(library)}
    lexicon_id = known.get(name.casefold().removesuffix(".txt"))
    if lexicon_id:
        if path := library.find(f"{FOLDER}/{lexicon_id}.txt"):
            return plain_source(library, path)
        if path := lexicon_file(library, lexicon_id, "words"):
            return _folder_source(library, lexicon_id, path)
    raise InputError(suggest(msg("there is no word list “{name}”", name=name), name, known))


def _folder_source(library: Library, lexicon_id: str, words: Path) -> LexiconFiles:
    own_filter = lexicon_file(library, lexicon_id, "filtered")
    filters = (own_filter,) if own_filter else _all_filters(library)
    everyday = lexicon_file(library, lexicon_id, "everyday")
    common = lexicon_file(library, lexicon_id, "common")
    # It is looked for beside the words, since a list that replaces ours has no such past.
    earlier = words.with_name(_EARLIER_WORDS)
    earlier_words = earlier if os.path.isfile(earlier) else None
    return LexiconFiles(lexicon_id, words, filters, everyday, common, earlier_words)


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
    listed = read_words(source.words, alphabet, warnings, most_letters_in_a_word(long_tiles))
    if not listed:
        raise no_words(source.words)
    yield 0.25
    words = [word for word, _same in groupby(sorted(listed))]
    yield 0.4
    has_brackets = "[" in "".join(words)
    spellings = list(map(without_brackets, words)) if has_brackets else words
    known_grades = _listed_grades(source, alphabet, warnings)
    has_commonness = bool(known_grades)
    caught = family.caught_words(sorted(spellings), source.filters, alphabet, warnings)
    known_grades |= dict.fromkeys(caught, Grade.FILTERED)
    yield 0.55
    # A word that no file grades is rare. `map` is much quicker than a loop over so many words.
    each_grade = map(known_grades.get, spellings, repeat(Grade.RARE))
    grades = np.fromiter(each_grade, np.uint8, count=len(words))
    if long_tiles or has_brackets:
        playable = _as_tiles(words, tiles, long_tiles)
        if not playable:
            raise no_words(source.words)
        words = list(playable)
        grades = grades[list(playable.values())]
    rows = _as_rows(words, tiles)
    if not has_commonness:
        _grade_by_length(rows, grades)
    as_strings = rows.view(f"S{LONGEST_WORD}").ravel()  # numpy sorts these quicker than rows.
    order = np.argsort(as_strings, kind="stable")
    building = in_slices(build_lexicon(tiles, rows[order], grades[order]))
    while not building.advance(0):
        yield 0.7 + 0.3 * building.progress
    return building.result


def _listed_grades(
    source: LexiconFiles, alphabet: str, warnings: list[Problem]
) -> dict[str, Grade]:
    """Returns the grades of the words in a lexicon's lists of common and everyday words."""
    grades: dict[str, Grade] = {}
    for grade, path in ((Grade.COMMON, source.common), (Grade.EVERYDAY, source.everyday)):
        if path:
            words = read_words(path, alphabet, warnings)
            grades |= dict.fromkeys(map(without_brackets, words), grade)
    return grades


def _as_tiles(words: list[str], tiles: str, long_tiles: LongTiles) -> dict[str, int]:
    """Returns the words that can be played, spelt in tiles, each with its index in `words`.

    Two ways of writing a word, such as CHA and [CH]A, can come to the same tiles.
    """
    playable = {}
    for index, word in enumerate(tiled("\n".join(words), long_tiles).split("\n")):
        has_only_tiles = not word.strip(tiles)
        if has_only_tiles and 2 <= len(word) <= LONGEST_WORD:
            playable[word] = index
    return playable


def _grade_by_length(rows: NDArray[np.uint8], grades: NDArray[np.uint8]) -> None:
    for grade, length in _LONGEST_BY_GRADE.items():
        is_short = rows[:, length] == 0
        grades[is_short & (grades != Grade.FILTERED)] = grade


def _as_rows(words: list[str], alphabet: str) -> NDArray[np.uint8]:
    """Returns a row for each word, with its letters counted from 1 and padded with 0."""
    padded = np.array(words, f"U{LONGEST_WORD}")
    code_points = padded.view(np.uint32).reshape(-1, LONGEST_WORD)
    letter_code_points = [ord(letter) for letter in alphabet]
    number_by_code_point = np.zeros(max(letter_code_points) + 1, np.uint8)
    number_by_code_point[letter_code_points] = np.arange(1, len(alphabet) + 1)
    return number_by_code_point[code_points]
