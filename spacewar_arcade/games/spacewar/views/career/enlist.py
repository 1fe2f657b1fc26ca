"""Choosing a theme and a race: for a new character, or one whose own are gone."""

import random
from collections.abc import Sequence

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career_files import Career
from spacewar_arcade.games.spacewar.content.maps import load_maps
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.views import pickers
from spacewar_arcade.games.spacewar.views.career.navigation import CareerNavigation
from spacewar_arcade.games.spacewar.views.career.profile import insignia, rank_bar
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.wording.labels import worded
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Label,
    Panel,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    heading,
)


class _ThemeAndRaceScreen(Screen):
    game_id = INFO.id

    def __init__(
        self,
        flow: CareerNavigation,
        shelf: Shelf[Theme],
        theme_id: str | None = None,
        race: str | None = None,
    ) -> None:
        super().__init__()
        self.flow = flow
        self.pick = pickers.ThemeAndRace(self, shelf, theme_id, race)

    def content_changed(self) -> None:
        shelf = load_shelf(self.window.library)
        if shelf.playable:
            self.pick = pickers.ThemeAndRace(self, shelf, self.pick.theme_id, self.pick.race)

    def back(self) -> None:
        self.flow.show_roster()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.pick.theme)

    def _beside_the_picker(self, *widgets: Widget | None, button: Widget) -> Widget:
        space = 1.5 * GAP if self.is_compact else 2 * GAP
        panel = Panel(Scroll("own", *widgets).growing(), button, pad=space)
        return Row(self.pick.panel().growing(5), panel.growing(4), gap=space, align="fill")


class NewCharacterScreen(_ThemeAndRaceScreen):
    def __init__(self, flow: CareerNavigation, shelf: Shelf[Theme]) -> None:
        super().__init__(flow, shelf)
        theme = self.pick.theme
        self.name = TextBuffer(self.window.home.player.name or str(random.choice(theme.captains)))
        self.ship = TextBuffer(str(random.choice(theme.ships)))
        self.layer.focus_key = "name"

    @property
    def _why_not_create(self) -> str | None:
        if self.name.text.strip() and self.ship.text.strip():
            return None
        return _("Type both names first.")

    def _on_to_the_ship(self) -> None:
        self.layer.focus_key = "ship"
        self.refresh()

    def _create(self) -> None:
        window = self.window
        pick = self.pick
        if self._why_not_create:
            window.speaker.interface("refuse")
            return
        character = progress.new_character(
            self.name.text, self.ship.text, pick.theme_id, pick.theme, pick.race
        )
        maps = load_maps(window.library, pick.theme_id, pick.theme)
        character = character.but(map=maps.first_playable())
        self.flow.career = Career.begin(window.home, character)
        self.flow.theme = pick.theme
        self.flow.show_character()

    def build(self) -> Widget:
        rules = self.pick.theme.rules
        size = 64 if self.is_compact else 140
        body = self._beside_the_picker(
            heading(worded(self.pick.theme, "captain", _("Captain's name"))),
            TextField("name", self.name, self._on_to_the_ship),
            heading(worded(self.pick.theme, "ship", _("Ship's name"))),
            TextField("ship", self.ship, self._create),
            Centre(insignia(rules, 0, size), size),
            Label(rules.ranks[0].name, HEADING, align="centre"),
            button=Button(
                "create",
                _("Begin the career"),
                self._create,
                primary=True,
                why_not=self._why_not_create,
            ),
        )
        return page(self, _("New character"), body, _("All of this can be changed later."))


class ReplacementScreen(_ThemeAndRaceScreen):
    def __init__(self, flow: CareerNavigation, shelf: Shelf[Theme]) -> None:
        self.career = flow.career
        super().__init__(flow, shelf, self.career.character.theme, self.career.character.race)

    def _accept(self) -> None:
        pick = self.pick
        career = self.career
        career.change(progress.moved_to(career.character, pick.theme_id, pick.theme, pick.race))
        self.flow.theme = pick.theme
        self.flow.show_character()

    def build(self) -> Widget:
        character = self.career.character
        rules = self.pick.theme.rules
        size = 64 if self.is_compact else 140
        gone = _("The theme “{name}” is not installed, or has problems.", name=character.theme)
        if character.theme in self.pick.shelf.playable:
            gone = _("“{name}” is no longer in its theme.", name=character.race)
        body = self._beside_the_picker(
            Label(character.name, HEADING, verbatim=True),
            Label(gone, BODY, "warning", verbatim=True),
            Label(
                _("Pick a replacement. Experience, upgrades, statistics and kills are all kept."),
                ink="muted",
            ),
            Centre(insignia(rules, progress.rank_of(rules, character.xp), size), size),
            rank_bar(rules, character.xp),
            button=Button("accept", _("Use this replacement"), self._accept, primary=True),
        )
        return page(self, _("A new posting"), body, _("Going back leaves the file as it is."))
