"""Writing files so that a crash loses nothing."""

import os
import re
import uuid
from itertools import count
from pathlib import Path

from spacewar_arcade.i18n import Message, msg

_LONGEST_NAME = 120  # bytes
_DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", re.IGNORECASE)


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
    name = re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', "_", name)
    name = name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore").strip(". ") or "_"
    return f"_{name}" if _DEVICE.fullmatch(name.split(".")[0].strip()) else name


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
