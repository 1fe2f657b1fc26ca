"""Shows the board as a control, which passes the player's input to a `Hand`."""

import math
from collections.abc import Callable
from functools import partial

import arcade
from arcade import XYWH, Rect, key
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UITextInputEvent,
)

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.score_bubble import paint_score
from spacewar_arcade.games.words.drawing.tiles import IN_HAND, paint_faces
from spacewar_arcade.games.words.rules.board import Square, is_square
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.games.words.views.panels import VALIDITY_MARKS
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui import items
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS

_CORNER_SHARE = 0.14  # the radius of a highlight's corners, as a share of a square
# These are in points.
_LAID_LIFT = 1.5  # of a tile that is laid but not played yet
_SMALLEST_ARROW = 14


class BoardControl(Control):
    """`paint_still` draws the board itself. What the player is doing is drawn on every frame."""

    is_live = True

    def __init__(
        self, hand: Hand, paint_still: Callable[[Canvas, BoardPainter], None], is_busy: bool
    ) -> None:
        super().__init__("board")
        hand.board = self
        self._hand = hand
        self._paint_still = paint_still
        self._is_busy = is_busy
        self._verdict = hand.pending.verdict
        self._shifted = False

    def arrange(self) -> None:
        self.grid = BoardPainter(self._hand.pending.seen.rules, self.rect, coordinates=True)

    def own_name(self) -> str:
        return _("Board")

    def item(self) -> items.Item:
        lines = range(self.grid.rules.board_size)
        rows = [[self._square((row, column)) for column in lines] for row in lines]
        return items.as_grid(super().item(), rows)

    def _square(self, square: Square) -> items.Square:
        pending = self._hand.pending
        piece = pending.piece_at(square)
        laid = piece.laid if piece else None
        name = spoken.square_words(pending.seen.rules, pending.seen.board, square, laid)
        go_there = partial(self._go_to, square)
        return items.Square(name, self.grid.cell(square), square == pending.cursor, go_there)

    def _go_to(self, square: Square) -> None:
        if is_square(self.grid.rules, *square):
            self._hand.pending.cursor = square
            self._hand.changed(None)

    def on_event(self, event: UIEvent) -> bool | None:
        hand = self._hand
        if isinstance(event, UITextInputEvent):
            return hand.type(event.text, self._shifted)
        if hand.held and isinstance(event, UIMouseDragEvent):
            hand.drag(event)
        elif hand.held and isinstance(event, UIMouseReleaseEvent):
            hand.let_go(event)
        elif isinstance(event, UIMouseMovementEvent):
            square = self.grid.square_at(event.x, event.y)
            if square != hand.hover:
                hand.hover = square
                window().redraw()
        elif isinstance(event, UIMousePressEvent):
            square = self.grid.square_at(event.x, event.y)
            if square:
                self._press(square, event)
                return True
        return False

    def _press(self, square: Square, event: UIMousePressEvent) -> None:
        hand = self._hand
        piece = hand.pending.piece_at(square)
        if piece and event.button == arcade.MOUSE_BUTTON_LEFT:
            hand.pick_up(piece, event)
        elif piece:
            hand.send_back(piece)
        else:
            hand.pending.point_at(square)
            window().speaker.interface("move")
            hand.changed(None)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        hand = self._hand
        pending = hand.pending
        self._shifted = bool(modifiers & key.MOD_SHIFT)  # Caps Lock is no call for a blank
        if symbol in ENTER:
            hand.submit()
            return True
        if symbol in ARROWS:
            right, up = ARROWS[symbol]
            pending.move_cursor(-up, right)
        elif symbol == key.SPACE and pending.cursor:
            pending.point_at(pending.cursor)
            window().narrator.announce(spoken.direction_words(pending.down))
        elif symbol == key.SPACE:
            pending.move_cursor(0, 0)  # This brings the cursor back.
        else:
            return False
        window().speaker.interface("move")
        hand.changed(None)
        return True

    def paint(self, canvas: Canvas) -> None:
        self._paint_still(canvas, self.grid)

    def paint_live(self, canvas: Canvas) -> None:
        if self._is_busy or not self._hand.pending.pieces:
            return
        self._paint_hover(canvas)
        self._paint_laid_tiles(canvas)
        if self._hand.is_dragging:
            return
        self._paint_word_outlines(canvas)
        self._paint_cursor(canvas)
        if self._verdict.words:
            self._paint_score(canvas)
        if look().is_text_large:
            self._paint_caption(canvas)

    def _paint_caption(self, canvas: Canvas) -> None:
        """Tells a square at full size, since its own label or value can grow no larger."""
        pending = self._hand.pending
        square = pending.cursor if window().using_keys else self._hand.hover
        if square is None or not is_square(self.grid.rules, *square):
            return
        rules = self.grid.rules
        text = self._square(square).name
        if tile := pending.seen.board.at(*square):
            text += ", " + spoken.points_words(rules.value_of[tile.on_rack])
        beside = self.grid.cell(square)
        if square == pending.cursor and pending.tiles and pending.down:
            # It stands clear of the word that is being laid.
            beside |= self.grid.cell(min(tile.square for tile in pending.tiles))
        look().paint_caption(canvas, text, beside, self.rect)

    def _paint_hover(self, canvas: Canvas) -> None:
        if square := self._hand.hover:
            alpha = 0.4 if self._hand.is_dragging else 0.16
            radius = self.grid.pitch * _CORNER_SHARE
            canvas.box(self.grid.cell(square), look().skin.text, radius, alpha=alpha)

    def _paint_laid_tiles(self, canvas: Canvas) -> None:
        faces = []
        for piece in self._hand.pending.pieces:
            if piece.laid and self._hand.shows(piece):
                face = self.grid.face(piece.laid, IN_HAND)
                faces.append(face._replace(rect=face.rect.move(0, _LAID_LIFT)))
        paint_faces(canvas, self.grid.rules, faces)

    def _paint_word_outlines(self, canvas: Canvas) -> None:
        for word, is_word in self._verdict.words:
            _icon, ink = VALIDITY_MARKS[is_word]
            self.grid.paint_outline(canvas, word, look().colour(ink))

    def _paint_score(self, canvas: Canvas) -> None:
        pending = self._hand.pending
        verdict = self._verdict
        # Where a challenge or the host's list is to tell, it is neither valid nor invalid yet.
        is_unknown = any(is_word is None for _word, is_word in verdict.words)
        icon, ink = VALIDITY_MARKS[None if is_unknown else not verdict.fault]
        laid = [tile.square for tile in pending.tiles]
        taken = {*pending.seen.board.squares, *laid, pending.cursor}
        spot = self.grid.clear_spot(verdict.main_word, taken)
        if look().is_text_large:
            spot = self.grid.nudged_from(verdict.main_word, spot)
        paint_score(canvas, spot, number(verdict.score), icon, look().colour(ink))

    def _paint_cursor(self, canvas: Canvas) -> None:
        pending = self._hand.pending
        grid = self.grid
        if not (pending.cursor and is_square(grid.rules, *pending.cursor)):
            return
        cell = grid.cell(pending.cursor)
        ink = look().accent if self.focused else look().skin.muted
        if pending.is_free(pending.cursor):
            canvas.box(cell, ink, grid.pitch * _CORNER_SHARE, alpha=0.22)
        canvas.box(inset(cell, -1), ink, radius=grid.pitch * 0.16, stroke=3)
        self._paint_arrow(canvas, cell, ink)

    def _paint_arrow(self, canvas: Canvas, cell: Rect, ink: RGB) -> None:
        """Paints the arrow at the square's edge, so that a tile or a premium still shows."""
        pending = self._hand.pending
        reach = self.grid.pitch / 2
        side = max(_SMALLEST_ARROW, self.grid.pitch * 0.42)
        at = (cell.x, cell.y - reach) if pending.down else (cell.x + reach, cell.y)
        canvas.disc(at, side / 2, ink)
        canvas.picture(
            "assets/images/icons/right.png",
            XYWH(*at, side * 0.85, side * 0.85),
            tint=look().skin.on_accent,
            angle=-math.pi / 2 if pending.down else 0,
        )
