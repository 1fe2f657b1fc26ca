"""Charts each player's total, turn by turn. Clicking the chart goes to that turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from arcade import LBWH, LRBT, Rect

from spacewar_arcade.games.words.rules.sheet import Step
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets import Column, Control, Label, Painted, Row, Widget

_INKS: tuple[Ink, ...] = ("accent", "text", "good", "danger")  # by seat
_LINE_WIDTHS = (3, 1.4, 1.4, 3)
_Point = tuple[float, float]


def _stroke(canvas: Canvas, seat: int, start: _Point, end: _Point) -> None:
    """Each seat has its own kind of line as well as its own colour."""
    colour = look().colour(_INKS[seat])
    width = _LINE_WIDTHS[seat]
    if seat < 2:
        canvas.line(start, end, width, colour)
    else:
        canvas.dashes(start, end, width, colour)


def legend(names: Sequence[str], totals: Sequence[int]) -> Widget:
    def entry(seat: int) -> Widget:
        sample = Painted(lambda canvas, r: _stroke(canvas, seat, (r.left, r.y), (r.right, r.y)))
        return Row(
            sample.sized(22, 8),
            Label(names[seat], SMALL, "muted", lines=1, verbatim=True).growing(),
            Label(number(totals[seat]), SMALL.strong),
            gap=5,
        ).growing()

    seats = range(len(names))
    return Column(*(Row(*map(entry, seats[n : n + 2]), gap=16) for n in seats[::2]), gap=0)


class ScoreChart(Control):
    takes_focus = False

    def __init__(self, steps: Sequence[Step], shown: int, go_to: Callable[[int], object]) -> None:
        super().__init__("chart")
        self._totals = [(0,) * len(steps[0].totals), *(step.totals for step in steps)]
        self._shown = shown
        self._go_to = go_to
        self._low = min(map(min, self._totals))
        self._high = max(self._low + 1, *map(max, self._totals))

    @property
    def _plot(self) -> Rect:
        rect = self.rect
        labels = look().width_of(number(self._high), SMALL) + 12
        return LRBT(rect.left + labels, rect.right - 5, rect.bottom + 7, rect.top - 7)

    def _at(self, index: int, total: int) -> _Point:
        plot = self._plot
        share = (total - self._low) / (self._high - self._low)
        x = plot.left + plot.width * index / (len(self._totals) - 1)
        return x, plot.bottom + plot.height * share

    def on_click(self, x: float, y: float) -> None:
        share = (x - self._plot.left) / self._plot.width
        self._go_to(round(share * (len(self._totals) - 1)) - 1)

    def paint(self, canvas: Canvas) -> None:
        plot = self._plot
        skin = look().skin
        for total in (self._low, self._high):
            y = self._at(0, total)[1]
            canvas.box(LBWH(plot.left, y, plot.width, 1), skin.edge)
            room = LRBT(self.rect.left, plot.left - 5, y - 12, y + 12)
            canvas.text(look().typeset(number(total), SMALL), room, skin.muted, "right")
        x = self._at(self._shown + 1, 0)[0]
        canvas.box(LBWH(x - 0.5, plot.bottom, 1, plot.height), skin.muted)
        for seat in range(len(self._totals[0])):
            points = [self._at(n, totals[seat]) for n, totals in enumerate(self._totals)]
            for start, end in pairwise(points):
                _stroke(canvas, seat, start, end)
            canvas.disc(points[self._shown + 1], 4, look().colour(_INKS[seat]))
