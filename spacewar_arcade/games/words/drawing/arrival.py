"""Animates a move as it comes onto the board, tile by tile, and then shows its score."""

from collections.abc import Sequence

from arcade import XYWH, Rect

from spacewar_arcade.games.words.drawing.painter import BoardPainter
from spacewar_arcade.games.words.drawing.score_bubble import paint_score
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.drawing.tiles import FRESH, Face, paint_faces
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.widgets.base import window

# These are in seconds.
_GAP = 0.11  # between one tile's start and the next
_FLIGHT = 0.3
_LINGER = 0.9  # for which the score stays
_FULL_RACK_LINGER = 0.5  # for which it stays longer after a full rack
# These say how fast things change, per second.
_SCORE_FADE_RATE = 5
_SCORE_RISE_RATE = 10  # in points
# A tile starts this much larger, as if it were held above the board.
_EXTRA_SIZE_IN_FLIGHT = 0.6
_FADE_IN_SHARE = 0.25  # of its flight


def _landing_time(tile_index: int) -> float:
    return tile_index * _GAP + _FLIGHT


class MoveArrival:
    """Animates one move. With `is_own` the player laid the tiles, so only the score is shown."""

    def __init__(self, turns: Sequence[Turn], is_own: bool, seen: Observation) -> None:
        self.turns = turns
        self.turn = turns[0]
        self._is_full_rack = len(self.turn.tiles) == seen.rules.rack_size
        self._taken = seen.board.squares
        self._flying = 0 if is_own else len(self.turn.tiles)  # how many tiles fly in
        self._landing = _landing_time(self._flying - 1) if self._flying else 0.0
        self._end = self._landing + _LINGER
        if self._is_full_rack:
            self._end += _FULL_RACK_LINGER
        self._time = -1e-9  # This is just before the start, so that a landing at 0 is noticed.
        self._sparks = Particles()
        self._sparks_due = False

    def advance(self, seconds: float) -> bool:
        """Moves the animation on, and plays its sounds. Returns whether it is still running."""
        before = self._time
        self._time += seconds
        if any(before < _landing_time(n) <= self._time for n in range(self._flying)):
            play_sound("tile")
        if before < self._landing <= self._time:
            play_sound(self._landing_sound())
            self._sparks_due = self._is_full_rack
        self._sparks.advance(seconds)
        return self._time < self._end

    def _landing_sound(self) -> str:
        if self.turn.kind == "exchange":
            return "shuffle"
        if self._is_full_rack:
            return "full-rack"
        return "score" if self.turn.tiles else "pass"

    def paint(self, canvas: Canvas, grid: BoardPainter, origin: Rect) -> None:
        """Paints the tiles on their way from `origin`, and the score once they have landed."""
        faces = self._faces(grid, origin)
        paint_faces(canvas, grid.rules, faces)
        if self._sparks_due:
            self._emit_sparks(faces)
            self._sparks_due = False
        if self.turn.words and self._time >= self._landing:
            self._paint_words_and_score(canvas, grid)
        canvas.dots(self._sparks.points())

    def _faces(self, grid: BoardPainter, origin: Rect) -> list[Face]:
        """Returns the tiles that can be seen now, each where its flight has brought it."""
        faces = []
        for n, tile in enumerate(self.turn.tiles):
            progress = min(1.0, (self._time - n * _GAP) / _FLIGHT) if self._flying else 1.0
            if progress <= 0 or (progress < 1 and window().reduced_motion):
                continue
            face = grid.face(tile, FRESH)
            way_to_go = (1 - progress) ** 3  # The tile slows down as it lands.
            at = face.rect.center.lerp(origin.center, way_to_go)
            side = face.rect.width * (1 + _EXTRA_SIZE_IN_FLIGHT * way_to_go)
            alpha = min(1, progress / _FADE_IN_SHARE)
            faces.append(face._replace(rect=XYWH(at.x, at.y, side, side), alpha=alpha))
        return faces

    def _emit_sparks(self, faces: Sequence[Face]) -> None:
        if emitter := window().emitter("words-glitter"):
            for face in faces:
                self._sparks.emit(emitter, (face.rect.x, face.rect.y))

    def _paint_words_and_score(self, canvas: Canvas, grid: BoardPainter) -> None:
        alpha = min(1.0, (self._end - self._time) * _SCORE_FADE_RATE)
        for word in self.turn.words:
            grid.paint_outline(canvas, word, look().accent, alpha)
        spot = grid.clear_spot(self.turn.words[0], self._taken)
        if not window().reduced_motion:
            spot = spot.move(0, _SCORE_RISE_RATE * (self._time - self._landing))
        icon = "star" if self._is_full_rack else ""
        paint_score(canvas, spot, signed(self.turn.score), icon, look().accent, alpha)
