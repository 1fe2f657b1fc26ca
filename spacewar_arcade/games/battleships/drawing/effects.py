"""What moves in a battle: the coin, shells in flight, and the spray and fire that they leave."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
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
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

_SQUARE = 42  # The emitters are made for squares of this size.
_BURNING = 2.5  # This many seconds after a shot the fires stand still, so the window can rest.
_RING_SECONDS = 0.6
_AIMING_SECONDS = 0.35  # A bot is seen to take aim for this long.
_FLYING_SECONDS = 0.34
# The result of a shot stays for these seconds before play goes on.
_AFTER_SINKING = 1.3
_AFTER_HIT = 0.5
_AFTER_MISS = 0.35
# These radii are in squares.
_SPLASH_RADIUS = 1.1
_BLAST_RADIUS = 1.5
_PING_RADII = (0.7, 1.4, 2.1)
_SIGHT_RADIUS = 0.4
_SIGHT_CLOSING = 14  # A bot's sight is wider by this times the square of the seconds to go.
_ARC_HEIGHT = 0.175  # A shell rises by this share of the distance that it flies.
_TRAIL_PIECES = 10
_TRAIL_PIECE = 0.025  # Each piece of a shell's trail is this share of its flight.
_BANNER_RADIUS = 10


def sound(window: Window, name: str) -> None:
    window.speaker.effect(f"assets/sounds/battleships/{name}.wav")


def paint_banner(canvas: Canvas, text: str, at: XY, within: Rect, edge: RGB) -> None:
    block = look().typeset(text, HEADING, within.width - 6 * GAP)
    scale = look().scale
    rect = XYWH(*at, block.width / scale + 4 * GAP, block.height / scale + 1.5 * GAP)
    rect = rect.align_left(max(within.left, min(rect.left, within.right - rect.width)))
    canvas.box(rect.move(dy=-2), BLACK, _BANNER_RADIUS, alpha=0.5, soft=8)
    canvas.box(rect, FRAME, _BANNER_RADIUS)
    canvas.box(rect, edge, _BANNER_RADIUS, stroke=2)
    canvas.text(block, rect, WHITE, "centre")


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
            self._burning = _BURNING

    def advance(self, seconds: float, fires: Callable[[], Sequence[tuple[XY, float]]]) -> None:
        """`fires` returns the middle and the size of each square that burns."""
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
            radius = ring.radius * (0.2 + 0.8 * math.sqrt(ring.age))  # It grows fastest at first.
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
        grids: Callable[[], Sequence[SeaGrid]],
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
            self._lingering = _AFTER_SINKING
        elif self.shot.hit:
            self._lingering = _AFTER_HIT
        else:
            self._lingering = _AFTER_MISS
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
        if not self.landed:
            self._paint_sights_and_shells(canvas, home, grid)
        elif self._caption:
            self._paint_caption(canvas, grid)

    def _paint_caption(self, canvas: Canvas, grid: SeaGrid) -> None:
        """Paints the caption in the half of the sea where it does not hide the shot."""
        water = grid.water
        is_shot_in_upper_half = grid.box(self.shot.cell).y > water.y
        share = -0.3 if is_shot_in_upper_half else 0.3
        paint_banner(canvas, self._caption, (water.x, water.y + water.height * share), water, ALARM)

    def _paint_sights_and_shells(self, canvas: Canvas, home: SeaGrid, grid: SeaGrid) -> None:
        still = self._window.reduced_motion
        # While a bot aims, its sight closes in on the square and grows clearer.
        seconds_to_go = 0 if still else max(0.0, -self._time)
        widening = seconds_to_go**2 * _SIGHT_CLOSING
        radius = grid.square * (_SIGHT_RADIUS + widening)
        colour = SIGHT if home.water.x < grid.water.x else ALARM
        for shot in self.shots:
            at = grid.centre(shot.cell)
            paint_sight(canvas, at, radius, colour, alpha=1 / (1 + widening))
            if self._time > 0 and not still:
                # It leaves from the middle of the sea, since a ship's square would be a clue.
                self._paint_shell(canvas, (home.water.x, home.water.y), at, grid.square)

    def _paint_shell(self, canvas: Canvas, start: XY, end: XY, side: float) -> None:
        now = self._time / _FLYING_SECONDS
        for n in range(_TRAIL_PIECES):  # Each piece of the trail is thinner and fainter.
            front = _on_arc(start, end, max(0, now - _TRAIL_PIECE * n))
            back = _on_arc(start, end, max(0, now - _TRAIL_PIECE * (n + 1)))
            width = side * 0.13 * (1 - n / (_TRAIL_PIECES + 2))
            alpha = 0.8 * (1 - n / _TRAIL_PIECES)
            canvas.line(front, back, width, EMBER, alpha=alpha, soft=1.5, glow=True)
        shell = _on_arc(start, end, now)
        canvas.disc(shell, side * 0.24, EMBER, alpha=0.7, soft=side * 0.2, glow=True)
        canvas.disc(shell, side * 0.09, WHITE)


def _arch(share: float) -> float:
    """Returns the height of a throw: 0 at its start and its end, and 1 half way."""
    return 4 * share * (1 - share)


def _on_arc(start: XY, end: XY, share: float) -> XY:
    """Returns where a shell is after that share of its flight."""
    start_x, start_y = start
    end_x, end_y = end
    x = start_x + (end_x - start_x) * share
    y = start_y + (end_y - start_y) * share
    return x, y + math.dist(start, end) * _ARC_HEIGHT * _arch(share)


class CoinToss:
    """Spins a coin, which shows an anchor if the side on the left starts.

    `first` returns the sea of the side that starts.
    """

    # These are seconds.
    _SPINNING = 0.9
    _RESTING = 0.9
    _HALF_TURNS = 7
    # These are points.
    _RADIUS = 52
    _THROW_HEIGHT = 80
    _THICKNESS = 6
    _LEAST_HEIGHT_FOR_FACE = 60
    _SHADE = blend(GOLD, (150, 92, 16), 0.7)
    _ENGRAVING = (84, 48, 6)

    def __init__(self, window: Window, first: Callable[[], SeaGrid], caption: str) -> None:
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
        water = self._first().water
        share_left = max(0.0, 1 - self._time / self._SPINNING)
        # This is 1 while the winning face is up, 0 edge on, and -1 while the other face is up.
        facing = math.cos(share_left**1.5 * self._HALF_TURNS * math.pi)
        y = area.y + 40 + self._THROW_HEIGHT * _arch(share_left)
        height = max(self._THICKNESS, 2 * self._RADIUS * abs(facing))
        left_side_starts = water.x < area.x
        shows_anchor = (facing > 0) == left_side_starts
        canvas.disc((area.x, area.y + 10), radius=130, colour=BLACK, alpha=0.6, soft=110)
        self._paint_coin(canvas, XYWH(area.x, y, 2 * self._RADIUS, height), shows_anchor)
        if self.landed:
            paint_banner(canvas, self._caption, (water.x, water.y - water.height / 4), water, GOLD)

    def _paint_coin(self, canvas: Canvas, coin: Rect, shows_anchor: bool) -> None:
        edge = coin.move(dy=-4)
        canvas.box(edge, blend(self._SHADE, BLACK, 0.4), self._RADIUS)
        canvas.box(coin, GOLD, self._RADIUS, foot=self._SHADE)
        if coin.height > self._LEAST_HEIGHT_FOR_FACE:
            rim = inset(coin, 8)
            canvas.box(rim, blend(self._SHADE, BLACK, 0.3), self._RADIUS, stroke=2)
            face = "battleships-anchor" if shows_anchor else "target"
            canvas.icon(face, (coin.x, coin.y), coin.height * 0.56, self._ENGRAVING)
