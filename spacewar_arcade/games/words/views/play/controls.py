"""Shows the board and the rack as controls, which pass the player's input to a `Hand`."""

import math
from collections.abc import Callable
from functools import partial

import arcade
from arcade import LBWH, XYWH, Rect, key
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UITextInputEvent,
)

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.drawing.painter import (
    IN_HAND,
    BoardPainter,
    paint_faces,
    paint_score,
    rack_face,
)
from spacewar_arcade.games.words.rules.board import Square, is_square
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.pending_move import Piece
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.games.words.views.play.hand import Hand
from spacewar_arcade.i18n import _, ngettext, number, pgettext
from spacewar_arcade.ui import items
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window
from spacewar_arcade.ui.widgets.layer import ARROWS

_WOOD = (124, 78, 40)
_WOOD_FOOT = (72, 42, 20)
_CORNER_SHARE = 0.14  # the radius of a highlight's corners, as a share of a square
# These are in points.
_LAID_LIFT = 1.5  # of a tile that is laid but not played yet
_HOVER_LIFT = 2
_SMALLEST_ARROW = 14
_WIDEST_SLOT = 56  # with its gap
_SLOT_GAP = 4
_SLOT_RISE = 3  # above the middle of the rack, to clear the ledge
_SLOT_RADIUS = 6
_RACK_END = 8  # the wood beyond the first and the last slot
_RACK_EXTRA_HEIGHT = 14
_RACK_RADIUS = 8
_LEDGE_HEIGHT = 9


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
            if (square := self.grid.square_at(event.x, event.y)) != hand.hover:
                hand.hover = square
                window().redraw()
        elif isinstance(event, UIMousePressEvent) and (square := self.grid.square_at(*event.pos)):
            self._press(square, event)
            return True
        return False

    def _press(self, square: Square, event: UIMousePressEvent) -> None:
        hand = self._hand
        piece = hand.pending.piece_at(square)
        if piece and event.button == arcade.MOUSE_BUTTON_LEFT:
            hand.take(piece, event)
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
            value = rules.value_of[BLANK if tile.blank else tile.letter]
            points = ngettext("{count} point", "{count} points", value)
            text = f"{text}, {points}"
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
        skin = look().skin
        ink_by_validity = {True: skin.good, False: skin.danger, None: skin.warning}
        outside = 2  # points between the tiles and the outline
        radius = self.grid.pitch * _CORNER_SHARE + outside
        for word, is_word in self._verdict.words:
            outline = inset(self.grid.around(word), -outside)
            canvas.box(outline, ink_by_validity[is_word], radius, stroke=2.5)

    def _paint_score(self, canvas: Canvas) -> None:
        pending = self._hand.pending
        verdict = self._verdict
        skin = look().skin
        if any(is_word is None for _word, is_word in verdict.words):
            icon, ink = "help", skin.warning  # A challenge or the host's list will tell.
        elif verdict.fault:
            icon, ink = "cross", skin.danger
        else:
            icon, ink = "check", skin.good
        laid = [tile.square for tile in pending.tiles]
        taken = {*pending.seen.board.squares, *laid, pending.cursor}
        main_word, _is_word = verdict.words[0]
        spot = self.grid.clear_spot(main_word, taken)
        if look().is_text_large:
            spot = self.grid.nudged_from(main_word, spot)
        paint_score(canvas, spot, number(verdict.score), icon, ink)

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
        """The arrow sits at the edge, so that a tile, a premium or the star still shows."""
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
                self._hand.take(piece, event)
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
