"""Which font files there are, and which letters they hold."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import Problem, ProblemError

FOLDER = "assets/fonts"
SUFFIXES = (".ttf", ".otf", ".ttc")
REGULAR = BUILT_IN / FOLDER / "Inter-Regular.otf"
BOLD = BUILT_IN / FOLDER / "Inter-SemiBold.otf"
_MOST_WARNINGS = 20  # without its font, every entry of a Chinese catalog would be listed


def fallbacks(library: Library) -> list[Path]:
    """The fonts that users added, in order of name."""
    names = (name for name in library.names(f"{FOLDER}/*.*") if name.lower().endswith(SUFFIXES))
    return [path for name in names if (path := library.find(name)) and path not in (REGULAR, BOLD)]


def letters_in(path: Path) -> frozenset[int]:
    try:
        return _letters_in(path, path.stat().st_mtime_ns)
    except Exception:  # fontTools fails in many ways on a damaged file
        why = msg("this is not a readable font; use a TrueType or OpenType file")
        raise ProblemError(Problem(path, 1, why)) from None


@lru_cache(maxsize=16)
def _letters_in(path: Path, _changed: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont
    from PIL import ImageFont

    ImageFont.truetype(path, 12)
    with path.open("rb") as file:
        return frozenset(TTFont(file, fontNumber=0, lazy=True).getBestCmap())


def coverage(paths: Sequence[Path]) -> dict[Path, frozenset[int]]:
    """Of those that can be read."""
    found = {}
    for path in paths:
        try:
            found[path] = letters_in(path)
        except ProblemError:  # `check` reports it
            continue
    return found


def uncovered(text: str, fonts: Sequence[frozenset[int]]) -> str:
    """The letters of a text that none of the fonts can show."""
    visible = (
        letter for letter in dict.fromkeys(text) if unicodedata.category(letter) not in ("Cc", "Cf")
    )
    return "".join(letter for letter in visible if not any(ord(letter) in font for font in fonts))


def missing_letters(library: Library, path: Path, texts: Mapping[int, str]) -> list[Problem]:
    """A warning for each of a file's first few lines that no font can show."""
    fonts = list(coverage([REGULAR, *fallbacks(library)]).values())
    lacking = ((line, uncovered(text, fonts)) for line, text in texts.items())
    return [
        Problem(
            path,
            line,
            msg(
                "no font has “{letters}”; put one that does in assets/fonts/", letters=letters[:20]
            ),
            "warning",
        )
        for line, letters in lacking
        if letters
    ][:_MOST_WARNINGS]
