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
        # In a tiny window nothing may be left for the board.
        board_side = max(1, min(room.height, room.width - gap - _NARROWEST_SIDE))
        width = min(_WIDEST_SIDE, room.width - gap - board_side)
        left = room.x - (board_side + gap + width) / 2
        board, side = self.parts
        board.place(LBWH(left, room.y - board_side / 2, board_side, board_side))
        side.place(LBWH(left + board_side + gap, room.bottom, width, room.height))


def beside_board(screen: Screen, board: Widget, side: Widget) -> Widget:
    return _BesideBoard(board, side, pad=6 if screen.is_compact else 1.5 * GAP)
