"""Guesses where a table's words are. Each guess that could be wrong is noted as a doubt.

It looks first for a header that names the columns, then for a list in each column, and then for a
title. With none of those, the words are in the first column and their hints in the second.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.games.hangman.content.lists import column_names
from spacewar_arcade.games.hangman.content.lists.column_names import columns_named
from spacewar_arcade.games.hangman.content.lists.picture_names import (
    is_picture_name,
    without_pictures,
)
from spacewar_arcade.games.hangman.content.tables.rows import NUMBER, NUMBERING
from spacewar_arcade.games.hangman.content.tables.sheet import (
    ColumnLayout,
    Sheet,
    TableRow,
    filled_columns,
)
from spacewar_arcade.i18n import msg

_TITLE = re.compile(
    r"\d|:$|\b(words|(word)?list|spellings?|vocab\w*|\w*wörter|\w*liste|wortschatz|mots|lista"
    r"|palabras|слова)\b",
    re.IGNORECASE,
)
_DAY = re.compile(r"\d|(day|tag|di|lunes|martes|coles|jueves|viernes)$", re.IGNORECASE)
# A phrase has a little word or a sign in it, and a row of spelling words seldom has.
_WORDS_WITH_SPACES = re.compile(r"(?i)(?!.*\b(the|and|der|die|das|les|los)\b)\w{3,}( +\w{3,}){2,}")
_MORE_CARDS = re.compile(r"[;|] *\w+(,| [-–] )")  # the rest of "cat,purrs;dog,barks"
_LONGEST_ABBREVIATION = 3  # A name as short as "no" or "id" does not head the words.
HEAD = 10  # rows in which a header is looked for
_MOSTLY_WORDS = 0.6  # the share of cells that are single words, if the columns are lists
_MOSTLY_REVERSED = 0.7  # the share of rows with the longer cell first, if hints come first


class Header(NamedTuple):
    layout: ColumnLayout
    is_sure: bool  # whether the row cannot be an entry instead


class _NamedColumns(NamedTuple):
    word: int
    hint: int
    is_sure: bool


def guess(rows: Sequence[TableRow], sheet: Sheet, is_spreadsheet: bool) -> ColumnLayout:
    found = header(rows, is_spreadsheet)
    if found:
        layout, is_sure = found
        # The first row becomes the title and a sure header needs no remark, but other rows do.
        first_doubted = 1 if layout.heading > 1 else 0
        end = layout.heading - 1 if is_sure else layout.heading
        for row in rows[first_doubted:end]:
            sheet.doubt_heading(row)
        return layout
    if any(is_picture_name(cell) for row in rows for cell in row.cells):
        return _around_pictures(rows, sheet, is_spreadsheet)
    if _has_a_list_a_column(rows):
        why = msg("each column was read as words, under a heading; one may hold hints instead")
        sheet.doubt(rows[0].line, why)
        return ColumnLayout(main=tuple(range(len(rows[0].cells))), beside=(), heading=1)
    if not rows:
        return ColumnLayout()
    if len(rows) > 1 and _is_title(rows, is_spreadsheet):
        sheet.doubt_heading(rows[0])
        return _with_doubts(rows[1:], ColumnLayout(heading=1), sheet)
    return _with_doubts(rows, ColumnLayout(), sheet)


def _around_pictures(rows: Sequence[TableRow], sheet: Sheet, is_spreadsheet: bool) -> ColumnLayout:
    """Takes the first two columns that hold anything but pictures for the words and the hints."""
    texts = [without_pictures(row) for row in rows]
    heading = 0
    if len(rows) > 1 and _is_title(rows, is_spreadsheet):
        sheet.doubt_heading(rows[0])
        heading = 1
    filled = sorted(filled_columns(texts[heading:]))
    return ColumnLayout(tuple(filled[:1]), tuple(filled[1:2]), heading)


def header(rows: Sequence[TableRow], is_spreadsheet: bool) -> Header | None:
    """Finds a row of column names among the first rows."""
    for index, row in enumerate(rows[:HEAD]):
        names = [column_names.plain_name(cell) for cell in row.cells]
        found = _named_columns(names, is_spreadsheet)
        if not found:
            continue
        word, hint, is_sure = found
        # Below other entries, "Antwort, answer" is one more.
        above = rows[:index]
        is_beyond_doubt = columns_named(names, column_names.WORD) and columns_named(
            names, column_names.HINT
        )
        is_below_entries = any(len(other.cells) > 1 and all(other.cells[:2]) for other in above)
        if is_below_entries and not is_beyond_doubt:
            continue
        is_alone = len([name for name in names if name]) == 1
        is_below_titles = all(
            _TITLE.search(other.text) or (is_spreadsheet and " " in other.text) for other in above
        )
        has_rows_below = index + 1 < len(rows)
        if (is_sure and not is_alone) or (has_rows_below and is_below_titles):
            layout = _side_by_side(names, word, hint)._replace(heading=index + 1)
            return Header(layout, is_sure)
    return None


def _named_columns(names: Sequence[str], is_spreadsheet: bool) -> _NamedColumns | None:
    """Returns the columns of the words and the hints, and whether these surely are names."""
    words = columns_named(names, column_names.WORD)
    maybe_words = columns_named(names, column_names.MAYBE_WORD)
    hints = columns_named(names, column_names.HINT)
    examples = columns_named(names, column_names.EXAMPLE)
    pictures = columns_named(names, column_names.PICTURE)
    others = columns_named(names, column_names.OTHER)
    known = {*words, *maybe_words, *hints, *examples, *pictures, *others}
    unknown = [column for column, name in enumerate(names) if name and column not in known]
    is_wide = is_spreadsheet and len(known) + len(unknown) > 2

    # The cases run from the surest to the least sure. With no name, the hint follows the word.
    beside = [*hints, *maybe_words, *examples, *pictures]  # the likeliest column of hints first
    if words and beside:
        # Both columns are named, as in "Word, Meaning".
        return _NamedColumns(words[0], beside[0], is_sure=True)
    beside = [*hints, *maybe_words[1:], *examples]
    if maybe_words and beside:
        # In a text file these names could be an entry and its hint.
        return _NamedColumns(maybe_words[0], beside[0], is_sure=is_spreadsheet)
    if words and len(known) == len(words) and not unknown:
        # The row holds nothing but names for the words.
        return _NamedColumns(words[0], words[0] + 1, is_sure=is_spreadsheet)
    are_short_names = all(name.count(" ") < 2 for name in names)
    if words and is_spreadsheet and (is_wide or are_short_names):
        # The other cells are unknown, but they look more like names than like a hint.
        return _NamedColumns(words[0], words[0] + 1, is_sure=False)
    if maybe_words and others and is_wide:
        return _NamedColumns(maybe_words[0], maybe_words[0] + 1, is_sure=False)
    if is_spreadsheet and (hints or (others and examples)):
        # Only the hints are named, so the words should be in some column to their left.
        hint = hints[0] if hints else examples[0]
        to_the_left = [
            column
            for column in unknown
            if column < hint and len(names[column]) > _LONGEST_ABBREVIATION
        ]
        if not to_the_left and not is_wide:
            to_the_left = [column for column in others if column < hint]
        if to_the_left:
            return _NamedColumns(to_the_left[0], hint, is_sure=False)
    return None


def _side_by_side(names: Sequence[str], word: int, hint: int) -> ColumnLayout:
    """Returns the layout, with a further table beside the first wherever the names come again."""
    words = [column for column, name in enumerate(names) if name == names[word]]
    hint_name = names[hint] if hint < len(names) else ""
    hints = [hint]
    if len(words) > 1:
        hints = [column for column, name in enumerate(names) if name == hint_name]
    named_words = columns_named(names, column_names.WORD)
    named_hints = columns_named(names, column_names.HINT)
    if len(words) < len(named_words) == len(named_hints):
        words = named_words
        hints = named_hints
    return ColumnLayout(tuple(words), tuple(column for column in hints if column not in words))


def _has_a_list_a_column(rows: Sequence[TableRow]) -> bool:
    """Tells whether each column is a list under a heading, such as a day of the week."""
    if len(rows) < 3:
        return False
    names = rows[0].cells
    body = [cell for row in rows[1:] for cell in row.cells[1:] if cell]
    if len(names) < 2 or not all(names) or not body:
        return False
    are_capitalised = all(name[0].isupper() for name in names)
    stand_out = are_capitalised and all(row.text.islower() for row in rows[1:])
    days = [name for name in names if _DAY.search(name)]
    are_days = len(days) > len(names) / 2
    single_words = [cell for cell in body if cell.isalpha()]
    are_mostly_words = len(single_words) > _MOSTLY_WORDS * len(body)
    return (stand_out or are_days) and are_mostly_words


def _has_hint(row: TableRow) -> bool:
    return any(row.cells[1:])


def _is_title(rows: Sequence[TableRow], is_spreadsheet: bool) -> bool:
    """Tells whether the first row is a title, by its words or by how it differs from the rest."""
    first, *rest = rows
    text = first.cells[0]
    if NUMBERING.match(text):
        return False
    is_named = bool(_TITLE.search(text)) and (" " in text or text.endswith(":"))
    if _has_hint(first):  # "Spelling list - Week 3", but not "shopping list; What to buy"
        has_digit = any(map(str.isdigit, text))
        return is_named and (has_digit or not any(map(_has_hint, rest)))
    if is_named or (len(rest) > 1 and all(NUMBERING.match(row.cells[0]) for row in rest)):
        return True
    stands_apart = rest[0].line > first.line + 1  # A blank line follows it.
    words = [row.cells[0] for row in rest]
    if len(rest) > 2 and text[:1].isupper() and text.lower() not in words:
        # That gap means nothing in a list that has one after every word.
        if stands_apart and rest[2].line == rest[0].line + 2:
            return True
        if is_spreadsheet and all(map(str.islower, words)):
            return True
    # Every row but the first has a hint.
    if all(map(_has_hint, rest)) and len(rest) > 1:
        return (is_spreadsheet and len(rest) > 2) or (stands_apart and text[:1].isupper())
    return is_spreadsheet and stands_apart and " " in text


def _with_doubts(rows: Sequence[TableRow], layout: ColumnLayout, sheet: Sheet) -> ColumnLayout:
    """Notes what is odd about a list with no header, and changes the layout if that helps."""
    line = rows[0].line
    hinted = [row for row in rows if _has_hint(row)]
    hints = {", ".join(row.cells[1:]) for row in hinted}
    if not hinted and all(_WORDS_WITH_SPACES.fullmatch(row.text) for row in rows):
        sheet.doubt(line, msg("each line was read as several words; it may be one phrase instead"))
        return layout._replace(splits=True)
    # Numbers that repeat are marks or weeks. In "seven, 7" each word has a number of its own.
    if len(hints) < len(hinted) and all(map(NUMBER.fullmatch, hints)):
        sheet.doubt(hinted[0].line, msg("the numbers beside the words were not taken for hints"))
        return layout._replace(beside=())
    if _seem_reversed(rows, hinted):
        why = msg("the words are longer than their hints; write each word first, then its hint")
        sheet.doubt(line, why)
    elif _hints_seem_to_be_more_words(rows, hints):
        why = msg("each line is read as one word and its hint; more words need lines of their own")
        sheet.doubt(line, why)
    elif _first_column_repeats(hinted, hints):
        sheet.doubt(line, msg("the first column repeats itself; the words may be in another"))
    elif not layout.heading and _stands_out(rows[0], rows[1:]):
        sheet.doubt_word(line, rows[0].cells[0])
    return layout


def _seem_reversed(rows: Sequence[TableRow], hinted: Sequence[TableRow]) -> bool:
    """Tells whether, in most rows, the first cell has more words than the second."""
    reversed_rows = [row for row in hinted if row.cells[0].count(" ") > row.cells[1].count(" ")]
    is_more_than_chance = len(reversed_rows) > 2
    return is_more_than_chance and len(reversed_rows) > _MOSTLY_REVERSED * len(rows)


def _hints_seem_to_be_more_words(rows: Sequence[TableRow], hints: set[str]) -> bool:
    half = len(rows) / 2
    runs_of_words = [hint for hint in hints if re.fullmatch(r"\w+([,;] *\w+)+", hint)]
    if len(runs_of_words) > half:  # "cat, dog, cow"
        return True
    are_single_words = all(hint.isalpha() and hint.islower() for hint in hints)
    if are_single_words and len(hints) == len(rows) > 2:  # "cat, dog" on every line
        return True
    runs_of_cards = [hint for hint in hints if _MORE_CARDS.search(hint)]
    if len(runs_of_cards) > half:
        return True
    usual_width, _count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    return usual_width > 2 and any(any(row.cells[2:]) for row in rows)


def _first_column_repeats(hinted: Sequence[TableRow], hints: set[str]) -> bool:
    """Tells whether there are at most two different words for every three different hints."""
    different_words = {row.cells[0] for row in hinted}
    return len(hints) > 2 and 3 * len(different_words) <= 2 * len(hints)


def _stands_out(first: TableRow, rest: Sequence[TableRow]) -> bool:
    """Tells whether a row differs in capitals or script, as a header in any language may."""
    if len(rest) < 2 or len(first.cells) < 2 or not all(first.cells):
        return False
    if NUMBERING.match(first.cells[0]):
        return False
    words = [row.cells[0] for row in rest if row.cells[0]]
    if all(cell[0].isupper() for cell in first.cells) and all(map(str.islower, words)):
        return True
    script = _script(first.cells[0])
    return bool(script) and all(_script(word) not in ("", script) for word in words)


def _script(word: str) -> str:
    """Names the script of a word's first letter, such as "LATIN", if it is a letter."""
    return unicodedata.name(word[0], "").partition(" ")[0] if word[0].isalpha() else ""
