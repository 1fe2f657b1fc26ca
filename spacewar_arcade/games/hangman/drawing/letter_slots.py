"""Works out where each letter of a word goes, so that any word fits."""

from collections.abc import Sequence

from arcade import XYWH, Rect

TALL = 1.3  # a slot's height, for its width
_MOST_ROWS = 3
_BROKEN_WORD = 0.62  # a word is split in the middle only for letters this much smaller


def _rows(pattern: Sequence[str | None], across: int) -> tuple[list[list[int]], bool]:
    """Breaks the places into rows of at most that many. Also says whether a word was split."""
    rows = []
    start = 0
    is_split = False
    while start < len(pattern):
        end = min(len(pattern), start + across)
        if end < len(pattern):
            breaks = [
                n for n in range(start + 1, end + 1) if pattern[n] == " " or pattern[n - 1] == "-"
            ]
            if breaks:
                end = breaks[-1]
            else:
                is_split = True
        rows.append(list(range(start, end)))
        start = end
        if start < len(pattern) and pattern[start] == " ":
            start += 1
    return rows, is_split


def slot_rects(
    pattern: Sequence[str | None], room: Rect, widest: float, is_rtl: bool = False
) -> dict[int, Rect]:
    """Returns a rectangle for each place in the word, except a space at the end of a row."""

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
