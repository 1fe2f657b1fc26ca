"""Converts a theme folder of the original SpaceWar.

Such a folder lies in the original's `data/themes/`. Its file `theme` names a file for each race,
and that names the race's pictures and abilities. All words are in `English.txt`, by tag. The result
is one `theme.yaml`, with the pictures and sounds beside it.
"""

import io
import os
import re
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from ruamel.yaml import YAML

from spacewar_arcade.content import media
from spacewar_arcade.content.fields import MAX_TEXT, RGB, read_colour
from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.files import safe_name
from spacewar_arcade.storage.problems import Problem, ProblemError, suggest
from spacewar_arcade.storage.text import read_bytes, read_text

_SPECIALS = ("ablative", "cloaking", "acceleration", "regeneration", "teleportation")
_TEXT_FILE = "English.txt"
# Entries can include each other, even in a circle, so both the count and the length are limited.
_MOST_INCLUDED = 200
_LONGEST_ENTRY = 100_000
_LARGEST_SOUND = 100_000_000  # bytes
# The original's names for its sound files, and ours for their uses.
_SOUNDS = {
    "phaser": "phasers",
    "torpedo": "torpedo",
    "hit": "hit",
    "explode": "explosion",
    "teleport": "jump",
}
# Its ships were drawn for a white field.
_BOARD = {
    "backdrop": None,
    "ground": "#ffffff",
    "grid": "#808080",
    "ink": "#000000",
    "reach": "#006080",
    "jump": "#6a2fc0",
    "threat": "#c01020",
    "aim": "#905000",
    "sides": ["#006080", "#c04000", "#307000", "#a02080"],
    "retro": True,
}


def convert(folder: Path, warnings: list[Problem]) -> Files | None:
    """Returns the files of the converted theme, or None if it is not such a folder."""
    if not os.path.isfile(folder / "theme") or os.path.isfile(folder / "theme.yaml"):
        return None
    return _Converter(folder.resolve(), warnings).files()


def _entries(text: str) -> dict[str, str]:
    """Splits the original's text file, in which a line `<tag>` starts each entry."""
    parts = re.split(r"(?m)^<([^<>\n]+)>[ \t]*$", text)
    # After what stands before the first tag, the parts are a tag and its text in turn.
    tags = parts[1::2]
    texts = parts[2::2]
    return {tag: body.strip("\n") for tag, body in zip(tags, texts, strict=True)}


def _items(node: Node) -> list[Scalar]:
    """Returns the plain values of a list, or the one that is written in place of a list."""
    nodes = node if isinstance(node, Sequence) else [node]
    return [item for item in nodes if isinstance(item, Scalar)]


