"""The board of a round: the picture, the word, and what there is to say about them."""

import math
from collections.abc import Callable

from arcade import LBWH, LRBT, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import ChalkPicture
from spacewar_arcade.games.hangman.content.stroke_paths import SIZE
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.effects import BoardAnimations
from spacewar_arcade.games.hangman.drawing.hints import paint_picture_card, paint_written_hint
from spacewar_arcade.games.hangman.drawing.letter_slots import slot_rects
from spacewar_arcade.games.hangman.drawing.picture_painter import PicturePainter
from spacewar_arcade.games.hangman.drawing.slate import CHALK, FAINT, GREEN, PINK, YELLOW, write
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.views.play.board_parts import band_of, drawn_picture, text_zoom
from spacewar_arcade.i18n import _, ngettext, number, signed
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.shaping import reads_rtl
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import window

# These are shares of the board's height.
_ABOVE_WORD = 0.75
_ABOVE_LONG_WORD = 0.64
_MORE_FOR_A_LESSON = 0.15  # for a word that is read from the back of a room
_HINT_BAND = (0.52, 0.98)  # of the notes beside the picture
_CARD_SHARE = 0.36  # of their width, at most
_LONG_WORD = 20  # places
_FEW_GUESSES = 2  # With no more than this left, the count turns pink.
# These are in points.
_PICTURE_MARGIN = 40
_WIDEST_SLOT = 60
_WIDEST_LESSON_SLOT = 100
_WIDEST_STAR = 44
_ROUGH_FROM = 30  # the width of a letter that is large enough to show the grain of chalk
_POINTS_RISE = 22
# These are shares of a letter's slot, or of its size.
_LETTER_SIZE = 0.86
_DASH_REACH = 0.36  # to each side
_LETTER_DROP = 0.3  # A letter that was found falls into place from this high.
_DROP_TIME = 0.25  # the share of its animation in which it does so


def _star_places(row: Rect, count: int) -> tuple[list[XY], float]:
    """Returns the centres of that many marks in the middle of a row, and the room for each."""
    step = min(row.width / count, row.height, _WIDEST_STAR)
    return [(row.x + (index - (count - 1) / 2) * step, row.y) for index in range(count)], step


