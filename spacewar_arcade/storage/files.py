"""Writing files so that a crash loses nothing."""

import os
import uuid
from itertools import count
from pathlib import Path

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError

_LONGEST_NAME = 120  # bytes


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """A `private` file cannot be read by the computer's other accounts."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        temporary.touch(0o600 if private else 0o666, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def safe_name(name: str) -> str:
    """A name that every system takes for a file, and that leads nowhere else."""
    from pathvalidate import sanitize_filename

    readable = name.encode(errors="replace").decode().strip(". ")
    return sanitize_filename(readable, "_", max_len=_LONGEST_NAME, fs_encoding="utf-8") or "_"


def free_name(folder: Path, pattern: str) -> Path:
    """The first of `pattern.format(1)`, `pattern.format(2)`… that is not taken."""
    return next(path for n in count(1) if not (path := folder / pattern.format(n)).exists())


def _name_to_keep(path: Path) -> Path:
    return free_name(path.parent, path.name.replace("{", "{{").replace("}", "}}") + ".kept-{}")


def set_aside(path: Path) -> Message:
    """Moves a file we cannot use out of the way, and says where it went."""
    kept = path.rename(_name_to_keep(path))
    return msg("A file that could not be read was kept as {path}.", path=kept)


def keep_copy(path: Path) -> Path:
    kept = _name_to_keep(path)
    write_atomically(kept, path.read_bytes())
    return kept


def reason(error: Exception) -> str:
    """What the system said, without its error number."""
    return getattr(error, "strerror", None) or str(error)


def cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(msg("{path} cannot be written: {reason}", path=path, reason=reason(error)))
