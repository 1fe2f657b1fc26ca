"""Writes docs/reference.md and assets/schemas/ from the models that check the files."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from scripts.docs import schemas
from scripts.environment import ROOT
from spacewar_arcade.content.kinds import SHARED_KINDS
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.content import themes
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count, Crowd
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Defaults, Theme
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.settings import Display, General
from spacewar_arcade.workshop.catalogue import all_kinds
from spacewar_arcade.workshop.scaffolding import schema_path

PATH = ROOT / "docs" / "reference.md"
HEAD = """# File reference

Every key of every file that can be edited. `python -m scripts.docs.make_reference` writes this page
from the models that check those files.
A dot is a level of indentation, `ID` a name you choose, and `[]` an
entry of a list. Colours, paths and limits are explained in [content.md](content.md).
"""
NOTES = {"emitter": "A span is a number or `[least, most]`."}
# These stand in many places, so each has a section of its own: its title, and where it is written.
SHARED_PARTS: dict[type[BaseModel], tuple[str, str]] = {
    Effect: ("Effect", "An entry of `effects`. It has one verb; see [effects.md](effects.md)."),
    Check: ("Check", "What stands under `if`: one of these, or a list of which all must hold."),
    Count: ("Count", "What stands under `per`: one key, and `of` if wanted."),
    Crowd: ("Crowd", "What stands under `near`."),
    SceneLine: ("Scene line", "An entry of a `say` or a campaign's story. Text alone will do."),
}


def _inner_model(annotation: Any, key: str) -> tuple[type[BaseModel], str] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, key
    key += {dict: ".ID", tuple: "[]"}.get(get_origin(annotation), "")
    return next(filter(None, (_inner_model(inner, key) for inner in get_args(annotation))), None)


def _words_of(annotation: Any) -> tuple[str, ...]:
    """Returns the fixed words that a key takes, also where it may be left out."""
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    if get_origin(annotation) in (Annotated, Union):
        return _words_of(get_args(annotation)[0])
    return ()


def _allowed(field: FieldInfo) -> str:
    if words := _words_of(field.annotation):
        return ", ".join(words)
    if (inner := _inner_model(field.annotation, "")) and inner[0] in SHARED_PARTS:
        title, _where = SHARED_PARTS[inner[0]]
        return f"[{title.lower()}s](#{title.lower().replace(' ', '-')})"
    limits = [
        getattr(rule, end) for rule in field.metadata for end in ("ge", "le") if hasattr(rule, end)
    ]
    return f"{limits[0]:,} to {limits[1]:,}" if len(limits) == 2 and limits[1] < 10**9 else ""


def _default(field: FieldInfo, preset: Any) -> str:
    value = field.default if preset is None else preset
    value = value.source if isinstance(value, Text) else value
    if preset is None and field.is_required():
        return "required"
    if isinstance(value, dict | BaseModel) or value in (None, "", ()) or len(str(value)) > 44:
        return ""
    return f"`{json.dumps(value).removesuffix('.0')}`"


def _rows(model: type[BaseModel], prefix: str, presets: Any, told: set[type]) -> Iterator[str]:
    for name, field in model.model_fields.items():
        if field.exclude or field.json_schema_extra == {"derived": True}:
            continue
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
        *((title, where, model, None) for model, (title, where) in SHARED_PARTS.items()),
        ("Character", "`NAME.chr`, in the characters folder.", Character, None),
        ("General settings", "`spacewar.ini`.", General, None),
        ("Display and sound", "`settings.cfg`.", Display, None),
    ]
    kinds = {kind.name: kind for kind in reversed(all_kinds()) if kind not in SHARED_KINDS}
    for kind in (*reversed(kinds.values()), *SHARED_KINDS):
        if kind.model and kind.model not in (Theme, Defaults):
            title = kind.name.replace("-", " ").capitalize()
            where = re.sub(r"\[(\w)\w\]", r"\1", kind.pattern)  # either case is allowed there
            files.append(
                (title, f"`{where}`. {NOTES.get(kind.name, '')}".strip(), kind.model, None)
            )
    lines = [HEAD]
    for title, where, model, presets in files:
        lines += [
            f"## {title}\n",
            f"{where}\n",
            "| Key | Default | Allowed | Meaning |",
            "|---|---|---|---|",
        ]
        lines += [*_rows(model, "", presets, set(SHARED_PARTS)), ""]
    return "\n".join(lines)


def generated() -> dict[Path, str]:
    kinds = schemas.yaml_kinds().items()
    return {PATH: reference()} | {
        ROOT / "assets" / schema_path(n): schemas.schema_of(k) for n, k in kinds
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
