"""Instant Action: one screen to set a battle up, then the battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.bots.names import BOT_NAMES
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.labels import choice_name
from spacewar_arcade.games.spacewar.lineup import Occupant, Slot
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import SENTRY
from spacewar_arcade.games.spacewar.settings import InstantAction, settings_for
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.navigation import show_menu
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Choice, Label, Panel, Row, Scroll, Widget
from spacewar_arcade.ui.window import Window


@dataclass(frozen=True)
class Choices:
    theme_id: str | None = None
    race: str | None = None
    slots: tuple[Slot, ...] = (Slot("bot"), Slot(), Slot())
    teams: bool = False
    pixel_perfect: bool = False
    seed: int | None = None


class InstantSetup(Screen):
    game_id = SPACEWAR.id

    def __init__(self, choices: Choices | None = None) -> None:
        super().__init__()
        last = self.window.home.game_settings(SPACEWAR.id, InstantAction)
        self.choices = choices or Choices(
            last.theme, last.race, last.slots, last.teams, last.pixel_perfect
        )
        self._look_for_themes(self.choices.theme_id, self.choices.race)

    def _look_for_themes(self, theme_id: str | None, race: str | None) -> None:
        self.shelf = load_shelf(self.window.library)
        if self.shelf.playable:
            self.pick = pickers.ThemeAndRace(self, self.shelf, theme_id, race)

    def content_changed(self) -> None:
        chosen = (self.pick.theme_id, self.pick.race) if self.shelf.playable else (None, None)
        self._look_for_themes(*chosen)

    def back(self) -> None:
        show_menu(self.window)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.pick.theme) if self.shelf.playable else ()

    def _change(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.refresh()

    def _seat(self, index: int, slot: Slot) -> None:
        slots = self.choices.slots
        self._change(slots=(*slots[:index], slot, *slots[index + 1 :]))

    def _opponent(self, index: int) -> Widget:
        theme = self.pick.theme
        slot = lineup.fitted(self.choices.slots[index], theme)
        who: dict[tuple[Occupant, str | None], object] = {}
        if index:
            who["empty", None] = pgettext("seat", "Empty")
        who |= {("bot", bot): name for bot, name in BOT_NAMES.items()}
        who["human", None] = pgettext("seat", "Human")
        if lineup.may_hold_sentry(theme, index):
            who["sentry", None] = choice_name(theme, SENTRY)
        occupant = Choice(
            f"seat-{index}",
            who,
            (slot.occupant, lineup.bot_of(slot, theme) if slot.occupant == "bot" else None),
            lambda chosen: self._seat(index, replace(slot, occupant=chosen[0], bot=chosen[1])),
        )
        face = pickers.slot_face(theme, slot, 36 if self.is_compact else 60)
        race = pickers.race_choice(theme, slot, index, self._seat)
        return Row(face, occupant.growing(), race.growing(), gap=6)

    def build(self) -> Widget:
        if not self.shelf.playable:
            broken = pickers.broken_themes(self, self.shelf)
            nothing = Panel(Label(_("No theme with races is installed."), HEADING), broken)
            return page(self, _("Instant Action"), Centre(nothing, 440), _("Add a theme to play."))
        choices, space = self.choices, GAP if self.is_compact else 1.5 * GAP
        rivals = Scroll(
            "rivals",
            Label(_("Opponents"), SMALL.strong, "accent"),
            *map(self._opponent, range(len(choices.slots))),
            Label(_("Options"), SMALL.strong, "accent"),
            *pickers.battle_options(
                choices.teams,
                lambda on: self._change(teams=on),
                choices.pixel_perfect,
                lambda on: self._change(pixel_perfect=on),
            ),
            pickers.one_team_warning(choices.teams, self.pick.theme, self.pick.race, choices.slots),
            gap=space,
        )
        start = Button("start", _("Start battle"), self._ask_to_start, icon="play", primary=True)
        right = Panel(rivals.growing(), start, pad=1.5 * space)
        body = Row(self.pick.panel().growing(), right.growing(), gap=1.5 * space, align="fill")
        return page(self, _("Instant Action"), body, _("Choose your race and your opponents."))

    def _ask_to_start(self) -> None:
        if Autosave(self.window.home, SPACEWAR).exists():
            self.open(pickers.give_up_question(self._start))
        else:
            self._start()

    def _start(self) -> None:
        pick = self.pick
        choices = replace(self.choices, theme_id=pick.theme_id, race=pick.race)
        self.window.home.change_game_settings(
            SPACEWAR.id,
            InstantAction,
            theme=pick.theme_id,
            race=pick.race,
            teams=choices.teams,
            pixel_perfect=choices.pixel_perfect,
            **settings_for(choices.slots),
        )
        entrants, players = lineup.seat(pick.theme, Entrant(pick.race), choices.slots)
        setup = make_setup(
            self.window.library,
            pick.theme_id,
            entrants,
            teams=choices.teams,
            pixel_perfect=choices.pixel_perfect,
            theme=pick.theme,
        )
        match = Match(SPACEWAR, setup, players, choices.seed)
        _begin(self.window, match, Autosave(self.window.home, SPACEWAR), choices)


def _begin(window: Window, match: Match, autosave: Autosave, choices: Choices | None) -> None:
    window.show(InstantBattle(autosave.begin(match), autosave, choices))


class InstantBattle(BattleView):
    def __init__(self, table: Table, autosave: Autosave, choices: Choices | None = None) -> None:
        super().__init__(table, autosave)
        self._slot = autosave
        setup: Setup = table.rematch().setup
        self._choices = choices or Choices(
            setup.theme_id,
            setup.entrants[0].race,
            lineup.slots_of(setup, table.players),
            setup.teams,
            bool(setup.masks),
        )

    def go_back(self) -> None:
        show_menu(self.window)

    def show_result(self) -> None:
        window, choices = self.window, self._choices

        def renew(old: Setup) -> Setup:
            return make_setup(
                window.library,
                old.theme_id,
                old.entrants,
                teams=old.teams,
                pixel_perfect=bool(old.masks),
            )

        def rematch() -> None:
            _begin(window, self.table.rematch(renew), self._slot, choices)

        def onward() -> list[Widget]:
            return [
                Button(
                    "setup",
                    _("Change setup"),
                    lambda: window.show(InstantSetup(choices)),
                    icon="settings",
                ).growing(),
                Button("rematch", _("Rematch"), rematch, icon="replay", primary=True).growing(),
            ]

        window.show(Report(self.table, self.go_back, onward))
