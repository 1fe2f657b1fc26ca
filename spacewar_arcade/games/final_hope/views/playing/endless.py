"""Leads a run from level to level, and keeps it on the disk between them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.endless.run import Endless, Run, RunRules, variant_of
from spacewar_arcade.games.final_hope.progress import new_result
from spacewar_arcade.games.final_hope.rules.attempt import Attempt, Trail
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.playing.course import Course, Onward
from spacewar_arcade.games.final_hope.views.playing.endless_screens import RunOver, Workbench
from spacewar_arcade.games.final_hope.views.playing.play import Play
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.scores import Result

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey


class EndlessCourse(Course):
    may_retry = False
    question = msg("Leave this level?")
    unsaved = msg("It will start afresh. That costs a spare fuse, or marks the run as assisted.")
    pause_note = msg("The run is saved after each level.")

    def __init__(self, journey: "Journey", run: Run, document: Document[Run]) -> None:
        """Raises ProblemError."""
        super().__init__(journey)
        rules = run.rules or RunRules.read(self.window.library, is_daily=run.day is not None)
        self.run = replace(run, rules=rules)
        self.rules = Endless(rules)
        self._document = document

    def _part_from_other_window(self) -> None:
        """If another window has played this run on, there are now two, and each has a score."""
        if self._document.is_stale:
            self.run = self.run.with_new_id()

    def _keep(self, run: Run) -> None:
        self.run = run
        self._part_from_other_window()
        self._document.save(self.run)

    def go_on(self, *upgrade: str) -> None:
        if self.run.is_choosing and not upgrade and self.rules.offers(self.run):
            self.window.show(Workbench(self))
        else:
            self._keep(self.run.with_upgrade(*upgrade))
            self.window.show(Play(self, self.rules.site(self.run)))

    def end(self) -> Result:
        """The result has the run's id, so it is stored once."""
        self._part_from_other_window()
        run, initials = self.run, preferences_of(self.window).initials
        detail = {"levels": run.cleared, "seed": run.seed, "upgrades": run.upgrades}
        result = new_result(variant_of(run.day), run.points, initials, run.is_assisted, detail)
        result = replace(result, match_id=run.id)
        if run.points:
            self.journey.progress.keep(result)
        self._document.retire()
        return result

    def latest(self, site: Site) -> Site:
        return site

    def ghosts(self, site: Site) -> tuple[Trail, Trail]:
        return (), ()

    def brief(self, site: Site) -> object:
        standing = _(
            "Level {number}. Score: {points}. Spare fuses: {lives}.",
            number=self.run.cleared + 1,
            points=self.run.points,
            lives=self.rules.lives(self.run),
        )
        kinds = {drone.type for drone in site.level.drones} | {
            "relays" for _one in site.level.relays
        }
        news = {
            "relays": _("Keep the outlying relay lit."),
            "listener": _("Walk past listeners."),
            "leech": _("Ram the leech."),
        }
        return " ".join([standing, *(text for kind, text in news.items() if kind in kinds)])

    def _after(self, attempt: Attempt) -> Run:
        return replace(self.run, is_assisted=self.run.is_assisted or attempt.is_assisted)

    def attempt_ended(self, attempt: Attempt) -> None:
        if attempt.world.phase == "playing":
            self._keep(self.rules.after_leaving(self._after(attempt)))

    def won(self, attempt: Attempt) -> Onward:
        self._keep(self._after(attempt).after_win(score(attempt.world).total))
        return self.go_on

    def lost(self, attempt: Attempt) -> Onward:
        points = score(attempt.world).delivered.points
        self.run, goes_on = self.rules.after_loss(self._after(attempt), points)
        if goes_on:
            self._keep(self.run)
            return self.go_on
        result = self.end()
        return lambda: self.window.show(RunOver(self, result))

    def leave(self, site: Site | None = None) -> None:
        self.journey.endless()
