"""Templates, new catalogs, merging, and how much of the game each language covers.

A text's key is its context and its English. A theme's texts belong to its domain, themes/THEME. In
the theme's own catalog they have no context, and in the whole game's the domain is their context.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from babel import Locale, UnknownLocaleError
from polib import POEntry, POFile

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import (
    plural_rule,
    template_keys,
    usual_plural_forms,
)
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.content.translation.po_files import Key, key_of, open_po
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.files import cannot_write, write_atomically
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.workshop.catalogue import DATA, data_texts
from spacewar_arcade.workshop.scaffolding import write_new

_LEAST_LIKENESS = 0.7  # A new text that is this much like a lost one is taken for its rewording.
_USUAL_FORM_COUNT = 2  # of plurals, for a catalog that does not say
_AS_UTF8 = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def add_text(entries: dict[Key, POEntry], context: str | None, text: Text, where: str) -> None:
    entry = entries.setdefault((context, text.source), POEntry(msgctxt=context, msgid=text.source))
    entry.comment = "\n".join(dict.fromkeys([*entry.comment.splitlines(), where]))


def template(library: Library, domain: str = "") -> dict[Key, POEntry]:
    """Returns the entries for one theme's catalog, or with no domain for the whole game."""
    shipped = () if domain else open_po(BUILT_IN / languages.TEMPLATE, warnings=[], faults=[])
    entries = {key_of(entry): entry for entry in shipped}
    for text, where in data_texts(library):
        if not domain:
            add_text(entries, text.domain or DATA, text, where)
        elif text.domain == domain:
            add_text(entries, context=None, text=text, where=where)
    return entries


def as_po(entries: Iterable[POEntry], metadata: dict[str, str], comment: str = "") -> bytes:
    catalog = POFile(wrapwidth=100)
    catalog.extend(entries)
    catalog.header = comment
    catalog.metadata = {"Project-Id-Version": "Spacewar Arcade"} | metadata | _AS_UTF8
    return str(catalog).removeprefix("#\n").encode()


def _fill(entry: POEntry, forms: Sequence[str], count: int) -> None:
    """Writes a translation into an entry. `count` is the language's number of plural forms."""
    if not entry.msgid_plural:
        entry.msgstr = forms[0] if forms else ""
    elif len(forms) == count:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr_plural = dict.fromkeys(range(count), "")


def _locale(code: str) -> Locale:
    try:
        if re.fullmatch(r"[A-Za-z]{2,3}([_-][A-Za-z0-9]+)*", code):
            return Locale.parse(code.replace("-", "_"), resolve_likely_subtags=True)
    except (ValueError, UnknownLocaleError):
        pass
    raise InputError(
        msg("“{name}” is no language code; those are like de, pt_BR or zh_Hans", name=code)
    )


def _plural_forms(locale: Locale) -> tuple[int, str]:
    from babel.messages.plurals import PLURALS
    from babel.plural import to_gettext

    if str(locale) in PLURALS or locale.language in PLURALS:
        return usual_plural_forms(str(locale))
    rule = to_gettext(locale.plural_form)
    if not locale.plural_form.tags:
        return 1, "nplurals=1; plural=0;"
    # CLDR's rules have parts for fractions, which gettext's have not and our counts never need.
    rule = re.sub(r"\b[vwftec]\b", "0", re.sub(r"\bi\b", "n", rule))
    return len(locale.plural_form.tags | {"other"}), rule


def new_language(
    folders: Folders, library: Library, code: str, theme: str | None = None
) -> tuple[Path, str]:
    """Writes a new catalog, and returns its path and the language's code.

    What is translated already, in this language or the one it falls back to, is filled in.
    """
    code = tidy(code)
    locale = _locale(code)
    domain = f"themes/{theme}" if theme else ""
    if theme and not library.find(f"{domain}/theme.yaml"):
        raise InputError(msg("there is no theme “{name}”", name=theme))
    count, rule = _plural_forms(locale)
    known = languages.CatalogLanguage(library, code)
    entries = template(library, domain)
    for key, entry in entries.items():
        forms = _known_forms(known, key, domain)
        if entry.msgid_plural and len(forms) == 1:
            forms = forms * count
        _fill(entry, forms, count)
    name = f"{domain}/{languages.PATTERN}".replace("*", code).lstrip("/")
    text = as_po(entries.values(), {"Language": code, "Plural-Forms": rule})
    return write_new(folders.data, {name: text}), code


def _known_forms(language: languages.CatalogLanguage, key: Key, domain: str) -> list[str]:
    """Returns what the language has already for an entry of a new catalog."""
    context, english = key
    if domain:
        found = language.find((DATA, english), domain)
    elif context and _belongs_to_a_theme(key):  # Such a context is the theme's domain.
        found = language.find((DATA, english), context)
    else:
        found = language.find(key, domain="")
    return list(found.as_written) if found else []


def _belongs_to_a_theme(key: Key) -> bool:
    context, _english = key
    return context is not None and context.startswith("themes/")


