"""Instant Action: one screen to set a battle up, then the battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.setup import make_setup
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.state import Entrant
from spacewar_arcade.games.spacewar.themes import load_shelf
from spacewar_arcade.games.spacewar.upgrades import base_stats
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.fonts import HEADING, SMALL
from spacewar_arcade.ui.help import Page
from spacewar_arcade.ui.look import GAP
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Label, Panel, Row, Scroll, Widget
from spacewar_arcade.ui.window import Window


@dataclass(frozen=True)
class Choices:
    theme_id: str | None = None
    race: str | None = None
    slots: tuple[Slot, ...] = (Slot("bot", bot="classic"), Slot(), Slot())
    teams: bool = False
    pixel_perfect: bool = False
    seed: int | None = None


class InstantSetup(Screen):
    game_id = SPACEWAR.id

    def __init__(self, choices: Choices | None = None) -> None:
        super().__init__()
        self.shelf = load_shelf(self.window.library)
        self.choices = choices or Choices()
        if self.shelf.playable:
            known = self.choices.theme_id in self.shelf.playable
            self._use_theme((known and self.choices.theme_id) or next(iter(self.shelf.playable)))

    def _change(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.refresh()

    def _use_theme(self, theme_id: str) -> None:
        self.theme_id, self.theme = theme_id, self.shelf.playable[theme_id]
        race = self.choices.race
        self.race = race if race and race in self.theme.choices else self.theme.choices[0]
        slots = tuple(lineup.fitted(slot, self.theme) for slot in self.choices.slots)
        self._change(theme_id=theme_id, slots=slots)

    def _use_race(self, race: str) -> None:
        self.race = race
        self._change(race=race)

    def _seat(self, index: int, slot: Slot) -> None:
        slots = self.choices.slots
        self._change(slots=(*slots[:index], slot, *slots[index + 1 :]))

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.theme) if self.shelf.playable else ()

    def build(self) -> Widget:
        broken = pickers.broken_themes(self, self.shelf)
        if not self.shelf.playable:
            nothing = Panel(Label(_("No theme with races is installed."), HEADING), broken)
            return page(self, _("Instant Action"), Centre(nothing, 440), _("Add a theme to play."))
        theme, choices, compact = self.theme, self.choices, self.is_compact
        space = GAP if compact else 1.5 * GAP
        yours = Scroll(
            "yours",
            Label(_("Theme"), SMALL.strong, "accent"),
            pickers.theme_choice(self.shelf, self.theme_id, self._use_theme),
            Label(theme.description, SMALL, "muted") if theme.description and not compact else None,
            broken,
            Label(_("Your race"), SMALL.strong, "accent"),
            *pickers.race_picker(theme, self.race, self._use_race, compact),
            None if compact else pickers.stats_row(base_stats(theme.rules)),
            gap=space,
        )
        rivals = Scroll(
            "rivals",
            Label(_("Opponents"), SMALL.strong, "accent"),
            *(
                pickers.slot_row(theme, choices.slots, n, self._seat, 36 if compact else 52)
                for n in range(3)
            ),
            Label(_("Options"), SMALL.strong, "accent"),
            *pickers.battle_options(choices.teams, choices.pixel_perfect, self._change),
            gap=space,
        )
        start = Button("start", _("Start battle"), self._ask_to_start, icon="play", primary=True)
        body = Row(
            Panel(yours.growing(), pad=1.5 * space).growing(),
            Panel(rivals.growing(), start, pad=1.5 * space).growing(),
            gap=1.5 * space,
            align="fill",
        )
        return page(self, _("Instant Action"), body, _("Choose your race and your opponents."))

    def _ask_to_start(self) -> None:
        if Autosave(self.window.home, SPACEWAR).exists():
            self.open(pickers.give_up_question(self._start))
        else:
            self._start()

    def _start(self) -> None:
        choices = self.choices
        entrants, players = lineup.seat(self.theme, Entrant(self.race), choices.slots)
        setup = make_setup(
            self.window.library,
            self.theme_id,
            entrants,
            teams=choices.teams,
            pixel_perfect=choices.pixel_perfect,
            theme=self.theme,
        )
        _begin(self.window, Match(SPACEWAR, setup, players, choices.seed), choices)


def _begin(window: Window, match: Match, choices: Choices | None) -> None:
    autosave = Autosave(window.home, SPACEWAR)
    window.show(InstantBattle(autosave.begin(match), autosave, choices))


class InstantBattle(BattleView):
    def __init__(self, table: Table, autosave: Autosave, choices: Choices | None = None) -> None:
        super().__init__(table, autosave)
        self._choices = choices

    def show_result(self) -> None:
        window, table, choices = self.window, self.table, self._choices

        def onward() -> list[Widget]:
            return [
                Button(
                    "setup",
                    _("Change setup"),
                    lambda: window.show(InstantSetup(choices)),
                    icon="settings",
                ).growing(),
                Button(
                    "rematch",
                    _("Rematch"),
                    lambda: _begin(window, table.rematch(), choices),
                    icon="replay",
                    primary=True,
                ).growing(),
            ]

        window.show(Report(table, window.go_home, onward))
