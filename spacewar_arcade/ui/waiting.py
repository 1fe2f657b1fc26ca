"""A progress bar for work that takes a while."""

from collections.abc import Callable, Collection, Generator
from contextlib import suppress

from arcade import Rect

from spacewar_arcade.engine.background import in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.i18n import msg, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import tell_failure
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Centre, Column, Label, Painted, Panel, Strip, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

_SLICE = 0.03  # The job gets this many seconds of each frame.
_MOST_UNANNOUNCED = 50  # Up to this many files are read without a progress bar.


class WaitingScreen(Screen):
    """Calls `then` once the job is done. Escape or a fault leads back to `origin`, or home."""

    def __init__(
        self, slow: Preparation, then: Callable[[], object], origin: Screen | None
    ) -> None:
        super().__init__()
        self.game_id = origin.game_id if origin else ""
        self.job = slow.job
        self._slow = slow
        self._then = then
        self.origin = origin

    def advance(self, seconds: float) -> None:
        self.window.redraw()
        try:
            if self.job.advance(_SLICE):
                self._then()
        except (ProblemError, InputError) as error:
            self.back()
            tell_failure(self.window.showing, error)

    def back(self) -> None:
        self.job.cancel()
        super().back()

    def _paint_bar(self, canvas: Canvas, rect: Rect) -> None:
        paint_bar(canvas, rect, self.job.progress, look().accent, look().skin.muted)

    def build(self) -> Widget:
        card = Panel(
            Label(self._slow.title, HEADING, align="centre"),
            Painted(self._paint_bar, live=True).sized(height=10),
            gap=2 * GAP,
            pad=3 * GAP,
        )
        strip = Strip(self._slow.note, [(keys.escape(), pgettext("key does", "Back"))])
        return Column(Centre(card, width=460).growing(), strip, gap=0)


def show_after(
    window: Window, slow: Preparation | None, show: Callable[[], object], origin: Screen | None
) -> None:
    """Calls `show` at once, or behind a progress bar if there is slow work to do first."""
    if slow:
        window.show(WaitingScreen(slow, show, origin))
    else:
        show()


def show_after_reading(
    window: Window,
    names: Collection[str],
    read: Callable[[str], object],
    show: Callable[[], object],
) -> None:
    """Shows progress while many files are read, so that `show` finds them parsed already."""

    def work() -> Generator[float, None, None]:
        for done, name in enumerate(names):
            with suppress(ProblemError):  # The screen that lists the file tells of it.
                read(name)
            yield done / len(names)

    if len(names) > _MOST_UNANNOUNCED:
        slow = Preparation(msg("Reading your mods"), msg("One moment…"), in_slices(work()))
        window.show(WaitingScreen(slow, show, origin=None))
    else:
        show()
