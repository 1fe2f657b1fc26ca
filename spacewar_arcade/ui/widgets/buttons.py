"""Things to press."""

from collections.abc import Callable
from dataclasses import replace

from arcade import LBWH

from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, LEAST_SHRINK, SMALL, Block, Type
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import CONTROL_HEIGHT, Control, Widget
from spacewar_arcade.ui.widgets.layout import Column

# These sizes are in points.
_ICON = 18
_SMALL_ICON = 15
_SMALL_HEIGHT = 30
_PRIMARY_HEIGHT = CONTROL_HEIGHT + 4
_PAD = 12  # The two sides of the text together keep at least this much room.
_TURNED = {"left": "right", "right": "left"}  # These icons swap in a mirrored layout.


class Button(Control):
    """A button. With an icon and no text it is square, and `tip` names it."""

    def __init__(
        self,
        key: str,
        text: object,
        action: Callable[[], object],
        *,
        icon: str | None = None,
        primary: bool = False,
        selected: bool = False,
        small: bool = False,
        why_not: object = None,
        tip: object = None,
    ) -> None:
        super().__init__(key, why_not=why_not, tip=tip)
        self.text = str(text)
        self.icon = icon
        self.primary = primary
        self.is_lit = primary
        self.selected = selected
        self.sound = "confirm" if primary else "click"
        self._action = action
        self._type = (SMALL if small else BODY).strong
        self._height = CONTROL_HEIGHT
        if small:
            self._height = _SMALL_HEIGHT
        elif primary:
            self._height = _PRIMARY_HEIGHT
        self._icon_size = _SMALL_ICON if small else _ICON
        self._icon_room = 0
        if icon:
            self._icon_room = self._icon_size
            if self.text:
                self._icon_room += 5 if small else GAP
        if not self.text:
            self.sized(self._height, self._height)

    def activate(self) -> None:
        self._action()

    def own_name(self) -> str:
        return self.text or super().own_name()

    def item(self) -> Item:
        return replace(super().item(), is_on=self.selected or None)

    def natural_width(self) -> float:
        return look().width_of(self.text, self._type) + self._icon_room + self._height

    def _widest_word(self) -> float:
        return look().widest_word(self.text, self._type)

    def least_width(self) -> float:
        return self._widest_word() * LEAST_SHRINK + _PAD + 4

    def _icon_room_in(self, width: float) -> float:
        """Returns the room for the icon, which gives way before the words grow hard to read."""
        is_squeezed = self.text and width < self.natural_width()
        if is_squeezed and width < self.least_width() + self._icon_room:
            return 0
        return self._icon_room

    def _block(self, width: float) -> Block:
        """Sets the text for that width, in smaller type if a word would otherwise be split."""
        room = max(1, width - self._icon_room_in(width) - _PAD)
        block = look().typeset(self.text, self._type, room)
        if not block.cut:
            return block
        smaller = Type(self._type.size * LEAST_SHRINK, bold=True)
        return replace(look().typeset(self.text, smaller, room), is_shrunk=True)

    def natural_height(self, width: float) -> float:
        return max(self._height, self._block(width).height / look().scale + GAP)

    def paint(self, canvas: Canvas) -> None:
        ink = self.paint_face(canvas, filled=self.is_lit, selected=self.selected)
        face = self.face
        block = self._block(face.width)
        width = block.width / look().scale
        icon_room = self._icon_room_in(face.width)
        left = face.x - (width + icon_room) / 2
        if self.icon and icon_room:
            colour = look().accent if self.selected else ink
            at = self.mirrored_if_rtl(LBWH(left, face.bottom, self._icon_size, face.height))
            icon = _TURNED.get(self.icon, self.icon) if self.is_mirrored else self.icon
            canvas.icon(icon, (at.x, at.y), self._icon_size, colour, self.ink_alpha)
        if self.text:
            room = self.mirrored_if_rtl(LBWH(left + icon_room, face.bottom, width, face.height))
            canvas.text(block, room, ink, "centre", alpha=self.ink_alpha)


class CardButton(Control):
    """A button whose face is other widgets."""

    def __init__(
        self,
        key: str,
        action: Callable[[], object],
        *children: Widget | None,
        selected: bool = False,
        pad: float = GAP,
        gap: float = 4,
        why_not: object = None,
        tip: object = None,
    ) -> None:
        super().__init__(key, Column(*children, gap=gap, pad=pad), why_not=why_not, tip=tip)
        self.selected = selected
        self._action = action

    def activate(self) -> None:
        self._action()

    def item(self) -> Item:
        return replace(super().item(), is_on=self.selected or None)

    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas, selected=self.selected)
        super().paint(canvas)
        if self.disabled:
            canvas.box(inset(self.rect, 1), look().skin.panel, look().skin.radius, alpha=0.55)
