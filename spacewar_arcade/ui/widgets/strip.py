"""The strip at the foot of a screen: what to do now, and which keys work."""

from collections.abc import Sequence

from arcade import LBWH, Rect

from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets.base import Widget, window
from spacewar_arcade.ui.widgets.display import Label
from spacewar_arcade.ui.widgets.layout import Row

KeyHints = Sequence[tuple[str, str]]  # Each is a key's name, and what it does.


class Keycap(Widget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        width = look().width_of(name, SMALL.strong)
        height = look().height_of(name, SMALL.strong)
        self.sized(width + 12, height + 4)

    def paint(self, canvas: Canvas) -> None:
        skin = look().skin
        canvas.box(self.rect, skin.control, 4)
        canvas.box(self.rect, skin.edge, 4, stroke=1)
        block = look().set(self._name, SMALL.strong)
        canvas.text(block, self.rect, skin.text, "centre", verbatim=True)


class Strip(Widget):
    """Shows a prompt and key hints. The most useful come first, since not all may fit."""

    def __init__(
        self, prompt: object, keys: KeyHints = (), ink: Ink = "text", *, verbatim: bool = False
    ) -> None:
        self._prompt = Label(prompt, BODY, ink, lines=2, verbatim=verbatim)
        keys = window().controllers.hints(keys)
        hints = [Row(Keycap(name), Label(does, SMALL, "muted"), gap=5) for name, does in keys]
        super().__init__(self._prompt, *hints)
        # It has the same height whatever it says, so that the board above it never moves.
        self.sized(height=look().height_of("\n", BODY) + 2)

    def arrange(self) -> None:
        inner = inset(self.rect, 2 * GAP, 0)
        needed = self._prompt.wanted_width()
        # A long prompt wraps onto two lines, to leave room for hints.
        prompt_width = needed if needed < inner.width * 0.8 else needed * 0.6
        hints = []
        used = 0.0
        for hint in self.parts[1:]:
            if used + hint.wanted_width() + 2 * GAP <= inner.width - prompt_width:
                hints.append(hint)
                used += hint.wanted_width() + 2 * GAP
        self.parts = [self._prompt, *hints]
        left = inner.right - used
        self._prompt.place(self.as_read(_slice(inner, inner.left, inner.width - used)))
        for hint in hints:
            hint.place(self.as_read(_slice(inner, left + 2 * GAP, hint.wanted_width() + 0.01)))
            left += hint.wanted_width() + 2 * GAP

    def paint(self, canvas: Canvas) -> None:
        skin = look().skin
        rect = self.rect
        canvas.box(rect, skin.panel)
        canvas.box(LBWH(rect.left, rect.top - 1, rect.width, 1), skin.edge)
        super().paint(canvas)


def _slice(rect: Rect, left: float, width: float) -> Rect:
    return LBWH(left, rect.bottom, width, rect.height)
