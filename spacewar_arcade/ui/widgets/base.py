"""What every widget and every control has."""

from collections.abc import Iterator, Sequence
from typing import Any, Self, cast

import arcade
from arcade import Rect
from arcade.gui import (
    UIEvent,
    UIKeyPressEvent,
    UIKeyReleaseEvent,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
)
from arcade.types import Point2

from spacewar_arcade import i18n
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import WHITE, Align, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.window import BaseWindow

CONTROL_HEIGHT = 36
ENTER = (arcade.key.ENTER, arcade.key.NUM_ENTER)
CORNER_SHARE = 0.8  # A control's corners have this share of the radius of a panel's.
_DISABLED_ALPHA = 0.45
_OPPOSITE: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}


def window() -> BaseWindow[Any]:
    return cast(BaseWindow[Any], arcade.get_window())


class Widget:
    """Something with a place on the screen.

    Text wraps, so its height follows from its width. A subclass says how large it is in
    `natural_width` and `natural_height`, places its parts in `arrange`, and draws in `paint`.
    """

    rect = arcade.LBWH(0, 0, 0, 0)
    parent: "Widget | None" = None
    grow = 0.0  # This is its share of the spare room in a row or a column.
    fixed_width: float | None = None
    fixed_height: float | None = None
    mirrors = True  # It is mirrored in a language that is read from the right.
    is_live = False  # If set, `paint_live` is called on every frame.
    name = ""  # This is what a screen reader calls it, if its own text does not say.

    def __init__(self, *children: "Widget | None") -> None:
        self.parts = [child for child in children if child is not None]
        for part in self.parts:
            part.parent = self
        self._heights: dict[float, float] = {}
        self._least_heights: dict[float, float] = {}
        self._natural_width: float | None = None

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        self.fixed_width = width
        self.fixed_height = height
        return self

    def growing(self, share: float = 1) -> Self:
        self.grow = share
        return self

    def named(self, name: object) -> Self:
        """Names it for those who cannot see it. A picture with no name is passed over."""
        self.name = str(name)
        return self

    def unmirrored(self) -> Self:
        """Keeps it from being mirrored, as a board or a timeline must be."""
        self.mirrors = False
        return self

    @property
    def is_mirrored(self) -> bool:
        if not (self.mirrors and i18n.current().is_rtl):
            return False
        return self.parent.is_mirrored if self.parent else True

    def mirrored_if_rtl(self, part: Rect) -> Rect:
        """Mirrors a rectangle within this widget, if the language is read from the right."""
        return part.move(2 * (self.rect.x - part.x), 0) if self.is_mirrored else part

    def aligned(self, align: Align) -> Align:
        return _OPPOSITE[align] if self.is_mirrored else align

    def least_width(self) -> float:
        """Returns the width below which a word would be split."""
        return 0

    def natural_width(self) -> float:
        return max((part.wanted_width() for part in self.parts), default=0)

    def natural_height(self, width: float) -> float:
        return max((part.wanted_height(width) for part in self.parts), default=0)

    def least_height(self, width: float) -> float:
        return self.wanted_height(width)

    def wanted_width(self) -> float:
        if self.fixed_width is not None:
            return self.fixed_width
        if self._natural_width is None:
            self._natural_width = self.natural_width()
        return self._natural_width

    def wanted_height(self, width: float) -> float:
        if width not in self._heights:
            fixed = self.fixed_height
            self._heights[width] = self.natural_height(width) if fixed is None else fixed
        return self._heights[width]

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.arrange()

    def arrange(self) -> None:
        for part in self.parts:
            part.place(self.rect)

    def paint(self, canvas: Canvas) -> None:
        for part in self.parts:
            part.paint(canvas)

    def paint_live(self, canvas: Canvas) -> None:
        pass

    def on_event(self, event: UIEvent) -> bool | None:
        return any(part.on_event(event) for part in reversed(self.parts))

    def walk(self) -> Iterator["Widget"]:
        """Yields this widget and all inside it, each before its parts."""
        waiting = [self]
        while waiting:
            widget = waiting.pop()
            yield widget
            waiting += reversed(widget.parts)

    @property
    def read_parts(self) -> Sequence["Widget"]:
        """The parts that a screen reader is told of."""
        return self.parts

    def items(self) -> list[Item]:
        """Returns what it is to a screen reader."""
        if self.name:
            return [Item("text", self.name, self.rect)]
        return [item for part in self.read_parts for item in part.items()]

    def own_texts(self) -> list[str]:
        """Returns its texts, but none that is on a control."""
        if self.name:
            return [self.name]
        return [text for part in self.read_parts for text in part.own_texts()]

    def _enclosing(self) -> Iterator[tuple["Widget", "Widget"]]:
        """Yields each widget around it, the nearest first, with the part of it that this is in."""
        inner = self
        while inner.parent:
            yield inner.parent, inner
            inner = inner.parent

    def text_before(self) -> str:
        """Returns the nearest text that comes before it, such as a field's label."""
        for outer, inner in self._enclosing():
            place = outer.parts.index(inner) if inner in outer.parts else 0
            for part in reversed(outer.parts[:place]):
                if texts := part.own_texts():
                    return texts[0]
        return ""

    def text_around(self) -> str:
        """Returns the first text of the smallest group that it is in, such as a card's title."""
        for outer, inner in self._enclosing():
            for part in outer.parts:
                if part is not inner and (texts := part.face_texts()):
                    return texts[0]
        return ""

    def face_texts(self) -> list[str]:
        """Returns its texts, together with those on a card."""
        if self.name or not self.parts:
            return self.own_texts()
        return [text for part in self.read_parts for text in part.face_texts()]

    @property
    def viewport(self) -> Rect | None:
        """Returns what the scrolling area around it shows, if it is in one."""
        return self.parent.viewport_inside if self.parent else None

    @property
    def viewport_inside(self) -> Rect | None:
        return self.viewport

    def reveal(self, rect: Rect) -> None:
        """Scrolls whatever it is in until that rectangle shows."""
        if self.parent:
            self.parent.reveal(rect)


