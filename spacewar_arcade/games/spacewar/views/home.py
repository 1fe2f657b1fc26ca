"""SpaceWar's own menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from spacewar_arcade.engine.saved_games import SavedGame, saved_games
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.content.lessons import load_lessons
from spacewar_arcade.games.spacewar.content.themes import load_shelf, offered_first
from spacewar_arcade.games.spacewar.info import DAILY_CAMPAIGN, INFO
from spacewar_arcade.games.spacewar.views.campaign.listing import CampaignList
from spacewar_arcade.games.spacewar.views.career.flow import CareerFlow
from spacewar_arcade.games.spacewar.views.editor.chooser import EditorChooser
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.views.missions import MissionList
from spacewar_arcade.games.spacewar.views.tutorial import TutorialFlow
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.game_menu import Front, GameMenu
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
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


def _picture_of(mode: str) -> Widget:
    return Picture(f"assets/images/spacewar/{mode}.jpg", cover=True)


class SpaceWarMenu(GameMenu):
    game_id = INFO.id
    offers_new_game = False  # A second run is begun under Campaigns.

    def __init__(self, flow: LocalFlow, resume: Callable[[SavedGame], None]) -> None:
        super().__init__()
        self.flow = flow
        self._resume = resume
        home = self.window.home
        self._under_way = saved_games(home, INFO)
        has_files = self._under_way or (home.folders.saves / INFO.id).exists()
        has_played = has_files or flow.options.tutorial_done or home.scores.results(INFO.id)
        self._is_newcomer = not has_played

    def _start_tutorial(self, then: Callable[[], object] | None = None) -> None:
        TutorialFlow(self.flow, load_lessons(self.window.library), then)

    def _start_expedition(self) -> None:
        campaigns = CampaignList(self.flow, DAILY_CAMPAIGN)  # It is the shipped expedition.
        if campaigns.entries() and not campaigns.has_a_choice_of_ship:
            campaigns.start()
        else:
            self.window.show(campaigns)  # It offers the ships, or says why there is no expedition.

    def front(self) -> Front:
        note = _("A new expedition every time, with one ship and one life.")
        start = self._start_expedition
        if self._is_newcomer:
            note = _("A few short lessons, and then your first run: one ship and one life.")
            start = partial(self._start_tutorial, then=self._start_expedition)
        return Front(_picture_of("campaigns"), _("Expedition"), note, partial(attempt, self, start))

    def saved_game(self) -> SavedGame | None:
        """Returns the latest run for the front, and behind it the latest of all that is saved."""
        saves = self._under_way
        if self.flow.is_at_front:
            saves = [saved for saved in saves if RunFile.owns(saved.slot)]
        return saves[0] if saves else None

    def continue_button(self) -> Button | None:
        saved = self.saved_game()
        if saved is None:
            return None
        resume = partial(self._resume, saved)
        return Button("continue", _("Continue"), resume, icon="play", primary=True)

    def help_pages(self) -> Sequence[Page]:
        shelf = load_shelf(self.window.library)
        theme_id = shelf.first_playable(self.flow.options.theme, offered_first(shelf))
        return help_pages(shelf.playable[theme_id]) if theme_id else ()

    def _instant_action(self) -> None:
        self.flow.options = self.flow.options.but(mission="", campaign="")
        self.flow.show_setup()

    def _modes(self) -> list[_MenuEntry]:
        return [
            _MenuEntry(
                "campaigns",
                _("Campaigns"),
                _("Choose a ship and a difficulty, or another story."),
                lambda: self.window.show(CampaignList(self.flow)),
            ),
            _MenuEntry(
                "missions",
                _("Missions"),
                _("Puzzles of a few turns and whole battles, for medals."),
                lambda: self.window.show(MissionList(self.flow)),
            ),
            _MenuEntry(
                "instant",
                _("Instant Action"),
                _("One battle, against bots or friends at this computer."),
                self._instant_action,
            ),
            _MenuEntry(
                "career",
                _("Career"),
                _("Rise from Cadet to Fleet Admiral, and build up your ship."),
                CareerFlow(self.flow).show_roster,
            ),
        ]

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
            _picture_of(mode.key).growing(),
            words,
            pad=4 if compact else GAP,
        )

    def build_choices(self) -> Widget:
        modes = self._modes()
        if self.layer.focus_key is None and not self._under_way:
            self.layer.focus_key = "campaigns"
        tiles = [self._tile(modes, index).growing() for index in range(len(modes))]
        space = GAP if self.is_compact else 2 * GAP
        body = Column(
            *(row.growing() for row in rows_of(tiles, 2, gap=space, align="fill")), gap=space
        )
        editor = Button(
            "editor",
            _("Editor"),
            lambda: self.open(EditorChooser(self.window.library)),
            icon="edit",
        )
        start_tutorial = partial(attempt, self, self._start_tutorial)
        tutorial = Button("tutorial", _("Tutorial"), start_tutorial, icon="hint")
        prompt = _("Choose how to play.")
        return page(self, INFO.title, body, prompt, tutorial, editor, self.continue_button())
