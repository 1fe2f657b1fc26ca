"""Finds the columns of names and teams. Where there is no header to say, that is a doubt."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from spacewar_arcade.games.hangman.content.lists.column_names import columns_named
from spacewar_arcade.games.hangman.content.lists.guessing import HEAD
from spacewar_arcade.games.hangman.content.tables.sheet import (
    ColumnLayout,
    Sheet,
    TableRow,
)
from spacewar_arcade.games.hangman.lessons.rosters import column_names
from spacewar_arcade.games.hangman.lessons.rosters.cells import is_name, is_private, team_heading
from spacewar_arcade.games.hangman.lessons.rosters.plain import MOST_TEAMS
from spacewar_arcade.i18n import msg


def guess(rows: Sequence[TableRow], sheet: Sheet, has_tabs: bool) -> ColumnLayout:
    heading, layout = _by_header(rows)
    if layout:
        return layout
    if not heading and _is_title(rows):
        sheet.doubt_heading(rows[0])
        heading = 1
    body = [row for row in rows[heading:] if team_heading(row) is None]
    return _by_look(body, sheet, has_tabs)._replace(heading=heading)


def header_row(rows: Sequence[TableRow]) -> TableRow | None:
    heading, _layout = _by_header(rows)
    return rows[heading - 1] if heading else None


def _filled_cells(row: TableRow) -> int:
    return len([cell for cell in row.cells if cell])


def _by_header(rows: Sequence[TableRow]) -> tuple[int, ColumnLayout | None]:
    """Returns the number of rows down to the header, or 0, and the layout if it gives one."""
    for heading, row in enumerate(rows[:HEAD], 1):
        names = [column_names.plain_name(cell) for cell in row.cells]
        first = columns_named(names, column_names.FIRST_NAME)
        last = columns_named(names, column_names.LAST_NAME)
        whole = columns_named(names, column_names.NAME)
        team = columns_named(names, column_names.TEAM)
        other = columns_named(names, column_names.OTHER)
        known = len({*first, *last, *whole, *team, *other})
        # Further down, "Child" or "Last" beside a first name may be a surname.
        is_below_pupils = any(_filled_cells(above) > 1 for above in rows[: heading - 1])
        if not known or (is_below_pupils and known < 2):
            continue
        names_pupils = bool(first or last or whole)
        if len([name for name in names if name]) == 1:
            if names_pupils and (heading == 1 or column_names.TITLE.search(rows[0].text)):
                return heading, None
        elif names_pupils:
            main = _name_columns(names, first, last, whole)
            return heading, ColumnLayout(main, beside=tuple(team[:1]), heading=heading)
        elif heading == 1:
            return heading, None
    return 0, None


def _name_columns(
    names: Sequence[str], first: list[int], last: list[int], whole: list[int]
) -> tuple[int, ...]:
    """Picks the columns that make up a pupil's name, with that of the first name first."""
    if first and last:
        return first[0], last[0]
    # "Name" may be the other half of a name, but "Full name" and "Student" are all of it.
    halves = [column for column in whole if re.fullmatch(r"n\w+|(ال)?اسم|نام", names[column])]
    if halves and first:
        return first[0], halves[0]
    if halves and last:
        return halves[0], last[0]
    best_first = [*whole, *first, *last]
    return (best_first[0],)


def _is_title(rows: Sequence[TableRow]) -> bool:
    if len(rows) < 2 or any(rows[0].cells[1:]) or team_heading(rows[0]) is not None:
        return False
    is_above_a_gap = rows[1].line > rows[0].line + 1
    rest_have_no_gaps = rows[-1].line - rows[1].line == len(rows) - 2
    stands_apart = is_above_a_gap and rest_have_no_gaps
    return bool(column_names.TITLE.search(rows[0].text)) or (stands_apart and len(rows) > 2)


