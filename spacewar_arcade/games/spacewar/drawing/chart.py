"""Maps the field onto the window.

The rules measure in field units, with y growing downward. The window measures in points, with y
growing upward. A `FieldChart` converts between the two, and paints hexes.
"""

import math
from collections.abc import Callable, Collection, Iterable
from itertools import pairwise

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    ROW,
    Hex,
    HexField,
    Point,
    neighbours,
)
from spacewar_arcade.ui.render.canvas import XY, Canvas
from spacewar_arcade.ui.render.look import look

_MOST_STRETCH = 1.42  # Hexes are widened by up to this, so that a tall field fills a wide window.
_SPRITE_GROWTH = 0.3  # What stands on a widened hex grows too, by the stretch to this power.
_MARGIN = 0.1  # This many hex widths are left around the field, for its outline.
_OUTLINE_WIDTH = 1.8  # points
# A ring runs this many hexes beyond the centres of its outermost hexes.
_FIRST_LANE = 0.4
_LANE_WIDTH = 0.11
_RING_CORNERS = ((1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1))  # columns and rows


def part_way(start: XY, end: XY, share: float) -> XY:
    """Returns the place that lies that share of the way between two places in the window."""
    start_x, start_y = start
    end_x, end_y = end
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share


def proportions(field: HexField) -> tuple[float, float]:
    """Returns the field's width and height, in hex widths."""
    hex_height = 1 / ROW  # from corner to corner; rows are nearer than that, as they interlock
    width = field.rules.columns + _MARGIN
    height = (field.rules.rows - 1) * ROW + hex_height + _MARGIN
    return width, height


def fitting_hex(field: HexField, rect: Rect) -> float:
    """Returns the width of a hex, in points, at which the whole field fits the rectangle."""
    across, down = proportions(field)
    return min(rect.width / across, rect.height / down)


