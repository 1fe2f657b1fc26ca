"""Templates, new catalogs, merging, and how much of the game each language covers."""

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
        if text.domain == domain or not domain:
            add_text(entries, None if domain else text.domain or DATA, text, where)
    return entries


def as_po(entries: Iterable[POEntry], metadata: dict[str, str], comment: str = "") -> bytes:
    catalog = POFile(wrapwidth=100)
    catalog.extend(entries)
    catalog.header = comment
    catalog.metadata = {"Project-Id-Version": "Spacewar Arcade"} | metadata | _AS_UTF8
    return str(catalog).removeprefix("#\n").encode()


def _fill(entry: POEntry, forms: Sequence[str], count: int) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms if len(forms) == count else [""] * count))
    else:
        entry.msgstr = "".join(forms[:1])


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
    for (context, english), entry in entries.items():
        if domain:
            found = known.find((DATA, english), domain)
        elif context and _belongs_to_a_theme(
            (context, english)
        ):  # Such a context is the theme's domain.
            found = known.find((DATA, english), context)
        else:
            found = known.find((context, english), "")
        forms = found.as_written if found else ()
        _fill(entry, forms * count if entry.msgid_plural and len(forms) == 1 else forms, count)
    name = f"{domain}/{languages.PATTERN}".replace("*", code).lstrip("/")
    text = as_po(entries.values(), {"Language": code, "Plural-Forms": rule})
    return write_new(folders.data, {name: text}), code


def _belongs_to_a_theme(key: Key) -> bool:
    return (key[0] or "").startswith("themes/")


def _has_text(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _suggest(existing: dict[Key, POEntry], wanted: dict[Key, POEntry]) -> None:
    """Moves the translation of reworded text to the new wording, marked fuzzy."""
    for context, english in [key for key in existing if key not in wanted]:
        old = existing[context, english]
        if old.obsolete or not _has_text(old):
            continue
        candidates = [
            new.msgid
            for key, new in wanted.items()
            if key not in existing
            and key[0] == context
            and bool(new.msgid_plural) == bool(old.msgid_plural)
        ]
        if closest := get_close_matches(english, candidates, n=1, cutoff=0.7):
            existing[context, closest[0]] = existing.pop((context, english))
            old.flags = list(dict.fromkeys([*old.flags, "fuzzy"]))


def _give_plural_forms(
    existing: dict[Key, POEntry], wanted: dict[Key, POEntry], count: int
) -> None:
    """Copies the translation of a text that has gained plural forms into each of them."""
    for key, new in ((key, new) for key, new in wanted.items() if new.msgid_plural):
        old_key = key if key in existing else (key[0], new.msgid_plural)
        if (old := existing.get(old_key)) and not old.msgid_plural:
            old.msgid_plural = new.msgid_plural
            old.msgstr_plural = dict.fromkeys(range(count), old.msgstr)
            old.msgstr = ""
            existing[key] = existing.pop(old_key)


def merge(path: Path, library: Library, with_themes: bool = True) -> tuple[int, int]:
    """Brings a catalog up to date. Returns how many entries are translated, and how many there are.

    Translations of text that is gone stay at the end, as obsolete entries.
    """
    path = path.absolute()
    faults = list[Problem]()
    domain = "/".join(path.parts[-6:-4]) if path.match(f"themes/*/{languages.PATTERN}") else ""
    catalog = open_po(path, [], faults)
    if faults:  # writing the file would lose those entries
        raise ProblemError(*faults)
    wanted = template(library.with_root(path.parents[5]) if domain else library, domain)
    wanted = {
        key: entry for key, entry in wanted.items() if with_themes or not _belongs_to_a_theme(key)
    }
    existing = dict[Key, POEntry]()
    duplicates = []
    for entry in sorted(catalog, key=lambda entry: entry.obsolete):
        if domain and entry.msgctxt == DATA:  # a theme's catalog needs no contexts
            entry.msgctxt = None  # type: ignore[assignment]
        if existing.setdefault(key_of(entry), entry) is not entry and not entry.obsolete:
            duplicates.append(entry)
    rule = plural_rule(catalog, path.parent.parent.name)
    count = rule[0] if rule else 2  # of plural forms
    _give_plural_forms(existing, wanted, count)
    _suggest(existing, wanted)
    for key, entry in wanted.items():
        _fill(entry, (), count)
        if key in existing and bool(existing[key].msgid_plural) == bool(entry.msgid_plural):
            old = existing.pop(key)
            entry.msgstr = old.msgstr
            entry.msgstr_plural = old.msgstr_plural
            entry.flags = old.flags
            entry.tcomment = old.tcomment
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
