"""The on-screen keyboard, in the order of the list's alphabet."""

import math
from collections.abc import Callable, Iterable

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.drawing.slate import write
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.views.play.spoken import place_words
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.shaping import reads_rtl
from spacewar_arcade.ui.widgets import Control, Widget

_GAP = 5  # points
_KEY_DEPTH = 3  # points of a key's side that show below its face
_MOST_ROWS = 6
_WIDEST_KEY = 1.25  # for its height
_LETTER_SHARE = 0.54  # of a key's side
_MOST_LETTER_SHARE = 0.7  # Large text takes no more of a key than this.


class LetterKey(Control):
    """A key that can be pressed again and again."""

    def __init__(
        self,
        letter: str,
        alphabet: Alphabet,
        on_press: Callable[[str], None],
        why_not: object = None,
    ) -> None:
        super().__init__(f"key-{letter}", why_not=why_not)
        self._letter = letter
        self._alphabet = alphabet
        self._on_press = on_press

    def own_name(self) -> str:
        return place_words(self._alphabet.upper(self._letter))

    def press(self) -> None:
        self._on_press(self._letter)  # The letter has its own sound.

    def paint(self, canvas: Canvas) -> None:
        share = min(_LETTER_SHARE * look().font_scale, _MOST_LETTER_SHARE)
        size = min(self.face.width, self.face.height) * share
        ink = self._paint_body(canvas, size, radius=look().skin.radius * 0.8)
        capital = "␣" if self._letter == " " else self._alphabet.upper(self._letter)
        write(canvas, capital, inset(self.face, 1), size, ink, alpha=self.ink_alpha, verbatim=True)

    def _paint_body(self, canvas: Canvas, size: float, radius: float) -> RGB:
        """Paints a raised key, which is underlined for a vowel. Returns its letter's colour."""
        if not self.disabled:
            side = self.rect.move(0, -_KEY_DEPTH)
            canvas.box(side, blend(look().skin.edge, BLACK, 0.25), radius)
        ink = self.paint_face(canvas)
        if self._letter in self._alphabet.vowels:
            ink = look().accent
            face = self.face
            underline = XYWH(face.x, face.bottom + size * 0.2, width=face.width * 0.55, height=2)
            canvas.box(underline, ink, radius=1, alpha=self.ink_alpha)
        return ink


class GuessKey(LetterKey):
    """A key that shows whether its letter has been guessed."""

    def __init__(
        self, letter: str, seen: Observation, guess: Callable[[str], None], why_not: object
    ) -> None:
        super().__init__(letter, seen.alphabet, guess, why_not)
        self._seen = seen

    def own_name(self) -> str:
        board = self._seen.board
        letter = super().own_name()
        if self._letter in board.wrong:
            return _("{letter}, wrong", letter=letter)
        if self._letter in board.guessed:
            return _("{letter}, in the word", letter=letter)
        return letter

    def _paint_body(self, canvas: Canvas, size: float, radius: float) -> RGB:
        if self._letter in self._seen.board.guessed:
            return self._paint_tried(canvas, size, radius)
        return super()._paint_body(canvas, size, radius)

    def _paint_tried(self, canvas: Canvas, size: float, radius: float) -> RGB:
        """Paints a flat key with a tick or a cross. Returns the colour for its letter."""
        skin = look().skin
        face = self.face
        is_wrong = self._letter in self._seen.board.wrong
        tint = skin.danger if is_wrong else skin.good
        canvas.box(face, blend(skin.panel, tint, 0.06 if is_wrong else 0.14), radius)
        canvas.box(face, tint, radius, stroke=1, alpha=0.3 if is_wrong else 0.7)
        corner = (face.right - size * 0.36, face.top - size * 0.36)
        canvas.icon("cross" if is_wrong else "check", corner, size / 2, tint)
        self.paint_focus(canvas)
        return skin.muted if is_wrong else tint


class Keyboard(Widget):
    def __init__(self, alphabet: Alphabet, keys: Iterable[LetterKey]) -> None:
        super().__init__(*keys)
        self._reading_direction = -1 if reads_rtl(alphabet.letters[0]) else 1

    def arrange(self) -> None:
        rect = self.rect
        count = len(self.parts)

        def side(rows: int) -> float:
            return min(rect.width / math.ceil(count / rows), rect.height / rows)

        rows = max(range(1, _MOST_ROWS + 1), key=side)  # that gives the largest keys
        across = math.ceil(count / rows)
        height = side(rows)
        width = min(rect.width / across, height * _WIDEST_KEY)
        for index, key in enumerate(self.parts):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            x = rect.x + (column - (in_row - 1) / 2) * width * self._reading_direction
            y = rect.y - (row - (rows - 1) / 2) * height
            # The key is a little higher and shorter, to leave room for its side.
            key.place(XYWH(x, y + 1, width - _GAP, height - _GAP - 2))


def guessing_keyboard(
    seen: Observation, guess: Callable[[str], None], why_not: object = None
) -> Keyboard:
    keys = (GuessKey(letter, seen, guess, why_not) for letter in seen.alphabet.letters)
    return Keyboard(seen.alphabet, keys)


def writing_keyboard(alphabet: Alphabet, extra: str, add: Callable[[str], None]) -> Keyboard:
    """Makes the keys for a whole word, with `extra` ones for accents and signs."""
    return Keyboard(alphabet, (LetterKey(sign, alphabet, add) for sign in alphabet.letters + extra))
