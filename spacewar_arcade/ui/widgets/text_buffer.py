"""What is typed in a field, with its caret and selection. It outlives the widgets that show it."""

import math
import time
import unicodedata
from itertools import accumulate

from spacewar_arcade.ui.render.fonts import graphemes

_REACH = 200  # A letter with its marks, or a word, is looked for this far from the caret.
_DOUBLE_CLICK = 0.4  # The second press of a double click comes within this many seconds.


def _is_in_word(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" or letter in "_\u200c\u200d"


class TextBuffer:
    """The selection lies between the anchor and the caret, and is empty when they are one."""

    def __init__(
        self, text: str = "", most: int = 32, *, selected: bool = True, is_secret: bool = False
    ) -> None:
        """Text that starts out `selected` is replaced by typing."""
        self.text = text
        self.most = most  # It holds at most this many letters.
        self.is_secret = is_secret
        self.caret = len(text)
        self.anchor = 0 if selected else self.caret
        self.top = 0  # In a text area, this is the first line that shows.
        self._last_press = (-math.inf, 0)  # when it was, and where in the text

    @property
    def shown(self) -> str:
        return "•" * len(self.text) if self.is_secret else self.text

    @property
    def selection(self) -> tuple[int, int]:
        """Returns where the selection starts and ends."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_text(self) -> str:
        start, end = self.selection
        return self.text[start:end]

    def replace(self, before: int, after: int, new: str = "") -> None:
        """Replaces the selection, or that many letters on each side of the caret."""
        start, end = self.selection
        if start == end:
            start = max(0, start - before)
            end += after
        head = self.text[:start]
        tail = self.text[end:]
        room = max(len(head), self.most - len(tail))
        head = unicodedata.normalize("NFC", head + new)[:room]
        self.text = head + tail
        self.move(len(head))

    def move(self, caret: int, *, selecting: bool = False) -> None:
        self.caret = max(0, min(len(self.text), caret))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def press_at(self, place: int, *, selecting: bool) -> bool:
        """Moves the caret to a press of the mouse. Returns whether that made a double click."""
        now = time.monotonic()
        last_time, last_place = self._last_press
        is_double = place == last_place and now - last_time < _DOUBLE_CLICK and not selecting
        self._last_press = (now, place)
        self.move(place, selecting=selecting)
        if is_double:
            self._select_word()
        return is_double

    def _select_word(self) -> None:
        if self.is_secret:  # Its words must not show.
            self.select_all()
            return
        self.anchor = self._past(self.caret, step=-1, in_word=True)
        self.caret = self._past(self.caret, step=1, in_word=True)

    def _past(self, place: int, step: int, in_word: bool) -> int:
        """Goes on from a place for as long as the letters are in a word, or are not."""
        while 0 <= place + step <= len(self.text):
            if _is_in_word(self.text[min(place, place + step)]) != in_word:
                break
            place += step
        return place

    def next_word_stop(self, step: int) -> int:
        """Returns the far end of the word after the caret, or with a step of -1 before it."""
        if self.is_secret:
            return len(self.text) if step > 0 else 0
        near_end = self._past(self.caret, step, in_word=False)
        return self._past(near_end, step, in_word=True)

    def next_stop(self, step: int) -> int:
        """Returns the place one letter after the caret, or with a step of -1 before it."""
        if step > 0:
            letters = graphemes(self.text[self.caret : self.caret + _REACH])[:1]
        else:
            letters = graphemes(self.text[max(0, self.caret - _REACH) : self.caret])[-1:]
        return self.caret + step * len("".join(letters))


def stops_in(line: str) -> list[int]:
    """Returns where the caret can be, which is never between a letter and its marks."""
    return [0, *accumulate(map(len, graphemes(line)))]
