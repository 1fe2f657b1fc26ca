"""Starts a catalog for a language, in the user's own folder."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import usual_plural_forms
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.content.translation.po_files import Key, open_po
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.workshop.scaffolding import write_new
from spacewar_arcade.workshop.translating.merging import merge
from spacewar_arcade.workshop.translating.parts import (
    ALL,
    PARTS_HEADER,
    header_with_parts,
    parts_named,
)
from spacewar_arcade.workshop.translating.template import (
    as_po,
    fill,
    keys_in_parts,
    lookup_key,
    template,
)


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
    if not locale.plural_form.tags:
        return 1, "nplurals=1; plural=0;"
    # CLDR's rules have parts for fractions, which gettext's have not and our counts never need.
    rule = to_gettext(locale.plural_form)
    rule = re.sub(r"\bi\b", "n", rule)
    rule = re.sub(r"\b[vwftec]\b", "0", rule)
    return len(locale.plural_form.tags | {"other"}), rule


def header_for(code: str) -> dict[str, str]:
    """Returns the header of a new catalog, with the language's plural rule."""
    code = tidy(code)
    _count, rule = _plural_forms(_locale(code))
    return {"Language": code, "Plural-Forms": rule}


def new_language(
    folders: Folders,
    library: Library,
    code: str,
    theme: str | None = None,
    parts: Sequence[str] | None = None,
) -> tuple[Path, str]:
    """Writes a catalog for those parts or for all, and returns its path and the language's code.

    What is translated already, in this language or the one it falls back to, is filled in.
    A catalog that was started for other parts gains these.
    """
    code = tidy(code)
    form_count, _rule = _plural_forms(_locale(code))
    domain = f"themes/{theme}" if theme else ""
    if theme and not library.find(f"{domain}/theme.yaml"):
        raise InputError(msg("there is no theme “{name}”", name=theme))
    wanted_parts = parts_named(parts or [ALL])
    name = f"{domain}/{languages.PATTERN}".replace("*", code).lstrip("/")
    path = folders.data / name
    if _is_for_some_parts(path):
        merge(path, library, more_parts=wanted_parts)
        return path, code
    known = languages.CatalogLanguage(library, code)
    entries = template(library, domain)
    wanted_keys = keys_in_parts(entries, wanted_parts)
    entries = {key: entry for key, entry in entries.items() if key in wanted_keys}
    for key, entry in entries.items():
        forms = _known_forms(known, key, domain)
        if entry.msgid_plural and len(forms) == 1:
            forms = forms * form_count
        fill(entry, forms, form_count)
    text = as_po(entries.values(), header_with_parts(header_for(code), wanted_parts))
    return write_new(folders.data, {name: text}), code


def _is_for_some_parts(path: Path) -> bool:
    return os.path.isfile(path) and PARTS_HEADER in open_po(path, warnings=[], faults=[]).metadata


def _known_forms(language: languages.CatalogLanguage, key: Key, domain: str) -> list[str]:
    """Returns what the language has already for an entry of a new catalog."""
    _context, english = key
    if domain:
        key = (domain, english)  # That is a theme's text as the main template has it.
    found = language.find(*lookup_key(key))
    return list(found.as_written) if found else []
