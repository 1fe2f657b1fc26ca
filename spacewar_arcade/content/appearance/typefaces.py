"""Finds a font for each letter: ours, then one that a user added, then the system's."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import Problem, ProblemError

if TYPE_CHECKING:  # the command line needs it only for text that is not ASCII
    from uharfbuzz import Face, Font

FOLDER = "assets/fonts"
SUFFIXES = (".ttf", ".otf", ".ttc")
REGULAR = BUILT_IN / FOLDER / "Inter-Regular.otf"
BOLD = BUILT_IN / FOLDER / "Inter-SemiBold.otf"
EM = 2048  # every font is scaled to this many units
_MOST_WARNINGS = 20  # without its font, every entry of a Chinese catalog would be listed
_MOST_LETTERS_NAMED = 20  # in one warning
_INVISIBLE = ("Cc", "Cf")  # Unicode's categories of control and format characters


@dataclass(frozen=True)
class Typeface:
    path: Path
    font: "Font"
    letters: Collection[int]

    def has(self, letter: str) -> bool:
        return ord(letter) in self.letters


def read_font(path: Path) -> Typeface:
    """Reads a font into memory, since Windows cannot replace a mod while a file of it is open."""
    try:
        return _read_font(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        why = msg("this is not a readable font; use a TrueType or OpenType file")
        raise ProblemError(Problem(path, 1, why)) from None


@lru_cache(maxsize=32)
def _read_font(path: Path, _changed: int) -> Typeface:
    from uharfbuzz import Face

    face = Face(path.read_bytes())
    if not face.unicodes:
        raise ValueError(path)
    return _typeface(path, face)


@lru_cache(maxsize=64)
def _system_font(path: str, index: int, bold: bool) -> Typeface:
    from uharfbuzz import Blob, Face

    found = _typeface(Path(path), Face(Blob.from_file_path(path), index))
    found.font.set_variations({"wght": 600 if bold else 400})
    return found


def _typeface(path: Path, face: "Face") -> Typeface:
    from uharfbuzz import Font

    font = Font(face)
    font.scale = EM, EM
    return Typeface(path, font, face.unicodes)


@dataclass(frozen=True)
class Fonts:
    added: tuple[tuple[Path, int], ...] = ()  # by users, each with the time of its last change

    @classmethod
    def of(cls, library: Library) -> "Fonts":
        added = []
        for name in library.names(f"{FOLDER}/*.*"):
            path = library.find(name) if name.lower().endswith(SUFFIXES) else None
            if path and path not in (REGULAR, BOLD):
                added.append((path, path.stat().st_mtime_ns))
        return cls(tuple(added))

    @cached_property
    def _ours(self) -> tuple[Typeface, Typeface]:
        return read_font(REGULAR), read_font(BOLD)

    @cached_property
    def _theirs(self) -> list[Typeface]:
        readable = []
        for path, _changed in self.added:
            try:
                readable.append(read_font(path))
            except ProblemError:  # `check` reports it
                continue
        return readable

    def ours(self, bold: bool = False) -> Typeface:
        regular_face, bold_face = self._ours
        return bold_face if bold else regular_face

    def brought_for(self, letter: str, bold: bool = False) -> Typeface | None:
        """Finds a font with that letter among those that come with the game and its mods."""
        for face in (self.ours(bold), *self._theirs):
            if face.has(letter):
                return face
        return None

    def find(self, letter: str, bold: bool = False, language: str = "") -> Typeface | None:
        if brought := self.brought_for(letter, bold):
            return brought
        from spacewar_arcade.content.appearance import system_fonts

        best = system_fonts.best_for(letter, bold, language)
        return _system_font(*best, bold) if best else None

    def lacking(self, text: str) -> str:
        """Returns the letters of a text that no font on this computer can show."""
        return "".join(letter for letter in unusual_letters(text) if not self.find(letter))


def unusual_letters(text: str) -> list[str]:
    """Returns a text's letters that are visible and not ASCII, once each."""
    if text.isascii():
        return []
    unusual = (letter for letter in dict.fromkeys(text) if not letter.isascii())
    return [letter for letter in unusual if unicodedata.category(letter) not in _INVISIBLE]


def no_font_for(letters: str, path: Path, line: int) -> Problem:
    why = msg(
        "no font has “{letters}”; put one that does in assets/fonts/",
        letters=letters[:_MOST_LETTERS_NAMED],
    )
    return Problem(path, line, why, "warning")


def missing_letters(library: Library, path: Path, texts: Mapping[int, str]) -> list[Problem]:
    """Returns a warning for each of a file's first few lines that no font can show."""
    fonts = Fonts.of(library)
    found = []
    for line, text in texts.items():
        if letters := fonts.lacking(text):
            found.append(no_font_for(letters, path, line))
    return found[:_MOST_WARNINGS]
