"""Works out where each letter of a word goes, so that any word fits."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import XYWH, Rect

_SLOT_HEIGHT_SHARE = 1.3  # a slot's height, for its width
_MOST_ROWS = 3
# A layout that splits a word is judged as if its letters had only this share of their size.
_BROKEN_WORD = 0.62


class _Layout(NamedTuple):
    rows: list[list[int]]  # Each row lists its places in the pattern.
    is_split: bool  # whether a row ends in the middle of a word


def _may_break_before(pattern: Sequence[str | None], place: int) -> bool:
    return pattern[place] == " " or pattern[place - 1] == "-"


def _wrapped(pattern: Sequence[str | None], across: int) -> _Layout:
    """Breaks the places into rows of at most that many, at a space or a hyphen if it can."""
    rows = []
    start = 0
    is_split = False
    while start < len(pattern):
        end = min(len(pattern), start + across)
        if end < len(pattern):
            breaks = [n for n in range(start + 1, end + 1) if _may_break_before(pattern, n)]
            if breaks:
                end = breaks[-1]
            else:
                is_split = True
        rows.append(list(range(start, end)))
        start = end
        if start < len(pattern) and pattern[start] == " ":
            start += 1
    return _Layout(rows, is_split)


def slot_rects(
    pattern: Sequence[str | None], room: Rect, widest: float, is_rtl: bool = False
) -> dict[int, Rect]:
    """Returns a rectangle for each place in the word, except a space at the end of a row."""

    def width_of(rows: list[list[int]]) -> float:
        return min(
            widest, room.width / max(map(len, rows)), room.height / len(rows) / _SLOT_HEIGHT_SHARE
        )

    def merit(layout: _Layout) -> tuple[float, int, int]:
        """Prefers larger letters, then fewer rows, then a shorter longest row."""
        size = width_of(layout.rows)
        if layout.is_split:
            size *= _BROKEN_WORD
        return size, -len(layout.rows), -max(map(len, layout.rows))

    layouts = [_wrapped(pattern, across) for across in range(1, len(pattern) + 1)]
    allowed = [layout for layout in layouts if len(layout.rows) <= _MOST_ROWS]
    rows = max(allowed, key=merit).rows
    width = width_of(rows)
    step = -width if is_rtl else width
    # The rows are centred in the room, and so are the slots of each row.
    rects = {}
    for number, row in enumerate(rows):
        y = room.y - (number - (len(rows) - 1) / 2) * width * _SLOT_HEIGHT_SHARE
        for column, place in enumerate(row):
            x = room.x + (column - (len(row) - 1) / 2) * step
            rects[place] = XYWH(x, y, width, width * _SLOT_HEIGHT_SHARE)
    return rects
