"""A run through a whole act, against the clock."""

from collections.abc import Sequence
from typing import Protocol

from spacewar_arcade.games.final_hope.progress import act_variant, new_result
from spacewar_arcade.games.final_hope.result_words import clock
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode, NextStep
from spacewar_arcade.games.final_hope.views.playing.play import PlayScreen
from spacewar_arcade.games.final_hope.views.scores.act_totals import (
    ActNavigation,
    ActTotalsScreen,
    best_splits,
)
from spacewar_arcade.i18n import _, msg, signed


class TimedActNavigation(ActNavigation, Protocol):
    def show_totals(self, act: int) -> None: ...


class TimedActMode(LevelMode):
    """Plays an act's levels in turn. The clock runs in every attempt, and stands between them."""

    unsaved = msg("The timed run will be lost.")
    pause_note = msg("The clock stands still while the game is paused.")

    def __init__(
        self,
        catalog: LevelCatalog,
        navigation: TimedActNavigation,
        act: int,
        level_maps: Sequence[LevelMap],
    ) -> None:
        super().__init__(catalog)
        self._navigation = navigation
        self._act = act
        self._level_maps = level_maps
        self._ticks = 0
        self._splits: list[int] = []  # There is one for each level that has been won.
        self._is_assisted = preferences_of(self.window).is_assisted
        self._best_splits = best_splits(catalog, act, self._is_assisted)

    @property
    def _tenths(self) -> int:
        return self._ticks * 10 // TICKS_A_SECOND

    def go_on(self) -> None:
        """Shows the next level, or the totals after the last."""
        levels_won = len(self._splits)
        if levels_won < len(self._level_maps):
            self.window.show(PlayScreen(self, self._level_maps[levels_won]))
            return
        totals = ActTotalsScreen(
            self.catalog,
            self._navigation,
            self._act,
            self._splits,
            self._best_splits,
            self._is_assisted,
        )
        self.window.show(totals)

    def has_more_to_lose(self) -> bool:
        return 0 < len(self._splits) < len(self._level_maps)

    def brief(self, level_map: LevelMap) -> object:
        levels_won = len(self._splits)
        text = _(
            "Level {number} of {total}. Time: {time}",
            number=levels_won + 1,
            total=len(self._level_maps),
            time=clock(self._tenths),
        )
        if 0 < levels_won <= len(self._best_splits):
            tenths_behind = self._splits[-1] - self._best_splits[levels_won - 1]
            text += f" ({signed(tenths_behind / 10, decimals=1)})"
        return text

    def attempt_ended(self, attempt: LevelAttempt) -> None:
        self._ticks += attempt.ticks_played
        if attempt.is_assisted:
            self._is_assisted = True

    def won(self, attempt: LevelAttempt) -> NextStep:
        self.record_score(attempt)
        self.attempt_ended(attempt)
        self._splits.append(self._tenths)
        if len(self._splits) == len(self._level_maps):
            self._record_time()
        return self.go_on

    def _record_time(self) -> None:
        detail = {"splits": self._splits, "ids": [level_map.id for level_map in self._level_maps]}
        points = -self._splits[-1]  # The quickest run must sort first, as the highest score does.
        result = new_result(act_variant(self._act), points, self._is_assisted, detail)
        self.catalog.progress.keep(result)

    def leave(self, level_map: LevelMap) -> None:
        self._navigation.show_totals(self._act)
