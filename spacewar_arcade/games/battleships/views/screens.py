"""Battleships in the window."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.daily import today
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.game import GAME
from spacewar_arcade.games.battleships.options import BattleshipsOptions
from spacewar_arcade.games.battleships.rules.moves import Event, Move
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.views.battle import SeaBattleView
from spacewar_arcade.games.battleships.views.daily_flow import DailySeaFlow
from spacewar_arcade.games.battleships.views.help_pages import help_pages
from spacewar_arcade.games.battleships.views.meanwhile import missed_rows
from spacewar_arcade.games.battleships.views.preview import FLEET_PREVIEW
from spacewar_arcade.games.battleships.views.report import SeaBattleReport
from spacewar_arcade.games.battleships.views.review import show_review
from spacewar_arcade.games.battleships.views.setup_screen import BattleshipsSetup
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import ResultAction
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen, Window


class BattleshipsScreens(MatchScreens[BattleshipsOptions, Move, Event, Observation]):
    game = GAME
    previews = (FLEET_PREVIEW,)
    setup = BattleshipsSetup
    play = SeaBattleView
    result = SeaBattleReport
    has_hints = True
    missed_rows = staticmethod(missed_rows)

    def resume(self, window: Window, saved: SavedGame) -> None:
        autosave = Autosave.of(window.home, saved)
        match = autosave.under_way(GAME)
        # The slot cannot tell, since earlier releases saved the daily sea like any battle.
        if match and match.setup.daily:
            DailySeaFlow(window, self, match.setup.daily.day).resume(autosave)
        else:
            super().resume(window, saved)

    def start_daily(self, window: Window) -> None:
        DailySeaFlow(window, self, today()).start()

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.fleet)

    def tools(
        self, table: Table[Move, Event, Observation], origin: Screen
    ) -> Sequence[ResultAction]:
        charts = table.observe().charts
        seats = table.humans or (0, 1)  # An onlooker may review both sides.
        fired = [seat for seat in seats if charts[1 - seat].shots]
        review = partial(show_review, table, fired, origin)
        why_not = None if fired else _("You fired no shot.")
        return [ResultAction("review", _("Review shots"), "chart", review, why_not)]


SCREENS = BattleshipsScreens()
