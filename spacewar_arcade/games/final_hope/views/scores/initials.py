"""Three initials, entered with the arrows, by typing or with the mouse."""

import string
from collections.abc import Callable

from arcade import key

from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import TITLE
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control
from spacewar_arcade.ui.widgets.base import ENTER, window

COUNT = 3
_WHEEL = string.ascii_uppercase + string.digits


class Initial(Control):
    """Shows one of the letters, on a wheel that the arrows turn. It changes `letters` in place."""

    def __init__(self, letters: list[str], index: int, submit: Callable[[], None]) -> None:
        super().__init__(f"initial-{index}")
        self._letters = letters
        self._index = index
        self._submit = submit
        self.sized(64, 64 + 34 * look().font_scale)

    def _spin(self, by: int) -> None:
        at = _WHEEL.find(self._letters[self._index])
        self._letters[self._index] = _WHEEL[(at + by) % len(_WHEEL)]
        window().speaker.interface("move")
        window().repaint()

    def on_click(self, x: float, y: float) -> None:
        self._spin(1 if y > self.rect.y else -1)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ENTER:
            self._submit()
        elif symbol in (key.UP, key.DOWN):
            self._spin(1 if symbol == key.UP else -1)
        return symbol in (*ENTER, key.UP, key.DOWN)

    def paint(self, canvas: Canvas) -> None:
        ink = self.paint_face(canvas, selected=bool(self.focused))
        face = self.face
        block = look().typeset(self._letters[self._index], TITLE)
        canvas.text(block, face, ink, "centre", verbatim=True)
        _paint_chevron(canvas, tip=(face.x, face.top - 11), rise=6)
        _paint_chevron(canvas, tip=(face.x, face.bottom + 11), rise=-6)


def _paint_chevron(canvas: Canvas, tip: tuple[float, float], rise: float) -> None:
    """Paints an arrowhead whose tip is `rise` points above its two ends."""
    x, y = tip
    for aside in (-7, 7):
        canvas.line(tip, (x + aside, y - rise), width=2.5, colour=look().accent)
