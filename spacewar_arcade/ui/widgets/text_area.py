"""Several lines of text to type or paste in."""

import math
import re

from arcade import LBWH, Rect
from arcade import key as key_codes
from arcade.gui import UIEvent, UIMouseScrollEvent

from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import window
from spacewar_arcade.ui.widgets.text_buffer import TextBuffer
from spacewar_arcade.ui.widgets.text_field import (
    CARET_WIDTH,
    TextField,
    nearest_stop,
    paint_selection,
)

_MOST_LETTERS_SHOWN = 400  # A longer line is cut off on the screen.
_LINES_PER_NOTCH = 3  # The mouse wheel scrolls this far.
_SHORTEST_THUMB = 16


class TextArea(TextField):
    def __init__(self, key: str, typed: TextBuffer, unfilled: str = "") -> None:
        super().__init__(key, typed, submit=lambda: self._insert("\n"), unfilled=unfilled)
        self.sized(width=None, height=None)  # A field's height is fixed, but an area's is not.
        self._line_height = look().height_of("A", BODY)

    def natural_height(self, width: float) -> float:
        return 3 * self._line_height + 2 * GAP

    @property
    def _room(self) -> Rect:
        return inset(self.rect, GAP + 2, GAP)

    @property
    def _rows(self) -> int:
        return max(1, int(self._room.height / self._line_height))

    @property
    def _caret(self) -> tuple[int, int]:
        """Returns the caret's line, and its place in that line."""
        text = self.typed.text
        caret = self.typed.caret
        line_start = text.rfind("\n", 0, caret) + 1
        return text.count("\n", 0, caret), caret - line_start

    @property
    def _caret_row(self) -> int:
        row, _column = self._caret
        return row

    @property
    def _line_ends(self) -> tuple[int, int]:
        text = self.typed.text
        line_break = text.find("\n", self.typed.caret)
        line_start = text.rfind("\n", 0, self.typed.caret) + 1
        return line_start, len(text) if line_break < 0 else line_break

    @property
    def _reads_rtl(self) -> bool:
        start, end = self._line_ends
        return look().typeset(_shown(self.typed.text[start:end]), BODY).is_rtl

    def _line(self, row: int) -> tuple[int, str]:
        """Returns where a line starts, and its text. The nearest stands in for one that is not."""
        lines = self.typed.text.split("\n")
        row = max(0, min(row, len(lines) - 1))
        line_start = sum(len(line) + 1 for line in lines[:row])  # Each line ends in a line break.
        return line_start, lines[row]

    def _as_pasted(self, text: str) -> str:
        return text

    def _insert(self, text: str) -> None:
        text = re.sub("\r\n?|[\v\f\u2028]", "\n", text)  # Every kind of line break becomes one.
        text = re.sub("[\0-\b\x0e-\x1f]", "", text)  # Other control characters are dropped.
        kept = len(self.typed.text) - len(self.typed.selected_text)
        if kept + len(text) > self.typed.most:
            window().notices.add(msg("That is too much text for this box."))
        elif text:
            self.typed.replace(before=0, after=0, new=text)
        self._edited()

    def _edited(self) -> None:
        """Scrolls just far enough for the caret's line to show."""
        row = self._caret_row
        self.typed.top = max(row - self._rows + 1, min(self.typed.top, row))
        window().redraw()

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UIMouseScrollEvent) and self.rect.point_in_rect(event.pos):
            most = self.typed.text.count("\n") + 1 - self._rows
            self.typed.top = max(
                0, min(most, self.typed.top - round(_LINES_PER_NOTCH * event.scroll_y))
            )
            window().redraw()
            return True
        if getattr(event, "text", "") in ("\r", "\n", "\t"):  # Their keys have been handled.
            return False
        return super().on_event(event)

    def _place_at(self, x: float, y: float) -> int:
        rows_down = math.floor((self._room.top - y) / self._line_height)
        if self.rect.bottom <= y <= self.rect.top:  # Only a drag beyond the box scrolls it.
            rows_down = max(0, min(self._rows - 1, rows_down))
        line_start, line = self._line(self.typed.top + rows_down)
        return line_start + nearest_stop(_shown(line), x - self._text_left)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        steps = {
            key_codes.UP: -1,
            key_codes.DOWN: 1,
            key_codes.PAGEUP: -self._rows,
            key_codes.PAGEDOWN: self._rows,
        }
        if symbol not in steps:
            return super().handle_key(symbol, modifiers)
        selecting = bool(modifiers & key_codes.MOD_SHIFT)
        row, column = self._caret
        line_start, line = self._line(row + steps[symbol])
        self.typed.move(line_start + min(column, len(line)), selecting=selecting)
        if self._caret_row == row:
            if not selecting:  # At either end, the arrow moves the focus on.
                return False
            self.typed.move(len(self.typed.text) if steps[symbol] > 0 else 0, selecting=True)
        self._edited()
        return True

    def _caret_offset(self) -> float:
        row, column = self._caret
        line = self.typed.text.split("\n", maxsplit=row + 1)[row]
        places = look().caret_places(_shown(line))
        return places[min(column, len(places) - 1)]

    @property
    def _text_left(self) -> float:
        if not self.focused:
            return self._room.left
        return self._room.left - max(0, self._caret_offset() - self._room.width)

    def paint_live(self, canvas: Canvas) -> None:
        self.paint_border(canvas)
        if not self.typed.text:
            self._paint_placeholder(canvas)
        # The text scrolls, so a transcript must not report it as cut off.
        with canvas.untranscribed(), canvas.clipped(inset(self.rect, 4)):
            self._paint_lines(canvas)
        self._paint_scroll_bar(canvas)

    def _paint_placeholder(self, canvas: Canvas) -> None:
        room = self._room
        width = room.width - 4  # It keeps clear of the caret.
        block = look().typeset(self._unfilled, BODY, width, self._rows)
        place = room.resize(width, block.height / look().scale).align_top(room.top)
        canvas.text(block, place.move(dx=2), look().skin.muted, self.aligned("left"))

    def _paint_lines(self, canvas: Canvas) -> None:
        """Paints the lines that are in sight, with the selection or the caret."""
        skin = look().skin
        typed = self.typed
        left = self._text_left
        end = typed.top + self._rows
        lines = typed.text.split("\n", maxsplit=end)
        in_sight = lines[typed.top : end]
        line_start = sum(map(len, lines[: typed.top])) + typed.top
        first, last = typed.selection
        for row, line in enumerate(in_sight, typed.top):
            block = look().typeset(_shown(line), BODY)
            bottom = self._room.top - (row - typed.top + 1) * self._line_height
            place = LBWH(left, bottom, block.width / look().scale, self._line_height)
            line_end = line_start + len(_shown(line))
            if self.focused and first < last and first <= line_end and last > line_start:
                start = max(0, first - line_start)
                paint_selection(canvas, _shown(line), place, start, last - line_start)
            elif self.focused and row == self._caret_row:
                caret = LBWH(left + self._caret_offset(), bottom, CARET_WIDTH, self._line_height)
                canvas.box(caret, look().accent)
            is_comment = line.startswith("#")
            canvas.text(block, place, skin.muted if is_comment else skin.text)
            line_start += len(line) + 1

    def _paint_scroll_bar(self, canvas: Canvas) -> None:
        room = self._room
        count = self.typed.text.count("\n") + 1
        if count > self._rows:
            height = max(_SHORTEST_THUMB, room.height * self._rows / count)
            scrolled_share = min(1, self.typed.top / (count - self._rows))
            top = room.top - (room.height - height) * scrolled_share
            canvas.box(LBWH(self.rect.right - 8, top - height, 4, height), look().skin.muted, 2)


def _shown(line: str) -> str:
    return line[:_MOST_LETTERS_SHOWN].replace("\t", "→")
