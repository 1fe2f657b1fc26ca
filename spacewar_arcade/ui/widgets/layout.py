"""Rows, columns and panels.

A widget's natural size is what its contents need. Its wanted size is the same, unless it was given
a fixed one. Its least size is how far it can shrink when room is short.
"""

from collections.abc import Sequence
from typing import Any, Literal

from arcade import LBWH, XYWH

from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets.base import Widget

_LEAST_SHARE = 0.8  # A part with no least width of its own keeps this share of its width.


class Space(Widget):
    """Takes up the spare room."""

    grow = 1.0


class OneOf(Widget):
    """Shows one of its widgets but is as tall as the tallest, so that its neighbours stay put."""

    def __init__(self, children: Sequence[Widget], shown: int) -> None:
        super().__init__(*children)
        self._shown = self.parts[shown]

    def arrange(self) -> None:
        for part in self.parts:
            height = part.wanted_height(self.rect.width)
            part.place(self.rect.resize(height=height).align_top(self.rect.top))

    def paint(self, canvas: Canvas) -> None:
        self._shown.paint(canvas)

    @property
    def read_parts(self) -> Sequence[Widget]:
        return [self._shown]


class Column(Widget):
    """Stacks its parts from the top down. The growing ones share the spare height."""

    def __init__(self, *children: Widget | None, gap: float = GAP, pad: float = 0) -> None:
        super().__init__(*children)
        self.gap = gap
        self.pad = pad

    @property
    def _spacing(self) -> float:
        return self.gap * max(0, len(self.parts) - 1) + 2 * self.pad

    def natural_width(self) -> float:
        return super().natural_width() + 2 * self.pad

    def natural_height(self, width: float) -> float:
        return sum(part.wanted_height(width - 2 * self.pad) for part in self.parts) + self._spacing

    def least_height(self, width: float) -> float:
        if width not in self._least_heights:
            of_parts = sum(part.least_height(width - 2 * self.pad) for part in self.parts)
            self._least_heights[width] = self.fixed_height or of_parts + self._spacing
        return self._least_heights[width]

    def arrange(self) -> None:
        inner = inset(self.rect, self.pad)
        room = self.rect.height - self._spacing
        least_heights = [part.least_height(inner.width) for part in self.parts]
        # A growing part starts from its least height, so that a long list squeezes nothing else.
        heights = [
            least if part.grow else part.wanted_height(inner.width)
            for part, least in zip(self.parts, least_heights, strict=True)
        ]
        spare = room - sum(heights)
        if spare >= 0:
            shares = [part.grow for part in self.parts]
        else:
            # Each part gives up height as far as it has any above its least.
            shares = [height - least for height, least in zip(heights, least_heights, strict=True)]
            spare = max(spare, -sum(shares))
        all_shares = sum(shares) or 1  # If no part has a share, no height changes.
        top = inner.top
        for part, height, share in zip(self.parts, heights, shares, strict=True):
            height += spare * share / all_shares
            part.place(LBWH(inner.left, top - height, inner.width, height))
            top -= height + self.gap


