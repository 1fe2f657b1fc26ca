"""Short-lived things on the field: particles, shock waves and floating numbers."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import text_width, write
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

_USUAL_HEX = 46  # Emitters are written for a hex that is this many points wide.
_NUMBER_LIFE = 1.3  # seconds
_ADDING_UP = 0.45  # For this many seconds, a floating number takes in further changes.
_CAPTION_LIFE = 1.2  # seconds
_MOST_CAPTIONS = 3  # under one ship
_LINK_LIFE = 0.6  # seconds
_FLASHING = 0.25  # seconds
_SHAKING = 0.35  # seconds
_SHAKE_SIZE = 0.12  # hexes, at the start
# A ship shakes at these radians a second, across and up. They differ so that it traces no line.
_SHAKE_RATES = (70, 53)
_RIPPLES = ((0.62, 0.25), (0.74, 0.45), (0.86, 0.65))  # Each has a radius in hexes, and seconds.


@dataclass
class _Wave:
    at: XY
    radius: float
    colour: RGB
    life: float
    age: float = 0


@dataclass
class _FloatingNumber:
    seat: int
    at: XY
    change: int
    age: float = 0


@dataclass
class _Caption:
    at: XY
    text: str
    colour: RGB
    row: int  # Those under one ship stand under each other.
    age: float = 0


@dataclass
class _Link:
    start: XY
    end: XY
    colour: RGB
    age: float = 0


class FieldEffects:
    def __init__(self, window: Window, theme: Theme) -> None:
        self._window = window
        self._colours = theme.board
        self._theme_emitters = theme.emitters
        self._particles = Particles()
        self._waves: list[_Wave] = []
        self._numbers: list[_FloatingNumber] = []
        self._captions: list[_Caption] = []
        self._links: list[_Link] = []
        self._struck: dict[int, float] = {}  # how long ago, by seat

    def emit(
        self,
        emitter_id: str,
        chart: FieldChart,
        at: XY,
        tint: RGB = WHITE,
        *,
        angle: float = 0,
        seconds: float | None = None,
        since: XY | None = None,
    ) -> None:
        """Emits particles: all at once, or for `seconds` along the way from `since` to `at`."""
        if self._colours.retro:
            return
        if emitter := self._window.emitter(emitter_id, self._theme_emitters):
            scale = chart.hex / _USUAL_HEX
            self._particles.emit(
                emitter, at, angle=angle, tint=tint, scale=scale, seconds=seconds, since=since
            )

    def wave(self, at: XY, radius: float, colour: RGB, life: float = 0.35) -> None:
        self._waves.append(_Wave(at, radius, colour, life))

    def strike(self, seat: int, chart: FieldChart, at: XY, colour: RGB) -> None:
        """Shows a hit: debris, a shake, and ripples in the shield."""
        if self._struck.get(seat, _SHAKING) >= _SHAKING / 2:  # A whole volley shows as one hit.
            self._struck[seat] = 0
            self.emit("debris", chart, at, colour)
            for radius, life in _RIPPLES:
                self.wave(at, chart.hex * radius, colour, life)

    def flash_of(self, seat: int) -> float:
        """Returns how brightly a ship that was just hit flashes, from 0 to 1."""
        if self._window.reduced_motion:
            return 0
        return max(0, 1 - self._struck.get(seat, _FLASHING) / _FLASHING)

    def shaken(self, seat: int, chart: FieldChart, at: XY) -> XY:
        """Returns where to draw a ship, which shakes for a moment after a hit."""
        if self._window.reduced_motion:
            return at
        since = self._struck.get(seat, _SHAKING)
        swing = max(0, 1 - since / _SHAKING) * chart.hex * _SHAKE_SIZE
        x, y = at
        x_rate, y_rate = _SHAKE_RATES
        return x + swing * math.sin(since * x_rate), y + swing * math.cos(since * y_rate)

    def count(self, seat: int, at: XY, change: int) -> None:
        """Floats a change of shields up from a ship. Pulses that land together add up."""
        for number in self._numbers:
            is_same_way = (number.change > 0) == (change > 0)
            if number.seat == seat and number.age < _ADDING_UP and is_same_way:
                number.change += change
                return
        self._numbers.append(_FloatingNumber(seat, at, change))

    def caption(self, at: XY, text: str, colour: RGB) -> None:
        """Writes a few words under a ship, below those that are there, while there is room."""
        there = [caption for caption in self._captions if caption.at == at]
        row = max((caption.row + 1 for caption in there), default=0)
        if row < _MOST_CAPTIONS and all(caption.text != text for caption in there):
            self._captions.append(_Caption(at, text, colour, row))

    def clear_captions(self, spots: Collection[XY | None]) -> None:
        self._captions = [caption for caption in self._captions if caption.at not in spots]

    def link(self, start: XY, end: XY, colour: RGB) -> None:
        """Shows a line from the source of an effect to the ship that it reaches."""
        self._links.append(_Link(start, end, colour))

    def advance(self, seconds: float) -> None:
        self._particles.advance(seconds)
        self._struck = {seat: since + seconds for seat, since in self._struck.items()}
        for wave in self._waves:
            wave.age += seconds
        for number in self._numbers:
            number.age += seconds
        for caption in self._captions:
            caption.age += seconds
        for link in self._links:
            link.age += seconds
        self._captions = [caption for caption in self._captions if caption.age < _CAPTION_LIFE]
        self._links = [link for link in self._links if link.age < _LINK_LIFE]
        self._waves = [wave for wave in self._waves if wave.age < wave.life]
        self._numbers = [number for number in self._numbers if number.age < _NUMBER_LIFE]

    def paint(self, canvas: Canvas, chart: FieldChart) -> None:
        for wave in self._waves:
            self._paint_wave(canvas, wave)
        for link in self._links:
            alpha = 1 - link.age / _LINK_LIFE
            canvas.dashes(link.start, link.end, width=2.5, colour=link.colour, alpha=alpha)
        canvas.dots(self._particles.points())
        for caption in self._captions:
            self._paint_caption(canvas, chart, caption)
        for number in self._numbers:
            self._paint_number(canvas, chart, number)

    def _paint_wave(self, canvas: Canvas, wave: _Wave) -> None:
        """Paints a flash, and a ring that spreads quickly at first, and thins as it fades."""
        board = self._colours
        is_still = self._window.reduced_motion
        life_left = 1 - wave.age / wave.life
        colour = board.ink if board.retro else wave.colour
        if not (board.retro or is_still):
            flash = wave.radius * 0.45
            canvas.disc(wave.at, flash, colour, alpha=life_left**3, soft=flash, glow=True)
        radius = wave.radius
        if not is_still:
            radius *= 1 - 0.9 * life_left**2
        canvas.disc(wave.at, radius, colour, alpha=life_left, stroke=1 + radius * 0.08 * life_left)

    def _paint_caption(self, canvas: Canvas, chart: FieldChart, caption: _Caption) -> None:
        """Paints it under the ship's shield bar, or near the field's foot above its numbers."""
        size = min(15, max(11, chart.hex * 0.27)) * look().font_scale
        height = size + 6
        width = text_width(canvas, caption.text, size) + size
        x, y = caption.at
        if y - chart.hex * 0.8 - _MOST_CAPTIONS * height > chart.rect.bottom:
            y -= chart.hex * 0.9 + caption.row * height
        else:
            y += chart.hex * 1.6 + caption.row * height
        x = min(max(x, chart.rect.left + width / 2), chart.rect.right - width / 2)
        alpha = min(1, 4 * (1 - caption.age / _CAPTION_LIFE))
        plate = XYWH(x, y, width, height - 1)
        canvas.box(plate, self._colours.ground, height / 2, alpha=0.9 * alpha)
        write(canvas, caption.text, (x, y), size, caption.colour, alpha)

    def _paint_number(self, canvas: Canvas, chart: FieldChart, number: _FloatingNumber) -> None:
        """Paints a number that drifts away from its ship, and fades in its last third."""
        board = self._colours
        life_spent = number.age / _NUMBER_LIFE
        drift = 0 if self._window.reduced_motion else 0.6 * life_spent
        gap = chart.hex * (0.7 + drift)
        x, y = number.at
        has_room_above = y + chart.hex * 1.4 < chart.rect.top
        if has_room_above:
            y += gap
        else:  # It goes down, a little farther so as to clear the ship's shield bar.
            y -= gap + chart.hex * 0.2
        colour = board.reach if number.change > 0 else blend(board.threat, board.ink, 0.25)
        size = max(15, chart.hex * 0.44) * look().font_scale
        alpha = min(1, 3 * (1 - life_spent))
        canvas.disc((x, y), size * 0.8, board.ground, alpha=0.75 * alpha, soft=size * 0.5)
        write(canvas, signed(number.change), (x, y), size, colour, alpha)
