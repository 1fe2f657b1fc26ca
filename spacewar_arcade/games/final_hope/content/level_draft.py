"""A level in the editor: its things, its painted ground, and the two files that they become."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pydantic import ValidationError

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml.yaml_editing import YamlData, edited, on_one_line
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

# Each of these keys of a level holds a list of things.
_LIST_KEYS = [
    "wells",
    "sparks",
    "power_ups",
    "crates",
    "boulders",
    "drones",
    "relays",
    "lamps",
    "signs",
]
_HEAD = "kind: level\nversion: 1\n"


class _ThingPlace(NamedTuple):
    """One place of a thing, which stands at `position` in the level's list `key`."""

    key: str
    position: int
    at: Pixel


def _places_of(thing: Any) -> Sequence[Pixel]:
    """Returns the places of a thing, which has a route, or a place, or is nothing but a place."""
    if hasattr(thing, "route"):
        return list(thing.route)
    if hasattr(thing, "at"):
        return [thing.at]
    return [thing]


@dataclass(frozen=True, eq=False)
class LevelDraft:
    level: Level
    pixels: NDArray[np.uint8]  # It has a Surface for each row and column of the mask.
    text: str = _HEAD  # This is the file that it came from, whose comments and order are kept.
    written: Level | None = None  # This is the level which that text holds.

    @classmethod
    def blank(cls, library: Library, name: str) -> "LevelDraft":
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
    def of(cls, library: Library, name: str) -> "LevelDraft":
        """Reads a level, which need not be fit to play. Raises ProblemError."""
        level, pixels, _tree = read_level(library, name)
        return cls(level, pixels, read_yaml_text(library.copies(name)[-1], warnings=[]), level)

    @cached_property
    def level_map(self) -> LevelMap:
        return LevelMap("draft", self.level, self.pixels)

    @cached_property
    def findings(self) -> list[Finding]:
        """Returns what a check finds wrong with the level, the errors first."""
        return sorted(check_level(self.level_map), key=lambda finding: finding.severity != "error")

    def but(self, **changes: Any) -> "LevelDraft":
        """Returns a copy whose level has those changes. Raises InputError."""
        try:
            Level.model_validate(dict(self.level) | changes)
        except ValidationError:
            raise InputError(msg("A level cannot hold more of these.")) from None
        return replace(self, level=self.level.model_copy(update=changes))

    def adding(self, key: str, thing: object) -> "LevelDraft":
        return self.but(**{key: (*getattr(self.level, key), thing)})

    def _thing_places(self) -> Iterator[_ThingPlace]:
        """Yields each place of each thing that can be taken away."""
        things_by_key = {key: getattr(self.level, key) for key in _LIST_KEYS}
        for key in ("cart", "boss"):
            if thing := getattr(self.level, key):
                things_by_key[key] = [thing]
        for key, things in things_by_key.items():
            for index, thing in enumerate(things):
                for place in _places_of(thing):
                    yield _ThingPlace(key, index, place)

    def without(self, at: Pixel, reach: float) -> "LevelDraft":
        """Takes away the thing nearest to that place, if one is within reach."""
        near = [place for place in self._thing_places() if math.dist(place.at, at) <= reach]
        if not near:
            return self
        key, index, _at = min(near, key=lambda place: math.dist(place.at, at))
        if key not in _LIST_KEYS:
            return self.but(**{key: None})
        things = getattr(self.level, key)
        return self.but(**{key: things[:index] + things[index + 1 :]})

    def painted(self, start: Pixel, end: Pixel, kind: Surface, width: int) -> "LevelDraft":
        image = Image.fromarray(self.pixels).copy()
        pen = ImageDraw.Draw(image)
        half = width / 2
        pen.line((start, end), int(kind), width)
        dab = pen.rectangle if kind == Surface.BUILDING else pen.ellipse
        for x, y in (start, end):
            dab((x - half, y - half, x + half, y + half), int(kind))
        return replace(self, pixels=np.asarray(image))

    def resized(self, width: int, height: int) -> "LevelDraft":
        """Cuts or extends the ground at the right and the bottom."""
        pixels = np.zeros((height, width), np.uint8)
        kept = self.pixels[:height, :width]
        kept_height, kept_width = kept.shape
        pixels[:kept_height, :kept_width] = kept
        return replace(self, pixels=pixels)

    def as_png(self) -> bytes:
        data = io.BytesIO()
        picture_of(self.pixels).save(data, "PNG")
        return data.getvalue()

    def as_yaml(self, mask: str) -> str:
        """Returns the file's text, in which only the keys that have changed are written anew."""
        before = _as_written(self.written) if self.written else {}
        now = _as_written(self.level) | {"mask": mask}

        def edit(data: YamlData) -> None:
            for key in before.keys() - now.keys():
                data.pop(key, None)
            for key, value in now.items():
                if value == before.get(key):
                    continue
                if isinstance(value, list) and isinstance(value[0], dict):
                    data[key] = [on_one_line(thing) for thing in value]
                else:
                    data[key] = on_one_line(value)

        return edited(self.text, edit)


def _as_written(level: Level) -> dict[str, Any]:
    keys = level.model_dump(
        mode="json", exclude_defaults=True, exclude={"rules"}, context={"as_written": True}
    )
    return dict(_with_whole_numbers(keys))


def _with_whole_numbers(value: Any) -> Any:
    """Turns 3.0 into 3, at any depth."""
    if isinstance(value, dict):
        return {key: _with_whole_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_whole_numbers(inner) for inner in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value
