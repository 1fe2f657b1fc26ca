"""Writes docs/reference.md and assets/schemas/ from the models that check the files."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from scripts.docs import schemas
from scripts.environment import ROOT
from spacewar_arcade.content.kinds import SHARED_KINDS
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.content import themes
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count, Crowd
from spacewar_arcade.games.spacewar.rules.data.effects import Effect, Variable
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Event
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine, Speaker
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Defaults, Race, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.i18n import Text
from spacewar_arcade.storage.settings import Display, General
from spacewar_arcade.workshop.all_content import all_kinds
from spacewar_arcade.workshop.scaffolding import schema_path

PATH = ROOT / "docs" / "reference.md"
HEAD = """# File reference

Every key of every file that can be edited. `python -m scripts.docs.make_reference` writes this page
from the models that check those files.

A dot is a level of indentation, `ID` a name you choose, and `[]` an entry of a list.
Colours, paths and limits are explained in [content.md](content.md).
"""
NOTES = {"emitter": "A span is a number or `[least, most]`."}


class Section(NamedTuple):
    title: str
    where: str  # the file or the key under which its keys are written
    model: type[BaseModel]
    presets: Any = None  # defaults that come from a file, and not from the model

    @property
    def link(self) -> str:
        name = self.title.lower()
        return f"[{name}](#{name.replace(' ', '-')})"


# These stand in several places, so each has a section of its own.
SHARED_PARTS = [
    Section("Race", "An entry of `races`, in a theme or a campaign.", Race),
    Section("Weapon", "An entry of `weapons`, in a theme or a campaign.", Weapon),
    Section("Ability", "An entry of `abilities`, in a theme or a campaign.", Ability),
    Section("Terrain", "An entry of `terrain`, in a theme or a campaign.", Terrain),
    Section("Effect", "An entry of `effects`, with one [verb](effects.md#verbs).", Effect),
    Section("Check", "What stands under `if`: one, or a list of which all must hold.", Check),
    Section("Count", "What stands under `per`: one key, and `of` if wanted.", Count),
    Section("Crowd", "What stands under `near`.", Crowd),
    Section("Event", "An entry of `events`, in a mission or a campaign.", Event),
    Section("Condition", "An entry of `win`, `lose` or `medals`, or an event's `when`.", Condition),
    Section("Variable", "An entry of `variables`.", Variable),
    Section("Speaker", "An entry of `speakers`.", Speaker),
    Section("Scene line", "An entry of a `say` or a story. Text alone will do.", SceneLine),
]


def _inner_model(annotation: Any, key: str) -> tuple[type[BaseModel], str] | None:
    """Returns the model that a key holds, and what the keys of that model begin with."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, key
    key += {dict: ".ID", tuple: "[]"}.get(get_origin(annotation), "")
    for argument in get_args(annotation):
        if found := _inner_model(argument, key):
            return found
    return None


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
    limits = [
        getattr(rule, end) for rule in field.metadata for end in ("ge", "le") if hasattr(rule, end)
    ]
    return f"{limits[0]:,} to {limits[1]:,}" if len(limits) == 2 and limits[1] < 10**9 else ""


def _default(field: FieldInfo, preset: Any) -> str:
    value = field.default if preset is None else preset
    value = value.source if isinstance(value, Text) else value
    if preset is None and field.is_required():
        is_filled_in = (field.description or "").startswith("Optional")  # by the file's reader
        return "" if is_filled_in else "required"
    if isinstance(value, dict | BaseModel) or value in (None, "", ()) or len(str(value)) > 44:
        return ""
    return f"`{json.dumps(value).removesuffix('.0')}`"


def _rows(
    model: type[BaseModel], prefix: str, presets: Any, told: dict[type, str]
) -> Iterator[str]:
    """Yields a row for each key. `told` says where the keys of some models stand already."""
    for name, field in model.model_fields.items():
        if field.exclude or field.json_schema_extra == {"derived": True}:
            continue
        key = prefix + (field.title or field.alias or name)
        preset = (presets or {}).get(name)
        inner, inner_key = _inner_model(field.annotation, key) or (None, key)
        allowed = told[inner] if inner in told else _allowed(field)
        cells = f"`{key}`", _default(field, preset), allowed, field.description or ""
        yield f"| {' | '.join(cells)} |"
        if inner is None or inner in told:
            continue
        is_collection = inner_key != key
        if is_collection:
            told[inner] = f"as `{inner_key}`"
        yield from _rows(inner, f"{inner_key}.", None if is_collection else preset, told)


def _sections() -> list[Section]:
    defaults = themes.read_defaults(Library(), themes.DEFAULTS_FILES[0]).shown()
    sections = [
        Section("Theme", "`themes/ID/theme.yaml`.", Theme, defaults),
        *SHARED_PARTS,
        Section("Character", "`NAME.chr`, in the characters folder.", Character),
        Section("General settings", "`spacewar.ini`.", General),
        Section("Display and sound", "`settings.cfg`.", Display),
    ]
    kinds = {kind.name: kind for kind in reversed(all_kinds()) if kind not in SHARED_KINDS}
    for kind in (*reversed(kinds.values()), *SHARED_KINDS):
        if kind.model and kind.model not in (Theme, Defaults):
            title = kind.name.replace("-", " ").capitalize()
            title = title.replace("Final hope", "Final Hope").replace("Spacewar", "SpaceWar")
            pattern = re.sub(r"\[(\w)\w\]", r"\1", kind.pattern)  # Either case is allowed there.
            where = f"`{pattern}`. {NOTES.get(kind.name, '')}".strip()
            sections.append(Section(title, where, kind.model))
    return sections


def reference() -> str:
    sections = _sections()
    lines = [HEAD]
    for section in sections:
        links: dict[type, str] = {other.model: other.link for other in sections}
        lines += [
            f"## {section.title}\n",
            f"{section.where}\n",
            "| Key | Default | Allowed | Meaning |",
            "|---|---|---|---|",
            *_rows(section.model, "", section.presets, links),
            "",
        ]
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
