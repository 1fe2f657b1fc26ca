"""Cuts plain text and CSV into rows of cells, leaving out comments and blank lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.lists.sheet import Setting, Sheet
from spacewar_arcade.i18n import msg

SETTINGS = ("title", "language", "alphabet", "vowels", "icon", "version")
_DELIMITERS = "\t;,|"
_COMMENT = re.compile(
    r'"?(#(?!\d+\W+\w|\s*[,;\t]\s*"?\w)|//|```)'
)  # "#1 cat" and "#,word" are none
_SETTING = re.compile(rf'"?#\s*({"|".join(SETTINGS)})\s*[:=](.*)', re.IGNORECASE)
_NUMBER_CELL = re.compile(r"#?\d+[.)]?\s*[\t;,]\s*")
_SEPARATOR = re.compile(r"[;,]|\s[-–—=]\s")
_LONGEST_CELL = 20  # lines, after which a quote is taken to be unclosed


class Row(NamedTuple):
    line: int
    cells: list[str]


def content_lines(text: str, sheet: Sheet) -> list[str]:
    """Every line, with the comments made blank and their settings noted."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        line = line.strip()
        if _COMMENT.match(line):
            lines[index] = ""
            if found := _SETTING.match(line):
                value = found[2].strip(' \t,;"')
                sheet.settings.setdefault(found[1].lower(), Setting(index + 1, value))
    return lines


def text_rows(lines: Sequence[str]) -> Iterator[Row]:
    """A word and the rest of its line. Each line may have its own separator."""
    for number, line in enumerate(lines, 1):
        line = line.split(" # ")[0].strip()
        if found := _NUMBER_CELL.match(line):
            line = line[found.end() :]
        if line.strip(" \t;,"):
            yield Row(number, [_unquoted(cell.strip()) for cell in _split(line)])


def _split(line: str) -> list[str]:
    if "\t" in line:
        cells = [cell for cell in line.split("\t") if cell.strip()]
        return cells[1:] if cells[1:] and cells[0].strip() in ("-", "*", "•") else cells
    if line.startswith('"') and (quoted := re.fullmatch(r'("[^"]*") *[;,](.*)', line)):
        return [quoted[1], quoted[2].strip(" ;,")]
    line = re.sub(r"^\d+ [-–—] ", "", line)
    if found := _SEPARATOR.search(line):
        return [line[: found.start()], line[found.end() :].strip(" ;,")]
    return [line]


def _unquoted(cell: str) -> str:
    inner = cell[1:-1]
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return cell


def table_rows(lines: Sequence[str], sheet: Sheet) -> Iterator[Row]:
    # Excel may name its delimiter on the first line.
    named = re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0].strip(" "), re.IGNORECASE)
    delimiter = named[1] if named and named[1] in _DELIMITERS else _delimiter(lines)
    start = 1 if named else 0
    while start < len(lines):
        cells, length = _record(lines[start : start + _LONGEST_CELL], delimiter)
        if not length:
            sheet.warn(start + 1, msg("this line was skipped: check its quotes"))
        elif any(cells := [cell.strip() for cell in cells]):
            yield Row(start + 1, cells)
        start += length or 1


def _record(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The first row and the number of lines that it takes; none if a quote is left open."""
    # Only a row that ends on its own line is read leniently: an open quote must swallow nothing.
    is_whole = lines[0].count('"') % 2 == 0
    feed = (line + "\n" for line in lines[: 1 if is_whole else None])
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=True, strict=not is_whole)
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return [], 0


def _delimiter(lines: Sequence[str]) -> str:
    """The one that comes first on most lines, since a hint may hold the others."""
    unquoted = (re.sub(r'"[^"]*"', "", line) for line in lines[:200])
    firsts = [found[0] for line in unquoted if (found := re.search(f"[{_DELIMITERS}]", line))]
    return max(_DELIMITERS, key=firsts.count) if firsts else ","
