"""Instant Action: one screen to set a battle up."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.labels import choice_name
from spacewar_arcade.games.spacewar.lineup import Occupant, Slot
from spacewar_arcade.games.spacewar.options import BOT_NAMES, BattleOptions
from spacewar_arcade.games.spacewar.rules.theme import SENTRY
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Centre, Choice, Label, Panel, Row, Scroll, Widget, heading


class InstantSetup(SetupScreen[BattleOptions]):
    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        if self.shelf.playable:
            chosen = getattr(self, "pick", None)
            wanted = (
                (chosen.theme_id, chosen.race)
                if chosen
                else (self.options.theme, self.options.race)
            )
            self.pick = pickers.ThemeAndRace(self, self.shelf, *wanted)

    def back(self) -> None:
        self.flow.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.pick.theme) if self.shelf.playable else ()

    def start(self) -> None:
        self.flow.options = self.options.but(theme=self.pick.theme_id, race=self.pick.race)
        super().start()

    def _seat(self, index: int, slot: Slot) -> None:
        slots = lineup.slots_in(self.options)
        slots[index] = slot
        self.flow.options = lineup.with_slots(self.options, slots)
        self.refresh()

    def _opponent(self, index: int) -> Widget:
        theme = self.pick.theme
        slot = lineup.fitted(lineup.slots_in(self.options)[index], theme)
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
        slots, space = lineup.slots_in(self.options), GAP if self.is_compact else 1.5 * GAP
        rivals = Scroll(
            "rivals",
            heading(_("Opponents")),
            *map(self._opponent, range(len(slots))),
            heading(_("Options")),
            self.line("teams"),
            self.line("pixel_perfect"),
            pickers.one_team_warning(self.options.teams, self.pick.theme, self.pick.race, slots),
            gap=space,
        )
        right = Panel(rivals.growing(), self.start_button(_("Start battle")), pad=1.5 * space)
        body = Row(self.pick.panel().growing(), right.growing(), gap=1.5 * space, align="fill")
        return page(self, _("Instant Action"), body, _("Choose your race and your opponents."))
