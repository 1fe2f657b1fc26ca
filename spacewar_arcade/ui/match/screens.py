"""What a game supplies to the window."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.game import MatchOptionsT, TurnGame
from spacewar_arcade.engine.rules import EventT, MoveT, SeenT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.exhibit import Exhibit
from spacewar_arcade.ui.match.flow import MatchFlow, Way
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


class Screens:
    exhibits: Sequence[Exhibit] = ()

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """Shows the first screen. `flags` holds those that were given."""
        raise NotImplementedError


class MatchScreens(Screens, Generic[MatchOptionsT, MoveT, EventT, SeenT]):
    """Of a turn-based game. Only `game` and `play` must be given."""

    game: TurnGame[MatchOptionsT, Any, Any, MoveT, EventT, SeenT]
    play: Callable[[MatchFlow[MoveT, EventT, SeenT]], Screen]
    setup: Callable[[LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]], Screen] = SetupScreen
    result: Callable[[MatchFlow[MoveT, EventT, SeenT]], Screen] = ResultScreen

    def menu(self, flow: LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]) -> Screen:
        """The first screen, where that is not the setup."""
        return self.setup(flow)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        flow = LocalFlow(window, self)
        if flags or seed is not None:
            flow.options, flow.seed = flow.options.with_flags(flags), seed
            self.open_as_told(flow)
        else:
            flow.show_menu()

    def open_as_told(self, flow: LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]) -> None:
        flow.show_setup()

    def resume(self, window: Window, autosave: Autosave) -> None:
        LocalFlow(window, self).resume(autosave)

    def help_pages(self, seen: SeenT) -> Sequence[Page]:
        return ()

    def tools(self, table: Table[MoveT, EventT, SeenT], origin: Screen) -> Sequence[Way]:
        """The review and the export of a finished match. They lead back to `origin`."""
        return ()