def _by_look(rows: Sequence[TableRow], sheet: Sheet, has_tabs: bool) -> ColumnLayout:
    """Guesses the columns of a table with no header, from what their cells look like."""
    width = max((len(row.cells) for row in rows), default=0)
    columns = [[row.cell(column) for row in rows] for column in range(width)]
    filled = [column for column in range(width) if any(columns[column])]
    if len(filled) < 2:
        return ColumnLayout(main=(filled[0] if filled else 0,), beside=())

    named_teams = [column for column in filled if _are_named_as_teams(columns[column])]
    teams = named_teams[-1:]  # the column of the teams, if there is one
    others = [column for column in filled if column not in teams]
    if not named_teams and not has_tabs and _are_lists_of_names(rows):
        sheet.doubt(rows[0].line, msg("each name on a line was taken for a pupil"))
        return ColumnLayout(main=(0,), beside=(), splits=True)

    names = _name_columns_by_look(columns, others)
    # A column that repeats itself holds teams, if it is the only one after the name.
    rest = [column for column in others if column > names[0]]
    if not teams and len(rest) == 1 and _repeat_as_teams(columns[rest[0]]):
        names = names[:1]
        teams = rest
    elif not teams and len(rest) == len(names) == 2 and _repeat_as_teams(columns[rest[1]]):
        teams = rest[1:]
    if not (named_teams and len(filled) == 2):
        why = msg("no header says what the columns hold; check the names and the teams")
        sheet.doubt(rows[0].line, why)
    return ColumnLayout(names, tuple(teams))


def _are_lists_of_names(rows: Sequence[TableRow]) -> bool:
    """Tells whether each row lists several pupils. A table's rows would be of one length."""
    lengths = [_filled_cells(row) for row in rows]
    is_a_table = len(rows) > 1 and (len(set(lengths)) == 1 or max(lengths) < 3)
    cells = [cell for row in rows for cell in row.cells if cell]
    are_alike = len({cell[0].islower() for cell in cells}) == 1 and len(set(cells)) == len(cells)
    return not is_a_table and are_alike and all(map(is_name, cells))


def _are_mostly(test: Callable[[str], bool], cells: Sequence[str]) -> bool:
    return len([cell for cell in cells if test(cell)]) > len(cells) / 2


def _name_columns_by_look(columns: Sequence[list[str]], among: Sequence[int]) -> tuple[int, ...]:
    """Picks the column of the names, and that of the surnames if they stand apart."""
    candidates = [column for column in among if _are_mostly(is_name, columns[column])]
    capitalised = [column for column in candidates if not any(map(str.islower, columns[column]))]
    if capitalised:
        candidates = capitalised
    if not candidates:
        public = [column for column in among if not any(map(is_private, columns[column]))]
        return tuple(public[:1] if public else among[:1])
    first = candidates[0]
    is_whole = _are_mostly(lambda cell: " " in cell, columns[first])
    if not is_whole and first + 1 in candidates and not _say_something_else(columns[first + 1]):
        return first, first + 1
    return (first,)


def _say_something_else(cells: Sequence[str]) -> bool:
    """Tells whether a third of the cells are values such as “yes” or “f”, and so no teams."""
    names = map(column_names.plain_name, cells)
    values = [name for name in names if column_names.NO_TEAM.fullmatch(name)]
    return 3 * len(values) >= len(cells)


def _are_named_as_teams(cells: Sequence[str]) -> bool:
    return all(_is_a_teams_name(cell) for cell in cells if cell)


def _is_a_teams_name(cell: str) -> bool:
    is_a_colour = column_names.COLOUR.fullmatch(cell.lower())
    return bool(is_a_colour or column_names.TEAM_HEADING.search(cell))


def _repeat_as_teams(cells: Sequence[str]) -> bool:
    """Tells whether cells fall into a few groups of about one size, as surnames hardly do."""
    sizes = Counter(cell.casefold() for cell in cells)
    if "" in sizes or _say_something_else(cells) or any(cell.islower() for cell in cells[:1]):
        return False
    smallest = min(sizes.values())
    is_even = smallest >= 2 and smallest >= max(sizes.values()) / 2
    return 2 <= len(sizes) <= MOST_TEAMS and is_even and not any(map(is_private, cells))
