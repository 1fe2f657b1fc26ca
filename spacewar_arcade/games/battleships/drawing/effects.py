"""What moves in a battle: the coin, shells in flight, and the spray and fire that they leave."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.drawing.painting import (
    ALARM,
    EMBER,
    FOAM,
    FRAME,
    GOLD,
    SIGHT,
    paint_sight,
)
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Canvas, blend
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

_SQUARE = 42  # The emitters are made for squares of this size.
_BURNING = 2.5  # This many seconds after a shot the fires stand still, so the window can rest.
_RING_SECONDS = 0.6
_AIMING_SECONDS = 0.35  # A bot is seen to take aim for this long.
_FLYING_SECONDS = 0.34


def sound(window: Window, name: str) -> None:
    window.speaker.effect(f"assets/sounds/battleships/{name}.wav")


def paint_banner(canvas: Canvas, text: str, at: XY, within: Rect, edge: RGB) -> None:
    block = look().typeset(text, HEADING, within.width - 6 * GAP)
    scale = look().scale
    rect = XYWH(*at, block.width / scale + 4 * GAP, block.height / scale + 1.5 * GAP)
    rect = rect.align_left(max(within.left, min(rect.left, within.right - rect.width)))
    canvas.box(rect.move(0, -2), BLACK, 10, alpha=0.5, soft=8)
    canvas.box(rect, FRAME, 10)
    canvas.box(rect, edge, 10, stroke=2)
    canvas.text(block, rect, WHITE, "centre")


@dataclass
class _Ring:
    at: XY
    radius: float
    colour: RGB
    age: float = 0


class ImpactEffects:
    """Shows spray, fire and rings. They outlast a shot's animation, so play goes on meanwhile."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._particles = Particles(0)
        self._rings: list[_Ring] = []
        self._burning = 0.0

    def clear(self) -> None:
        self._particles.clear()
        self._rings = []
        self._burning = 0

    def burst(self, emitter_id: str, at: XY, square: float, seconds: float | None = None) -> None:
        if emitter := self._window.emitter(emitter_id):
            self._particles.emit(emitter, at, scale=square / _SQUARE, seconds=seconds)

    def splash(self, at: XY, square: float) -> None:
        self.burst("battleships-splash", at, square)
        self._ring(at, square * 1.1, FOAM)

    def explode(self, at: XY, square: float) -> None:
        self.burst("battleships-smoke", at, square)
        self.burst("battleships-blast", at, square)
        self.burst("sparks", at, square)
        self._ring(at, square * 1.5, EMBER)

    def ping(self, at: XY, square: float) -> None:
        for reach in (0.7, 1.4, 2.1):
            self._ring(at, square * reach, SIGHT)

    def _ring(self, at: XY, radius: float, colour: RGB) -> None:
        if not self._window.reduced_motion:
            self._rings.append(_Ring(at, radius, colour))
            self._burning = _BURNING

    def advance(self, seconds: float, fires: Callable[[], Sequence[tuple[XY, float]]]) -> None:
        if self._burning <= 0 and len(self._particles) == 0:
            return
        self._burning -= seconds
        if self._burning > 0:
            for at, square in fires():
                self.burst("battleships-flames", at, square, seconds)
        self._particles.advance(seconds)
        for ring in self._rings:
            ring.age += seconds / _RING_SECONDS
        self._rings = [ring for ring in self._rings if ring.age < 1]
        self._window.redraw()

    def paint(self, canvas: Canvas) -> None:
        for ring in self._rings:
            radius = ring.radius * (0.2 + 0.8 * math.sqrt(ring.age))
            canvas.disc(ring.at, radius, ring.colour, alpha=1 - ring.age, stroke=2.5, soft=1.5)
        canvas.dots(self._particles.points())


def importance_of(shot: Shot) -> tuple[bool, bool]:
    """Returns a sort key by which a sinking outranks a hit, and a hit outranks a miss."""
    return shot.sunk is not None, shot.hit


