"""Which languages there are, and looking text up in one."""

import locale
import math
import os
import re
import string
import sys
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.catalogs import (
    Translation,
    language_named_in,
    read_catalog,
    template_keys,
)
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Language, Message, msg, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest

AUTO = "auto"
PSEUDO = "pseudo"
PATTERN = "locale/*/LC_MESSAGES/messages.po"
TEMPLATE = "locale/messages.pot"

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ"
)
_GROWTH = 0.4


class CatalogLanguage(Language):
    """Catalogs merge entry by entry: along the search path, and from `de` to `de_AT`."""

    def __init__(self, library: Library, code: str) -> None:
        self.code = code
        self.locale = next((c for c in _lineage(code)[::-1] if _is_known(c)), "en")
        self._library = library
        self._domains: dict[str, dict[Key, Translation]] = {}
        self._files: dict[Path, dict[Key, Translation]] = {}

    def find(self, key: Key, domain: str) -> Translation | None:
        if domain not in self._domains:
            self._domains[domain] = self._load(domain)
        return self._domains[domain].get(key)

    def lookup(self, message: Message, count: int, domain: str) -> str:
        found = self.find((message.context, message.id), domain)
        return (found and found.pick(count)) or super().lookup(message, count, domain)

    def _load(self, domain: str) -> dict[Key, Translation]:
        """A theme's text is in its own catalog, or in the main one with its folder as context."""
        entries: dict[Key, Translation] = {}
        spellings = (c for own in _lineage(self.code) for c in (own.replace("_", "-"), own))
        for name in (PATTERN.replace("*", code) for code in dict.fromkeys(spellings)):
            main = self._library.copies(name)
            own = self._library.copies(f"{domain}/{name}") if domain else []
            roots = {root: n for n, root in enumerate(self._library.roots)}
            by_root = [(roots.get(Path(*p.parts[:-4]), len(roots)), False, p) for p in main]
            by_root += [(roots.get(Path(*p.parts[:-6]), len(roots)), True, p) for p in own]
            for _root, is_own, path in sorted(by_root):
                for (context, english), translation in self._read(path).items():
                    if not domain:
                        entries[context, english] = translation
                    elif is_own or context == domain:
                        entries["data", english] = translation
        return entries

    def _read(self, path: Path) -> dict[Key, Translation]:
        if path not in self._files:
            self._files[path] = {}
            try:
                self._files[path] = read_catalog(path, self._library.warnings)
            except ProblemError as error:
                self._library.warnings += error.problems
        return self._files[path]


class PseudoLanguage(Language):
    """Accented and longer. Text that is missing from the template stays plain, and so shows."""

    code = PSEUDO

    def __init__(self, library: Library) -> None:
        template = library.find(TEMPLATE)
        self._known = template_keys(template) if template else set()

    def lookup(self, message: Message, count: int, domain: str) -> str:
        english = super().lookup(message, count, domain)
        is_data = message.context == "data"  # a mod's text is in no template of ours
        return (
            pseudo(english) if is_data or (message.context, message.id) in self._known else english
        )

    def format(self, value: object) -> str:
        text = super().format(value)
        return text.translate(_ACCENTED) if hasattr(value, "isoformat") else text

    def join(self, items: list[str]) -> str:
        return super().join(items).translate(_ACCENTED)


def pseudo(english: str) -> str:
    """Words grow by doubled letters, so lines break as they would in a longer language."""
    grown, letters, added = [], 0, 0
    for part in re.findall(r"\{\w+\}|.", english, re.DOTALL):
        if len(part) > 1:
            grown.append(part)
            continue
        letters += 1
        owed = math.ceil(letters * _GROWTH) - added if part.lower() in "aeiouy" else 0
        added += owed
        grown.append((part + part.lower() * owed).translate(_ACCENTED))
    return "".join(grown) + "·" * (math.ceil(letters * _GROWTH) - added)


def language_codes(library: Library) -> list[str]:
    patterns = (PATTERN, f"themes/*/{PATTERN}")
    found = {
        name.split("/")[-3].replace("-", "_")
        for pattern in patterns
        for name in library.names(pattern)
    }
    return ["en", *sorted(found - {"en", PSEUDO, AUTO}), PSEUDO]


def with_catalog(library: Library, path: Path) -> tuple[Library, str]:
    """A library in which a catalog from anywhere is installed, and the code of its language."""
    if path.match(PATTERN):
        root = path.parents[5 if path.match(f"themes/*/{PATTERN}") else 3]
        return library.with_root(root), path.parts[-3].replace("-", "_")
    try:
        code = language_named_in(path) or path.stem
    except ProblemError:
        code = path.stem
    return library.with_mount(PATTERN.replace("*", code), path), code


def language_name(code: str) -> str:
    """A language's name in that language."""
    from babel import Locale

    if code == AUTO:
        return pgettext("language", "As the system")
    if code == PSEUDO:
        return pgettext("language", "Pseudo (for testing)")
    name = (Locale.parse(code).get_display_name() if _is_known(code) else None) or code
    return name[0].upper() + name[1:]


def load_language(library: Library, code: str) -> Language:
    codes = language_codes(library)
    if code == PSEUDO:
        return PseudoLanguage(library)
    for wanted in _system_languages() if code == AUTO else [code.replace("-", "_")]:
        if set(_lineage(wanted)) & set(codes):
            return CatalogLanguage(library, wanted)
    if code == AUTO:
        return CatalogLanguage(library, "en")
    raise InputError(suggest(msg("there is no language “{name}”", name=code), code, codes))


def _lineage(code: str) -> list[str]:
    parts = code.split("_")
    return ["_".join(parts[: end + 1]) for end in range(len(parts))]


def _is_known(code: str) -> bool:
    from babel import localedata

    return bool(re.fullmatch(r"[a-z]{2,3}(_[A-Za-z0-9]+)*", code)) and localedata.exists(code)


def _system_languages() -> list[str]:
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
    return [re.split("[.@]", code)[0].replace("-", "_") for code in (named or "").split(":")]
