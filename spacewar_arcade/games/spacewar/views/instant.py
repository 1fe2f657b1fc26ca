"""Instant Action: one screen to set a battle up."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.content.maps import load_maps
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.lineup import Occupant
from spacewar_arcade.games.spacewar.options import BOTS, WING, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.seats import SeatControls, map_picker, seat_label
from spacewar_arcade.games.spacewar.wording.labels import choice_name, map_names
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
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
    offers_continue = False

    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        if not self.shelf.playable:
            return
        if earlier := getattr(self, "pick", None):  # There is none when the screen is first made.
            theme_id = earlier.theme_id
            race = earlier.race
        else:
            theme_id = self.options.theme
            race = self.options.race
        self.pick = pickers.ThemeAndRace(self, self.shelf, theme_id, race)
        self._load_maps(is_new=theme_id != self.pick.theme_id)

    def _load_maps(self, is_new: bool) -> None:
        """Lists the theme's maps. A theme that has just been picked starts on its first."""
        pick = self.pick
        chosen = self.options.map
        self.maps = load_maps(self.window.library, pick.theme_id, pick.theme)
        if is_new or chosen not in map_names(pick.theme, self.maps.playable):
            chosen = self.maps.first_playable()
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

    def _occupant_choice(self, seats: SeatControls, index: int) -> Widget:
        """Chooses who is in a seat. Each choice is an occupant and, for a bot, its name."""
        theme = seats.theme
        slot = seats.fitted(index)
        names: dict[tuple[Occupant, str | None], object] = {}
        if index > 0:  # The first opponent's seat is never empty.
            names["empty", None] = pgettext("seat", "Empty")
        names |= {("bot", bot): name for bot, name in BOTS.titles.items()}
        names["human", None] = pgettext("seat", "Human")
        names["wing", None] = BattleOptions.followers[WING]
        if lineup.may_hold_sentry(theme, index):
            names["sentry", None] = choice_name(theme, SENTRY)

        def choose(chosen: tuple[Occupant, str | None]) -> None:
            occupant, bot = chosen
            seats.put(index, replace(slot, occupant=occupant, bot=bot, name=""))

        shown_bot = lineup.bot_of(slot, theme) if slot.occupant == "bot" else None
        choice = Choice(f"seat-{index}", names, (slot.occupant, shown_bot), choose)
        return choice.named(seat_label(index, _("Flown by")))

    def _opponent(self, seats: SeatControls, index: int) -> Widget:
        occupant = self._occupant_choice(seats, index)
        race_and_side = seats.race_and_side(index)
        if seats.slots[index].occupant == "human":
            earlier = [choice.who for choice in self.options.seats[: index + 1]]
            occupant = Row(occupant.growing(), self.person_chooser(earlier.count(PERSON)), gap=4)
        if race_and_side and not look().is_text_large:
            choices = Column(occupant, Row(*race_and_side, gap=4), gap=4)
        else:
            choices = Column(occupant, *race_and_side, gap=4)
        face_size = 56 if race_and_side and not self.is_compact else 36
        return Row(seats.face(index, face_size), choices.growing(), gap=6)

    def _without_themes(self) -> Widget:
        broken = pickers.broken_themes(self, self.shelf)
        nothing = Panel(Label(_("No theme with races is installed."), HEADING), broken)
        return page(self, _("Instant Action"), Centre(nothing, 440), _("Add a theme to play."))

    def _battle_panel(self, space: float) -> Widget:
        """Shows the map, the other ships, the options and the button that starts."""
        options = self.options
        theme = self.pick.theme

        def change_slots(slots: Sequence[lineup.Slot], side: int) -> None:
            self._use(lineup.with_slots(options, slots, side))

        def choose_map(map_id: str) -> None:
            self._use(options.but(map=map_id))

        seats = SeatControls(
            theme,
            self.pick.race,
            side=options.seats[0].side,
            slots=lineup.slots_in(options),
            change=change_slots,
            teams=options.teams,
        )
        rivals = Scroll(
            "rivals",
            map_picker(self, theme, self.maps, options.map, choose_map),
            Row(heading(_("Others in the battle")).growing(), seats.own_side().growing(2)),
            *(self._opponent(seats, index) for index in range(len(seats.slots))),
            seats.add_button(),
            heading(_("Options")),
            self.line("teams"),
            self.line("pixel_perfect"),
            seats.one_team_warning(),
            gap=space,
        )
        start = self.start_button(_("Start battle"), seats.why_not_start)
        return Panel(rivals.growing(), start, pad=1.5 * space)

    def build(self) -> Widget:
        if not self.shelf.playable:
            return self._without_themes()
        if self.options.theme != self.pick.theme_id:
            self._load_maps(is_new=True)
        space = GAP if self.is_compact else 1.5 * GAP
        battle = self._battle_panel(space)
        captain = self.person_chooser(0)
        own_ship = Column(Row(captain) if captain else None, self.pick.panel().growing())
        body = Row(own_ship.growing(), battle.growing(), gap=1.5 * space, align="fill")
        return page(
            self, _("Instant Action"), body, _("Choose what you command, and your opponents.")
        )
