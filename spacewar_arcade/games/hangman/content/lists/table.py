"""Takes the words and hints out of a text file or a spreadsheet, by a layout."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.hangman.content.lists import cards, column_names, guessing
from spacewar_arcade.games.hangman.content.lists.row_entries import entries_in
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
    filled_columns,
)
from spacewar_arcade.i18n import msg

PLAIN = "plain"  # as `# layout:`, it says that there is nothing to guess
_SAMPLE = 2000  # rows by which the rest are judged
_LONG_LINE = 100_000  # letters
_LETTERING = re.compile(r"[a-zA-Z]\.\s+")
_FEWEST_IN_A_ROW = 4  # words on a file's only line, for it to be a list and no word with a hint
_OPENS_A_QUOTE = re.compile(r'[^"]*[\t;,] *"([^"]|"")*')


def read_table(
    text: str, sheet: Sheet, is_spreadsheet: bool, layout: ColumnLayout | None = None
) -> Steps[None]:
    """Fills the sheet with a text's entries. Without a `layout`, that is guessed.

    A list may have a million rows, so only the `first` are held and judged by, and the `rest`
    stream past.
    """
    lines = yield from as_part(content_lines(text, sheet), start=0, end=0.15)
    is_plain = sheet.setting("layout").lower() == PLAIN
    if not is_plain and _is_one_long_line(lines):
        longest = max(lines, key=len)
        rest: Iterator[TableRow] = iter([TableRow(lines.index(longest) + 1, [longest])])
    else:
        is_spreadsheet = is_spreadsheet or (not is_plain and _is_table(lines, sheet))
        rest = table_rows(lines, sheet) if is_spreadsheet else text_rows(lines)
    first = list(islice(rest, _SAMPLE))
    if len(first) == 1 and not is_plain:
        [only_row] = first
        rest = iter(_spread_out(only_row, lines[only_row.line - 1], sheet, may_doubt=not layout))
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
    if layout is None:
        layout = ColumnLayout()
    sheet.layout = layout

    body: Iterable[TableRow] = chain(first[layout.heading :], rest)
    if layout.joins_lines:
        body = cards.join_loose_lines(body, first[layout.heading :], lines)
    names = _take_heading(sheet, is_spreadsheet)
    for batch in batches(entries_in(body, names, sheet)):
        sheet.entries += batch
        yield 0.15 + 0.75 * batch[-1].line / len(lines)
    yield from as_part(_drop_numbering(sheet), start=0.9, end=1)


def _is_one_long_line(lines: list[str]) -> bool:
    """Tells whether the text is a whole list on one line, too long to cut into cells quickly."""
    filled_lines = len(lines) - lines.count("")
    return filled_lines == 1 and max(map(len, lines)) > _LONG_LINE


def _is_table(lines: Sequence[str], sheet: Sheet) -> bool:
    """Tells whether plain text is a spreadsheet under another name.

    It is if it has Anki's columns, or a header of many columns, or a hint of several lines in
    quotes.
    """
    head = list(table_rows(lines[: guessing.HEAD], Sheet(sheet.path)))
    if found := guessing.header(head, is_spreadsheet=True):
        layout, is_sure = found
        names = [column_names.plain_name(cell) for cell in head[layout.heading - 1].cells]
        if len(names) > 2 and (is_sure or any(map(column_names.OTHER.fullmatch, names))):
            return True
    return bool(sheet.own_columns) or _has_a_cell_of_several_lines(lines[:_SAMPLE])


def _has_a_cell_of_several_lines(lines: Sequence[str]) -> bool:
    """Tells whether the first quote that a line leaves open is closed at the end of a cell."""
    is_open = False
    for line in lines:
        if not is_open:
            is_open = '"' in line and bool(_OPENS_A_QUOTE.fullmatch(line))
        elif line.count('"') % 2:
            return bool(re.search(r'"\s*($|[\t;,])', line))
    return False


def _spread_out(row: TableRow, line: str, sheet: Sheet, may_doubt: bool) -> Iterable[TableRow]:
    """Splits a file's only line into rows, if it holds a whole list of cards or of words."""
    if found := cards.cards_on(line.strip()):
        if may_doubt:
            sheet.doubt(row.line, msg("this line was read as several words, each with its hint"))
        return (TableRow(row.line, card) for card in found)
    words = [word.strip() for word in re.split("[,;\t]", line)]
    plain_words = sum(map(str.isalpha, words))
    if plain_words >= _FEWEST_IN_A_ROW and plain_words > len(words) / 2:
        return (TableRow(row.line, [word]) for word in words if word)
    return [row]


def _without_spare_columns(
    rows: Iterator[TableRow], first: Sequence[TableRow], sheet: Sheet
) -> Iterator[TableRow]:
    """Drops the columns that are empty, and those that Anki keeps for itself."""
    filled = filled_columns(first)
    empty = set(range(max(filled, default=0))) - filled
    spare = empty | sheet.own_columns
    return _without_columns(rows, spare) if spare else rows


def _without_columns(rows: Iterator[TableRow], columns: set[int]) -> Iterator[TableRow]:
    for line, cells in rows:
        kept = [cell for column, cell in enumerate(cells) if column not in columns]
        if any(kept):
            yield TableRow(line, kept)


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


def _drop_numbering(sheet: Sheet) -> Steps[None]:
    """Takes the numbers or the letters of a numbered list off its words.

    A lone "3 little pigs" is not numbered. Lettering starts at "a.", so "T. rex" stays whole.
    """
    words = [entry.word for entry in sheet.entries[:_SAMPLE]]
    is_numbered = len([word for word in words if NUMBERING.match(word)]) > 1
    letters = [word[0].lower() for word in words if _LETTERING.match(word)]
    is_lettered = letters[:2] == ["a", "b"]
    for batch in batches(range(len(sheet.entries))):
        for index in batch:
            line, word, hint, _picture = sheet.entries[index]
            if word.isalpha():
                continue
            mark = NUMBERING.match(word)
            if not is_numbered and re.match(r"\d+ +\w", word):
                mark = None  # The number is part of the phrase.
            if not mark and is_lettered:
                mark = _LETTERING.match(word)
            if mark:
                sheet.entries[index] = TableEntry(line, word[mark.end() :] or word, hint)
        yield batch[-1] / len(sheet.entries)
