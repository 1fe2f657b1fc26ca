"""The board of a spelling turn: the hint, what the pupil has typed, and then the verdict."""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher

from arcade import LRBT, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.hints import paint_picture_card, paint_written_hint
from spacewar_arcade.games.hangman.drawing.letter_slots import slot_rects
from spacewar_arcade.games.hangman.drawing.slate import CHALK, GREEN, PINK, YELLOW, write
from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.games.hangman.views.play.board_parts import band_of, drawn_picture, text_zoom
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.canvas import XY, Canvas, inset
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.render.shaping import reads_rtl
from spacewar_arcade.ui.widgets import Control

_ABOVE_WORD = 0.62  # of the board's height
_WIDEST_SLOT = 100  # points
_LETTER_SIZE = 0.86  # of its slot


def places_to_mend(typed: Sequence[str], right: Sequence[str]) -> set[int]:
    """Returns the places of the right word whose letters were wrong or left out."""
    places = set(range(len(right)))
    matcher = SequenceMatcher(a=list(map(str.lower, typed)), b=list(map(str.lower, right)))
    for _start, start, length in matcher.get_matching_blocks():
        places -= set(range(start, start + length))
    return places


class SpellingBoard(Control):
    chalk_tip: XY | None = None  # Nothing is drawn stroke by stroke here.

    def __init__(
        self, seen: LessonObservation, typed: str, task: str, press: Callable[[], None]
    ) -> None:
        """`task` says what to do, and `press` answers Enter."""
        super().__init__("board")
        self._board = seen.board
        self._alphabet = seen.alphabet
        self._typed = typed
        self._task = task
        self._press = press
        self._picture = drawn_picture(seen.board)
        if look().is_text_large:  # A long hint has to shrink to fit the slate.
            self.tip = seen.board.hint

    def own_name(self) -> str:
        return _("Chalkboard")

    def press(self) -> None:
        self._press()

    def on_click(self, x: float, y: float) -> None:
        """Does nothing, so that a pupil who touches the board does not hand the word in."""

    def arrange(self) -> None:
        room = slate.surface(self.rect)
        self._text_scale = text_zoom(room) * look().font_scale
        top = inset(band_of(room, 0, _ABOVE_WORD), GAP, 4)
        side = min(top.height, top.width / 3) if self._picture else 0
        self._card = top.resize(width=side, height=side).align_left(top.left)
        self._notes = LRBT(top.left + side + 2 * GAP, top.right - GAP, top.bottom, top.top)
        self._shown: list[str | None] = [
            *self._alphabet.shown_letters(self._board.word or self._typed)
        ]
        if not self._board.is_over:
            self._shown.append(None)  # The next letter goes here.
        is_rtl = reads_rtl(self._alphabet.letters[0])
        line = inset(band_of(room, _ABOVE_WORD, 1), 10, 0)
        self.slots = slot_rects(self._shown, line, _WIDEST_SLOT, is_rtl)

    def paint(self, canvas: Canvas) -> None:
        slate.paint_slate(canvas, self.rect)
        canvas.settle()
        if self._picture:
            paint_picture_card(canvas, self._picture, self._card)
        board = self._board
        if board.wrong_words:
            self._paint_mistake(canvas, self._alphabet.shown_letters(board.wrong_words[0]))
        elif board.is_solved:
            self._paint_notes(canvas, _("Well done!"), GREEN, size=38)
            self._paint_word(canvas, GREEN)
        else:
            self._paint_notes(canvas, self._task, CHALK, size=28)
            self._paint_word(canvas, CHALK)

    def _paint_notes(self, canvas: Canvas, text: str, colour: RGB, size: float) -> None:
        hint = self._board.hint
        room = band_of(self._notes, 0, 0.45) if hint else self._notes
        write(canvas, text, room, size * self._text_scale, colour)
        if hint:
            paint_written_hint(canvas, hint, band_of(self._notes, 0.5, 1), 22 * self._text_scale)

    def _paint_mistake(self, canvas: Canvas, typed: list[str]) -> None:
        scale = self._text_scale
        write(canvas, _("Not quite. You spelt:"), band_of(self._notes, 0, 0.4), 26 * scale, PINK)
        below = band_of(self._notes, 0.42, 0.95)
        write(canvas, "".join(typed), below, 44 * scale, PINK, verbatim=True)
        to_mend = places_to_mend(typed, self._alphabet.shown_letters(self._board.word or ""))
        self._paint_word(canvas, CHALK, to_mend)

    def _paint_word(self, canvas: Canvas, colour: RGB, marked: Collection[int] = ()) -> None:
        for place, rect in self.slots.items():
            letter = self._shown[place]
            if letter is None or place in marked:
                self._underline(canvas, rect)
            if letter and letter != " ":
                ink = YELLOW if place in marked else colour
                write(canvas, letter, rect, rect.width * _LETTER_SIZE, ink, verbatim=True)

    def _underline(self, canvas: Canvas, slot: Rect) -> None:
        reach = slot.width * 0.36
        y = slot.bottom + slot.width * 0.09
        canvas.line((slot.x - reach, y), (slot.x + reach, y), max(2, slot.width / 12), YELLOW)
