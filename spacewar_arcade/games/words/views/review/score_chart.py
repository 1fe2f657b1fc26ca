"""Charts each player's total, turn by turn. Clicking the chart goes to that turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from arcade import LBWH, LRBT, Rect

from spacewar_arcade.games.words.rules.sheet import SheetLine
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets import Column, Control, Label, Painted, Row, Widget

_INKS: tuple[Ink, ...] = ("accent", "text", "good", "danger")  # by seat
_LINE_WIDTHS = (3, 1.4, 1.4, 3)
# These are in points.
_LABEL_GAP = 5
_LABEL_HEIGHT = 24
_MARGIN = 7  # This leaves room for the dots on the outermost points.
_DOT_RADIUS = 4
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
        def paint_sample(canvas: Canvas, rect: Rect) -> None:
            _stroke(canvas, seat, (rect.left, rect.y), (rect.right, rect.y))

        sample = Painted(paint_sample)
        return Row(
            sample.sized(22, 8),
            Label(names[seat], SMALL, "muted", lines=1, verbatim=True).growing(),
            Label(number(totals[seat]), SMALL.strong),
            gap=5,
        ).growing()

    entries = [entry(seat) for seat in range(len(names))]
    rows = [Row(*entries[start : start + 2], gap=16) for start in range(0, len(entries), 2)]
    return Column(*rows, gap=0)


class ScoreChart(Control):
    takes_focus = False

    def __init__(
        self, steps: Sequence[SheetLine], shown: int, go_to: Callable[[int], object]
    ) -> None:
        super().__init__("chart")
        # The chart starts before the first turn, so turn n is at index n + 1.
        at_start = (0,) * len(steps[0].totals)
        self._totals = [at_start, *(step.totals for step in steps)]
        self._shown_index = shown + 1
        self._go_to = go_to
        every_total = [total for totals in self._totals for total in totals]
        self._low = min(every_total)
        self._high = max(self._low + 1, *every_total)  # A flat chart still needs a height.

    def own_name(self) -> str:
        return _("The scores, turn by turn")

    @property
    def labels_height(self) -> float:
        """Returns the height that its two labels need, one above the other."""
        return 2 * look().height_of("0", SMALL)

    @property
    def _plot(self) -> Rect:
        rect = self.rect
        labels = look().width_of(number(self._high), SMALL) + _LABEL_GAP + _MARGIN
        right = rect.right - _DOT_RADIUS - 1
        margin = max(_MARGIN, look().height_of("0", SMALL) / 2)  # A label straddles its line.
        return LRBT(rect.left + labels, right, rect.bottom + margin, rect.top - margin)

    def _x_of(self, index: int) -> float:
        plot = self._plot
        return plot.left + plot.width * index / (len(self._totals) - 1)

    def _y_of(self, total: int) -> float:
        share = (total - self._low) / (self._high - self._low)
        plot = self._plot
        return plot.bottom + plot.height * share

    def on_click(self, x: float, y: float) -> None:
        share = (x - self._plot.left) / self._plot.width
        index = round(share * (len(self._totals) - 1))
        self._go_to(index - 1)

    def paint(self, canvas: Canvas) -> None:
        self._paint_level(canvas, self._low)
        self._paint_level(canvas, self._high)
        plot = self._plot
        marker = LBWH(self._x_of(self._shown_index) - 0.5, plot.bottom, 1, plot.height)
        canvas.box(marker, look().skin.muted)
        for seat in range(len(self._totals[0])):
            self._paint_seat(canvas, seat)

    def _paint_level(self, canvas: Canvas, total: int) -> None:
        """Paints a line across the chart at a total, with its label."""
        plot = self._plot
        y = self._y_of(total)
        canvas.box(LBWH(plot.left, y, plot.width, 1), look().skin.edge)
        half = _LABEL_HEIGHT / 2
        room = LRBT(self.rect.left, plot.left - _LABEL_GAP, y - half, y + half)
        canvas.text(look().typeset(number(total), SMALL), room, look().skin.muted, "right")

    def _paint_seat(self, canvas: Canvas, seat: int) -> None:
        points = []
        for index, totals in enumerate(self._totals):
            points.append((self._x_of(index), self._y_of(totals[seat])))
        for start, end in pairwise(points):
            _stroke(canvas, seat, start, end)
        canvas.disc(points[self._shown_index], _DOT_RADIUS, look().colour(_INKS[seat]))
