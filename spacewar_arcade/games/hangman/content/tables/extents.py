"""Measures how many cells a workbook's sheets reach over, without loading them."""

import re
import struct
from collections.abc import Iterator

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables.batches import batches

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


def _column_number(letters: bytes) -> int:
    """Reads a column's name as a number in base 26, in which A is 1."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def extent_of_xlsx(xml: bytes) -> Steps[int]:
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


def extent_of_ods(xml: bytes) -> Steps[int]:
    """Counts the cells that all sheets reach over. A row or a cell says how often it repeats."""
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


def inspect_xlsb(sheet: bytes) -> Steps[tuple[int, bool]]:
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
