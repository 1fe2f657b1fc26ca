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
from contextlib import contextmanager
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables import hidden_cells
from spacewar_arcade.games.hangman.content.tables.batches import as_part, batches
from spacewar_arcade.games.hangman.content.tables.extents import (
    extent_of_ods,
    extent_of_xlsx,
    inspect_xlsb,
)
from spacewar_arcade.games.hangman.content.tables.hidden_cells import HiddenRanges
from spacewar_arcade.games.hangman.content.tables.rows import in_quotes
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xltx", ".xls", ".ods")
MOST_UNPACKED = 50_000_000
MOST_CELLS = 2_000_000  # from A1 to the last one that is filled, all of which calamine allocates


class Worksheet(NamedTuple):
    """Holds a sheet of a workbook, or all of a text file, with a line for each row."""

    text: str
    warnings: tuple[Problem, ...] = ()


class _HiddenParts(NamedTuple):
    hidden: dict[str, HiddenRanges]  # by sheet
    has_hidden_rows: bool  # in a binary format, where it is not known which they are


def read_workbook(data: bytes, path: Path) -> Steps[dict[str, Worksheet]]:
    """Returns the visible sheets that hold anything, by name."""
    hidden_parts = yield from as_part(_inspect(data, path), start=0, end=0.5)
    pages = {}
    for name, sheet in _visible_sheets(data, path):
        hidden = hidden_parts.hidden.get(name, HiddenRanges())
        page = yield from as_part(_page(sheet, hidden, path), start=0.5, end=1)
        if hidden_parts.has_hidden_rows:
            why = msg("hidden rows were read too; to leave them out, save the file as .xlsx")
            page = Worksheet(page.text, (Problem(path, 1, why, "warning"),))
        if page.text.strip():
            pages[name] = page
    return pages


def _visible_sheets(data: bytes, path: Path) -> list[tuple[str, "CalamineSheet"]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with _reporting_damage(path):
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            (sheet.name, book.get_sheet_by_name(sheet.name))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        ]


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    """Turns whatever calamine raises into a ProblemError."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in its Rust is no Exception.
        raise _damaged(path) from None


def _page(sheet: "CalamineSheet", hidden: HiddenRanges, path: Path) -> Steps[Worksheet]:
    with _reporting_damage(path):
        rows = sheet.to_python(skip_empty_area=False)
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


def _hidden_lines(lines: list[str], hidden: HiddenRanges) -> list[int]:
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
    return in_quotes(text) if re.search('[,;|"]', text) else text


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
                extent, hides_rows = yield from inspect_xlsb(content)
                has_hidden_rows = has_hidden_rows or hides_rows
            else:
                xlsx_extent = yield from extent_of_xlsx(content)
                ods_extent = yield from extent_of_ods(content)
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
