"""Lists what is drawn as strokes, so that it can be compared, kept and drawn later."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Self

from arcade import LBWH, ArcadeContext, Rect
from arcade.gl import Texture2D

from spacewar_arcade import i18n
from spacewar_arcade.ui.render.damage import EVERYWHERE, QUAD, Box, Stroke
from spacewar_arcade.ui.render.quads import QuadRenderer
from spacewar_arcade.ui.render.textures import Textures


class StrokeRecorder(QuadRenderer):
    """Draws at once, except during `record`. It then lists strokes, which `replay` draws."""

    def __init__(self, ctx: ArcadeContext, textures: Textures) -> None:
        super().__init__(ctx, textures)
        self._clip: Rect | None = None
        self._clip_box: Box | None = None
        self._recorded: list[Stroke] | None = None
        self._settled = 0  # This many of the recorded strokes came before the last `settle`.
        self._kept: dict[Hashable, tuple[object, list[Stroke]]] = {}

    def _add(self, texture: Texture2D | None, *values: float, hollow: bool = False) -> None:
        if self._recorded is not None:
            self._recorded.append((texture, hollow, self._clip_box, QUAD.pack(*values)))
        else:
            self._queue(texture, hollow, QUAD.pack(*values))

    def directly(self, draw: Callable[[], None]) -> None:
        """Calls a function that draws with its own program, in its turn among the shapes."""
        if self._recorded is None:
            self.flush()
            draw()
        else:
            self._recorded.append((None, False, self._clip_box, draw))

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

    def record(self, paint: Callable[[Self], None]) -> tuple[list[Stroke], list[Stroke]]:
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

    def keep(self, place: Hashable, looks: object, paint: Callable[[], None]) -> None:
        """Calls `paint`, or reuses its last strokes for that `place` if `looks` is the same."""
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
