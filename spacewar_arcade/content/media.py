"""Checks that a picture or a sound is one the game can use."""

import warnings
import wave
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

MAX_PICTURE_SIDE = 4096
MAX_SOUND_BYTES = 50_000_000
PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


def check_picture(path: Path) -> None:
    from PIL import Image

    too_large = Fault(
        msg(
            "“{name}” is wider or taller than the limit of {limit} pixels",
            name=path.name,
            limit=MAX_PICTURE_SIDE,
        )
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, "r", PICTURE_FORMATS) as it:
            size = it.size
            if it.format == "PNG":
                it.verify()  # by its checksums, which is much quicker than decoding it
            elif max(size) <= MAX_PICTURE_SIDE:
                it.draft(None, (1, 1))
                it.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise Fault(msg("“{name}” is not a readable picture; use PNG", name=path.name)) from None
    if max(size) > MAX_PICTURE_SIDE:
        raise too_large


def check_sound(path: Path) -> None:
    try:
        with wave.open(str(path)) as sound:
            usable = sound.getsampwidth() == 2 and sound.getnchannels() <= 2
            usable = usable and sound.getframerate() > 0
    except (OSError, EOFError, RuntimeError, wave.Error):
        usable = False
    if not usable:
        raise Fault(msg("“{name}” must be a 16-bit WAV file, mono or stereo", name=path.name))
    if path.stat().st_size > MAX_SOUND_BYTES:
        raise Fault(
            msg("the file is larger than the limit of {limit} bytes", limit=MAX_SOUND_BYTES)
        )
