"""Defines the kinds of value that data files share: text, colours, pictures and sounds.

They are pydantic types, listed at the end. A validator has an `info.context` when it reads an
author's file, and none when it reads a saved match.
"""

import glob
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    GetJsonSchemaHandler,
    SerializationInfo,
    ValidationInfo,
    WithJsonSchema,
    WrapSerializer,
)

from spacewar_arcade.content import media
from spacewar_arcade.content.library import CONTENT_FOLDERS, Library
from spacewar_arcade.content.yaml.misreadings import split_by_comma
from spacewar_arcade.content.yaml.tree import Scalar
from spacewar_arcade.i18n import Text, cmsg, msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import suggest

MAX_TEXT = 600
# With the full stops and question marks of Chinese, Japanese, Arabic and Hindi.
_END_OF_SENTENCE = re.compile(r"[.!?…:\u3002\uff01\uff1f\u061f\u06d4\u0964][\"'”’»«“)\s]*$")
_ONLY_SIGNS = re.compile(r"#[\W\d_xX]*")  # a comment that looks like a row of a drawing
RGB = tuple[int, int, int]


def _as_written(convert: Callable[[Any], str]) -> WrapSerializer:
    """Makes a serializer that `Model.shown` uses, to give a value as an author writes it."""

    def serialize(value: Any, stored: Callable[[Any], Any], info: SerializationInfo) -> Any:
        return convert(value) if (info.context or {}).get("as_written") else stored(value)

    return WrapSerializer(serialize)


def _text(value: object, info: ValidationInfo) -> object:
    if not info.context or isinstance(value, Text):
        return Text(value) if isinstance(value, str) else value
    if value is None:
        raise Fault(msg("text is needed here; put quotes around “null”, “~” or text with “#”"))
    if not isinstance(value, Scalar) or not value.strip():
        raise Fault(msg("text is needed here; put quotes around it if it has “: ” or “#” in it"))
    if len(value) > MAX_TEXT:
        raise Fault(cmsg("the text is longer than the limit of {limit} letters", limit=MAX_TEXT))
    folders = value.place.name.split("/")
    domain = f"themes/{folders[1]}" if folders[0] == "themes" else ""
    return Text(" ".join(value.split()), domain)


def read_colour(value: object) -> RGB:
    if value is None:
        raise Fault(
            msg('the colour is missing: “#” starts a comment, so write "#ff8800" in quotes')
        )
    if isinstance(value, str):
        from PIL import ImageColor

        with suppress(ValueError):
            with_hash = f"#{value}" if re.match(r"[\da-fA-F]{6}$", value) else value
            red, green, blue, *_alpha = ImageColor.getrgb(with_hash)
            value = [red, green, blue]
    if isinstance(value, list | tuple) and len(value) == 3:
        parts = [str(part) for part in value]
        if all(re.fullmatch("[0-9]{1,3}", part) and int(part) < 256 for part in parts):
            return int(parts[0]), int(parts[1]), int(parts[2])
    raise Fault(msg('a colour is written "#ff8800" or [255, 136, 0]'))


def _colours(value: object) -> object:
    """One colour may stand for a list of one."""
    if not isinstance(value, list | tuple):
        return [value]
    is_rgb = len(value) == 3 and all(re.fullmatch("[0-9]{1,3}", str(part)) for part in value)
    return [value] if is_rgb else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, dict | str) else value


def split_names(value: object) -> object:
    """Splits names that were typed in a row, or one below the other, without YAML's brackets."""
    if not (isinstance(value, Scalar) and value.unquoted):
        return _listed(value)
    between = "[,;]" if re.search("[,;]", value) else "\n"
    names = [" ".join(name.split()) for name in re.split(between, value.unquoted) if name.strip()]
    return [Scalar.at(name, value.place) for name in names] if len(names) > 1 else [value]


def _paragraphs(value: object, info: ValidationInfo) -> object:
    """Warns where a comma between square brackets has split a sentence into two paragraphs."""
    if isinstance(value, list) and info.context:
        for paragraph, following in pairwise(value):
            if _is_split(paragraph, following):
                warning = paragraph.place.problem(split_by_comma(paragraph), "warning")
                info.context["library"].warnings.append(warning)
    return _one_or_many(value)


