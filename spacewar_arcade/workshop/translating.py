"""Templates, new catalogs, merging, and how much of the game each language covers."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.catalogs import (
    Key,
    catalog_text,
    key_of,
    parse_po,
    template_keys,
    usual_plural_forms,
)
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.files import reason, write_atomically
from spacewar_arcade.storage.folders import BUILT_IN, Folders
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.workshop.catalogue import all_kinds
from spacewar_arcade.workshop.making import write_new

DATA = "data"  # the context of text from a data file that is no theme's


def data_texts(library: Library) -> Iterator[tuple[Text, str]]:
    """The text of all content, each with where it appears."""
    quiet = Library(library.roots)
    for kind in all_kinds():
        for name in library.names(kind.pattern) if kind.texts else ():
            path = PurePosixPath(name)
            is_theme = path.parts[0] == "themes"
            try:
                content = kind.texts and kind.texts(quiet, name)
            except ProblemError:  # `check` reports it
                continue
            for keys, text in texts_in(content):
                if text.domain == (str(path.parent) if is_theme else ""):
                    where = (key for key in keys if isinstance(key, str))
                    yield (
                        text,
                        " > ".join(
                            [f"{kind.name} {path.parent.name if is_theme else path.stem}", *where]
                        ),
                    )


def template(library: Library, domain: str = "") -> Catalog:
    """For one theme's own catalog, or else for everything: code, data and all themes."""
    catalog = Catalog() if domain else parse_po(BUILT_IN / languages.TEMPLATE, [])
    for text, where in data_texts(library):
        if text.domain == domain or not domain:
            context = None if domain else text.domain or DATA
            catalog.add(text.source, auto_comments=[where], context=context)
    return catalog


def as_po(catalog: Catalog, header: dict[str, str], comment: str = "") -> bytes:
    """The header is ours, since Babel's holds dates and made-up addresses."""
    for entry in catalog:
        entry.flags.discard("python-format")  # "95% interval" is no format
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True, include_lineno=False)
    header = {"Project-Id-Version": "Spacewar Arcade"} | header
    header |= {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    lines = "".join(f'"{key}: {value}\\n"\n' for key, value in header.items())
    return f'{comment}msgid ""\nmsgstr ""\n{lines}\n'.encode() + body.getvalue().rstrip() + b"\n"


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
    locale, domain = _locale(code), f"themes/{theme}" if theme else ""
    first, *rest = re.split("[_-]", code)
    code = "_".join(
        [first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)]
    )
    if theme and not library.find(f"{domain}/theme.yaml"):
        raise InputError(msg("there is no theme “{name}”", name=theme))
    count, rule = _plural_forms(locale)
    known, catalog = languages.CatalogLanguage(library, code), template(library, domain)
    catalog.mime_headers = [("Plural-Forms", rule)]
    for entry in filter(lambda entry: entry.id, catalog):
        context, english = key_of(entry)
        is_theme = (context or "").startswith("themes/")
        found = known.find(
            (DATA if is_theme or domain else context, english), domain or (context or "") * is_theme
        )
        forms = found.forms if found else ()
        entry.string = (
            (forms if len(forms) == count else ("",) * count)
            if entry.pluralizable
            else "".join(forms[:1])
        )
    name = f"{domain}/{languages.PATTERN}".replace("*", code).lstrip("/")
    return write_new(
        folders.data, {name: as_po(catalog, {"Language": code, "Plural-Forms": rule})}
    ), code


def _suggest(catalog: Catalog, wanted: Catalog) -> None:
    """Moves the translation of reworded text to the new wording, marked fuzzy.

    Babel's own matching also guesses from text that has not changed, and more so at each merge.
    """
    new = {key_of(e): e for e in wanted if e.id and not catalog.get(key_of(e)[1], e.context)}
    for old in [e for e in catalog if e.id and not wanted.get(key_of(e)[1], e.context)]:
        context, english = key_of(old)
        alike = [
            text
            for (where, text), entry in new.items()
            if where == context and entry.pluralizable == old.pluralizable
        ]
        for text in get_close_matches(english, alike, 1, 0.7):
            catalog.delete(english, context)
            catalog.add(
                new.pop((context, text)).id,
                old.string,
                flags=["fuzzy"],
                user_comments=old.user_comments,
                context=context,
            )


def merge(path: Path, library: Library, with_themes: bool = True) -> tuple[int, int]:
    """Brings a catalog up to date. Returns how many entries are translated, and how many there are.

    Translations of text that is gone stay at the end, as obsolete entries.
    """
    path = path.absolute()
    is_themes_own = path.match(f"themes/*/{languages.PATTERN}")
    domain = "/".join(path.parts[-6:-4]) if is_themes_own else ""
    catalog, wanted = (
        parse_po(path, []),
        template(library.with_root(path.parents[5]) if domain else library, domain),
    )
    for entry in list(wanted):
        if not with_themes and (entry.context or "").startswith("themes/"):
            wanted.delete(key_of(entry)[1], entry.context)
    for entry in list(catalog):  # a theme's catalog may have been written with contexts
        if domain and entry.id and entry.context == DATA:
            catalog.delete(key_of(entry)[1], DATA)
            catalog.add(
                entry.id, entry.string, flags=entry.flags, user_comments=entry.user_comments
            )
    retired, catalog.obsolete = catalog.obsolete, {}
    for key, entry in retired.items():
        if wanted.get(key_of(entry)[1], entry.context) and not catalog.get(
            key_of(entry)[1], entry.context
        ):
            catalog[entry.id] = entry
        else:
            catalog.obsolete[key] = entry
    untranslated = [e for e in catalog if e.id and not any(e.string or ()) and not e.user_comments]
    for entry in untranslated:
        catalog.delete(key_of(entry)[1], entry.context)
        if not wanted.get(key_of(entry)[1], entry.context):  # it may be typed over the English
            english, context = key_of(entry)[1], entry.context
            catalog.obsolete[english if context is None else (english, context)] = entry
    _suggest(catalog, wanted)
    catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    text = catalog_text(path, [])
    head = re.match(r'((?:#.*\n|\s*\n)*)msgid ""\s*msgstr\s*((?:".*"\s*)*)', text)
    header = dict(re.findall(r"([\w-]+): *(.*?)\\n", re.sub(r'"\s*"', "", head[2]))) if head else {}
    try:
        write_atomically(path, as_po(catalog, header, head[1] if head else ""))
    except OSError as error:
        raise InputError(
            msg("{path} cannot be written: {reason}", path=path, reason=reason(error))
        ) from None
    entries = [entry for entry in catalog if entry.id]
    return sum(bool(e.string) and all(e.string or ()) and not e.fuzzy for e in entries), len(
        entries
    )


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
        (key, "") for key in template_keys(BUILT_IN / languages.TEMPLATE)
    }
    wanted |= {((DATA, text.source), text.domain) for text, _where in data_texts(library)}
    found = []
    for code in codes:
        language = languages.CatalogLanguage(Library(library.roots, library.mounts), code)
        found.append(Coverage(code, sum(bool(language.find(*one)) for one in wanted), len(wanted)))
    return found
