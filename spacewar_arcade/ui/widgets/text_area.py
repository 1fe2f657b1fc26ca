"""Several lines of text to type or paste in."""

import re

from arcade import LBWH, Rect
from arcade import key as key_codes
from arcade.gui import UIEvent, UIMouseScrollEvent

from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.text_field import (
    CARET_WIDTH,
    SELECTION_ALPHA,
    TextBuffer,
    TextField,
)

_MOST_LETTERS_SHOWN = 400  # A longer line is cut off on the screen.
_LINES_PER_NOTCH = 3  # The mouse wheel scrolls this far.
_SHORTEST_THUMB = 16


class TextArea(TextField):
    def __init__(self, key: str, typed: TextBuffer, unfilled: str = "") -> None:
        super().__init__(key, typed, submit=lambda: None, unfilled=unfilled)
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

    def _put_caret(self, row: int, column: int) -> None:
        lines = self.typed.text.split("\n")
        row = max(0, min(row, len(lines) - 1))
        line_start = sum(len(line) + 1 for line in lines[:row])  # Each line ends in a line break.
        self.typed.move(line_start + min(column, len(lines[row])))

    def _insert(self, text: str) -> None:
        text = re.sub("\r\n?|[\v\f\u2028]", "\n", text)  # Every kind of line break becomes one.
        text = re.sub("[\0-\b\x0e-\x1f]", "", text)  # Other control characters are dropped.
        kept = 0 if self.typed.selected else len(self.typed.text)
        if kept + len(text) > self.typed.most:
            window().notices.add(msg("That is too much text for this box."))
        elif text:
            self.typed.replace(before=0, after=0, new=text)
        self._edited()

    def paste(self, text: str) -> None:
        self._insert(text)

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

    def on_click(self, x: float, y: float) -> None:
        lines = self.typed.text.split("\n")
        rows_down = max(0, int((self._room.top - y) / self._line_height))
        row = min(len(lines) - 1, self.typed.top + rows_down)
        left = self._text_left
        distances = [abs(left + place - x) for place in look().caret_places(_shown(lines[row]))]
        self._put_caret(row, distances.index(min(distances)))
        window().repaint()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        row, column = self._caret
        rows = self._rows
        steps = {
            key_codes.UP: -1,
            key_codes.DOWN: 1,
            key_codes.PAGEUP: -rows,
            key_codes.PAGEDOWN: rows,
        }
        if symbol in ENTER:
            self._insert("\n")
        elif symbol in (key_codes.LEFT, key_codes.RIGHT):
            self.typed.move(self.typed.caret + (1 if symbol == key_codes.RIGHT else -1))
        elif symbol in steps:
            self._put_caret(row + steps[symbol], column)
            if self._caret_row == row:  # At either end, the arrow moves the focus on.
                return False
        elif symbol in (key_codes.HOME, key_codes.END):
            self._put_caret(row, 0 if symbol == key_codes.HOME else len(self.typed.text))
        elif symbol == key_codes.C and modifiers & key_codes.MOD_CTRL:
            window().set_clipboard_text(self.typed.text)
        elif symbol == key_codes.BACKSPACE:
            self.typed.replace(before=1, after=0)
        elif symbol == key_codes.DELETE:
            self.typed.replace(before=0, after=1)
        elif symbol == key_codes.V and modifiers & key_codes.MOD_CTRL:
            self.paste(window().get_clipboard_text())
        elif symbol == key_codes.A and modifiers & key_codes.MOD_CTRL:
            self.typed.selected = True
        elif symbol != key_codes.SPACE:
            return False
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
        self.paint_frame(canvas)
        if not self.typed.text:
            self._paint_placeholder(canvas)
        # The text scrolls, so a transcript must not report it as cut off.
        transcript = canvas.transcript
        canvas.transcript = None
        with canvas.clipped(inset(self.rect, 4)):
            self._paint_lines(canvas)
        canvas.transcript = transcript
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
        in_sight = typed.text.split("\n", maxsplit=end)[typed.top : end]
        for row, line in enumerate(in_sight, typed.top):
            block = look().typeset(_shown(line), BODY)
            bottom = self._room.top - (row - typed.top + 1) * self._line_height
            place = LBWH(left, bottom, block.width / look().scale, self._line_height)
            if self.focused and typed.selected and typed.text:
                canvas.box(place, look().accent, radius=3, alpha=SELECTION_ALPHA)
            elif self.focused and row == self._caret_row:
                caret = LBWH(left + self._caret_offset(), bottom, CARET_WIDTH, self._line_height)
                canvas.box(caret, look().accent)
            is_comment = line.startswith("#")
            canvas.text(block, place, skin.muted if is_comment else skin.text)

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
