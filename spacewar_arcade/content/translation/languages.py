"""Lists the installed languages, and looks text up in one.

A domain is the folder of the theme that a text comes from. It is empty for all other text.
"""

from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import catalog_cache, codes, grammar, pseudo
from spacewar_arcade.content.translation.catalogs import (
    PluralRule,
    Translation,
    language_named_in,
    own_name_in,
    template_keys,
    usual_plural_rule,
)
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Language, Message, msg, pgettext
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest

AUTO = "auto"
PATTERN = "locale/*/LC_MESSAGES/messages.po"
TEMPLATE = "locale/messages.pot"


class CatalogLanguage(Language):
    """Catalogs merge entry by entry: along the search path, and from `de` to `de_AT`."""

    def __init__(self, library: Library, code: str) -> None:
        self.code = code
        known = None if code == "en" else codes.known_locale(code)
        self.locale = str(known or "en")
        self._known = known
        self._library = library
        folders = _folders(library)
        self._folders: list[str] = []  # with the one that fits best last
        for serving_code in codes.lineage(code, {"en", *folders}):
            self._folders += folders.get(serving_code, ())
        self._grammar: dict[str, grammar.Grammar] = {}  # by translated name
        self._plural_rule: PluralRule | None = None
        self._domains: dict[str, dict[Key, Translation]] = {}
        self._files: dict[Path, dict[Key, Translation]] = {}

    @cached_property
    def is_rtl(self) -> bool:  # type: ignore[override]
        """Asking reads all that Babel knows of the language, so the start leaves it until later."""
        known = self._known
        return bool(known and known.language != "en" and known.text_direction == "rtl")

    def find(self, key: Key, domain: str) -> Translation | None:
        if domain not in self._domains:
            self._domains[domain] = self._load(domain)
        return self._domains[domain].get(key)

    def lookup(self, message: Message, count: int, domain: str) -> str:
        found = self.find((message.context, message.id), domain)
        if not found and message.plural:  # a catalog from before the text had plural forms
            found = self.find((message.context, message.plural), domain)
        if found and found.grammar:
            self._grammar[found.forms[0]] = found.grammar
        translated = found.pick(count) if found else None
        return translated or super().lookup(message, count, domain)

    def vary(self, value: object, how: str) -> str:
        shown = self.format(value)  # which looks a name up, and so learns its grammar
        if not isinstance(value, int | float) or how.startswith(":"):
            return grammar.for_name(shown, self._grammar.get(shown, {}), how)
        if self._plural_rule is None:
            self._plural_rule = self._find_plural_rule()
        return grammar.for_number(round(value), self._plural_rule, how)

    def _find_plural_rule(self) -> PluralRule:
        """Takes the rule of the main catalog, or else the language's usual one."""
        for translation in self._domains.get("", {}).values():
            if translation.plural_rule:
                return translation.plural_rule
        return usual_plural_rule(self.code)

    def _load(self, domain: str) -> dict[Key, Translation]:
        """A theme's text is in its own catalog, or in the main one with its folder as context."""
        entries: dict[Key, Translation] = {}
        for folder in self._folders:
            for path, is_themes in self._catalogs(PATTERN.replace("*", folder), domain):
                for (context, english), translation in self._read(path).items():
                    if not domain:
                        entries[context, english] = translation
                    elif is_themes or context == domain:
                        entries["data", english] = translation
        return entries

    def _catalogs(self, name: str, domain: str) -> list[tuple[Path, bool]]:
        """Lists the catalogs in the order of their roots, each with whether it is the theme's."""
        roots = {root: place for place, root in enumerate(self._library.roots)}
        names = [(name, False)]
        if domain:
            names.append((f"{domain}/{name}", True))
        found = []
        for full_name, is_themes in names:
            depth = full_name.count("/") + 1
            for path in self._library.copies(full_name):
                # A mounted catalog is in no root, and comes last.
                place = roots.get(Path(*path.parts[:-depth]), len(roots))
                found.append((place, is_themes, path))
        return [(path, is_themes) for _place, is_themes, path in sorted(found)]

    def _read(self, path: Path) -> dict[Key, Translation]:
        if path not in self._files:
            self._files[path] = {}
            try:
                self._files[path] = catalog_cache.read_cached(path, self._library.warnings)
            except ProblemError as error:
                self._library.warnings += error.problems
        return self._files[path]


def _folders(library: Library) -> dict[str, list[str]]:
    """Lists the catalogs' folders by language. `pt-BR` and `pt_BR` are the same language."""
    names = [*library.names(PATTERN), *library.names(f"themes/*/{PATTERN}")]
    names += [name for name, _path in library.mounts if PurePosixPath(name).match(PATTERN)]
    found: dict[str, list[str]] = {}
    for folder in sorted({PurePosixPath(name).parent.parent.name for name in names}):
        found.setdefault(codes.tidy(folder), []).append(folder)
    return found


def language_codes(library: Library) -> list[str]:
    return ["en", *sorted(_folders(library).keys() - {"en", AUTO, *pseudo.CODES})]


def with_catalog(library: Library, path: Path) -> tuple[Library, str]:
    """Returns a library that has a catalog from anywhere installed, and that catalog's code."""
    if path.match(PATTERN):
        in_theme = f"themes/*/{PATTERN}"
        pattern = in_theme if path.match(in_theme) else PATTERN
        root = path.parents[pattern.count("/")]
        return library.with_root(root), codes.tidy(path.parent.parent.name)
    code = code_of_catalog(path)
    return library.with_mount(PATTERN.replace("*", code), path), code


def code_of_catalog(path: Path) -> str:
    """Returns the header's language, or the file's name if that says it more exactly."""
    in_name = codes.tidy(path.stem)
    in_header = ""
    with suppress(ProblemError):
        in_header = language_named_in(path)
    if not in_header or f"{in_name}_".startswith(f"{in_header}_"):
        return in_name
    return in_header


def language_name(library: Library, code: str) -> str:
    """Returns a language's name in that language. A catalog gives it where Babel cannot."""
    if code == AUTO:
        return pgettext("language", "As the system")
    known = codes.known_locale(code)
    name = known.get_display_name() if known else None
    _language, *details = code.split("_")
    is_known_whole = known and set(details) <= set(str(known).split("_"))
    if not is_known_whole:
        made_up = f"{name} ({code})" if name else code
        name = _name_in_catalogs(library, code) or made_up
    return str(name)[0].upper() + str(name)[1:]


def _name_in_catalogs(library: Library, code: str) -> str:
    for folder in _folders(library).get(code, ()):
        for path in library.copies(PATTERN.replace("*", folder)):
            if name := own_name_in(path):
                return name
    return ""


def load_language(library: Library, code: str) -> Language:
    code = codes.tidy(code)
    if code in pseudo.CODES:
        template = library.find(TEMPLATE)
        return pseudo.PseudoLanguage(code, template_keys(template) if template else set())
    present = language_codes(library)
    preferences = codes.of_the_system() if code == AUTO else [code]
    for wanted in preferences:
        if codes.lineage(wanted, present):
            return CatalogLanguage(library, wanted)
    if code == AUTO:
        return CatalogLanguage(library, "en")
    raise InputError(suggest(msg("there is no language “{name}”", name=code), code, present))


def use_setting(library: Library, home: Home) -> None:
    """Switches to the player's language, or to the system's if theirs is not installed."""
    catalog_cache.use_cache_of(home.folders)
    try:
        language = load_language(library, home.personal.values.language)
    except InputError as error:
        home.tell(msg("A setting was ignored. {problem}", problem=error.message))
        language = load_language(library, AUTO)
    i18n.use(language)