class Chalkboard(Control):
    """Paints a round. The focus rests here between words, so that a stray Enter guesses nothing."""

    is_live = True

    def __init__(
        self,
        seen: Observation,
        picture: ChalkPicture,
        effects: BoardAnimations,
        hurry: Callable[[], None],
        is_lesson: bool = False,
        typed: str | None = None,
    ) -> None:
        """`typed` is a pupil's guess at the whole word, while that is being written."""
        super().__init__("board")
        self._seen = seen
        self._board = seen.board
        self._picture = picture
        self._hint_picture = drawn_picture(seen.board)
        self._typed = typed
        self._effects = effects
        self._hurry = hurry
        self._is_lesson = is_lesson  # with no bonus, and a word to read from the back of a room
        self._is_rtl = reads_rtl(seen.alphabet.letters[0])
        self.chalk_tip: XY | None = None
        if look().is_text_large:  # A long hint has to shrink to fit the slate.
            self.tip = seen.board.hint or None

    def own_name(self) -> str:
        return _("Chalkboard")

    def press(self) -> None:
        self._hurry()

    def arrange(self) -> None:
        """Puts the picture at the top left, the notes beside it, and the word below both."""
        room = slate.surface(self.rect)
        self._surface = room
        picture_share = 1 / 2
        if look().is_text_large:  # The slate has shrunk, so the picture gives way to the notes.
            picture_share = 1 / 3
        self._text_scale = text_zoom(room) * look().font_scale
        above_word = _ABOVE_LONG_WORD if len(self._board.pattern) > _LONG_WORD else _ABOVE_WORD
        if self._is_lesson:
            above_word -= _MORE_FOR_A_LESSON

        top = band_of(room, 0, above_word)
        picture_width, picture_height = SIZE
        whole_width = top.height * picture_width / picture_height + _PICTURE_MARGIN
        width = min(top.width * picture_share, whole_width)
        self._drawing = PicturePainter(self._picture, LBWH(top.left, top.bottom, width, top.height))
        self._notes = inset(LRBT(top.left + width, top.right, top.bottom, top.top), 8, 2)
        if self._hint_picture:
            notes = self._notes
            side = min(notes.height - 8, notes.width * _CARD_SHARE)
            self._card = notes.resize(width=side, height=side).align_right(notes.right)
            self._notes = LRBT(notes.left, self._card.left - 12, notes.bottom, notes.top)

        word = inset(band_of(room, above_word, 1), 10, 0)
        widest = _WIDEST_LESSON_SLOT if self._is_lesson else _WIDEST_SLOT
        self.slots = slot_rects(self._board.pattern, word, widest, self._is_rtl)

    def _parts_drawn(self, wrong: int) -> float:
        return self._picture.parts_drawn(wrong, self._board.limit)

    def paint(self, canvas: Canvas) -> None:
        board = self._board
        slate.paint_slate(canvas, self.rect)
        canvas.settle()
        drawn = len(board.wrong_guesses)
        if self._effects.stroke.is_running:  # `paint_live` is drawing the last one.
            drawn -= 1
        self._drawing.paint(canvas, self._parts_drawn(drawn))
        if self._hint_picture:
            paint_picture_card(canvas, self._hint_picture, self._card)
        if self._typed is not None:
            self._paint_typed(canvas, self._typed)
        elif board.is_solved:
            self._paint_bonus(canvas)
        elif board.is_over:
            self._paint_defeat(canvas)
        else:
            self._paint_guesses(canvas)

    def _write_note(
        self, canvas: Canvas, text: str, colour: RGB, size: float, band: tuple[float, float]
    ) -> None:
        """Writes a note in a band, which is given as shares of the notes' height from the top."""
        write(canvas, text, band_of(self._notes, *band), size * self._text_scale, colour)

    def _paint_typed(self, canvas: Canvas, typed: str) -> None:
        top = 0 if self._board.hint else 0.25  # The hint takes the lower half.
        box = band_of(self._notes, top, top + 0.46)
        text = "".join(self._seen.alphabet.shown_letters(typed))
        canvas.box(box, YELLOW, radius=10, stroke=2)
        write(canvas, f"{text}_", inset(box, 4), 44 * self._text_scale, YELLOW, verbatim=True)
        self._paint_hint(canvas)

    def _paint_defeat(self, canvas: Canvas) -> None:
        top = 0 if self._board.hint else 0.2  # The hint takes the lower half.
        self._write_note(canvas, _("Out of guesses"), PINK, size=36, band=(top, top + 0.3))
        self._write_note(
            canvas, _("This was the word."), FAINT, size=18, band=(top + 0.3, top + 0.48)
        )
        self._paint_hint(canvas)

    def _paint_guesses(self, canvas: Canvas) -> None:
        """Paints the wrong letters so far, and a star for each wrong guess that is left."""
        board = self._board
        left = board.guesses_left
        top = 0 if board.hint else 0.14  # The hint takes the lower half.
        text = ngettext("{count} wrong guess left", "{count} wrong guesses left", left)
        colour = PINK if left <= _FEW_GUESSES else CHALK
        text_band = (top, top + 0.2)
        star_band = (top + 0.22, top + 0.46)
        if look().is_text_large and not board.hint:
            text_band = (0, 0.45)
            star_band = (0.5, 0.95)
        self._write_note(canvas, text, colour, size=24, band=text_band)
        places, side = _star_places(band_of(self._notes, *star_band), board.limit)
        for index, at in enumerate(places):
            if index < len(board.wrong):
                self._paint_wrong_letter(canvas, board.wrong[index], XYWH(*at, side, side))
            elif index < len(board.wrong_guesses):  # It was a whole word.
                canvas.icon("cross", at, size=side * 0.7, colour=PINK)
            else:
                canvas.icon("star", at, size=side * 0.78, colour=YELLOW)
        self._paint_hint(canvas)

    def _paint_wrong_letter(self, canvas: Canvas, key: str, rect: Rect) -> None:
        letter = self._seen.alphabet.upper(key)
        write(canvas, letter, rect, size=rect.width * 0.6, colour=PINK, verbatim=True)
        canvas.disc((rect.x, rect.y), radius=rect.width * 0.47, colour=PINK, stroke=1.2, alpha=0.5)

    def _paint_hint(self, canvas: Canvas) -> None:
        if hint := self._board.hint:
            box = band_of(self._notes, *_HINT_BAND)
            paint_written_hint(canvas, hint, box, size=19 * self._text_scale)

    def _paint_bonus(self, canvas: Canvas) -> None:
        board = self._board
        self._write_note(canvas, _("Well done!"), GREEN, size=38, band=(0, 0.26))
        if not board.bonus:
            if not self._is_lesson:
                self._write_note(
                    canvas, _("No bonus this round."), FAINT, size=18, band=(0.3, 0.48)
                )
            self._paint_hint(canvas)
            return
        counted = board.guesses_left - self._effects.uncounted
        self._paint_counted_stars(canvas, counted)
        working = ngettext(
            "{points} × round {round} × {count} guess left",
            "{points} × round {round} × {count} guesses left",
            counted,
            points=self._seen.numbers.points.bonus,
            round=board.round,
        )
        self._write_note(canvas, working, FAINT, size=18, band=(0.5, 0.68))
        bonus = _("Bonus {points}", points=number(counted * board.bonus_each))
        self._write_note(canvas, bonus, YELLOW, size=36, band=(0.68, 0.96))

    def _paint_counted_stars(self, canvas: Canvas, counted: int) -> None:
        """Paints a star for each guess left. It lights up as it is counted into the bonus."""
        places, side = _star_places(band_of(self._notes, 0.28, 0.48), self._board.guesses_left)
        for index, at in enumerate(places):
            if index < counted:
                canvas.icon("star", at, size=side * 0.9, colour=YELLOW)
            else:
                canvas.icon("star", at, size=side * 0.6, colour=YELLOW, alpha=0.3)

    def paint_live(self, canvas: Canvas) -> None:
        effects = self._effects
        wrong = len(self._board.wrong_guesses)
        self._paint_word(canvas)
        self.chalk_tip = None
        if effects.stroke.is_running:
            start = self._parts_drawn(wrong - 1)
            end = self._parts_drawn(wrong)
            reached = start + (end - start) * effects.stroke.share
            self.chalk_tip = self._drawing.paint_stroke(canvas, start, reached)
        if effects.wipe.is_running:
            self._paint_wipe(canvas)

    def _paint_wipe(self, canvas: Canvas) -> None:
        """Uncovers a new round from left to right, by painting clean slate over the rest."""
        room = inset(self._surface, -6)
        width = room.width * (1 - self._effects.wipe.share)
        covered = room.resize(width=width).align_right(room.right)
        with canvas.clipped(covered):
            slate.paint_slate(canvas, self.rect)

    def _paint_dash(self, canvas: Canvas, place: int, size: float) -> None:
        """Paints the line under a letter, tilted a little as if by hand."""
        rect = self.slots[place]
        reach = rect.width * _DASH_REACH
        y = rect.bottom + size * 0.1
        tilt = math.sin(place * 2.4) * size / 70  # It looks random, but is the same on each frame.
        start = (rect.x - reach, y - tilt)
        end = (rect.x + reach, y + tilt)
        width = max(1.5, size / 14)  # A thinner line would vanish.
        if self._board.is_over and self._board.pattern[place] is None:
            # A letter that was missed is dotted, so that more than its colour tells.
            for share in (-0.8, 0, 0.8):
                canvas.disc((rect.x + share * reach, y), radius=width * 0.8, colour=PINK)
        else:
            canvas.line(start, end, width, CHALK, alpha=0.9)

    def _paint_run_on_arrow(self, canvas: Canvas, rect: Rect, size: float) -> None:
        """Shows that a word goes on in the row below."""
        y = rect.y - size * 0.2
        if self._is_rtl:
            canvas.icon("left", (rect.left - 6, y), size=12, colour=FAINT)
        else:
            canvas.icon("right", (rect.right + 6, y), size=12, colour=FAINT)

    @property
    def _fresh_places(self) -> tuple[int, ...]:
        """Returns the places of the letter that was just found, while that is animated."""
        effects = self._effects
        return effects.found.places if effects.found and effects.letters.is_running else ()

    def _paint_word(self, canvas: Canvas) -> None:
        board = self._board
        answer = self._seen.alphabet.cells(board.word or "")  # It is empty until the round is over.
        written = []
        for place, rect in self.slots.items():
            shown = board.pattern[place]
            size = rect.width * _LETTER_SIZE
            if shown is None or shown[0].isalpha():
                self._paint_dash(canvas, place, size)
            if place + 1 in self.slots and self.slots[place + 1].y < rect.y:
                self._paint_run_on_arrow(canvas, rect, size)
            colour = GREEN if board.is_solved else CHALK
            if shown is None and answer:
                shown = answer[place].shown
                colour = PINK
            if shown and shown != " ":
                written.append(self._paint_letter(canvas, place, shown, size, colour))
        slate.roughen(canvas, [rect for rect in written if rect.width > _ROUGH_FROM])
        self._paint_points(canvas)

    def _paint_letter(self, canvas: Canvas, place: int, text: str, size: float, ink: RGB) -> Rect:
        """Returns where it painted the letter. One that was just found drops in, in yellow."""
        rect = self.slots[place]
        if place in self._fresh_places:
            progress = self._effects.letters.share
            ink = blend(YELLOW, ink, progress**3)
            if not window().reduced_motion:
                still_to_fall = max(0, 1 - progress / _DROP_TIME) ** 2
                rect = rect.move(0, size * _LETTER_DROP * still_to_fall)
        write(canvas, text, rect, size, ink, verbatim=True)
        return rect

    def _paint_points(self, canvas: Canvas) -> None:
        """Lets the points for a letter rise and fade above its last place."""
        found = self._effects.found
        # The points float over other text, so they are left out while a transcript is made.
        if not (found and found.points and self._fresh_places) or canvas.transcript is not None:
            return
        if slot := self.slots.get(self._fresh_places[-1]):
            progress = self._effects.letters.share
            rise = 0 if window().reduced_motion else _POINTS_RISE * progress
            above = XYWH(slot.x, slot.top + 4 + rise, width=90, height=32)
            alpha = 1 - progress**3
            write(canvas, signed(found.points), above, size=21, colour=YELLOW, alpha=alpha)
