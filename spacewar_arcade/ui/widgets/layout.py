"""Rows, columns and panels."""

from collections.abc import Sequence
from typing import Any, Literal

from arcade import LBWH, XYWH

from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets.base import Widget

_SQUEEZE = 0.8  # A part that gives room to a button keeps at least this share of its width.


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


class Column(Widget):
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
        least = sum(part.least_height(width - 2 * self.pad) for part in self.parts) + self._spacing
        return self.fixed_height or least

    def arrange(self) -> None:
        inner = inset(self.rect, self.pad)
        room = self.rect.height - self._spacing
        least = [part.least_height(inner.width) for part in self.parts]
        # A growing part starts from its least height, so that a long list squeezes nothing else.
        heights = [
            low if part.grow else part.wanted_height(inner.width)
            for part, low in zip(self.parts, least, strict=True)
        ]
        spare = room - sum(heights)
        shares = [part.grow for part in self.parts]
        if spare < 0:  # Each part gives up height as far as it has any above its least.
            shares = [height - low for height, low in zip(heights, least, strict=True)]
            spare = max(spare, -sum(shares))
        top = inner.top
        for part, height, share in zip(self.parts, heights, shares, strict=True):
            height += spare * share / (sum(shares) or 1)
            part.place(LBWH(inner.left, top - height, inner.width, height))
            top -= height + self.gap


class Row(Widget):
    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        align: Literal["centre", "top", "fill"] = "centre",
    ) -> None:
        super().__init__(*children)
        self.gap = gap
        self.align = align
        self._shared: dict[float, list[tuple[Widget, float]]] = {}

    def natural_width(self) -> float:
        return sum(part.wanted_width() for part in self.parts) + self.gap * (len(self.parts) - 1)

    def _widths(self, width: float) -> list[tuple[Widget, float]]:
        if width not in self._shared:
            self._shared[width] = self._share_out(width)
        return self._shared[width]

    def _share_out(self, width: float) -> list[tuple[Widget, float]]:
        """Gives each part its width. The growing ones share what the others leave."""
        room = width - self.gap * (len(self.parts) - 1)
        growing = [part for part in self.parts if part.grow]
        all_growth = sum(part.grow for part in growing)
        left = room - sum(part.wanted_width() for part in self.parts if not part.grow)
        needed = sum(part.wanted_width() for part in growing)
        if left >= min(needed, room / 3):
            widths = [
                left * part.grow / all_growth if part.grow else part.wanted_width()
                for part in self.parts
            ]
        else:
            widths = self._squeezed(room)
        if any(given < part.wanted_width() for part, given in zip(self.parts, widths, strict=True)):
            widths = self._with_words_whole(widths)
        return list(zip(self.parts, widths, strict=True))

    def _squeezed(self, room: float) -> list[float]:
        """Returns widths for too little room: all parts without a fixed width shrink alike."""
        wishes = {
            part: min(part.wanted_width(), room / 2 if part.grow else room)
            for part in self.parts
            if not part.fixed_width
        }
        fixed = sum(part.fixed_width or 0 for part in self.parts)
        squeeze = max(1, room - fixed) / (sum(wishes.values()) or 1)
        return [part.fixed_width or wishes[part] * squeeze for part in self.parts]

    def _with_words_whole(self, widths: list[float]) -> list[float]:
        """A part too narrow for its longest word takes room from those that have some to spare."""
        spares = [
            0 if part.fixed_width else width - (part.least_width() or width * _SQUEEZE)
            for part, width in zip(self.parts, widths, strict=True)
        ]
        owed = -sum(min(0, spare) for spare in spares)
        free = sum(max(0, spare) for spare in spares)
        moved = min(owed, free)
        if not moved:
            return widths
        shares = (spare / (free if spare > 0 else owed) for spare in spares)
        return [width - moved * share for width, share in zip(widths, shares, strict=True)]

    def natural_height(self, width: float) -> float:
        return max((part.wanted_height(given) for part, given in self._widths(width)), default=0)

    def least_height(self, width: float) -> float:
        least = max((part.least_height(given) for part, given in self._widths(width)), default=0)
        return self.fixed_height or least

    def arrange(self) -> None:
        left = self.rect.left
        rect = self.rect
        for part, width in self._widths(rect.width):
            height = rect.height
            if self.align != "fill":
                height = min(height, part.wanted_height(width))
            top = rect.y + height / 2 if self.align == "centre" else rect.top
            part.place(self.as_read(LBWH(left, top - height, width, height)))
            left += width + self.gap


def rows_of(cells: Sequence[Widget], across: int, **style: Any) -> list[Widget]:
    """Returns the cells in rows of that many. The last row is filled up with spaces."""
    cells = [*cells, *(Space() for _spare in range(-len(cells) % across))]
    return [Row(*cells[n : n + across], **style) for n in range(0, len(cells), across)]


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
