"""The log of an error that nobody expected."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from spacewar_arcade import __version__
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import keep_latest, write_atomically
from spacewar_arcade.storage.folders import Folders

KEPT = 20


def write_log(error: BaseException, folders: Folders, where: str = "") -> Message:
    """Writes the error to a new log, and returns what the player is to be told."""
    name = f"spacewar-arcade-{datetime.now():%Y-%m-%d-%H%M%S-%f}.log"
    about = (
        f"Spacewar Arcade {__version__}, Python {platform.python_version()}, {platform.platform()}"
    )
    text = "\n".join([about, where, "".join(traceback.format_exception(error))])
    for folder in (folders.logs, Path(tempfile.gettempdir())):
        with suppress(OSError):
            path = folder / name
            write_atomically(path, text.encode(errors="backslashreplace"))
            with suppress(OSError):
                keep_latest(path, folders.logs.glob("spacewar-arcade-*.log"), KEPT)
            return msg("The details are in {path}. Please send that file with a report.", path=path)
    if sys.stderr:
        print(text, file=sys.stderr)
    return msg("No log could be written. The error was: {reason}", reason=repr(error))