class _Converter:
    """Reads one theme folder, and gathers the new theme's files and all errors as it goes."""

    def __init__(self, folder: Path, warnings: list[Problem]) -> None:
        self._folder = folder
        self._data = folder.parent.parent
        # A ship may lie in a sibling theme; elsewhere only if this is the original's data folder.
        self._within = self._data if folder.parent.name.lower() == "themes" else folder.parent
        self._warnings = warnings
        self._errors: list[Problem] = []
        self._media: Files = {}
        self._texts: dict[str, str] = {}
        for place in (self._data, folder):
            if (path := _find_in_any_case(place, _TEXT_FILE)) and not path.is_symlink():
                self._texts |= _entries(read_text(path, warnings))

    def files(self) -> Files:
        path = self._folder / "theme"
        if path.is_symlink():
            why = msg("“{name}” is a link, which a mod may not hold", name=path.name)
            raise ProblemError(Problem(path, 1, why))
        tree = self._read(path, ("phasers", "torpedo", "Races", "Special"))
        theme_id = self._folder.name
        races = tree.section("Races")
        special = tree.section("Special")
        if not races and SENTRY not in special:
            self._errors.append(tree.place.problem(msg("“{key}” is missing", key="Races")))
        if not self._texts:
            why = msg(
                "no {name} was found here or two folders above, so names are made up",
                name=_TEXT_FILE,
            )
            self._warnings.append(tree.place.problem(why, "warning"))

        theme = {
            "kind": "theme",
            "version": 1,
            "name": self._text(f"theme-{theme_id}") or theme_id.title(),
            "draw_quote": self._text(f"draw-quote-{theme_id}"),
            **self._colours(tree),
            "board": _BOARD,
            "sounds": self._sounds(),
            "races": {race: self._ship(race, races) for race in races},
            "groups": self._groups(special),
            SENTRY: self._ship(SENTRY, special) if SENTRY in special else None,
        }
        if self._errors:
            raise ProblemError(*self._warnings, *self._errors)
        home = f"themes/{safe_name(theme_id)}"
        beside = {f"{home}/{name}": data for name, data in self._media.items()}
        return {f"{home}/theme.yaml": _as_yaml(_without_empty(theme))} | beside

    def _groups(self, special: Mapping) -> dict[str, Any] | None:
        """Returns the theme's random groups. If it has any, they replace the usual `random`."""
        groups = {
            group: {
                "name": self._text(f"special-option-{group}") or group.title(),
                "races": list(map(str, _items(members))),
            }
            for group, members in special.items()
            if group != SENTRY
        }
        return {"random": None, **groups} if groups else None

    def _sound_folders(self) -> list[Path]:
        """Returns where sounds may lie, the theme's own folder last."""
        parents = [self._data, self._folder] if self._within == self._data else [self._folder]
        folders = []
        for parent, name in product(parents, ("sound", "sounds")):
            if folder := _find_in_any_case(parent, name):
                folders.append(folder)
        return [*folders, self._folder]

    def _sounds(self) -> dict[str, str]:
        """Copies the sounds in. The theme's own replace those of the original's data folder."""
        found = {}
        for folder in self._sound_folders():
            for (stem, key), ending in product(_SOUNDS.items(), media.SOUND_SUFFIXES):
                path = _find_in_any_case(folder, stem + ending)
                if not (path and path.resolve().is_relative_to(self._within)):
                    continue
                try:
                    media.check_sound(path)
                except Fault as fault:
                    self._warnings.append(Problem(path, 1, fault.message, "warning"))
                else:
                    found[key] = f"sounds/{stem}{ending}"
                    self._media[found[key]] = read_bytes(path, _LARGEST_SOUND)
        return found

    def _read(self, path: Path, keys: tuple[str, ...]) -> Mapping:
        tree = read_yaml(path, path.name, self._warnings)
        for key in tree:
            if key not in keys:
                why = suggest(msg("unknown key “{key}”", key=key), key, keys)
                self._warnings.append(tree.places[key].problem(why, "warning"))
        return tree

    def _lines(self, tag: str) -> list[str]:
        """Returns an entry's lines, in which `>other<` stands for the text of another entry."""
        text = self._texts.get(tag, "")
        for _inclusion in range(_MOST_INCLUDED):
            found = re.search(r">(?P<key>[^<>\n]+)<", text)
            if not found or len(text) >= _LONGEST_ENTRY:
                break
            text = text[: found.start()] + self._texts.get(found["key"], "") + text[found.end() :]
        # The original centres a line that begins with a dollar sign.
        lines = (" ".join(line.removeprefix("$").split()) for line in text.split("\n"))
        return [line[:MAX_TEXT] for line in lines if line]

    def _text(self, tag: str) -> str:
        return " ".join(self._lines(tag))[:MAX_TEXT]

    def _file(self, section: Mapping, key: str) -> Path | None:
        """Returns the file that a key names, or notes an error and returns None."""
        written = section.get(key)
        place = section.places.get(key, section.place)
        if not isinstance(written, Scalar):
            self._errors.append(place.problem(msg("“{key}” is missing", key=key)))
            return None
        wanted = Path(os.path.normpath(place.path.parent / written.replace("\\", "/")))
        path: Path | None = wanted
        if wanted.is_relative_to(self._within):
            path = _find_in_any_case(wanted.parent, wanted.name)
        if path and not path.resolve().is_relative_to(self._within):
            why = msg("“{name}” is outside the original’s data folder", name=str(written))
        elif not (path and os.path.isfile(path)):
            why = msg("there is no file “{name}”", name=str(written))
        else:
            return path
        self._errors.append(place.problem(why))
        return None

    def _colour(self, tree: Mapping, key: str, node: Node) -> RGB:
        try:
            # pygame allowed a fourth number, for opacity.
            return read_colour(node[:3] if isinstance(node, Sequence) and len(node) == 4 else node)
        except Fault as fault:
            self._errors.append(tree.places[key].problem(fault.message))
            return 0, 0, 0

    def _colours(self, tree: Mapping) -> dict[str, Any]:
        """Returns the colours of shots, as #rrggbb. Phasers may have one for each pulse."""

        def as_text(key: str, node: Node) -> str:
            return "#" + bytes(self._colour(tree, key, node)).hex()

        found: dict[str, Any] = {}
        for key in ("phasers", "torpedo"):
            if key not in tree:
                continue
            node = tree[key]
            # One colour is a list of numbers, so several are a list with no plain values.
            if key == "phasers" and isinstance(node, Sequence) and not _items(node):
                found[key] = [as_text(key, colour) for colour in node]
            else:
                found[key] = as_text(key, node)
        return found

    def _picture(self, ship: Mapping, key: str, name: str) -> str | None:
        if not (path := self._file(ship, key)):
            return None
        try:
            media.check_picture(path)
            with Image.open(path) as opened:
                picture = opened.convert("RGBA")
        except (Fault, OSError) as error:
            why = msg("“{name}” is not a readable picture; use PNG", name=path.name)
            self._errors.append(ship.places[key].problem(getattr(error, "message", why)))
            return None
        if ship.get("colorkey") is not None:
            _make_transparent(picture, self._colour(ship, "colorkey", ship["colorkey"]))
        data = io.BytesIO()
        name = f"ships/{safe_name(name)}.png"
        picture.save(data, "PNG")
        self._media[name] = data.getvalue()
        return name

    def _ship(self, race: str, section: Mapping) -> dict[str, Any]:
        if not (path := self._file(section, race)):
            return {}
        ship = self._read(path, ("specials", "image", "cloaked", "colorkey", "phasers", "torpedo"))
        specials = [name for name in _items(ship.get("specials")) if name != SENTRY]
        for name in specials:
            if name not in _SPECIALS:
                why = suggest(msg("there is no ability “{name}”", name=str(name)), name, _SPECIALS)
                self._warnings.append(name.place.problem(why, "warning"))
        cloaked = self._picture(ship, "cloaked", f"{race}-cloaked") if ship.get("cloaked") else None
        return _without_empty(
            {
                "name": self._text(race) or self._text(f"special-option-{race}") or race.title(),
                "picture": self._picture(ship, "image", race),
                "cloaked_picture": cloaked,
                "plate": "#ffffff",
                "abilities": [str(name) for name in specials if name in _SPECIALS],
                **self._colours(ship),
                "faction": self._text(f"faction-name-{race}"),
                "victory_quote": self._text(f"victory-quote-{race}"),
                "captains": self._lines(f"captain-names-{race}"),
                "ships": self._lines(f"ship-names-{race}"),
            }
        )


def _as_yaml(theme: dict[str, Any]) -> bytes:
    writer = YAML(typ="safe", pure=True)
    writer.default_flow_style = None
    writer.allow_unicode = True
    writer.width = 100
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    written = io.BytesIO()
    writer.dump(theme, written)
    return written.getvalue()


def _make_transparent(picture: Image.Image, colour_key: RGB) -> None:
    """Clears every pixel that has exactly that colour."""
    plain = Image.new("RGB", picture.size, colour_key)
    red, green, blue = ImageChops.difference(picture.convert("RGB"), plain).split()
    difference = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    opacity = difference.point(lambda value: 255 if value > 0 else 0)
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), opacity))


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _find_in_any_case(folder: Path, name: str) -> Path | None:
    """Finds a file whatever the case of its name, since themes were made on Windows."""
    try:
        alike = sorted(path for path in folder.iterdir() if path.name.casefold() == name.casefold())
    except (OSError, ValueError):
        return None
    if folder / name in alike:
        return folder / name
    return alike[0] if alike else None
