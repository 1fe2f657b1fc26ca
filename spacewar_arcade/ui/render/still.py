"""Keeps the picture of what does not move, so that a frame only copies it."""

import math
from collections.abc import Callable

from arcade.gl import Framebuffer

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render.canvas import Canvas


class Still:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._picture: Framebuffer | None = None
        self._stale_at = math.inf  # by the clock of the animated pictures

    def drop(self) -> None:
        self._picture = None

    def show(
        self, pixels: tuple[int, int], ground: RGB, paint: Callable[[Canvas], None], anew: bool
    ) -> None:
        ctx, textures = self._canvas.ctx, self._canvas.textures
        if self._picture is None or self._picture.size != pixels:
            self._picture = ctx.framebuffer(color_attachments=[ctx.texture(pixels)])
            anew = True
        if anew or self._stale_at <= (textures.time or 0):
            with self._picture.activate():
                self._picture.clear(color=ground)
                paint(self._canvas)
                self._canvas.flush()
            self._stale_at = textures.stale_at
        textures.stale_at = self._stale_at
        ctx.screen.use(force=True)
        ctx.copy_framebuffer(self._picture, ctx.screen, depth=False)
        ctx.screen.use(force=True)
