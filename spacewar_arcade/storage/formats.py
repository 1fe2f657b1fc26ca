"""How each kind of stored value is laid out in its file. `documents.py` does the storing."""

import errno
import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage import text
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]

_DAMAGED = msg("this file is damaged, or of another kind")


class DamagedFile(ProblemError):
    """The file could be opened and is from no newer release, but it makes no sense."""


@contextmanager
def reporting_damage(path: Path, why: Message = _DAMAGED) -> Iterator[None]:
    """Turns any fault in the shape of a file's data into a DamagedFile."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise DamagedFile(Problem(path, line, why)) from error


def decode_text(data: bytes, path: Path) -> str:
    """Returns the text of a stored file. Raises DamagedFile if it holds none."""
    try:
        return text.decode(data, path, warnings=[])
    except ProblemError as error:
        raise DamagedFile(*error.problems) from None


@dataclass(frozen=True, kw_only=True)
class Format(Generic[T]):
    # What the player is told would be lost by quitting. None is not worth that question.
    title: Message | None = None
    max_bytes: int = text.MAX_BYTES
    is_private: bool = False  # whether the computer's other accounts are kept from reading it

    def encode(self, value: T) -> bytes:
        raise NotImplementedError

    def decode(self, data: bytes, path: Path) -> T:
        """Raises ProblemError. The path is only named in it."""
        raise NotImplementedError

    def check_size(self, data: bytes) -> None:
        """Raises OSError for data that is too large to be read again."""
        if len(data) > self.max_bytes:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))

    def read(self, path: Path) -> T:
        """Reads a file that will not be written again. Raises ProblemError."""
        return self.decode(text.read_bytes(path, self.max_bytes), path)


class TextFormat(Format[str]):
    """A file that people edit too. Its owner changes the text in place, to keep their comments."""

    def encode(self, value: str) -> bytes:
        return value.encode()

    def decode(self, data: bytes, path: Path) -> str:
        return decode_text(data, path)


@dataclass(frozen=True, kw_only=True)
class JsonFormat(Format[T]):
    """A dataclass as one JSON object, to which `version` is added."""

    value_type: type[T]
    version: int = 1
    # Reading composes accents, so text under a checksum must be written as escapes.
    is_ascii: bool = False
    # Each of these turns the data of the version that is its key into that of the next.
    migrations: Mapping[int, Migration] = field(default_factory=dict)

    def encode(self, value: T) -> bytes:
        fields = self.wrap(to_json(self.value_type, value))
        stored = self.head(value) | fields | {"version": self.version}
        return json.dumps(stored, ensure_ascii=self.is_ascii).encode(errors="replace")

    def decode(self, data: bytes, path: Path) -> T:
        with reporting_damage(path):
            stored = json.loads(decode_text(data, path))
            if stored["version"] > self.version:
                raise ProblemError(newer_release(path))
            fields = self.unwrap(stored)
            for version in range(stored["version"], self.version):
                fields = self.migrations[version](fields)
            value: T = from_json(self.value_type, fields)
            return value

    def head(self, value: T) -> dict[str, Any]:
        """A format whose files are listed puts here what the list reads from their first bytes."""
        return {}

    def wrap(self, fields: dict[str, Any]) -> dict[str, Any]:
        """A format that has more in its file than the value's fields adds it here."""
        return fields

    def unwrap(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Takes off what `wrap` added."""
        return stored