class FieldChart:
    """Converts between the field's units and the window's.

    Zoomed in, it shows the part around `focus`, and never more than a margin beyond the edge.
    """

    def __init__(
        self, field: HexField, rect: Rect, zoom: float = 1, focus: Point | None = None
    ) -> None:
        rules = field.rules
        across, down = proportions(field)
        self.field = field
        self.rect = rect
        size = fitting_hex(field, rect) * zoom
        self._regular = size  # the width of a hex before it is stretched
        self.stretch = min(_MOST_STRETCH, rect.width / across / fitting_hex(field, rect))
        self.hex: float = size * self.stretch**_SPRITE_GROWTH  # the size of what stands on a hex
        self.width = across * size * self.stretch
        self.clip = rect if zoom > 1 else None
        self._x_scale = size * self.stretch / rules.hex_width
        self._y_scale = size * ROW / rules.hex_height
        self.middle = self._middle_near(focus, height=down * size)

    def _middle_near(self, focus: Point | None, height: float) -> Point:
        """Returns the point to show in the middle. `height` is the whole field's, in points."""
        rules = self.field.rules
        rect = self.rect
        centre_x = rules.left + rules.hex_width * (rules.columns - 1) / 2
        centre_y = rules.top + rules.hex_height * (rules.rows - 1) / 2
        # The view can move this far from the field's centre before it passes the edge.
        slack_x = max(0, self.width - rect.width) / 2 / self._x_scale
        slack_y = max(0, height - rect.height) / 2 / self._y_scale
        wanted = focus or Point(centre_x, centre_y)
        return Point(
            min(max(wanted.x, centre_x - slack_x), centre_x + slack_x),
            min(max(wanted.y, centre_y - slack_y), centre_y + slack_y),
        )

    def keep(self, canvas: Canvas, layer: str, contents: object, paint: Callable[[], None]) -> None:
        """Paints a layer of the field anew only if `contents`, the view or the skin has changed."""
        view = self.field, self.rect, self.hex, self.middle, look()
        canvas.keep(("field", layer), (view, contents), paint)

    def at(self, point: Point) -> XY:
        return (
            self.rect.x + (point.x - self.middle.x) * self._x_scale,
            self.rect.y - (point.y - self.middle.y) * self._y_scale,
        )

    def point_at(self, x: float, y: float) -> Point:
        return Point(
            self.middle.x + (x - self.rect.x) / self._x_scale,
            self.middle.y - (y - self.rect.y) / self._y_scale,
        )

    def centre(self, place: Hex) -> XY:
        return self.at(self.field.centres[place])

    def box(self, place: Hex, share: float = 1) -> Rect:
        """Returns a square around a hex's centre, that share of a hex wide."""
        side = self.hex * share
        return XYWH(*self.centre(place), side, side)

    def hex_at(self, x: float, y: float) -> Hex | None:
        place = self.field.hex_at(self.point_at(x, y))
        return place if place in self.field.centres else None

    def shows(self, place: Hex, margin: float = 1) -> bool:
        """Whether its centre is at most that many hexes outside the window."""
        x, y = self.centre(place)
        beyond = max(
            abs(x - self.rect.x) - self.rect.width / 2, abs(y - self.rect.y) - self.rect.height / 2
        )
        return beyond <= margin * self.hex

    def angle(self, heading: Point) -> float:
        """Returns a heading's angle on screen, in radians anticlockwise from up."""
        return math.atan2(-heading.x * self._x_scale, -heading.y * self._y_scale)

    def fill(
        self,
        canvas: Canvas,
        places: Iterable[Hex],
        colour: RGB,
        alpha: float = 1,
        size: float = 1,
        stroke: float = 0,
    ) -> None:
        """Paints each hex, shrunk to `size` of its width. With a `stroke`, only its outline."""
        centres = list(map(self.centre, places))
        canvas.hexagons(centres, self._regular * size, colour, alpha, stroke, self.stretch)

    def shape(
        self,
        canvas: Canvas,
        places: Collection[Hex],
        colour: RGB,
        alpha: float,
        edge: float = 0.8,
        size: float = 1,
    ) -> None:
        """Paints the hexes as one area, with a line around it whose alpha is `edge`.

        With a `size` below 1, that line runs inside the hexes' sides.
        """
        if alpha:
            self.fill(canvas, places, colour, alpha)
        corners = [(x * size, y * size) for x, y in self._corners()]
        for place in places:
            x, y = self.centre(place)
            for side, neighbour in enumerate(neighbours(place)):
                if neighbour not in places:
                    start_x, start_y = corners[side]
                    end_x, end_y = corners[(side + 1) % 6]
                    ends = (x + start_x, y + start_y), (x + end_x, y + end_y)
                    canvas.line(*ends, _OUTLINE_WIDTH, colour, alpha=edge)

    def ring(
        self, canvas: Canvas, centre: Hex, radius: int, colour: RGB, alpha: float, lane: int = 0
    ) -> None:
        """Draws one large hexagon around the centres of the hexes within that radius.

        It never runs along the grid, where the line of a reach does. Rings in different lanes
        never run along each other.
        """
        corners = self.ring_corners(centre, radius, lane)
        with canvas.clipped(self.rect):
            for start, end in pairwise([*corners, corners[0]]):
                canvas.line(start, end, _OUTLINE_WIDTH, colour, alpha=alpha)

    def ring_corners(self, centre: Hex, radius: int, lane: int = 0) -> list[XY]:
        rules = self.field.rules
        x, y = self.centre(centre)
        reach = radius + _FIRST_LANE + lane * _LANE_WIDTH
        across = reach * rules.hex_width * self._x_scale
        up = reach * rules.hex_height * self._y_scale
        return [(x + across * right, y + up * above) for right, above in _RING_CORNERS]

    def _corners(self) -> list[XY]:
        """Returns a hex's corners about its centre, clockwise from the upper right.

        The side from corner n to the next is then the one that it shares with neighbour n.
        """
        radius = self._regular / 2 / ROW
        angles = [-math.pi / 3 * (n - 0.5) for n in range(6)]
        return [
            (radius * math.cos(angle) * self.stretch, radius * math.sin(angle)) for angle in angles
        ]
