"""The skin and sizes in force, which every widget paints with."""

import math
from dataclasses import dataclass
from typing import Literal

from arcade import Rect

from spacewar_arcade.content.appearance.skins import Skin
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.magnification import MODEST_FONT_SCALE

GAP = 8  # Spaces between widgets are multiples of this many points.
_WIDEST_BUBBLE = 300
_BUBBLE_GAP = 4  # A bubble keeps this far from what it is about, and from the window's sides.
# An ink is a colour, or the name of one of the skin's colours.
Role = Literal["text", "muted", "accent", "on_accent", "good", "warning", "danger", "edge"]
Ink = Role | RGB


@dataclass(frozen=True)
class Look:
    skin: Skin
    accent: RGB
    scale: float  # A point has this many pixels.
    font_scale: float

    @property
    def is_text_large(self) -> bool:
        """Says whether type is so large for the layout that texts need the whole width."""
        return round(self.font_scale, 2) > MODEST_FONT_SCALE

    def accent_of(self, game_id: str) -> RGB:
        return self.skin.accents.get(game_id, self.accent)

    def colour(self, ink: Ink) -> RGB:
        if isinstance(ink, tuple):
            return ink
        colour: RGB = self.accent if ink == "accent" else getattr(self.skin, ink)
        return colour

    def typeset(
        self, text: str, type: fonts.Type, width: float = math.inf, most_lines: int | None = None
    ) -> fonts.Block:
        """Sets text in lines of at most that width, in points."""
        return fonts.set_text(text, self._pixels(type), type.bold, width * self.scale, most_lines)

    def _pixels(self, type: fonts.Type) -> int:
        return round(type.size * self.font_scale * self.scale)

    def widest_word(self, text: str, type: fonts.Type) -> float:
        return fonts.widest_word(text, self._pixels(type), type.bold) / self.scale

    def caret_places(self, line: str) -> list[float]:
        return [x / self.scale for x in fonts.caret_places(line, self._pixels(fonts.BODY))]

    def width_of(self, text: str, type: fonts.Type) -> float:
        return self.typeset(text, type).width / self.scale

    def height_of(
        self, text: str, type: fonts.Type, width: float = math.inf, most_lines: int | None = None
    ) -> float:
        return self.typeset(text, type, width, most_lines).height / self.scale

    def paint_panel(self, canvas: Canvas, rect: Rect, edge: Ink = "edge") -> None:
        skin = self.skin
        # Only the shadow's rim is drawn, since the panel hides the rest.
        shadow = inset(rect, 2).move(dy=-3)
        canvas.box(shadow, BLACK, skin.radius, alpha=0.28, soft=7, stroke=14)
        canvas.box(rect, blend(skin.panel, WHITE, 0.025), skin.radius, foot=skin.panel)
        canvas.box(rect, self.colour(edge), skin.radius, stroke=skin.edge_width)

    def paint_bubble(
        self, canvas: Canvas, text: str, beside: Rect, within: Rect, edge: Ink = "muted"
    ) -> None:
        """Paints a note above something, or below it when there is no room."""
        block = self.typeset(text, fonts.SMALL.strong, min(_WIDEST_BUBBLE, within.width - 40))
        rect = beside.resize(block.width / self.scale + 20, block.height / self.scale + 12)
        fits_above = beside.top + rect.height + GAP < within.top
        if fits_above:
            rect = rect.align_bottom(beside.top + _BUBBLE_GAP)
        else:
            rect = rect.align_top(beside.bottom - _BUBBLE_GAP)
        leftmost = within.left + _BUBBLE_GAP
        rightmost = within.right - _BUBBLE_GAP - rect.width
        rect = rect.align_left(max(leftmost, min(rect.left, rightmost)))
        self.paint_panel(canvas, rect, edge)
        canvas.text(block, rect, self.skin.text, "centre")

    def paint_caption(self, canvas: Canvas, text: str, square: Rect, board: Rect) -> None:
        """Paints a bubble that says at full size what a square's own small labels say."""
        with canvas.untranscribed():  # It covers other labels on purpose, so that is no overlap.
            self.paint_bubble(canvas, text, square, board)


_current: Look | None = None


def use(new: Look) -> None:
    global _current
    _current = new


def look() -> Look:
    assert _current, "no window is open"
    return _current
