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
    """Their names in the library, by id."""
    lineage = themes.lineage(library, theme_id)
    patterns = (f"themes/{glob.escape(own)}/{folder}/*.yaml" for own in reversed(lineage))
    return {PurePosixPath(name).stem: name for own in patterns for name in library.names(own)}


def name_of(library: Library, theme_id: str, folder: str, wanted: str, why: Message) -> str:
    """Its name in the library. `why` says that there is none."""
    for own in themes.lineage(library, theme_id):
        if library.find(name := f"themes/{own}/{folder}/{wanted}.yaml"):
            return name
    raise InputError(suggest(why, wanted, names_in(library, theme_id, folder)))


def theme_around(library: Library, name: str) -> tuple[str, Theme]:
    """The theme in whose folder a file lies. Its warnings are told with its own file."""
    theme_id, quiet = name.split("/")[1], Library(library.roots, library.mounts)
    if not library.find(own := themes.PATTERN.replace("*", theme_id)):
        path = library.copies(name)[-1]
        place = "/".join(["themes", "THEME", *name.split("/")[2:]])
        loose = msg("this file belongs in a theme, as {place}", place=place)
        raise ProblemError(Problem(path, 1, missing_theme(library, name) or loose))
    return theme_id, themes.read_theme(quiet, own)
