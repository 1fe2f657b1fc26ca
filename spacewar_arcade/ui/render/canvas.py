"""Draws smooth shapes, pictures and text in batches, without window antialiasing.

Everything is given in points, y upward; `scale` turns points into pixels.
"""

import math
from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, Protocol, cast

import pyglet.gl
from arcade import LBWH, LRBT, XYWH, ArcadeContext, Rect
from arcade.gl import Buffer, BufferDescription, Framebuffer, Geometry, Texture2D

from spacewar_arcade import i18n
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import fonts, isolates, shaders
from spacewar_arcade.ui.render.damage import EVERYWHERE, QUAD, Box, Stroke, shared
from spacewar_arcade.ui.render.textures import Textures

if TYPE_CHECKING:  # The launcher starts without numpy.
    import numpy as np
    from numpy.typing import NDArray

XY = tuple[float, float]
Align = Literal["left", "centre", "right"]
WHITE: RGB = (255, 255, 255)
BLACK: RGB = (0, 0, 0)
_CRISP = 0.7  # A clean edge is this many pixels soft.
_CRISP_BOX = 0.5  # A box's edges lie on whole pixels, so they need less.
# From this many pixels on, sparing the inside of an outline is worth a batch of its own.
_LARGE_OUTLINE = 20_000
# These are triangle strips for a filled quad and a hollow one. A third value of 1 means the inside.
_FILLED_CORNERS = ((-1, -1, 0), (1, -1, 0), (-1, 1, 0), (1, 1, 0))
_OUTLINE = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
_HOLLOW_CORNERS = [(x, y, inside) for x, y in _OUTLINE for inside in (0, 1)]
_QUAD_NUMBERS = 16
_FLOAT_BYTES = 4
_PLAIN_FORM = (0, 0, 0, 0)  # It is not turned, rounded, outlined or softened.
_WHOLE_PICTURE = (0, 0, 1, 1)


def blend(a: RGB, b: RGB, share: float) -> RGB:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def inset(rect: Rect, across: float, down: float | None = None) -> Rect:
    """Returns the rectangle with its sides moved inward. At least one point is left of it."""
    down = across if down is None else down
    return XYWH(rect.x, rect.y, max(1, rect.width - 2 * across), max(1, rect.height - 2 * down))


@lru_cache(maxsize=1024)
def _premultiplied(colour: RGB, alpha: float, glow: bool = False) -> tuple[float, ...]:
    """Returns a colour for the shaders. A glow has no alpha, so it adds to what is beneath."""
    red, green, blue = (part / 255 * alpha for part in colour)
    opacity = 0.0 if glow else alpha
    return red, green, blue, opacity


def _fill_buffer(buffer: Buffer, address: int, size: int) -> None:
    """Replaces what it holds. Arcade's way takes several times as long, and this is done often."""
    gl = pyglet.gl
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, size, address, gl.GL_STREAM_DRAW)


@dataclass(frozen=True)
class DrawnText:
    """A record of text that was drawn, so that a layout can be checked."""

    text: str
    rect: Rect
    clip: Rect | None
    cut: bool
    verbatim: bool  # It is a name, a path or a key, which no catalog translates.


class TextWatcher(Protocol):
    """Is told of each text as it is drawn, and may draw over it."""

    def see(self, drawn: DrawnText, block: fonts.Block, colour: RGB, alpha: float) -> None: ...
    def forget_covered(self) -> None: ...


