"""What a game supplies to the window."""

from collections.abc import Callable, Mapping, Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.options import MatchOptionsT
from spacewar_arcade.engine.rules import EventT, MoveT, SeenT
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.engine.table import Table
from spacewar_arcade.ui.content_preview import ContentPreview
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.local_flow import LocalFlow, LocalScreens
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Widget


class Screens:
    previews: Sequence[ContentPreview] = ()

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """Shows the first screen. `flags` holds those that were given."""
        raise NotImplementedError

    def resume(self, window: Window, saved: SavedGame) -> None:
        """Goes on with a match or a run that is under way."""
        raise NotImplementedError

    def start_daily(self, window: Window) -> None:
        """Begins today's challenge, in a game whose `info` has one."""
        raise NotImplementedError


class MatchScreens(Screens, LocalScreens[MatchOptionsT, MoveT, EventT, SeenT]):
    """The screens of a turn-based game. Only `game` and `play` must be given."""

    setup: Callable[[LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]], Screen] = SetupScreen
    result: Callable[[MatchFlow[MoveT, EventT, SeenT]], Screen] = ResultScreen
    has_hints = False  # If set, a lobby offers to allow them. See `MatchView.why_no_hints`.

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        flow = LocalFlow(window, self)
        if flags or seed is not None:
            flow.options = flow.options.with_flags(flags)
            flow.seed = seed
            self.open_as_told(flow)
        else:
            flow.show_menu()

    def open_as_told(self, flow: LocalFlow[MatchOptionsT, MoveT, EventT, SeenT]) -> None:
        """Shows the first screen when `play` was given flags."""
        flow.show_setup()

    def read_content_for(
        self, options: MatchOptionsT, origin: Screen, then: Callable[[], object]
    ) -> None:
        """Calls `then` once a match can be made from the options without holding the window."""
        then()

    def resume(self, window: Window, saved: SavedGame) -> None:
        LocalFlow(window, self).resume(Autosave.of(window.home, saved))

    def missed_rows(
        self, table: Table[MoveT, EventT, SeenT], events: Sequence[EventT]
    ) -> Sequence[Widget]:
        """Returns a line for each thing that the others did while the player was away."""
        return ()
