"""Finds a theme's maps and missions: in its folder, or in that of a theme that it extends."""

import glob
from pathlib import PurePosixPath

from spacewar_arcade.content.kinds import missing_theme
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.content import themes
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError, suggest


def names_in(library: Library, theme_id: str, folder: str) -> dict[str, str]:
    """Returns the library's names of the files in that folder of a theme, by their ids."""
    names = {}
    # The theme itself comes last, so that its files replace those that it inherits.
    for ancestor in reversed(themes.lineage(library, theme_id)):
        for name in library.names(f"themes/{glob.escape(ancestor)}/{folder}/*.yaml"):
            names[PurePosixPath(name).stem] = name
    return names


def name_of(library: Library, theme_id: str, folder: str, wanted: str, why: Message) -> str:
    """Returns the library's name of one such file. If there is none, it raises `why`."""
    for ancestor in themes.lineage(library, theme_id):
        if library.find(name := f"themes/{ancestor}/{folder}/{wanted}.yaml"):
            return name
    raise InputError(suggest(why, wanted, names_in(library, theme_id, folder)))


def theme_around(library: Library, name: str) -> tuple[str, Theme]:
    """Reads the theme in whose folder a file lies, without repeating that theme's warnings."""
    _themes, theme_id, *inside_theme = name.split("/")
    quiet = Library(library.roots, library.mounts)
    if not library.find(theme_file := themes.PATTERN.replace("*", theme_id)):
        path = library.copies(name)[-1]
        place = "/".join(["themes", "THEME", *inside_theme])
        loose = msg("this file belongs in a theme, as {place}", place=place)
        raise ProblemError(Problem(path, 1, missing_theme(library, name) or loose))
    return theme_id, themes.read_theme(quiet, theme_file)
