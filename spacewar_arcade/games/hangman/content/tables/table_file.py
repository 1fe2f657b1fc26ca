"""Opens a file of rows and columns, be it a word list or a roster."""

import codecs
from dataclasses import dataclass, replace
from pathlib import Path

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.tables import workbooks
from spacewar_arcade.games.hangman.content.tables.workbooks import Worksheet
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, encoding_of, is_guessed, read_bytes

MAX_BYTES = 16_000_000
SPREADSHEETS = (".csv", ".tsv", *workbooks.SUFFIXES)
_ZIP_START = b"PK\x03\x04"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class TableFile:
    path: Path
    pages: dict[str, Worksheet]  # A text file is one page, and a workbook has one for each sheet.
    # These are kept of a file that does not say how it is encoded, so that the user can say it.
    data: bytes = b""
    encoding: str = ""

    def read_as(self, encoding: str) -> "TableFile":
        """Reads the file again, in place of the encoding that was guessed. Raises ProblemError."""
        page = Worksheet(decode(self.data, self.path, warnings=[], encoding=encoding))
        return replace(self, pages={"": page}, encoding=encoding)

    def first_page(self) -> Worksheet:
        """Returns the first page, with a warning if there are others."""
        name, page = next(iter(self.pages.items()))
        if len(self.pages) == 1:
            return page
        why = msg("only the sheet “{name}” was read; the editor can take another", name=name)
        return Worksheet(page.text, (Problem(self.path, 1, why, "warning"), *page.warnings))


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def open_source(path: Path, limit: int = MAX_BYTES) -> Steps[TableFile]:
    """Opens a text file or a workbook. Raises ProblemError."""
    data = read_bytes(path, limit)
    is_packed = data.startswith((_ZIP_START, _OLD_OFFICE_START))
    if is_packed and is_spreadsheet(path):
        pages = yield from workbooks.read_workbook(data, path)
        return TableFile(path, pages or {"": Worksheet("")})
    if is_packed or data.startswith((b"{\\rtf", b"%PDF")):
        why = msg("this is an office document; save it as CSV or as plain text")
        raise ProblemError(Problem(path, 1, why))
    warnings: list[Problem] = []
    encoding = encoding_of(data)
    text = decode(data, path, warnings, encoding)
    pages = {"": Worksheet(text, tuple(warnings))}
    if is_guessed(encoding, data):
        return TableFile(path, pages, data, codecs.lookup(encoding).name)
    return TableFile(path, pages)
