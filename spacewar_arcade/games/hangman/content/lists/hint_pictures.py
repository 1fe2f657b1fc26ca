"""Checks the pictures that a list has for hints, by the same rules as any mod's pictures."""

import os
from collections.abc import Iterable
from itertools import islice

from pydantic import TypeAdapter, ValidationError

from spacewar_arcade.content.fields import Picture
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml.tree import Scalar, SourcePlace
from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.lists import FOLDER
from spacewar_arcade.games.hangman.content.tables.sheet import Sheet, TableEntry
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import explain

MOST_PICTURES = 1000  # in one list
_PICTURE = TypeAdapter[str](Picture)


def checked_pictures(
    entries: Iterable[TableEntry], sheet: Sheet, library: Library
) -> Steps[dict[str, str]]:
    """Returns each picture's name in the library, by its word. A faulty one gets a warning."""
    pictured = list(islice(entries, MOST_PICTURES + 1))
    if pictured and sheet.is_a_file and not _is_installed(sheet, library):
        why = msg("the pictures are left out until the list is installed or saved in the editor")
        sheet.warn(pictured[0].line, why)
        return {}
    if len(pictured) > MOST_PICTURES:
        why = cmsg("a list can have up to {most} pictures", most=MOST_PICTURES)
        sheet.warn(pictured.pop().line, why)
    names: dict[str, str] = {}
    for entry in pictured:
        place = SourcePlace(sheet.path, entry.line, f"{FOLDER}/{sheet.path.name}")
        written = Scalar.at(entry.picture, place)
        try:
            name = _PICTURE.validate_python(written, context={"library": library})
            names.setdefault(entry.word, name)
        except ValidationError as error:
            sheet.warn(entry.line, explain(error.errors()[0], key=""))
        yield 1
    return names


def _is_installed(sheet: Sheet, library: Library) -> bool:
    """Tells whether a list is in the library, the only place that the window draws from."""
    copies = library.copies(f"{FOLDER}/{sheet.path.name}")
    return os.path.realpath(sheet.path) in map(os.path.realpath, copies)
