"""The base class of what draws things on the ground, with its glows, shadows and sprites."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from arcade import XYWH
from PIL import Image, ImageOps
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Canvas, blend

DIM: RGB = (120, 120, 165)
_MARGIN = 130  # Something may stand this far off the screen and still show.

# The runner's light is full up to about 80 points away, and fades out over this many more.
_LIGHT_FALL_OFF = 260
_LIGHT_AT_SOURCE = 1.3
# A ring that shows how near to stand has this many dashes, of this length in points.
_DASHES = 18
_DASH_LENGTH = 10
# Lightning takes a new shape this often a second. It has this many pieces, and strays this far.
_FLICKERS = 18
_BOLT_PIECES = 7
_BOLT_STRAY = 13
# Pillow's gradient reaches its last shade only in the corners. Inverted, it has this at the rim.
_SHADE_AT_RIM = 76


def _halo() -> Image.Image:
    """Returns a white spot that fades to nothing at its rim."""

    def brightness(shade: int) -> float:
        share = max(0, shade - _SHADE_AT_RIM) / (255 - _SHADE_AT_RIM)
        return 255 * share**2

    gradient = ImageOps.invert(Image.radial_gradient("L").resize((64, 64)))
    return Image.merge("RGBa", (gradient.point(brightness),) * 4)


class FigurePainter:
    """Paints one frame, which shows the world `lag` seconds before its last tick."""

    def __init__(
        self, canvas: Canvas, world: World, camera: Vec2d, view: Vec2d, time: float, lag: float
    ) -> None:
        self._canvas = canvas
        self._world = world
        self._camera = camera
        self._view = view
        self._time = time
        self._lag = lag
        self._runner_at = world.runner.at - world.runner.velocity * lag
        self._halo_texture = canvas.textures.made("final-hope-halo", _halo)

    def _is_in_view(self, at: Vec2d) -> bool:
        x = at.x - self._camera.x
        y = at.y - self._camera.y
        return -_MARGIN < x < self._view.x + _MARGIN and -_MARGIN < y < self._view.y + _MARGIN

    def _wave(self, rate: float, phase: float = 0) -> float:
        """Returns a value that swings between -1 and 1, at `rate` radians a second."""
        return math.sin(rate * self._time + phase)

    def _paint_glow(self, at: Vec2d, radius: float, colour: RGB, alpha: float) -> None:
        rect = XYWH(*(at - self._camera), 2 * radius, 2 * radius)
        self._canvas.image(self._halo_texture, rect, tint=colour, alpha=min(1, alpha), glow=True)

    def _paint_shadow(self, at: Vec2d, across: float, down: float) -> None:
        rect = XYWH(*(at - self._camera), 2 * across, 2 * down)
        self._canvas.image(self._halo_texture, rect, tint=BLACK, alpha=0.9)

    def _paint_sprite(
        self, name: str, at: Vec2d, width: float, tint: RGB = WHITE, angle: float = 0
    ) -> None:
        # The room is tall, so that the width alone decides the picture's size.
        rect = XYWH(*(at - self._camera), width, 4 * width)
        self._canvas.picture(inks.picture(name), rect, tint=tint, angle=angle)

    def _lighting(self, at: Vec2d, least: float = 0) -> RGB:
        """Returns the tint of something that the runner's light falls on, at least that bright."""
        light = _LIGHT_AT_SOURCE - at.get_distance(self._runner_at) / _LIGHT_FALL_OFF
        return blend(DIM, WHITE, max(least, min(1, light)))

    def _paint_gauge(
        self, at: Vec2d, share: float, colour: RGB, width: float, height: float
    ) -> None:
        """Draws a small bar that is filled to that share."""
        track = XYWH(*(at - self._camera), width, height)
        filled = track.resize(max(4, width * share), height - 2).align_left(track.left)
        self._canvas.box(track, BLACK, radius=3, alpha=0.7)
        self._canvas.box(filled, colour, radius=2)

    def _paint_reach_ring(self, at: Vec2d, colour: RGB, is_active: bool, radius: float) -> None:
        """Draws a ring of dashes that shows how near to stand. It turns faster while active."""
        alpha = 0.9 if is_active else 0.4
        radians_a_second = 1.2 if is_active else 0.15
        turn = self._time * radians_a_second
        for start, end in self._dashes_round(at, radius, _DASHES, _DASH_LENGTH / radius, turn):
            self._canvas.line(start, end, width=2, colour=colour, alpha=alpha)

    def _dashes_round(
        self, at: Vec2d, radius: float, count: int, arc: float, turn: float = 0
    ) -> Iterator[tuple[XY, XY]]:
        """Yields the ends of a ring's dashes on the screen. Vectors would be slow for so many."""
        x, y = at - self._camera
        for dash in range(count):
            first = turn + math.tau * dash / count
            last = first + arc
            start = x + radius * math.cos(first), y + radius * math.sin(first)
            end = x + radius * math.cos(last), y + radius * math.sin(last)
            yield start, end

    def _paint_lightning(self, start: Vec2d, end: Vec2d, colour: RGB) -> None:
        """Draws two jagged bolts, each a white line in a glow of that colour."""
        chance = Random(int(self._time * _FLICKERS))
        aside = (end - start).perpendicular_normal()
        for _bolt in range(2):
            bends = []
            for n in range(_BOLT_PIECES + 1):
                share = n / _BOLT_PIECES
                on_line = start.interpolate_to(end, share) - self._camera
                freedom = math.sin(math.pi * share)  # The two ends stay put.
                bends.append(on_line + aside * chance.uniform(-_BOLT_STRAY, _BOLT_STRAY) * freedom)
            for bend, next_bend in pairwise(bends):
                self._canvas.line(bend, next_bend, 6, colour, alpha=0.5, soft=4, glow=True)
                self._canvas.line(bend, next_bend, 1.5, WHITE)
