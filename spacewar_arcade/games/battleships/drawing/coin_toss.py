"""The coin that decides who fires first."""

import math
from collections.abc import Callable

from arcade import XYWH, Rect

from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.drawing.markers import paint_banner
from spacewar_arcade.games.battleships.drawing.painting import (
    GOLD,
)
from spacewar_arcade.games.battleships.drawing.shot_animation import height_of_throw
from spacewar_arcade.games.battleships.drawing.sounds import play_sound
from spacewar_arcade.ui.render.canvas import BLACK, Canvas, blend, inset
from spacewar_arcade.ui.screen import Window


class CoinToss:
    """Spins a coin, which shows an anchor if the side on the left starts.

    `starting_sea` returns the sea of the side that starts.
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

    def __init__(self, window: Window, starting_sea: Callable[[], SeaGrid], caption: str) -> None:
        self._window = window
        self._starting_sea = starting_sea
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
            play_sound(self._window, "bell")
            self._window.showing.refresh()

    def paint(self, canvas: Canvas) -> None:
        area = self._window.area
        water = self._starting_sea().water
        share_left = max(0.0, 1 - self._time / self._SPINNING)
        # This is 1 while the winning face is up, 0 edge on, and -1 while the other face is up.
        facing = math.cos(share_left**1.5 * self._HALF_TURNS * math.pi)
        y = area.y + 40 + self._THROW_HEIGHT * height_of_throw(share_left)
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
