"""Lessons under way, as the launcher lists them and gives them up."""

from spacewar_arcade.engine import saves
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.parts.runs import Runs
from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary, series_of
from spacewar_arcade.games.hangman.info import CLASS_SLOTS
from spacewar_arcade.games.hangman.lessons.classes import PRACTICE_SLOT, ClassFile
from spacewar_arcade.games.hangman.lessons.game import LESSONS
from spacewar_arcade.games.hangman.lessons.reports import report_of
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, ProblemError


class LessonRuns(Runs):
    def owns(self, saved: SavedGame) -> bool:
        return series_of(saved.slot) == PRACTICE_SLOT or saved.slot.startswith(CLASS_SLOTS)

    def summary(self, home: Home, saved: SavedGame) -> SaveSummary:
        return saves.summary_of(Autosave.of(home, saved).load(LESSONS))

    def give_up(self, home: Home, saved: SavedGame) -> None:
        """Ends a lesson, and records a class's results for the day of its last move.

        If they cannot be, this raises InputError and the lesson stays under way.
        """
        autosave = Autosave.of(home, saved)
        lesson = autosave.load(LESSONS)
        file = ClassFile.of_lesson(home, saved.slot)
        if file and file.exists():
            try:
                file.history.record(report_of(lesson.state, lesson.id, saved.day))
            except ProblemError as error:
                why = msg("The results cannot be saved: {problem}", problem=error.problems[0])
                raise InputError(why) from None
        autosave.discard(as_replay=False)
