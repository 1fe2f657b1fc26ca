"""Finds word lists: those installed, and a file from anywhere."""

import os
from pathlib import Path, PurePosixPath

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets
from spacewar_arcade.games.hangman.content.lists.reader import SUFFIXES, WordList, read_list
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, suggest

FOLDER = "assets/wordlists"
USUAL = "english"


def _installed(library: Library) -> dict[str, Path]:
    """By id, which is a file's name without `.txt`."""
    names = map(PurePosixPath, library.names(f"{FOLDER}/*"))
    return {
        name.name.removesuffix(".txt"): path
        for name in names
        if name.suffix.lower() in SUFFIXES and (path := library.find(str(name)))
    }


def list_ids(library: Library) -> list[str]:
    return list(_installed(library))


def load_list(library: Library, name: str | Path) -> WordList:
    """By its id, or by a path. The id of a list that is not installed is its full path."""
    installed = _installed(library)
    # The pets.csv in the working folder comes before an installed one.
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
    return Shelf.of(paths, lambda list_id: read_list(paths[list_id], list_id, library, languages))
