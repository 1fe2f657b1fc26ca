"""Reads and edits `key = value` files. Unlike configparser it keeps lines and comments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem

_ENTRY = re.compile(r"([\w -]+)[=:](.*)")
_TRAILING_COMMENT = re.compile(r"\s[;#].*")


@dataclass(frozen=True)
class Entry:
    key: str
    value: str
    line: int


def parse(text: str, path: Path, warnings: list[Problem]) -> list[Entry]:
    """Every entry, whatever its section. Keys come in lower case with underscores."""
    entries = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line or line[0] in ";#[":
            continue
        if found := _ENTRY.fullmatch(line):
            key = re.sub(r"[ -]+", "_", found[1].strip().lower())
            entries.append(Entry(key, _unquote(found[2]), number))
        else:
            why = msg("this line is not “key = value”, so it is ignored")
            warnings.append(Problem(path, number, why, "warning"))
    return entries


def _unquote(value: str) -> str:
    if quoted := re.match(r"""\s*(["'])(.*?)\1""", value):
        return quoted[2]
    return _TRAILING_COMMENT.sub("", value).strip()


def edit(text: str, values: dict[str, str], renamed: Mapping[str, str]) -> str:
    """The text with these keys set, and every other line as it was."""
    lines = text.rstrip("\n").split("\n")
    places = {
        renamed.get(entry.key, entry.key): entry.line - 1 for entry in parse(text, Path(), [])
    }
    for key, value in values.items():
        line = f'{key} = "{value}"' if _unquote(f" {value}") != value else f"{key} = {value}"
        if key in places:
            comment = _TRAILING_COMMENT.search(re.sub(r"([\"']).*?\1", "", lines[places[key]]))
            lines[places[key]] = line + (comment[0] if comment else "")
        else:
            lines.append(line.rstrip())
    return "\n".join(lines) + "\n"
