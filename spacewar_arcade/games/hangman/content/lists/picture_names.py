"""Finds the name of a picture's file in a hint, as in “cat; It purrs; pets/cat.png”."""

import re
from collections.abc import Mapping

from spacewar_arcade.games.hangman.content.tables.sheet import TableRow

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
# These cannot be drawn. They get a warning, since as a written hint “cat.svg” would tell the word.
_UNUSABLE_SUFFIXES = (".svg", ".heic", ".avif", ".tif", ".tiff")
_ENDINGS = SUFFIXES + _UNUSABLE_SUFFIXES
_BETWEEN_PARTS = re.compile(r"([;,|\t]|\s[-–—]\s)")


def is_picture_name(text: str) -> bool:
    return text.lower().endswith(_ENDINGS)


def split_hint(hint: str) -> tuple[str, str]:
    """Returns a hint's text, and the picture that it names. Either may be empty."""
    parts = _BETWEEN_PARTS.split(hint)  # The signs between the parts are kept among them.
    for index, part in enumerate(parts):
        name = part.strip().strip('"[]()').strip()
        if is_picture_name(name):
            text = "".join(parts[: max(0, index - 1)] + parts[index + 1 :])
            return text.strip().strip(' ;,|\t"-–—'), name
    return hint, ""


def join_hint(text: str, picture: str) -> str:
    """Undoes `split_hint`."""
    return "; ".join(part for part in (text, picture) if part)


def without_pictures(row: TableRow) -> TableRow:
    """Empties the cells that name pictures, which say nothing of where the words are."""
    cells = ["" if _is_only_a_picture(cell) else cell for cell in row.cells]
    return TableRow(row.line, cells)


def _is_only_a_picture(cell: str) -> bool:
    if not is_picture_name(cell):
        return False
    text, _picture = split_hint(cell)
    return not text


def rename_pictures(text: str, new_names: Mapping[str, str]) -> str:
    """Returns a list's text with other names for its pictures."""
    if not new_names:
        return text
    any_name = "|".join(map(re.escape, sorted(new_names, key=len, reverse=True)))
    return re.sub(rf"(?<![\w/\\.-])({any_name})(?!\w)", lambda name: new_names[name[0]], text)
