"""Finds the hidden and filtered rows and columns of a workbook.

calamine, the library that reads the cells, does not tell. `members` are the files in a workbook's
zip archive, by name. A long search yields the share of its file that it has read.
"""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables.batches import batches

_XLSX_ROW_OR_COLUMN = re.compile(rb"<(?:\w+:)?(?P<kind>row|col)(?P<attributes>\s[^<>]*)?>")
_ODS_SHEET_ROW_OR_COLUMN = re.compile(
    rb"<table:table(?P<kind>-row|-column)?(?P<attributes>\s[^<>]*)?>"
)
_ATTRIBUTE = re.compile(rb"""\s(?:[\w.-]+:)?([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
# The record of a row in an .xls file, whose flags start with a byte that says whether it is hidden.
_XLS_ROW = re.compile(rb"\x08\x02\x10\x00.{12}(.)", re.DOTALL)
_XLS_HIDDEN = 0x20


@dataclass
class HiddenRanges:
    """Holds the hidden rows and columns of one sheet, both counted from 0."""

    rows: list[range] = field(default_factory=list)
    columns: list[range] = field(default_factory=list)


def _attributes(tag: bytes | None) -> dict[str, str]:
    """Returns a tag's attributes, by their names without a prefix."""
    attributes = {}
    for name, in_double_quotes, in_single_quotes in _ATTRIBUTE.findall(tag or b""):
        value = in_double_quotes or in_single_quotes
        attributes[name.decode()] = html.unescape(value.decode(errors="replace"))
    return attributes


def _tags(name: bytes, xml: bytes) -> Iterator[dict[str, str]]:
    return map(_attributes, re.findall(rb"<(?:\w+:)?%b(\s[^<>]*)>" % name, xml))


def in_xlsx(members: Mapping[str, bytes]) -> Steps[dict[str, HiddenRanges]]:
    """Returns what each sheet of an Excel file hides, by its name. Raises ValueError."""
    # The workbook gives each sheet an id, and a second file says which member has that id.
    links = _tags(b"Relationship", members.get("xl/_rels/workbook.xml.rels", b""))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    sheets = {}
    for sheet in _tags(b"sheet", members.get("xl/workbook.xml", b"")):
        # A target is written as "worksheets/sheet1.xml" or as "/xl/worksheets/sheet1.xml".
        target = targets.get(sheet.get("id"), "").removeprefix("/").removeprefix("xl/")
        xml = members.get(f"xl/{target}".lower(), b"")
        if b"hidden" in xml:
            sheets[sheet.get("name", "")] = yield from _in_xlsx_sheet(xml)
    return sheets


def _in_xlsx_sheet(xml: bytes) -> Steps[HiddenRanges]:
    hidden = HiddenRanges()
    row = 0
    for batch in batches(_XLSX_ROW_OR_COLUMN.finditer(xml)):
        for found in batch:
            attributes = _attributes(found["attributes"])
            is_hidden = attributes.get("hidden") in ("1", "true")
            if found["kind"] == b"row":
                # "r" is the row's number, from 1. A row without one follows the last.
                row = int(attributes.get("r", row + 1))
                if is_hidden:
                    hidden.rows.append(range(row - 1, row))
            elif is_hidden:
                first = int(attributes.get("min", 1))
                hidden.columns.append(range(first - 1, int(attributes.get("max", first))))
        yield batch[-1].end() / len(xml)
    return hidden


def in_ods(members: Mapping[str, bytes]) -> Steps[dict[str, HiddenRanges]]:
    """Returns what each sheet of an OpenDocument file hides, by its name. Raises ValueError."""
    xml = members.get("content.xml", b"")
    sheets: dict[str, HiddenRanges] = {}
    hidden = HiddenRanges()
    row = 0
    column = 0
    for batch in batches(_ODS_SHEET_ROW_OR_COLUMN.finditer(xml)):
        for found in batch:
            attributes = _attributes(found["attributes"])
            is_hidden = attributes.get("visibility") in ("collapse", "filter")
            if found["kind"] == b"-row":
                rows = range(row, row + int(attributes.get("number-rows-repeated", 1)))
                row = rows.stop
                if is_hidden:
                    hidden.rows.append(rows)
            elif found["kind"] == b"-column":
                columns = range(column, column + int(attributes.get("number-columns-repeated", 1)))
                column = columns.stop
                if is_hidden:
                    hidden.columns.append(columns)
            else:  # A new sheet begins.
                hidden = HiddenRanges()
                sheets[attributes.get("name", "")] = hidden
                row = 0
                column = 0
        yield batch[-1].end() / len(xml)
    return sheets


def xls_has_hidden_rows(data: bytes) -> bool:
    return any(flags[0] & _XLS_HIDDEN for flags in _XLS_ROW.findall(data))
