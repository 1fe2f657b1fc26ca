"""Turns the sheets of an Excel or OpenDocument file into text with tabs.

The library calamine reads the cells. It allocates every cell up to the last that is filled, so a
workbook is first measured here, and refused if that would take too much memory.
"""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables import hidden_cells
from spacewar_arcade.games.hangman.content.tables.batches import as_part, batches
from spacewar_arcade.games.hangman.content.tables.hidden_cells import Hidden
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xltx", ".xls", ".ods")
MOST_UNPACKED = 50_000_000
MOST_CELLS = 2_000_000  # from A1 to the last one that is filled, all of which calamine allocates
# This finds the column's letters and the row's number of each filled cell of an Excel sheet.
_FILLED = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
# In OpenDocument, this finds a sheet, or a row or a cell with its repeats, or else a value.
_REPEATS = re.compile(
    rb"""<table:(table)[\s>]|<table:(table-row|(?:covered-)?table-cell)\b"""
    rb"""(?:[^<>]*?-repeated=["'](\d{1,12}))?|office:value-type="""
)
_XLSB_ROW = 0  # the kinds of records in a sheet of an .xlsb file
_XLSB_FILLED_CELLS = range(2, 12)
_XLSB_HIDDEN = 0x10  # among a row's flags


class Worksheet(NamedTuple):
    """Holds a sheet of a workbook, or all of a text file, with a line for each row."""

    text: str
    warnings: tuple[Problem, ...] = ()


class _HiddenParts(NamedTuple):
    hidden: dict[str, Hidden]  # by sheet
    has_hidden_rows: bool  # in a binary format, where it is not known which they are


def read_workbook(data: bytes, path: Path) -> Steps[dict[str, Worksheet]]:
    """Returns the visible sheets that hold anything, by name."""
    hidden_parts = yield from as_part(_inspect(data, path), start=0, end=0.5)
    pages = {}
    for name, sheet in _visible_sheets(data, path):
        page = yield from as_part(
            _page(sheet, hidden_parts.hidden.get(name, Hidden()), path), start=0.5, end=1
        )
        if hidden_parts.has_hidden_rows:
            why = msg("hidden rows were read too; to leave them out, save the file as .xlsx")
            page = Worksheet(page.text, (Problem(path, 1, why, "warning"),))
        if page.text.strip():
            pages[name] = page
    return pages


def _visible_sheets(data: bytes, path: Path) -> list[tuple[str, "CalamineSheet"]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            (sheet.name, book.get_sheet_by_name(sheet.name))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        ]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in its Rust is no Exception
        raise _damaged(path) from None


def _page(sheet: "CalamineSheet", hidden: Hidden, path: Path) -> Steps[Worksheet]:
    try:
        rows = sheet.to_python(skip_empty_area=False)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:
        raise _damaged(path) from None
    lines: list[str] = []
    for batch in batches(rows):
        lines += ("\t".join(map(_cell, row)) for row in batch)
        yield len(lines) / len(rows)

    warnings = []
    skipped = _hidden_lines(lines, hidden)
    if skipped:
        why = msg("the rows that are hidden or filtered out were skipped")
        warnings.append(Problem(path, skipped[0] + 1, why, "warning"))
    for n in skipped:
        lines[n] = ""
    width = len(rows[0]) if rows else 0
    if any(span.start < width for span in hidden.columns):
        warnings.append(Problem(path, 1, msg("hidden columns were read too"), "warning"))
    return Worksheet("\n".join(lines), tuple(warnings))


def _hidden_lines(lines: list[str], hidden: Hidden) -> list[int]:
    """Returns the indexes of the lines that are hidden and hold something."""
    indexes = []
    for span in hidden.rows:
        # A span may reach far beyond the sheet's last row.
        for index in range(span.start, min(span.stop, len(lines))):
            if index >= 0 and lines[index].strip():
                indexes.append(index)
    return indexes


def _cell(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits, and nobody wants them with an exponent.
        value = format(Decimal(f"{value:.15g}"), "f")
    elif isinstance(value, datetime) and value.time() == time():
        value = value.date()
    text = " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if re.search('[,;|"]', text) else text


def _damaged(path: Path) -> ProblemError:
    why = msg("this spreadsheet is damaged, or needs a password; save it again, or as CSV")
    return ProblemError(Problem(path, 1, why))


