"""The levels that the screens show, and the player's progress through them."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.final_hope.content.levels import (
    LOOSE_PREFIX,
    find_level_map,
    level_names,
    load_shelf,
    read_level_map,
)
from spacewar_arcade.games.final_hope.drawing.scenery import Scenery
from spacewar_arcade.games.final_hope.progress import PlayerProgress
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Level, StoryPage
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog
from spacewar_arcade.ui.screen import Window


class LevelCatalog:
    """Reads each level once during a visit to the game, and again when its files change."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.progress = PlayerProgress(window.home.scores)
        self._shelf = load_shelf(window.library)
        self._reloads_seen = window.reloads
        self._level_maps: dict[str, LevelMap | ProblemError] = {}
        self._scenery: Scenery | None = None
        self._map_of_scenery: LevelMap | None = None
        # A loose level is a file outside the library. These are the arguments that find it again.
        self._loose_level: tuple[Library, str] | None = None

    def _forget_levels_if_reloaded(self) -> None:
        if self._reloads_seen != self.window.reloads:
            self.forget_levels()

    def forget_levels(self) -> None:
        self._reloads_seen = self.window.reloads
        self._shelf = load_shelf(self.window.library)
        self._level_maps.clear()

    @property
    def shelf(self) -> Shelf[Level]:
        self._forget_levels_if_reloaded()
        return self._shelf

    def level_map(self, level_id: str) -> LevelMap | None:
        """Returns None if the level cannot be played. `problems` then says why."""
        self._forget_levels_if_reloaded()
        if level_id not in self._level_maps:
            library = self.window.library
            try:
                name = level_names(library).get(level_id, level_id)
                self._level_maps[level_id] = read_level_map(library, name)
            except ProblemError as error:
                self._level_maps[level_id] = error
        level_map = self._level_maps[level_id]
        return level_map if isinstance(level_map, LevelMap) else None

    def find(self, id_or_path: str) -> LevelMap:
        """Reads an installed level by its id, or a level's file from anywhere."""
        installed = self.window.library
        level_map, library = find_level_map(installed, id_or_path)
        if library is not installed:
            self._loose_level = Library(installed.roots, installed.mounts), id_or_path
        # A loose level's music and pictures lie beside it, where the window must look too.
        installed.roots = library.roots
        installed.mounts = library.mounts
        return level_map

    def latest(self, level_map: LevelMap) -> LevelMap:
        """Returns the level as it was last saved, or unchanged if that cannot be played."""
        if level_map.id in self.shelf.playable:
            installed = self.level_map(level_map.id)
            return level_map if installed is None else installed
        if self._loose_level is None or not level_map.id.startswith(LOOSE_PREFIX):
            return level_map
        try:  # A loose file is not watched, so it is read each time.
            saved, _library = find_level_map(*self._loose_level)
        except ProblemError as error:
            self.window.notices.add(msg("{problem}", problem=error.problems[0]))
            return level_map
        except InputError:  # The file was moved.
            return level_map
        if saved.level == level_map.level and saved.fingerprint == level_map.fingerprint:
            return level_map
        return saved

    @property
    def problems(self) -> list[Problem]:
        problems = list(self.shelf.problems)
        for map_or_error in self._level_maps.values():
            if isinstance(map_or_error, ProblemError):
                problems += map_or_error.problems
        return problems

    def show_problems(self) -> None:
        self.window.showing.open(ProblemsDialog(msg("Problems in your files"), self.problems))

    def scenery(self, level_map: LevelMap) -> Scenery:
        """Returns the level's textured ground. It is large, so only the latest is kept."""
        if self._scenery is None or self._map_of_scenery is not level_map:
            self.release_scenery()
            self._scenery = Scenery(self.window.ctx, level_map)
            self._map_of_scenery = level_map
        return self._scenery

    def release_scenery(self) -> None:
        if self._scenery:
            self._scenery.release()

    def following(self, level_id: str) -> str | None:
        """Returns the id of the next level after this one that is open to the player."""
        ids = list(self.shelf.playable)
        if level_id not in ids:
            return None
        for later in ids[ids.index(level_id) + 1 :]:
            if self.progress.is_open(self.shelf, later):
                return later
        return None

    @property
    def story_so_far(self) -> list[StoryPage]:
        pages: list[StoryPage] = []
        for level_id, level in self.shelf.playable.items():
            if self.progress.is_open(self.shelf, level_id):
                pages += level.story
            if self.progress.is_finished(level_id):
                pages += level.ending
        return pages
