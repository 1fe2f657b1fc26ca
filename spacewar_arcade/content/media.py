"""Checks that a picture or a sound is one the game can use, and decodes sounds."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import Fault

if TYPE_CHECKING:  # the launcher starts without numpy
    import numpy as np
    from numpy.typing import NDArray

MAX_PICTURE_SIDE = 4096
MAX_SAMPLES = 25_000_000  # of a sound, over all its channels
SOUND_SUFFIXES = (".wav", ".ogg", ".mp3", ".flac")
PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


def check_picture(path: Path) -> None:
    from PIL import Image

    too_large = Fault(
        cmsg(
            "“{name}” is wider or taller than the limit of {limit} pixels",
            limit=MAX_PICTURE_SIDE,
            name=path.name,
        )
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, "r", PICTURE_FORMATS) as image,
        ):
            size = image.size
            if image.format == "PNG":
                image.verify()  # This uses its checksums, which is much quicker than decoding it.
            elif max(size) <= MAX_PICTURE_SIDE:
                image.draft(mode=None, size=(1, 1))  # A JPEG is then decoded at its smallest.
                image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise Fault(msg("“{name}” is not a readable picture; use PNG", name=path.name)) from None
    if max(size) > MAX_PICTURE_SIDE:
        raise too_large


@contextmanager
def _sound(path: Path) -> Iterator[Any]:
    """Opens a sound, once its header shows that it is not too long. Raises Fault."""
    import soundfile

    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames * sound.channels > MAX_SAMPLES:
                seconds = MAX_SAMPLES // sound.channels // sound.samplerate
                why = cmsg(
                    "“{name}” is longer than the limit of {seconds} seconds",
                    seconds=seconds,
                    name=path.name,
                )
                raise Fault(why)
            yield sound
    except (OSError, soundfile.SoundFileError):
        why = msg("“{name}” is not a readable sound; use Ogg, MP3, FLAC or WAV", name=path.name)
        raise Fault(why) from None


def check_sound(path: Path) -> None:
    with _sound(path) as sound:
        sound.read(1)


def read_sound(path: Path) -> "tuple[NDArray[np.int16], int]":
    """Returns a sound's frames, of one or two channels, and their rate. Raises Fault."""
    import numpy as np

    with _sound(path) as sound:
        frames = sound.read(sound.frames, "float32", always_2d=True)
        rate = sound.samplerate
    if frames.shape[1] > 2:
        frames = frames.mean(axis=1, keepdims=True)
    np.nan_to_num(frames, copy=False).clip(-1, 1, out=frames)
    frames *= np.iinfo(np.int16).max
    return frames.astype(np.int16), rate
