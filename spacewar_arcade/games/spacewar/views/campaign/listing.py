"""Choosing a campaign, a ship and a difficulty."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.engine.daily import today
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign import run_store
from spacewar_arcade.games.spacewar.campaign.daily import DAILY_RUN, begin_daily, is_shipped
from spacewar_arcade.games.spacewar.campaign.model import LoadedCampaign, Start
from spacewar_arcade.games.spacewar.campaign.reader import load_campaigns
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.views.campaign.flow import RunFlow
from spacewar_arcade.games.spacewar.views.help_pages import campaign_help
from spacewar_arcade.games.spacewar.views.pickers import equipment
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import broken_button, frame
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
    heading,
)
from spacewar_arcade.ui.widgets.score_table import score_table

_SHOWN = 50  # runs


class CampaignList(Screen):
    game_id = INFO.id

    def __init__(self, visit: LocalFlow) -> None:
        super().__init__()
        self.visit, options = visit, visit.options
        self.chosen = f"{options.theme}/{options.campaign}"
        self.race, self.difficulty = options.race, options.difficulty
        self.content_changed()

    def content_changed(self) -> None:
        library = self.window.library
        themes = load_shelf(library)
        self._theme_names = themes.titles
        self.shelf = load_campaigns(library, themes)
        self._choose(self.chosen)

    def _choose(self, name: str) -> None:
        """A campaign is read when it is chosen. If it cannot be played, another is chosen."""
        playable = self.shelf.first_of(name, self.chosen)
        # A run holds all of its campaign, so it can be finished after its mod is gone.
        self.missing = run_store.runs_of_missing_campaigns(self.window.home, self.shelf.headings)
        charters = self.shelf.playable | self.missing
        if not charters:
            return
        self.chosen = name if name in charters else playable or next(iter(charters))
        self.charter = charters[self.chosen]
        campaign, home = self.charter.campaign, self.window.home
        self.results = run_store.records(home.scores, self.charter)
        races = [s.race for s in campaign.starts if run_store.is_unlocked(s, self.results)]
        levels = (
            self.difficulty,
            *(str(one.detail.get("difficulty")) for one in self.results[-1:]),
        )
        self._set(
            self.race if self.race in races else next(iter(races), ""),
            next(
                (own for own in levels if own in campaign.difficulties), campaign.usual_difficulty
            ),
        )

    @property
    def flow(self) -> RunFlow:
        """It is made anew each time, since another window may have changed the run's file."""
        return RunFlow(self.visit, RunFile.of(self.window.home, self.charter))

    def _set(self, race: str, difficulty: str) -> None:
        self.race, self.difficulty = race, difficulty
        self.refresh()

    def back(self) -> None:
        self.visit.options = self.visit.options.but(campaign="", difficulty="")
        self.visit.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return [campaign_help()]

    def _start(self) -> None:
        seed = secrets.randbits(32) if self.visit.seed is None else self.visit.seed
        self.visit.seed = None
        self.flow.start(runs.begin(self.charter, seed, self.race, self.difficulty))

    def _start_daily(self) -> None:
        self.flow.start(begin_daily(self.charter, today()))

    def _tile(self, name: str) -> Widget:
        if kept := self.missing.get(name):
            title, theme_name = kept.campaign.name, kept.theme.name
        else:
            title = self.shelf.headings[name].name
            theme_name = self._theme_names[name.split("/")[0]]
        return Tile(
            f"campaign-{name}",
            partial(self._choose, name),
            Label(title, BODY.strong),
            Label(theme_name, SMALL, "muted"),
            selected=name == self.chosen,
            gap=0,
        )

    def _ship(self, start: Start) -> Widget:
        theme, size = self.charter.theme, 36 if self.is_compact else 72
        locked = ngettext(
            "Win {count} more fight to unlock it.",
            "Win {count} more fights to unlock it.",
            start.after - sum(map(run_store.wins_in, self.results)),
        )
        return Tile(
            f"ship-{start.race}",
            partial(self._set, start.race, self.difficulty),
            Centre(portrait(theme, start.race, size), size),
            None
            if self.is_compact
            else Label(theme.race(start.race).name, SMALL.strong, align="centre"),
            selected=start.race == self.race,
            why_not=None if run_store.is_unlocked(start, self.results) else locked,
            tip=theme.race(start.race).name if self.is_compact else None,
            pad=4,
        ).growing()

    def _form(self) -> list[Widget]:
        campaign, theme = self.charter.campaign, self.charter.theme
        rows: list[Widget] = [
            Label(campaign.name, HEADING, "accent"),
            Label(campaign.description or "", SMALL if self.is_compact else BODY),
        ]
        if levels := campaign.difficulties:
            names = {own: level.name for own, level in levels.items()}
            choice = Choice("difficulty", names, self.difficulty, partial(self._set, self.race))
            about = Label(levels[self.difficulty].description or "", SMALL, "muted")
            rows += [heading(_("Difficulty")), Row(choice.growing(2), about.growing(3))]
        if campaign.starts:
            rows += [
                heading(_("Your ship")),
                Row(*map(self._ship, campaign.starts), gap=4, align="fill"),
            ]
            rows += [Label(theme.race(self.race).description or "", SMALL)]
            rows += equipment(theme, self.race, upgrades.base_stats(theme.rules))
        return rows

    def _buttons(self) -> Widget:
        is_under_way = self.flow.file.exists()
        why_not = None
        if self.chosen in self.missing:
            why_not = _("This campaign is no longer installed. The run under way can be finished.")
        buttons = []
        if any(stage.width > 1 for stage in self.charter.campaign.stages):
            if is_shipped(self.charter):
                tip = _("The same map, ship and difficulty for everyone today.")
            else:
                tip = _("The same map, ship and difficulty today for everyone with the same mods.")
            daily = _("Daily run")
            buttons.append(
                Button("daily", daily, self._start_daily, icon="clock", tip=tip, why_not=why_not)
            )
        buttons.append(
            Button(
                "start",
                _("New run"),
                self._start,
                icon="play",
                primary=not is_under_way,
                why_not=why_not,
            )
        )
        if is_under_way:
            buttons.append(
                Button("continue", _("Continue"), lambda: self.flow.take_up(), primary=True)
            )
        return Row(*(button.growing() for button in buttons), align="fill")

    def build(self) -> Widget:
        count, title = len(self.shelf.broken), _("Campaigns")
        disabled = ngettext("{count} campaign is disabled", "{count} campaigns are disabled", count)
        broken = broken_button(self, self.shelf, disabled, msg("Campaigns that cannot be played"))
        if not (self.shelf.playable or self.missing):
            nothing = Panel(Label(_("No campaign is installed."), HEADING), broken)
            return page(self, title, Centre(nothing, 440), _("Add a theme to play."))
        tiles = map(self._tile, (*self.shelf.headings, *self.missing))
        records = Button(
            "records",
            _("Your runs"),
            lambda: self.open(Records(self.charter, self.results)),
            icon="list",
            why_not=None if self.results else _("No result yet"),
        )
        listing = Panel(Scroll("campaigns", *tiles, gap=5).growing(), broken, records, pad=GAP)
        form = Scroll("form", *self._form(), gap=4 if self.is_compact else GAP)
        details = Panel(form.growing(), self._buttons(), pad=GAP if self.is_compact else 2 * GAP)
        body = Row(listing.growing(3), details.growing(8), gap=1.5 * GAP, align="fill")
        return page(self, title, body, _("Choose a campaign."))


class Records(Dialog):
    width = 640

    def __init__(self, charter: LoadedCampaign, results: Sequence[Result]) -> None:
        super().__init__()
        self._charter, self._results = charter, results

    def _named(self, result: Result) -> Result:
        race = self._charter.theme.races.get(str(result.detail.get("race")))
        level = self._charter.campaign.difficulties.get(str(result.detail.get("difficulty")))
        parts = [str(one.name) for one in (race, level) if one]
        if DAILY_RUN.day_of(result):
            parts.append(_("Daily run"))
        return replace(result, name=" · ".join(parts))

    def build(self) -> Widget:
        def note(result: Result) -> str:
            wins = ngettext("{count} fight won", "{count} fights won", run_store.wins_in(result))
            end = pgettext("result", "Victory") if result.won else wins
            return " · ".join((end, _("{date}", date=result.day)))

        best = sorted(self._results, key=lambda result: -result.points)[:_SHOWN]
        table = score_table("runs", list(map(self._named, best)), self._results[-1].match_id, note)
        return frame(self, _("Your runs"), table)
