"""Instant Action: one screen to set a battle up."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.content.maps import load_maps
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.labels import choice_name, map_names
from spacewar_arcade.games.spacewar.lineup import Occupant
from spacewar_arcade.games.spacewar.options import BOTS, WING, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.seats import SeatControls, map_picker
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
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


class InstantSetup(SetupScreen[BattleOptions]):
    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        chosen = getattr(self, "pick", None)
        if self.shelf.playable:
            wanted = (
                (chosen.theme_id, chosen.race)
                if chosen
                else (self.options.theme, self.options.race)
            )
            self.pick = pickers.ThemeAndRace(self, self.shelf, *wanted)
            self._load_maps(is_new=wanted[0] != self.pick.theme_id)

    def _load_maps(self, is_new: bool) -> None:
        """A theme that has just been turned to is offered with its first map."""
        pick, chosen = self.pick, self.options.map
        self.maps = load_maps(self.window.library, pick.theme_id, pick.theme)
        if is_new or chosen not in map_names(pick.theme, self.maps.playable):
            chosen = self.maps.first_of()
        self.flow.options = self.options.but(theme=pick.theme_id, map=chosen)

    def back(self) -> None:
        self.flow.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.pick.theme) if self.shelf.playable else ()

    def start(self) -> None:
        self.flow.options = self.options.but(race=self.pick.race)
        super().start()

    def _use(self, options: BattleOptions) -> None:
        self.flow.options = options
        self.refresh()

    def _opponent(self, seats: SeatControls, index: int) -> Widget:
        theme, slot = seats.theme, seats.fitted(index)
        who: dict[tuple[Occupant, str | None], object] = {}
        if index:
            who["empty", None] = pgettext("seat", "Empty")
        who |= {("bot", bot): name for bot, name in BOTS.titles.items()}
        who["human", None] = pgettext("seat", "Human")
        who["wing", None] = BattleOptions.followers[WING]
        if lineup.may_hold_sentry(theme, index):
            who["sentry", None] = choice_name(theme, SENTRY)
        occupant = Choice(
            f"seat-{index}",
            who,
            (slot.occupant, lineup.bot_of(slot, theme) if slot.occupant == "bot" else None),
            lambda chosen: seats.put(index, replace(slot, occupant=chosen[0], bot=chosen[1])),
        )
        rest = seats.race_and_side(index)
        choices = Column(occupant, Row(*rest, gap=4) if rest else None, gap=4)
        return Row(
            seats.face(index, 36 if self.is_compact or not rest else 56), choices.growing(), gap=6
        )

    def build(self) -> Widget:
        if not self.shelf.playable:
            broken = pickers.broken_themes(self, self.shelf)
            nothing = Panel(Label(_("No theme with races is installed."), HEADING), broken)
            return page(self, _("Instant Action"), Centre(nothing, 440), _("Add a theme to play."))
        if self.options.theme != self.pick.theme_id:
            self._load_maps(is_new=True)
        options, theme, space = self.options, self.pick.theme, GAP if self.is_compact else 1.5 * GAP
        seats = SeatControls(
            theme,
            self.pick.race,
            options.seats[0].side,
            lineup.slots_in(options),
            lambda slots, side: self._use(lineup.with_slots(options, slots, side)),
            options.teams,
        )
        rivals = Scroll(
            "rivals",
            map_picker(
                self, theme, self.maps, options.map, lambda own: self._use(options.but(map=own))
            ),
            Row(heading(_("Other ships")), seats.own_side().growing()),
            *(self._opponent(seats, index) for index in range(len(seats.slots))),
            seats.add_button(),
            heading(_("Options")),
            self.line("teams"),
            self.line("pixel_perfect"),
            seats.one_team_warning(),
            gap=space,
        )
        start = self.start_button(_("Start battle"), seats.why_not_start)
        right = Panel(rivals.growing(), start, pad=1.5 * space)
        body = Row(self.pick.panel().growing(), right.growing(), gap=1.5 * space, align="fill")
        return page(self, _("Instant Action"), body, _("Choose your ship and your opponents."))
