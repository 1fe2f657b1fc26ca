"""The screens of a packaged turn-based game. All but its board are the shell's."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from spacewar_arcade.engine.packaged.contract import Seen
from spacewar_arcade.engine.packaged.games import PackagedTurnGame
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.packaged.board import Board
from spacewar_arcade.ui.packaged.board_view import BoardView
from spacewar_arcade.ui.packaged.views import help_pages, view_class
from spacewar_arcade.ui.screen import Window


class PackagedSetupScreen(SetupScreen[Any]):
    def __init__(self, game: PackagedTurnGame, flow: LocalFlow[Any]) -> None:
        super().__init__(flow)
        self._game = game
        self.least_players = game.seats[0]

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._game)


class PackagedResultScreen(ResultScreen[Any, Seat, Seen]):
    def title(self) -> str:
        if len(self.table.players) == 1 and not self.outcome.winners:  # Alone, there is no draw.
            return pgettext("result", "Defeat")
        return super().title()


class TurnScreens(MatchScreens[Any, Any, Seat, Seen]):
    game: PackagedTurnGame
    result = PackagedResultScreen

    def __init__(self, game: PackagedTurnGame) -> None:
        self.game = game
        self.setup = partial(PackagedSetupScreen, game)
        self.play = partial(BoardView, game)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        view_class(self.game, Board)  # A broken one is found before anybody sets a match up.
        super().open(window, flags, seed)

    def help_pages(self, seen: Seen) -> Sequence[Page]:
        return help_pages(self.game)
