"""Turns a table's rows into words with their hints, once its layout is known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from spacewar_arcade.games.hangman.content.lists.picture_names import is_picture_name, join_hint
from spacewar_arcade.games.hangman.content.tables.sheet import (
    ColumnLayout,
    Sheet,
    TableEntry,
    TableRow,
)


def _hint_columns(layout: ColumnLayout) -> dict[int, int | None]:
    """Pairs each column of words with its hints. Tables side by side each have their own."""
    if not layout.beside or not layout.main:
        return dict.fromkeys(layout.main)
    if len(layout.main) == 1:  # The one that was chosen last comes first.
        return {layout.main[0]: layout.beside[0]}
    hints: dict[int, int | None] = dict.fromkeys(layout.main)
    hints_come_first = min(layout.beside) < min(layout.main)
    for hint in layout.beside:
        if hints_come_first:
            owner = min((word for word in layout.main if word > hint), default=max(layout.main))
        else:
            owner = max(word for word in layout.main if word < hint)
        hints[owner] = hint
    return hints


def entries_in(
    rows: Iterable[TableRow], names: list[str] | None, sheet: Sheet
) -> Iterator[TableEntry]:
    """Yields the rows' entries, and notes their other cells in the sheet. `names` is the header."""
    layout = sheet.layout
    hint_columns = _hint_columns(layout)
    used = {*layout.main, *layout.beside}
    widths = Counter(len(row.cells) for row in sheet.rows[layout.heading :])
    width = len(names) if names else max(widths, key=widths.__getitem__, default=0)
    for row in rows:
        if row.cells == names:  # There may be a header on each page.
            continue
        end = len(row.cells)
        pictures = _picture_cells(row, used, layout.main) if end > 1 else {}
        for word_column, hint_column in hint_columns.items():
            word = row.cell(word_column)
            hint = "" if hint_column is None else row.cell(hint_column)
            if hint_column is not None and width - 1 <= hint_column < len(row.cells) - 1:
                # A row that is longer than the others has a hint with an unquoted comma.
                hint = ", ".join(filter(None, row.cells[hint_column:]))
                end = hint_column
            if word_column in pictures and not is_picture_name(hint):
                hint = join_hint(hint, pictures[word_column])
            if layout.splits:
                yield from (TableEntry(row.line, part, hint) for part in word.split())
            elif word or hint or len(hint_columns) == 1:
                yield _entry(row.line, word, hint)
        spare = [cell for n, cell in enumerate(row.cells[:end]) if n not in used and cell]
        if pictures:
            spare = [cell for cell in spare if cell not in pictures.values()]
        if spare:
            sheet.spare_cells[row.line] = spare


def _picture_cells(row: TableRow, used: set[int], word_columns: Sequence[int]) -> dict[int, str]:
    """Returns the pictures that have a column of their own, by the column of their word."""
    columns = [n for n, cell in enumerate(row.cells) if n not in used and is_picture_name(cell)]
    pictures: dict[int, str] = {}
    for column in columns:
        if is_picture_name(row.cells[0]):  # Pictures come before their words.
            owner = min((word for word in word_columns if word > column), default=None)
        else:
            leftmost = min(word_columns, default=None)
            owner = max((word for word in word_columns if word < column), default=leftmost)
        if owner is not None:
            pictures.setdefault(owner, row.cells[column])
    return pictures


def _entry(line: int, word: str, hint: str) -> TableEntry:
    """Makes an entry, whose hint may also stand in brackets after its word."""
    bracket = word.find(" (") if word.endswith(")") else -1
    if bracket > 0:
        return TableEntry(line, word[:bracket], hint or word[bracket + 2 : -1])
    return TableEntry(line, word, hint)
