"""Things to press."""

from collections.abc import Callable

from arcade import LBWH

from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import CONTROL_HEIGHT, Control, Widget
from spacewar_arcade.ui.widgets.layout import Column

_ICON = 18


class Button(Control):
    """With an icon and no text it is square, and `tip` names it."""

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
        self.selected = selected
        self.sound = "confirm" if primary else "click"
        self._action = action
        self._type = (SMALL if small else BODY).strong
        self._height = 30 if small else CONTROL_HEIGHT + 4 * primary
        self._icon_size = _ICON - 3 * small
        self._icon_room = (self._icon_size + (5 if small else GAP) * bool(self.text)) * bool(icon)
        if not self.text:
            self.sized(self._height, self._height)

    def activate(self) -> None:
        self._action()

    def natural_width(self) -> float:
        return look().width_of(self.text, self._type) + self._icon_room + self._height

    def _text_room(self, width: float) -> float:
        return width - self._icon_room - 12

    def natural_height(self, width: float) -> float:
        return max(
            self._height, look().height_of(self.text, self._type, self._text_room(width)) + GAP
        )

    def paint(self, canvas: Canvas) -> None:
        ink, face = self.paint_face(canvas, filled=self.primary, selected=self.selected), self.face
        block = look().set(self.text, self._type, max(1, self._text_room(face.width)))
        width = block.width / look().scale
        left = face.x - (width + self._icon_room) / 2
        if self.icon:
            colour = look().accent if self.selected else ink
            at = (left + self._icon_size / 2, face.y)
            canvas.icon(self.icon, at, self._icon_size, colour, self.ink_alpha)
        if self.text:
            room = LBWH(left + self._icon_room, face.bottom, width, face.height)
            canvas.text(block, room, ink, "centre", alpha=self.ink_alpha)


class Tile(Control):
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

    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas, selected=self.selected)
        super().paint(canvas)
        if self.disabled:
            canvas.box(inset(self.rect, 1), look().skin.panel, look().skin.radius, alpha=0.55)
