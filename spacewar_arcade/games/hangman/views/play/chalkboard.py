"""The board of a round: the picture, the word, and what there is to say about them."""

import math
from collections.abc import Callable

from arcade import LBWH, LRBT, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import Picture
from spacewar_arcade.games.hangman.content.stroke_paths import SIZE
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.effects import Effects
from spacewar_arcade.games.hangman.drawing.letter_slots import slot_rects
from spacewar_arcade.games.hangman.drawing.slate import (
    BLUE,
    CHALK,
    FAINT,
    GREEN,
    PINK,
    YELLOW,
    Drawing,
    write,
)
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.i18n import _, ngettext, number, signed
from spacewar_arcade.ui.render.canvas import XY, Align, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.shaping import reads_rtl
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import window


def _band(rect: Rect, start: float, end: float) -> Rect:
    """Returns a band of a rectangle, from one share of its height to another, from the top."""
    return LRBT(rect.left, rect.right, rect.top - rect.height * end, rect.top - rect.height * start)


class Chalkboard(Control):
    """Paints a round. The focus rests here between words, so that a stray Enter guesses nothing."""

    is_live = True

    def __init__(
        self,
        seen: Observation,
        picture: Picture,
        effects: Effects,
        hurry: Callable[[], None],
        is_lesson: bool = False,
    ) -> None:
        super().__init__("board")
        self._seen = seen
        self._board = seen.board
        self._picture = picture
        self._effects = effects
        self._hurry = hurry
        self._is_lesson = is_lesson  # with no bonus, and a word to read from the back of a room
        self._is_rtl = reads_rtl(seen.alphabet.letters[0])
        self.chalk_tip: XY | None = None

    def press(self) -> None:
        self._hurry()

    def arrange(self) -> None:
        self._surface = room = slate.surface(self.rect)
        self._unit = min(room.height / 300, room.width / 560) * look().font_scale
        split = 0.64 if len(self._board.pattern) > 20 else 0.75  # the share above the word
        if self._is_lesson:
            split -= 0.15
        top = _band(room, 0, split)
        width = min(top.width * 0.5, top.height * SIZE[0] / SIZE[1] + 40)
        self._drawing = Drawing(self._picture, LBWH(top.left, top.bottom, width, top.height))
        self._notes = inset(LRBT(top.left + width, top.right, top.bottom, top.top), 8, 2)
        word = inset(_band(room, split, 1), 10, 0)
        self.slots = slot_rects(
            self._board.pattern, word, 100 if self._is_lesson else 60, self._is_rtl
        )

    def _parts(self, wrong: int) -> float:
        return self._picture.parts_drawn(wrong, self._board.limit)

    def paint(self, canvas: Canvas) -> None:
        board = self._board
        slate.paint_slate(canvas, self.rect)
        canvas.settle()
        drawn = len(board.wrong)
        if self._effects.stroke.is_running:  # `paint_live` is drawing the last one.
            drawn -= 1
        self._drawing.paint(canvas, self._parts(drawn))
        if board.is_solved:
            self._paint_bonus(canvas)
        elif board.is_over:
            top = 0 if board.hint else 0.2
            self._say(canvas, _("Out of guesses"), top, top + 0.3, 36, PINK)
            self._say(canvas, _("This was the word."), top + 0.3, top + 0.48, 18, FAINT)
            self._paint_hint(canvas, 0.52, 0.98)
        else:
            self._paint_guesses(canvas)

    def _say(
        self, canvas: Canvas, text: str, start: float, end: float, size: float, colour: RGB
    ) -> None:
        write(canvas, text, _band(self._notes, start, end), size * self._unit, colour)

    def _paint_guesses(self, canvas: Canvas) -> None:
        board = self._board
        left = board.guesses_left
        # The hint takes the lower half, and the rest moves up for it.
        top = 0 if board.hint else 0.14
        text = ngettext("{count} wrong guess left", "{count} wrong guesses left", left)
        self._say(canvas, text, top, top + 0.2, 24, PINK if left <= 2 else CHALK)
        row = _band(self._notes, top + 0.22, top + 0.46)
        step = min(row.width / board.limit, row.height, 44)
        for index in range(board.limit):
            x = row.x + (index - (board.limit - 1) / 2) * step
            if index < len(board.wrong):
                letter = self._seen.alphabet.upper(board.wrong[index])
                write(canvas, letter, XYWH(x, row.y, step, step), step * 0.6, PINK, verbatim=True)
                canvas.disc((x, row.y), step * 0.47, PINK, stroke=1.2, alpha=0.5)
            else:
                canvas.icon("star", (x, row.y), step * 0.78, YELLOW)
        self._paint_hint(canvas, 0.52, 0.98)

    def _paint_hint(self, canvas: Canvas, start: float, end: float) -> None:
        if not (hint := self._board.hint):
            return
        box = _band(self._notes, start, end)
        canvas.box(box, BLUE, 10, stroke=1.5, alpha=0.55)
        canvas.icon("hangman-bulb", (box.left + 22, box.y), 24, BLUE)
        room = LRBT(box.left + 42, box.right - 8, box.bottom + 3, box.top - 3)
        align: Align = "right" if reads_rtl(hint) else "left"
        write(canvas, hint, room, 19 * self._unit, BLUE, align=align, bold=False, verbatim=True)

    def _paint_bonus(self, canvas: Canvas) -> None:
        board = self._board
        self._say(canvas, _("Well done!"), 0, 0.26, 38, GREEN)
        if not board.bonus:
            if not self._is_lesson:
                self._say(canvas, _("No bonus this round."), 0.3, 0.48, 18, FAINT)
            self._paint_hint(canvas, 0.52, 0.98)
            return
        counted = board.guesses_left - self._effects.uncounted
        row = _band(self._notes, 0.28, 0.48)
        step = min(row.width / board.guesses_left, row.height, 44)
        for index in range(board.guesses_left):
            at = (row.x + (index - (board.guesses_left - 1) / 2) * step, row.y)
            if index < counted:
                canvas.icon("star", at, step * 0.9, YELLOW)
            else:
                canvas.icon("star", at, step * 0.6, YELLOW, 0.3)
        working = ngettext(
            "{points} × round {round} × {count} guess left",
            "{points} × round {round} × {count} guesses left",
            counted,
            points=self._seen.numbers.points.bonus,
            round=board.round,
        )
        self._say(canvas, working, 0.5, 0.68, 18, FAINT)
        bonus = _("Bonus {points}", points=number(counted * board.bonus_each))
        self._say(canvas, bonus, 0.68, 0.96, 36, YELLOW)

    def paint_live(self, canvas: Canvas) -> None:
        effects = self._effects
        wrong = len(self._board.wrong)
        self._paint_word(canvas)
        self.chalk_tip = None
        if effects.stroke.is_running:
            start = self._parts(wrong - 1)
            end = self._parts(wrong)
            reached = start + (end - start) * effects.stroke.share
            self.chalk_tip = self._drawing.paint_stroke(canvas, start, reached)
        if effects.wipe.is_running:
            room = inset(self._surface, -6)
            width = room.width * (1 - effects.wipe.share)
            covered = room.resize(width=width).align_right(room.right)
            with canvas.clipped(covered):
                slate.paint_slate(canvas, self.rect)

    def _paint_dash(self, canvas: Canvas, place: int, size: float) -> None:
        """Paints the line under a letter, tilted a little as if by hand."""
        rect = self.slots[place]
        reach = rect.width * 0.36
        y = rect.bottom + size * 0.1
        tilt = math.sin(place * 2.4) * size / 70
        start = (rect.x - reach, y - tilt)
        end = (rect.x + reach, y + tilt)
        canvas.line(start, end, max(1.5, size / 14), CHALK, alpha=0.9)

    def _paint_word(self, canvas: Canvas) -> None:
        board = self._board
        effects = self._effects
        answer = self._seen.alphabet.cells(board.word or "")
        fresh = effects.found.places if effects.found and effects.letters.is_running else ()
        age = effects.letters.share
        moves = not window().reduced_motion
        written = []
        for place, rect in self.slots.items():
            shown = board.pattern[place]
            size = rect.width * 0.86
            if shown is None or shown[0].isalpha():
                self._paint_dash(canvas, place, size)
            runs_on_below = place + 1 in self.slots and self.slots[place + 1].y < rect.y
            if runs_on_below:
                way, x = ("left", rect.left - 6) if self._is_rtl else ("right", rect.right + 6)
                canvas.icon(way, (x, rect.y - size * 0.2), 12, FAINT)
            colour = GREEN if board.is_solved else CHALK
            if shown is None and answer:
                shown = answer[place].shown
                colour = PINK
            if place in fresh:
                colour = blend(YELLOW, colour, age**3)
                if moves:
                    rect = rect.move(0, size * 0.3 * max(0, 1 - 4 * age) ** 2)
            if shown and shown != " ":
                write(canvas, shown, rect, size, colour, verbatim=True)
                written.append(rect)
        slate.roughen(canvas, [rect for rect in written if rect.width > 30])
        last = self.slots.get(fresh[-1]) if fresh else None
        points = effects.found.points if effects.found else 0
        # The points float over other text, so they are left out while a transcript is made.
        if points and last and canvas.transcript is None:
            rise = 22 * age if moves else 0
            above = XYWH(last.x, last.top + 4 + rise, 90, 32)
            write(canvas, signed(points), above, 21, YELLOW, alpha=1 - age**3)
