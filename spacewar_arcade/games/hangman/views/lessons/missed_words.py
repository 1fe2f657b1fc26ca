"""Offers last week's missed words for a class's next lesson."""

from collections.abc import Callable, Sequence
from datetime import date

from spacewar_arcade.engine.background import Job, in_slices
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.hangman.lessons.game import with_missed_words
from spacewar_arcade.games.hangman.lessons.progress import MissedWord, words_to_repeat
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.games.hangman.lessons.state import Setup
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.widgets import Switch, Widget

_SLICE = 0.02  # seconds of a frame for reading the class's lessons


class MissedWordsOffer:
    """A switch for the missed words. It shows only their number, since the class is watching."""

    def __init__(self, file: ClassFile, language: str) -> None:
        self._file = file
        self._language = language
        self._missed: list[MissedWord] = []
        self._choice: bool | None = None  # until the teacher has made one
        self._reading: Job[list[Report]] | None = None
        self.look_again()

    def look_again(self) -> None:
        self._reading = in_slices(self._file.history.read())

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def read_on(self) -> bool:
        """Reads more of the lessons. Returns whether that has just come to its end."""
        if not (self._reading and self._reading.advance(_SLICE)):
            return False
        self.take(self._reading.result)
        return True

    def take(self, reports: Sequence[Report]) -> None:
        self._reading = None
        self._missed = words_to_repeat(reports, date.today())

    @property
    def _is_on(self) -> bool:
        """Tells whether to add the words. Those of another language need the teacher's choice."""
        if self._choice is not None:
            return self._choice
        return all(missed.lesson.language in ("", self._language) for missed in self._missed)

    def added_to(self, setup: Setup) -> Setup:
        if not (self._missed and self._is_on):
            return setup
        return with_missed_words(setup, [missed.report for missed in self._missed])

    def switch(self, refresh: Callable[[], None]) -> Widget | None:
        def choose(is_on: bool) -> None:
            self._choice = is_on
            refresh()

        if not self._missed:
            return None
        count = len(self._missed)
        text = ngettext("Begin with {count} missed word", "Begin with {count} missed words", count)
        since = min(missed.lesson.day for missed in self._missed)
        tip = _("What the class has missed since {date}.", date=since)
        return Switch("missed", self._is_on, choose, text, tip=tip)
