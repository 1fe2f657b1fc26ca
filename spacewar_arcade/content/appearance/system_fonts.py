"""Picks the computer's font that best suits a letter, and our own type beside it."""

from dataclasses import dataclass
from functools import cache, lru_cache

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
    is_upright = not style(StyleTag.ITALIC) and style(StyleTag.WIDTH) == 100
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
    for path in (path for path in paths if "LastResort" not in path):
        try:
            blob = Blob.from_file_path(path)
        except Exception:  # uharfbuzz has no narrower error for a file that it cannot open
            continue
        for face in (Face(blob, index) for index in range(Face(blob).count)):
            if _OUTLINES.intersection(face.table_tags) and "sbix" not in face.table_tags:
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
    bits = [bit for code, bit in _CODE_PAGES.items() if language.startswith(code)]
    page = 1 << bits[0] if bits and block * _BLOCK >= _FIRST_EAST_ASIAN else 0

    def merit(font: _Installed) -> tuple[float, ...]:
        ornate = any(word in font.family for word in _ORNATE)
        plain = any(word in font.family for word in _PLAIN)
        is_whole = bool(font.code_pages & page) if page else counts[font] >= 0.7 * most
        nearness = -abs(font.weight - (650 if bold else 400))
        # Of two equals, the one with more of the script was made for it, and places marks better.
        return is_whole, font.is_upright, not ornate, plain, nearness, counts[font]

    return sorted(counts, key=merit, reverse=True)


def best_for(letter: str, bold: bool, language: str) -> tuple[str, int] | None:
    """Returns the best font's file, and which of the fonts in that file it is."""
    ranked = _ranked(ord(letter) // _BLOCK, bold, language)
    return next(((font.path, font.index) for font in ranked if ord(letter) in font.letters), None)
