"""Leads the daily sea, which begins and ends on the launcher."""

from datetime import date

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.battleships.daily import daily_setup
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.battleships.rules.moves import Event, Move
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.ui.match.flow import PlayScreens
from spacewar_arcade.ui.match.local_flow import SavedFlow
from spacewar_arcade.ui.screen import Window


class DailySeaFlow(SavedFlow[Move, Event, Observation]):
    def __init__(
        self, window: Window, screens: PlayScreens[Move, Event, Observation], day: date
    ) -> None:
        super().__init__(window, screens)
        self._day = day

    def find_autosave(self) -> Autosave:
        return Autosave(self.window.home, GAME.id, f"daily-{self._day}@")

    def start(self) -> None:
        """Begins that day's sea, or goes on with it if it is under way."""
        if self.match_under_way():
            self.resume()
        else:
            self.begin(Match(GAME, daily_setup(self._day), (HUMAN, None)))
