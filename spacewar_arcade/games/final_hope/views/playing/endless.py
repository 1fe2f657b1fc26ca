"""Leads a run from level to level, and keeps it on the disk between them."""

from dataclasses import replace
from functools import partial

from spacewar_arcade.games.final_hope.endless.run import (
    EndlessRun,
    RunProgression,
    RunRules,
)
from spacewar_arcade.games.final_hope.endless.run_store import result_of
from spacewar_arcade.games.final_hope.rules.attempt import LevelAttempt, Trail
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.scoring import score
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.playing.endless_screens import (
    EndlessNavigation,
    RunOverScreen,
    run_summary,
)
from spacewar_arcade.games.final_hope.views.playing.level_mode import LevelMode, NextStep
from spacewar_arcade.games.final_hope.views.playing.play import PlayScreen
from spacewar_arcade.games.final_hope.views.playing.upgrade_screen import UpgradeScreen
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.widgets import Widget


class EndlessMode(LevelMode):
    may_retry = False
    question = msg("Leave this level?")
    unsaved = msg("It will start afresh. That costs a spare fuse, or marks the run as assisted.")
    pause_note = msg("The run is saved after each level.")

    def __init__(
        self,
        catalog: LevelCatalog,
        navigation: EndlessNavigation,
        run: EndlessRun,
        document: Document[EndlessRun],
    ) -> None:
        """Raises ProblemError if the run is new and the files of its rules are faulty."""
        super().__init__(catalog)
        self._navigation = navigation
        rules = run.rules
        if rules is None:
            rules = RunRules.read(self.window.library, is_daily=run.day is not None)
        self.run = replace(run, rules=rules)
        self._progression = RunProgression(rules)
        self._document = document

    def _take_new_id_if_forked(self) -> None:
        """Gives the run a new id if another window has played it on, so that each has a score."""
        if self._document.is_stale:
            self.run = self.run.with_new_id()

    def _save(self, run: EndlessRun) -> None:
        self.run = run
        self._take_new_id_if_forked()
        self._document.save(self.run)

    def go_on(self) -> None:
        """Offers upgrades if a level has just been won, and otherwise plays the next level."""
        offers = self._progression.offers(self.run) if self.run.is_choosing else {}
        if offers:
            self.window.show(UpgradeScreen(offers, self._summary, self.take_upgrade, self.leave))
        else:
            self._play(self.run.with_upgrade())

    def take_upgrade(self, upgrade_id: str) -> None:
        self._play(self.run.with_upgrade(upgrade_id))

    def _play(self, run: EndlessRun) -> None:
        self._save(run)
        self.window.show(PlayScreen(self, self._progression.level_map(self.run)))

    def _summary(self) -> list[Widget]:
        progression = self._progression
        build = [*progression.taken(self.run), *progression.combinations(self.run)]
        return run_summary(self.run, build)

    def end(self) -> Result:
        """Stores the run's result and removes its file."""
        self._take_new_id_if_forked()
        run = self.run
        result = result_of(run)
        if run.points or run.day:  # A day's challenge was played, even if it gave no point.
            self.catalog.progress.keep(result)
        else:
            self.catalog.progress.note_loss(result.variant)
        self._document.retire()
        return result

    def latest(self, level_map: LevelMap) -> LevelMap:
        return level_map

    def ghosts(self, level_map: LevelMap) -> tuple[Trail, Trail]:
        return (), ()

    def brief(self, level_map: LevelMap) -> object:
        sentences = [_("Level {number}.", number=self.run.cleared + 1)]
        if lives := self._progression.lives(self.run):
            sentences.append(_("Spare fuses: {lives}.", lives=lives))
        drone_types = {drone.type for drone in level_map.level.drones}
        if level_map.level.relays:
            sentences.append(_("Keep the outlying relay lit."))
        if "listener" in drone_types:
            sentences.append(_("Walk past listeners."))
        if "leech" in drone_types:
            sentences.append(_("Ram the leech."))
        return " ".join(sentences)

    def _run_after(self, attempt: LevelAttempt) -> EndlessRun:
        """Returns the run, marked as assisted if the attempt was."""
        return replace(self.run, is_assisted=self.run.is_assisted or attempt.is_assisted)

    def attempt_ended(self, attempt: LevelAttempt) -> None:
        if attempt.world.phase == "playing":
            self._save(self._progression.after_leaving(self._run_after(attempt)))

    def won(self, attempt: LevelAttempt) -> NextStep:
        self._save(self._run_after(attempt).after_win(score(attempt.world).total))
        return self.go_on

    def lost(self, attempt: LevelAttempt) -> NextStep:
        points = score(attempt.world).delivered.points
        self.run, goes_on = self._progression.after_loss(self._run_after(attempt), points)
        if goes_on:
            self._save(self.run)
            return self.go_on
        return partial(self._show_run_over, self.end())

    def _show_run_over(self, result: Result) -> None:
        start_again = partial(self._navigation.start_run, self.run.day is not None)
        self.window.show(
            RunOverScreen(self.catalog.progress, result, self._summary, start_again, self.leave)
        )

    def leave(self, level_map: LevelMap | None = None) -> None:
        if self.run.day:  # The daily run is begun on the launcher.
            self._navigation.leave()
        else:
            self._navigation.show_endless_menu()
