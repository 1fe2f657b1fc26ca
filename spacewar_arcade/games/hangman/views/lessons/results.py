"""A lesson's results, word by word, and each pupil's progress over the weeks."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from spacewar_arcade.games.hangman.lessons import exports
from spacewar_arcade.games.hangman.lessons.classes import SchoolClass
from spacewar_arcade.games.hangman.lessons.history import in_order
from spacewar_arcade.games.hangman.lessons.reports import Report, WordReport
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.pupil_table import pupil_table
from spacewar_arcade.i18n import _, counted, msg, ngettext, number, pgettext
from spacewar_arcade.storage.files import cannot_write, free_name, safe_name, write_atomically
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import attempt, tell_exported, tell_failure
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    Switch,
    Widget,
)

_WEEKS = 5  # that are shown at most
_WEEKS_WITH_LARGE_TEXT = 2
_WEEKS_WHEN_COMPACT = 3


def _listed(letters: Sequence[str], words: Sequence[str]) -> str:
    return ", ".join(filter(None, (" ".join(letters), *words)))


class LessonResultsScreen(HangmanScreen):
    picture_setting = "lesson_picture"

    def __init__(
        self,
        origin: Screen,
        report: Report,
        practise: Callable[[Report, list[WordReport]], None],
        school_class: SchoolClass | None = None,
        lessons: Sequence[Report] = (),
    ) -> None:
        """Practice has no class. A class's `lessons` may or may not hold the report."""
        super().__init__()
        self.origin = origin
        self._practise = practise
        self._name = school_class.name if school_class else ""
        self._is_class = school_class is not None
        self._roster: list[str] = []
        if school_class:
            with suppress(InputError):  # The class's own screen says what is wrong with it.
                self._roster = [pupil.name for pupil in school_class.pupils()]
        self._reports = in_order([*lessons, report])
        self._report = next(
            lesson
            for lesson in self._reports
            if (lesson.match_id, lesson.words) == (report.match_id, report.words)
        )
        self._shows_pupils = False
        self._shows_names = False  # The class is watching, so names wait until they are asked for.

    def help_pages(self) -> list[Page]:
        return lesson_pages()

    def _show_tab(self, pupils: bool) -> None:
        self._shows_pupils = pupils
        self.refresh()

    def _show_lesson(self, index: int) -> None:
        self._report = self._reports[index]
        self._show_tab(pupils=False)

    def _show_names(self, is_on: bool) -> None:
        self._shows_names = is_on
        self.refresh()

    def _export(self) -> None:
        folder = self.window.home.folders.exports
        stem = safe_name(f"{self._name or self._report.title} {date.today()}")
        tables = {pgettext("of a list", "Words"): exports.words_csv}
        if self._is_class:
            tables[_("Pupils")] = exports.progress_csv
        try:
            for name, table in tables.items():
                path = free_name(folder, f"{stem} {safe_name(name)} ", ".csv")
                write_atomically(path, table(self._reports, self._roster), private=True)
        except OSError as error:
            tell_failure(self, cannot_write(folder, error))
            return
        tell_exported(self, msg("The tables are in {path}", path=folder), folder)

    def _mistakes(self, report: WordReport) -> str:
        if self._shows_names:
            by_pupil = []
            for part in report.parts:
                if part.wrong or part.misspelt:
                    by_pupil.append(f"{part.name}: {_listed(part.wrong, part.misspelt)}")
            return " · ".join(by_pupil)
        # In the order of the turns they would give away who tried which.
        letters = sorted({letter for part in report.parts for letter in part.wrong})
        words = sorted({word for part in report.parts for word in part.misspelt})
        return _listed(letters, words)

    def _verdict(self, report: WordReport) -> str:
        if self._report.is_spelling:
            spelt = sum(part.spelt for part in report.parts)
            return counted("{done} of {total} spelt right", total=spelt + report.misses, done=spelt)
        if report.misses:
            return ngettext(
                "Missed {count} time. Not found: {letters}",
                "Missed {count} times. Not found: {letters}",
                report.misses,
                letters=" ".join(report.unfound),
            )
        if report.wrong > report.wrong_letters:
            return ngettext("{count} wrong guess", "{count} wrong guesses", report.wrong)
        return ngettext("{count} wrong letter", "{count} wrong letters", report.wrong)

    def _word_row(self, report: WordReport) -> Widget:
        ink: Ink = "muted"
        if report.misses:
            ink = "warning"
            icon = Icon("replay", ink)
        elif report.is_solved:
            icon = Icon("check", "good")
        else:
            icon = Icon("minus", ink)
        return Row(
            icon,
            Label(report.word.text, HEADING, verbatim=True).growing(2),
            Column(
                Label(self._verdict(report), SMALL.strong, ink, verbatim=True),
                Label(self._mistakes(report), BODY, verbatim=True) if report.wrong else None,
                gap=0,
            ).growing(5),
        )

    def _pupil_table(self) -> Widget:
        weeks = _WEEKS
        if look().is_text_large:
            weeks = _WEEKS_WITH_LARGE_TEXT
        elif self.is_compact:
            weeks = _WEEKS_WHEN_COMPACT
        return pupil_table(self._reports, self._roster, weeks)

    def _word_rows(self) -> list[Widget]:
        report = self._report
        rows: list[Widget] = []
        if report.teams:
            teams = (f"{team}: {number(points)}" for team, points in report.teams.most_common())
            standing = Label(" · ".join(teams), HEADING, "accent", verbatim=True).growing()
            rows.append(Row(Icon("hangman-cup", "accent"), standing))
        for word in report.words:
            if rows:
                rows.append(Rule())
            rows.append(self._word_row(word))
        return rows or [Label(_("No word was tried."), ink="muted")]

    def _tabs(self) -> Widget:
        shows_pupils = self._shows_pupils
        show_words = partial(self._show_tab, pupils=False)
        title = pgettext("of a list", "Words")
        words = Button("words", title, show_words, selected=not shows_pupils, small=True)
        pupils = Button(
            "pupils",
            _("Pupils"),
            partial(self._show_tab, pupils=True),
            selected=shows_pupils,
            small=True,
        )
        if shows_pupils:
            return Row(words, pupils, Space())
        lessons = {
            index: _("{date}: {name}", date=report.day, name=report.title)
            for index, report in enumerate(self._reports)
        }
        shown = self._reports.index(self._report)
        return Row(
            words,
            pupils,
            Choice("lesson", lessons, shown, self._show_lesson, verbatim=True).growing(),
        )

    def _foot(self) -> Widget:
        report = self._report
        if report.missed:
            text = _("Practise the missed words")
            words = report.missed
        else:
            text = _("Practise the hardest words")
            words = report.hardest
        practise = Button(
            "practise",
            text,
            partial(attempt, self, partial(self._practise, report, words)),
            icon="replay",
            primary=True,
            why_not=None if report.hardest else _("Nothing was wrong."),
        )
        names = Switch("names", self._shows_names, self._show_names, _("Show names"))
        return Row(
            Button("export", _("Export as CSV"), self._export, icon="save"),
            names if self._is_class and not self._shows_pupils else None,
            Space(),
            practise,
        )

    def build(self) -> Widget:
        if self._shows_pupils:
            table = self._pupil_table()
            prompt = _("Names stay on this computer.")
        else:
            table = Scroll(f"rows-{self._report.match_id}", *self._word_rows(), gap=6)
            prompt = _("The hardest words come first.")
        tabs = self._tabs() if self._is_class else None
        body = Column(Panel(tabs, table.growing(), pad=1.5 * GAP).growing(), self._foot())
        return page(self, self._name or _("Results"), body, prompt, verbatim=True)
