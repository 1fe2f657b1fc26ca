"""Writing files so that a crash loses nothing."""

import itertools
import os
import re
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError

# `write_atomically` gives a file such a name until it is whole.
HALF_WRITTEN = re.compile(r"\.[0-9a-f]{32}\.tmp")
_LONGEST_NAME_BYTES = 120
_IN_USE_ERRORS = (5, 32)  # Windows' errors ACCESS_DENIED and SHARING_VIOLATION
_TIME_STEP_NS = 10_000_000  # File systems can tell apart two times that differ by this much.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds between two tries


def _retrying_while_in_use(action: Callable[[], object]) -> None:
    """On Windows a file cannot be moved or removed while a virus scanner looks at it."""
    for pause in _PAUSES:
        try:
            action()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE_ERRORS:
                raise
            time.sleep(pause)
    action()


def move(path: Path, to: Path) -> Path:
    """Moves a file, and replaces any that is in its way."""
    _retrying_while_in_use(lambda: path.replace(to))
    return to


def remove(path: Path) -> None:
    _retrying_while_in_use(lambda: path.unlink(missing_ok=True))


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Writes the whole file or nothing. The computer's other accounts cannot read a private one."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        temporary.touch(0o600 if private else 0o666, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    finally:
        remove(temporary)


def written_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def latest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=written_at, reverse=True)


def keep_latest(new: Path, paths: Iterable[Path], count: int) -> None:
    """Removes the oldest of the files, so that `count` stay with the one just written."""
    others = latest_first(path for path in paths if path != new)
    with suppress(OSError):
        # If the clock was put back, the new file would pass for the oldest and go next.
        if others and written_at(others[0]) > written_at(new):
            later = written_at(others[0]) + _TIME_STEP_NS
            os.utime(new, ns=(later, later))
        for old in others[count - 1 :]:
            remove(old)


def safe_name(name: str) -> str:
    """Returns a name that every system takes for a file, and that leads to no other folder."""
    from pathvalidate import sanitize_filename

    readable = name.encode(errors="replace").decode().strip(". ")
    safe = sanitize_filename(readable, "_", max_len=_LONGEST_NAME_BYTES, fs_encoding="utf-8")
    return safe or "_"


def free_name(folder: Path, before: str, after: str = "", digits: int = 1) -> Path:
    """Returns a path that is not taken, with the lowest such number between the two parts."""
    paths = (folder / f"{before}{number:0{digits}}{after}" for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def name_to_keep(path: Path) -> Path:
    """Returns a free path beside a file, such as scores.json.kept-1, for a backup of it."""
    return free_name(path.parent, f"{path.name}.kept-")


def set_aside(path: Path) -> Message:
    """Moves a file we cannot use out of the way, and says where it went."""
    kept = move(path, name_to_keep(path))
    return msg("A file that could not be read was kept as {path}.", path=kept)


def keep_copy(path: Path) -> Path:
    kept = name_to_keep(path)
    write_atomically(kept, path.read_bytes())
    return kept


def reason(error: Exception) -> str:
    """Returns what the system said, without its error number."""
    return getattr(error, "strerror", None) or str(error)


def cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(msg("{path} cannot be written: {reason}", path=path, reason=reason(error)))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError in the block into a message that the path cannot be written."""
    try:
        yield
    except OSError as error:
        raise cannot_write(path, error) from None
