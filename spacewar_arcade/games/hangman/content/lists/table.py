"""Takes the words and hints out of a text file or a spreadsheet, by a layout."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.lists import cards, column_names, guessing
from spacewar_arcade.games.hangman.content.tables.batches import as_part, batches
from spacewar_arcade.games.hangman.content.tables.rows import (
    NUMBER,
    NUMBERING,
    content_lines,
    table_rows,
    text_rows,
)
from spacewar_arcade.games.hangman.content.tables.sheet import (
    ColumnLayout,
    Setting,
    Sheet,
    TableEntry,
    TableRow,
)
from spacewar_arcade.i18n import msg

PLAIN = "plain"  # as `# layout:`, it says that there is nothing to guess
_SAMPLE = 2000  # rows by which the rest are judged
_LONG_LINE = 100_000  # letters
_LETTERING = re.compile(r"([a-zA-Z])\.\s+")
_OPENS_A_QUOTE = re.compile(r'[^"]*[\t;,] *"([^"]|"")*')


def read_table(
    text: str, sheet: Sheet, is_spreadsheet: bool, layout: ColumnLayout | None = None
) -> Steps[None]:
    lines = yield from as_part(content_lines(text, sheet), 0, 0.15)
    is_plain = sheet.setting("layout").lower() == PLAIN
    # Nothing but a whole list is this long, and cutting it into cells first would take seconds.
    longest = max(lines, key=len)
    filled_lines = len(lines) - lines.count("")
    is_one_long_line = len(longest) > _LONG_LINE and filled_lines == 1 and not is_plain
    if is_one_long_line:
        rest: Iterator[TableRow] = iter([TableRow(lines.index(longest) + 1, [longest])])
    else:
        is_spreadsheet = is_spreadsheet or (not is_plain and _is_table(lines, sheet))
        rest = table_rows(lines, sheet) if is_spreadsheet else text_rows(lines)
    first = list(islice(rest, _SAMPLE))
    if len(first) == 1 and not is_plain:
        rest = iter(_spread_out(first[0], lines[first[0].line - 1], sheet, is_asked=not layout))
        first = list(islice(rest, _SAMPLE))
    rest = _without_spare_columns(chain(first, rest), first, sheet)
    first = list(islice(rest, _SAMPLE))
    if not guessing.header(first, is_spreadsheet):
        first = list(map(_without_its_number, first))
        rest = map(_without_its_number, rest)

    if layout is None and not is_plain:
        layout = guessing.guess(first, sheet, is_spreadsheet)
        if not is_spreadsheet:
            cards.doubt_broken_cards(first[layout.heading :], lines, sheet)
    sheet.rows = first
    sheet.has_loose_lines = cards.have_loose_lines(first, lines)
    sheet.layout = layout = layout or ColumnLayout()

    body: Iterable[TableRow] = chain(first[layout.heading :], rest)
    if layout.joins_lines:
        body = cards.joined(body, first[layout.heading :], lines)
    names = _take_heading(sheet, is_spreadsheet)
    for batch in batches(_entries(body, names, sheet)):
        sheet.entries += batch
        yield 0.15 + 0.75 * batch[-1].line / len(lines)
    yield from as_part(_drop_numbering(sheet), 0.9, 1)


def _is_table(lines: Sequence[str], sheet: Sheet) -> bool:
    """Tells whether plain text is a spreadsheet under another name.

    It is if it has Anki's columns, or a header of many columns, or a hint of several lines in
    quotes.
    """
    head = list(table_rows(lines[: guessing.HEAD], Sheet(sheet.path)))
    if found := guessing.header(head, True):
        layout, is_sure = found
        names = [column_names.plain_name(cell) for cell in head[layout.heading - 1].cells]
        if len(names) > 2 and (is_sure or any(map(column_names.OTHER.fullmatch, names))):
            return True
    sample = lines[:_SAMPLE]
    opened = (n for n, line in enumerate(sample) if '"' in line and _OPENS_A_QUOTE.fullmatch(line))
    later = sample[next(opened, len(sample)) + 1 :]
    closing = next((line for line in later if line.count('"') % 2), "")
    return bool(sheet.own_columns or re.search(r'"\s*($|[\t;,])', closing))


def _spread_out(row: TableRow, line: str, sheet: Sheet, is_asked: bool) -> Iterable[TableRow]:
    """Splits a file's only line into rows, if it holds a whole list of cards or of words."""
    if found := cards.cards_on(line.strip()):
        if is_asked:
            sheet.doubt(row.line, msg("this line was read as several words, each with its hint"))
        return (TableRow(row.line, card) for card in found)
    words = [word.strip() for word in re.split("[,;\t]", line)]
    if sum(map(str.isalpha, words)) > max(3, len(words) / 2):
        return (TableRow(row.line, [word]) for word in words if word)
    return [row]


