"""Animates a move as it comes onto the board, tile by tile, and then shows its score."""

from collections.abc import Sequence

from arcade import XYWH, Rect

from spacewar_arcade.games.words.drawing.painter import FRESH, Grid, paint_faces, paint_score
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.widgets.base import window

# These are in seconds.
_GAP = 0.11  # between one tile's start and the next
_FLIGHT = 0.3
_LINGER = 0.9  # for which the score stays


def sound(name: str) -> None:
    window().speaker.effect(f"assets/sounds/words/{name}.wav")


class Arrival:
    """Animates one move. With `is_own` the player laid the tiles, so only the score is shown."""

    def __init__(self, turns: Sequence[Turn], is_own: bool, seen: Observation) -> None:
        self.turns = turns
        self.turn = turns[0]
        self._is_full_rack = len(self.turn.tiles) == seen.rules.rack_size
        self._taken = seen.board.squares
        self._flying = 0 if is_own else len(self.turn.tiles)
        self._landing = (self._flying - 1) * _GAP + _FLIGHT if self._flying else 0.0
        self._end = self._landing + _LINGER
        if self._is_full_rack:
            self._end += 0.5
        self._time = -1e-9  # This is just before the start, so that a landing at 0 is noticed.
        self._sparks = Particles()
        self._sparks_due = False

    def advance(self, seconds: float) -> bool:
        before = self._time
        self._time += seconds
        if any(before < n * _GAP + _FLIGHT <= self._time for n in range(self._flying)):
            sound("tile")
        if before < self._landing <= self._time:
            sound(self._landing_sound())
            self._sparks_due = self._is_full_rack
        self._sparks.advance(seconds)
        return self._time < self._end

    def _landing_sound(self) -> str:
        if self.turn.kind == "exchange":
            return "shuffle"
        if self._is_full_rack:
            return "full-rack"
        return "score" if self.turn.tiles else "pass"

    def paint(self, canvas: Canvas, grid: Grid, origin: Rect) -> None:
        still = window().reduced_motion
        faces = []
        for n, tile in enumerate(self.turn.tiles):
            face = grid.face(tile, FRESH)
            share = min(1.0, (self._time - n * _GAP) / _FLIGHT) if self._flying else 1.0
            if share >= 1 or (share > 0 and not still):
                away = (1 - share) ** 3
                at = face.rect.center.lerp(origin.center, away)
                side = face.rect.width * (1 + 0.6 * away)
                rect = XYWH(at.x, at.y, side, side)
                faces.append(face._replace(rect=rect, alpha=min(1, share * 4)))
        paint_faces(canvas, grid.rules, faces)
        if self._sparks_due and (emitter := window().emitter("words-glitter")):
            for face in faces:
                self._sparks.emit(emitter, (face.rect.x, face.rect.y))
        self._sparks_due = False
        if self.turn.words and (since := self._time - self._landing) >= 0:
            alpha = min(1.0, (self._end - self._time) * 5)
            for word in self.turn.words:
                outline = inset(grid.around(word), -2)
                canvas.box(outline, look().accent, grid.pitch * 0.2, stroke=2.5, alpha=alpha)
            rise = 0 if still else 10 * since
            word_rect = grid.clear_spot(self.turn.words[0], self._taken).move(0, rise)
            icon = "star" if self._is_full_rack else ""
            paint_score(canvas, word_rect, signed(self.turn.score), icon, look().accent, alpha)
        canvas.dots(self._sparks.points())
