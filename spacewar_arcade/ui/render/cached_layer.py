"""Keeps the picture of what does not move, and paints again only the parts that change."""

import math
from collections.abc import Callable, Sequence

from arcade import Rect
from arcade.gl import Framebuffer
from pyglet import gl

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.damage import Box, Stroke, bounds, differences, gathered, touched


class _Sheet:
    """A picture, and the strokes that it shows."""

    def __init__(self, canvas: Canvas, pixels: tuple[int, int]) -> None:
        self._canvas, self.whole = canvas, (0, 0, *pixels)
        self.picture: Framebuffer = canvas.ctx.framebuffer(
            color_attachments=[canvas.ctx.texture(pixels)]
        )
        self._strokes: list[Stroke] = []
        self._bounds: dict[Stroke, Box] = {}

    def take(
        self, strokes: list[Stroke], beneath: Sequence[Box], prepare: Callable[[], None]
    ) -> list[Box]:
        """`beneath` is where its ground has changed. Returns where it was painted."""
        changed = differences(self._strokes, strokes)
        boxes = gathered([*beneath, *(box for one in changed for box in touched(one))], self.whole)
        if not boxes:
            self._strokes = strokes
            return []
        known = self._bounds
        placed = [known.get(stroke) or bounds(stroke) for stroke in strokes]
        self._strokes, self._bounds = strokes, dict(zip(strokes, placed, strict=True))
        with self.picture.activate():
            for box in boxes:
                left, bottom, right, top = box
                within = [
                    stroke
                    for (x0, y0, x1, y1), stroke in zip(placed, strokes, strict=True)
                    if x0 < right and x1 > left and y0 < top and y1 > bottom
                ]
                self._canvas.replay(within, box, prepare)
        return boxes

    def copy_out(self) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.picture.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*self.whole, *self.whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)


class CachedLayer:
    """Two sheets: what has settled, and a copy of that with the rest on it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._sheets: tuple[_Sheet, _Sheet] | None = None
        self._made_for: object = None
        self._stale_at = math.inf  # by the clock of the animated pictures

    def drop(self) -> None:
        self._sheets = None

    def show(
        self,
        pixels: tuple[int, int],
        ground: RGB,
        paint: Callable[[Canvas], None],
        anew: bool,
        part: Rect | None = None,
    ) -> None:
        """On the screen, or on that part of it."""
        canvas, ctx, textures = self._canvas, self._canvas.ctx, self._canvas.textures
        sheets, beneath = self._sheets, []
        if sheets is None or self._made_for != (pixels, ground):
            sheets = _Sheet(canvas, pixels), _Sheet(canvas, pixels)
            self._made_for, beneath = (pixels, ground), [sheets[0].whole]

        def clear() -> None:
            gl.glClearColor(ground[0] / 255, ground[1] / 255, ground[2] / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

        if anew or beneath or self._stale_at <= (textures.time or 0):
            self._sheets = None  # in case it fails half way
            settled, rest = canvas.record(paint)
            sheets[1].take(rest, sheets[0].take(settled, beneath, clear), sheets[0].copy_out)
            self._sheets, self._stale_at = sheets, textures.stale_at
        textures.stale_at = self._stale_at
        ctx.screen.use(force=True)
        with canvas.clipped(part):
            sheets[1].copy_out()
        ctx.screen.use(force=True)
