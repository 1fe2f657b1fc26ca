"""Widgets that only show something."""

from collections.abc import Callable

from arcade import LBWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.ui.items import Item, Role
from spacewar_arcade.ui.render.canvas import Align, Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, Type
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets.base import Widget


class Label(Widget):
    """Shows text. `verbatim` marks text that no catalog translates, such as a name or a path."""

    def __init__(
        self,
        text: object,
        type: Type = BODY,
        ink: Ink = "text",
        align: Align = "left",
        *,
        lines: int | None = None,
        verbatim: bool = False,
    ) -> None:
        super().__init__()
        self.text = str(text)
        self.type = type
        self.ink = ink
        self.align = align
        self.lines = lines
        self.verbatim = verbatim

    def own_texts(self) -> list[str]:
        text = self.name or self.text
        return [text] if text.strip() else []

    def items(self) -> list[Item]:
        role: Role = "heading" if self.type.size >= HEADING.size else "text"
        return [Item(role, text, self.rect) for text in self.own_texts()]

    def natural_width(self) -> float:
        return look().width_of(self.text, self.type)

    def natural_height(self, width: float) -> float:
        return look().height_of(self.text, self.type, width, self.lines)

    def paint(self, canvas: Canvas) -> None:
        block = look().typeset(self.text, self.type, self.rect.width, self.lines)
        ink = look().colour(self.ink)
        align = self.aligned(self.align)
        canvas.text(block, self.rect, ink, align, verbatim=self.verbatim)


class Painted(Widget):
    """A widget that a function draws. If it is live, that happens on every frame."""

    def __init__(self, painter: Callable[[Canvas, Rect], None], live: bool = False) -> None:
        super().__init__()
        self._painter = painter
        self.is_live = live

    def paint(self, canvas: Canvas) -> None:
        if not self.is_live:
            self._painter(canvas, self.rect)

    def paint_live(self, canvas: Canvas) -> None:
        self._painter(canvas, self.rect)


class Picture(Widget):
    def __init__(self, name: str, *, cover: bool = False, alpha: float = 1) -> None:
        super().__init__()
        self._name = name
        self._cover = cover
        self._alpha = alpha

    def paint(self, canvas: Canvas) -> None:
        radius = look().skin.radius * 0.7 if self._cover else 0
        if self.rect.height >= 2:
            canvas.picture(
                self._name, self.rect, cover=self._cover, radius=radius, alpha=self._alpha
            )


class Icon(Widget):
    def __init__(self, name: str, ink: Ink = "muted", size: float = 16) -> None:
        super().__init__()
        self._name = name
        self._ink = ink
        self.sized(size, size)

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(
            self._name, (self.rect.x, self.rect.y), self.wanted_width(), look().colour(self._ink)
        )


class Rule(Widget):
    """A line between sections."""

    fixed_height = 1

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.rect, look().skin.edge)


def paint_bar(canvas: Canvas, rect: Rect, share: float, colour: RGB, track: RGB) -> None:
    canvas.box(rect, track, rect.height / 2, alpha=0.22)
    if share > 0:
        width = max(rect.height, rect.width * min(1, share))
        canvas.box(LBWH(rect.left, rect.bottom, width, rect.height), colour, rect.height / 2)


class Bar(Widget):
    fixed_height = 8

    def __init__(self, share: float, ink: Ink = "accent") -> None:
        super().__init__()
        self._share = share
        self._ink = ink

    def paint(self, canvas: Canvas) -> None:
        paint_bar(canvas, self.rect, self._share, look().colour(self._ink), look().skin.muted)


def heading(text: object) -> Label:
    """Returns the heading of one part of a form."""
    return Label(text, SMALL.strong, "accent")
