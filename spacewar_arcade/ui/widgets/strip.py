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

_HINT_GAP = 2 * GAP
_LONG_PROMPT_SHARE = 0.8  # A prompt that would fill this share of the strip wraps onto two lines.
_WRAPPED_SHARE = 0.6  # It then needs about this share of its width on one line.
_ROUNDING_SLACK = 0.01  # This keeps a rounding error from leaving a hint too little width.


class Keycap(Widget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.named(name)
        width = look().width_of(name, SMALL.strong)
        height = look().height_of(name, SMALL.strong)
        self.sized(width + 12, height + 4)

    def paint(self, canvas: Canvas) -> None:
        skin = look().skin
        canvas.box(self.rect, skin.control, 4)
        canvas.box(self.rect, skin.edge, 4, stroke=1)
        block = look().typeset(self._name, SMALL.strong)
        canvas.text(block, self.rect, skin.text, "centre", verbatim=True)


class Strip(Widget):
    """Shows a prompt and key hints. The most useful come first, since not all may fit."""

    def __init__(
        self, prompt: object, keys: KeyHints = (), ink: Ink = "text", *, verbatim: bool = False
    ) -> None:
        self._prompt = Label(prompt, BODY, ink, lines=2, verbatim=verbatim)
        keys = window().controllers.hints(keys)
        hints = [Row(Keycap(name), Label(action, SMALL, "muted"), gap=5) for name, action in keys]
        super().__init__(self._prompt, *hints)
        # It has the same height whatever it says, so that the board above it never moves.
        two_lines = look().height_of("\n", BODY)
        self.sized(height=two_lines + 2)

    def arrange(self) -> None:
        inner = inset(self.rect, 2 * GAP, 0)
        prompt_width = self._prompt.wanted_width()
        if prompt_width >= inner.width * _LONG_PROMPT_SHARE:
            prompt_width *= _WRAPPED_SHARE

        hints = []
        hints_width = 0.0
        for hint in self.parts[1:]:
            needed = hint.wanted_width() + _HINT_GAP
            if hints_width + needed <= inner.width - prompt_width:
                hints.append(hint)
                hints_width += needed
        self.parts = [self._prompt, *hints]

        prompt_rect = _slice(inner, inner.left, inner.width - hints_width)
        self._prompt.place(self.mirrored_if_rtl(prompt_rect))
        left = inner.right - hints_width
        for hint in hints:
            hint_rect = _slice(inner, left + _HINT_GAP, hint.wanted_width() + _ROUNDING_SLACK)
            hint.place(self.mirrored_if_rtl(hint_rect))
            left += hint.wanted_width() + _HINT_GAP

    def paint(self, canvas: Canvas) -> None:
        skin = look().skin
        rect = self.rect
        canvas.box(rect, skin.panel)
        canvas.box(LBWH(rect.left, rect.top - 1, rect.width, 1), skin.edge)
        super().paint(canvas)


def _slice(rect: Rect, left: float, width: float) -> Rect:
    return LBWH(left, rect.bottom, width, rect.height)
