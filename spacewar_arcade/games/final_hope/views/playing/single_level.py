"""Playing one level for its score."""

from functools import partial
from typing import Protocol

from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.scoring import Score, score
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode, NextStep
from spacewar_arcade.storage.scores import Result


class SingleLevelNavigation(Protocol):
    def show_results(self, level_map: LevelMap, score: Score, result: Result) -> None: ...
    def show_levels(self, chosen: str | None = None) -> None: ...


class SingleLevelMode(LevelMode):
    """A win leads to the results, and leaving leads to the list of levels."""

    def __init__(self, catalog: LevelCatalog, navigation: SingleLevelNavigation) -> None:
        super().__init__(catalog)
        self._navigation = navigation

    def lost(self, attempt: LevelAttempt) -> None:
        self.catalog.progress.note_loss(attempt.world.level_map.id)

    def won(self, attempt: LevelAttempt) -> NextStep:
        result = self.record_score(attempt)
        world = attempt.world
        return partial(self._navigation.show_results, world.level_map, score(world), result)

    def leave(self, level_map: LevelMap) -> None:
        self._navigation.show_levels(level_map.id)
