"""Choosing a mission."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar import labels
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.missions import (
    LoadedMission,
    is_puzzle,
    load_missions,
    themes_with,
)
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.drawing.scenery import paint_preview
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.parts.scoring import variant_of
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER
from spacewar_arcade.games.spacewar.rules.state import MissionProgress
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.objectives import Objectives, medal_row
from spacewar_arcade.games.spacewar.views.tutorial import PuzzleFlow
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Centre,
    Choice,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
)


class MissionList(SetupScreen[BattleOptions]):
    least_players = 0

    def __init__(self, flow: LocalFlow, has_puzzles: bool | None = None) -> None:
        """It lists either missions or puzzles: unless told, those that are like the chosen one."""
        self.has_puzzles = has_puzzles
        super().__init__(flow)

    def content_changed(self) -> None:
        library, options = self.window.library, self.options
        if self.has_puzzles is None:
            name = parts.names_in(library, options.theme, "missions").get(options.mission)
            self.has_puzzles = bool(name and is_puzzle(library, name))
        self.themes = themes_with(library, load_shelf(library), self.has_puzzles)
        self._use(self.themes.first_of(options.theme, offered_first(self.themes)))

    def _use(self, theme_id: str) -> None:
        self.theme_id = self.themes.first_of(theme_id)
        self.shelf = Shelf[LoadedMission]()
        if theme := self.themes.get(self.theme_id):
            every = load_missions(self.window.library, self.theme_id, theme)
            listed = every.playable.items()
            alike = {own: one for own, one in listed if one.mission.puzzle == self.has_puzzles}
            self.shelf = Shelf(alike, every.broken)
        unwon = (own for own in self.shelf.playable if self._medals(own) is None)
        self._choose(self.shelf.first_of(self.options.mission, *unwon))
        self.layer.reveal_key = f"mission-{self.options.mission}"

    def _choose(self, mission_id: str) -> None:
        captains = self.options.captains if mission_id == self.options.mission else 1
        self._set(mission=mission_id, captains=captains)

    def _set(self, **changes: object) -> None:
        self.flow.options = self.options.but(**changes)
        self.refresh()

    def start(self) -> None:
        self._set(theme=self.theme_id)
        if self.has_puzzles:
            puzzles = self.shelf.playable
            PuzzleFlow(self.flow, list(puzzles.values()), list(puzzles).index(self.options.mission))
        else:
            super().start()

    def back(self) -> None:
        self.flow.show_menu()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.themes.playable[self.theme_id]) if self.theme_id else ()

    def _medals(self, mission_id: str) -> list[bool] | None:
        """Those of all wins together; None if it is yet to be won."""
        results = self.window.home.scores.results(
            self.game_id, variant_of(self.theme_id, mission_id)
        )
        wins = [own for result in results if isinstance(own := result.detail.get("medals"), list)]
        count = len(self.shelf.playable[mission_id].mission.medals)
        return (
            [any(own[n : n + 1] == [True] for own in wins) for n in range(count)] if wins else None
        )

    def _tile(self, briefing: LoadedMission) -> Widget:
        medals = self._medals(briefing.id)
        face = Row(
            Icon(*(("flag", "muted") if medals is None else ("check", "good"))),
            Label(briefing.mission.name, BODY.strong).growing(),
            medal_row(medals or [False] * len(briefing.mission.medals), 14),
        )
        is_chosen = briefing.id == self.options.mission
        return Tile(
            f"mission-{briefing.id}", partial(self._choose, briefing.id), face, selected=is_chosen
        )

    def _details(self, briefing: LoadedMission) -> Widget:
        mission, theme = briefing.mission, briefing.theme
        names: list[object] = [s.name or labels.choice_name(theme, s.race) for s in mission.ships]
        counts = range(1, 1 + min(4, sum(ship.pilot == PLAYER for ship in mission.ships)))
        players = {n: ngettext("{count} player", "{count} players", n) for n in counts}
        captains = Choice(
            "captains", players, self.options.captains, lambda n: self._set(captains=n)
        )
        words = Scroll(
            "briefing",
            Label(mission.name, HEADING, "accent"),
            Label(mission.brief, SMALL if self.is_compact else BODY) if mission.brief else None,
            *Objectives(mission, names, MissionProgress()).rows(),
            gap=6,
        )
        return Panel(
            Row(
                Painted(partial(paint_preview, theme, briefing.grid, mission)).growing(5),
                words.growing(4),
                gap=1.5 * GAP,
                align="fill",
            ).growing(),
            Row(
                captains.growing() if counts[1:] and not mission.puzzle else None,
                self.start_button(_("Start")).growing(),
            ),
            pad=GAP if self.is_compact else 1.5 * GAP,
        )

    def build(self) -> Widget:
        title = _("Puzzles") if self.has_puzzles else _("Missions")
        if not self.theme_id:
            nothing = Panel(Label(_("No theme with missions is installed."), HEADING))
            return page(self, title, Centre(nothing, 440), _("Add a theme to play."))
        count = len(self.shelf.broken)
        disabled = ngettext("{count} mission is disabled", "{count} missions are disabled", count)
        names = self.themes.titles
        listing = Panel(
            Choice("theme", names, self.theme_id, self._use),
            Scroll("missions", *map(self._tile, self.shelf.playable.values()), gap=5).growing(),
            broken_button(self, self.shelf, disabled, msg("Missions that cannot be played")),
            pad=GAP,
        )
        briefing = self.shelf.playable.get(self.options.mission)
        details = self._details(briefing).growing(7) if briefing else None
        body = Row(listing.growing(3), details, gap=1.5 * GAP, align="fill")
        return page(self, title, body, _("Choose a mission."))
