"""Reads and edits `key = value` files. Unlike configparser it keeps lines and comments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem

_ENTRY = re.compile(r"(?P<key>[\w -]+)[=:](?P<value>.*)")
_TRAILING_COMMENT = re.compile(r"\s[;#].*")


@dataclass(frozen=True)
class Entry:
    key: str
    value: str
    line: int


def parse(text: str, path: Path, warnings: list[Problem]) -> list[Entry]:
    """Returns every entry, whatever its section. Keys come in lower case with underscores."""
    entries = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line or line.startswith((";", "#", "[")):
            continue
        if found := _ENTRY.fullmatch(line):
            key = re.sub(r"[ -]+", "_", found["key"].strip().lower())
            entries.append(Entry(key, _unquote(found["value"]), number))
        else:
            why = msg("this line is not “key = value”, so it is ignored")
            warnings.append(Problem(path, number, why, "warning"))
    return entries


def _unquote(value: str) -> str:
    if quoted := re.match(r"""\s*(?P<mark>["'])(?P<text>.*?)(?P=mark)""", value):
        return quoted["text"]
    return _TRAILING_COMMENT.sub("", value).strip()


def edit(text: str, values: Mapping[str, str], renamed: Mapping[str, str]) -> str:
    """Returns a settings file with these keys set. `renamed` has today's key for an old one."""
    text = text.rstrip("\n") + "\n"
    for key, value in values.items():
        present = {renamed.get(entry.key, entry.key): entry for entry in parse(text, Path(), [])}
        needs_quotes = _unquote(f" {value}") != value
        written = f'{key} = "{value}"' if needs_quotes else f"{key} = {value}"
        if key in present:
            text = with_entry_replaced(text, present[key], written)
        else:
            text += written.rstrip() + "\n"
    return text


# The functions below change one entry where it stands, and leave all else as it is. They serve
# the word game's rule files too, in which entries may run together on a line or over several.


def with_entry_replaced(text: str, entry: Entry, written: str) -> str:
    """Returns the text with `written` in place of an entry's key and value."""
    found = _find(text, entry)
    return text[: found.start()] + written + text[found.end() :]


def with_value(text: str, entry: Entry, value: str, keeps_columns: bool = False) -> str:
    """Returns the text with an entry's value replaced.

    With `keeps_columns`, a value of as many words as before keeps the old gaps between them.
    """
    found = _find(text, entry)
    gaps = re.findall(r"\s+", found["value"])
    if keeps_columns and len(gaps) == value.count(" "):
        words_and_gaps = zip(value.split(), [*gaps, ""], strict=False)
        value = "".join(word + gap for word, gap in words_and_gaps)
    return text[: found.start("value")] + value + text[found.end("value") :]


def without_entry(text: str, entry: Entry) -> str:
    found = _find(text, entry)
    before = text[: found.start()]
    after = text[found.end() :]
    if before.endswith("\n"):
        after = after.removeprefix("\n")
    return before + after


def with_entry_after(text: str, entry: Entry, written: str) -> str:
    """Adds `written` on the next line, or on the same one if the file has lost its line breaks."""
    end = _find(text, entry).end()
    rest_of_line = text[end:].partition("\n")[0]
    is_last_on_line = re.match(r"\s*($|[;#])", rest_of_line)
    if not is_last_on_line:
        return f"{text[:end]} {written}{text[end:]}"
    end += len(rest_of_line)
    return f"{text[:end]}\n{written}{text[end:]}"


def _find(text: str, entry: Entry) -> re.Match[str]:
    """Finds an entry however its key is spelt. Raises LookupError."""
    letters = [re.escape(letter) for letter in entry.key if letter != "_"]
    if entry.key[-2:-1] == "0":  # Row01 may be written as Row1.
        letters[-2] = "0?"
    key = r"[\s_-]*".join(letters)
    value = r"\s+".join(re.escape(word) for word in entry.value.split())
    # With no value, the search must not run on into the next line.
    gap = r"\s*" if value else r"[ \t]*?"
    quoted = rf"(?P<quote>[\"']){gap}(?P<value>{value}){gap}(?P=quote)"
    plain = rf"(?P<value>{value})"
    line_start = sum(len(line) + 1 for line in text.split("\n")[: entry.line - 1])
    start = re.compile(rf"(?i:{key})\s*[=:]").search(text, line_start)
    if start:
        for form in (quoted, plain):
            pattern = re.compile(rf"{re.escape(start[0])}{gap}{form}")
            if found := pattern.match(text, start.start()):
                return found
    raise LookupError(entry.key)
