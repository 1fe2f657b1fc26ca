"""Which languages there are, and looking text up in one."""

import locale
import math
import os
import re
import string

from spacewar_arcade.content.catalogs import Key, Translation, parse_po, read_catalog
from spacewar_arcade.content.library import Library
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

    def lookup(self, message: Message, count: int, domain: str) -> str:
        if domain not in self._domains:
            self._domains[domain] = self._load(domain)
        entries = self._domains[domain]
        found = entries.get((message.context, message.id))
        if domain and not found:
            found = entries.get((None, message.id))  # a theme's catalog needs no contexts
        return (found and found.pick(count)) or super().lookup(message, count, domain)

    def _load(self, domain: str) -> dict[Key, Translation]:
        entries: dict[Key, Translation] = {}
        for code in dict.fromkeys(
            c for own in _lineage(self.code) for c in (own.replace("_", "-"), own)
        ):
            for path in self._library.copies(f"{domain}/{PATTERN.replace('*', code)}".lstrip("/")):
                try:
                    entries |= read_catalog(path, self._library.warnings)
                except ProblemError as error:
                    self._library.warnings += error.problems
        return entries


class PseudoLanguage(Language):
    """Accented and longer. Text that is missing from the template stays plain, and so shows."""

    code = PSEUDO

    def __init__(self, library: Library) -> None:
        template = library.find(TEMPLATE)
        self._known = {
            (entry.context, entry.id if isinstance(entry.id, str) else entry.id[0])
            for entry in (parse_po(template, []) if template else ())
        }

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
    if named is None:
        # Windows names its locales in full: "German_Austria".
        named = locale.normalize(locale.setlocale(locale.LC_CTYPE).split(".")[0])
    return [re.split("[.@]", code)[0] for code in named.split(":")]