def _is_split(paragraph: object, following: object) -> bool:
    if not (isinstance(paragraph, Scalar) and paragraph.is_before_comma):
        return False
    goes_on = isinstance(following, str) and following[:1].islower()
    return goes_on or not _END_OF_SENTENCE.search(paragraph)


def _drawing(value: object) -> object:
    """Keeps the rows of a picture made of letters, whether or not a “|” stands before them."""
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return "\n".join(value)
    if not isinstance(value, Scalar):
        return value
    if _ONLY_SIGNS.fullmatch(value.cut_off):
        why = msg(
            "“{text}” is left out, because “#” begins a comment; put a “|” after the colon",
            text=value.cut_off.rstrip(),
        )
        raise Fault(why)
    return value.lines


def any_case(value: object) -> object:
    """Lets one of a few fixed words be written in any letter case."""
    return value.lower() if isinstance(value, str) else value


def _identifier(value: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,79}", value):
        raise Fault(msg("“{name}” cannot be an id; use letters, digits and hyphens", name=value))
    return value


def _file(
    check: Callable[[Path], None], find: Callable[[Library, str], Path | None] = Library.find
) -> BeforeValidator:
    """Makes a validator that checks a relative path, and turns it into a name in the library."""

    def resolve(value: object, info: ValidationInfo) -> object:
        if not (isinstance(value, Scalar) and info.context):
            return value
        library: Library = info.context["library"]
        written = value.replace("\\", "/")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(value.place.name), written))
        outside = Fault(msg("“{name}” is outside the content folders", name=written))
        if "/" not in name or name.split("/")[0] not in CONTENT_FOLDERS or ":" in name:
            raise outside
        path = find(library, name)
        if path is None:
            missing = msg("there is no file “{name}”", name=written)
            beside = _files_in(library, posixpath.dirname(name))
            raise Fault(suggest(missing, posixpath.basename(name), beside, most_listed=20))
        if not library.holds(path):
            raise outside
        stat = path.stat()
        _check_once(check, path, stat.st_mtime_ns, stat.st_size)
        return name

    return BeforeValidator(resolve)


@lru_cache(maxsize=4096)
def _check_once(check: Callable[[Path], None], path: Path, _changed: int, _size: int) -> None:
    """Remembers the files that passed, since a theme is read again for each map and mission."""
    check(path)


def _null_as_silence(value: object, info: ValidationInfo) -> object:
    """Takes null for silence in an author's file. In a saved match it means a missing key."""
    return "" if value is None and info.context else value


def _files_in(library: Library, folder: str) -> list[str]:
    return [posixpath.basename(name) for name in library.names(glob.escape(folder) + "/*.*")]


class _OneOrMany:
    """In a schema, lets one entry stand for a list of one."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        many = handler(core)
        return {"anyOf": [many, many["items"]]}


class _Listed(BeforeValidator, _OneOrMany):
    pass


_STRING = WithJsonSchema({"type": "string"})
_BYTE = {"type": "integer", "minimum": 0, "maximum": 255}
_COLOUR = WithJsonSchema(
    {
        "anyOf": [
            {"type": "string", "format": "color"},
            {"type": "array", "items": _BYTE, "minItems": 3, "maxItems": 3},
        ]
    }
)

Id = Annotated[str, AfterValidator(_identifier)]
Listed = _Listed(_listed)
Names = _Listed(split_names)
OneOrMany = _Listed(_one_or_many)  # for a list of mappings
LinesOfText = _Listed(_paragraphs)
Words = Annotated[Text, BeforeValidator(_text), _as_written(lambda text: text.source), _STRING]
Paragraphs = Annotated[tuple[Words, ...], LinesOfText]
Drawn = BeforeValidator(_drawing)
Colour = Annotated[
    RGB, BeforeValidator(read_colour), _as_written(lambda rgb: "#" + bytes(rgb).hex()), _COLOUR
]
Colours = Annotated[tuple[Colour, ...], _Listed(_colours)]
Picture = Annotated[str, _file(media.check_picture)]
_SOUND = _file(media.check_sound, Library.find_media), BeforeValidator(_null_as_silence)
_NAME_OR_NULL = WithJsonSchema({"type": ["string", "null"]})
Sound = Annotated[str, *_SOUND, _NAME_OR_NULL]  # empty for silence
OwnSound = Annotated[str | None, *_SOUND, _NAME_OR_NULL]  # None while the key is left out
