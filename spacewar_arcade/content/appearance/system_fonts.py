"""Picks the computer's font that best suits a letter, and our own type beside it.

The fonts are ranked once for each block of Unicode, and a letter gets the first that has it.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

import find_system_fonts_filename as installed
from uharfbuzz import Blob, Face, Font, OTNameIdPredefined, Set, StyleTag

_OUTLINES = {"glyf", "CFF ", "CFF2"}
_BLOCK = 128  # code points, about the size of one script
_FIRST_EAST_ASIAN = 0x2E80
# Each of these draws the same characters in its own way. A font's OS/2 table has a bit for each.
_CODE_PAGES = {"ja": 17, "zh_Hans": 18, "ko": 19, "zh_Hant": 20}
_CODE_PAGES_AT = slice(78, 82)
_PLAIN = ("ui", "sans", "gothic", "hei", "geeza", "kohinoor")
_ORNATE = ("serif", "mono", "mincho", "song", "naskh", "nastaliq", "kufi", "looped", "unifont")
_MOST_OF_A_SCRIPT = 0.7  # as a share of the letters that the fullest font has
_NORMAL_WIDTH = 100
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 650


class _Merit(NamedTuple):
    """Says how well a font suits, with what matters most first."""

    has_the_script: bool
    is_upright: bool
    is_not_ornate: bool
    is_plain: bool
    nearness_in_weight: float
    letters: int  # The font with more of the script was made for it, and places marks better.


@dataclass(frozen=True, eq=False)
class _Installed:
    path: str
    index: int
    letters: Set
    family: str
    weight: float
    is_upright: bool
    code_pages: int


def _describe(path: str, face: Face) -> _Installed:
    style = Font(face).get_style_value
    is_upright = not style(StyleTag.ITALIC) and style(StyleTag.WIDTH) == _NORMAL_WIDTH
    family = face.get_name(OTNameIdPredefined.FONT_FAMILY) or ""
    pages = int.from_bytes(face.reference_table("OS/2").data[_CODE_PAGES_AT])
    weight = style(StyleTag.WEIGHT)
    return _Installed(path, face.index, face.unicodes, family.lower(), weight, is_upright, pages)


@cache
def _all() -> list[_Installed]:
    """Lists the fonts with outlines. Apple's LastResort is left out, since it has only boxes."""
    try:
        paths = sorted(installed.get_system_fonts_filename())
    except (OSError, installed.FindSystemFontsFilenameException):
        return []
    found = []
    for path in paths:
        if "LastResort" in path:
            continue
        try:
            blob = Blob.from_file_path(path)
        except Exception:  # uharfbuzz has no narrower error for a file that it cannot open
            continue
        for index in range(Face(blob).count):
            face = Face(blob, index)
            is_made_of_pictures = "sbix" in face.table_tags
            if _OUTLINES.intersection(face.table_tags) and not is_made_of_pictures:
                found.append(_describe(path, face))
    return found


@lru_cache(maxsize=512)
def _ranked(block: int, bold: bool, language: str) -> list[_Installed]:
    """A font that has most of the script comes first, so that a word stays in one font."""
    codes = Set(range(block * _BLOCK, (block + 1) * _BLOCK))
    counts = {}
    for font in _all():
        shared = codes.copy()
        shared &= font.letters
        if shared:
            counts[font] = len(shared)
    most = max(counts.values(), default=0)
    code_page = _code_page_bit(language) if block * _BLOCK >= _FIRST_EAST_ASIAN else 0
    wanted_weight = _BOLD_WEIGHT if bold else _REGULAR_WEIGHT

    def merit(font: _Installed) -> _Merit:
        if code_page:
            has_the_script = bool(font.code_pages & code_page)
        else:
            has_the_script = counts[font] >= _MOST_OF_A_SCRIPT * most
        return _Merit(
            has_the_script=has_the_script,
            is_upright=font.is_upright,
            is_not_ornate=not any(word in font.family for word in _ORNATE),
            is_plain=any(word in font.family for word in _PLAIN),
            nearness_in_weight=-abs(font.weight - wanted_weight),
            letters=counts[font],
        )

    return sorted(counts, key=merit, reverse=True)


def _code_page_bit(language: str) -> int:
    for code, bit in _CODE_PAGES.items():
        if language.startswith(code):
            return 1 << bit
    return 0


def best_for(letter: str, bold: bool, language: str) -> tuple[str, int] | None:
    """Returns the best font's file, and which of the fonts in that file it is."""
    for font in _ranked(ord(letter) // _BLOCK, bold, language):
        if ord(letter) in font.letters:
            return font.path, font.index
    return None
