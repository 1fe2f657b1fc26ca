"""Brings the pictures of a word list along when it is opened, copied or installed."""

import os
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.media import check_picture
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.hint_pictures import MOST_PICTURES
from spacewar_arcade.games.hangman.content.lists.picture_names import SUFFIXES, split_hint
from spacewar_arcade.games.hangman.content.lists.reader import fill_sheet
from spacewar_arcade.games.hangman.content.tables.sheet import Sheet
from spacewar_arcade.games.hangman.content.tables.table_file import (
    TableFile,
    is_spreadsheet,
    open_source,
)
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.files import cannot_write, free_name, safe_name, write_atomically
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import read_bytes

LARGEST_PICTURE = 50_000_000  # bytes
_OWN_PICTURES = "pictures"  # a folder beside the user's lists
_SIGNS_OF_A_LIST = str.maketrans(dict.fromkeys(",;#()[] ", "-"))


def pictures_of(source: TableFile) -> dict[str, Path]:
    """Returns the pictures in or below a list's folder, by the names that it gives them."""
    folder = source.path.parent
    found = {}
    for written in _written_names(source)[:MOST_PICTURES]:
        relative = Path(written.replace("\\", "/"))
        if relative.anchor:  # Even asking for \\host\share would go on the network.
            continue
        file = folder / relative
        if os.path.isfile(file) and file.resolve().is_relative_to(folder.resolve()):
            found[written] = file
    return found


def _written_names(source: TableFile) -> list[str]:
    names: list[str] = []
    for page in source.pages.values():
        small = page.text.lower()
        if any(suffix in small for suffix in SUFFIXES):  # Most lists need not be read for this.
            sheet = Sheet(source.path)
            finish(fill_sheet(sheet, page.text, is_spreadsheet(source.path)))
            names += (split_hint(entry.hint)[1] for entry in sheet.entries)
    return list(dict.fromkeys(filter(None, names)))


def pictures_beside(path: Path) -> dict[str, Path]:
    """Opens a list's file and returns its pictures, or none if it cannot be read."""
    with suppress(ProblemError):  # Checking the list says what is wrong with it.
        return pictures_of(finish(open_source(path)))
    return {}


def copy_in(picture: Path, lists_folder: Path) -> str:
    """Copies a picture to the user's own, and returns the name by which a list there finds it.

    It never replaces another picture. Raises ProblemError.
    """
    data = read_bytes(picture, LARGEST_PICTURE)
    try:
        check_picture(picture)
    except Fault as fault:
        raise ProblemError(Problem(picture, 1, fault.message)) from None
    folder = lists_folder / _OWN_PICTURES
    stem = safe_name(picture.stem).translate(_SIGNS_OF_A_LIST)
    suffix = picture.suffix.lower()
    copy = folder / f"{stem}{suffix}"
    try:
        if copy.exists() and copy.read_bytes() != data:
            copy = free_name(folder, f"{stem}-", suffix)
        write_atomically(copy, data)
    except OSError as error:
        raise cannot_write(copy, error) from None
    return f"{_OWN_PICTURES}/{copy.name}"