class Control(Widget):
    """A widget that takes input. `key` names it across rebuilds, and `why_not` disables it."""

    sound = "click"
    takes_focus = True
    takes_clicks = True
    hovered = False
    pressed = False
    focused = False

    def __init__(
        self, key: str, *children: Widget | None, why_not: object = None, tip: object = None
    ) -> None:
        super().__init__(*children)
        self.key = key
        self.disabled = why_not is not None
        self.tip = why_not or tip
        self.tip_when_enabled = tip

    def acting_on(self, subject: object) -> Self:
        """Adds to its name what it acts on, such as the replay that it deletes."""
        return self.named(_("{name}, {text}", name=self.own_name(), text=subject))

    def own_texts(self) -> list[str]:
        return []

    def own_name(self) -> str:
        """Returns what it is called unless it has been `named`."""
        texts = [text for part in self.read_parts for text in part.face_texts()]
        return ", ".join(texts) or str(self.tip_when_enabled or "")

    def item(self) -> Item:
        """Returns it as a button. Another kind of control changes what this returns."""
        name = self.name or self.own_name()
        tip = str(self.tip or "")
        return Item(
            "button",
            name,
            self.rect,
            self.key,
            description="" if tip == name else tip,
            context=self.text_around(),
            is_disabled=self.disabled,
            has_focus=self.focused,
            focus=self._take_focus if self.takes_focus else None,
            press=self._press_as_by_enter if self.takes_clicks else None,
        )

    def items(self) -> list[Item]:
        return [self.item()]

    def _take_focus(self) -> None:
        window().showing.top.layer.focus(self)
        self.reveal(self.rect)

    def _press_as_by_enter(self) -> None:
        if self.takes_focus:
            self._take_focus()
        self.handle_key(arcade.key.ENTER, 0)

    def on_click(self, x: float, y: float) -> None:
        self.press()

    def press(self) -> None:
        window().speaker.interface(self.sound)
        self.activate()

    def activate(self) -> None:
        pass

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol not in ENTER:
            return False
        self.press()
        return True

    def on_event(self, event: UIEvent) -> bool | None:
        """Handles the mouse and Space. Its parts are only its face, and get no events."""
        is_inside = isinstance(event, UIMouseEvent) and self.rect.point_in_rect(event.pos)
        match event:
            case UIMouseMovementEvent():
                self.show_as(hovered=is_inside)
                return False
            case UIMousePressEvent(button=arcade.MOUSE_BUTTON_LEFT) if is_inside:
                self.show_as(pressed=self.takes_clicks)
                return self.takes_clicks
            case UIKeyPressEvent(symbol=arcade.key.SPACE) if self.focused:
                self.show_as(pressed=True)
            case UIMouseReleaseEvent(button=arcade.MOUSE_BUTTON_LEFT) if self.pressed:
                return self._release(event.pos if is_inside else None)
            case UIKeyReleaseEvent(symbol=arcade.key.SPACE) if self.pressed and self.focused:
                return self._release(self.rect.center)
            case _:
                return False
        return True

    def _release(self, at: Point2 | None) -> bool:
        self.show_as(pressed=False)
        if at is None or self.disabled:
            return False
        self.on_click(*at)
        return True

    def show_as(self, **states: bool) -> None:
        """Sets any of `hovered`, `pressed` and `focused`, and repaints if that changes anything."""
        if any(getattr(self, state) != value for state, value in states.items()):
            vars(self).update(states)
            window().repaint()

    @property
    def shows_focus(self) -> bool:
        return bool(self.focused and window().using_keys)

    @property
    def face(self) -> Rect:
        """Returns where the control is drawn, which is a point lower while it is pressed."""
        return self.rect.move(0, -1) if self.pressed and not self.disabled else self.rect

    @property
    def ink_alpha(self) -> float:
        return _DISABLED_ALPHA if self.disabled else 1

    def _fill_and_edge(self, filled: bool, selected: bool) -> tuple[RGB, RGB]:
        """Returns the colours of the body. Each state tints it a little toward another colour."""
        skin = look().skin
        accent = look().accent
        fill = skin.control
        edge = skin.edge
        if filled:
            fill = accent
            edge = accent
        elif selected:
            fill = blend(fill, accent, 0.16)
            edge = accent
        if self.disabled:
            fill = blend(fill, skin.panel, 0.7)
        elif self.pressed:
            fill = blend(fill, skin.ground, 0.25)
        elif self.hovered:
            fill = blend(fill, skin.text, 0.25 if filled else 0.09)
            edge = accent
        return fill, edge

    def paint_face(self, canvas: Canvas, *, filled: bool = False, selected: bool = False) -> RGB:
        """Paints the control's body in its state, and returns the colour for its text."""
        skin = look().skin
        accent = look().accent
        face = self.face
        filled = filled and not self.disabled
        fill, edge = self._fill_and_edge(filled, selected)
        radius = skin.radius * CORNER_SHARE
        if filled and not self.pressed:  # It glows.
            canvas.box(face.move(0, -1), accent, radius, alpha=0.3, soft=6)
        canvas.box(face, blend(fill, WHITE, 0.05), radius, foot=fill)
        if not filled:
            stroke = skin.edge_width + 1 if selected else skin.edge_width
            canvas.box(face, edge, radius, stroke=stroke, alpha=self.ink_alpha)
        self.paint_focus(canvas)
        return skin.on_accent if filled else skin.text

    def paint_focus(self, canvas: Canvas) -> None:
        if self.shows_focus:
            skin = look().skin
            colour = skin.accent if skin.high_contrast else skin.text
            stroke = 4 if skin.high_contrast else 2
            canvas.box(inset(self.face, -3), colour, skin.radius, stroke=stroke)
