"""Leads a lesson from its start to its results. It leaves no replay, which would hold the names."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.lessons.classes import PRACTICE_SLOT, SLOT_START, ClassFile
from spacewar_arcade.games.hangman.lessons.game import LESSONS, Lesson, new_lesson
from spacewar_arcade.games.hangman.lessons.reports import Report, report_of
from spacewar_arcade.games.hangman.lessons.rules import Move, Seen, Setup
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.state import Event, Word
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.play import LessonView
from spacewar_arcade.games.hangman.views.lessons.results import Results
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import Question, ask_before_giving_up
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.match.local_flow import SavedFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen


class LessonScreens(MatchScreens[HangmanOptions, Move, Event, Seen]):
    game, play = LESSONS, LessonView

    def help_pages(self, seen: Seen) -> list[Page]:
        return lesson_pages()


class LessonFlow(SavedFlow[Move, Event, Seen]):
    """It leads back to `home`."""

    def __init__(self, home: Screen, slot: str = PRACTICE_SLOT) -> None:
        super().__init__(home.window, LessonScreens())
        self._home, self._slot = home, slot
        self._is_reported = False
        is_class = slot.startswith(SLOT_START)
        self._file = (
            ClassFile(self.window.home, slot.removeprefix(SLOT_START)) if is_class else None
        )

    def find_autosave(self) -> Autosave:
        return Autosave(self.window.home, INFO.id, self._slot)

    def start(self, setup: Setup) -> None:
        old = self.match_under_way()
        begin = partial(self._replace, old, setup)
        if not (old and not old.outcome and old.log):
            begin()
        elif self._file:
            text = msg("The lesson under way is ended, and its results are kept.")
            question = Question(msg("Start a new lesson?"), text, msg("Start"), begin)
            self.window.showing.open(question)
        else:
            ask_before_giving_up(self.window.showing, begin)

    def _replace(self, old: Lesson | None, setup: Setup) -> None:
        """One that was left unfinished counts for the day of its last move."""
        day = date.today()
        with suppress(OSError):
            day = date.fromtimestamp(self.find_autosave().path.stat().st_mtime)
        if old is None or self._record(report_of(old.state, old.id, day)):
            self.begin(new_lesson(setup, self.seed))

    @property
    def _report(self) -> Report:
        return report_of(self.match.state, self.match.id, date.today())

    def _record(self, report: Report) -> bool:
        try:
            if self._file:
                self._file.record(report)
        except (ProblemError, InputError) as error:
            why: Any = error.problems[0] if isinstance(error, ProblemError) else error.message
            self.window.home.tell(msg("The results cannot be saved: {problem}", problem=why))
            return False
        return True

    def record_result(self) -> None:
        self._is_reported = self._record(self._report)

    def show_result(self) -> None:
        self.record_once()
        if self._is_reported:
            self.autosave.discard(as_replay=False)
        self._home.refresh()
        self.window.show(Results(self._home, self._report, self._file, self._again))

    def _again(self, _report: Report, words: list[Word]) -> None:
        """The pupils go on from where the turns stopped."""
        self.start(replace(self.match.setup, words=tuple(words), first_turn=self.match.state.turns))

    def leave_match(self) -> None:
        self.window.show(self._home)
