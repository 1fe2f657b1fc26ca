"""Reads flash cards that are not one to a line: several on a line, or one on several lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from spacewar_arcade.games.hangman.content.tables.rows import NUMBERING
from spacewar_arcade.games.hangman.content.tables.sheet import LONGEST_QUOTE, Sheet, TableRow
from spacewar_arcade.i18n import msg

_SIGN = re.compile(r"[\t,;|:=]| [-–—] ")
_BETWEEN_CARDS = (";", "|", "\t", ",")


def cards_on(line: str) -> list[list[str]]:
    """Splits a line like “cat,purrs;dog,barks” into words and hints. Other lines give none."""
    first_sign = _SIGN.search(line)
    if not first_sign or line.startswith('"'):
        return []
    inside = first_sign[0]
    for between in _BETWEEN_CARDS:
        if between == inside or between not in line:
            continue
        pieces = [piece.strip(" ") for piece in line.split(between) if piece.strip()]
        # A whole card has text on both sides of the sign. Most of the pieces must be such cards.
        whole_cards = [piece for piece in pieces if all(piece.partition(inside))]
        if len(whole_cards) >= 2 and len(whole_cards) > len(pieces) / 2:
            return _as_cards(pieces, inside, between)
    return []


def _as_cards(pieces: Sequence[str], inside: str, between: str) -> list[list[str]]:
    """Splits each piece at the sign `inside`. The sign `between` had parted the pieces."""
    cards: list[list[str]] = []
    for piece in pieces:
        word, sign, hint = piece.partition(inside)
        if sign or not cards:
            cards.append([word.strip(), hint.strip()])
        else:  # The hint itself holds the sign that parts the cards.
            cards[-1][1] += f"{between} {piece}"
    return cards


def _has_no_hint(row: TableRow, lines: Sequence[str], has_tabs: bool) -> bool:
    """Tells whether a row is a word alone. Where tabs part the hints, a comma starts none."""
    if has_tabs:
        return "\t" not in lines[row.line - 1]
    return len(row.cells) == 1


def _have_tabs(rows: Sequence[TableRow], lines: Sequence[str]) -> bool:
    return bool(rows) and "\t" in lines[rows[0].line - 1]


def have_loose_lines(rows: Sequence[TableRow], lines: Sequence[str]) -> bool:
    """Tells whether a line below the first has no hint, and so may be the rest of one."""
    has_tabs = _have_tabs(rows, lines)
    return any(_has_no_hint(row, lines, has_tabs) for row in rows[1:])


def doubt_broken_cards(rows: Sequence[TableRow], lines: Sequence[str], sheet: Sheet) -> None:
    """Points at the first line that reads like the rest of a hint, and not like a word."""
    has_tabs = _have_tabs(rows, lines)
    rest_have_tabs = all("\t" in lines[row.line - 1] for row in rows[1:])
    if len(rows) > 3 and rest_have_tabs and not any(rows[0].cells[1:]):
        sheet.doubt_word(rows[0].line, rows[0].text)
    words = [row.cells[0] for row in rows if not _has_no_hint(row, lines, has_tabs)]
    if words:
        suspect = _first_line_unlike_words(words, rows, lines, has_tabs)
    else:
        suspect = _first_of_alternating_hints(rows)
    if suspect:
        why = msg(
            "“{text}” was read as a word; it may belong to the hint of the word above",
            text=suspect.cells[0][:LONGEST_QUOTE],
        )
        sheet.doubt(suspect.line, why)


def _first_line_unlike_words(
    words: Sequence[str], rows: Sequence[TableRow], lines: Sequence[str], has_tabs: bool
) -> TableRow | None:
    """Finds the first line with no hint that does not look like the list's `words`."""
    most_spaces = max(word.count(" ") for word in words)
    is_numbered_list = bool(NUMBERING.match(lines[rows[0].line - 1].strip()))
    are_small = not any(word[:1].isupper() for word in words)
    is_below_a_hint = False
    for above, row in pairwise(rows):
        if not _has_no_hint(above, lines, has_tabs):
            is_below_a_hint = True
        if not (is_below_a_hint and _has_no_hint(row, lines, has_tabs)):
            continue
        text = row.cells[0]
        if NUMBERING.match(text):
            if not (is_numbered_list or re.match(r"\d+ ", text)):
                return row
            continue
        # Two words may be a phrase, even in a list of single words.
        is_sentence = text.count(" ") > max(1, most_spaces) or text.endswith((".", ":"))
        is_announced = lines[above.line - 1].rstrip().endswith(":")
        # A program that puts tabs between the sides of its cards puts one in every card.
        stands_out = has_tabs and (" " in text or (are_small and text[:1].isupper()))
        if is_sentence or is_announced or stands_out:
            return row
    return None


def _first_of_alternating_hints(rows: Sequence[TableRow]) -> TableRow | None:
    """Returns the first hint of a list in which lines of words and longer hints take turns."""
    # An odd last row has no hint, and is left out.
    cards = list(zip(rows[::2], rows[1::2], strict=False))
    are_hints_longer = all(hint.text.count(" ") > word.text.count(" ") for word, hint in cards)
    has_a_sentence = any(hint.text.count(" ") > 1 for _word, hint in cards)
    if len(cards) > 1 and are_hints_longer and has_a_sentence:
        return rows[1]
    return None


def join_loose_lines(
    rows: Iterable[TableRow], first: Sequence[TableRow], lines: Sequence[str]
) -> Iterator[TableRow]:
    """Adds each line with no hint of its own to the card above. `first` are the first rows."""
    has_tabs = _have_tabs(first, lines)
    have_hints = not all(_has_no_hint(row, lines, has_tabs) for row in first)
    have_gaps = any(row.line > above.line + 1 for above, row in pairwise(first))
    card: TableRow | None = None
    more: list[str] = []
    for row in rows:
        if have_hints:
            goes_on = _has_no_hint(row, lines, has_tabs)
        elif have_gaps:  # A blank line ends each card.
            goes_on = card is not None and row.line == card.line + len(more) + 1
        else:  # Words and hints take turns.
            goes_on = not more
        if card and goes_on:
            more.append(lines[row.line - 1].strip())
            continue
        if card:
            yield _with_longer_hint(card, more)
        card = row
        more = []
    if card:
        yield _with_longer_hint(card, more)


def _with_longer_hint(card: TableRow, more: Sequence[str]) -> TableRow:
    hint = " ".join([card.cell(1), *more]).strip()
    return TableRow(card.line, [card.cells[0], hint, *card.cells[2:]])
