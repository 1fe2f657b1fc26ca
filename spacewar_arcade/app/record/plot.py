"""The record's plot over time."""

from itertools import pairwise

from arcade import LBWH, LRBT, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.household.record_trend import Trend
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.canvas import Align, Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Widget

_DOT = 3.5  # This is the radius of a point. The latest one is larger.


class TrendPlot(Widget):
    """Draws the games from left to right, evenly spaced, with the first and the last date."""

    def __init__(self, trend: Trend, colour: RGB) -> None:
        super().__init__()
        self._trend = trend
        self._colour = colour
        values = [point.value for point in trend.points]
        self._low, self._high = trend.limits or (min(values), max(values))

    def _levels(self) -> list[float]:
        """Returns the values that get a line and a label, of which no two read the same."""
        shown = self._trend.shown
        middle = (self._low + self._high) / 2
        if shown(middle) in (shown(self._low), shown(self._high)):
            return sorted({self._low, self._high})
        return [self._low, middle, self._high]

    def _height_of(self, value: float, field: Rect) -> float:
        if self._high == self._low:
            return field.y
        return field.bottom + field.height * (value - self._low) / (self._high - self._low)

    def _write(self, canvas: Canvas, text: str, room: Rect, align: Align) -> None:
        block = look().typeset(text, SMALL, room.width, most_lines=1)
        canvas.text(block, room, look().skin.muted, align, verbatim=True)

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        labels = {level: self._trend.shown(level) for level in self._levels()}
        label_width = max(look().width_of(text, SMALL) for text in labels.values()) + 2
        line_height = look().height_of("0", SMALL, rect.width)
        left = rect.left + label_width + GAP
        bottom = rect.bottom + 1.6 * line_height
        top = rect.top - line_height / 2
        if top - bottom < 2 * line_height or rect.right - left < 4 * GAP:
            return  # Large text in a small window has left no room.
        field = LRBT(left, rect.right, bottom, top)
        for level, text in labels.items():
            y = self._height_of(level, field)
            canvas.box(XYWH(field.x, y, field.width, 1), look().skin.edge)
            room = LBWH(rect.left, y - line_height / 2, label_width, line_height)
            self._write(canvas, text, room, "right")
        self._paint_dates(canvas, LBWH(rect.left, rect.bottom, rect.width, line_height))
        self._paint_points(canvas, field)

    def _paint_dates(self, canvas: Canvas, room: Rect) -> None:
        first = _("{date}", date=self._trend.points[0].day)
        last = _("{date}", date=self._trend.points[-1].day)
        half = room.resize(width=room.width / 2 - GAP / 2)
        both_fit = max(look().width_of(text, SMALL) for text in (first, last)) < half.width
        if first != last and both_fit:
            self._write(canvas, first, half.align_left(room.left), "left")
            self._write(canvas, last, half.align_right(room.right), "right")
        else:
            self._write(canvas, last, room, "right")

    def _paint_points(self, canvas: Canvas, field: Rect) -> None:
        points = self._trend.points
        step = field.width / len(points)
        places = [
            (field.left + step * (index + 0.5), self._height_of(point.value, field))
            for index, point in enumerate(points)
        ]
        for start, end in pairwise(places):
            canvas.line(start, end, width=7, colour=self._colour, alpha=0.1)
        for start, end in pairwise(places):
            canvas.line(start, end, width=2, colour=self._colour)
        if step > 2.5 * _DOT:  # Closer together, the dots would only thicken the line.
            for place in places:
                canvas.disc(place, _DOT, self._colour)
        canvas.disc(places[-1], 2.2 * _DOT, self._colour, alpha=0.25)
        canvas.disc(places[-1], 1.2 * _DOT, look().skin.text)
