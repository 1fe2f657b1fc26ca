"""Turns the sheets of an Excel or OpenDocument file into text with tabs."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError

SUFFIXES = (".xlsx", ".xls", ".ods")
MOST_UNPACKED = 50_000_000
MOST_CELLS = 2_000_000  # from A1 to the last one that is filled, all of which calamine allocates
_FILLED = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
_REPEATS = re.compile(
    rb"""<table:(table)[\s>]|<table:(table-row|(?:covered-)?table-cell)\b"""
    rb"""(?:[^<>]*?-repeated=["'](\d{1,12}))?|office:value-type="""
)


def read_workbook(data: bytes, path: Path) -> dict[str, str]:
    """The visible sheets that hold anything, by name. A row is a line."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    _check_size(data, path)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (
            one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible
        )
        sheets = {name: book.get_sheet_by_name(name).to_python(False) for name in shown}
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in its Rust is no Exception
        raise _damaged(path) from None
    texts = {
        name: "\n".join("\t".join(map(_cell, row)) for row in rows) for name, rows in sheets.items()
    }
    return {name: text for name, text in texts.items() if text.strip()}


def _cell(value: object) -> str:
    text = " ".join((f"{value:g}" if isinstance(value, float) else str(value)).split())
    return '"{}"'.format(text.replace('"', '""')) if re.search('[,;|"]', text) else text


def _damaged(path: Path) -> ProblemError:
    why = msg("this spreadsheet is damaged, or needs a password; save it again, or as CSV")
    return ProblemError(Problem(path, 1, why))


def _check_size(data: bytes, path: Path) -> None:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                why = cmsg(
                    "the file is damaged, or unpacks to more than {limit} bytes",
                    limit=MOST_UNPACKED,
                )
                raise ProblemError(Problem(path, 1, why))
            # Reading checks that no member is longer than it says.
            cells = sum(
                _extent(archive.open(one).read(one.file_size + 1)) for one in archive.infolist()
            )
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise _damaged(path) from None
    if cells > MOST_CELLS:
        why = cmsg(
            "the sheets reach over more than {limit} cells; delete far-off ones", limit=MOST_CELLS
        )
        raise ProblemError(Problem(path, 1, why))


def _extent(xml: bytes) -> int:
    """The cells of the rectangles that hold all filled ones."""
    rows = columns = total = 0
    for found in _FILLED.finditer(xml):
        across = sum((letter & 31) * 26**n for n, letter in enumerate(found[1][::-1]))
        rows, columns = max(rows, int(found[2])), max(columns, across)
    row = column = 0
    for found in _REPEATS.finditer(xml):
        if found[1]:
            total, rows, columns, row = total + rows * columns, 0, 0, 0
        elif found[2] == b"table-row":
            row, column = row + int(found[3] or 1), 0
        elif found[2]:
            column += int(found[3] or 1)
        else:
            rows, columns = row, max(columns, column)
    return total + rows * columns
