"""Leads a lesson from its start to its results. It leaves no replay, which would hold the names."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.saved_games import SavedGame, saves_in_series, set_save_aside
from spacewar_arcade.games.hangman.game import GAME
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.classes import (
    PRACTICE_SLOT,
    ClassFile,
    SchoolClass,
)
from spacewar_arcade.games.hangman.lessons.game import LESSONS, following_lesson, new_lesson
from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.games.hangman.lessons.reports import Report, WordReport, report_of
from spacewar_arcade.games.hangman.lessons.rosters.plain import Member, as_plain
from spacewar_arcade.games.hangman.lessons.state import Move, Setup
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.state import Event
from spacewar_arcade.games.hangman.stored_results import practice_result
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.play import HangmanLessonView
from spacewar_arcade.games.hangman.views.lessons.results import LessonResultsScreen
from spacewar_arcade.games.hangman.views.loading import with_reports
from spacewar_arcade.i18n import Message, msg, pmsg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import SavedFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen


class LessonScreens(MatchScreens[HangmanOptions, Move, Event, LessonObservation]):
    game = LESSONS
    play = HangmanLessonView

    def help_pages(self, seen: LessonObservation) -> list[Page]:
        return lesson_pages()


def deleted_question(
    text: Message, bring_back: Callable[[], object], let_go: Callable[[], object]
) -> Question:
    title = msg("This class was deleted in another window")
    yes = msg("Bring it back")
    no = msg("Leave it deleted")
    return Question(title, text, yes, bring_back, otherwise=let_go, no=no)


class LessonFlow(SavedFlow[Move, Event, LessonObservation]):
    """Leads a lesson, and then back to `origin`. Giving a class's `file` saves reading it again."""

    def __init__(
        self, origin: Screen, series: str = PRACTICE_SLOT, file: ClassFile | None = None
    ) -> None:
        super().__init__(origin.window, LessonScreens())
        self._origin = origin
        self._series = series
        self._is_reported = False
        self._file = file or ClassFile.of_lesson(self.window.home, series)

    def _latest(self) -> SavedGame | None:
        return next(iter(saves_in_series(self.window.home, INFO, self._series)), None)

    def find_autosave(self) -> Autosave:
        latest = self._latest()
        return Autosave.of(self.window.home, latest) if latest else self.new_autosave()

    def new_autosave(self) -> Autosave:
        return Autosave.unused_in(self.window.home, INFO, self._series)

    def start(self, setup: Setup) -> None:
        self.begin(new_lesson(setup, self.seed))

    def ask_to_end_latest(self) -> None:
        screen = self.window.showing
        text = msg("The lesson under way is ended, and its results are kept.")
        end = partial(attempt, screen, self._end_latest)
        screen.open(Question(msg("End the lesson?"), text, pmsg("a lesson", "End it"), end))

    def _end_latest(self) -> None:
        if latest := self._latest():
            try:
                GAME.runs.give_up(self.window.home, latest)
            except ProblemError:
                set_save_aside(latest.path)
        self.window.showing.refresh()

    @property
    def _report(self) -> Report:
        return report_of(self.match.state, self.match.id, date.today())

    def _record(self, report: Report) -> bool:
        """Records a class's report. Returns whether it is stored, or waits for its turn to be."""
        if self._file is None:
            return True
        if not self._file.exists():
            return False
        try:
            self._file.history.record(report)
        except ProblemError as error:
            notice = msg("The results cannot be saved: {problem}", problem=error.problems[0])
            self.window.home.tell(notice)
            return False
        return True

    def record_result(self) -> None:
        self._is_reported = self._record(self._report)
        if self._file is None:
            self.window.home.scores.record([practice_result(self._report)])
        elif self._is_reported and self.match.state.absent != self.match.setup.absent:
            self._remember_absences(self._file)

    def _remember_absences(self, file: ClassFile) -> None:
        """Keeps those who were marked in the lesson absent for the day's other lessons."""
        with suppress(ProblemError):  # The class's own screen tells of that.
            file.change(absent=self.match.state.absent, absent_on=date.today())

    def show_result(self) -> None:
        self.record_once()
        if self._is_reported:
            self.autosave.discard(as_replay=False)
        self._origin.refresh()
        if self._file is None:
            self.window.show(self._results_screen())
        elif self._file.exists():
            self._show_with_earlier_lessons(self._file)
        else:
            self._ask_about_deleted_class(self._file)

    def _results_screen(
        self, school_class: SchoolClass | None = None, lessons: Sequence[Report] = ()
    ) -> Screen:
        practise = self._practise_again
        return LessonResultsScreen(self._origin, self._report, practise, school_class, lessons)

    def _show_with_earlier_lessons(self, file: ClassFile) -> None:
        school_class = SchoolClass()
        with suppress(ProblemError):  # The class's own screen tells of that.
            school_class = file.read()

        def show(lessons: list[Report]) -> None:
            self.window.show(self._results_screen(school_class, lessons))

        with_reports(self._origin, file, show)

    def _ask_about_deleted_class(self, file: ClassFile) -> None:
        setup = self.match.setup
        roster = as_plain(Member(pupil.name, pupil.team) for pupil in setup.pupils)
        school_class = file.last_known or SchoolClass(roster=roster, rotation=setup.rotation)

        def bring_back() -> None:
            file.restore(school_class)
            self.record_result()
            self.show_result()

        def let_go() -> None:
            self.autosave.discard(as_replay=False)
            self.leave_match()

        results = self._results_screen(school_class)
        self.window.show(results)
        text = msg("Its names and this lesson can be brought back, but not its earlier results.")
        results.open(deleted_question(text, partial(attempt, results, bring_back), let_go))

    def _practise_again(self, _report: Report, words: list[WordReport]) -> None:
        self.start(following_lesson(self.match.state, words))

    def leave_match(self) -> None:
        self.window.show(self._origin)
