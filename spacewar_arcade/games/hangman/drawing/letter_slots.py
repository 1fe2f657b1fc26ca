"""Where each letter of a word goes, so that any word fits."""

from collections.abc import Sequence

from arcade import XYWH, Rect

TALL = 1.3  # a slot's height, for its width
_MOST_ROWS = 3
_BROKEN_WORD = 0.62  # a word is split in the middle only for letters this much smaller


def _rows(pattern: Sequence[str | None], across: int) -> tuple[list[list[int]], bool]:
    """The places in rows of at most that many, and whether a word had to be split."""
    rows, start, is_split = [], 0, False
    while start < len(pattern):
        end = min(len(pattern), start + across)
        if end < len(pattern):
            breaks = (
                n for n in range(end, start, -1) if pattern[n] == " " or pattern[n - 1] == "-"
            )
            at = next(breaks, None)
            end, is_split = at or end, is_split or at is None
        rows.append(list(range(start, end)))
        start = end + (end < len(pattern) and pattern[end] == " ")
    return rows, is_split


def slot_rects(
    pattern: Sequence[str | None], room: Rect, widest: float, is_rtl: bool = False
) -> dict[int, Rect]:
    """By place in the word. A space at the end of a row has none."""

    def width_of(rows: list[list[int]]) -> float:
        return min(widest, room.width / max(map(len, rows)), room.height / len(rows) / TALL)

    def merit(layout: tuple[list[list[int]], bool]) -> tuple[float, int, int]:
        rows, is_split = layout
        size = width_of(rows) * (_BROKEN_WORD if is_split else 1)
        return size, -len(rows), -max(map(len, rows))

    layouts = (_rows(pattern, across) for across in range(1, len(pattern) + 1))
    rows = max((layout for layout in layouts if len(layout[0]) <= _MOST_ROWS), key=merit)[0]
    width = width_of(rows)
    return {
        place: XYWH(
            room.x + (column - (len(row) - 1) / 2) * (-width if is_rtl else width),
            room.y - (number - (len(rows) - 1) / 2) * width * TALL,
            width,
            width * TALL,
        )
        for number, row in enumerate(rows)
        for column, place in enumerate(row)
    }
