"""All kinds of content, and every content file in a folder or on the search path."""

import os
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from spacewar_arcade.content.kinds import (
    SHARED_KINDS,
    YAML_SUFFIXES,
    Kind,
    Reading,
    missing_theme,
    read_file,
    settings_kind,
    show_catalog,
)
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.catalogs import read_catalog, template_keys
from spacewar_arcade.content.translation.languages import TEMPLATE
from spacewar_arcade.content.translation.po_files import Key, open_po
from spacewar_arcade.content.translation.texts import texts_in
from spacewar_arcade.games.registry import GAMES, installed
from spacewar_arcade.i18n import Message, Text, msg
from spacewar_arcade.net.settings import Network
from spacewar_arcade.storage.folders import BUILT_IN
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest
from spacewar_arcade.workshop.package_texts import texts_of_package

DATA = "data"  # the context of text from a data file that is no theme's
_MOST_UNKNOWN = 30  # A catalog is warned of no more unused entries than this.
_LONGEST_QUOTED = 80


def all_kinds() -> list[Kind]:
    kinds: list[Kind] = []
    for game in GAMES.values():
        kinds += [*game.kinds, settings_kind(game.id, game.options)]
    kinds.append(settings_kind("network", Network))
    for kind in SHARED_KINDS:
        # Only here is all content known, against which a catalog's entries are checked.
        kinds.append(replace(kind, read=_read_catalog) if kind.name == "catalog" else kind)
    return kinds


def files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def kind_of(name: str) -> Kind | None:
    """Tells the kind of a file from its name in the library."""
    for kind in all_kinds():
        # `match` looks only at the end of a path, so the depth is compared too.
        if kind.pattern.count("/") == name.count("/") and Path(name).match(kind.pattern):
            return kind
    return None


def domain_of(name: str) -> str:
    """Returns themes/THEME for a file of a theme, whose texts have catalogs of their own."""
    parts = PurePosixPath(name).parts
    return "/".join(parts[:2]) if parts[0] == "themes" else ""


def why_unrecognised(names: Iterable[str]) -> Message:
    """Says that none of these files is content. The advice is given only if one is YAML."""
    if any(name.lower().endswith(YAML_SUFFIXES) for name in names):
        return msg(
            "no content was recognised here; a loose YAML file needs a line such as “kind: theme”"
        )
    return msg("no content was recognised here")


def read_root(root: Path, library: Library) -> dict[Path, Reading]:
    """Reads each content file of a folder that is shaped like a mod, as if it were installed."""
    found = {}
    for path in files_in(root):
        kind = kind_of(path.relative_to(root).as_posix())
        if kind and (reading := read_file(path, [kind], library)):
            found[path] = reading
    return found


def data_texts(
    library: Library, contexts: Collection[str | None] | None = None
) -> Iterator[tuple[Text, str]]:
    """Yields the texts of all content, or only of those contexts, each with where it appears."""
    for kind in all_kinds():
        if kind.texts is None:
            continue
        for name in library.names(kind.pattern):
            if contexts is None or (domain_of(name) or DATA) in contexts:
                yield from texts_of_file(library, kind, name)


def texts_of_file(library: Library, kind: Kind, name: str) -> Iterator[tuple[Text, str]]:
    """Yields the texts of one content file, each with where it appears."""
    if kind.texts is None:
        return
    try:
        content = kind.texts(Library(library.roots), name)  # Its warnings go unheard.
    except ProblemError:  # `check` reports it
        return
    path = PurePosixPath(name)
    content_id = path.parent.name if kind.name == "theme" else path.stem
    for keys, text in texts_in(content):
        if text.domain == domain_of(name):
            where = (key for key in keys if isinstance(key, str))
            yield text, " > ".join([f"{kind.name} {content_id}", *where])


def _read_catalog(library: Library, name: str) -> dict[str, Any]:
    """Reads a catalog, and warns of each entry that translates no text of the game."""
    shown = show_catalog(library, name)
    path = library.copies(name)[-1]
    if missing_theme(library, name):  # Nothing can be said of its entries.
        return shown
    domain = domain_of(name)
    line_by_key = {
        (domain or context, english): translation.line
        for (context, english), translation in read_catalog(path, warnings=[]).items()
    }
    known = _known_keys(library, set(line_by_key), is_for_theme=bool(domain))
    unknown = [key for key in line_by_key if key not in known]
    for context, english in unknown[:_MOST_UNKNOWN]:
        why = _matches_nothing(english, context, known)
        library.warnings.append(Problem(path, line_by_key[context, english], why, "warning"))
    return shown


def _known_keys(library: Library, wanted: set[Key], is_for_theme: bool) -> set[Key]:
    """Returns keys of the game's texts. A key is a context and an English text.

    Reading all content is slow with many mods, so it looks in the likeliest places first, and only
    for as long as a wanted key is missing.
    """
    known = set(template_keys(BUILT_IN / TEMPLATE))
    for game_id in installed().games:
        known.update(package_text.key for package_text in texts_of_package(game_id))
    built_in = Library()
    searched = [library] if is_for_theme else [built_in, library]
    for within in searched:
        contexts = {context for context, _english in wanted - known}
        if contexts:
            for text, _where in data_texts(within, contexts):
                known.add((text.domain or DATA, text.source))
    if wanted - known:  # An entry may be for the plural of a text.
        for entry in open_po(BUILT_IN / TEMPLATE, warnings=[], faults=[]):
            known.add((entry.msgctxt, entry.msgid_plural))
    return known


def _matches_nothing(english: str, context: str | None, known: set[Key]) -> Message:
    contexts = sorted(known_context or "" for known_context, text in known if text == english)
    if contexts:
        return msg(
            "this entry is never used: the game has “{text}” only with the msgctxt “{value}”",
            text=english[:_LONGEST_QUOTED],
            value=contexts[0],
        )
    why = msg(
        "this entry is never used: the game has no text “{text}”", text=english[:_LONGEST_QUOTED]
    )
    alike = [text for known_context, text in known if known_context == context and text]
    return suggest(why, english, alike, most_listed=0)
