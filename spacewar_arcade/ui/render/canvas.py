"""Draws smooth shapes, pictures and text in batches, without window antialiasing.

Everything is given in points, y upward; `scale` turns points into pixels.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, Protocol

from arcade import LBWH, LRBT, XYWH, Rect
from arcade.gl import Texture2D

from spacewar_arcade import i18n
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import fonts, isolates
from spacewar_arcade.ui.render.damage import EVERYWHERE
from spacewar_arcade.ui.render.recorder import StrokeRecorder
from spacewar_arcade.ui.render.text_atlas import LineKey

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
_PLAIN_FORM = (0, 0, 0, 0)  # It is not turned, rounded, outlined or softened.
_WHOLE_PICTURE = (0, 0, 1, 1)
# This share of the room that a line of text leaves goes to its left.
_SHARE_ON_THE_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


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


class Canvas(StrokeRecorder):
    """Turns each shape, picture and line of text into a quad."""

    transcript: list[DrawnText] | None = None
    watcher: TextWatcher | None = None
    is_unfinished = False  # A painter sets this if it has left slow work to the next frame.

    def _snapped(self, rect: Rect) -> tuple[float, float, float, float]:
        """Returns a rectangle's centre and half sizes in pixels, with its edges on whole ones."""
        scale = self.scale
        left = round(rect.left * scale)
        right = round(rect.right * scale)
        bottom = round(rect.bottom * scale)
        top = round(rect.top * scale)
        return (left + right) / 2, (bottom + top) / 2, (right - left) / 2, (top - bottom) / 2

    @property
    def _reports_text(self) -> bool:
        return self.transcript is not None or self.watcher is not None

    @contextmanager
    def untranscribed(self) -> Iterator[None]:
        """Leaves text out of the transcript, where it would pass for overlapping or cut off."""
        transcript = self.transcript
        self.transcript = None
        yield
        self.transcript = transcript

    def cover(self) -> None:
        """Says that a dialog covers all the text drawn so far, which is then not being read."""
        if self.transcript is not None:
            self.transcript.clear()
        if self.watcher:
            self.watcher.forget_covered()

    def keep(self, place: Hashable, looks: object, paint: Callable[[], None]) -> None:
        if self._reports_text:  # Strokes that were kept would report none.
            paint()
        else:
            super().keep(place, looks, paint)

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
        share = _SHARE_ON_THE_LEFT[align]
        top = rect.y * scale + block.height / 2
        for index, line in enumerate(block.lines):
            room = rect.width * scale - fonts.text_width(line, size, block.bold)
            left = round(rect.left * scale + room * share)
            self._add_line(line, block, left, round(top - index * size * fonts.LINE_HEIGHT), paint)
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

    def _add_line(
        self, line: str, block: fonts.Block, left: int, top: int, paint: tuple[float, ...]
    ) -> None:
        """Adds those pieces of a line that the clip does not hide. Its corner is in pixels."""
        margin = fonts.margin(line, block.size)
        start = left - margin
        end = start + fonts.picture_width(line, block.size, block.bold)
        clip_left, _bottom, clip_right, _top = self._clip_box or EVERYWHERE
        language = i18n.current().locale
        for piece, piece_left in enumerate(range(start, min(end, clip_right), fonts.PIECE_WIDTH)):
            if piece_left + fonts.PIECE_WIDTH <= clip_left:
                continue
            key = LineKey(line, block.size, block.bold, block.is_rtl, language, piece)
            texture, part, half_width, half_height = self.textures.lines.picture(key)
            x = piece_left + half_width
            y = top + margin - half_height
            self._add(texture, x, y, half_width, half_height, *_PLAIN_FORM, *paint, *part)

    def dots(self, points: "NDArray[np.float32]") -> None:
        """Draws particles. Each row has x, y, a size and a premultiplied colour."""
        if len(points) == 0:
            return
        draw = partial(self._draw_points, points.data)
        if self._recorded is None:
            self.directly(draw)
        else:  # A recorded function has no bounds of its own, so a clip gives it some.
            columns = points[:, :3].T.copy()  # Searching along a row is much quicker.
            left, bottom, _smallest = map(float, columns.min(axis=1))
            right, top, largest = map(float, columns.max(axis=1))
            with self.clipped(inset(LRBT(left, right, bottom, top), -largest)):
                self.directly(draw)
