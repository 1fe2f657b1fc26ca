"""An opener's own rule files, packed to travel to a server.

Only text travels. Pictures and sounds go by name, and the server puts plain ones in their place.
A pack has the version of the protocol, which the `open` message before it gives.
"""

import base64
import io
import re
import wave
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pathvalidate import is_valid_filepath
from pydantic import Field

from spacewar_arcade.content.media import SOUND_SUFFIXES
from spacewar_arcade.engine.options import MatchOptions, Value
from spacewar_arcade.i18n import msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.translations import Catalogs
from spacewar_arcade.storage.codec import to_text
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.text import read_text

MOST_BYTES = 2_000_000  # of a pack, once it is unpacked
_RULE_SUFFIXES = (".yaml", ".ini", ".rul")
_RULE_FOLDERS = ("rules", "themes")
_MEDIA_FOLDERS = (*_RULE_FOLDERS, "assets")
_WORD_LIST_FOLDERS = ("assets/lexicons/", "assets/wordlists/")
_PLAIN_NAME = re.compile(r"(\w[\w .@-]*)?")
TOO_LARGE = msg("These rules are too large for a server.")
_STAND_IN_SIDE = 64  # pixels


@dataclass(frozen=True)
class RulePack:
    """Its files are named as in a library, such as `rules/words/club.ini`."""

    files: Annotated[dict[protocol.Short, str], Field(max_length=64)] = field(default_factory=dict)
    media: Annotated[tuple[protocol.Short, ...], Field(max_length=500)] = ()
    catalogs: Catalogs = field(default_factory=dict)


def rule_options(options: MatchOptions) -> dict[str, Value]:
    """Returns the lines of the lobby, which are all the options that a server takes."""
    lines = options.lines()
    return {name: value for name, value in options if name in lines and value is not None}


def check_names(options: Mapping[str, object]) -> None:
    """Raises InputError for an option that could be a path, so that no opener can name a file."""
    for value in options.values():
        if isinstance(value, str) and not _PLAIN_NAME.fullmatch(value):
            why = msg(
                "A server plays with its own word lists, so “{name}” cannot be used.", name=value
            )
            raise InputError(why)


def pack_of(files: Mapping[str, Path], catalogs: Catalogs) -> RulePack:
    texts = {}
    media = []
    for name, path in files.items():
        if name.lower().endswith(_RULE_SUFFIXES):
            texts[name] = read_text(path, warnings=[])
        else:
            media.append(name)
    return RulePack(texts, tuple(media), catalogs)


def parts_of(pack: RulePack) -> list[protocol.Part]:
    """Cuts a pack into messages; one with no files needs none. Raises InputError if too large."""
    if not (pack.files or pack.media):
        return []
    data = to_text(RulePack, pack).encode()
    text = base64.b64encode(zlib.compress(data)).decode()
    starts = range(0, len(text), protocol.PART_LENGTH)
    if len(data) > MOST_BYTES or len(starts) > protocol.MOST_PARTS:
        raise InputError(TOO_LARGE)
    return [protocol.Part(text[start : start + protocol.PART_LENGTH]) for start in starts]


# Unpacking one

_DAMAGED = msg("The rules have arrived damaged.")


def unpacked(joined_parts: str) -> RulePack:
    """Raises InputError."""
    if not joined_parts:
        return RulePack()
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(joined_parts), MOST_BYTES)
        if inflater.unconsumed_tail:
            raise InputError(TOO_LARGE)
        pack: RulePack = protocol.decode(RulePack, data.decode())
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    return pack


def _place_of(name: str, folders: tuple[str, ...], root: Path) -> Path:
    """Raises InputError for a name that leads anywhere but into one of those folders."""
    parts = name.split("/")
    is_plain = all(part.strip(". ") and "\\" not in part for part in parts)
    is_inside = len(parts) > 1 and parts[0] in folders
    is_word_list = name.casefold().startswith(_WORD_LIST_FOLDERS)
    is_allowed = is_plain and is_inside and not is_word_list
    if not (is_allowed and is_valid_filepath(name, platform="universal")):
        raise InputError(msg("“{name}” is outside the content folders", name=name))
    return root.joinpath(*parts)


def _stand_in_picture() -> bytes:
    """Draws a disc, since a ship's picture can be its shape in collisions."""
    from PIL import Image, ImageDraw

    picture = Image.new("RGBA", (_STAND_IN_SIDE, _STAND_IN_SIDE))
    ImageDraw.Draw(picture).ellipse((0, 0, _STAND_IN_SIDE - 1, _STAND_IN_SIDE - 1), fill="white")
    data = io.BytesIO()
    picture.save(data, "PNG")
    return data.getvalue()


def _stand_in_sound() -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(8000)
        sound.writeframes(bytes(160))
    return data.getvalue()


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except (FileExistsError, NotADirectoryError, IsADirectoryError):  # Two of its names clash.
        raise InputError(_DAMAGED) from None


def lay_out(pack: RulePack, root: Path) -> None:
    """Writes the pack into an empty folder, as a mod. Raises InputError."""
    for name, text in pack.files.items():
        if not name.lower().endswith(_RULE_SUFFIXES):
            raise InputError(_DAMAGED)
        _write(_place_of(name, _RULE_FOLDERS, root), text.encode(errors="replace"))
    picture = _stand_in_picture() if pack.media else b""
    for name in pack.media:
        is_sound = name.lower().endswith(SOUND_SUFFIXES)
        stand_in = _stand_in_sound() if is_sound else picture
        _write(_place_of(name, _MEDIA_FOLDERS, root), stand_in)
