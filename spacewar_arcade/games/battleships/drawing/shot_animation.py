"""A shot from the aim to the fall: the sight, the shell in flight, and the caption."""

import math
from collections.abc import Callable, Sequence

from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.drawing.markers import paint_banner, paint_sight
from spacewar_arcade.games.battleships.drawing.painting import (
    ALARM,
    EMBER,
    SIGHT,
)
from spacewar_arcade.games.battleships.drawing.sounds import play_sound
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas
from spacewar_arcade.ui.screen import Window

_AIMING_SECONDS = 0.35  # A bot is seen to take aim for this long.
_FLYING_SECONDS = 0.34
# The result of a shot stays for these seconds before play goes on.
_AFTER_SINKING = 1.3
_AFTER_HIT = 0.5
_AFTER_MISS = 0.35
_SIGHT_RADIUS = 0.4  # It is in squares.
_SIGHT_CLOSING = 14  # A bot's sight is wider by this times the square of the seconds to go.
_ARC_HEIGHT = 0.175  # A shell rises by this share of the distance that it flies.
_TRAIL_PIECES = 10
_TRAIL_PIECE = 0.025  # Each piece of a shell's trail is this share of its flight.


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
            self._lingering_seconds = _AFTER_SINKING
        elif self.shot.hit:
            self._lingering_seconds = _AFTER_HIT
        else:
            self._lingering_seconds = _AFTER_MISS
        self._has_fired = False
        self.landed = False

    def advance(self, seconds: float) -> bool:
        self._time += seconds
        if self._time >= 0 and not self._has_fired:
            self._has_fired = True
            play_sound(self._window, "cannon")
        if self._time >= _FLYING_SECONDS:
            self.finish()
        return self._time < _FLYING_SECONDS + self._lingering_seconds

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


def height_of_throw(share: float) -> float:
    """Returns the height of a throw: 0 at its start and its end, and 1 half way."""
    return 4 * share * (1 - share)


def _on_arc(start: XY, end: XY, share: float) -> XY:
    """Returns where a shell is after that share of its flight."""
    start_x, start_y = start
    end_x, end_y = end
    x = start_x + (end_x - start_x) * share
    y = start_y + (end_y - start_y) * share
    return x, y + math.dist(start, end) * _ARC_HEIGHT * height_of_throw(share)
