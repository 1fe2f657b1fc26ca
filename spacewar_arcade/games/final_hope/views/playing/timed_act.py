"""A run through a whole act, against the clock."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.info import MODE
from spacewar_arcade.games.final_hope.progress import new_result
from spacewar_arcade.games.final_hope.rules.attempt import Attempt
from spacewar_arcade.games.final_hope.rules.controls import TICKS
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.playing.act_totals import ActTotals, best_splits, clock
from spacewar_arcade.games.final_hope.views.playing.course import Course, Onward
from spacewar_arcade.games.final_hope.views.playing.play import Play
from spacewar_arcade.i18n import _, msg, signed

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey


class TimedAct(Course):
    """The clock counts every attempt, and stands between them."""

    unsaved = msg("The timed run will be lost.")
    pause_note = msg("The clock stands still while the game is paused.")

    def __init__(self, journey: "Journey", act: int, sites: Sequence[Site]) -> None:
        super().__init__(journey)
        self._act, self._sites = act, sites
        self._ticks, self._splits = 0, list[int]()
        self._is_assisted = preferences_of(self.window).is_assisted
        self._best = best_splits(journey, act, self._is_assisted)

    def go_on(self) -> None:
        if len(self._splits) < len(self._sites):
            self.window.show(Play(self, self._sites[len(self._splits)]))
        else:
            self.window.show(
                ActTotals(self.journey, self._act, self._splits, self._best, self._is_assisted)
            )

    def has_more_to_lose(self) -> bool:
        return 0 < len(self._splits) < len(self._sites)

    def brief(self, site: Site) -> object:
        done, time = len(self._splits), clock(self._ticks * 10 // TICKS)
        text = _(
            "Level {number} of {total}. Time: {time}",
            number=done + 1,
            total=len(self._sites),
            time=time,
        )
        if 0 < done <= len(self._best):
            text += f" ({signed((self._splits[-1] - self._best[done - 1]) / 10)})"
        return text

    def attempt_ended(self, attempt: Attempt) -> None:
        self._ticks += attempt.ticks_played
        self._is_assisted |= attempt.is_assisted

    def won(self, attempt: Attempt) -> Onward:
        super().won(attempt)
        self.attempt_ended(attempt)
        self._splits.append(self._ticks * 10 // TICKS)
        if len(self._splits) == len(self._sites):
            detail = {"splits": self._splits, "ids": [site.id for site in self._sites]}
            variant, points = f"{MODE}act/{self._act}", -self._splits[-1]  # the less, the better
            initials = preferences_of(self.window).initials
            self.journey.progress.keep(
                new_result(variant, points, initials, self._is_assisted, detail)
            )
        return self.go_on

    def leave(self, site: Site) -> None:
        self.journey.totals(self._act)
