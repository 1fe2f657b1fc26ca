"""Holds what a file says, in any of the formats, before its words are checked."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import Problem

LONGEST_QUOTE = 60  # characters of a file that a message repeats


class TableRow(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def filled_columns(rows: Iterable[TableRow]) -> set[int]:
    """Returns the columns in which any of the rows has something."""
    filled: set[int] = set()
    for row in rows:
        filled.update(column for column, cell in enumerate(row.cells) if cell)
    return filled


class TableEntry(NamedTuple):
    line: int
    word: str
    hint: str
    picture: str = ""  # as it is written, once it has been taken out of the hint


class Setting(NamedTuple):
    line: int
    value: str


class ColumnLayout(NamedTuple):
    """Says what each column holds, as the reader guessed or as was chosen in the window."""

    main: tuple[int, ...] = (0,)  # the columns of words, or of the parts of a pupil's name
    beside: tuple[int, ...] = (1,)  # the columns of hints, or of teams
    heading: int = 0  # how many rows at the top are neither
    splits: bool = False  # whether a row holds several words between spaces, or several pupils
    joins_lines: bool = False  # whether a line with no hint belongs to the hint above it


@dataclass
class Sheet:
    """Collects what has been read of one file.

    A doubt is a warning about a guess at the layout, which the user can settle in the window.
    """

    path: Path
    warnings: list[Problem] = field(default_factory=list)
    entries: list[TableEntry] = field(default_factory=list)
    settings: dict[str, Setting] = field(default_factory=dict)
    own_columns: set[int] = field(default_factory=set)  # Anki's, of tags and the like
    rows: list[TableRow] = field(default_factory=list)  # only the first, to guess the layout by
    spare_cells: dict[int, list[str]] = field(default_factory=dict)  # by line
    has_loose_lines: bool = False  # with no hint, which might be the rest of another
    layout: ColumnLayout = field(default_factory=ColumnLayout)
    doubts: list[Problem] = field(default_factory=list)  # those warnings that a layout settles
    is_a_file: bool = False  # and not a text in the editor

    def doubt(self, line: int, message: Message) -> None:
        self.warn(line, message)
        self.doubts.append(self.warnings[-1])

    def doubt_heading(self, row: TableRow) -> None:
        """Notes that a row was left out as a heading, though it may be none."""
        self.doubt(row.line, msg("“{text}” was taken for a heading", text=row.text[:LONGEST_QUOTE]))

    def doubt_word(self, line: int, text: str) -> None:
        """Notes that a text was read as a word, though it may be a heading."""
        why = msg("“{text}” was read as a word; it may be a heading", text=text[:LONGEST_QUOTE])
        self.doubt(line, why)

    def warn(self, line: int, message: Message) -> None:
        self.warnings.append(Problem(self.path, line, message, "warning"))

    def setting(self, name: str) -> str:
        return self.settings[name].value if name in self.settings else ""
