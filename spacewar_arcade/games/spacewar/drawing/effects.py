"""Short-lived things on the field: particles, shock waves and floating numbers."""

import math
from dataclasses import dataclass

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.sprites import write
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

_USUAL_HEX = 46  # emitters are written for a hex this wide
_NUMBER_LIFE = 1.3  # seconds
_SHAKING = 0.35  # seconds


@dataclass
class _Wave:
    at: XY
    radius: float
    colour: RGB
    life: float
    age: float = 0


@dataclass
class _Number:
    seat: int
    at: XY
    change: int
    age: float = 0


class FieldEffects:
    def __init__(self, window: Window, theme: Theme) -> None:
        self._window = window
        self._colours = theme.board
        self._theme_emitters = theme.emitters
        self._particles = Particles()
        self._waves: list[_Wave] = []
        self._numbers: list[_Number] = []
        self._struck: dict[int, float] = {}  # how long ago, by seat

    def emit(
        self,
        emitter_id: str,
        chart: Chart,
        at: XY,
        tint: RGB = WHITE,
        *,
        angle: float = 0,
        seconds: float | None = None,
        since: XY | None = None,
    ) -> None:
        if not self._colours.retro and (
            emitter := self._window.emitter(emitter_id, self._theme_emitters)
        ):
            scale = chart.hex / _USUAL_HEX
            self._particles.emit(
                emitter, at, angle=angle, tint=tint, scale=scale, seconds=seconds, since=since
            )

    def wave(self, at: XY, radius: float, colour: RGB, life: float = 0.35) -> None:
        self._waves.append(_Wave(at, radius, colour, life))

    def strike(self, seat: int, chart: Chart, at: XY, colour: RGB) -> None:
        """Shows a hit: debris, a shake, and ripples in the shield."""
        if self._struck.get(seat, _SHAKING) >= _SHAKING / 2:  # once for a whole volley
            self._struck[seat] = 0
            self.emit("debris", chart, at, colour)
            for radius, life in ((0.62, 0.25), (0.74, 0.45), (0.86, 0.65)):
                self.wave(at, chart.hex * radius, colour, life)

    def shaken(self, seat: int, chart: Chart, at: XY) -> XY:
        if self._window.reduced_motion:
            return at
        since = self._struck.get(seat, _SHAKING)
        force = max(0, 1 - since / _SHAKING) * chart.hex * 0.12
        return at[0] + force * math.sin(since * 70), at[1] + force * math.cos(since * 53)

    def count(self, seat: int, at: XY, change: int) -> None:
        """Floats a change of shields up from a ship. Pulses that land together add up."""
        for number in self._numbers:
            if number.seat == seat and number.age < 0.45 and (number.change > 0) == (change > 0):
                number.change += change
                return
        self._numbers.append(_Number(seat, at, change))

    def advance(self, seconds: float) -> None:
        self._particles.advance(seconds)
        self._struck = {seat: since + seconds for seat, since in self._struck.items()}
        for wave in self._waves:
            wave.age += seconds
        for number in self._numbers:
            number.age += seconds
        self._waves = [wave for wave in self._waves if wave.age < wave.life]
        self._numbers = [number for number in self._numbers if number.age < _NUMBER_LIFE]

    def paint(self, canvas: Canvas, chart: Chart) -> None:
        board = self._colours
        still = self._window.reduced_motion
        for wave in self._waves:
            left = 1 - wave.age / wave.life
            radius = wave.radius * (1 if still else 1 - 0.9 * left**2)
            colour = board.ink if board.retro else wave.colour
            if not (board.retro or still):
                flash = wave.radius * 0.45
                canvas.disc(wave.at, flash, colour, alpha=left**3, soft=flash, glow=True)
            canvas.disc(wave.at, radius, colour, alpha=left, stroke=1 + radius * 0.08 * left)
        canvas.dots(self._particles.points())
        for number in self._numbers:
            spent = number.age / _NUMBER_LIFE
            rise = chart.hex * (0.7 + (0 if still else 0.6 * spent))
            x, y = number.at
            y = y + rise if y + chart.hex * 1.4 < chart.rect.top else y - rise - chart.hex * 0.2
            colour = board.reach if number.change > 0 else blend(board.threat, board.ink, 0.25)
            size = max(15, chart.hex * 0.44)
            alpha = min(1, 3 * (1 - spent))
            text = signed(number.change)
            canvas.disc((x, y), size * 0.8, board.ground, alpha=0.75 * alpha, soft=size * 0.5)
            write(canvas, text, (x, y), size, colour, alpha)
