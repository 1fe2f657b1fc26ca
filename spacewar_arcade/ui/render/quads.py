"""Sends quads to the graphics card, as many at a time as it can."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import cast

import pyglet.gl
from arcade import ArcadeContext
from arcade.gl import Buffer, BufferDescription, Framebuffer, Geometry, Texture2D

from spacewar_arcade.ui.render import shaders
from spacewar_arcade.ui.render.damage import EVERYWHERE, Box, Stroke, shared
from spacewar_arcade.ui.render.textures import Textures

# These are triangle strips for a filled quad and a hollow one. A third value of 1 means the inside.
_FILLED_CORNERS = ((-1, -1, 0), (1, -1, 0), (-1, 1, 0), (1, 1, 0))
_OUTLINE = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
_HOLLOW_CORNERS = [(x, y, inside) for x, y in _OUTLINE for inside in (0, 1)]
_QUAD_NUMBERS = 16
_FLOAT_BYTES = 4


def _fill_buffer(buffer: Buffer, address: int, size: int) -> None:
    """Replaces what it holds. Arcade's way takes several times as long, and this is done often."""
    gl = pyglet.gl
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, size, address, gl.GL_STREAM_DRAW)


class QuadRenderer:
    """Draws quads of 16 numbers, as `shaders.QUAD` describes them.

    They come in four groups of four, all sizes in pixels:

    - the place: the centre's x and y, half the width and half the height;
    - the form: the angle, the corners' radius, the outline's width and the edge's softness;
    - the colour;
    - a shape's colour at its foot, or the part of a picture that shows.
    """

    def __init__(self, ctx: ArcadeContext, textures: Textures) -> None:
        self.ctx = ctx
        self.textures = textures
        self.scale = 1.0
        self._quads = array("f")
        self._texture: Texture2D | None = None
        self._is_hollow = False
        self._scissored = EVERYWHERE
        self._shapes = ctx.program(
            vertex_shader=shaders.QUAD.replace("IS_PICTURE", "false"), fragment_shader=shaders.SHAPE
        )
        self._pictures = ctx.program(
            vertex_shader=shaders.QUAD.replace("IS_PICTURE", "true"),
            fragment_shader=shaders.PICTURE,
        )
        self._dots = ctx.program(vertex_shader=shaders.POINT, fragment_shader=shaders.DOT)
        self._buffer = ctx.buffer(reserve=64, usage="stream")
        self._quad = self._geometry(_FILLED_CORNERS)
        self._frame = self._geometry(_HOLLOW_CORNERS)
        self._point_buffer = ctx.buffer(reserve=28, usage="stream")
        points = BufferDescription(self._point_buffer, "3f 4f", ["in_point", "in_colour"])
        self._points = ctx.geometry([points], mode=ctx.POINTS)

    def _geometry(self, corners: Sequence[tuple[int, int, int]]) -> Geometry:
        corner_buffer = self.ctx.buffer(
            data=array("f", (part for corner in corners for part in corner))
        )
        instances = BufferDescription(
            self._buffer, shaders.QUAD_FORMAT, shaders.QUAD_ATTRIBUTES, instanced=True
        )
        descriptions = [BufferDescription(corner_buffer, "3f", ["in_corner"]), instances]
        return self.ctx.geometry(descriptions, mode=self.ctx.TRIANGLE_STRIP)

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.scale = scale
        self.textures.suit(pixels)
        for program in (self._shapes, self._pictures, self._dots):
            program["screen"] = pixels
        self._dots["scale"] = scale
        self.ctx.enable_only(self.ctx.BLEND)
        self.ctx.blend_func = self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA
        pyglet.gl.glEnable(pyglet.gl.GL_PROGRAM_POINT_SIZE)

    def _queue(self, texture: Texture2D | None, is_hollow: bool, quad: bytes) -> None:
        """Adds a quad to the batch under way, or starts a new one if that is of another kind."""
        if texture is not self._texture or is_hollow != self._is_hollow:
            self.flush()
            self._texture = texture
            self._is_hollow = is_hollow
        self._quads.frombytes(quad)

    def flush(self) -> None:
        if not self._quads:
            return
        address, numbers = self._quads.buffer_info()
        _fill_buffer(self._buffer, address, _FLOAT_BYTES * numbers)
        if self._texture:
            self.textures.fill(self._texture)
            self._texture.use(0)
        program = self._pictures if self._texture else self._shapes
        geometry = self._frame if self._is_hollow else self._quad
        corners = _HOLLOW_CORNERS if self._is_hollow else _FILLED_CORNERS
        geometry.render(program, vertices=len(corners), instances=len(self._quads) // _QUAD_NUMBERS)
        del self._quads[:]

    def send_ahead(self) -> None:
        """Has the driver begin on what was drawn so far, while Python prepares the rest."""
        self.flush()
        pyglet.gl.glFlush()

    def _scissor(self, box: Box) -> None:
        self.flush()
        self._scissored = box
        # Arcade's own would apply the screen's pixel ratio a second time.
        pyglet.gl.glEnable(pyglet.gl.GL_SCISSOR_TEST)
        left, bottom, right, top = box
        pyglet.gl.glScissor(left, bottom, max(0, right - left), max(0, top - bottom))

    @contextmanager
    def aside(self, target: Framebuffer) -> Iterator[None]:
        """Draws into another picture, and then restores the clipping that Arcade forgets."""
        self.flush()
        with target.activate():
            yield
        self._scissor(self._scissored)

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        self._scissor(box)
        yield
        self._scissor(EVERYWHERE)

    def replay(self, strokes: Iterable[Stroke], box: Box = EVERYWHERE) -> None:
        """Draws recorded strokes inside a box."""
        with self.within(box):
            self._draw_strokes(strokes, box, outer_clip=None)

    def _draw_strokes(self, strokes: Iterable[Stroke], within: Box, outer_clip: Box | None) -> None:
        """Draws each with its own clip. `outer_clip` is in force before and afterwards."""
        last_clip = outer_clip
        for texture, is_hollow, clip, quad in strokes:
            if clip != last_clip:
                last_clip = clip
                self._scissor(shared(within, clip or within))
            if callable(quad):
                self.flush()
                quad()
            else:
                self._queue(cast("Texture2D | None", texture), is_hollow, quad)
        if last_clip != outer_clip:
            self._scissor(shared(within, outer_clip or within))

    def _draw_points(self, points: memoryview) -> None:
        self._point_buffer.orphan(points.nbytes)
        self._point_buffer.write(points)
        self._points.render(self._dots, vertices=len(points))
