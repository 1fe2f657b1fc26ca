"""Leads a match from screen to screen. Screens say what the player wants, and a flow picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from spacewar_arcade.engine.rules import EventT, MoveT, Seat, SeenT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import Button, Widget
from spacewar_arcade.ui.window import Window

if TYPE_CHECKING:
    from spacewar_arcade.ui.match.screens import MatchScreens
    from spacewar_arcade.ui.match.view import MatchView

NOT_SAVED_YET = msg("This match cannot be saved at the moment. The game keeps trying.")


@dataclass(frozen=True)
class Way:
    """Something to do with a finished match."""

    key: str
    title: str
    icon: str
    action: Callable[[], object]
    why_not: str | None = None

    def button(self, with_text: bool = True, **style: Any) -> Button:
        text, tip = (self.title, None) if with_text else ("", self.title)
        return Button(
            self.key, text, self.action, icon=self.icon, tip=tip, why_not=self.why_not, **style
        )


class MatchFlow(Generic[MoveT, EventT, SeenT]):
    """As it stands, that of a match which is neither saved nor counted."""

    screens: "MatchScreens[Any, MoveT, EventT, SeenT]"
    table: Table[MoveT, EventT, SeenT]
    seed: int | None = None  # that the player asked for
    is_paused = False  # even in the middle of an animation
    leave_words: Message | None = None

    def __init__(self, window: Window) -> None:
        self.window = window
        self.is_recorded = False

    # Playing

    def once_prepared(self, position: object, then: Callable[[], None]) -> None:
        """At once, or after a progress bar. `position` is a state or an Observation."""
        slow = self.screens.game.preparation(position, self.window.home.tell)
        show_after(self.window, slow, then, self.origin)

    @property
    def origin(self) -> Screen | None:
        """Where a match that cannot begin leads back to; None is the launcher."""
        return None

    def show_table(self, table: Table[MoveT, EventT, SeenT]) -> None:
        self.table = table
        self.is_recorded = False
        self.window.show(self.screens.play(self))

    def above(self, view: "MatchView") -> Widget | None:
        return None

    def below(self, view: "MatchView", strip: Widget) -> Widget:
        return strip

    def handle_key(self, view: "MatchView", symbol: int) -> bool:
        """Before the game sees it."""
        return False

    def help_pages(self) -> Sequence[Page]:
        return self.screens.help_pages(self.table.observe())

    def player_number(self, seat: Seat) -> int:
        return self.table.humans.index(seat) + 1

    # Leaving

    def escape(self, view: "MatchView") -> None:
        view.pause()

    def note(self) -> Message | None:
        """For the pause menu."""
        return None

    def may_quit(self, view: "MatchView") -> bool:
        return True

    def rescue(self) -> Message | None:
        return None

    def leave_match(self) -> None:
        self.window.go_home()

    # The end

    def record_result(self) -> None:
        """Stores the result. It must be safe to do twice, as after a crash."""

    def record_once(self) -> None:
        if self.table.outcome and not self.is_recorded:
            self.record_result()
            self.is_recorded = True

    def show_result(self) -> None:
        self.record_once()
        self.window.show(self.screens.result(self))

    def leave_result(self) -> None:
        self.leave_match()

    def onward(self) -> Sequence[Way]:
        """The ways on from the result, the usual one last."""
        return [Way("onward", _("Continue"), "play", self.leave_result)]

    def standing(self) -> Widget | None:
        """Shown beside those."""
        return None
