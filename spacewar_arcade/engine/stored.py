"""A frozen value with a `version`, as a JSON file of its own."""

import json
from pathlib import Path
from typing import TypeVar

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import cannot_write, write_atomically
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

T = TypeVar("T")


def read_value(path: Path, kind: type[T], version: int, most_bytes: int) -> T:
    """Raises ProblemError."""
    try:
        data = json.loads(read_text(path, [], most_bytes))
        if data["version"] > version:
            raise ProblemError(newer_release(path))
        value: T = from_json(kind, data)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        why = msg("this file is damaged, or of another kind")
        raise ProblemError(Problem(path, getattr(error, "lineno", 1), why)) from None
    return value


def write_value(path: Path, value: object, private: bool = False) -> None:
    """Raises InputError."""
    text = json.dumps(to_json(type(value), value), ensure_ascii=False)
    try:
        write_atomically(path, text.encode(errors="replace"), private)
    except OSError as error:
        raise cannot_write(path, error) from None
