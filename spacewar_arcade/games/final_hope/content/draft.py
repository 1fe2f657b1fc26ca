"""A level in the editor: its things, its painted ground, and the two files that they become."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pydantic import ValidationError

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml.yaml_editing import Document, edited, on_one_line
from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.games.final_hope.content.levels import read_level
from spacewar_arcade.games.final_hope.content.mask_file import picture_of
from spacewar_arcade.games.final_hope.content.tuning_file import read_tuning
from spacewar_arcade.games.final_hope.rules.levels.checks import Finding, check_level
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Level, Pixel, Well
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.problems import InputError

LISTS = ["wells", "sparks", "power_ups", "crates", "boulders", "drones", "relays", "lamps", "signs"]
_HEAD = "kind: level\nversion: 1\n"


@dataclass(frozen=True, eq=False)
class Draft:
    level: Level
    pixels: NDArray[np.uint8]
    text: str = _HEAD  # of the file that it came from, whose comments and order are kept
    written: Level | None = None  # what that says

    @classmethod
    def blank(cls, library: Library, name: str) -> "Draft":
        level = Level(
            name=Text(name),
            mask="",
            time=60,
            quota=160,
            start=(200, 185),
            relay=(200, 160),
            wells=(Well(at=(70, 70), power=120), Well(at=(330, 70), power=120)),
            rules=read_tuning(library),
        ).model_copy(update={"music": None})
        return cls(level, np.full((300, 400), Surface.SOIL, np.uint8))

    @classmethod
    def of(cls, library: Library, name: str) -> "Draft":
        """It need not be fit to play. Raises ProblemError."""
        level, pixels, _tree = read_level(library, name)
        return cls(level, pixels, read_yaml_text(library.copies(name)[-1], []), level)

    @cached_property
    def level_map(self) -> LevelMap:
        return LevelMap("draft", self.level, self.pixels)

    @cached_property
    def findings(self) -> list[Finding]:
        """The errors first."""
        return sorted(check_level(self.level_map), key=lambda finding: finding.severity != "error")

    def but(self, **changes: Any) -> "Draft":
        """Raises InputError."""
        try:
            Level.model_validate(dict(self.level) | changes)
        except ValidationError:
            raise InputError(msg("A level cannot hold more of these.")) from None
        return replace(self, level=self.level.model_copy(update=changes))

    def adding(self, key: str, thing: object) -> "Draft":
        return self.but(**{key: (*getattr(self.level, key), thing)})

    def marks(self) -> Iterator[tuple[str, int, Pixel]]:
        """Each place of whatever can be taken away, with its key and its index there."""
        for key in (*LISTS, "cart", "boss"):
            value = getattr(self.level, key)
            for index, thing in enumerate(value if key in LISTS else filter(None, [value])):
                places = getattr(thing, "route", None) or [getattr(thing, "at", thing)]
                yield from ((key, index, place) for place in places)

    def without(self, at: Pixel, reach: float) -> "Draft":
        near = [mark for mark in self.marks() if math.dist(mark[2], at) <= reach]
        if not near:
            return self
        key, index, _place = min(near, key=lambda mark: math.dist(mark[2], at))
        things = getattr(self.level, key)
        return self.but(**{key: things[:index] + things[index + 1 :] if key in LISTS else None})

    def painted(self, start: Pixel, end: Pixel, kind: Surface, width: int) -> "Draft":
        image = Image.fromarray(self.pixels).copy()
        pen, half = ImageDraw.Draw(image), width / 2
        pen.line((start, end), int(kind), width)
        dab = pen.rectangle if kind == Surface.BUILDING else pen.ellipse
        for x, y in (start, end):
            dab((x - half, y - half, x + half, y + half), int(kind))
        return replace(self, pixels=np.asarray(image))

    def resized(self, width: int, height: int) -> "Draft":
        """At the right and the bottom."""
        pixels, kept = np.zeros((height, width), np.uint8), self.pixels[:height, :width]
        pixels[: len(kept), : len(kept[0])] = kept
        return replace(self, pixels=pixels)

    def as_png(self) -> bytes:
        picture_of(self.pixels).save(data := io.BytesIO(), "PNG")
        return data.getvalue()

    def as_yaml(self, mask: str) -> str:
        """Only the keys that have changed are written anew."""
        how: dict[str, Any] = {"mode": "json", "exclude_defaults": True, "exclude": {"rules"}}
        now, before = (
            level.model_dump(**how, context={"as_written": True}) if level else {}
            for level in (self.level, self.written)
        )
        now["mask"] = mask

        def edit(document: Document) -> None:
            for key in before.keys() - now.keys():
                document.pop(key, None)
            for key, value in now.items():
                if (value := _whole(value)) != before.get(key):
                    is_list = isinstance(value, list) and isinstance(value[0], dict)
                    document[key] = list(map(on_one_line, value)) if is_list else on_one_line(value)

        return edited(self.text, edit)


def _whole(value: Any) -> Any:
    """With 3 for 3.0."""
    if isinstance(value, dict):
        return {key: _whole(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_whole, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