class Canvas:
    """Turns each shape into a quad of 16 numbers, as `shaders.QUAD` describes them.

    They come in four groups of four, all sizes in pixels:

    - the place: the centre's x and y, half the width and half the height;
    - the form: the angle, the corners' radius, the outline's width and the edge's softness;
    - the colour;
    - a shape's colour at its foot, or the part of a picture that shows.

    Quads are gathered and drawn in batches. During `record` they are listed as strokes instead, and
    `replay` draws those.
    """

    def __init__(self, ctx: ArcadeContext, textures: Textures) -> None:
        self.ctx = ctx
        self.textures = textures
        self.scale = 1.0
        self.transcript: list[DrawnText] | None = None
        self.watcher: TextWatcher | None = None
        self._quads = array("f")
        self._texture: Texture2D | None = None
        self._is_hollow = False
        self._clip: Rect | None = None
        self._clip_box: Box | None = None
        self._scissored = EVERYWHERE
        self._recorded: list[Stroke] | None = None
        self._settled = 0  # This many of the recorded strokes came before the last `settle`.
        self._kept: dict[Hashable, tuple[object, list[Stroke]]] = {}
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

    def flush(self) -> None:
        self.textures.fill()
        if not self._quads:
            return
        address, numbers = self._quads.buffer_info()
        _fill_buffer(self._buffer, address, _FLOAT_BYTES * numbers)
        if self._texture:
            self._texture.use(0)
        program = self._pictures if self._texture else self._shapes
        geometry = self._frame if self._is_hollow else self._quad
        corners = _HOLLOW_CORNERS if self._is_hollow else _FILLED_CORNERS
        geometry.render(program, vertices=len(corners), instances=len(self._quads) // _QUAD_NUMBERS)
        del self._quads[:]

    def _add(self, texture: Texture2D | None, *values: float, hollow: bool = False) -> None:
        if self._recorded is not None:
            self._recorded.append((texture, hollow, self._clip_box, QUAD.pack(*values)))
        else:
            self._use(texture, hollow)
            self._quads.frombytes(QUAD.pack(*values))

    def _use(self, texture: Texture2D | None, hollow: bool) -> None:
        """Starts a new batch, unless the one under way is of that kind."""
        if texture is not self._texture or hollow != self._is_hollow:
            self.flush()
            self._texture = texture
            self._is_hollow = hollow

    def _snapped(self, rect: Rect) -> tuple[float, float, float, float]:
        """Returns a rectangle's centre and half sizes in pixels, with its edges on whole ones."""
        scale = self.scale
        left = round(rect.left * scale)
        right = round(rect.right * scale)
        bottom = round(rect.bottom * scale)
        top = round(rect.top * scale)
        return (left + right) / 2, (bottom + top) / 2, (right - left) / 2, (top - bottom) / 2

    @contextmanager
    def clipped(self, rect: Rect | None) -> Iterator[None]:
        outer = self._clip
        if rect and outer:
            self._set_clip((rect & outer) or LBWH(0, 0, 0, 0))
        else:
            self._set_clip(rect or outer)
        yield
        self._set_clip(outer)

    def pixels_of(self, rect: Rect) -> Box:
        left, bottom, width, height = (round(side * self.scale) for side in rect.lbwh)
        return left, bottom, left + width, bottom + height

    def _set_clip(self, rect: Rect | None) -> None:
        if rect == self._clip:
            return
        self._clip = rect
        self._clip_box = self.pixels_of(rect) if rect else None
        if self._recorded is None:
            self._scissor(self._clip_box or EVERYWHERE)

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

    def record(self, paint: Callable[["Canvas"], None]) -> tuple[list[Stroke], list[Stroke]]:
        """Returns the strokes that `paint` would draw, up to its last `settle` and after it."""
        strokes: list[Stroke] = []
        self._recorded = strokes
        self._settled = 0
        try:
            paint(self)
        finally:
            self._recorded = None
            self._clip = None
            self._clip_box = None
        return strokes[: self._settled], strokes[self._settled :]

    def settle(self) -> None:
        """Says that all painted so far seldom changes, so it can be kept as one picture."""
        self._settled = len(self._recorded or ())

    @property
    def _reports_text(self) -> bool:
        return self.transcript is not None or self.watcher is not None

    def cover(self) -> None:
        """Says that a dialog covers all the text drawn so far, which is then not being read."""
        if self.transcript is not None:
            self.transcript.clear()
        if self.watcher:
            self.watcher.forget_covered()

    def keep(self, place: Hashable, looks: object, paint: Callable[[], None]) -> None:
        """Calls `paint`, or reuses its last strokes for that `place` if `looks` is the same."""
        if self._reports_text:
            paint()
            return
        textures = self.textures
        key = looks, self.scale, self._clip, i18n.current(), textures.reloads
        kept_key, strokes = self._kept.get(place, (None, []))
        if kept_key != key:
            frames = textures.frames_given
            strokes = self._strokes_of(paint)
            if textures.frames_given == frames:  # An animated picture is never kept.
                self._kept[place] = key, strokes
        if self._recorded is None:
            self._draw_strokes(strokes, EVERYWHERE, self._clip_box)
        else:
            self._recorded += strokes

    def drop_kept(self) -> None:
        """Lets go of the kept strokes, and of the textures that have not been used lately."""
        self._kept.clear()
        self.textures.shrink()

    def _strokes_of(self, paint: Callable[[], None]) -> list[Stroke]:
        outer = self._recorded
        strokes: list[Stroke] = []
        self._recorded = strokes
        try:
            paint()
        finally:
            self._recorded = outer
        return strokes

    def replay(self, strokes: Iterable[Stroke], within: Box, prepare: Callable[[], None]) -> None:
        """Draws recorded strokes inside a box, after `prepare` has laid the ground there."""
        self._scissor(within)
        prepare()
        self._draw_strokes(strokes, within, outer_clip=None)
        self._scissor(EVERYWHERE)

    def _draw_strokes(self, strokes: Iterable[Stroke], within: Box, outer_clip: Box | None) -> None:
        """Draws each with its own clip. `outer_clip` is in force before and afterwards."""
        last_clip = outer_clip
        for texture, is_hollow, clip, quad in strokes:
            if clip != last_clip:
                last_clip = clip
                self._scissor(shared(within, clip or within))
            if callable(quad):
                self.directly(quad)
            else:
                self._use(cast("Texture2D | None", texture), is_hollow)
                self._quads.frombytes(quad)
        if last_clip != outer_clip:
            self._scissor(shared(within, outer_clip or within))

    def send_ahead(self) -> None:
        """Has the driver begin on what was drawn so far, while Python prepares the rest."""
        self.flush()
        pyglet.gl.glFlush()

    def directly(self, draw: Callable[[], None]) -> None:
        """Calls a function that draws with its own program, in its turn among the shapes."""
        if self._recorded is None:
            self.flush()
            draw()
        else:
            self._recorded.append((None, False, self._clip_box, draw))

    def box(
        self,
        rect: Rect,
        colour: RGB,
        radius: float = 0,
        *,
        alpha: float = 1,
        stroke: float = 0,
        soft: float = 0,
        foot: RGB | None = None,
    ) -> None:
        """Draws a box, filled or with an outline of width `stroke` inside its edge.

        Its edge is blurred over `soft` points, and it fades downward to the colour `foot`.
        """
        x, y, half_width, half_height = self._snapped(rect)
        if stroke:
            stroke = max(1, round(stroke * self.scale))
        radius = min(radius * self.scale, half_width, half_height)
        softness = soft * self.scale if soft else _CRISP_BOX
        form = (0, radius, stroke, softness)
        paints = (*_premultiplied(colour, alpha), *_premultiplied(foot or colour, alpha))
        hollow = stroke > 0 and 4 * half_width * half_height > _LARGE_OUTLINE
        self._add(None, x, y, half_width, half_height, *form, *paints, hollow=hollow)

    def disc(
        self,
        at: XY,
        radius: float,
        colour: RGB,
        *,
        alpha: float = 1,
        stroke: float = 0,
        soft: float = 0,
        glow: bool = False,
    ) -> None:
        scale = self.scale
        x, y = at
        radius *= scale
        softness = soft * scale if soft else _CRISP
        place = (x * scale, y * scale, radius, radius)
        form = (0, radius, stroke * scale, softness)
        paint = _premultiplied(colour, alpha, glow)
        self._add(None, *place, *form, *paint, *paint)

    def line(
        self,
        start: XY,
        end: XY,
        width: float,
        colour: RGB,
        *,
        alpha: float = 1,
        soft: float = 0,
        glow: bool = False,
    ) -> None:
        """Draws a line with round ends, as a box that is turned and fully rounded."""
        scale = self.scale
        x0, y0, x1, y1 = (part * scale for part in (*start, *end))
        half_width = width / 2 * scale
        half_length = math.hypot(x1 - x0, y1 - y0) / 2 + half_width
        angle = math.atan2(y1 - y0, x1 - x0)
        softness = soft * scale if soft else _CRISP
        place = ((x0 + x1) / 2, (y0 + y1) / 2, half_length, half_width)
        form = (angle, half_width, 0, softness)
        paint = _premultiplied(colour, alpha, glow)
        self._add(None, *place, *form, *paint, *paint)

    def dashes(self, start: XY, end: XY, width: float, colour: RGB, alpha: float = 1) -> None:
        """Cuts the line into equal stretches, and draws the middle 40% of each."""
        stretch_length = 5 * width + 2
        count = max(1, round(math.dist(start, end) / stretch_length))
        across = (end[0] - start[0]) / count
        up = (end[1] - start[1]) / count
        for index in range(count):
            dash_start = start[0] + across * (index + 0.3), start[1] + up * (index + 0.3)
            dash_end = start[0] + across * (index + 0.7), start[1] + up * (index + 0.7)
            self.line(dash_start, dash_end, width, colour, alpha=alpha)

    def hexagons(
        self,
        centres: Sequence[XY],
        width: float,
        colour: RGB,
        alpha: float = 1,
        stroke: float = 0,
        stretch: float = 1,
    ) -> None:
        """Draws regular hexagons of that width, which are then stretched sideways."""
        pixels = max(2, round(width * self.scale))
        texture = self.textures.hexagon(pixels, round(stroke * self.scale, 1))
        half = texture.width / 2
        paint = _premultiplied(colour, alpha)
        scale = self.scale
        all_but_centre = (half * stretch, half, *_PLAIN_FORM, *paint, *_WHOLE_PICTURE)
        for x, y in centres:
            self._add(texture, x * scale, y * scale, *all_but_centre)

    def picture(
        self,
        name: str,
        rect: Rect,
        *,
        tint: RGB = WHITE,
        alpha: float = 1,
        angle: float = 0,
        cover: bool = False,
        radius: float = 0,
        glow: bool = False,
    ) -> None:
        """Draws a picture fitted inside the rectangle, or cropped to cover it.

        The angle is in radians, anticlockwise.
        """
        if cover and self.textures.is_missing(name):  # Its stand-in would fill the screen.
            return
        width, height = self.textures.size(name)
        ratios = rect.width / width, rect.height / height
        zoom = (max(ratios) if cover else min(ratios)) * self.scale
        texture = self.textures.picture(name, width * zoom)
        x = rect.x * self.scale
        y = rect.y * self.scale
        half_width = width * zoom / 2
        half_height = height * zoom / 2
        # These shares of the picture show on each side of its middle.
        shown_across = 0.5
        shown_down = 0.5
        if cover:
            x, y, cropped_half_width, cropped_half_height = self._snapped(rect)
            shown_across = 0.5 * cropped_half_width / half_width
            shown_down = 0.5 * cropped_half_height / half_height
            half_width = cropped_half_width
            half_height = cropped_half_height
        place = (x, y, half_width, half_height)
        form = (angle, radius * self.scale, 0, 0)
        part = (0.5 - shown_across, 0.5 - shown_down, 0.5 + shown_across, 0.5 + shown_down)
        self._add(texture, *place, *form, *_premultiplied(tint, alpha, glow), *part)

    def image(
        self,
        texture: Texture2D,
        rect: Rect,
        part: tuple[float, float, float, float] = _WHOLE_PICTURE,
        *,
        tint: RGB = WHITE,
        alpha: float = 1,
        radius: float = 0,
        glow: bool = False,
        angle: float = 0,
    ) -> None:
        """Stretches a texture over the rectangle.

        `part` is left, top, right and bottom, as shares.
        """
        place = (v * self.scale for v in (rect.x, rect.y, rect.width / 2, rect.height / 2))
        form = angle, radius * self.scale, 0, 0
        self._add(texture, *place, *form, *_premultiplied(tint, alpha, glow), *part)

    def icon(
        self, name: str, at: XY, size: float, colour: RGB, alpha: float = 1, angle: float = 0
    ) -> None:
        rect = XYWH(*at, size, size)
        picture = f"assets/images/icons/{name}.png"
        self.picture(picture, rect, tint=colour, alpha=alpha, angle=angle, cover=True)

    def text(
        self,
        block: fonts.Block,
        rect: Rect,
        colour: RGB,
        align: Align = "left",
        *,
        alpha: float = 1,
        verbatim: bool = False,
    ) -> None:
        """Draws text centred from top to bottom, and on whole pixels so that it stays sharp."""
        scale = self.scale
        size = block.size
        paint = _premultiplied(colour, alpha)
        # This share of the room that a line leaves goes to its left.
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        top = rect.y * scale + block.height / 2
        language = i18n.current().locale
        for index, line in enumerate(block.lines):
            setting = (line, size, block.bold, block.is_rtl)
            spare = fonts.margin(line, size)
            texture = self.textures.made((*setting, language), partial(fonts.rasterise, *setting))
            room = rect.width * scale - fonts.text_width(line, size, block.bold)
            half_width = texture.width / 2
            half_height = texture.height / 2
            x = round(rect.left * scale + room * share) - spare + half_width
            y = round(top - index * size * fonts.LINE_HEIGHT) + spare - half_height
            self._add(texture, x, y, half_width, half_height, *_PLAIN_FORM, *paint, *_WHOLE_PICTURE)
        if self._reports_text:
            width = block.width / scale
            height = block.height / scale
            taken = LBWH(
                rect.left + (rect.width - width) * share, rect.y - height / 2, width, height
            )
            cut = block.cut or width > rect.width + 2 or height > rect.height + 2
            shown = isolates.without_signs(" ".join(block.lines))
            drawn = DrawnText(shown, taken, self._clip, cut, verbatim)
            if self.transcript is not None:
                self.transcript.append(drawn)
            if self.watcher:
                self.watcher.see(drawn, block, colour, alpha)

    def dots(self, points: "NDArray[np.float32]") -> None:
        """Draws particles. Each row has x, y, a size and a premultiplied colour."""

        def draw() -> None:
            self._point_buffer.orphan(points.nbytes)
            self._point_buffer.write(points.data)
            self._points.render(self._dots, vertices=len(points))

        if len(points) == 0:
            return
        if self._recorded is None:
            self.directly(draw)
        else:  # A recorded function has no bounds of its own, so a clip gives it some.
            columns = points[:, :3].T.copy()  # Searching along a row is much quicker.
            left, bottom, _smallest = map(float, columns.min(axis=1))
            right, top, largest = map(float, columns.max(axis=1))
            with self.clipped(inset(LRBT(left, right, bottom, top), -largest)):
                self.directly(draw)
