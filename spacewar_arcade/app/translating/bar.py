"""The bar above the screen, which says how much is left and how to go on."""

from collections.abc import Callable, Sequence

from arcade import LBWH, Rect

from spacewar_arcade import i18n
from spacewar_arcade.i18n import _, ngettext, percent
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Button, Icon, Keycap, Label, Row, Widget
from spacewar_arcade.ui.widgets.layer import Layer
from spacewar_arcade.workshop.translating.coverage import PartCoverage

BAR_HEIGHT = 38


class TranslatingBar:
    def __init__(
        self,
        translate_next: Callable[[], object],
        show_progress: Callable[[], object],
        stop: Callable[[], object],
    ) -> None:
        self.layer = Layer(self._build)
        self._translate_next = translate_next
        self._show_progress = show_progress
        self._stop = stop
        self._english = 0
        self._part: PartCoverage | None = None
        self._built_for: object = None

    def show(
        self,
        canvas: Canvas,
        rect: Rect,
        english: int,
        coverage: Sequence[PartCoverage],
        game_id: str,
    ) -> None:
        """Paints the bar, with the number of English texts on the screen and the game's share."""
        self._english = english
        launcher = coverage[0]
        self._part = next((found for found in coverage if found.part.id == game_id), launcher)
        wanted_for = (rect, english, self._part, look(), i18n.current())
        if wanted_for != self._built_for:
            self._built_for = wanted_for
            self.layer.rebuild(inset(rect, GAP, 4))
            if self.layer.focused:  # The keys belong to the screen, so no button has the focus.
                self.layer.focused.focused = False
        canvas.box(rect, look().skin.panel)
        canvas.box(LBWH(rect.left, rect.bottom, rect.width, 1), look().skin.warning)
        with canvas.clipped(rect):
            self.layer.root.paint(canvas)

    def _build(self) -> Widget:
        assert self._part
        if self._english:
            icon = Icon("edit", "warning")
            state = ngettext(
                "{count} English text here. Right-click it.",
                "{count} English texts here. Right-click one.",
                self._english,
            )
        else:
            icon = Icon("check", "good")
            state = _("This screen is translated.")
        share = f"{self._part.part.title} {percent(self._part.share)}"
        return Row(
            icon,
            Label(state, SMALL.strong, lines=1).growing(),
            Keycap(keys.with_control("T")),
            Button("next", _("Translate"), self._translate_next, small=True),
            Button("progress", share, self._show_progress, icon="chart", small=True),
            Button("stop", "", self._stop, icon="cross", small=True),
        )
