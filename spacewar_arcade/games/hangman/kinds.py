"""The files of Hangman that `check` and `show` understand."""

from typing import Any

from spacewar_arcade.content.kinds import Kind, showing
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content import numbers_file, pictures
from spacewar_arcade.games.hangman.content.lists import FOLDER, languages
from spacewar_arcade.games.hangman.content.lists.long_lists import read_if_short
from spacewar_arcade.games.hangman.content.lists.picture_files import pictures_beside
from spacewar_arcade.games.hangman.content.lists.reader import SUFFIXES, read_list
from spacewar_arcade.games.hangman.content.lists.shelf import is_for_hints, why_not_a_list
from spacewar_arcade.games.hangman.lessons.rosters.reader import show_roster
from spacewar_arcade.games.hangman.rules import numbers
from spacewar_arcade.i18n import Text


def _title(library: Library, name: str) -> Text:
    return read_if_short(library.copies(name)[-1], name, library).title


def _shown(library: Library, name: str) -> dict[str, Any]:
    words = read_list(library.copies(name)[-1], name, library)
    library.warnings += words.warnings
    return words.shown()


def _other(library: Library, name: str) -> dict[str, Any]:
    """Reads any other file among the lists. It is a list if only its ending's case differs."""
    path = library.copies(name)[-1]
    is_in_a_subfolder = name.count("/") != FOLDER.count("/") + 1
    among_lists = path.parent if is_in_a_subfolder else path
    if is_for_hints(path) or is_for_hints(among_lists):  # The list that names a picture checks it.
        return {}
    if why := why_not_a_list(among_lists):
        library.warnings.append(why)
        return {}
    return _shown(library, name)


def _roster(library: Library, name: str) -> dict[str, Any]:
    return show_roster(library.copies(name)[-1], library.warnings)


def _list_kind(suffix: str) -> Kind:
    pattern = f"{FOLDER}/*{suffix}"
    return Kind(
        "wordlist", pattern, _shown, f"*{suffix}", texts=_title, named_files=pictures_beside
    )


KINDS = (
    *map(_list_kind, SUFFIXES),
    *(Kind("among-wordlists", f"{FOLDER}/{inside}", _other) for inside in ("*", "*/*")),
    # A roster is never installed, and looks like a word list, so only `--kind` reads one.
    Kind("roster", "rosters/*.roster", _roster),
    Kind(
        "hangman-rules",
        numbers_file.FILE,
        showing(numbers_file.read_numbers),
        model=numbers.HangmanNumbers,
        is_layered=True,
    ),
    Kind(
        "hangman-alphabets",
        languages.FILE,
        showing(languages.read_alphabets),
        model=languages.Alphabets,
        is_layered=True,
    ),
    Kind(
        "hangman-picture",
        pictures.PATTERN,
        showing(pictures.read_picture),
        model=pictures.ChalkPicture,
        texts=pictures.read_picture,
    ),
)
