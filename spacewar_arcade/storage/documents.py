"""A value that is kept in a file of its own. Every store but the scores is built on this.

A document never overwrites what it has not read, since a second copy of the game may be open.
A write that fails waits in the `WriteQueue`, and until it succeeds reading gives what was written.
"""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from pathlib import Path
from typing import Generic, TypeVar

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import free_name, reason, remove, set_aside, write_atomically
from spacewar_arcade.storage.formats import DamagedFile, Format
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_bytes
from spacewar_arcade.storage.write_queue import WriteQueue

T = TypeVar("T")
# It is given the stored value, or None if there is none. Returning None leaves the file alone.
Change = Callable[[T | None], T | None]
_Fingerprint = tuple[int, int] | None  # of a file's bytes; None stands for no file

_IN_LINE_MARK = ".also-"


class Document(Generic[T]):
    """One stored value, which is written in one of two ways.

    `update` suits a value whose changes add up, such as a class. The change is made to whatever
    the file holds by then.

    `save` suits a value that has one history, such as a match. If another copy of the game has
    written the file, both are kept: this one goes on as NAME.also-1, and `first_in_line` finds it
    once the other is gone.
    """

    def __init__(self, queue: WriteQueue, path: Path, file_format: Format[T]) -> None:
        self._queue = queue
        self._format = file_format
        # The latest write knows where the file is and what it held, also when it succeeds late.
        self._latest = _FileWrite(queue, file_format, path)

    @property
    def path(self) -> Path:
        return self._latest.path

    @property
    def is_saved(self) -> bool:
        return self._queue.waiting_for(self.path) is None

    @property
    def is_stale(self) -> bool:
        """Whether something else has written or removed the file since this read or wrote it."""
        return self.is_saved and not self._latest.is_file_as_known()

    def exists(self) -> bool:
        return exists(self._queue, self.path)

    def read(self) -> T | None:
        """Returns None if there is no file. Raises ProblemError, and leaves a bad file alone."""
        waiting = self._queue.waiting_for(self.path)
        if isinstance(waiting, _FileWrite):
            self._latest = waiting
            return waiting.decode(waiting.data)
        return self._latest.read_file()

    def read_or_set_aside(self) -> T | None:
        """Like `read`, but a damaged file is moved out of the way, and the player is told."""
        try:
            return self.read()
        except DamagedFile as damage:
            try:
                self._queue.tell(set_aside(self.path))
            except OSError:
                raise damage from None
            return self.read()

    def save(self, value: T) -> bool:
        """Returns whether it is on the disk. If not, the player is told and it is tried again."""
        return self._submit(self._format.encode(value), changes=())

    def update(self, change: Change[T]) -> T | None:
        """Returns the changed value. Raises ProblemError if the file cannot be read.

        If writing fails, `change` may be called again later, with what the file holds then.
        """
        changed = change(self.read())
        if changed is not None:
            earlier_changes = () if self.is_saved else self._latest.changes
            self._submit(self._format.encode(changed), (*earlier_changes, change))
        return changed

    def retire(self) -> None:
        """Removes a file that has served its purpose, unless another copy has written it.

        What became of it, such as a result, has just been stored elsewhere. So the file stays
        on the disk for as long as any such write is still waiting.
        """
        self._submit(None, changes=())

    def delete(self) -> None:
        """Removes the file at the player's request, whatever it holds. Raises OSError."""
        delete(self._queue, self.path)
        self._latest = _FileWrite(self._queue, self._format, self.path)

    def _submit(self, data: bytes | None, changes: tuple[Change[T], ...]) -> bool:
        known = self._latest.known
        waiting = self._queue.waiting_for(self.path)
        if isinstance(waiting, _FileWrite):
            known = waiting.known
        self._latest = _FileWrite(self._queue, self._format, self.path, known, data, changes)
        return self._queue.submit(self._latest)


