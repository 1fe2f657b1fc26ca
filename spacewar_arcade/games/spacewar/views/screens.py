"""SpaceWar in the window."""

from collections.abc import Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow
from spacewar_arcade.games.spacewar.views.gallery import EXHIBIT
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.home import Menu
from spacewar_arcade.games.spacewar.views.instant import InstantSetup
from spacewar_arcade.games.spacewar.views.log_panel import LogDialog
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.match.flow import Way
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window

Flow = LocalFlow[BattleOptions, Order, Turn, Observation]


class SpaceWarScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game, exhibit = GAME, EXHIBIT
    setup, play, result = InstantSetup, BattleView, Report

    def menu(self, flow: Flow) -> Screen:
        return Menu(flow)

    def open_as_told(self, flow: Flow) -> None:
        """Flags describe an Instant Action battle against one rival."""
        duel = flow.options.seated(BattleOptions().seats)
        flow.options = lineup.with_slots(duel, lineup.slots_in(duel))
        flow.show_setup()

    def resume(self, window: Window, autosave: Autosave) -> None:
        flow = LocalFlow(window, self)
        if not (autosave.slot and CareerFlow(flow).resume_battle(autosave)):
            flow.resume(autosave)  # a battle whose character is gone is played out all the same

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.theme)

    def tools(self, table: Table[Order, Turn, Observation], origin: Screen) -> Sequence[Way]:
        def show() -> None:
            origin.open(LogDialog(table.observe(), table.history()))

        return [Way("review", _("Damage log"), "list", show)]


SCREENS = SpaceWarScreens()
