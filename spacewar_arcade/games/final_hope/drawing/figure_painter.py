"""The base class of what draws things on the ground, with its glows, shadows and sprites."""

import math
from itertools import pairwise
from random import Random

from arcade import XYWH
from PIL import Image, ImageOps
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend

DIM: RGB = (120, 120, 165)
_MARGIN = 130  # Something may stand this far off the screen and still show.


def _halo() -> Image.Image:
    """Returns a white spot that fades to nothing at its rim."""
    fall = ImageOps.invert(Image.radial_gradient("L").resize((64, 64)))
    return Image.merge("RGBa", (fall.point(lambda v: 255 * (max(0, v - 76) / 179) ** 2),) * 4)


class FigurePainter:
    """Lasts for one frame, which shows the world `lag` seconds before its last tick."""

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
        x = at[0] - self._camera[0]
        y = at[1] - self._camera[1]
        return -_MARGIN < x < self._view[0] + _MARGIN and -_MARGIN < y < self._view[1] + _MARGIN

    def _glow(self, at: Vec2d, radius: float, colour: RGB, alpha: float) -> None:
        rect = XYWH(*(at - self._camera), 2 * radius, 2 * radius)
        self._canvas.image(self._halo_texture, rect, tint=colour, alpha=min(1, alpha), glow=True)

    def _shadow(self, at: Vec2d, across: float, down: float) -> None:
        rect = XYWH(*(at - self._camera), 2 * across, 2 * down)
        self._canvas.image(self._halo_texture, rect, tint=BLACK, alpha=0.9)

    def _sprite(
        self, name: str, at: Vec2d, width: float, tint: RGB = WHITE, angle: float = 0
    ) -> None:
        rect = XYWH(*(at - self._camera), width, 4 * width)
        self._canvas.picture(inks.picture(name), rect, tint=tint, angle=angle)

    def _lighting(self, at: Vec2d, least: float = 0) -> RGB:
        """Returns the tint of something that the runner's light falls on, at least that bright."""
        return blend(DIM, WHITE, max(least, min(1, 1.3 - at.get_distance(self._runner_at) / 260)))

    def _reach_ring(self, at: Vec2d, colour: RGB, is_active: bool, radius: float = 0) -> None:
        """Draws a ring of dashes that shows how near to stand."""
        arm = Vec2d(radius or self._world.rules.reach, 0)
        alpha = 0.9 if is_active else 0.4
        for n in range(18):
            turn = math.tau * n / 18 + self._time * (1.2 if is_active else 0.15)
            start = at - self._camera + arm.rotated(turn)
            end = at - self._camera + arm.rotated(turn + 10 / arm.x)  # A dash is 10 points long.
            self._canvas.line(start, end, 2, colour, alpha=alpha)

    def _lightning(self, start: Vec2d, end: Vec2d, colour: RGB) -> None:
        chance = Random(int(self._time * 18))
        aside = (end - start).perpendicular_normal()
        for _arc in range(2):
            bends = []
            for n in range(8):
                on_line = start.interpolate_to(end, n / 7) - self._camera
                bends.append(on_line + aside * chance.uniform(-13, 13) * math.sin(math.pi * n / 7))
            for bend, next_bend in pairwise(bends):
                self._canvas.line(bend, next_bend, 6, colour, alpha=0.5, soft=4, glow=True)
                self._canvas.line(bend, next_bend, 1.5, WHITE)
