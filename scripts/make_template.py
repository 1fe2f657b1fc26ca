#!/usr/bin/env python3
"""Writes locale/messages.pot, and a template in each theme's own locale/."""

import io
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path

import bootstrap  # noqa: F401

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po
from pydantic import BaseModel

from environment import ROOT
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.skins import load_skin, skin_ids
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.games.spacewar import lessons, themes
from spacewar_arcade.i18n import Text

CONTEXT_FIRST = ((1, "c"), 2)
KEYWORDS = {
    "_": (1,),
    "msg": (1,),
    "ngettext": (1, 2),
    "nmsg": (1, 2),
    "pgettext": CONTEXT_FIRST,
    "pmsg": CONTEXT_FIRST,
}


def _texts(value: object, where: str) -> Iterator[tuple[Text, str]]:
    if isinstance(value, Text):
        yield value, where
    elif isinstance(value, BaseModel | dict):
        for key, inner in dict(value).items():
            yield from _texts(inner, f"{where} > {key}")
    elif is_dataclass(value):
        for field in fields(value):
            yield from _texts(getattr(value, field.name), f"{where} > {field.name}")
    elif isinstance(value, tuple | list):
        for inner in value:
            yield from _texts(inner, where)


def _data_texts() -> Iterator[tuple[Text, str]]:
    library = Library()
    for skin in skin_ids(library):
        yield from _texts(load_skin(library, skin), f"skin {skin}")
    yield from _texts(themes.read_defaults(library, themes.DEFAULTS_FILES[0]), "SpaceWar")
    for name in library.names(lessons.PATTERN):
        yield from _texts(lessons.read_lesson(library, name)[0], f"lesson {Path(name).stem}")
    for theme in themes.theme_ids(library):
        for text, where in _texts(themes.load_theme(library, theme), f"theme {theme}"):
            if text.domain == f"themes/{theme}":
                yield text, where
    for kind in (kind for spec in GAMES.values() for kind in spec.kinds):
        for name in library.names(kind.pattern):
            if kind.texts and not name.startswith("themes"):
                yield from _texts(kind.texts(library, name), f"{kind.name} {Path(name).stem}")


def templates() -> dict[Path, bytes]:
    catalogs = {"": Catalog()}
    for path in sorted((ROOT / "spacewar_arcade").rglob("*.py")):
        found = extract_from_file("python", path, KEYWORDS, ("Translators:",), None, True)
        for _line, message, comments, context in found:
            # With no line numbers, a template changes only when its text does.
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            catalogs[""].add(message, locations=place, auto_comments=comments, context=context)
    for text, where in _data_texts():
        catalog = catalogs.setdefault(text.domain, Catalog())
        catalog.add(text.source, auto_comments=[where], context=None if text.domain else "data")
    return {ROOT / domain / "locale/messages.pot": _write(c) for domain, c in catalogs.items()}


def _write(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # "95% interval" is no format
    body = io.BytesIO()
    write_po(body, catalog, width=100, omit_header=True, include_lineno=False)
    header = (
        'msgid ""\nmsgstr ""\n"Project-Id-Version: Spacewar Arcade\\n"\n"MIME-Version: 1.0\\n"\n'
        '"Content-Type: text/plain; charset=UTF-8\\n"\n"Content-Transfer-Encoding: 8bit\\n"\n\n'
    )
    return header.encode() + body.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    for file, content in templates().items():
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)
