"""A sea as a widget, and as the control that takes the player's mouse and keys."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Protocol

from arcade import Rect, key
from arcade.gui import UIEvent, UIMouseEvent, UITextInputEvent

from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import fits, random_layout
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout, Sea
from spacewar_arcade.games.battleships.views.steering import ARROWS, Step
from spacewar_arcade.ui.items import Item, Square, as_grid
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.widgets import Control, Widget
from spacewar_arcade.ui.widgets.base import ENTER, window

Painter = Callable[[Canvas, SeaGrid], None]


class BoardInput(Protocol):
    """What the player does on a board: placing ships, or firing."""

    cursor: Cell

    def point_at(self, cell: Cell) -> None: ...

    def handle_mouse(self, event: UIMouseEvent, grid: SeaGrid) -> bool: ...

    def steer(self, step: Step) -> None: ...

    def press_enter(self) -> None: ...

    def handle_letter(self, text: str) -> None: ...


class SeaView(Widget):
    """Shows a sea. With `square_words`, a screen reader finds it as a grid of named squares."""

    grow = 1.0

    def __init__(
        self, sea: Sea, painter: Painter, square_words: Callable[[Cell], str] | None = None
    ) -> None:
        super().__init__()
        self._sea = sea
        self._painter = painter
        self._square_words = square_words

    def squares(self, cursor: Cell | None, go_to: Callable[[Cell], object]) -> list[list[Square]]:
        rows: list[list[Square]] = [[] for _row in range(self._sea.rows)]
        for cell in self._sea.cells:
            name = self._square_words(cell) if self._square_words else str(cell)
            square = Square(name, self.grid.box(cell), cell == cursor, partial(go_to, cell))
            rows[cell.row].append(square)
        return rows

    def items(self) -> list[Item]:
        if self._square_words is None:
            return super().items()
        sea = Item("grid", self.name, self.rect, key=f"sea/{self.name}")
        return [as_grid(sea, self.squares(cursor=None, go_to=lambda cell: None))]

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.grid = SeaGrid(self._sea, rect)

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas, self.grid)


class SeaControl(Control):
    """Passes the mouse and the keys on.

    `on_text` gets text just as it was typed, since a screen's `handle_letter` cannot tell B from b.
    It returns whether it had a use for it.
    """

    grow = 1.0

    def __init__(
        self, view: SeaView, board_input: BoardInput, on_text: Callable[[str], bool]
    ) -> None:
        super().__init__("board", view)
        self._view = view
        self._board_input = board_input
        self._on_text = on_text

    def item(self) -> Item:
        squares = self._view.squares(self._board_input.cursor, self._board_input.point_at)
        return as_grid(super().item(), squares)

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UITextInputEvent):
            return self._on_text(window().keys.as_command(event.text))
        if isinstance(event, UIMouseEvent) and not window().using_keys:
            return self._board_input.handle_mouse(event, self._view.grid)
        return False

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ARROWS:
            self._board_input.steer(ARROWS[symbol])
        elif symbol in (*ENTER, key.SPACE):
            self._board_input.press_enter()
        else:
            return False
        return True


@lru_cache(maxsize=16)  # Packing a crowded sea is too slow to repeat at every click.
def _example(sea: Sea) -> Layout:
    """Returns a layout to show. With close-pack, it prefers one in which ships do touch."""
    tries = 3 if sea.close_pack else 1
    examples = [random_layout(sea, Random(seed)) for seed in range(tries)]
    spaced_sea = sea._replace(close_pack=False)
    for layout in examples:
        if not spaced_sea.allows(layout):
            return layout
    return examples[0]


def example_sea(fleet: Fleet, close_pack: bool = False) -> SeaView:
    sea = fleet.sea(close_pack or not fits(fleet.sea()))

    def paint(canvas: Canvas, grid: SeaGrid) -> None:
        painting.paint_water(canvas, grid)
        painting.paint_ships(canvas, grid, fleet, _example(sea))

    return SeaView(sea, paint)
