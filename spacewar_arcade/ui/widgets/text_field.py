"""One line of text to type in."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from arcade import LBWH
from arcade import key as key_codes
from arcade.gui import UIEvent, UITextInputEvent

from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, graphemes
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets.base import CONTROL_HEIGHT, CORNER_SHARE, ENTER, Control, window

CARET_WIDTH = 1.5
SELECTION_ALPHA = 0.3
_MARGIN = 10
_JOINERS = "\u200c\u200d"  # These are part of the spelling in Persian and in India's scripts.


@dataclass
class TextBuffer:
    """Holds what is in a field. It starts out selected, so that typing replaces it."""

    text: str = ""
    most: int = 32  # It holds at most this many letters.
    caret: int = 0
    selected: bool = True
    is_secret: bool = False
    top: int = 0  # In a text area, this is the first line that shows.

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def replace(self, before: int, after: int, new: str = "") -> None:
        """Replaces the selection, or that many letters on each side of the caret."""
        head = self.text[: max(0, self.caret - before)]
        tail = self.text[self.caret + after :]
        if self.selected:
            head = ""
            tail = ""
        room = max(0, self.most - len(head) - len(tail))
        head = unicodedata.normalize("NFC", head + new[:room])
        self.text = head + tail
        self.caret = len(head)
        self.selected = False

    @property
    def shown(self) -> str:
        return "•" * len(self.text) if self.is_secret else self.text

    @property
    def stops(self) -> list[int]:
        """Returns where the caret can be, which is never between a letter and its marks."""
        return [0, *accumulate(map(len, graphemes(self.text)))]

    def move(self, caret: int) -> None:
        self.caret = max(0, min(len(self.text), caret))
        self.selected = False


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
        self.sized(height=max(CONTROL_HEIGHT, look().height_of("A", BODY) + 10))

    def _insert(self, text: str) -> None:
        letters = "".join(letter for letter in text if letter.isprintable() or letter in _JOINERS)
        if letters:
            self.typed.replace(before=0, after=0, new=letters)
            self._edited()

    def _edited(self) -> None:
        # The rest of the screen cares only whether there is any text.
        is_blank = not self.typed.text.strip()
        if is_blank != self._was_blank:
            window().showing.refresh()
        window().redraw()

    def on_event(self, event: UIEvent) -> bool | None:
        if self.focused and isinstance(event, UITextInputEvent):
            self._insert(event.text)
            return True
        return super().on_event(event)

    def on_click(self, x: float, y: float) -> None:
        x = x - self._text_left
        places = look().caret_places(self.typed.shown)
        self.typed.move(min(self.typed.stops, key=lambda stop: abs(places[stop] - x)))
        window().repaint()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        typed = self.typed
        command = modifiers & key_codes.MOD_CTRL
        back = max((stop for stop in typed.stops if stop < typed.caret), default=0)
        onward = min((stop for stop in typed.stops if stop > typed.caret), default=typed.caret)
        is_rtl = look().typeset(typed.shown, BODY).is_rtl
        moves = {
            key_codes.LEFT: onward if is_rtl else back,
            key_codes.RIGHT: back if is_rtl else onward,
            key_codes.HOME: 0,
            key_codes.END: len(typed.text),
        }
        if symbol in ENTER:
            self._submit()
        elif symbol in moves:
            typed.move(moves[symbol])
        elif symbol == key_codes.BACKSPACE:
            typed.replace(before=1, after=0)
        elif symbol == key_codes.DELETE:
            typed.replace(before=0, after=1)
        elif command and symbol == key_codes.A:
            typed.selected = True
        elif command and symbol == key_codes.V:
            self._insert(window().get_clipboard_text())
        elif symbol != key_codes.SPACE:
            return False
        self._edited()
        return True

    @property
    def _text_left(self) -> float:
        """Returns where the text starts. Text that does not fit scrolls with the caret."""
        places = look().caret_places(self.typed.shown)
        room = inset(self.rect, _MARGIN, 0)
        from_right = self.is_mirrored or look().typeset(self.typed.shown, BODY).is_rtl
        left = room.right - max(places) if from_right else room.left
        if not self.focused:
            return left
        caret = left + places[self.typed.caret]
        beyond_left = max(0, room.left - caret)
        beyond_right = max(0, caret - room.right)
        return left + (beyond_left - beyond_right)

    def paint_frame(self, canvas: Canvas) -> None:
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
        self.paint_frame(canvas)
        places = look().caret_places(typed.shown)
        block = look().typeset(typed.shown, BODY)
        line = LBWH(self._text_left, rect.bottom + 5, max(places), rect.height - 10)
        with canvas.clipped(inset(rect, 4, 0)):
            if self.focused and typed.selected and typed.text:
                canvas.box(inset(line, -2, 0), look().accent, radius=3, alpha=SELECTION_ALPHA)
            elif self.focused:
                caret = LBWH(line.left + places[typed.caret], line.bottom, CARET_WIDTH, line.height)
                canvas.box(caret, look().accent)
            transcript = canvas.transcript
            if line.width > rect.width - 2 * _MARGIN:  # It scrolls, so it is not cut off.
                canvas.transcript = None
            canvas.text(block, line, skin.text, "right" if block.is_rtl else "left", verbatim=True)
            canvas.transcript = transcript
            if self._unfilled and not typed.text:
                self._paint_placeholder(canvas)

    def _paint_placeholder(self, canvas: Canvas) -> None:
        room = inset(self.rect, _MARGIN + 3, 0)  # It keeps clear of the caret.
        block = look().typeset(self._unfilled, BODY, room.width, most_lines=1)
        canvas.text(block, room, look().skin.muted, self.aligned("left"))