class Row(Widget):
    """Sets its parts side by side. The growing ones share the spare width."""

    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        align: Literal["centre", "top", "fill"] = "centre",
    ) -> None:
        super().__init__(*children)
        self.gap = gap
        self.align = align
        self._widths_cache: dict[float, list[tuple[Widget, float]]] = {}

    def items(self) -> list[Item]:
        """A row of texts, such as a name and a score, is read as one line."""
        items = super().items()
        if len(items) > 1 and all(item.role == "text" for item in items):
            return [Item("text", ", ".join(item.name for item in items), self.rect)]
        return items

    def natural_width(self) -> float:
        return sum(part.wanted_width() for part in self.parts) + self.gap * (len(self.parts) - 1)

    def _widths(self, width: float) -> list[tuple[Widget, float]]:
        if width not in self._widths_cache:
            self._widths_cache[width] = self._share_out(width)
        return self._widths_cache[width]

    def _share_out(self, width: float) -> list[tuple[Widget, float]]:
        """Gives each part its width. The growing ones share what the others leave."""
        room = width - self.gap * (len(self.parts) - 1)
        growing = [part for part in self.parts if part.grow]
        all_growth = sum(part.grow for part in growing)
        left_over = room - sum(part.wanted_width() for part in self.parts if not part.grow)
        # The growing parts make do with less than they want, down to a third of the row.
        needed = min(sum(part.wanted_width() for part in growing), room / 3)
        if left_over >= needed:
            widths = [
                left_over * part.grow / all_growth if part.grow else part.wanted_width()
                for part in self.parts
            ]
        else:
            widths = self._squeezed(room)
        if any(given < part.wanted_width() for part, given in zip(self.parts, widths, strict=True)):
            widths = self._with_words_whole(widths)
        return list(zip(self.parts, widths, strict=True))

    def _squeezed(self, room: float) -> list[float]:
        """Returns widths for too little room: all parts without a fixed width shrink alike."""
        flexible_widths = {}
        for part in self.parts:
            if not part.fixed_width:
                widest = room / 2 if part.grow else room
                flexible_widths[part] = min(part.wanted_width(), widest)
        fixed = sum(part.fixed_width or 0 for part in self.parts)
        flexible_room = max(1, room - fixed)  # The fixed parts alone may overfill the row.
        wanted = sum(flexible_widths.values())
        scale = flexible_room / wanted if wanted else 0
        return [part.fixed_width or flexible_widths[part] * scale for part in self.parts]

    def _with_words_whole(self, widths: list[float]) -> list[float]:
        """Widens each part that is too narrow for its longest word, at the cost of the others."""
        surpluses = [_surplus(part, width) for part, width in zip(self.parts, widths, strict=True)]
        lacking = sum(-surplus for surplus in surpluses if surplus < 0)
        available = sum(surplus for surplus in surpluses if surplus > 0)
        moved = min(lacking, available)
        if not moved:
            return widths
        adjusted = []
        for width, surplus in zip(widths, surpluses, strict=True):
            if surplus > 0:
                adjusted.append(width - moved * (surplus / available))
            else:
                adjusted.append(width + moved * (-surplus / lacking))
        return adjusted

    def natural_height(self, width: float) -> float:
        return max((part.wanted_height(given) for part, given in self._widths(width)), default=0)

    def least_height(self, width: float) -> float:
        if width not in self._least_heights:
            of_parts = [part.least_height(given) for part, given in self._widths(width)]
            self._least_heights[width] = self.fixed_height or max(of_parts, default=0)
        return self._least_heights[width]

    def arrange(self) -> None:
        left = self.rect.left
        rect = self.rect
        for part, width in self._widths(rect.width):
            height = rect.height
            if self.align != "fill":
                height = min(height, part.wanted_height(width))
            top = rect.y + height / 2 if self.align == "centre" else rect.top
            part.place(self.mirrored_if_rtl(LBWH(left, top - height, width, height)))
            left += width + self.gap


def _surplus(part: Widget, width: float) -> float:
    """Returns how much of that width a part could give up. It is negative if it needs more."""
    if part.fixed_width:
        return 0
    least = part.least_width() or width * _LEAST_SHARE
    return width - least


def rows_of(cells: Sequence[Widget], across: int, **style: Any) -> list[Widget]:
    """Returns the cells in rows of that many. The last row is filled up with spaces."""
    padded = list(cells)
    while len(padded) % across:
        padded.append(Space())
    starts = range(0, len(padded), across)
    return [Row(*padded[start : start + across], **style) for start in starts]


class Panel(Column):
    def __init__(
        self, *children: Widget | None, gap: float = GAP, pad: float = 2 * GAP, edge: Ink = "edge"
    ) -> None:
        super().__init__(*children, gap=gap, pad=pad)
        self.edge = edge

    def paint(self, canvas: Canvas) -> None:
        look().paint_panel(canvas, self.rect, self.edge)
        super().paint(canvas)


class Centre(Widget):
    """Holds one widget in its middle: at most that wide, and as tall as it needs or `height`."""

    def __init__(self, child: Widget, width: float, height: float | None = None) -> None:
        super().__init__(child)
        self._width = width
        self._height = height

    def natural_height(self, width: float) -> float:
        return self._height or self.parts[0].wanted_height(min(width, self._width))

    def least_height(self, width: float) -> float:
        return self.parts[0].least_height(min(width, self._width))

    def arrange(self) -> None:
        rect = self.rect
        height = min(rect.height, self.natural_height(rect.width))
        self.parts[0].place(XYWH(rect.x, rect.y, min(rect.width, self._width), height))
