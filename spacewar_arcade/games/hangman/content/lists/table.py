"""Takes the words and hints out of a text file or a spreadsheet, by a layout."""

import re
from collections import Counter
from collections.abc import Sequence

from spacewar_arcade.games.hangman.content.lists import guessing
from spacewar_arcade.games.hangman.content.lists.rows import (
    NUMBER,
    NUMBERING,
    Row,
    content_lines,
    table_rows,
    text_rows,
)
from spacewar_arcade.games.hangman.content.lists.sheet import Entry, Layout, Setting, Sheet

PLAIN = "plain"  # as `# layout:`, it says that there is nothing to guess
_LETTERING = re.compile(r"([a-zA-Z])\.\s+")


def read_table(text: str, sheet: Sheet, is_spreadsheet: bool, layout: Layout | None = None) -> None:
    lines = content_lines(text, sheet)
    is_plain = sheet.setting("layout").lower() == PLAIN
    is_spreadsheet = is_spreadsheet or (not is_plain and _is_table(lines, sheet))
    rows = list(table_rows(lines, sheet) if is_spreadsheet else text_rows(lines))
    if len(rows) == 1 and not is_plain:
        words = [word.strip() for word in re.split("[,;\t]", lines[rows[0].line - 1])]
        if sum(map(str.isalpha, words)) > max(3, len(words) / 2):  # a whole list on one line
            rows = [Row(rows[0].line, [word]) for word in words if word]
    rows = _without_spare_columns(rows, sheet)
    if not guessing.header(rows, is_spreadsheet):
        rows = [Row(n, c[1:] if c[1:] and NUMBER.fullmatch(c[0]) else c) for n, c in rows]
    layout = layout or (Layout() if is_plain else guessing.guess(rows, sheet, is_spreadsheet))
    sheet.rows, sheet.layout = list(rows), layout
    _take_words(rows, layout, sheet, guessing.header(rows[: layout.heading + 1], is_spreadsheet))
    _drop_numbering(sheet)


def _is_table(lines: Sequence[str], sheet: Sheet) -> bool:
    """Text with Anki's columns, or with a header of many, is a spreadsheet under another name."""
    head = list(table_rows(lines[: guessing.HEAD], Sheet(sheet.path)))
    if found := guessing.header(head, True):
        return found[1] and len(head[found[0].heading - 1].cells) > 2
    return bool(sheet.own_columns)


def _without_spare_columns(rows: list[Row], sheet: Sheet) -> list[Row]:
    kept = {n for row in rows for n, cell in enumerate(row.cells) if cell} - sheet.own_columns
    if kept == set(range(len(kept))) and not sheet.own_columns:
        return rows
    rows = [Row(line, [c for n, c in enumerate(cells) if n in kept]) for line, cells in rows]
    return [row for row in rows if row.text]


def _take_words(rows: Sequence[Row], layout: Layout, sheet: Sheet, header: object) -> None:
    above, body = rows[: layout.heading], rows[layout.heading :]
    names = above[-1].cells if above and (header or layout.words[1:]) else None
    for row in above[: -1 if names else None][:1]:
        sheet.settings.setdefault("title", Setting(row.line, row.text.rstrip(":")))
    usual = Counter(len(row.cells) for row in body).most_common(1)
    width, at = len(names) if names else usual[0][0] if usual else 0, layout.hint
    for line, cells in (row for row in body if row.cells != names):  # a header on each page
        # A row longer than the others has a hint with an unquoted comma.
        runs_on = len(cells) > width and at is not None and at >= width - 1
        hint = (
            "" if at is None else ", ".join(filter(None, cells[at : None if runs_on else at + 1]))
        )
        words = ["".join(cells[column : column + 1]) for column in layout.words]
        if layout.at_spaces or words[1:]:
            words = " ".join(words).split() if layout.at_spaces else list(filter(None, words))
        for word in words:
            bracket = word.find(" (") if word.endswith(")") else -1
            entry = (
                (word[:bracket], hint or word[bracket + 2 : -1]) if bracket > 0 else (word, hint)
            )
            sheet.entries.append(Entry(line, *entry))


def _drop_numbering(sheet: Sheet) -> None:
    """A lone "3 little pigs" is not numbered. Lettering starts at "a.", so "T. rex" stays whole."""
    words = [entry.word for entry in sheet.entries]
    is_numbered = sum(bool(NUMBERING.match(word)) for word in words) > 1
    letters = [found[1].lower() for word in words if (found := _LETTERING.match(word))]
    for index, word in enumerate(words):
        mark = NUMBERING.match(word) if is_numbered or not re.match(r"\d+ +\w", word) else None
        if mark := mark or (_LETTERING.match(word) if letters[:2] == ["a", "b"] else None):
            sheet.entries[index] = sheet.entries[index]._replace(word=word[mark.end() :] or word)
