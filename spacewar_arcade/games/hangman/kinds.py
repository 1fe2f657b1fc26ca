"""The files of Hangman that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content import pictures
from spacewar_arcade.games.hangman.content.lists import languages
from spacewar_arcade.games.hangman.content.lists.reader import SUFFIXES, WordList, read_list
from spacewar_arcade.games.hangman.content.lists.shelf import FOLDER
from spacewar_arcade.games.hangman.rules import numbers


def _read(library: Library, name: str) -> WordList:
    return read_list(library.copies(name)[-1], name, library)


def _shown(library: Library, name: str) -> dict[str, Any]:
    words = _read(library, name)
    library.warnings += words.warnings
    return words.shown()


KINDS = (
    *(
        Kind("wordlist", f"{FOLDER}/*{end}", _shown, f"*{end}", texts=lambda *f: _read(*f).title)
        for end in SUFFIXES
    ),
    Kind(
        "hangman-rules",
        numbers.FILE,
        lambda *file: numbers.read_numbers(*file).shown(),
        model=numbers.Numbers,
        is_layered=True,
    ),
    Kind(
        "hangman-alphabets",
        languages.FILE,
        lambda *file: languages.read_alphabets(*file).shown(),
        model=languages.Alphabets,
        is_layered=True,
    ),
    Kind(
        "hangman-picture",
        pictures.PATTERN,
        lambda *file: pictures.read_picture(*file).shown(),
        model=pictures.Picture,
        texts=pictures.read_picture,
    ),
)
