"""Tidies language codes, and works out which catalogs serve which language."""

import locale
import os
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}


def _in_usual_case(part: str) -> str:
    if len(part) == 2:  # It is a country.
        return part.upper()
    return part.title() if len(part) == 4 else part  # A script has four letters.


class _Parts(NamedTuple):
    language: str
    script: str
    rest: set[str]  # the country and any variant


def tidy(written: str) -> str:
    """Gives a code its usual spelling: `pt-br` is pt_BR, and `sr_RS.UTF-8@latin` sr_Latn_RS."""
    code, _at, modifier = written.partition("@")
    language, *rest = re.split("[-_]", code.partition(".")[0])
    rest = [_in_usual_case(part) for part in rest]
    if script := _SCRIPTS.get(modifier.lower()):
        rest.insert(0, script)
    elif modifier not in ("", "euro"):
        rest.append(modifier)
    return "_".join([language.lower(), *rest])


def _parts(code: str) -> _Parts:
    language, *rest = code.split("_")
    script = rest.pop(0) if rest and len(rest[0]) == 4 else ""
    return _Parts(language, script, set(rest))


def _likely(code: str) -> _Parts:
    """Fills in the script and the country that a code most likely means."""
    from babel.core import get_global

    language, script, rest = _parts(code)
    likely = get_global("likely_subtags")
    keys = [f"{language}_{part}" for part in (script, *sorted(rest))]
    matches = [likely[key] for key in (*keys, language) if key in likely]
    full = _parts(matches[0] if matches else language)
    return _Parts(language, script or full.script, rest or full.rest)


def lineage(wanted: str, codes: Collection[str]) -> list[str]:
    """Returns those of the codes that serve a language, with the one that fits best last."""

    def exactness(code: str) -> tuple[bool, int, int]:
        """The wanted code is the most exact. Of the others, one that says more is."""
        return code == wanted, len(_parts(code).rest), len(code)

    language, _script, rest = _parts(wanted)
    same_language = [code for code in codes if _parts(code).language == language]
    if same_language in ([], [language]):
        return same_language
    likely = _likely(wanted)
    same_script = [code for code in same_language if _likely(code).script == likely.script]
    ancestors = [code for code in same_script if _parts(code).rest <= rest]
    if ancestors:
        return sorted(ancestors, key=exactness)
    if same_script:  # Another country's catalog will do, and the likeliest country's is best.
        likeliest = [code for code in same_script if _parts(code).rest == likely.rest]
        return likeliest[-1:] if likeliest else same_script[-1:]
    return [code for code in same_language if code == language]


def known_locale(code: str) -> "Locale | None":
    """Returns Babel's locale for as much of the code as Babel knows."""
    from babel import Locale, UnknownLocaleError

    parts = code.split("_") if re.fullmatch(r"[a-z]{2,3}(_[A-Za-z0-9]+)*", code) else []
    for end in range(len(parts), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(parts[:end]))
    return None


def of_the_system() -> list[str]:
    """Returns the languages that the system is set to, the preferred one first."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, variables)), None)  # the first that is set
    if named is None and sys.platform == "win32":
        import ctypes

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if named is None and sys.platform == "darwin":  # a double click sets no variables
        import plistlib

        with suppress(OSError, ValueError, LookupError, TypeError):
            stored = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            named = ":".join(plistlib.loads(stored.read_bytes())["AppleLanguages"])
    return [tidy(code) for code in (named or "").split(":")]
