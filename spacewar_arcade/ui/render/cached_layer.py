"""Keeps the picture of what does not move, and paints again only the parts that change.

Painting is recorded as a list of strokes, each one shape or picture. `damage` compares that list
with the last one, and only the strokes that reach into the boxes that differ are drawn.
"""

import math
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache

from arcade import ArcadeContext, Rect
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program
from pyglet import gl

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import shaders
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.damage import (
    Box,
    Stroke,
    bounds,
    differences,
    gathered,
    in_groups_apart,
    touched,
)


def _copy(source: Framebuffer, taken: Box, put: Box) -> None:
    """Copies a box into whatever is being drawn to.

    Without a graphics card, that is much quicker than to copy everything and have it clipped.
    """
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*taken, *put, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)


@lru_cache(maxsize=1)
def _turning_over(ctx: ArcadeContext) -> tuple[Program, Geometry]:
    """Returns a program that draws a picture upside down, and a square that covers its target."""
    program = ctx.program(vertex_shader=shaders.COVER, fragment_shader=shaders.UPSIDE_DOWN)
    corners = ctx.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1)))
    description = BufferDescription(corners, "2f", ["in_corner"])
    return program, ctx.geometry([description], mode=ctx.TRIANGLE_STRIP)


class _ScreenCopy:
    """Holds a picture as a window does: with the top row first, and blue before red.

    A software renderer copies that to the window twenty times faster than any other.
    """

    def __init__(self, canvas: Canvas, pixels: tuple[int, int]) -> None:
        self._canvas = canvas
        width, height = pixels
        self._height = height
        self.outdated: list[Box] = []  # The source has changed in these boxes.
        ctx = canvas.ctx
        # Arcade cannot ask for this order of colours, so the texture gets its real storage here.
        texture = ctx.texture((1, 1))
        texture.use(0)
        border = 0
        layout = (gl.GL_BGRA, gl.GL_UNSIGNED_BYTE)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, border, *layout, None)
        self._picture = ctx.framebuffer(color_attachments=[texture])
        self._picture.viewport = (0, 0, width, height)

    def take(self, source: Framebuffer) -> None:
        """Copies the outdated boxes, upside down.

        A plain copy could turn them over too, but the driver would compile that at every start.
        """
        if not self.outdated:
            return
        canvas = self._canvas
        program, square = _turning_over(canvas.ctx)
        with canvas.aside(self._picture):
            source.color_attachments[0].use(0)
            program["height"] = self._height
            gl.glDisable(gl.GL_BLEND)
            for left, bottom, right, top in self.outdated:
                gl.glScissor(left, self._height - top, right - left, top - bottom)
                square.render(program)
            gl.glEnable(gl.GL_BLEND)
        self.outdated.clear()

    def copy_out(self, box: Box) -> None:
        left, bottom, right, top = box
        upside_down = left, self._height - bottom, right, self._height - top
        _copy(self._picture, upside_down, box)


class _Sheet:
    """Holds a picture on the graphics card, and the strokes that it shows."""

    def __init__(self, canvas: Canvas, pixels: tuple[int, int]) -> None:
        self._canvas = canvas
        self.whole = (0, 0, *pixels)
        self.picture: Framebuffer = canvas.ctx.framebuffer(
            color_attachments=[canvas.ctx.texture(pixels)]
        )
        self._strokes: list[Stroke] = []
        self._bounds: dict[Stroke, Box] = {}

    def update(
        self, strokes: list[Stroke], beneath: Sequence[Box], prepare: Callable[[Box], None]
    ) -> list[Box]:
        """Paints the places where the new strokes differ from the last, and returns them.

        `beneath` lists where the ground under the sheet has changed, and `prepare` lays that
        ground in a box.
        """
        changed = differences(self._strokes, strokes)
        damaged = list(beneath)
        for stroke in changed:
            damaged += touched(stroke)
        boxes = gathered(damaged, self.whole)
        if not boxes:
            self._strokes = strokes
            return []
        known = self._bounds
        stroke_boxes = [known.get(stroke) or bounds(stroke) for stroke in strokes]
        self._strokes = strokes
        self._bounds = dict(zip(strokes, stroke_boxes, strict=True))
        with self.picture.activate():
            # To lay the ground waits for all that is being drawn, so it is done for many at once.
            for apart in in_groups_apart(boxes):
                for box in apart:
                    with self._canvas.within(box):
                        prepare(box)
                for box in apart:
                    left, bottom, right, top = box
                    within = [
                        stroke
                        for (x0, y0, x1, y1), stroke in zip(stroke_boxes, strokes, strict=True)
                        if x0 < right and x1 > left and y0 < top and y1 > bottom
                    ]
                    self._canvas.replay(within, box)
                    if box in (apart[0], apart[-1]):  # The largest comes first.
                        self._canvas.send_ahead()
        return boxes

    def copy_out(self, box: Box) -> None:
        _copy(self.picture, box, box)


class CachedLayer:
    """Keeps two sheets: one of what seldom changes, and a copy of it with the rest on top."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._sheets: tuple[_Sheet, _Sheet, _ScreenCopy] | None = None
        self._made_for: object = None
        self._stale_at = math.inf  # An animated picture needs its next frame at this time.

    def drop(self) -> None:
        self._sheets = None

    def update(
        self,
        pixels: tuple[int, int],
        ground: RGB,
        paint: Callable[[Canvas], None],
        has_changed: bool,
    ) -> None:
        """Has the driver repaint the picture if need be, and does not wait for that."""
        canvas = self._canvas
        textures = self._canvas.textures
        sheets = self._sheets
        beneath: list[Box] = []  # New sheets need their ground laid everywhere.
        if sheets is None or self._made_for != (pixels, ground):
            sheets = _Sheet(canvas, pixels), _Sheet(canvas, pixels), _ScreenCopy(canvas, pixels)
            self._made_for = (pixels, ground)
            beneath = [sheets[0].whole]

        lower, upper, screen_copy = sheets

        def clear(_box: Box) -> None:
            gl.glClearColor(ground[0] / 255, ground[1] / 255, ground[2] / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

        has_new_frame = self._stale_at <= (textures.time or 0)
        if has_changed or beneath or has_new_frame:
            self._sheets = None  # If painting fails half way, the next frame starts afresh.
            settled, rest = canvas.record(paint)
            repainted = lower.update(settled, beneath, clear)
            screen_copy.outdated += upper.update(rest, repainted, lower.copy_out)
            self._sheets = sheets
            self._stale_at = textures.stale_at
        textures.stale_at = self._stale_at

    def show(self, part: Rect | None = None) -> None:
        """Copies the picture, or a `part` of it, to the screen."""
        assert self._sheets, "there is no picture yet"
        _lower, upper, screen_copy = self._sheets
        canvas = self._canvas
        screen_copy.take(upper.picture)
        canvas.ctx.screen.use(force=True)
        screen_copy.copy_out(canvas.pixels_of(part) if part else upper.whole)
        canvas.ctx.screen.use(force=True)
        canvas.send_ahead()
