"""A board with a side panel, as the game, the result and the review have."""

from arcade import LBWH

from spacewar_arcade.ui.render.canvas import inset
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Widget

_NARROWEST_SIDE = 340
_WIDEST_SIDE = 440


class _BesideBoard(Widget):
    def __init__(self, board: Widget, side: Widget, pad: float) -> None:
        super().__init__(board, side)
        self._pad = pad

    def least_height(self, width: float) -> float:
        return 0

    def arrange(self) -> None:
        room = inset(self.rect, self._pad)
        gap = 1.5 * self._pad
        length = max(1, min(room.height, room.width - gap - _NARROWEST_SIDE))
        width = min(_WIDEST_SIDE, room.width - gap - length)
        left = room.x - (length + gap + width) / 2
        board, side = self.parts
        board.place(LBWH(left, room.y - length / 2, length, length))
        side.place(LBWH(left + length + gap, room.bottom, width, room.height))


def beside_board(screen: Screen, board: Widget, side: Widget) -> Widget:
    return _BesideBoard(board, side, 6 if screen.is_compact else 1.5 * GAP)