def _without_spare_columns(
    rows: Iterator[TableRow], first: Sequence[TableRow], sheet: Sheet
) -> Iterator[TableRow]:
    """Drops the columns that are empty, and those that Anki keeps for itself."""
    filled = {n for row in first for n, cell in enumerate(row.cells) if cell}
    spare = (set(range(max(filled, default=0))) - filled) | sheet.own_columns
    if not spare:
        return rows
    kept = (
        TableRow(line, [c for n, c in enumerate(cells) if n not in spare]) for line, cells in rows
    )
    return (row for row in kept if row.text)


def _without_its_number(row: TableRow) -> TableRow:
    if len(row.cells) > 1 and NUMBER.fullmatch(row.cells[0]):
        return TableRow(row.line, row.cells[1:])
    return row


def _take_heading(sheet: Sheet, is_spreadsheet: bool) -> list[str] | None:
    """Notes the title, and returns the names of the columns, if the rows at the top hold them."""
    layout = sheet.layout
    above = sheet.rows[: layout.heading]
    has_header = guessing.header(sheet.rows[: layout.heading + 1], is_spreadsheet)
    names = None
    if above and (has_header or len(layout.main) > 1):
        names = above.pop().cells
    if above:
        sheet.settings.setdefault("title", Setting(above[0].line, above[0].text.rstrip(":")))
    return names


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


def _entries(
    rows: Iterable[TableRow], names: list[str] | None, sheet: Sheet
) -> Iterator[TableEntry]:
    layout = sheet.layout
    hint_columns = _hint_columns(layout)
    used = {*layout.main, *layout.beside}
    widths = Counter(len(row.cells) for row in sheet.rows[layout.heading :])
    width = len(names) if names else max(widths, key=widths.__getitem__, default=0)
    for row in rows:
        if row.cells == names:  # There may be a header on each page.
            continue
        end = len(row.cells)
        for word_column, hint_column in hint_columns.items():
            word = row.cell(word_column)
            hint = "" if hint_column is None else row.cell(hint_column)
            if hint_column is not None and width - 1 <= hint_column < len(row.cells) - 1:
                # A row that is longer than the others has a hint with an unquoted comma.
                hint = ", ".join(filter(None, row.cells[hint_column:]))
                end = hint_column
            if layout.splits:
                yield from (TableEntry(row.line, part, hint) for part in word.split())
            elif word or hint or len(hint_columns) == 1:
                yield _entry(row.line, word, hint)
        if spare := [cell for n, cell in enumerate(row.cells[:end]) if n not in used and cell]:
            sheet.spare_cells[row.line] = spare


def _entry(line: int, word: str, hint: str) -> TableEntry:
    """A hint may stand in brackets after its word."""
    bracket = word.find(" (") if word.endswith(")") else -1
    if bracket > 0:
        return TableEntry(line, word[:bracket], hint or word[bracket + 2 : -1])
    return TableEntry(line, word, hint)


def _drop_numbering(sheet: Sheet) -> Steps[None]:
    """A lone "3 little pigs" is not numbered. Lettering starts at "a.", so "T. rex" stays whole."""
    words = [entry.word for entry in sheet.entries[:_SAMPLE]]
    is_numbered = len([word for word in words if NUMBERING.match(word)]) > 1
    letters = [found[1].lower() for word in words if (found := _LETTERING.match(word))]
    is_lettered = letters[:2] == ["a", "b"]
    for batch in batches(range(len(sheet.entries))):
        for index in batch:
            line, word, hint = sheet.entries[index]
            if word.isalpha():
                continue
            mark = NUMBERING.match(word) if is_numbered or not re.match(r"\d+ +\w", word) else None
            if not mark and is_lettered:
                mark = _LETTERING.match(word)
            if mark:
                sheet.entries[index] = TableEntry(line, word[mark.end() :] or word, hint)
        yield batch[-1] / len(sheet.entries)
