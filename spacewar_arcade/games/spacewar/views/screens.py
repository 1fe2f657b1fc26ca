"""SpaceWar in the window."""

from collections.abc import Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.options import PERSON, Sitter
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.options import BY_RANK, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.log_panel import LogDialog
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow
from spacewar_arcade.games.spacewar.views.gallery import EXHIBIT, MAP_EXHIBIT, MISSION_EXHIBIT
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.home import Menu
from spacewar_arcade.games.spacewar.views.instant import InstantSetup
from spacewar_arcade.games.spacewar.views.missions import MissionList
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.match.flow import Way
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window

Flow = LocalFlow[BattleOptions, Order, Turn, Observation]


def _setup(flow: Flow) -> Screen:
    return MissionList(flow) if flow.options.mission else InstantSetup(flow)


class SpaceWarScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game, exhibits = GAME, (EXHIBIT, MAP_EXHIBIT, MISSION_EXHIBIT)
    setup, play, result = staticmethod(_setup), BattleView, Report

    def menu(self, flow: Flow) -> Screen:
        return Menu(flow)

    def open_as_told(self, flow: Flow) -> None:
        """Flags describe an Instant Action battle against one rival, or one for each of `sides`."""
        told = flow.options.but(theme=theme_asked_for(flow.window.library, flow.options.theme)[0])
        sides = [sitter.side for sitter in told.seats]
        rivals = [Sitter(BY_RANK, side=side) for side in sides[1 : told.told_seats]]
        duel = told.seated([Sitter(PERSON, side=sides[0]), *rivals]).but(race_2=ANY_RACE)
        flow.options = lineup.with_slots(duel, lineup.slots_in(duel), sides[0])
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
