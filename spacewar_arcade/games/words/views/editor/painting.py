"""The board that the editor paints on, and the brushes that it paints with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from arcade import Rect, key
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
)

from spacewar_arcade.games.words.content.board_document import BoardDocument
from spacewar_arcade.games.words.content.board_edits import Symmetry, mirrored
from spacewar_arcade.games.words.drawing.painter import PREMIUM_COLOURS, BoardPainter, premium_label
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.rules.board import Board, Square
from spacewar_arcade.games.words.rules.rule_file import HOLE
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui import items
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS

_CORNER_RADIUS = 5
_HOLE_DOT_RADIUS = 2


@dataclass
class Brush:
    """What is painted, and where. It is kept here since the controls are built anew."""

    kind: int = 2  # the type of square, here a double letter
    symmetry: Symmetry = "eight"
    at: Square | None = None
    has_painted: bool = False  # in this stroke, which is undone as one


def paint_swatch(kind: int, canvas: Canvas, rect: Rect) -> None:
    skin = look().skin
    if kind == HOLE:
        canvas.icon("cross", (rect.x, rect.y), rect.height * 0.6, skin.muted)
        return
    plain = blend(skin.control, skin.text, 0.25)
    canvas.box(rect, PREMIUM_COLOURS.get(kind, plain), radius=_CORNER_RADIUS)
    if kind in PREMIUM_COLOURS:
        label = look().typeset(premium_label(kind), SMALL.strong, rect.width, most_lines=1)
        canvas.text(label, rect, WHITE, "centre")


class EditorBoard(Control):
    is_live = True

    def __init__(
        self, document: BoardDocument, brush: Brush, changed: Callable[[Message | None], None]
    ) -> None:
        super().__init__("board")
        self._document = document
        self._brush = brush
        self._show_change = changed

    def arrange(self) -> None:
        self.grid = BoardPainter(self._document.rules, self.rect, coordinates=True)

    def own_name(self) -> str:
        return _("Board")

    def item(self) -> items.Item:
        rules = self._document.rules
        board = Board.empty(rules.board_size)

        def square_at(square: Square) -> items.Square:
            name = spoken.square_words(rules, board, square)
            has_cursor = square == (self._brush.at or rules.centre)
            go_there = partial(self._point_at, square)
            return items.Square(name, self.grid.cell(square), has_cursor, go_there)

        lines = range(rules.board_size)
        rows = [[square_at((row, column)) for column in lines] for row in lines]
        return items.as_grid(super().item(), rows)

    def _point_at(self, square: Square | None) -> None:
        if square != self._brush.at:
            self._brush.at = square
            window().redraw()

    def _paint_at_brush(self) -> None:
        brush = self._brush
        if brush.at is None:
            return
        fault = self._document.paint_fault(brush.at, brush.kind)
        if fault:
            self._show_change(fault)
        elif self._document.paint(brush.at, brush.kind, brush.symmetry, joins=brush.has_painted):
            brush.has_painted = True
            play_sound("lift")
            self._show_change(None)

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UIMouseReleaseEvent):
            self.show_as(pressed=False)
        if not isinstance(event, UIMouseMovementEvent | UIMousePressEvent | UIMouseDragEvent):
            return False
        if window().using_keys:
            return False
        self._point_at(self.grid.square_at(event.x, event.y, holes_too=True))
        if isinstance(event, UIMousePressEvent) and self._brush.at:
            self.pressed = True
            self._brush.has_painted = False
        if self.pressed and not isinstance(event, UIMouseMovementEvent):
            self._paint_at_brush()
            return True
        return False

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        rules = self._document.rules
        at = self._brush.at or rules.centre
        row, column = (min(n, rules.board_size - 1) for n in at)  # The board may have shrunk.
        if symbol in ARROWS:
            right, up = ARROWS[symbol]
            self._point_at(((row - up) % rules.board_size, (column + right) % rules.board_size))
        elif symbol in (*ENTER, key.SPACE):
            self._brush.at = (row, column)
            self._brush.has_painted = False
            self._paint_at_brush()
        else:
            return False
        return True

    def paint(self, canvas: Canvas) -> None:
        for row, kinds in enumerate(self._document.rules.board):
            for column, kind in enumerate(kinds):
                if kind == HOLE:
                    cell = self.grid.cell((row, column))
                    canvas.disc((cell.x, cell.y), _HOLE_DOT_RADIUS, look().skin.muted)
        self.grid.paint(canvas)

    def paint_live(self, canvas: Canvas) -> None:
        """Outlines the squares that the brush would paint."""
        rules = self._document.rules
        at = self._brush.at
        if at is None and self.shows_focus:
            at = rules.centre
        if at is None or max(at) >= rules.board_size:
            return
        for square in mirrored(at, rules.board_size, self._brush.symmetry):
            stroke = 3 if square == at else 1.5
            canvas.box(
                inset(self.grid.cell(square), -1), look().accent, _CORNER_RADIUS, stroke=stroke
            )
