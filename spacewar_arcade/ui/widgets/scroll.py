"""An area that scrolls when what it holds does not fit."""

from dataclasses import replace

from arcade import LBWH, Rect
from arcade import key as key_codes
from arcade.gui import (
    UIEvent,
    UIMouseDragEvent,
    UIMouseEvent,
    UIMouseMovementEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UIMouseScrollEvent,
)

from spacewar_arcade.i18n import _
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import Control, Widget, window
from spacewar_arcade.ui.widgets.layout import Column

_BAR_WIDTH = 12
_THUMB_WIDTH = 5
_STEP = 40  # An arrow key or a notch of the wheel scrolls this many points.
_PAGE_SHARE = 0.9  # Page Up and Page Down leave a little of the last page in sight.
_SHORTEST_THUMB = 20
_FAR_AWAY = -9999  # No widget lies at this coordinate.
_HALO = 4  # The clipping leaves this much room for focus rings.


class Scroll(Control):
    def __init__(self, key: str, *children: Widget | None, gap: float = GAP) -> None:
        super().__init__(key, Column(*children, gap=gap))
        self.offset = 0.0
        self._overflow = 0.0
        self._dragging = False
        self._only_text = not any(isinstance(part, Control) for part in self.parts[0].walk())

    def own_texts(self) -> list[str]:
        return self.parts[0].own_texts()

    def items(self) -> list[Item]:
        """Only an area of nothing but text takes the focus, and then that text is read."""
        items = self.parts[0].items()
        if not self.takes_focus:
            return items
        title = self.name or self.text_before() or _("Text")
        text = " ".join(self.own_texts())
        return [
            replace(self.item(), role="group", name=title, description=text, press=None),
            *items,
        ]

    def least_height(self, width: float) -> float:
        return min(self.wanted_height(width), _STEP)

    def arrange(self) -> None:
        rect = self.rect
        content = self.parts[0]
        scrolls = content.least_height(rect.width) > rect.height + 0.5
        width = rect.width - _BAR_WIDTH if scrolls else rect.width
        height = content.wanted_height(width) if scrolls else rect.height
        self._overflow = max(0, height - rect.height)
        self.takes_focus = scrolls and self._only_text
        self.offset = max(0, min(self.offset, self._overflow))
        content.place(
            self.mirrored_if_rtl(LBWH(rect.left, rect.top + self.offset - height, width, height))
        )

    def scroll_to(self, offset: float) -> bool:
        """Scrolls as near to that offset as it can, and returns whether anything moved."""
        before = self.offset
        self.offset = offset
        self.arrange()
        window().repaint()
        return self.offset != before

    @property
    def viewport_inside(self) -> Rect | None:
        if not self._overflow:
            return self.viewport
        return inset(self.rect, -_HALO, 0 if self._only_text else -_HALO)

    def reveal(self, rect: Rect) -> None:
        hidden_below = max(0, self.rect.bottom - rect.bottom)
        hidden_above = max(0, rect.top - self.rect.top)
        if hidden_below != hidden_above:
            self.scroll_to(self.offset + (hidden_below - hidden_above))

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        page = self.rect.height * _PAGE_SHARE
        steps = {
            key_codes.UP: -_STEP,
            key_codes.DOWN: _STEP,
            key_codes.PAGEUP: -page,
            key_codes.PAGEDOWN: page,
        }
        return symbol in steps and self.scroll_to(self.offset + steps[symbol])

    def on_event(self, event: UIEvent) -> bool | None:
        if self._overflow and isinstance(event, UIMouseEvent):
            inside = self.rect.point_in_rect(event.pos)
            if isinstance(event, UIMousePressEvent | UIMouseReleaseEvent):
                on_bar = inside and not self.parts[0].rect.point_in_rect(event.pos)
                self._dragging = on_bar and isinstance(event, UIMousePressEvent)
            if self._dragging and isinstance(event, UIMousePressEvent | UIMouseDragEvent):
                self._drag_thumb_to(event.y)
                return True
            if inside and isinstance(event, UIMouseScrollEvent):
                self.scroll_to(self.offset - event.scroll_y * _STEP)
                return True
            if not inside and isinstance(event, UIMousePressEvent):
                return False
            if not inside and isinstance(event, UIMouseMovementEvent):
                # The pointer must not hover over a part that is scrolled out of sight.
                event = UIMouseMovementEvent(event.source, _FAR_AWAY, _FAR_AWAY, dx=0, dy=0)
        return self.parts[0].on_event(event)

    def _drag_thumb_to(self, y: float) -> None:
        travel = max(1, self.rect.height - self._thumb.height)  # The thumb may fill the whole bar.
        share = (self.rect.top - self._thumb.height / 2 - y) / travel
        self.scroll_to(share * self._overflow)

    @property
    def _thumb(self) -> Rect:
        rect = self.rect
        # The thumb takes the same share of the bar as the visible part does of the whole.
        in_proportion = rect.height**2 / (rect.height + self._overflow)
        height = min(rect.height, max(_SHORTEST_THUMB, in_proportion))
        top = rect.top - (rect.height - height) * self.offset / self._overflow
        return self.mirrored_if_rtl(
            LBWH(rect.right - _THUMB_WIDTH, top - height, _THUMB_WIDTH, height)
        )

    def paint(self, canvas: Canvas) -> None:
        view = self.viewport_inside
        with canvas.clipped(view):
            for part in self.parts[0].parts:
                if view is None or part.rect.overlaps(view):
                    part.paint(canvas)
        if self._overflow:
            thumb = self._thumb
            skin = look().skin
            track = thumb.resize(height=self.rect.height).align_top(self.rect.top)
            canvas.box(track, skin.edge, radius=3, alpha=0.5)
            canvas.box(thumb, skin.muted, radius=3)
            self.paint_focus(canvas)
