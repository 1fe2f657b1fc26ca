"""Names SpaceWar's screens for the window, and says which of them a flag or a save opens."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.autosave import Autosave, is_ordinary_slot
from spacewar_arcade.engine.daily import today
from spacewar_arcade.engine.options import PERSON, SeatChoice
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.engine.saved_games import SavedGame, series_of
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.campaign.daily import begin_challenge
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.content.themes import theme_asked_for
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.options import BY_RANK, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.log_panel import LogDialog, turn_rows
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.campaign.flow import RunFlow
from spacewar_arcade.games.spacewar.views.campaign.listing import CampaignList
from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.home import SpaceWarMenu
from spacewar_arcade.games.spacewar.views.instant import InstantSetup
from spacewar_arcade.games.spacewar.views.missions import MissionList
from spacewar_arcade.games.spacewar.views.previews import PREVIEWS
from spacewar_arcade.games.spacewar.views.report import BattleReport
from spacewar_arcade.games.spacewar.views.review import Retry, show_review
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import ResultAction
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.replay_flow import replay_of
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Widget

Flow = LocalFlow[BattleOptions, Order, Turn, Observation]


def _setup(flow: Flow) -> Screen:
    if flow.options.campaign:
        return CampaignList(flow)
    return MissionList(flow) if flow.options.mission else InstantSetup(flow)


class SpaceWarScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game = GAME
    previews = PREVIEWS
    setup = staticmethod(_setup)
    play = BattleView
    result = BattleReport
    has_hints = True

    def menu(self, flow: Flow) -> Screen:
        return SpaceWarMenu(flow, partial(self.resume, flow.window))

    def open_as_told(self, flow: Flow) -> None:
        """Flags describe an Instant Action battle against one rival, or one for each of `sides`."""
        theme_id, _theme = theme_asked_for(flow.window.library, flow.options.theme)
        options = flow.options.but(theme=theme_id)
        sides = [seat.side for seat in options.seats]
        rivals = [SeatChoice(BY_RANK, side=side) for side in sides[1 : options.seats_in_flags]]
        duel = options.seated([SeatChoice(PERSON, side=sides[0]), *rivals]).but(race_2=ANY_RACE)
        flow.options = lineup.with_slots(duel, lineup.slots_in(duel), sides[0])
        flow.show_setup()

    def resume(self, window: Window, saved: SavedGame) -> None:
        autosave = Autosave.of(window.home, saved)
        flow = LocalFlow(window, self)
        if RunFile.owns(saved.slot):
            RunFlow(flow, RunFile.of(window.home, saved)).take_up()
        elif series_of(saved.slot) == Retry.series:
            Retry(window, self).resume(autosave)
        elif is_ordinary_slot(saved.slot) or not CareerFlow(flow).resume_battle(autosave):
            flow.resume(autosave)  # A battle whose character is gone is still played out.

    def start_daily(self, window: Window) -> None:
        RunFlow.start(LocalFlow(window, self), begin_challenge(today()))

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.theme, seen.mission)

    def missed_rows(
        self, table: Table[Order, Turn, Observation], events: Sequence[Turn]
    ) -> Sequence[Widget]:
        return turn_rows(table.observe(), events)

    def tools(
        self, table: Table[Order, Turn, Observation], origin: Screen
    ) -> Sequence[ResultAction]:
        def show_log() -> None:
            origin.open(LogDialog(table.observe(), table.history()))

        def review() -> None:
            replay = replay_of(origin.window, GAME, table)
            moved = sorted({entry.seat for entry in replay.match.log})
            seats = [seat for seat in moved if seat in table.humans]
            if not seats:  # Only bots played, so any of them can be reviewed.
                seats = moved
            seats.sort(key=lambda seat: table.players[seat] != HUMAN)  # People come first.
            show_review(self, replay, seats, origin)

        return [
            ResultAction("review", _("Review"), "chart", partial(attempt, origin, review)),
            ResultAction("log", _("Damage log"), "list", show_log),
        ]


SCREENS = SpaceWarScreens()
