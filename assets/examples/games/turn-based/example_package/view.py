"""The board. The arcade adds the players, the menus and the result."""

from functools import partial

from spacewar_arcade.kit import _
from spacewar_arcade.kit.views import Board, Button, Cell, Column, Grid, Label, Row


class GameBoard(Board):
    def build(self) -> Column:
        state = self.seen.state
        heap = []
        for place in range(self.seen.variant.stones):
            heap.append(Cell(f"stone-{place}", "●" if place < state.stones else ""))
        buttons = []
        for count in range(1, state.most_taken + 1):
            text = _("Take {count}", count=count)
            buttons.append(Button(f"take-{count}", text, partial(self.play, count)).growing())
        left = _("{count} stone is left", "{count} stones are left", count=state.stones)
        return Column(Grid(5, heap), Label(left, align="centre"), Row(*buttons))

    def prompt(self) -> object:
        return _("How many stones do you take?")
