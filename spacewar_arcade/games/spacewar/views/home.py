"""SpaceWar's own menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from spacewar_arcade.games.spacewar.content.lessons import load_lessons
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.views.campaign.listing import CampaignList
from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow
from spacewar_arcade.games.spacewar.views.editor.chooser import EditorChooser
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.missions import MissionList
from spacewar_arcade.games.spacewar.views.tutorial import TutorialFlow
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Label,
    OneOf,
    Picture,
    Widget,
    rows_of,
)


class _MenuEntry(NamedTuple):
    key: str  # It is also the name of its picture.
    name: str
    note: str
    start: Callable[[], object]


class SpaceWarMenu(Screen):
    game_id = INFO.id

    def __init__(self, flow: LocalFlow) -> None:
        super().__init__()
        self.flow = flow
        home = self.window.home
        has_played = home.scores.results(INFO.id) or (home.folders.saves / INFO.id).exists()
        self._suggested = "campaigns" if has_played else "tutorial"
        self.layer.focus_key = self._suggested

    def help_pages(self) -> Sequence[Page]:
        shelf = load_shelf(self.window.library)
        first = shelf.playable.get(
            shelf.first_playable(self.flow.options.theme, offered_first(shelf))
        )
        return help_pages(first) if first else ()

    def _instant_action(self) -> None:
        self.flow.options = self.flow.options.but(mission="", campaign="")
        self.flow.show_setup()

    def _modes(self) -> list[_MenuEntry]:
        modes = [
            _MenuEntry(
                "campaigns",
                _("Campaigns"),
                _("A new expedition every time, with one ship and one life."),
                lambda: self.window.show(CampaignList(self.flow)),
            ),
            _MenuEntry(
                "instant",
                _("Instant Action"),
                _("One battle, against bots or friends at this computer."),
                self._instant_action,
            ),
            _MenuEntry(
                "missions",
                _("Missions"),
                _("Escort, hold and break out, for medals."),
                lambda: self.window.show(MissionList(self.flow, has_puzzles=False)),
            ),
            _MenuEntry(
                "puzzles",
                _("Puzzles"),
                _("The enemy’s orders are shown. Find the one that beats them."),
                lambda: self.window.show(MissionList(self.flow, has_puzzles=True)),
            ),
            _MenuEntry(
                "career",
                _("Career"),
                _("Rise from Cadet to Fleet Admiral, and build up your ship."),
                CareerFlow(self.flow).show_roster,
            ),
            _MenuEntry(
                "tutorial",
                _("Tutorial"),
                _("New here? Learn to fly and fight in a few short lessons."),
                lambda: TutorialFlow(self.flow, load_lessons(self.window.library)),
            ),
        ]
        # The suggested mode comes first.
        return sorted(modes, key=lambda mode: mode.key != self._suggested)

    def _tile(self, modes: list[_MenuEntry], index: int) -> Widget:
        mode = modes[index]
        compact = self.is_compact
        # Each tile holds every note and shows its own, so that all are equally tall.
        notes = [Label(other.note, SMALL if compact else BODY, "muted") for other in modes]
        words = Column(
            Label(mode.name, BODY.strong if compact else HEADING, "accent", lines=1),
            OneOf(notes, shown=index),
            gap=0 if compact else 4,
            pad=2 if compact else 4,
        )
        return CardButton(
            mode.key,
            partial(attempt, self, mode.start),
            Picture(f"assets/images/spacewar/{mode.key}.jpg", cover=True).growing(),
            words,
            pad=4 if compact else GAP,
            selected=mode.key == self._suggested,
        )

    def build(self) -> Widget:
        modes = self._modes()
        tiles = [self._tile(modes, index).growing() for index in range(len(modes))]
        space = GAP if self.is_compact else 2 * GAP
        body = Column(
            *(row.growing() for row in rows_of(tiles, 3, gap=space, align="fill")), gap=space
        )
        editor = Button(
            "editor",
            _("Editor"),
            lambda: self.open(EditorChooser(self.window.library)),
            icon="edit",
        )
        prompt = _("Choose how to play.")
        return page(self, INFO.title, body, prompt, editor, self.flow.continue_button())
