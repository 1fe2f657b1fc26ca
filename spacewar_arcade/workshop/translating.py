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
    """For one theme's own catalog, or else for everything: code, data and all themes."""
    shipped = () if domain else open_po(BUILT_IN / languages.TEMPLATE, [], [])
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
    """What is translated already, in this language or the one it falls back to, is filled in."""
    code = tidy(code)
    locale, domain = _locale(code), f"themes/{theme}" if theme else ""
    if theme and not library.find(f"{domain}/theme.yaml"):
        raise InputError(msg("there is no theme “{name}”", name=theme))
    count, rule = _plural_forms(locale)
    known, entries = languages.CatalogLanguage(library, code), template(library, domain)
    for (context, english), entry in entries.items():
        is_theme = _is_themes((context, english))
        found = known.find(
            (DATA if is_theme or domain else context, english), domain or (context or "") * is_theme
        )
        forms = found.as_written if found else ()
        _fill(entry, forms * count if entry.msgid_plural and len(forms) == 1 else forms, count)
    name = f"{domain}/{languages.PATTERN}".replace("*", code).lstrip("/")
    text = as_po(entries.values(), {"Language": code, "Plural-Forms": rule})
    return write_new(folders.data, {name: text}), code


def _is_themes(key: Key) -> bool:
    return (key[0] or "").startswith("themes/")


def _has_text(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _suggest(own: dict[Key, POEntry], wanted: dict[Key, POEntry]) -> None:
    """Moves the translation of reworded text to the new wording, marked fuzzy."""
    for context, english in [key for key in own if key not in wanted]:
        old = own[context, english]
        alike = [
            new.msgid
            for key, new in wanted.items()
            if key not in own and (key[0], not new.msgid_plural) == (context, not old.msgid_plural)
        ]
        is_live = _has_text(old) and not old.obsolete
        for text in get_close_matches(english, alike if is_live else (), 1, 0.7):
            own[context, text] = own.pop((context, english))
            old.flags = list(dict.fromkeys([*old.flags, "fuzzy"]))


def _give_plural_forms(own: dict[Key, POEntry], wanted: dict[Key, POEntry], count: int) -> None:
    """A text that has gained plural forms keeps its translation, in each of them."""
    for key, new in ((key, new) for key, new in wanted.items() if new.msgid_plural):
        old_key = key if key in own else (key[0], new.msgid_plural)
        if (old := own.get(old_key)) and not old.msgid_plural:
            old.msgid_plural, old.msgstr_plural = (
                new.msgid_plural,
                dict.fromkeys(range(count), old.msgstr),
            )
            old.msgstr, own[key] = "", own.pop(old_key)


def merge(path: Path, library: Library, with_themes: bool = True) -> tuple[int, int]:
    """Brings a catalog up to date. Returns how many entries are translated, and how many there are.

    Translations of text that is gone stay at the end, as obsolete entries.
    """
    path, faults = path.absolute(), list[Problem]()
    domain = "/".join(path.parts[-6:-4]) if path.match(f"themes/*/{languages.PATTERN}") else ""
    catalog = open_po(path, [], faults)
    if faults:  # writing the file would lose those entries
        raise ProblemError(*faults)
    wanted = template(library.with_root(path.parents[5]) if domain else library, domain)
    wanted = {k: e for k, e in wanted.items() if with_themes or not _is_themes(k)}
    own, spare = dict[Key, POEntry](), []
    for entry in sorted(catalog, key=lambda entry: entry.obsolete):
        if domain and entry.msgctxt == DATA:  # a theme's catalog needs no contexts
            entry.msgctxt = None  # type: ignore[assignment]
        if own.setdefault(key_of(entry), entry) is not entry and not entry.obsolete:
            spare.append(entry)
    count = (plural_rule(catalog, path.parent.parent.name) or (2,))[0]
    _give_plural_forms(own, wanted, count)
    _suggest(own, wanted)
    for key, entry in wanted.items():
        _fill(entry, (), count)
        if key in own and bool(own[key].msgid_plural) == bool(entry.msgid_plural):
            old = own.pop(key)
            entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
            entry.flags, entry.tcomment = old.flags, old.tcomment
    retired = [*own.values(), *spare]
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
    """Of the text in the code and in all content, with what a language falls back to."""
    if not codes:
        return []
    wanted: set[tuple[Key, str]] = {
        (key, "") for key in template_keys(BUILT_IN / languages.TEMPLATE) if not _is_themes(key)
    }
    wanted |= {((DATA, text.source), text.domain) for text, _where in data_texts(library)}
    found = []
    for code in codes:
        language = languages.CatalogLanguage(Library(library.roots, library.mounts), code)
        found.append(Coverage(code, sum(bool(language.find(*one)) for one in wanted), len(wanted)))
    return found
