"""The spray, fire and rings that shots leave on a sea."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.drawing.painting import (
    EMBER,
    FOAM,
    SIGHT,
)
from spacewar_arcade.ui.render.canvas import XY, Canvas
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

_EMITTER_SQUARE = 42  # The emitters are made for squares of this size.
_BURNING_SECONDS = (
    2.5  # This many seconds after a shot the fires stand still, so the window can rest.
)
_RING_SECONDS = 0.6
# These radii are in squares.
_SPLASH_RADIUS = 1.1
_BLAST_RADIUS = 1.5
_PING_RADII = (0.7, 1.4, 2.1)


@dataclass
class _Ring:
    at: XY
    radius: float
    colour: RGB
    age: float = 0  # It goes from 0 to 1 over the ring's life.


class ImpactEffects:
    """Shows spray, fire and rings. They outlast a shot's animation, so play goes on meanwhile."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._particles = Particles(seed=0)
        self._rings: list[_Ring] = []
        self._burning_seconds = 0.0

    def clear(self) -> None:
        self._particles.clear()
        self._rings = []
        self._burning_seconds = 0

    def burst(self, emitter_id: str, at: XY, square: float, seconds: float | None = None) -> None:
        if emitter := self._window.emitter(emitter_id):
            self._particles.emit(emitter, at, scale=square / _EMITTER_SQUARE, seconds=seconds)

    def splash(self, at: XY, square: float) -> None:
        self.burst("battleships-splash", at, square)
        self._ring(at, square * _SPLASH_RADIUS, FOAM)

    def explode(self, at: XY, square: float) -> None:
        self.burst("battleships-smoke", at, square)
        self.burst("battleships-blast", at, square)
        self.burst("sparks", at, square)
        self._ring(at, square * _BLAST_RADIUS, EMBER)

    def ping(self, at: XY, square: float) -> None:
        for reach in _PING_RADII:
            self._ring(at, square * reach, SIGHT)

    def _ring(self, at: XY, radius: float, colour: RGB) -> None:
        if not self._window.reduced_motion:
            self._rings.append(_Ring(at, radius, colour))
            self._burning_seconds = _BURNING_SECONDS

    def advance(self, seconds: float, fires: Callable[[], Sequence[tuple[XY, float]]]) -> None:
        """`fires` returns the middle and the size of each square that burns."""
        if self._burning_seconds <= 0 and len(self._particles) == 0:
            return
        self._burning_seconds -= seconds
        if self._burning_seconds > 0:
            for at, square in fires():
                self.burst("battleships-flames", at, square, seconds)
        self._particles.advance(seconds)
        for ring in self._rings:
            ring.age += seconds / _RING_SECONDS
        self._rings = [ring for ring in self._rings if ring.age < 1]
        self._window.redraw()

    def paint(self, canvas: Canvas) -> None:
        for ring in self._rings:
            radius = ring.radius * (0.2 + 0.8 * math.sqrt(ring.age))  # It grows fastest at first.
            canvas.disc(ring.at, radius, ring.colour, alpha=1 - ring.age, stroke=2.5, soft=1.5)
        canvas.dots(self._particles.points())
