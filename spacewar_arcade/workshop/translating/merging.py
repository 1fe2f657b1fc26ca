"""Brings a translator's catalog up to date with the template, and loses no translation."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from polib import POEntry, POFile

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import plural_rule
from spacewar_arcade.content.translation.po_files import Key, key_of, open_po
from spacewar_arcade.storage.files import write_atomically, writing
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.workshop.all_content import DATA
from spacewar_arcade.workshop.similar_texts import SimilarTexts
from spacewar_arcade.workshop.translating.parts import (
    Part,
    all_parts,
    header_with_parts,
    parts_in_header,
)
from spacewar_arcade.workshop.translating.template import (
    as_po,
    belongs_to_a_theme,
    fill,
    keys_in_parts,
    template,
)

_LEAST_LIKENESS = 0.7  # A new text that is this much like a lost one is taken for its rewording.
_USUAL_FORM_COUNT = 2  # of plurals, for a catalog that does not say


def _has_text(entry: POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _have_same_shape(old: POEntry, new: POEntry) -> bool:
    """Whether both have plural forms, or neither."""
    return bool(old.msgid_plural) == bool(new.msgid_plural)


def _carry_over_to_rewordings(existing: dict[Key, POEntry], wanted: dict[Key, POEntry]) -> None:
    """Moves the translation of reworded text to the new wording, marked fuzzy."""
    # A rewording keeps its context, and has plural forms only if the old text had.
    new_texts: dict[tuple[str | None, bool], SimilarTexts] = defaultdict(SimilarTexts)
    for key, new in wanted.items():
        if key not in existing:
            new_texts[new.msgctxt, bool(new.msgid_plural)].add(new.msgid)
    for key, old in list(existing.items()):
        if key in wanted or old.obsolete or not _has_text(old):
            continue
        candidates = new_texts[old.msgctxt, bool(old.msgid_plural)]
        if closest := candidates.closest(old.msgid, _LEAST_LIKENESS):
            candidates.remove(closest)
            existing[old.msgctxt, closest] = existing.pop(key)
            old.flags = list(dict.fromkeys([*old.flags, "fuzzy"]))


def _give_plural_forms(
    existing: dict[Key, POEntry], wanted: dict[Key, POEntry], form_count: int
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
            old.msgstr_plural = dict.fromkeys(range(form_count), old.msgstr)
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
    existing: dict[Key, POEntry], wanted: dict[Key, POEntry], form_count: int
) -> None:
    """Fills the wanted entries in, and leaves in `existing` only those that found no place."""
    for key, entry in wanted.items():
        fill(entry, forms=(), form_count=form_count)
        if key in existing and _have_same_shape(existing[key], entry):
            old = existing.pop(key)
            entry.msgstr = old.msgstr
            entry.msgstr_plural = old.msgstr_plural
            entry.flags = old.flags
            entry.tcomment = old.tcomment


def merge(
    path: Path, library: Library, with_themes: bool = True, more_parts: Sequence[Part] = ()
) -> tuple[int, int]:
    """Brings a catalog up to date. Returns how many entries are translated, and how many there are.

    Translations of text that is gone stay at the end, as obsolete entries. A catalog that was
    started for some parts gains only their texts, and those of `more_parts`.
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
        wanted = {key: entry for key, entry in wanted.items() if not belongs_to_a_theme(key)}
    existing, duplicates = _entries_by_key(catalog, is_for_theme=bool(domain))
    rule = plural_rule(catalog, path.parent.parent.name)
    form_count = rule[0] if rule else _USUAL_FORM_COUNT
    _give_plural_forms(existing, wanted, form_count)
    _carry_over_to_rewordings(existing, wanted)
    parts = all_parts()
    if not domain:  # A theme's catalog always has all of its texts.
        wanted_parts = [*parts_in_header(catalog.metadata), *more_parts]
        parts = [part for part in parts if part in wanted_parts]
    # An entry from outside those parts stays too, if the translator has put it there.
    kept_keys = keys_in_parts(wanted, parts) | existing.keys()
    wanted = {key: entry for key, entry in wanted.items() if key in kept_keys}
    _move_translations(existing, wanted, form_count)
    retired = [*existing.values(), *duplicates]
    for entry in retired:
        entry.obsolete = True
    header = header_with_parts(catalog.metadata, parts)
    with writing(path):
        write_atomically(path, as_po([*wanted.values(), *retired], header, catalog.header))
    translated = [entry for entry in wanted.values() if entry.translated()]
    return len(translated), len(wanted)
