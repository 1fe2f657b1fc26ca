"""Opens `.po` files with polib, which takes some faulty lines in silence and stops at others."""

import codecs
import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

import polib

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.text import read_text

Key = tuple[str | None, str]  # context and English text

# A line is an optional keyword and a text in quotes. An entry's keywords must have this shape.
_STATEMENT = re.compile(r'(?:(?P<keyword>msg\w+(?:\[\d\])?)\s*)?("[^"\\]*(?:\\.[^"\\]*)*")')
_SHAPE = re.compile(r"(msgctxt )?msgid (msgstr |msgid_plural (msgstr\[\d\] )+)")
# This finds bytes that are written as escapes, and passes over an escaped backslash.
_BYTES = re.compile(r"\\\\|(?P<bytes>(?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)")
# This finds the signs that begin each kind of comment.
_MARK = re.compile(r'#[.:,]|#(?:~\|?|\|)(?=\s*(?:msg|"))|#+')
_LINE_BREAKS = re.compile("[\v\f\x1c\x1d\x1e\x85\u2028\u2029]")  # to polib, but to no editor
_OBSOLETE = re.compile(r'^#~\s*(?=msg|")')
_END = 'msgid "\0"\nmsgstr ""'  # or polib drops the last entry of a file that ends in a comment


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def open_po(path: Path, warnings: list[Problem], faults: list[Problem]) -> polib.POFile:
    return parse_po(read_text(path, warnings), path, faults)


def parse_po(text: str, path: Path, faults: list[Problem]) -> polib.POFile:
    """Parses a catalog, leaving faulty entries in `faults`. Each `linenum` is a `msgid`'s."""
    lines = [line.strip() for line in text.split("\n")]
    for entry in list(entry_lines(lines)):
        found = _faults(lines, entry, path)
        faults += found
        for number in entry:
            lines[number] = "" if found else _for_polib(lines[number])
    catalog = polib.pofile("\n".join([*lines, _END]), encoding="utf-8", wrapwidth=100)
    del catalog[-1]  # This is `_END`.
    # polib gives the line of an entry's first comment, so each is moved on to the next `msgid`.
    starts = [number for number, line in enumerate(lines, 1) if line.startswith("msgid ")]
    for parsed in catalog:
        if not parsed.obsolete:
            parsed.linenum = starts[bisect_left(starts, parsed.linenum or 0)]
    return catalog


def entry_lines(lines: list[str]) -> Iterator[list[int]]:
    """Yields the numbers of each entry's lines, counted from 0."""
    entry: list[int] = []
    has_id = False
    has_translation = False
    for number, line in enumerate(lines):
        statement = line.removeprefix("#~").lstrip()
        is_id = statement.startswith("msgid ")
        opens = not statement or statement.startswith(("#", "|", "msgctxt", "msgid"))
        if (has_translation and opens) or (has_id and is_id):
            yield entry
            entry = []
            has_id = False
            has_translation = False
        if line:
            entry.append(number)
        has_id = has_id or is_id
        has_translation = has_translation or statement.startswith("msgstr")
    yield entry


def _faults(lines: list[str], entry: list[int], path: Path) -> list[Problem]:
    """Checks the lines of one entry, which are given by their indexes."""
    keywords: dict[int, str | None] = {}  # by line; None for one that only carries a text on
    invalid = []
    for index in entry:
        line = _OBSOLETE.sub("", lines[index])
        if line.startswith("#"):
            continue
        if statement := _STATEMENT.fullmatch(line):
            keywords[index] = statement["keyword"]
        else:
            why = msg("this line is not valid in a .po file; check its quotes")
            invalid.append(Problem(path, index + 1, why))
    if invalid or not keywords:
        return invalid
    first = min(keywords)
    shape = "".join(f"{keyword} " for keyword in keywords.values() if keyword)
    if keywords[first] and _SHAPE.fullmatch(shape):
        return []
    why = msg("an entry needs a msgid and then a msgstr, or msgid_plural and msgstr[0]")
    return [Problem(path, first + 1, why)]


def _for_polib(line: str) -> str:
    """Rewrites a line for polib, which needs a space after a keyword and knows no escaped bytes."""
    line = _LINE_BREAKS.sub(" ", line)
    if mark := _MARK.match(line):
        rest = line[mark.end() :]
        return f"{mark[0]} {rest}" if rest and not rest.startswith(" ") else line
    keyword, _quote, text = line.partition('"')
    return f'{keyword.strip()} "{_BYTES.sub(_as_letters, text)}'.lstrip()


def _as_letters(escapes: re.Match[str]) -> str:
    if not escapes["bytes"]:
        return escapes[0]
    data = codecs.decode(escapes["bytes"], "unicode_escape").encode("latin-1", "replace")
    return polib.escape(data.decode(errors="replace").replace("\0", ""))
