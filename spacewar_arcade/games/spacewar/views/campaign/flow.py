"""Leads a run from screen to screen, and saves it at every step."""

from collections.abc import Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.campaign import fights, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.daily import is_challenge
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.campaign.choice import ChoiceScreen
from spacewar_arcade.games.spacewar.views.campaign.dilemma import DilemmaScreen
from spacewar_arcade.games.spacewar.views.campaign.rewards import cost_text
from spacewar_arcade.games.spacewar.views.campaign.route import RouteScreen
from spacewar_arcade.games.spacewar.views.campaign.shop import ShopScreen
from spacewar_arcade.games.spacewar.views.campaign.story import EndingScreen, StoryScreen
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.match.flow import ResultAction
from spacewar_arcade.ui.match.local_flow import LocalFlow, SavedFlow
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Label, Panel, Widget


class RunFlow(SavedFlow[Order, Turn, Observation]):
    run: CampaignRun

    def __init__(self, visit: LocalFlow, file: RunFile) -> None:
        super().__init__(visit.window, visit.screens)
        self.visit = visit
        self.file = file

    @classmethod
    def start(cls, visit: LocalFlow, run: CampaignRun) -> None:
        """Begins a run beside those under way. A daily run that is under way goes on instead."""
        flow = cls(visit, RunFile.for_new(visit.window.home, run))
        flow._open(flow.file.under_way() or flow.file.save(run))

    def take_up(self) -> None:
        """Continues the run that the file holds."""
        attempt(self.window.showing, lambda: self._open(self.file.load()))

    def _open(self, run: CampaignRun) -> None:
        self.run = run
        self.window.media.keep(run.charter)
        self.show_run()

    def go(self, run: CampaignRun) -> None:
        self.run = self.file.save(run)
        self.show_run()

    def find_autosave(self) -> Autosave:
        return self.file.battle()

    def _fight(self) -> None:
        """Continues the saved battle, unless that is an earlier one or cannot be read."""
        saved = self.match_under_way()
        if saved and saved.id == fights.match_id(self.run):
            self.resume()
        else:
            self.begin(fights.match_of(GAME, self.run))

    def show_run(self) -> None:
        """Shows the screen that goes with the run's phase."""
        run = self.run
        if run.scene:
            self.window.show(StoryScreen(self))
            return
        if run.phase == "fight":
            self._fight()
            return
        # A crash may have left the last battle behind. One under way is another window's.
        leftover = self.find_autosave()
        battle = leftover.under_way(GAME)
        if battle and battle.outcome:
            leftover.discard()
        if run.is_over:
            self._show_ending()
        else:
            screens = {
                "story": StoryScreen,
                "route": RouteScreen,
                "dilemma": DilemmaScreen,
                "choice": ChoiceScreen,
                "shop": ShopScreen,
            }
            self.window.show(screens[run.phase](self))

    def _show_ending(self) -> None:
        """Stores the result of the run, retires its file, and shows how it went."""
        run = self.run
        scores = self.window.home.scores
        earlier = [
            result for result in run_store.records(scores, run.charter) if result.match_id != run.id
        ]
        run_store.record(scores, run)
        self.file.document.retire()
        self.window.show(EndingScreen(self, earlier))

    def leave_run(self) -> None:
        if is_challenge(self.run):
            self.window.go_home()
            return
        loaded = self.run.charter
        self.visit.options = self.visit.options.but(theme=loaded.theme_id, campaign=loaded.id)
        self.visit.show_setup()

    def leave_match(self) -> None:
        self.leave_run()

    def record_result(self) -> None:
        if self.run.phase == "fight" and fights.match_id(self.run) == self.table.match_id:
            self.run = self.file.save(runs.after_fight(self.run, self.table.observe()))

    def leave_result(self) -> None:
        if self.run.phase == "fight":
            self.leave_run()
        else:
            self.show_run()

    def onward(self) -> Sequence[ResultAction]:
        if self.run.phase == "fight":
            return [ResultAction("onward", _("Try again"), "replay", self.show_run)]
        return super().onward()

    def standing(self) -> Widget | None:
        seen = self.table.observe()
        if not (self.run.fleet and self.run.phase == "choice" and seen.mission):
            return None
        rows = []
        if mended := runs.mended_after(self.run, seen):
            rows.append(
                Label(_("The crew mends {damage}.", damage=mended), SMALL, "good", "centre")
            )
        medals = sum(goals.medals(seen.mission, seen.progress))
        if pay := cost_text(self.run, runs.pay_for(self.run, medals, self.run.node.is_elite)):
            rows.append(Label(_("You get: {name}", name=pay), SMALL, "good", "centre"))
        return Panel(*rows, gap=0, pad=4) if rows else None
