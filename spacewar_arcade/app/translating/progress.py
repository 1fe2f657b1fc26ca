"""The dialog that shows how much of each part is translated, and leads to what is left."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.app.translating.session import TranslationSession
from spacewar_arcade.i18n import _, number, percent
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Bar, Button, CardButton, Label, Row, Scroll, Widget
from spacewar_arcade.workshop.translating.coverage import PartCoverage
from spacewar_arcade.workshop.translating.parts import Part

_FIGURES_WIDTH = 170


class ProgressDialog(Dialog):
    width = 640

    def __init__(
        self,
        session: TranslationSession,
        translate: Callable[[Part], object],
        stop: Callable[[], object],
    ) -> None:
        super().__init__()
        self.layer.focus_key = "part-launcher"
        self._session = session
        self._translate = translate
        self._stop = stop

    def _choose(self, part: Part) -> None:
        self.close()
        self._translate(part)

    def _stop_translating(self) -> None:
        self.close()
        self._stop()

    def _row(self, coverage: PartCoverage) -> Widget:
        counts = f"{number(coverage.translated)} / {number(coverage.total)}"
        figures = Label(f"{counts} · {percent(coverage.share)}", SMALL, "muted", "right", lines=1)
        row = Row(
            Label(coverage.part.title).growing(),
            Bar(coverage.share).growing(),
            figures.sized(_FIGURES_WIDTH),
        )
        choose = partial(self._choose, coverage.part)
        return CardButton(f"part-{coverage.part.id}", choose, row, pad=6)

    def build(self) -> Widget:
        advice = _("Choose a part to go through its English texts, also those that seldom show.")
        folder = self._session.catalogs.path().parent
        show_folder = partial(open_folder, self.screen.window, folder)
        buttons = Row(
            Button("folder", _("Open the folder"), show_folder, icon="folder").growing(),
            Button("stop", _("Stop translating"), self._stop_translating).growing(),
            align="fill",
        )
        return frame(
            self,
            _("Translation"),
            Label(advice, SMALL, "muted"),
            Scroll("parts", *map(self._row, self._session.coverage()), gap=4),
            buttons,
        )
