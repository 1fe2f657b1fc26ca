"""Shows the rack as a control, which passes the player's input to a `Hand`."""

from functools import partial

import arcade
from arcade import LBWH, XYWH, Rect, key
from arcade.gui import (
    UIEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
)

from spacewar_arcade.games.words.drawing.tiles import IN_HAND, paint_faces, rack_face
from spacewar_arcade.games.words.rules.pending_move import Piece
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import items
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS

_WOOD = (124, 78, 40)
_WOOD_FOOT = (72, 42, 20)
# These are in points.
_HOVER_LIFT = 2
_WIDEST_SLOT = 56  # with its gap
_SLOT_GAP = 4
_SLOT_RISE = 3  # above the middle of the rack, to clear the ledge
_SLOT_RADIUS = 6
_RACK_END = 8  # the wood beyond the first and the last slot
_RACK_EXTRA_HEIGHT = 14
_RACK_RADIUS = 8
_LEDGE_HEIGHT = 9


class RackControl(Control):
    """Shows the player's rack, or `hidden` tiles face down while the rack is a secret."""

    is_live = True

    def __init__(self, hand: Hand, hidden: int) -> None:
        super().__init__("rack")
        hand.rack = self
        self._hand = hand
        self._hidden = hidden
        self._slots = hand.pending.seen.rules.rack_size
        self._hover: Piece | None = None
        self.takes_focus = bool(hand.pending.pieces)

    @property
    def _cursor(self) -> int:
        return min(self._hand.rack_cursor, len(self._hand.pending.pieces) - 1)

    def _go_to(self, index: int) -> None:
        self._hand.rack_cursor = index
        window().repaint()

    def own_name(self) -> str:
        return _("Your rack")

    def item(self) -> items.Item:
        pending = self._hand.pending
        squares = []
        for index, piece in enumerate(pending.pieces):
            name = spoken.valued_face_words(pending.seen.rules, piece.face)
            if piece.laid:
                name += ", " + pgettext("tile", "on the board")
            go_there = partial(self._go_to, index)
            squares.append(items.Square(name, self.slot(index), index == self._cursor, go_there))
        return items.as_grid(super().item(), [squares])

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        hand = self._hand
        pieces = hand.pending.pieces
        if not pieces or symbol not in (key.LEFT, key.RIGHT, key.SPACE, *ENTER):
            return False
        piece = pieces[self._cursor]
        if symbol in ARROWS:
            right, _up = ARROWS[symbol]
            self._go_to((self._cursor + right) % len(pieces))
        elif symbol == key.SPACE:
            hand.move_to_end(piece)
            faces = [piece.face for piece in pieces]
            window().narrator.announce(spoken.rack_words(hand.pending.seen.rules, faces))
        elif piece.laid:
            hand.send_back(piece)
        else:
            hand.lay_next(piece)
        window().showing.layer.focus_key = self.key  # A change has sent the focus to the board.
        return True

    def _pitch(self, width: float) -> float:
        return min(_WIDEST_SLOT, (width - 2 * _RACK_END) / self._slots)

    def natural_height(self, width: float) -> float:
        return self._pitch(width) + _RACK_EXTRA_HEIGHT

    def slot(self, index: int) -> Rect:
        pitch = self._pitch(self.rect.width)
        x = self.rect.x + (index + 0.5 - self._slots / 2) * pitch
        return XYWH(x, self.rect.y + _SLOT_RISE, pitch - _SLOT_GAP, pitch - _SLOT_GAP)

    def index_at(self, x: float) -> int:
        return min(range(self._slots), key=lambda index: abs(self.slot(index).x - x))

    def _piece_at(self, x: float, y: float) -> Piece | None:
        for index, piece in enumerate(self._hand.pending.pieces):
            if self.slot(index).point_in_rect((x, y)):
                return piece
        return None

    def on_event(self, event: UIEvent) -> bool | None:
        if not isinstance(event, UIMousePressEvent | UIMouseMovementEvent):
            return False
        piece = self._piece_at(event.x, event.y)
        if piece is not self._hover:
            self._hover = piece
            window().redraw()
        if piece and isinstance(event, UIMousePressEvent):
            if piece.laid:
                self._hand.send_back(piece)
            elif event.button == arcade.MOUSE_BUTTON_RIGHT:
                self._hand.move_to_end(piece)
            else:
                self._hand.pick_up(piece, event)
            return True
        return False

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        shadow = inset(rect, 2).move(0, -3)
        canvas.box(shadow, BLACK, _RACK_RADIUS, alpha=0.35, soft=5)
        canvas.box(rect, _WOOD_FOOT, _RACK_RADIUS, foot=_WOOD)
        ledge = LBWH(rect.left, rect.bottom, rect.width, _LEDGE_HEIGHT)
        canvas.box(ledge, blend(_WOOD, IN_HAND, 0.14), radius=4, foot=_WOOD_FOOT)
        for index in range(self._slots):
            canvas.box(self.slot(index), BLACK, _SLOT_RADIUS, alpha=0.2)

    def paint_live(self, canvas: Canvas) -> None:
        hand = self._hand
        faces = []
        for index, piece in enumerate(hand.pending.pieces):
            if not piece.laid and hand.shows(piece):
                lift = _HOVER_LIFT if piece is self._hover else 0
                faces.append(rack_face(self.slot(index).move(0, lift), piece.face))
        paint_faces(canvas, hand.pending.seen.rules, faces)
        for index in range(self._hidden):
            _paint_tile_back(canvas, self.slot(index))
        if self.shows_focus:
            canvas.box(inset(self.slot(self._cursor), -3), look().skin.text, _SLOT_RADIUS, stroke=3)


def _paint_tile_back(canvas: Canvas, rect: Rect) -> None:
    top = blend(_WOOD, IN_HAND, 0.35)
    foot = blend(_WOOD, IN_HAND, 0.15)
    canvas.box(rect, top, _SLOT_RADIUS, foot=foot)
    canvas.icon("hidden", (rect.x, rect.y), rect.width * 0.45, _WOOD_FOOT)
