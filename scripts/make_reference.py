#!/usr/bin/env python3
"""Writes docs/reference.md from the models that check the files."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

import bootstrap  # noqa: F401

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from environment import ROOT
from spacewar_arcade.content.emitters import Emitter
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.skins import Skin
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.games.spacewar import themes
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.lessons import Lesson
from spacewar_arcade.games.spacewar.theme import Theme
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.settings import Computer, General

PATH = ROOT / "docs" / "reference.md"
HEAD = """# File reference

Every key of every file that can be edited. `scripts/make_reference.py` writes this page from the
models that check those files. A dot is a level of indentation, `ID` a name you choose, and `[]` an
entry of a list. Colours, paths and limits are explained in [content.md](content.md).
"""


def _inner_model(annotation: Any, key: str) -> tuple[type[BaseModel], str] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, key
    key += {dict: ".ID", tuple: "[]"}.get(get_origin(annotation), "")
    return next(filter(None, (_inner_model(inner, key) for inner in get_args(annotation))), None)


def _allowed(field: FieldInfo) -> str:
    if get_origin(field.annotation) is Literal:
        return ", ".join(get_args(field.annotation))
    limits = [
        getattr(rule, end) for rule in field.metadata for end in ("ge", "le") if hasattr(rule, end)
    ]
    return f"{limits[0]:,} to {limits[1]:,}" if len(limits) == 2 and limits[1] < 10**9 else ""


def _default(field: FieldInfo, preset: Any) -> str:
    value = field.default if preset is None else preset
    value = value.source if isinstance(value, Text) else value
    if preset is None and field.is_required():
        return "required"
    if isinstance(value, dict) or value in (None, "", ()) or len(str(value)) > 44:
        return ""
    return f"`{json.dumps(value).removesuffix('.0')}`"


def _rows(model: type[BaseModel], prefix: str, presets: Any, told: set[type]) -> Iterator[str]:
    for name, field in model.model_fields.items():
        key, preset = prefix + (field.title or field.alias or name), (presets or {}).get(name)
        cells = f"`{key}`", _default(field, preset), _allowed(field), field.description or ""
        yield f"| {' | '.join(cells)} |"
        if (inner := _inner_model(field.annotation, key)) and inner[0] not in told:
            is_list = inner[1] != key
            if is_list:
                told.add(inner[0])
            yield from _rows(inner[0], inner[1] + ".", None if is_list else preset, told)


def reference() -> str:
    defaults = themes.read_defaults(Library(), themes.DEFAULTS_FILES[0]).shown()
    files: list[tuple[str, str, type[BaseModel], Any]] = [
        ("Theme", "`themes/ID/theme.yaml`. `sentry` has the keys of a race.", Theme, defaults),
        ("Character", "`NAME.chr`, in the characters folder.", Character, None),
        ("Lesson", "`rules/spacewar/lessons/*.yaml`, played in order of name.", Lesson, None),
        ("Skin", "`assets/skins/ID.yaml`.", Skin, None),
        (
            "Emitter",
            "`assets/emitters/ID.yaml`. A span is a number or `[least, most]`.",
            Emitter,
            None,
        ),
        ("General settings", "`spacewar.ini`.", General, None),
        ("This computer's settings", "`settings.cfg`.", Computer, None),
    ]
    kinds = {kind.name: kind for spec in GAMES.values() for kind in reversed(spec.kinds)}
    for kind in kinds.values():
        if kind.model:
            title = kind.name.replace("-", " ").capitalize()
            where = re.sub(r"\[(\w)\w\]", r"\1", kind.pattern)  # either case is allowed there
            files.append((title, f"`{where}`.", kind.model, None))
    lines = [HEAD]
    for title, where, model, presets in files:
        lines += [
            f"## {title}\n",
            f"{where}\n",
            "| Key | Default | Allowed | Meaning |",
            "|---|---|---|---|",
        ]
        lines += [*_rows(model, "", presets, set()), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PATH.write_text(reference(), "utf-8", newline="\n")