@dataclass(eq=False)
class _FileWrite(Generic[T]):
    """Puts `data` in the file, or removes the file if that is None."""

    queue: WriteQueue
    format: Format[T]
    path: Path
    known: _Fingerprint = None  # what the file held when we last read or wrote it
    data: bytes | None = None
    changes: tuple[Change[T], ...] = ()  # that led from the known file to `data`

    def __post_init__(self) -> None:
        self.title = None if self.data is None else self.format.title

    def decode(self, data: bytes | None) -> T | None:
        return None if data is None else self.format.decode(data, self.path)

    def _bytes_on_disk(self) -> bytes | None:
        if not os.path.exists(self.path):
            return None
        return read_bytes(self.path, self.format.max_bytes)

    def read_file(self) -> T | None:
        data = self._bytes_on_disk()
        value = self.decode(data)
        self.known = _fingerprint(data)
        return value

    def is_file_as_known(self) -> bool:
        try:
            return _fingerprint(self._bytes_on_disk()) == self.known
        except ProblemError:
            return False

    def attempt(self) -> bool:
        try:
            is_done = self._remove() if self.data is None else self._write()
        except OSError as error:
            self._tell_of_failure(reason(error))
            return False
        except ProblemError as error:
            self._tell_of_failure(error.problems[0].message)
            return False
        if is_done:
            self.data = None  # A long match is large, and only its fingerprint is needed now.
        return is_done

    def _tell_of_failure(self, why: str | Message) -> None:
        if self.data is not None:
            self.queue.tell(
                msg("Something cannot be saved: {reason}. The game keeps trying.", reason=why)
            )

    def _remove(self) -> bool:
        if self.queue.unsaved:
            return False
        if self.is_file_as_known():
            remove(self.path)
            self.known = None
        return True

    def _write(self) -> bool:
        if not self.is_file_as_known():
            if self.changes:
                self._make_changes_again()
            else:
                self._keep_both()
        if self.data is None:  # The changes no longer apply.
            return True
        self.format.check_size(self.data)
        write_atomically(self.path, self.data, self.format.is_private)
        self.known = _fingerprint(self.data)
        return True

    def _make_changes_again(self) -> None:
        value = self.read_file()
        self.data = None
        for change in self.changes:
            changed = change(value)
            if changed is not None:
                value = changed
                self.data = self.format.encode(changed)

    def _keep_both(self) -> None:
        try:
            theirs = self.decode(self._bytes_on_disk())
        except ProblemError:
            self.queue.tell(set_aside(self.path))
            theirs = None
        if theirs is not None:
            self.path = next_in_line(self.path)
            self.queue.tell(
                msg(
                    "Another copy of the game has saved its progress here. Yours is kept too, "
                    "and the launcher lists both."
                )
            )
        self.known = None


def _fingerprint(data: bytes | None) -> _Fingerprint:
    return None if data is None else (len(data), zlib.crc32(data))


def exists(queue: WriteQueue, path: Path) -> bool:
    """Whether there is such a file, once the waiting writes are done."""
    if waiting := queue.waiting_for(path):
        return waiting.data is not None
    return os.path.isfile(path)


def first_bytes(queue: WriteQueue, path: Path, count: int) -> bytes:
    """Returns how a file begins, once the waiting writes are done. Raises OSError."""
    if waiting := queue.waiting_for(path):
        return (waiting.data or b"")[:count]
    with path.open("rb") as file:
        return file.read(count)


def listing(queue: WriteQueue, folder: Path, pattern: str) -> list[Path]:
    """Returns a folder's files that match the pattern, once the waiting writes are done."""
    found = {write.path for write in queue.waiting if write.path.parent == folder}
    with suppress(OSError):
        found.update(folder.glob(pattern))
    return sorted(path for path in found if path.match(pattern) and exists(queue, path))


def delete(queue: WriteQueue, path: Path) -> None:
    """Removes a file with any write that waits for it. Raises OSError."""
    if os.path.lexists(path):
        remove(path)
    queue.cancel(path)


def usual_name(path: Path) -> str:
    """Returns the name of the file behind which this one waits in line, or else its own."""
    name, separator, number = path.name.rpartition(_IN_LINE_MARK)
    return name if separator and number.isdigit() else path.name


def next_in_line(path: Path) -> Path:
    """Returns a free name under which another file can wait behind that one."""
    return free_name(path.parent, usual_name(path) + _IN_LINE_MARK)


def all_in_line(queue: WriteQueue, path: Path) -> list[Path]:
    """Returns the file, if there is one, and then those that `save` has kept beside it."""
    others = listing(queue, path.parent, f"{escape(path.name)}{_IN_LINE_MARK}*")
    others = [other for other in others if usual_name(other) == path.name]
    return [path, *others] if exists(queue, path) else others


def first_in_line(queue: WriteQueue, path: Path) -> Path:
    """Returns the file that Continue should offer, or the usual one if there is none."""
    if exists(queue, path):
        return path
    in_line = all_in_line(queue, path)
    return in_line[0] if in_line else path
