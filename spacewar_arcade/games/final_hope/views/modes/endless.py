"""Leads a run from level to level, and keeps it on the disk between them."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from spacewar_arcade.engine.stored import write_value
from spacewar_arcade.games.final_hope.endless.run import Endless, Run, path_of, variant_of
from spacewar_arcade.games.final_hope.progress import new_result
from spacewar_arcade.games.final_hope.rules.attempt import Attempt, Trail
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.modes.course import Course, Onward
from spacewar_arcade.games.final_hope.views.modes.endless_screens import RunOver, Workbench
from spacewar_arcade.games.final_hope.views.play import Play
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.files import remove
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.storage.scores import Result

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey


class EndlessCourse(Course):
    may_retry = False
    unsaved = msg("The run is kept, and goes on from the start of this level.")

    def __init__(self, journey: "Journey", run: Run) -> None:
        """Raises ProblemError."""
        super().__init__(journey)
        self.run, self.rules = run, Endless(self.window.library, bool(run.day))
        self._path = path_of(self.window.home.folders, bool(run.day))

    def _keep(self, run: Run) -> None:
        self.run = run
        try:
            write_value(self._path, run)
        except InputError as error:
            self.window.home.tell(error.message)

    def go_on(self, *upgrade: str) -> None:
        if self.run.is_choosing and not upgrade and self.rules.offers(self.run):
            self.window.show(Workbench(self))
        else:
            self._keep(self.run.with_upgrade(*upgrade))
            self.window.show(Play(self, self.rules.site(self.run)))

    def end(self) -> Result:
        """The result has the run's id, so it is stored once."""
        run, initials = self.run, preferences_of(self.window).initials
        detail = {"levels": run.cleared, "seed": run.seed, "upgrades": run.upgrades}
        result = new_result(variant_of(run.day), run.points, initials, run.is_assisted, detail)
        result = replace(result, match_id=run.id)
        if not run.points or self.journey.progress.keep(result):
            with suppress(OSError):
                remove(self._path)
        return result

    def latest(self, site: Site) -> Site:
        return site

    def ghosts(self, site: Site) -> tuple[Trail, Trail]:
        return (), ()

    def brief(self, site: Site) -> object:
        return _(
            "Level {number}. Score: {points}. Spare fuses: {lives}.",
            number=self.run.cleared + 1,
            points=self.run.points,
            lives=self.rules.lives(self.run),
        )

    def _after(self, attempt: Attempt) -> Run:
        return replace(self.run, is_assisted=self.run.is_assisted or attempt.is_assisted)

    def won(self, attempt: Attempt) -> Onward:
        self._keep(self._after(attempt).after_win(score(attempt.world).total))
        return self.go_on

    def lost(self, attempt: Attempt) -> Onward:
        run = self._after(attempt)
        if self.rules.lives(run) > 0:
            self._keep(replace(run, losses=run.losses + 1))
            return self.go_on
        self.run = replace(run, points=run.points + score(attempt.world).delivered.points)
        result = self.end()
        return lambda: self.window.show(RunOver(self, result))

    def leave(self, site: Site | None = None) -> None:
        self.journey.endless()
