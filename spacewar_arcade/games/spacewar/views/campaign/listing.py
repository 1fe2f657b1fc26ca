"""Choosing a campaign, a ship and a difficulty."""

import secrets
from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.daily import today
from spacewar_arcade.games.spacewar.campaign import discoveries, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.daily import begin_daily, is_shipped
from spacewar_arcade.games.spacewar.campaign.model import StartingShip
from spacewar_arcade.games.spacewar.campaign.reader import load_campaigns
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.info import DAILY_CAMPAIGN, INFO
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.views.campaign import rewards
from spacewar_arcade.games.spacewar.views.campaign.base import paint_behind_menus
from spacewar_arcade.games.spacewar.views.campaign.flow import RunFlow
from spacewar_arcade.games.spacewar.views.help_pages import campaign_help
from spacewar_arcade.games.spacewar.views.pickers import equipment
from spacewar_arcade.games.spacewar.wording.labels import labelled
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    heading,
)


class CampaignList(ListScreen[str]):
    """Lists the campaigns by THEME/ID, beside the choices for a run of the chosen one."""

    game_id = INFO.id
    list_share = 0.27

    def __init__(self, visit: LocalFlow, chosen: str = "") -> None:
        super().__init__()
        self.visit = visit
        options = visit.options
        self.chosen = chosen or f"{options.theme}/{options.campaign}"
        self.race: str = options.race
        self.difficulty: str = options.difficulty
        self.content_changed()

    def content_changed(self) -> None:
        library = self.window.library
        themes = load_shelf(library)
        self._theme_names = themes.titles
        self.shelf = load_campaigns(library, themes)
        self._choose(self.chosen)

    def _choose(self, name: str) -> None:
        """Reads a campaign and chooses it. If it cannot be played, another is chosen."""
        playable = self.shelf.first_playable(name, self.chosen)
        # A run holds all of its campaign, so it can be finished after its mod is gone.
        self.missing = run_store.runs_of_missing_campaigns(self.window.home, self.shelf.headings)
        available = self.shelf.playable | self.missing
        if not available:
            return
        if name not in available:
            name = playable or next(iter(available))
        self.chosen = name
        self.loaded = available[name]
        self.results = run_store.records(self.window.home.scores, self.loaded)
        self._set_choices(self._race_on_offer(), self._difficulty_on_offer())
        self.show_page_of(self.entries().index(name))

    def _unlocked_races(self) -> list[str]:
        starts = self.loaded.campaign.starts
        return [start.race for start in starts if run_store.is_unlocked(start, self.results)]

    @property
    def has_a_choice_of_ship(self) -> bool:
        """Whether to ask for a ship before a run. A first run starts without that question."""
        return bool(self.results) and len(self._unlocked_races()) > 1

    def _race_on_offer(self) -> str:
        races = self._unlocked_races()
        if self.race in races:
            return self.race
        return next(iter(races), "")

    def _difficulty_on_offer(self) -> str:
        """Returns the difficulty that is set, or else the last run's, or else the usual one."""
        campaign = self.loaded.campaign
        levels = run_store.open_difficulties(campaign, self.results)
        if self.difficulty in levels:
            return self.difficulty
        if self.results:
            last = str(self.results[-1].detail.get("difficulty"))
            if last in levels:
                return last
        return campaign.usual_difficulty

    def _set_choices(self, race: str, difficulty: str) -> None:
        self.race = race
        self.difficulty = difficulty
        self.refresh()

    def back(self) -> None:
        self.visit.options = self.visit.options.but(campaign="", difficulty="")
        self.visit.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return [campaign_help()]

    def paint_backdrop(self, canvas: Canvas) -> None:
        if self.entries():
            paint_behind_menus(canvas, self.window.area, self.loaded.theme)
        else:
            super().paint_backdrop(canvas)

    def start(self) -> None:
        seed = self.visit.seed
        self.visit.seed = None
        visited = []
        if seed is None:  # A seed that is asked for gives everyone the same map.
            seed = secrets.randbits(32)
            visited = discoveries.visited(run_store.records(self.window.home.scores, self.loaded))
        run = runs.begin(self.loaded, seed, self.race, self.difficulty, visited)
        RunFlow.start(self.visit, run)

    def _start_daily(self) -> None:
        RunFlow.start(self.visit, begin_daily(self.loaded, today()))

    def _continue(self) -> None:
        """Looks for the run afresh, since another window may have played or finished one."""
        if file := RunFile.latest(self.window.home, self.loaded):
            RunFlow(self.visit, file).take_up()
        else:
            self.content_changed()

    def list_title(self) -> str:
        return _("Campaigns")

    def prompt(self) -> str:
        return _("Choose a campaign.") if self.entries() else _("Add a theme to play.")

    def entries(self) -> Sequence[str]:
        if not (self.shelf.playable or self.missing):
            return ()
        return [*self.shelf.headings, *self.missing]

    def row(self, index: int, name: str) -> Widget:
        if kept := self.missing.get(name):
            title = kept.campaign.name
            theme_name = kept.theme.name
        else:
            title = self.shelf.headings[name].name
            theme_name = self._theme_names[name.split("/")[0]]
        return CardButton(
            f"campaign-{name}",
            partial(self._choose, name),
            Label(title, BODY.strong),
            Label(theme_name, SMALL, "muted"),
            selected=name == self.chosen,
            gap=0,
        )

    def _ship_tile(self, start: StartingShip) -> Widget:
        theme = self.loaded.theme
        name = theme.race(start.race).name
        size = 36 if self.is_compact else 72
        locked = ngettext(
            "Win {count} more fight to unlock it.",
            "Win {count} more fights to unlock it.",
            start.after - sum(map(run_store.wins_in, self.results)),
        )
        return CardButton(
            f"ship-{start.race}",
            partial(self._set_choices, start.race, self.difficulty),
            Centre(portrait(theme, start.race, size), size),
            None if self.is_compact else Label(name, SMALL.strong, align="centre"),
            selected=start.race == self.race,
            why_not=None if run_store.is_unlocked(start, self.results) else locked,
            tip=name if self.is_compact else None,
            pad=4,
        ).growing()

    def _starting_rewards(self) -> list[Widget]:
        """Tells of what the chosen ship starts with, and of the family that this belongs to."""
        run = runs.begin(self.loaded, 0, self.race)
        rows: list[Widget] = []
        for reward_id in run.taken:
            reward = run.campaign.rewards[reward_id]
            family = run.campaign.families.get(reward.family or "")
            gist: object = reward.description or ""
            if family and family.description:
                gist = labelled(family.name, family.description)
            words = Column(
                Label(rewards.reward_name(run, reward_id), SMALL.strong),
                Label(gist, SMALL),
                Label(rewards.reward_in_brief(run, reward_id), SMALL, "muted"),
                gap=0,
            )
            rows.append(Row(rewards.reward_face(run, reward_id, 40), words.growing(), align="top"))
        return rows

    def _form(self) -> list[Widget]:
        campaign = self.loaded.campaign
        theme = self.loaded.theme
        rows: list[Widget] = [
            Label(campaign.name, HEADING, "accent"),
            Label(campaign.description or "", SMALL if self.is_compact else BODY),
        ]
        if levels := campaign.difficulties:
            unlocked = run_store.open_difficulties(campaign, self.results)
            names = {level_id: levels[level_id].name for level_id in unlocked}
            choice = Choice(
                "difficulty", names, self.difficulty, partial(self._set_choices, self.race)
            )
            about = Label(levels[self.difficulty].description or "", SMALL, "muted")
            rows += [heading(_("Difficulty")), Row(choice.growing(2), about.growing(3))]
            for level_id, level in levels.items():
                if level.after == self.difficulty and level_id not in unlocked:
                    rows.append(Label(_("A win unlocks: {name}", name=level.name), SMALL, "muted"))
        if campaign.starts:
            rows += [
                heading(_("Your ship")),
                Row(*map(self._ship_tile, campaign.starts), gap=4, align="fill"),
            ]
            rows += [Label(theme.race(self.race).description or "", SMALL)]
            rows += self._starting_rewards()
            rows += equipment(theme, self.race, upgrades.base_stats(theme.rules))
        return rows

    def _daily_button(self, why_not: str | None) -> Widget:
        if is_shipped(self.loaded):
            tip = _("The same map, ship and difficulty for everyone today.")
        else:
            tip = _("The same map, ship and difficulty today for everyone with the same mods.")
        title = _("Daily run")
        return Button("daily", title, self._start_daily, icon="clock", tip=tip, why_not=why_not)

    def _buttons(self) -> Widget:
        is_under_way = RunFile.latest(self.window.home, self.loaded) is not None
        why_not = None
        if self.chosen in self.missing:
            why_not = _("This campaign is no longer installed. The run under way can be finished.")
        buttons = []
        has_choice_of_ways = any(stage.width > 1 for stage in self.loaded.campaign.stages)
        if has_choice_of_ways and self.chosen != DAILY_CAMPAIGN:  # That one is on the launcher.
            buttons.append(self._daily_button(why_not))
        new_run = Button(
            "start",
            _("New run"),
            self.start,
            icon="play",
            primary=not is_under_way,
            why_not=why_not,
        )
        buttons.append(new_run)
        if is_under_way:
            buttons.append(Button("continue", _("Continue"), self._continue, primary=True))
        return Row(*(button.growing() for button in buttons), align="fill")

    def when_empty(self) -> Widget:
        return Label(_("No campaign is installed."), HEADING)

    def below_list(self) -> Sequence[Widget | None]:
        count = len(self.shelf.broken)
        disabled = ngettext("{count} campaign is disabled", "{count} campaigns are disabled", count)
        broken = broken_button(self, self.shelf, disabled, msg("Campaigns that cannot be played"))
        return [broken]

    def beside_list(self) -> Widget | None:
        if not self.entries():
            return None
        form = Scroll("form", *self._form(), gap=4 if self.is_compact else GAP)
        return Panel(form.growing(), self._buttons(), pad=GAP if self.is_compact else 2 * GAP)