def _has_text(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _have_same_shape(old: POEntry, new: POEntry) -> bool:
    """Whether both have plural forms, or neither."""
    return bool(old.msgid_plural) == bool(new.msgid_plural)


def _suggest(existing: dict[Key, POEntry], wanted: dict[Key, POEntry]) -> None:
    """Moves the translation of reworded text to the new wording, marked fuzzy."""
    for context, english in [key for key in existing if key not in wanted]:
        old = existing[context, english]
        if old.obsolete or not _has_text(old):
            continue
        candidates = []
        for key, new in wanted.items():
            new_context, _english = key
            if key not in existing and new_context == context and _have_same_shape(old, new):
                candidates.append(new.msgid)
        if closest := get_close_matches(english, candidates, n=1, cutoff=_LEAST_LIKENESS):
            existing[context, closest[0]] = existing.pop((context, english))
            old.flags = list(dict.fromkeys([*old.flags, "fuzzy"]))


def _give_plural_forms(
    existing: dict[Key, POEntry], wanted: dict[Key, POEntry], count: int
) -> None:
    """Copies the translation of a text that has gained plural forms into each of them."""
    for key, new in wanted.items():
        if not new.msgid_plural:
            continue
        # The old text may have become either the singular or the plural.
        context, _english = key
        old_key = key if key in existing else (context, new.msgid_plural)
        old = existing.get(old_key)
        if old and not old.msgid_plural:
            old.msgid_plural = new.msgid_plural
            old.msgstr_plural = dict.fromkeys(range(count), old.msgstr)
            old.msgstr = ""
            existing[key] = existing.pop(old_key)


def _entries_by_key(
    catalog: POFile, is_for_theme: bool
) -> tuple[dict[Key, POEntry], list[POEntry]]:
    """Returns an entry for each key, a live one if there is any, and the live ones left over."""
    by_key: dict[Key, POEntry] = {}
    duplicates = []
    for entry in sorted(catalog, key=lambda entry: entry.obsolete):
        if is_for_theme and entry.msgctxt == DATA:  # A theme's catalog needs no contexts.
            entry.msgctxt = None  # type: ignore[assignment]
        if key_of(entry) not in by_key:
            by_key[key_of(entry)] = entry
        elif not entry.obsolete:
            duplicates.append(entry)
    return by_key, duplicates


def _move_translations(
    existing: dict[Key, POEntry], wanted: dict[Key, POEntry], count: int
) -> None:
    """Fills the wanted entries in, and leaves in `existing` only those that found no place."""
    for key, entry in wanted.items():
        _fill(entry, forms=(), count=count)
        if key in existing and _have_same_shape(existing[key], entry):
            old = existing.pop(key)
            entry.msgstr = old.msgstr
            entry.msgstr_plural = old.msgstr_plural
            entry.flags = old.flags
            entry.tcomment = old.tcomment


def merge(path: Path, library: Library, with_themes: bool = True) -> tuple[int, int]:
    """Brings a catalog up to date. Returns how many entries are translated, and how many there are.

    Translations of text that is gone stay at the end, as obsolete entries.
    """
    path = path.absolute()
    faults = list[Problem]()
    catalog = open_po(path, warnings=[], faults=faults)
    if faults:  # Writing the file would lose those entries.
        raise ProblemError(*faults)
    domain = ""
    if path.match(f"themes/*/{languages.PATTERN}"):
        theme_folder = path.parents[3]  # above locale/CODE/LC_MESSAGES/
        domain = f"themes/{theme_folder.name}"
        library = library.with_root(theme_folder.parent.parent)
    wanted = template(library, domain)
    if not with_themes:
        wanted = {key: entry for key, entry in wanted.items() if not _belongs_to_a_theme(key)}
    existing, duplicates = _entries_by_key(catalog, is_for_theme=bool(domain))
    rule = plural_rule(catalog, path.parent.parent.name)
    count = rule[0] if rule else _USUAL_FORM_COUNT
    _give_plural_forms(existing, wanted, count)
    _suggest(existing, wanted)
    _move_translations(existing, wanted, count)
    retired = [*existing.values(), *duplicates]
    for entry in retired:
        entry.obsolete = True
    try:
        write_atomically(
            path, as_po([*wanted.values(), *retired], catalog.metadata, catalog.header)
        )
    except OSError as error:
        raise cannot_write(path, error) from None
    return sum(entry.translated() for entry in wanted.values()), len(wanted)


@dataclass(frozen=True)
class Coverage:
    language: str
    translated: int
    total: int


def coverage(library: Library, codes: list[str]) -> list[Coverage]:
    """Counts the translated texts of the code and all content, with each language's fallback."""
    if not codes:
        return []
    wanted: set[tuple[Key, str]] = {
        (key, "")
        for key in template_keys(BUILT_IN / languages.TEMPLATE)
        if not _belongs_to_a_theme(key)
    }
    wanted |= {((DATA, text.source), text.domain) for text, _where in data_texts(library)}
    found = []
    for code in codes:
        language = languages.CatalogLanguage(Library(library.roots, library.mounts), code)
        translated = [key for key, domain in wanted if language.find(key, domain)]
        found.append(Coverage(code, len(translated), len(wanted)))
    return found
