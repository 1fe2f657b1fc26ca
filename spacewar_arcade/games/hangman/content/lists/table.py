"""Finds the words and hints in a text file or a spreadsheet, among titles and headers."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.content.lists.rows import (
    BULLET,
    Row,
    content_lines,
    table_rows,
    text_rows,
)
from spacewar_arcade.games.hangman.content.lists.sheet import Entry, Setting, Sheet
from spacewar_arcade.i18n import msg

_WORD_HEADER = re.compile(
    r"((spelling|vocabulary|vocab|key|the) )?words?|vocab(ulary)?|w[oö]rt(er)?|vokabeln?|mots?"
    r"|palabras?|parol[ae]|palavras?|woord(en)?|слово|слова|słow[oa]|słówk[oa]|slov[oa]|ord|sana|szó|kelime|λέξη"
)
# These head a column only beside another header, since they may be words of the list.
_WEAK_HEADER = re.compile(
    r"term|answer|name|solution|phrase|front|begriff|lösung|terme|término|antwort|réponse"
    r"|respuesta|ответ|english|englisch|anglais|inglés|английский|german|deutsch|allemand|alemán"
    r"|french|französisch|français|francés|spanish|spanisch|espagnol|español|italian|italiano"
    r"|russian|русский|polish|polski|portuguese|português|dutch|nederlands|latin|latein"
)
_HINT_HEADER = re.compile(
    r"(hint|clue|definition|meaning|description|translation|tipp?|définition|indice|pista)s?|back"
    r"|question|hinweise?|bedeutung|erklärung|definici[oó]n|significado|dica|подсказк[аи]"
    r"|frage|pregunta|вопрос|übersetzung|traduction|traducción|перевод|значение|підказка"
    r"|suggerimento|indizio|podpowiedź|nápověda|ledtråd|vihje|ipucu"
)
_TITLE = re.compile(
    r"\d|:$|\b(words|(word)?list|spellings?|vocab\w*|\w*wörter|\w*liste|wortschatz|mots|lista"
    r"|palabras|слова)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"#?\d+([.,]0*|\))?")
_NUMBERING = re.compile(
    rf"^(\(?#?\d+(\s*[.):]\s*|\s+[-–]\s+|-\s+|\s+)|\(?[a-zA-Z]\)\s+|{BULLET}\s*)"
)
_LETTERING = re.compile(r"([a-zA-Z])\.\s+")
_WORDS_IN_A_ROW = re.compile(r"\w+([,;] *\w+){2,}")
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
    _drop_lettering(sheet)
    _drop_levels(sheet)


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
        # Below other entries, "Antwort, answer" is one more.
        names = set(map(_column_name, row.cells))
        is_plain = all(any(map(kind.fullmatch, names)) for kind in (_WORD_HEADER, _HINT_HEADER))
        if not is_plain and any(all(above.cells[:2]) and above.cells[1:] for above in rows[:index]):
            continue
        # A doubtful header counts only when all above it looks like a title.
        titles = (
            _TITLE.search(t) or (is_spreadsheet and " " in t) for t in map(_text, rows[:index])
        )
        if (columns.is_sure and columns.hint is not None) or (rows[index + 1 :] and all(titles)):
            return index, columns
    return None


def _column_name(cell: str) -> str:
    return cell.split("(")[0].strip(" :*").lower()


def _columns(cells: Sequence[str], is_spreadsheet: bool) -> _Columns | None:
    names = list(map(_column_name, cells))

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
    _warn_of_more_words(rows, usual, sheet)
    longer = [e for e in sheet.entries if e.hint and e.word.count(" ") > e.hint.count(" ")]
    if len(longer) > max(2, 0.7 * len(rows)):
        why = msg("the words are longer than their hints; write each word first, then its hint")
        sheet.warn(longer[0].line, why)


def _warn_of_more_words(rows: Sequence[Row], usual: int, sheet: Sheet) -> None:
    """A third column is not read, and a grid of words would lose most of them unnoticed."""
    grid = [row for row in rows if _WORDS_IN_A_ROW.fullmatch(",".join(filter(None, row.cells)))]
    wide = [row for row in rows if len(row.cells) == usual and any(row.cells[2:])]
    if crowded := grid if 2 * len(grid) > len(rows) else wide:
        why = msg("each line is read as one word and its hint; more words need lines of their own")
        sheet.warn(crowded[0].line, why)


def _is_title(rows: Sequence[Row], is_spreadsheet: bool) -> bool:
    first, rest = rows[0], rows[1:]
    text = first.cells[0]
    if _NUMBERING.match(text):
        return False
    is_named = bool(_TITLE.search(text)) and (" " in text or text.endswith(":"))
    if any(first.cells[1:]):  # "Spelling list - Week 3", but not "shopping list; What to buy"
        has_digit = any(map(str.isdigit, text))
        return is_named and (has_digit or not any(any(row.cells[1:]) for row in rest))
    if is_named or (rest[1:] and all(_NUMBERING.match(row.cells[0]) for row in rest)):
        return True
    stands_apart = rest[0].line > first.line + 1
    words = [row.cells[0] for row in rest]
    if len(rest) > 2 and text[:1].isupper() and text.lower() not in words:
        if stands_apart and rest[2].line == rest[0].line + 2:
            return True
        if is_spreadsheet and all(map(str.islower, words)):
            return True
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


def _drop_lettering(sheet: Sheet) -> None:
    """Only a run from "a." on is lettering, so that "T. rex" stays whole."""
    marks = [(n, found) for n, e in enumerate(sheet.entries) if (found := _LETTERING.match(e.word))]
    if [found[1].lower() for _index, found in marks[:2]] == ["a", "b"]:
        for index, found in marks:
            sheet.entries[index] = sheet.entries[index]._replace(word=found.string[found.end() :])


def _drop_levels(sheet: Sheet) -> None:
    """Nobody should pay for a week's number as a hint. "seven, 7" has a number of its own."""
    hinted = [entry for entry in sheet.entries if entry.hint]
    hints = {entry.hint for entry in hinted}
    if len(hints) < len(hinted) and all(map(_NUMBER.fullmatch, hints)):
        sheet.warn(hinted[0].line, msg("the numbers beside the words were not taken for hints"))
        sheet.entries[:] = [entry._replace(hint="") for entry in sheet.entries]
