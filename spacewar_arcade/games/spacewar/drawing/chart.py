"""Maps the field onto the window, stretched so that its hexes look regular."""

import math

from arcade import Rect

from spacewar_arcade.games.spacewar.rules.field import Field, Hex, Point
from spacewar_arcade.ui.render.canvas import XY

_ROW = math.sqrt(3) / 2  # the distance between rows of regular hexes, in hex widths


def proportions(field: Field) -> tuple[float, float]:
    """The field's width and height, in hex widths."""
    return field.rules.columns + 0.1, (field.rules.rows - 1) * _ROW + 1 / _ROW + 0.1


class Chart:
    def __init__(self, field: Field, rect: Rect) -> None:
        across, down = proportions(field)
        rules = field.rules
        self.field = field
        self.rect = rect
        self.hex = min(rect.width / across, rect.height / down)
        self._x_scale = self.hex / rules.hex_width
        self._y_scale = self.hex * _ROW / rules.hex_height
        self._middle = Point(
            rules.left + rules.hex_width * (rules.columns - 1) / 2,
            rules.top + rules.hex_height * (rules.rows - 1) / 2,
        )

    def at(self, point: Point) -> XY:
        return (
            self.rect.x + (point.x - self._middle.x) * self._x_scale,
            self.rect.y - (point.y - self._middle.y) * self._y_scale,
        )

    def centre(self, place: Hex) -> XY:
        return self.at(self.field.centres[place])

    def hex_at(self, x: float, y: float) -> Hex | None:
        nearest = min(self.field.hexes, key=lambda place: math.dist(self.centre(place), (x, y)))
        return nearest if math.dist(self.centre(nearest), (x, y)) <= self.hex * 0.6 else None

    def angle(self, heading: Point) -> float:
        """In radians anticlockwise from up."""
        return math.atan2(-heading.x * self._x_scale, -heading.y * self._y_scale)
