"""Leads from screen to screen.

Each screen declares the few of these methods that it needs as a protocol, so none imports this.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from spacewar_arcade.engine.daily import today
from spacewar_arcade.games.final_hope.content.levels import (
    acts_in,
    level_names,
)
from spacewar_arcade.games.final_hope.endless.run import EndlessRun
from spacewar_arcade.games.final_hope.endless.run_store import document_for_new
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import StoryPage
from spacewar_arcade.games.final_hope.rules.scoring import Score
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.editor.screen import open_editor
from spacewar_arcade.games.final_hope.views.level_list import LevelListScreen
from spacewar_arcade.games.final_hope.views.playing.endless import EndlessMode
from spacewar_arcade.games.final_hope.views.playing.endless_screens import EndlessMenu
from spacewar_arcade.games.final_hope.views.playing.play import PlayScreen
from spacewar_arcade.games.final_hope.views.playing.single_level import SingleLevelMode
from spacewar_arcade.games.final_hope.views.playing.timed_act import TimedActMode
from spacewar_arcade.games.final_hope.views.scores.act_totals import ActTotalsScreen
from spacewar_arcade.games.final_hope.views.scores.results import ResultsScreen
from spacewar_arcade.games.final_hope.views.story import LevelStoryScreen
from spacewar_arcade.games.final_hope.views.title import TitleScreen
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import attempt, enter
from spacewar_arcade.ui.screen import Window


class FinalHopeFlow:
    """Lasts for one visit to the game. `seed` is given to any endless run that is started."""

    def __init__(self, window: Window, seed: int | None = None) -> None:
        self.window = window
        self.catalog = LevelCatalog(window)
        self._seed = seed
        self.is_at_front = True

    def leave(self) -> None:
        self.catalog.release_scenery()
        self.window.go_home()

    def show_title(self) -> None:
        self.window.show(TitleScreen(self.catalog, self))

    def show_levels(self, chosen: str | None = None) -> None:
        self.window.show(LevelListScreen(self.catalog, self, chosen))

    def show_story(self, pages: Sequence[StoryPage], then: Callable[[], None]) -> None:
        if pages:
            self.window.show(LevelStoryScreen(pages, then))
        else:
            then()

    def begin(self, level_id: str) -> None:
        """Plays a level, after its story if the player has not finished it before."""
        level_map = self.catalog.level_map(level_id)
        if level_map is None:
            self.catalog.show_problems()
        elif self.catalog.progress.is_finished(level_map.id):
            self.play(level_map)
        else:
            self.show_story(level_map.level.story, partial(self.play, level_map))

    def play(self, level_map: LevelMap) -> None:
        self.window.show(PlayScreen(SingleLevelMode(self.catalog, self), level_map))

    def show_results(self, level_map: LevelMap, score: Score, result: Result) -> None:
        self.window.show(ResultsScreen(self.catalog, self, level_map, score, result))

    def show_totals(self, act: int) -> None:
        self.window.show(ActTotalsScreen(self.catalog, self, act))

    def time_act(self, act: int) -> None:
        level_ids = acts_in(self.catalog.shelf).get(act, [])
        level_maps = [self.catalog.level_map(level_id) for level_id in level_ids]
        playable = [level_map for level_map in level_maps if level_map]
        if len(playable) == len(level_ids):
            TimedActMode(self.catalog, self, act, playable).go_on()
        else:
            self.catalog.show_problems()

    def show_endless_menu(self) -> None:
        self.window.show(EndlessMenu(self.catalog.progress, self))

    def start_run(self, is_daily: bool) -> None:
        """Starts a run beside those under way. A daily run that is under way goes on instead."""
        day = today() if is_daily else None
        document = document_for_new(self.window.home, day)
        run = EndlessRun.new(self._seed, day)
        with suppress(ProblemError):  # Saving sets that file aside, and says so.
            run = document.read() or run
        attempt(self.window.showing, partial(self.resume_run, run, document))

    def resume_run(self, run: EndlessRun, document: Document[EndlessRun]) -> None:
        EndlessMode(self.catalog, self, run, document).go_on()

    def edit(self, level_id: str | None) -> None:
        """Opens a level in the editor, or a new one if there is no id."""
        library = self.window.library
        origin = self.window.showing
        name = level_names(library).get(level_id) if level_id else None
        enter(origin, partial(open_editor, self.catalog, library, name, origin))
