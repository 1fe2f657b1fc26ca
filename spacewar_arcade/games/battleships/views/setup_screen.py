"""Battleships' first screen: the fleet, the mode and the opponent."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from spacewar_arcade.games.battleships import labels, stored_results
from spacewar_arcade.games.battleships.content.fleets import STANDARD, load_shelf
from spacewar_arcade.games.battleships.content.setup import NEEDS_CLOSE_PACK
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.info import INFO
from spacewar_arcade.games.battleships.options import LEARNER, BattleshipsOptions
from spacewar_arcade.games.battleships.rules.fleet import Fleet
from spacewar_arcade.games.battleships.rules.packing import fits
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.games.battleships.views.board import example_sea
from spacewar_arcade.games.battleships.views.help_pages import MODE_ICONS, RIVAL_ICONS, help_pages
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.game_menu import Front, GameMenu
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Switch,
    Widget,
    heading,
    rows_of,
)

_BOTS_ACROSS = 3


class BattleshipsSetup(GameMenu, SetupScreen[BattleshipsOptions]):
    flow: LocalFlow[BattleshipsOptions]

    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        self.flow.options = self.options.but(
            fleet=self.shelf.first_playable(self.options.fleet, STANDARD)
        )

    @property
    def fleet(self) -> Fleet | None:
        return self.shelf.get(self.options.fleet)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.fleet) if self.fleet else ()

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def _rules_panel(self, fleet: Fleet, space: float, why_not: object) -> Widget:
        sections = [*self._mode_section(), *self._opponent_section(fleet)]
        return Panel(
            Scroll("rules", *sections, gap=space * 0.6).growing(),
            self.start_button(_("Start battle"), why_not),
            pad=space + 2,
        )

    def front(self) -> Front | None:
        fleet = self.fleet
        close_pack = self.options.close_pack
        if fleet is None or not fits(fleet.sea(close_pack)):
            return None
        mode_note = labels.MODE_NOTES[Mode(self.options.mode)]
        note = f"{self.line_up}\n{mode_note}"
        return Front(example_sea(fleet, close_pack), fleet.name, note, self.start)

    def build_choices(self) -> Widget:
        resume = self.flow.continue_button()
        fleet = self.fleet
        if fleet is None:
            nothing = Panel(
                Label(_("No fleet can be played."), HEADING), self._broken_fleets_button()
            )
            return page(self, INFO.title, Centre(nothing, 440), _("Mend a fleet’s file."), resume)
        space = GAP if self.is_compact else 1.5 * GAP
        why_not = None if fits(fleet.sea(self.options.close_pack)) else NEEDS_CLOSE_PACK
        rules = self._rules_panel(fleet, space, why_not)
        sea = self._fleet_panel(fleet, space)
        body = Row(sea.growing(9), rules.growing(11), gap=space, align="fill")
        prompt = why_not or _("Choose a sea, a mode and an opponent.")
        return page(self, INFO.title, body, prompt, resume)

    def _broken_fleets_button(self) -> Widget | None:
        count = len(self.shelf.broken)
        text = ngettext("{count} fleet is disabled", "{count} fleets are disabled", count)
        return broken_button(self, self.shelf, text, msg("Fleets that cannot be played"))

    def _fleet_panel(self, fleet: Fleet, space: float) -> Widget:
        def choose(fleet_id: str) -> None:
            self.change(fleet=self.shelf.first_playable(fleet_id, self.options.fleet))

        facts = ngettext(
            "{count} ship in a sea of {rows}×{columns}",
            "{count} ships in a sea of {rows}×{columns}",
            len(fleet.ships),
            rows=fleet.rows,
            columns=fleet.columns,
        )
        return Panel(
            Choice("fleet", self.shelf.titles, self.options.fleet, choose),
            example_sea(fleet, self.options.close_pack),
            Label(facts, SMALL, "muted", "centre"),
            self.line("close_pack"),
            self.line("sonar"),
            self._broken_fleets_button(),
            pad=space + 2,
        )

    def _tiles(self, field: str, names: Mapping[Any, object], icons: Mapping[Any, str]) -> Widget:
        """Returns a row with a tile for each value of one field of the options."""

        def tile(value: Any) -> Widget:
            chosen = value == getattr(self.options, field)
            icon = Centre(Icon(icons[value], "accent" if chosen else "muted", 28), 28)
            font = (SMALL if self.is_compact else BODY).strong
            return CardButton(
                f"{field}-{value}",
                partial(self.change, **{field: str(value)}),
                None if self.is_compact else icon,
                Label(names[value], font, align="centre", lines=2).growing(),
                selected=chosen,
                pad=GAP if self.is_compact else 14,
                gap=2,
            )

        return Row(*(tile(value).growing() for value in names), gap=6, align="fill")

    def _mode_section(self) -> list[Widget | None]:
        return [
            heading(_("Mode")),
            self._tiles("mode", labels.MODE_NAMES, MODE_ICONS),
            Label(labels.MODE_NOTES[Mode(self.options.mode)], SMALL, "muted"),
            self.line("blind") if self.options.mode == "salvo" else None,
        ]

    def _installed_bots(self) -> list[Widget]:
        def button(name: str) -> Widget:
            choose = partial(self.change, seat_2=name)
            is_chosen = name == self.options.seat_2
            return Button(f"seat_2-{name}", name, choose, icon="bot", selected=is_chosen).growing()

        names = [name for name in self.options.bots if name not in labels.RIVAL_NAMES]
        return list(rows_of([button(name) for name in names], _BOTS_ACROSS, gap=6))

    def _learning_switch(self, fleet: Fleet) -> Widget:
        studied = len(stored_results.habits(self.window.home.scores, fleet.sea()))
        if studied > 0:
            text = ngettext(
                "Let it study my last {count} game", "Let it study my last {count} games", studied
            )
        else:
            text = _("Let it study my earlier games")
        return Switch("learning", self.options.learning, lambda on: self.change(learning=on), text)

    def _opponent_section(self, fleet: Fleet) -> list[Widget | None]:
        opponent = self.options.seat_2
        people = [self.person_chooser(place) for place in range(len(self.options.people))]
        return [
            heading(_("Opponent")),
            self._tiles("seat_2", labels.RIVAL_NAMES, RIVAL_ICONS),
            *self._installed_bots(),
            Label(labels.RIVAL_NOTES.get(opponent, ""), SMALL, "muted"),
            self._learning_switch(fleet) if opponent == LEARNER else None,
            Row(*people, gap=6) if any(people) else None,
        ]
