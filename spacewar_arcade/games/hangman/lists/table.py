"""Finds the words and hints in a text file or a spreadsheet, among titles and headers."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.lists.rows import Row, content_lines, table_rows, text_rows
from spacewar_arcade.games.hangman.lists.sheet import Entry, Setting, Sheet
from spacewar_arcade.i18n import msg

_WORD_HEADER = re.compile(
    r"((spelling|vocabulary|vocab|key|the) )?words?|vocab(ulary)?|w[oö]rt(er)?|vokabeln?|mots?"
    r"|palabras?|parol[ae]|palavras?|woord(en)?|слово|слова"
)
# These head a column only beside another header, since they may be words of the list.
_WEAK_HEADER = re.compile(
    r"term|answer|name|solution|phrase|front|begriff|lösung|terme|término|english|englisch"
    r"|german|deutsch|french|français|spanish|español"
)
_HINT_HEADER = re.compile(
    r"(hint|clue|definition|meaning|description|translation|tipp?|définition|indice|pista)s?|back"
    r"|question|hinweise?|bedeutung|erklärung|definici[oó]n|significado|dica|подсказк[аи]"
)
_TITLE = re.compile(
    r"\d|:$|\b(words|(word)?list|spellings?|vocab\w*|\w*wörter|\w*liste|wortschatz|mots|lista"
    r"|palabras|слова)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"#?\d+([.,]0*|\))?")
_NUMBERING = re.compile(r"^(\(?#?\d+(\s*[.):]\s*|\s+[-–]\s+|-\s+|\s+)|[a-z]\)\s+|[-*•–·]\s*)")
_HEAD = 10  # rows in which a header is looked for


class _Columns(NamedTuple):
    word: int
    hint: int | None
    is_sure: bool = True  # otherwise the row may be a word and its hint


def read_table(text: str, sheet: Sheet, is_spreadsheet: bool) -> None:
    lines = content_lines(text, sheet)
    if not is_spreadsheet:
        # Text with a header of many columns is a spreadsheet under another name.
        head = list(table_rows(lines[:_HEAD], Sheet(sheet.path)))
        found = _header(head, True)
        is_spreadsheet = found is not None and found[1].is_sure and len(head[found[0]].cells) > 2
    rows = list(table_rows(lines, sheet) if is_spreadsheet else text_rows(lines))
    if len(rows) == 1:
        words = [word.strip() for word in re.split("[,;\t]", lines[rows[0].line - 1])]
        if sum(map(str.isalpha, words)) > max(3, len(words) / 2):  # a whole list on one line
            rows = [Row(rows[0].line, [word]) for word in words if word]
    rows = _without_empty_columns(rows)
    if found := _header(rows, is_spreadsheet):
        _read_under_header(rows, *found, sheet)
    else:
        _read_bare(rows, sheet, is_spreadsheet)
    _drop_numbering(sheet)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    filled = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if filled == list(range(len(filled))):
        return rows
    kept = set(filled)
    return [Row(line, [c for n, c in enumerate(cells) if n in kept]) for line, cells in rows]


def _header(rows: Sequence[Row], is_spreadsheet: bool) -> tuple[int, _Columns] | None:
    for index, row in enumerate(rows[:_HEAD]):
        columns = _columns(row.cells, is_spreadsheet)
        if columns is None:
            continue
        # A doubtful header counts only when all above it looks like a title.
        titles = (
            _TITLE.search(t) or (is_spreadsheet and " " in t) for t in map(_text, rows[:index])
        )
        if (columns.is_sure and columns.hint is not None) or (rows[index + 1 :] and all(titles)):
            return index, columns
    return None


def _columns(cells: Sequence[str], is_spreadsheet: bool) -> _Columns | None:
    names = [cell.split("(")[0].strip(" :*").lower() for cell in cells]

    def matching(pattern: re.Pattern[str]) -> list[int]:
        return [index for index, name in enumerate(names) if pattern.fullmatch(name)]

    words, weak, hints = matching(_WORD_HEADER), matching(_WEAK_HEADER), matching(_HINT_HEADER)
    if words and (hints or weak):
        return _Columns(words[0], (hints or weak)[0])
    if weak and (hints or weak[1:]):
        return _Columns(weak[0], (hints or weak[1:])[0], is_sure=is_spreadsheet)
    is_alone = len(list(filter(None, names))) == 1
    # "word, what a sentence is made of" is an entry.
    if words and (is_alone or (is_spreadsheet and all(name.count(" ") < 2 for name in names))):
        return _Columns(words[0], None, is_sure=is_spreadsheet and is_alone)
    others = [n for n, name in enumerate(names) if len(name) > 3 and n not in hints]
    if is_spreadsheet and others and hints and hints[0] > others[0]:
        return _Columns(others[0], hints[0], is_sure=False)
    return None


def _text(row: Row) -> str:
    return " ".join(filter(None, row.cells))


def _read_under_header(rows: Sequence[Row], index: int, columns: _Columns, sheet: Sheet) -> None:
    header = rows[index]
    for row in rows[:index]:
        _take_title(row, sheet, is_sure=row is rows[0])
    if not columns.is_sure:
        sheet.warn(header.line, msg("“{text}” was taken for a heading", text=_text(header)))
    hint_column = columns.word + 1 if columns.hint is None else columns.hint
    for line, cells in rows[index + 1 :]:
        if cells != header.cells:  # a header may come again on each page
            word = "".join(cells[columns.word : columns.word + 1])
            is_last = hint_column >= len(header.cells) - 1
            _add(sheet, line, word, cells[hint_column : None if is_last else hint_column + 1])


def _read_bare(rows: Sequence[Row], sheet: Sheet, is_spreadsheet: bool) -> None:
    rows = [
        Row(line, cells[1:] if cells[1:] and _NUMBER.fullmatch(cells[0]) else cells)
        for line, cells in rows
    ]
    if len(rows) > 1 and _is_title(rows, is_spreadsheet):
        _take_title(rows[0], sheet, is_sure=False)
        rows = rows[1:]
    usual = max(Counter(len(row.cells) for row in rows).most_common(1), default=(2, 0))[0]
    for line, cells in rows:
        # A row longer than the others has a hint with an unquoted comma.
        _add(sheet, line, cells[0], cells[1 : None if len(cells) > usual else 2])
    longer = [e for e in sheet.entries if e.hint and e.word.count(" ") > e.hint.count(" ")]
    if len(longer) > max(2, 0.7 * len(rows)):
        why = msg("the words are longer than their hints; write each word first, then its hint")
        sheet.warn(longer[0].line, why)


def _is_title(rows: Sequence[Row], is_spreadsheet: bool) -> bool:
    first, rest = rows[0], rows[1:]
    text = _NUMBERING.sub("", first.cells[0])
    if any(first.cells[1:]) or text != first.cells[0]:
        return False
    if _TITLE.search(text) and (" " in text or text.endswith(":")):
        return True
    stands_apart = rest[0].line > first.line + 1
    if all(any(row.cells[1:]) for row in rest) and len(rest) > 1:
        return (is_spreadsheet and len(rest) > 2) or (stands_apart and text[:1].isupper())
    return is_spreadsheet and stands_apart and " " in text


def _take_title(row: Row, sheet: Sheet, is_sure: bool) -> None:
    sheet.settings.setdefault("title", Setting(row.line, _text(row).rstrip(":")))
    if not is_sure:
        sheet.warn(row.line, msg("“{text}” was taken for a heading", text=_text(row)[:60]))


def _add(sheet: Sheet, line: int, word: str, hints: Sequence[str]) -> None:
    hint = ", ".join(filter(None, hints))
    if word.endswith(")") and (start := word.find(" (")) > 0:
        word, hint = word[:start], hint or word[start + 2 : -1]
    sheet.entries.append(Entry(line, word, hint))


def _drop_numbering(sheet: Sheet) -> None:
    """A lone "3 little pigs" is not numbered, and must not become "little pigs"."""
    numbered = [index for index, entry in enumerate(sheet.entries) if _NUMBERING.match(entry.word)]
    for index in numbered:
        entry = sheet.entries[index]
        if len(numbered) > 1 or not re.match(r"\d+ +\w", entry.word):
            sheet.entries[index] = entry._replace(word=_NUMBERING.sub("", entry.word) or entry.word)
