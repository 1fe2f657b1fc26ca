"""A long list is listed by its first lines, and read whole only once it is wanted."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.games.hangman.content.lists import reader
from spacewar_arcade.games.hangman.content.lists.languages import Languages, read_alphabets
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.tables import workbooks
from spacewar_arcade.games.hangman.content.tables.sheet import Sheet
from spacewar_arcade.games.hangman.content.tables.table_file import MAX_BYTES, is_spreadsheet
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import decode

LONG = 100_000  # bytes of text
_GLANCE = 2000  # bytes
_MARKUP_IN_A_WORKBOOK = 10  # bytes for each byte of text


@dataclass(frozen=True)
class UnreadList:
    id: str
    path: Path
    title: Text
    language: str = ""
    icon: str = ""
    first_words: tuple[Word, ...] = ()
    can_be_drawn: bool = True


ListedWords = WordList | UnreadList


@dataclass
class _LastRead:
    """Keeps the long list that was read last, so that a rematch need not read it again."""

    signature: object = None
    words: WordList | None = None


_last_read = _LastRead()


def text_size(path: Path) -> int:
    """Estimates a list's bytes of text. A file that will be refused at once counts as 0."""
    try:
        size = path.stat().st_size
        if size > MAX_BYTES:
            return 0
        if path.suffix.lower() in workbooks.SUFFIXES and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
            return unpacked // _MARKUP_IN_A_WORKBOOK
    except (OSError, zipfile.BadZipFile, ValueError, RuntimeError):
        return 0
    return size


def _signature(path: Path, list_id: str, library: Library, languages: Languages | None) -> object:
    """Returns a value that changes whenever reading the list again could give something else."""
    try:
        found = path.stat()
    except OSError:
        return object()
    languages = languages or read_alphabets(library).languages
    return path, list_id, found.st_mtime_ns, found.st_size, library.roots, languages


def read_whole(path: Path, list_id: str, library: Library) -> Steps[WordList]:
    """Reads a list of any length in steps. Raises ProblemError."""
    if text_size(path) <= LONG:
        return (yield from reader.read_list_in_steps(path, list_id, library))
    signature = _signature(path, list_id, library, languages=None)
    if _last_read.words is None or _last_read.signature != signature:
        _last_read.words = None  # This frees its memory before the next is read.
        _last_read.words = yield from reader.read_list_in_steps(path, list_id, library)
        _last_read.signature = signature
    return _last_read.words


def read_if_short(
    path: Path, list_id: str, library: Library, languages: Languages | None = None
) -> ListedWords:
    """Reads a short list whole, and of a long one only the start. Raises ProblemError."""
    if text_size(path) <= LONG:
        return reader.read_list(path, list_id, library, languages)
    return glance_at(path, list_id, library, languages)


def glance_at(
    path: Path, list_id: str, library: Library, languages: Languages | None = None
) -> ListedWords:
    """Returns what a list's first lines say of it, or the whole list if that is in memory."""
    if _last_read.words and _last_read.signature == _signature(path, list_id, library, languages):
        return _last_read.words
    sheet = Sheet(path)
    if path.suffix.lower() in (".txt", ".csv", ".tsv"):
        with suppress(OSError, ProblemError):  # Reading it whole will say what is wrong.
            text = decode(_first_lines(path), path, warnings=[])
            finish(reader.fill_sheet(sheet, text, is_spreadsheet(path)))
            start = finish(reader.make_word_list(sheet, list_id, library, languages))
            return UnreadList(list_id, path, start.title, start.language, start.icon, start.words)
    return UnreadList(list_id, path, reader.title_of(sheet))


def _first_lines(path: Path) -> bytes:
    with path.open("rb") as file:
        start = file.read(_GLANCE)
    if b"\0" in start:  # UTF-16 can be cut after any pair of bytes, but not at a line feed.
        return start
    last_break = max(start.rfind(b"\n"), start.rfind(b"\r"))
    return start[: last_break + 1]
