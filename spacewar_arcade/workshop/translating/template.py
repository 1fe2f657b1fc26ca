"""The list of all texts to translate, in the order in which players meet them.

A text's key is its context and its English. A theme's texts belong to its domain, themes/THEME. In
the theme's own catalog they have no context, and in the whole game's the domain is their context.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, partial

from polib import POEntry, POFile

from spacewar_arcade.content.kinds import SHARED_KINDS, Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.format_flags import with_format_flag
from spacewar_arcade.content.translation.po_files import Key, key_of, open_po
from spacewar_arcade.games.registry import GAMES, installed
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.workshop.all_content import DATA, data_texts, domain_of, texts_of_file
from spacewar_arcade.workshop.package_texts import texts_of_package
from spacewar_arcade.workshop.translating.parts import (
    LAUNCHER,
    Part,
    all_parts,
    game_part,
    parts_of,
)

_AS_UTF8 = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def add_text(entries: dict[Key, POEntry], key: Key, comment: str) -> POEntry:
    """Adds a line to the comment of an entry, which is made if it is new. Returns the entry."""
    if key not in entries:
        context, english = key
        entries[key] = POEntry(msgctxt=context, msgid=english)
    entry = entries[key]
    # A long line that was read from a file has been wrapped.
    unwrapped = " ".join(entry.comment.split())
    if f" {comment} " not in f" {unwrapped} ":
        entry.comment = f"{entry.comment}\n{comment}".lstrip()
    return entry


@cache
def _shipped_template() -> POFile:
    return open_po(BUILT_IN / languages.TEMPLATE, warnings=[], faults=[])


def package_entries(game_id: str) -> dict[Key, POEntry]:
    """Returns the entries for the texts in the code of a game from a package."""
    entries: dict[Key, POEntry] = {}
    for text in texts_of_package(game_id):
        entry = add_text(entries, text.key, game_part(game_id).comment(text.file))
        if text.plural:
            entry.msgid_plural = text.plural
            entry.msgstr_plural = {0: "", 1: ""}
    return entries


def template(library: Library, domain: str = "") -> dict[Key, POEntry]:
    """Returns the entries for one theme's catalog, or with no domain for the whole game."""
    if not domain:
        shipped = {key_of(entry): copy(entry) for entry in _shipped_template()}
        for game_id in installed().games:
            shipped |= package_entries(game_id)
        return with_content(shipped, library, partial(_may_differ_from_shipped, library))
    entries: dict[Key, POEntry] = {}
    for text, where in data_texts(library, [domain]):
        add_text(entries, (None, text.source), where)
    return entries


def _may_differ_from_shipped(library: Library, name: str) -> bool:
    """Says whether a file has to be read, since the shipped template may lack its texts.

    Reading all the built-in content would take seconds. A theme's files borrow from each other, so
    a mod that touches one may change them all.
    """
    file_or_theme = domain_of(name) or name
    return any(os.path.exists(root / file_or_theme) for root in library.roots if root != BUILT_IN)


def with_content(
    entries: dict[Key, POEntry], library: Library, is_wanted: Callable[[str], bool]
) -> dict[Key, POEntry]:
    """Adds the texts of the wanted content files, each at the end of its game's part."""
    kinds_by_part: list[tuple[Part, Sequence[Kind]]] = [(LAUNCHER, SHARED_KINDS)]
    kinds_by_part += [(game_part(game_id), game.kinds) for game_id, game in GAMES.items()]
    for part, kinds in kinds_by_part:
        with_texts = [kind for kind in kinds if kind.texts]
        files = [(kind, name) for kind in with_texts for name in library.names(kind.pattern)]
        for kind, name in files:
            if not is_wanted(name):
                continue
            for text, where in texts_of_file(library, kind, name):
                add_text(entries, (text.domain or DATA, text.source), part.comment(where))
    parts = all_parts()

    def place(entry: POEntry) -> tuple[int, bool, str]:
        earliest = parts_of(entry, parts) or parts[-1:]
        is_themes = belongs_to_a_theme(key_of(entry))
        return parts.index(earliest[0]), is_themes, entry.msgctxt if is_themes else ""

    return {key_of(entry): entry for entry in sorted(entries.values(), key=place)}


def keys_in_parts(entries: dict[Key, POEntry], parts: list[Part]) -> set[Key]:
    if parts == all_parts():
        return set(entries)
    return {key for key, entry in entries.items() if parts_of(entry, parts)}


def belongs_to_a_theme(key: Key) -> bool:
    context, _english = key
    return context is not None and context.startswith("themes/")


def lookup_key(key: Key) -> tuple[Key, str]:
    """Returns the key and the domain by which a language finds a text of the main template."""
    context, english = key
    if context and belongs_to_a_theme(key):
        return (DATA, english), context
    return key, ""


def fill(entry: POEntry, forms: Sequence[str], form_count: int) -> None:
    """Writes a translation into an entry. The language has `form_count` plural forms."""
    if not entry.msgid_plural:
        entry.msgstr = forms[0] if forms else ""
    elif len(forms) == form_count:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr_plural = dict.fromkeys(range(form_count), "")


def as_po(entries: Iterable[POEntry], header: dict[str, str], comment: str = "") -> bytes:
    """Returns a catalog's file, in which the texts that have placeholders are flagged."""
    catalog = POFile(wrapwidth=100)
    catalog.extend(entries)
    for entry in catalog:
        if not entry.obsolete:
            forms = [entry.msgstr, *entry.msgstr_plural.values()]
            entry.flags = with_format_flag(entry.flags, [entry.msgid, entry.msgid_plural], forms)
    catalog.header = comment
    catalog.metadata = {"Project-Id-Version": "Spacewar Arcade"} | header | _AS_UTF8
    return str(catalog).removeprefix("#\n").encode()
