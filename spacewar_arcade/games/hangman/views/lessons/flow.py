"""Leads a lesson from its start to its results. It leaves no replay, which would hold the names."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.classes import (
    PRACTICE_SLOT,
    SLOT_START,
    ClassFile,
    SchoolClass,
)
from spacewar_arcade.games.hangman.lessons.game import LESSONS, Lesson, new_lesson
from spacewar_arcade.games.hangman.lessons.reports import Report, report_of
from spacewar_arcade.games.hangman.lessons.rosters.plain import Member, as_plain
from spacewar_arcade.games.hangman.lessons.rules import LessonObservation, Move, Setup
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.records import practice_result
from spacewar_arcade.games.hangman.rules.state import Event, Word
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.play import HangmanLessonView
from spacewar_arcade.games.hangman.views.lessons.results import Results
from spacewar_arcade.games.hangman.views.loading import with_reports
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import Question, ask_before_giving_up, attempt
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
    """Leads a lesson, and then back to `home`. Giving a class's `file` saves reading it again."""

    def __init__(
        self, home: Screen, slot: str = PRACTICE_SLOT, file: ClassFile | None = None
    ) -> None:
        super().__init__(home.window, LessonScreens())
        self._home = home
        self._slot = slot
        self._is_reported = False
        self._file = file
        if file is None and slot.startswith(SLOT_START):
            self._file = ClassFile(self.window.home, slot.removeprefix(SLOT_START))

    def find_autosave(self) -> Autosave:
        return Autosave(self.window.home, INFO.id, self._slot)

    def start(self, setup: Setup) -> None:
        old = self.match_under_way()
        begin = partial(self._replace, old, setup)
        is_under_way = old and old.log and not old.outcome
        if not is_under_way:
            begin()
        elif self._file:
            text = msg("The lesson under way is ended, and its results are kept.")
            question = Question(msg("Start a new lesson?"), text, msg("Start"), begin)
            self.window.showing.open(question)
        else:
            ask_before_giving_up(self.window.showing, begin)

    def _replace(self, old: Lesson | None, setup: Setup) -> None:
        """Begins a new lesson. An unfinished one is recorded for the day of its last move."""
        day = date.today()
        with suppress(OSError):
            day = date.fromtimestamp(self.find_autosave().path.stat().st_mtime)
        if old is None or self._record(report_of(old.state, old.id, day)):
            self.begin(new_lesson(setup, self.seed))

    @property
    def _report(self) -> Report:
        return report_of(self.match.state, self.match.id, date.today())

    def _record(self, report: Report) -> bool:
        """Returns whether the report is stored, or waits for its turn to be."""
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

    def show_result(self) -> None:
        self.record_once()
        if self._is_reported:
            self.autosave.discard(as_replay=False)
        self._home.refresh()
        if self._file is None:
            self.window.show(Results(self._home, self._report, self._again))
        elif self._file.exists():
            self._show_with_earlier_lessons(self._file)
        else:
            self._ask_about_deleted_class(self._file)

    def _show_with_earlier_lessons(self, file: ClassFile) -> None:
        name = ""
        with suppress(ProblemError):  # The class's own screen tells of that.
            name = file.read().name

        def show(lessons: list[Report]) -> None:
            self.window.show(Results(self._home, self._report, self._again, name, lessons))

        with_reports(self._home, file, show)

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

        results = Results(self._home, self._report, self._again, school_class.name)
        self.window.show(results)
        text = msg("Its names and this lesson can be brought back, but not its earlier results.")
        results.open(deleted_question(text, partial(attempt, results, bring_back), let_go))

    def _again(self, _report: Report, words: list[Word]) -> None:
        """The pupils go on from where the turns stopped."""
        self.start(replace(self.match.setup, words=tuple(words), first_turn=self.match.state.turns))

    def leave_match(self) -> None:
        self.window.show(self._home)
