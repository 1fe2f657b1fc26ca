"""Keeps the picture of what does not move, and paints again only the parts that change."""

import math
from collections.abc import Callable

from arcade.gl import Framebuffer

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.damage import Box, Stroke, bounds, damage


class Still:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._picture: Framebuffer | None = None
        self._strokes: list[Stroke] = []
        self._ground: RGB | None = None
        self._stale_at = math.inf  # by the clock of the animated pictures

    def drop(self) -> None:
        self._picture, self._strokes = None, []

    def show(
        self, pixels: tuple[int, int], ground: RGB, paint: Callable[[Canvas], None], anew: bool
    ) -> None:
        ctx, textures = self._canvas.ctx, self._canvas.textures
        if self._picture is None or self._picture.size != pixels:
            self._picture = ctx.framebuffer(color_attachments=[ctx.texture(pixels)])
            self._ground, anew = None, True
        if anew or self._stale_at <= (textures.time or 0):
            before, self._strokes = self._strokes, self._canvas.record(paint)
            whole: Box = (0, 0, *pixels)
            boxes = damage(before, self._strokes, whole) if ground == self._ground else [whole]
            self._ground = None  # until it is done, in case it fails
            with self._picture.activate():
                self._paint_within(boxes, ground)
            self._ground = ground
            self._stale_at = textures.stale_at
        textures.stale_at = self._stale_at
        ctx.screen.use(force=True)
        ctx.copy_framebuffer(self._picture, ctx.screen, depth=False)
        ctx.screen.use(force=True)

    def _paint_within(self, boxes: list[Box], ground: RGB) -> None:
        placed = [(*bounds(stroke), stroke) for stroke in self._strokes] if boxes else []
        for box in boxes:
            left, bottom, right, top = box
            strokes = [
                stroke
                for x0, y0, x1, y1, stroke in placed
                if x0 < right and x1 > left and y0 < top and y1 > bottom
            ]
            self._canvas.replay(strokes, box, ground)
