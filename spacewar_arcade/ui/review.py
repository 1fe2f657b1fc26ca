"""The frame of every game's review: a picture, and beside it a way to step through the game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from spacewar_arcade.engine.background import Job
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.i18n import _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import Button, Column, Label, Row, Strip, Widget

Findings = TypeVar("Findings")


class ReviewScreen(Screen):
    """A step is whatever the game judges one at a time: an order, a move or a shot."""

    origin: Screen

    def __init__(self, origin: Screen, index: int = 0) -> None:
        super().__init__()
        self.origin = origin
        self.index = index  # This is the step that is shown.

    # What each game supplies

    @property
    def step_count(self) -> int:
        raise NotImplementedError

    def step_title(self) -> str:
        """Says which step is shown, as in “Shot 3 of 40”."""
        raise NotImplementedError

    def findings(self) -> Sequence[Widget | None]:
        """Returns what stands under the heading: what the coach has to say."""
        raise NotImplementedError

    def beside_the_picture(self, side: Widget) -> Widget:
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def heading_button(self) -> Widget:
        return Button("help", "", self.window.open_help, icon="help", tip=_("Help"))

    def stepped(self) -> None:
        """Is called whenever a step has been picked, before the screen is built anew."""

    # What it gets

    def go_to(self, index: int) -> None:
        """Shows that step, or the nearest that there is."""
        self.index = max(0, min(self.step_count - 1, index))
        self.stepped()
        self.refresh()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        goal = keys.step_for(symbol, self.index, self.step_count)
        if goal is None:
            return False
        self.window.speaker.interface("move")
        self.go_to(goal)
        return True

    def _heading(self) -> Widget:
        is_first = self.index == 0
        is_last = self.index == self.step_count - 1
        earlier = Button(
            "earlier",
            "",
            partial(self.go_to, self.index - 1),
            icon="left",
            why_not=_("This is the first turn.") if is_first else None,
            tip=_("Earlier"),
        )
        later = Button(
            "later",
            "",
            partial(self.go_to, self.index + 1),
            icon="right",
            why_not=_("This is the last turn.") if is_last else None,
            tip=_("Later"),
        )
        return Row(
            Button("back", "", self.back, icon="cross", tip=_("Back")),
            self.heading_button(),
            Label(self.step_title(), BODY.strong, align="right", lines=2).growing(),
            earlier,
            later,
            gap=6,
        ).unmirrored()

    def build(self) -> Widget:
        side = Column(self._heading(), *self.findings(), gap=6)
        hints = [
            ("← →", pgettext("key does", "Step")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        return Column(self.beside_the_picture(side).growing(), Strip(self.prompt(), hints), gap=0)


def show_review_after(
    job: Job[Findings], make_screen: Callable[[Findings], ReviewScreen], origin: Screen
) -> None:
    """Shows a progress bar until the coach has been through the whole game."""
    window = origin.window
    slow = Preparation(msg("The coach is looking at your battle"), msg("One moment…"), job)
    show_after(window, slow, lambda: window.show(make_screen(job.result)), origin)
