"""Choosing a mission or a puzzle."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar.content.missions import (
    LoadedMission,
    load_missions,
    themes_with_missions,
)
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.drawing.layouts import paint_preview
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.parts.scoring import variant_of
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.rules.state import MissionProgress
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.objectives import Objectives, medal_row
from spacewar_arcade.games.spacewar.views.tutorial import PuzzleFlow
from spacewar_arcade.games.spacewar.wording import labels
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.list_screen import ListScreen
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    CardButton,
    Choice,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Space,
    Widget,
)

_MOST_CAPTAINS = 4


def _kind_of(mission: Mission) -> str:
    if not mission.puzzle:
        return _("A whole battle")
    if mission.limit is None:
        return _("A puzzle")
    return ngettext("A puzzle of {count} turn", "A puzzle of {count} turns", mission.limit)


class MissionList(ListScreen[LoadedMission], SetupScreen[BattleOptions]):
    least_players = 0
    offers_continue = False
    list_share = 0.3

    def content_changed(self) -> None:
        library = self.window.library
        options = self.options
        self.themes = themes_with_missions(library, load_shelf(library))
        self._use_theme(self.themes.first_playable(options.theme, offered_first(self.themes)))

    def _use_theme(self, theme_id: str) -> None:
        self.theme_id = self.themes.first_playable(theme_id)
        self.shelf = Shelf[LoadedMission]()
        if theme := self.themes.get(self.theme_id):
            self.shelf = load_missions(self.window.library, self.theme_id, theme)
        mission_ids = list(self.shelf.playable)
        not_yet_won = (mission_id for mission_id in mission_ids if self._medals(mission_id) is None)
        chosen = self.shelf.first_playable(self.options.mission, *not_yet_won)
        self._choose(chosen)
        if mission_ids:
            self.show_page_of(mission_ids.index(chosen))
        self.layer.reveal_key = f"mission-{chosen}"

    def _choose(self, mission_id: str) -> None:
        captains = self.options.captains if mission_id == self.options.mission else 1
        self._set(mission=mission_id, captains=captains)

    def _pick(self, loaded: LoadedMission) -> None:
        self._choose(loaded.id)
        self.window.narrator.announce(loaded.mission.brief or "")
        if self.window.narrator.is_heard:  # Some forty cards would lie between.
            self.layer.focus_key = "start"

    def _set(self, **changes: object) -> None:
        self.flow.options = self.options.but(**changes)
        self.refresh()

    def start(self) -> None:
        self._set(theme=self.theme_id)
        chosen = self.shelf.playable[self.options.mission]
        if chosen.mission.puzzle:
            puzzles = [loaded for loaded in self.entries() if loaded.mission.puzzle]
            PuzzleFlow(self.flow, puzzles, puzzles.index(chosen))
        else:
            super().start()

    def back(self) -> None:
        self.flow.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.themes.playable[self.theme_id]) if self.theme_id else ()

    def _medals(self, mission_id: str) -> list[bool] | None:
        """Returns for each medal whether any win has earned it, or None if there is no win."""
        variant = variant_of(self.theme_id, mission_id)
        results = self.window.home.scores.results(self.game_id, variant)
        recorded = (result.detail.get("medals") for result in results)
        wins = [medals for medals in recorded if isinstance(medals, list)]
        if not wins:
            return None
        earned = [False] * len(self.shelf.playable[mission_id].mission.medals)
        for medals in wins:
            # The mission may have lost medals since.
            for index, is_earned in enumerate(medals[: len(earned)]):
                if is_earned is True:
                    earned[index] = True
        return earned

    def list_title(self) -> str:
        return _("Missions")

    def prompt(self) -> str:
        return _("Choose a mission.") if self.theme_id else _("Add a theme to play.")

    def filter_key(self) -> object:
        return self.theme_id

    def entries(self) -> Sequence[LoadedMission]:
        return list(self.shelf.playable.values())

    def row(self, index: int, loaded: LoadedMission) -> Widget:
        medals = self._medals(loaded.id)
        kind = "hint" if loaded.mission.puzzle else "flag"
        state = _kind_of(loaded.mission) if medals is None else pgettext("result", "Victory")
        name = Label(loaded.mission.name, BODY.strong)
        name.named(_("{name}, {text}", name=loaded.mission.name, text=state))
        face = Row(
            Icon(kind, "muted") if medals is None else Icon("check", "good"),
            name.growing(),
            medal_row(medals or [False] * len(loaded.mission.medals), size=14),
        )
        is_chosen = loaded.id == self.options.mission
        choose = partial(self._pick, loaded)
        return CardButton(f"mission-{loaded.id}", choose, face, selected=is_chosen)

    def when_empty(self) -> Widget:
        if self.theme_id:  # Its missions are all broken, as the button below says.
            return Space()
        return Label(_("No theme with missions is installed."), HEADING)

    def above_list(self) -> Sequence[Widget]:
        if not self.theme_id:
            return ()
        choice = Choice("theme", self.themes.titles, self.theme_id, self._use_theme)
        return [choice.named(_("Theme"))]

    def below_list(self) -> Sequence[Widget | None]:
        count = len(self.shelf.broken)
        disabled = ngettext("{count} mission is disabled", "{count} missions are disabled", count)
        return [broken_button(self, self.shelf, disabled, msg("Missions that cannot be played"))]

    def _captains_choice(self, mission: Mission) -> Widget | None:
        player_ships = [ship for ship in mission.ships if ship.pilot == PLAYER]
        most = min(_MOST_CAPTAINS, len(player_ships))
        if most < 2 or mission.puzzle:
            return None
        titles = {
            count: ngettext("{count} player", "{count} players", count)
            for count in range(1, most + 1)
        }
        choice = Choice(
            "captains", titles, self.options.captains, lambda count: self._set(captains=count)
        )
        return choice.named(_("Players")).growing()

    def beside_list(self) -> Widget | None:
        loaded = self.shelf.playable.get(self.options.mission)
        if loaded is None:
            return None
        mission = loaded.mission
        ship_names: list[object] = [
            ship.name or labels.choice_name(loaded.theme, ship.race) for ship in mission.ships
        ]
        briefing = Scroll(
            "briefing",
            Label(mission.name, HEADING, "accent"),
            Label(_kind_of(mission), SMALL, "muted"),
            Label(mission.brief, SMALL if self.is_compact else BODY) if mission.brief else None,
            *Objectives(loaded.theme, mission, ship_names, MissionProgress()).rows(),
            gap=6,
        )
        people = [self.person_chooser(place) for place in range(self.options.captains)]
        start = self.start_button(_("Start")).acting_on(mission.name)
        field = Painted(partial(paint_preview, loaded.theme, loaded.grid, mission))
        field.growing(3 if look().is_text_large else 5)
        return Panel(
            Row(field, briefing.growing(4), gap=1.5 * GAP, align="fill").growing(),
            Row(*people) if any(people) else None,
            Row(self._captains_choice(mission), start.growing()),
            pad=GAP if self.is_compact else 1.5 * GAP,
        )
