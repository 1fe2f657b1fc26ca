"""Finds word lists: those installed, and a file from anywhere."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from spacewar_arcade import i18n
from spacewar_arcade.content.kinds import PAPERS
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists import FOLDER, long_lists
from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets
from spacewar_arcade.games.hangman.content.lists.long_lists import ListedWords
from spacewar_arcade.games.hangman.content.lists.picture_names import is_picture_name
from spacewar_arcade.games.hangman.content.lists.reader import SUFFIXES, WordList
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import InputError, Problem, suggest

USUAL = "english"
_LITTER = ("thumbs.db", "desktop.ini")
_READ_AT_ONCE = 300_000  # bytes of the users' lists, when all are listed


def _files(library: Library) -> dict[str, Path]:
    """Returns the files by id, which is the name without `.txt`.

    Office's lock files and the lists' pictures are left out.
    """
    files = {}
    for full_name in library.names(f"{FOLDER}/*"):
        name = PurePosixPath(full_name).name
        if name.startswith("~$") or name.lower() in _LITTER:
            continue
        for root in library.roots:  # A later root's file replaces an earlier one's.
            path = root / FOLDER / name
            if os.path.lexists(path) and not is_for_hints(path):
                files[name.removesuffix(".txt")] = path
    return files


def is_for_hints(path: Path) -> bool:
    """Tells whether a path among the lists is a picture, or a folder of pictures with no list."""
    if not os.path.isdir(path):
        return is_picture_name(path.name) or path.name.lower() in _LITTER
    has_pictures = False
    for inside in path.rglob("*"):
        if inside.suffix.lower() in SUFFIXES and not PAPERS.fullmatch(inside.name):
            return False
        if is_picture_name(inside.name):
            has_pictures = True
    return has_pictures


def _installed(library: Library) -> dict[str, Path]:
    return {list_id: path for list_id, path in _files(library).items() if not why_not_a_list(path)}


def why_not_a_list(path: Path) -> Problem | None:
    """Returns a warning that says why a path is not read as a word list, if it is not."""
    if os.path.isdir(path):
        why = msg("lists in a folder of their own are not found; move them up")
        return Problem(path, 1, why, "warning")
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


def find_list(library: Library, name: str | Path) -> tuple[Path, str]:
    """Returns a list's path and its id, given either. An uninstalled list's id is its full path."""
    installed = _installed(library)
    # The pets.csv in the working folder comes before an installed one.
    by_stem = {path.stem.casefold(): list_id for list_id, path in reversed(installed.items())}
    if isinstance(name, str) and name not in installed and not os.path.isfile(name):
        name = by_stem.get(name.casefold().removesuffix(".txt"), name)
    is_here = bool(Path(name).suffix) and os.path.isfile(name)
    if isinstance(name, str) and name in installed and not is_here:
        return installed[name], name
    if not os.path.exists(name):
        why = msg("there is no file or word list “{name}”", name=str(name))
        raise InputError(suggest(why, str(name), installed))
    ids = {path.resolve(): list_id for list_id, path in installed.items()}
    path = Path(name).resolve()
    return path, ids.get(path, str(path))


def find_again(library: Library, list_id: str) -> tuple[Path, str]:
    """Finds a list by a stored id. An installed list comes before a file in the working folder."""
    if path := _installed(library).get(list_id):
        return path, list_id
    return find_list(library, list_id)


def load_list(library: Library, name: str | Path) -> WordList:
    """Loads a list by its id, or by a path."""
    return finish(long_lists.read_whole(*find_list(library, name), library))


def load_again(library: Library, list_id: str) -> WordList:
    return finish(long_lists.read_whole(*find_again(library, list_id), library))


def look_up(library: Library, list_id: str) -> ListedWords:
    """Finds a list as `load_again` does, but leaves a long one unread."""
    return long_lists.read_if_short(*find_again(library, list_id), library)


def usual_list(shelf: Shelf[ListedWords]) -> ListedWords | None:
    """Picks the longest list in the player's language, of those that are read already."""
    spoken = i18n.current().locale.split("_")[0]
    at_hand = (words for words in shelf.playable.values() if isinstance(words, WordList))
    in_language = [words for words in at_hand if words.language == spoken]
    if in_language:
        return max(in_language, key=lambda words: len(words.words))
    return shelf.playable.get(shelf.first_playable(USUAL))


def _beyond_the_budget(paths: Mapping[str, Path]) -> set[str]:
    """Picks the lists to leave unread, so that many middling ones cost no more than a long one."""
    sizes = {
        list_id: long_lists.text_size(path)
        for list_id, path in paths.items()
        if path.parent != BUILT_IN / FOLDER
    }
    total = 0
    beyond = set()
    for list_id in sorted(sizes, key=sizes.__getitem__):
        total += sizes[list_id]
        if total > _READ_AT_ONCE:
            beyond.add(list_id)
    return beyond


def load_shelf(library: Library) -> Shelf[ListedWords]:
    paths = _installed(library)
    languages = read_alphabets(library).languages
    beyond = _beyond_the_budget(paths)

    def read(list_id: str) -> ListedWords:
        if list_id in beyond:
            return long_lists.glance_at(paths[list_id], list_id, library, languages)
        return long_lists.read_if_short(paths[list_id], list_id, library, languages)

    shelf = Shelf.of(paths, read)
    others = {list_id: why_not_a_list(path) for list_id, path in _files(library).items()}
    shelf.broken |= {list_id: (why,) for list_id, why in others.items() if why}
    return shelf
