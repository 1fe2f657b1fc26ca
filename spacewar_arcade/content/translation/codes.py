"""Language codes: their spellings, and which catalogs serve which language."""

import locale
import os
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}


def tidy(written: str) -> str:
    """`pt-br` is pt_BR, and `sr_RS.UTF-8@latin` is sr_Latn_RS."""
    code, _at, modifier = written.partition("@")
    language, *rest = re.split("[-_]", code.partition(".")[0])
    rest = [{2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest]
    if script := _SCRIPTS.get(modifier.lower()):
        rest.insert(0, script)
    elif modifier not in ("", "euro"):
        rest.append(modifier)
    return "_".join([language.lower(), *rest])


def _parts(code: str) -> tuple[str, str, set[str]]:
    """Its language, its script or nothing, and the rest."""
    language, *rest = code.split("_")
    script = rest.pop(0) if rest and len(rest[0]) == 4 else ""
    return language, script, set(rest)


def _likely(code: str) -> tuple[str, set[str]]:
    """The script and the country that it most likely means."""
    from babel.core import get_global

    language, script, rest = _parts(code)
    likely = get_global("likely_subtags")
    keys = (f"{language}_{part}" for part in (script, *sorted(rest)))
    full = next((likely[key] for key in (*keys, language) if key in likely), language)
    return script or _parts(full)[1], rest or _parts(full)[2]


def lineage(wanted: str, codes: Collection[str]) -> list[str]:
    """Those of the codes that serve a language, the one that fits best last."""
    language, _script, rest = _parts(wanted)
    spoken = [code for code in codes if _parts(code)[0] == language]
    if spoken in ([], [language]):
        return spoken
    script, country = _likely(wanted)
    kin = [code for code in spoken if _likely(code)[0] == script]
    own = [code for code in kin if _parts(code)[2] <= rest]
    own.sort(key=lambda code: (code == wanted, len(_parts(code)[2]), len(code)))
    neighbours = sorted(kin, key=lambda code: _parts(code)[2] == country)[-1:]
    return own or neighbours or [code for code in spoken if code == language]


def known_locale(code: str) -> "Locale | None":
    """Babel's, for as much of the code as it knows."""
    from babel import Locale, UnknownLocaleError

    parts = code.split("_") if re.fullmatch(r"[a-z]{2,3}(_[A-Za-z0-9]+)*", code) else []
    for end in range(len(parts), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(parts[:end]))
    return None


def of_the_system() -> list[str]:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, variables)), None)
    if named is None and sys.platform == "win32":
        import ctypes

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if named is None and sys.platform == "darwin":  # a double click sets no variables
        import plistlib

        with suppress(OSError, ValueError, LookupError, TypeError):
            stored = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            named = ":".join(plistlib.loads(stored.read_bytes())["AppleLanguages"])
    return [tidy(code) for code in (named or "").split(":")]
