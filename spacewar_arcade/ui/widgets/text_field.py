"""One line of text to type in."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

from arcade import LBWH, Rect
from arcade import key as key_codes
from arcade.gui import UIEvent, UIMouseDragEvent, UIMousePressEvent, UITextInputEvent

from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Align, Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets.base import CONTROL_HEIGHT, CORNER_SHARE, ENTER, Control, window
from spacewar_arcade.ui.widgets.text_buffer import TextBuffer, stops_in

CARET_WIDTH = 1.5
_SELECTION_ALPHA = 0.35
_MARGIN = 10
_JOINERS = "\u200c\u200d"  # These are part of the spelling in Persian and in India's scripts.
_SIDEWAYS = {key_codes.LEFT: -1, key_codes.RIGHT: 1}


def _belongs_in_a_line(letter: str) -> bool:
    is_space = unicodedata.category(letter) == "Zs"  # Python calls only the plain one printable.
    return letter.isprintable() or is_space or letter in _JOINERS


def nearest_stop(line: str, x: float) -> int:
    """Returns the place in a line of text that is nearest to a distance from its left."""
    places = look().caret_places(line)
    return min(stops_in(line), key=lambda stop: abs(places[stop] - x))


def paint_selection(canvas: Canvas, line: str, rect: Rect, start: int, end: int) -> None:
    """Marks part of a line of text, which is drawn from the left of `rect`."""
    edges = look().caret_places(line)[start : end + 1]
    if start == 0 and end >= len(line):
        edges = [0, look().width_of(line, BODY)]
    left = rect.left + min(edges) - 1
    width = max(edges) - min(edges) + 2
    marked = LBWH(left, rect.bottom, width, rect.height)
    canvas.box(marked, look().accent, radius=3, alpha=_SELECTION_ALPHA)


class TextField(Control):
    is_live = True  # A letter then costs one frame, not a repainting of the whole screen.

    def __init__(
        self, key: str, typed: TextBuffer, submit: Callable[[], object], unfilled: str = ""
    ) -> None:
        """`unfilled` shows while nothing is typed."""
        super().__init__(key)
        self.typed = typed
        self._submit = submit
        self._unfilled = unfilled
        self._was_blank = not typed.text.strip()
        self._is_double_click = False
        self.sized(height=max(CONTROL_HEIGHT, look().height_of("A", BODY) + 10))

    def _insert(self, text: str) -> None:
        letters = "".join(filter(_belongs_in_a_line, text))
        if letters:
            self.typed.replace(before=0, after=0, new=letters)
            self._edited()

    def _edited(self) -> None:
        # The rest of the screen cares only whether there is any text.
        is_blank = not self.typed.text.strip()
        if is_blank != self._was_blank:
            window().showing.refresh()
        window().redraw()

    def own_name(self) -> str:
        return self._unfilled or self.text_before()

    def item(self) -> Item:
        typed = self.typed
        start, end = typed.selection
        anchor = end if typed.caret == start else start
        return replace(
            super().item(),
            role="field",
            value=typed.shown,
            selection=(anchor, typed.caret),
            press=self._take_focus,
            write=self._write,
        )

    def _write(self, text: str) -> None:
        self.typed.select_all()
        self.typed.replace(before=0, after=0)
        self.paste(text)
        self._edited()

    def paste(self, text: str) -> None:
        self._insert(self._as_pasted(text))

    def _as_pasted(self, text: str) -> str:
        """Joins lines and a spreadsheet's cells with spaces, or their words would run together."""
        return re.sub("[\t\r\n]+", " ", text.strip("\t\r\n"))

    def on_event(self, event: UIEvent) -> bool | None:
        if self.focused and isinstance(event, UITextInputEvent):
            self._insert(event.text)
            return True
        handled = super().on_event(event)
        if handled and self.pressed and isinstance(event, UIMousePressEvent):
            selecting = bool(event.modifiers & key_codes.MOD_SHIFT)
            place = self._place_at(event.x, event.y)
            self._is_double_click = self.typed.press_at(place, selecting=selecting)
            self._edited()
        # A hand that shakes in a double click must not undo its selection.
        elif self.pressed and isinstance(event, UIMouseDragEvent) and not self._is_double_click:
            self.typed.move(self._place_at(event.x, event.y), selecting=True)
            self._edited()
        return handled

    def on_click(self, x: float, y: float) -> None:
        """The press has placed the caret already."""

    def _place_at(self, x: float, y: float) -> int:
        return nearest_stop(self.typed.shown, x - self._text_left)

    @property
    def _line_ends(self) -> tuple[int, int]:
        """Returns where the caret's line starts and ends."""
        return 0, len(self.typed.text)

    @property
    def _reads_rtl(self) -> bool:
        return look().typeset(self.typed.shown, BODY).is_rtl

    def _caret_goal(self, symbol: int, modifiers: int) -> int | None:
        """Returns where a key takes the caret, or None if it is no such key."""
        typed = self.typed
        line_start, line_end = self._line_ends
        if symbol == key_codes.HOME:
            return 0 if modifiers & key_codes.MOD_CTRL else line_start
        if symbol == key_codes.END:
            return len(typed.text) if modifiers & key_codes.MOD_CTRL else line_end
        if symbol not in _SIDEWAYS:
            return None
        step = -_SIDEWAYS[symbol] if self._reads_rtl else _SIDEWAYS[symbol]
        if modifiers & key_codes.MOD_COMMAND:  # A Mac's laptop has no Home and no End.
            return line_end if step > 0 else line_start
        if modifiers & (key_codes.MOD_CTRL | key_codes.MOD_OPTION):
            return typed.next_word_stop(step)
        if typed.selected_text and not modifiers & key_codes.MOD_SHIFT:
            start, end = typed.selection
            return end if step > 0 else start
        return typed.next_stop(step)

    def _copy(self) -> None:
        """Copies the selection, or all the text if none is selected. A secret is never copied."""
        if self.typed.text and not self.typed.is_secret:
            window().set_clipboard_text(self.typed.selected_text or self.typed.text)

    def _cut(self) -> None:
        if self.typed.selected_text and not self.typed.is_secret:
            self._copy()
            self.typed.replace(before=0, after=0)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        typed = self.typed
        commands: dict[int, Callable[[], None]] = {
            key_codes.A: typed.select_all,
            key_codes.C: self._copy,
            key_codes.X: self._cut,
            key_codes.V: lambda: self.paste(window().get_clipboard_text()),
        }
        goal = self._caret_goal(symbol, modifiers)
        if goal is not None:
            typed.move(goal, selecting=bool(modifiers & key_codes.MOD_SHIFT))
        elif symbol in ENTER:
            self._submit()
        elif symbol == key_codes.BACKSPACE:
            typed.replace(before=1, after=0)
        elif symbol == key_codes.DELETE:
            typed.replace(before=0, after=typed.next_stop(1) - typed.caret)
        elif symbol in commands and modifiers & key_codes.MOD_CTRL:
            commands[symbol]()
        elif symbol != key_codes.SPACE:
            return False
        self._edited()
        return True

    @property
    def _text_left(self) -> float:
        """Returns where the text starts. Text that does not fit scrolls with the caret."""
        places = look().caret_places(self.typed.shown)
        room = inset(self.rect, _MARGIN, 0)
        from_right = self.is_mirrored or self._reads_rtl
        left = room.right - max(places) if from_right else room.left
        if not self.focused:
            return left
        caret = left + places[self.typed.caret]
        beyond_left = max(0, room.left - caret)
        beyond_right = max(0, caret - room.right)
        return left + (beyond_left - beyond_right)

    def paint_border(self, canvas: Canvas) -> None:
        skin = look().skin
        rect = self.rect
        edge = look().accent if self.focused or self.hovered else skin.edge
        canvas.box(rect, skin.ground, skin.radius * CORNER_SHARE)
        stroke = skin.edge_width + 1 if self.focused else skin.edge_width
        canvas.box(rect, edge, skin.radius * CORNER_SHARE, stroke=stroke)

    def paint_live(self, canvas: Canvas) -> None:
        skin = look().skin
        rect = self.rect
        typed = self.typed
        self.paint_border(canvas)
        places = look().caret_places(typed.shown)
        block = look().typeset(typed.shown, BODY)
        line = LBWH(self._text_left, rect.bottom + 5, max(places), rect.height - 10)
        with canvas.clipped(inset(rect, 4, 0)):
            if self.focused and typed.selected_text:
                paint_selection(canvas, typed.shown, line, *typed.selection)
            elif self.focused:
                caret = LBWH(line.left + places[typed.caret], line.bottom, CARET_WIDTH, line.height)
                canvas.box(caret, look().accent)
            scrolls = line.width > rect.width - 2 * _MARGIN  # It is then not cut off.
            align: Align = "right" if block.is_rtl else "left"
            with canvas.untranscribed() if scrolls else nullcontext():
                canvas.text(block, line, skin.text, align, verbatim=True)
            if self._unfilled and not typed.text:
                self._paint_placeholder(canvas)

    def _paint_placeholder(self, canvas: Canvas) -> None:
        room = inset(self.rect, _MARGIN + 3, 0)  # It keeps clear of the caret.
        block = look().typeset(self._unfilled, BODY, room.width, most_lines=1)
        canvas.text(block, room, look().skin.muted, self.aligned("left"))
