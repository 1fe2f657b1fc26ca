"""Takes the names and teams out of a pasted table or a file, and nothing else."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.tables.rows import content_lines, table_rows
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout, Sheet, TableRow
from spacewar_arcade.games.hangman.content.tables.table_file import open_source
from spacewar_arcade.games.hangman.lessons.rosters import column_names, guessing
from spacewar_arcade.games.hangman.lessons.rosters.cells import name_in, team_heading
from spacewar_arcade.games.hangman.lessons.rosters.plain import Member, pupils_of
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

MOST_LETTERS = 200_000
_TYPED_GAP = re.compile(r" [-–—] | {3,}")


@dataclass(frozen=True)
class ParsedRoster:
    members: list[Member]
    sheet: Sheet  # with the layout, the warnings and the doubts
    header: TableRow | None


def read_roster(text: str, layout: ColumnLayout | None = None, path: Path = Path()) -> ParsedRoster:
    """Reads a roster, guessing its layout if none is given. Raises ProblemError."""
    if len(text) > MOST_LETTERS:
        why = cmsg("the text is longer than the limit of {limit} letters", limit=MOST_LETTERS)
        raise ProblemError(Problem(path, 1, why))
    sheet = Sheet(path)
    lines = finish(content_lines(re.sub("[\v\f\u2028\u2029]", "\n", text), sheet))
    sheet.rows = [
        _split_at_typed_gaps(row)
        for row in table_rows(lines, sheet)
        if not _is_about_the_class(row)
    ]
    if len(sheet.rows) == 1 and len(sheet.rows[0].cells) > 1 and "\t" not in text:
        line, cells = sheet.rows[0]  # A single line may mix its separators.
        if '"' not in text:
            cells = [part.strip() for cell in cells for part in re.split("[,;]", cell)]
        sheet.rows = [TableRow(line, cells)]
    sheet.layout = layout or guessing.guess(sheet.rows, sheet, has_tabs="\t" in text)
    return ParsedRoster(list(_members(sheet)), sheet, guessing.header_row(sheet.rows))


def _is_about_the_class(row: TableRow) -> bool:
    """Tells whether a row is about the class, as “Teacher: Mrs Lee” is."""
    label, colon, _rest = row.text.partition(":")
    return bool(colon and column_names.ABOUT.fullmatch(label.strip().lower()))


def _split_at_typed_gaps(row: TableRow) -> TableRow:
    """Splits a row of one cell at dashes or runs of spaces, as people type a table."""
    if len(row.cells) > 1:
        return row
    return TableRow(row.line, [cell.strip() for cell in _TYPED_GAP.split(row.cells[0])])


def _members(sheet: Sheet) -> Iterator[Member]:
    layout = sheet.layout
    above = [row.cells for row in sheet.rows[: layout.heading]]
    heading_team = ""
    for row in sheet.rows[layout.heading :]:
        if row.cells in above:  # There may be a header on each page.
            continue
        team = heading_team
        heading = team_heading(row)
        if heading is not None:
            heading_team = name_in(heading)
            team = heading_team
            _heading, _colon, first_name = row.cells[0].partition(":")
            names = [name_in(cell) for cell in (first_name, *row.cells[1:])]
        elif layout.splits:
            names = [name_in(cell) for cell in row.cells]
        else:
            parts = (name_in(row.cell(column)) for column in layout.main)
            names = [" ".join(filter(None, parts))]
            if layout.beside:
                written = unicodedata.normalize("NFKC", row.cell(layout.beside[0]))
                team = name_in(written).removesuffix(".") or team
            if layout.main and not names[0]:
                sheet.warn(row.line, msg("this line was skipped: it has no name"))
        yield from (Member(name, team) for name in names if name)


def show_roster(path: Path, warnings: list[Problem]) -> dict[str, Any]:
    """Returns what the command `show` prints of a roster. Raises ProblemError."""
    page = finish(open_source(path)).first_page()
    roster = read_roster(page.text, path=path)
    warnings += (*page.warnings, *roster.sheet.warnings)
    if not roster.members:
        raise ProblemError(Problem(path, 1, msg("there is no name in this roster")))
    try:
        pupils = pupils_of(roster.members)
    except InputError as error:
        raise ProblemError(Problem(path, _line_at_fault(roster), error.message)) from None
    return {"pupils": [{"name": pupil.name, "team": pupil.team or None} for pupil in pupils]}


def _line_at_fault(roster: ParsedRoster) -> int:
    """Returns the line of the first pupil who lacks a team, or else of the first pupil."""
    layout = roster.sheet.layout
    body: Sequence[TableRow] = roster.sheet.rows[layout.heading :]
    for row in body:
        if layout.beside and not row.cell(layout.beside[0]):
            return row.line
    return body[0].line
