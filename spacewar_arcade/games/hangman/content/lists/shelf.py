"""Finds word lists: those installed, and a file from anywhere."""

import os
from pathlib import Path, PurePosixPath

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets
from spacewar_arcade.games.hangman.content.lists.reader import SUFFIXES, WordList, read_list
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest

FOLDER = "assets/wordlists"
USUAL = "english"


def _files(library: Library) -> dict[str, Path]:
    """By id, which is a file's name without `.txt`. Office keeps a ~$ file beside an open one."""
    names = (PurePosixPath(name).name for name in library.names(f"{FOLDER}/*"))
    return {
        name.removesuffix(".txt"): root / FOLDER / name
        for name in names
        if not (name.startswith("~$") or name.lower() in ("thumbs.db", "desktop.ini"))
        for root in library.roots
        if os.path.lexists(root / FOLDER / name)
    }


def _installed(library: Library) -> dict[str, Path]:
    return {own: path for own, path in _files(library).items() if not not_a_list(path)}


def not_a_list(path: Path) -> Problem | None:
    if os.path.isdir(path):
        return Problem(
            path, 1, msg("lists in a folder of their own are not found; move them up"), "warning"
        )
    if path.suffix.lower() in SUFFIXES:
        return None
    why = msg(
        "this is not read as a word list, which must end in one of: {endings}",
        endings=", ".join(SUFFIXES),
    )
    return Problem(path, 1, why, "warning")


def path_of(library: Library, list_id: str) -> Path:
    return _installed(library).get(list_id) or Path(list_id)


def list_ids(library: Library) -> list[str]:
    return list(_installed(library))


def load_list(library: Library, name: str | Path) -> WordList:
    """By its id, or by a path. The id of a list that is not installed is its full path."""
    installed = _installed(library)
    # The pets.csv in the working folder comes before an installed one.
    by_stem = {path.stem.casefold(): own for own, path in reversed(installed.items())}
    if isinstance(name, str) and name not in installed and not os.path.isfile(name):
        name = by_stem.get(name.casefold().removesuffix(".txt"), name)
    is_here = bool(Path(name).suffix) and os.path.isfile(name)
    if isinstance(name, str) and name in installed and not is_here:
        return read_list(installed[name], name, library)
    if not os.path.exists(name):
        why = msg("there is no file or word list “{name}”", name=str(name))
        raise InputError(suggest(why, str(name), installed))
    ids = {path.resolve(): list_id for list_id, path in installed.items()}
    path = Path(name).resolve()
    return read_list(path, ids.get(path, str(path)), library)


def load_again(library: Library, list_id: str) -> WordList:
    if path := _installed(library).get(list_id):
        return read_list(path, list_id, library)
    return load_list(library, list_id)


def usual_list(shelf: Shelf[WordList]) -> WordList | None:
    """The longest in the player's language."""
    spoken = i18n.current().locale.split("_")[0]
    own = [words for words in shelf.playable.values() if words.language == spoken]
    otherwise = shelf.playable.get(shelf.first_of(USUAL))
    return max(own, key=lambda words: len(words.words), default=otherwise)


def load_shelf(library: Library) -> Shelf[WordList]:
    paths, languages = _installed(library), read_alphabets(library).languages
    shelf = Shelf.of(paths, lambda list_id: read_list(paths[list_id], list_id, library, languages))
    others = {own: not_a_list(path) for own, path in _files(library).items()}
    shelf.broken |= {own: (why,) for own, why in others.items() if why}
    return shelf
