"""Moves tiles between the rack and the board, as the player drags, clicks or types them."""

import math
from collections.abc import Callable
from functools import partial
from typing import Protocol

from arcade import XYWH, Rect
from arcade.gui import (
    UIMouseEvent,
)

from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.drawing.tiles import paint_faces, rack_face
from spacewar_arcade.games.words.rules.board import Square
from spacewar_arcade.games.words.rules.letters import BLANK, fold
from spacewar_arcade.games.words.rules.pending_move import PendingMove, Piece
from spacewar_arcade.games.words.views.play.dialogs import BlankChooser
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.widgets.base import window

# These are in points.
_DRAG_THRESHOLD = 5  # A press that moves less is a click.
_RACK_REACH = 12  # A tile that is dropped this near the rack goes onto it.
_SMALLEST_HELD_TILE = 40
_HELD_SCALE = 1.2  # A tile in the hand is this much larger than a square.


class _Board(Protocol):
    grid: BoardPainter


class _Rack(Protocol):
    @property
    def rect(self) -> Rect: ...

    def index_at(self, x: float) -> int: ...


class Hand:
    """Keeps what the player is holding. It outlives the controls, which are often built anew."""

    def __init__(
        self,
        pending: PendingMove,
        changed: Callable[[Message | None], None],
        submit: Callable[[], None],
    ) -> None:
        self.pending = pending
        self.changed = changed  # is given the reason for a refusal, if there was one
        self.submit = submit
        self.hover: Square | None = None
        self.rack_cursor = 0  # This is the slot that the keys are on.
        self.held: Piece | None = None
        self.is_dragging = False
        self.at = (0.0, 0.0)
        self._pressed_at = self.at
        # The controls put themselves here each time that they are built.
        self.board: _Board
        self.rack: _Rack | None = None

    def pick_up(self, piece: Piece, event: UIMouseEvent) -> None:
        self.held = piece
        self.is_dragging = False
        self.at = (event.x, event.y)
        self._pressed_at = self.at

    def drag(self, event: UIMouseEvent) -> None:
        self.at = (event.x, event.y)
        self.hover = self.board.grid.square_at(event.x, event.y)
        if not self.is_dragging and math.dist(self.at, self._pressed_at) > _DRAG_THRESHOLD:
            self.is_dragging = True
            play_sound("lift")
        window().redraw()

    def let_go(self, event: UIMouseEvent) -> None:
        pending = self.pending
        piece = self.held
        was_dragging = self.is_dragging
        self.held = None
        self.is_dragging = False
        square = self.board.grid.square_at(event.x, event.y)
        if piece is None or piece not in pending.pieces:
            return
        if not was_dragging and not piece.laid:
            self.lay_next(piece)
        elif not was_dragging:
            self.send_back(piece)
        elif square and (pending.is_free(square) or pending.piece_at(square)):
            self._lay(piece, square)
        elif square:
            self.changed(msg("That square is taken."))
        elif self.rack and inset(self.rack.rect, -_RACK_REACH).point_in_rect(event.pos):
            pending.reorder(piece, self.rack.index_at(event.x))
            play_sound("tile")
            self.changed(None)
        else:
            self.send_back(piece)

    def send_back(self, piece: Piece) -> None:
        if piece.laid:
            self.pending.cursor = piece.laid.square
        self.pending.lift(piece)
        play_sound("lift")
        self.changed(None)

    def move_to_end(self, piece: Piece) -> None:
        """Moves a piece to the rack's end, by which any order can be made without dragging."""
        self.pending.reorder(piece, len(self.pending.pieces))
        play_sound("tile")
        self.changed(None)

    def lay_next(self, piece: Piece) -> None:
        square = self.pending.next_square()
        if isinstance(square, Message):
            self.changed(square)
        else:
            self._lay(piece, square)

    def _lay(self, piece: Piece, square: Square, letter: str = "") -> None:
        if not letter:  # A blank that is moved on the board keeps its letter.
            letter = piece.laid.letter if piece.laid else piece.face
        if letter == BLANK:
            chosen = partial(self._lay, piece, square)
            window().showing.open(BlankChooser(self.pending.seen.rules, chosen))
            return
        if other := self.pending.piece_at(square):
            self.pending.lift(other)
        self.pending.lay(piece, square, letter)
        play_sound("tile")
        self.changed(None)

    def type(self, text: str, as_blank: bool) -> bool:
        pending = self.pending
        if text in ("?", BLANK):
            if blank := pending.spare(BLANK):
                self.lay_next(blank)
            else:
                self.changed(msg("There is no blank on your rack."))
            return True
        if text in ("[", "]") and pending.seen.rules.long_tiles:
            pending.end_tile()
            return True
        letters = pending.seen.rules.letters
        if not ((text.isalpha() or text in letters) and pending.pieces):
            return False
        for letter in fold(text, letters):
            if letter not in letters:
                self.changed(msg("{letter} is not a letter of this game.", letter=letter))
                continue
            fault = pending.type(letter, as_blank)
            if not fault:
                play_sound("tile")
            self.changed(fault)
        return True

    def paint_held(self, canvas: Canvas) -> None:
        if self.held and self.is_dragging:
            side = max(self.board.grid.pitch * _HELD_SCALE, _SMALLEST_HELD_TILE)
            face = rack_face(XYWH(*self.at, side, side), self.held.face, alpha=0.93)
            letter = self.held.laid.letter if self.held.laid else face.letter
            paint_faces(canvas, self.pending.seen.rules, [face._replace(letter=letter)])

    def shows(self, piece: Piece) -> bool:
        return not (self.is_dragging and piece is self.held)
