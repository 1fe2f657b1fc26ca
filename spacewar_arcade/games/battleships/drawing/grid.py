"""Where a sea's squares are on the screen."""

from collections.abc import Sequence

from arcade import LBWH, LRBT, Rect

from spacewar_arcade.games.battleships.rules.sea import Cell, Sea
from spacewar_arcade.ui.render.canvas import XY
from spacewar_arcade.ui.render.look import look

# These are shares of the room. The labels lie above and to the left, the rim on the other sides.
_LABELS = 0.052
_RIM = 0.014
_LEAST_MARGIN = 16  # The labels get at least this many points.


class SeaGrid:
    """Lays a sea out as large as fits in `room`. `frame` includes the labels, `water` does not."""

    def __init__(self, sea: Sea, room: Rect) -> None:
        shorter = min(room.width, room.height)
        self.sea = sea
        self.margin = max(_LEAST_MARGIN * look().font_scale, shorter * _LABELS)
        rim = shorter * _RIM
        edges = self.margin + rim
        fitting = min((room.width - edges) / sea.columns, (room.height - edges) / sea.rows)
        self.square = max(1.0, fitting)  # A tiny window may leave no room at all.
        width = self.square * sea.columns
        height = self.square * sea.rows
        self.frame = room.resize(width + edges, height + edges)
        self.water = LBWH(self.frame.left + self.margin, self.frame.bottom + rim, width, height)

    def box(self, cell: Cell) -> Rect:
        side = self.square
        water = self.water
        return LBWH(water.left + cell.column * side, water.top - (cell.row + 1) * side, side, side)

    def centre(self, cell: Cell) -> XY:
        box = self.box(cell)
        return box.x, box.y

    def span(self, cells: Sequence[Cell]) -> Rect:
        """Returns the smallest rectangle that holds all those squares."""
        rows, columns = zip(*cells, strict=True)
        first = self.box(Cell(min(rows), min(columns)))
        last = self.box(Cell(max(rows), max(columns)))
        return LRBT(first.left, last.right, last.bottom, first.top)

    def cell_at(self, x: float, y: float) -> Cell | None:
        row = (self.water.top - y) // self.square
        column = (x - self.water.left) // self.square
        cell = Cell(int(row), int(column))
        return cell if self.sea.contains(cell) else None