class ShotAnimation:
    """Shows shots that are fired together. It calls `land` when they fall, to show the result."""

    def __init__(
        self,
        window: Window,
        shots: Sequence[Shot],
        grids: Callable[[], Sequence[Grid]],
        land: Callable[[], None],
        *,
        by_bot: bool,
        caption: str,
    ) -> None:
        self.shots = shots
        self.shot = max(shots, key=importance_of)
        self._window = window
        self._grids = grids
        self._land = land
        self._caption = caption
        self._time = -_AIMING_SECONDS if by_bot else 0.0  # The shells leave at 0.
        if self.shot.sunk is not None:
            self._lingering = 1.3
        elif self.shot.hit:
            self._lingering = 0.5
        else:
            self._lingering = 0.35
        self._fired = False
        self.landed = False

    def advance(self, seconds: float) -> bool:
        self._time += seconds
        if self._time >= 0 and not self._fired:
            self._fired = True
            sound(self._window, "cannon")
        if self._time >= _FLYING_SECONDS:
            self.finish()
        return self._time < _FLYING_SECONDS + self._lingering

    def finish(self) -> None:
        if not self.landed:
            self.landed = True
            self._land()

    def paint(self, canvas: Canvas) -> None:
        home = self._grids()[self.shot.seat]
        grid = self._grids()[1 - self.shot.seat]
        at = grid.centre(self.shot.cell)
        side = grid.square
        if self.landed:
            if self._caption:
                below = at[1] > grid.water.y
                y = grid.water.y + grid.water.height * (-0.3 if below else 0.3)
                paint_banner(canvas, self._caption, (grid.water.x, y), grid.water, ALARM)
            return
        still = self._window.reduced_motion
        # While a bot aims, its sight closes in on the square.
        closing = 0 if still else max(0.0, -self._time) ** 2 * 14
        colour = SIGHT if home.water.x < grid.water.x else ALARM
        for at in (grid.centre(shot.cell) for shot in self.shots):
            paint_sight(canvas, at, side * (0.4 + closing), colour, 1 / (1 + closing))
            if self._time > 0 and not still:
                # It leaves from the middle of the sea, since a ship's square would be a clue.
                self._paint_shell(canvas, (home.water.x, home.water.y), at, side)

    def _paint_shell(self, canvas: Canvas, start: XY, end: XY, side: float) -> None:
        def place(share: float) -> XY:
            rise = math.dist(start, end) * 0.7 * share * (1 - share)
            x = start[0] + (end[0] - start[0]) * share
            y = start[1] + (end[1] - start[1]) * share
            return x, y + rise

        now = self._time / _FLYING_SECONDS
        for n in range(10):  # The trail is ten ever thinner and fainter pieces.
            front = place(max(0, now - 0.025 * n))
            back = place(max(0, now - 0.025 * (n + 1)))
            width = side * 0.13 * (1 - n / 12)
            canvas.line(front, back, width, EMBER, alpha=0.8 * (1 - n / 10), soft=1.5, glow=True)
        canvas.disc(place(now), side * 0.24, EMBER, alpha=0.7, soft=side * 0.2, glow=True)
        canvas.disc(place(now), side * 0.09, WHITE)


class CoinToss:
    """Spins a coin, which shows an anchor if the side on the left starts.

    `first` returns the sea of the side that starts.
    """

    _SPINNING = 0.9
    _RESTING = 0.9

    def __init__(self, window: Window, first: Callable[[], Grid], caption: str) -> None:
        self._window = window
        self._first = first
        self._caption = caption
        self._time = self._SPINNING if window.reduced_motion else 0.0
        self.landed = False

    def advance(self, seconds: float) -> bool:
        self._time += seconds
        if self._time >= self._SPINNING:
            self.finish()
        return self._time < self._SPINNING + self._RESTING

    def finish(self) -> None:
        if not self.landed:
            self.landed = True
            sound(self._window, "bell")
            self._window.showing.refresh()

    def paint(self, canvas: Canvas) -> None:
        area = self._window.area
        left = max(0.0, 1 - self._time / self._SPINNING)
        water = self._first().water
        turn = math.cos(left**1.5 * 7 * math.pi)
        coin = XYWH(area.x, area.y + 40 + 320 * left * (1 - left), 104, max(6, 104 * abs(turn)))
        shade = blend(GOLD, (150, 92, 16), 0.7)
        canvas.disc((area.x, area.y + 10), 130, BLACK, alpha=0.6, soft=110)
        canvas.box(coin.move(0, -4), blend(shade, BLACK, 0.4), 52)
        canvas.box(coin, GOLD, 52, foot=shade)
        if coin.height > 60:
            canvas.box(coin.resize(88, coin.height - 16), blend(shade, BLACK, 0.3), 52, stroke=2)
            face = "battleships-anchor" if (turn > 0) == (water.x < area.x) else "target"
            canvas.icon(face, (coin.x, coin.y), coin.height * 0.56, (84, 48, 6))
        if self.landed:
            paint_banner(canvas, self._caption, (water.x, water.y - water.height / 4), water, GOLD)