def _inspect(data: bytes, path: Path) -> Steps[_HiddenParts]:
    """Refuses a workbook that is past a limit, and finds what it hides."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return _HiddenParts({}, hidden_cells.xls_has_hidden_rows(data))
    cells = 0
    has_hidden_rows = False
    try:
        members = _unpack(data, path)
        for name, content in members.items():
            if name.startswith("xl/worksheets/") and name.endswith(".bin"):
                extent, hides_rows = yield from _inspect_xlsb(content)
                has_hidden_rows = has_hidden_rows or hides_rows
            else:
                xlsx_extent = yield from _xlsx_extent(content)
                ods_extent = yield from _ods_extent(content)
                extent = xlsx_extent + ods_extent
            cells += extent
        find_hidden = hidden_cells.in_ods if "content.xml" in members else hidden_cells.in_xlsx
        hidden = yield from as_part(find_hidden(members), start=0.5, end=1)
    except (
        zipfile.BadZipFile,
        zlib.error,
        struct.error,
        EOFError,
        IndexError,
        RuntimeError,
        ValueError,
        OSError,
    ):
        raise _damaged(path) from None
    if cells > MOST_CELLS:
        why = cmsg(
            "the sheets reach over more than {limit} cells; delete far-off ones", limit=MOST_CELLS
        )
        raise ProblemError(Problem(path, 1, why))
    return _HiddenParts(hidden, has_hidden_rows)


def _unpack(data: bytes, path: Path) -> dict[str, bytes]:
    """Returns the archive's members, by their names in small letters."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            why = cmsg(
                "the file is damaged, or unpacks to more than {limit} bytes", limit=MOST_UNPACKED
            )
            raise ProblemError(Problem(path, 1, why))
        members: dict[str, bytes] = {}
        for member in archive.infolist():
            if member.filename.lower() in members:  # Calamine might read the one not measured.
                raise _damaged(path)
            # Reading checks that no member is longer than it says.
            members[member.filename.lower()] = archive.open(member).read(member.file_size + 1)
        return members


def _column_number(letters: bytes) -> int:
    """Reads a column's name as a number in base 26, in which A is 1."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _xlsx_extent(xml: bytes) -> Steps[int]:
    """Counts the cells of the rectangle that holds all filled ones. Each gives its address."""
    rows = 0
    columns = 0
    for batch in batches(_FILLED.finditer(xml)):
        for found in batch:
            letters, row = found.groups()
            rows = max(rows, int(row))
            columns = max(columns, _column_number(letters))
        yield 0
    return rows * columns


def _ods_extent(xml: bytes) -> Steps[int]:
    """Counts the same for all sheets, where a row or a cell says only how often it is repeated."""
    if b"<table:" not in xml:
        return 0
    total = 0  # of the sheets before this one
    row = 0
    column = 0
    filled_rows = 0
    filled_columns = 0
    for batch in batches(_REPEATS.finditer(xml)):
        for found in batch:
            new_sheet, element, repeats = found.groups()
            if new_sheet:
                total += filled_rows * filled_columns
                row = 0
                filled_rows = 0
                filled_columns = 0
            elif element == b"table-row":
                row += int(repeats or 1)
                column = 0
            elif element:
                column += int(repeats or 1)
            else:  # The last cell has a value.
                filled_rows = row
                filled_columns = max(filled_columns, column)
        yield 0
    return total + filled_rows * filled_columns


def _inspect_xlsb(sheet: bytes) -> Steps[tuple[int, bool]]:
    """Returns how many cells a sheet reaches over, and whether it hides any row."""
    rows = 0
    columns = 0
    row = 0
    hides_rows = False
    for batch in batches(_xlsb_records(sheet)):
        for kind, start in batch:
            if kind == _XLSB_ROW:
                row, flags = struct.unpack_from("<I7xB", sheet, start)
                hides_rows = hides_rows or bool(flags & _XLSB_HIDDEN)
            elif kind in _XLSB_FILLED_CELLS:
                rows = max(rows, row + 1)
                [column] = struct.unpack_from("<I", sheet, start)
                columns = max(columns, column + 1)
        yield 0
    return rows * columns, hides_rows


def _xlsb_records(sheet: bytes) -> Iterator[tuple[int, int]]:
    """Yields the kind of each record, and where its content starts."""
    at = 0
    while at < len(sheet):
        kind, at = _xlsb_number(sheet, at)
        size, at = _xlsb_number(sheet, at)
        yield kind, at
        at += size


def _xlsb_number(sheet: bytes, at: int) -> tuple[int, int]:
    """Reads a number of up to four bytes with seven bits each. Returns it, and its end."""
    number = 0
    for shift in (0, 7, 14, 21):
        byte = sheet[at]
        at += 1
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return number, at
