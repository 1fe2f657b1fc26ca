"""A lesson's results, word by word, and each pupil's progress over the weeks."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.hangman.lessons import reports
from spacewar_arcade.games.hangman.lessons.history import in_order
from spacewar_arcade.games.hangman.lessons.reports import Report, WordReport
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.i18n import _, msg, ngettext, number, percent, pgettext
from spacewar_arcade.storage.files import cannot_write, free_name, safe_name, write_atomically
from spacewar_arcade.ui.dialogs.common import attempt, tell_exported, tell_failure
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    Switch,
    Widget,
)

_WEEKS = 12


class Results(HangmanScreen):
    picture_setting = "lesson_picture"

    def __init__(
        self,
        origin: Screen,
        report: Report,
        practise: Callable[[Report, list[Word]], None],
        class_name: str | None = None,
        lessons: Sequence[Report] = (),
    ) -> None:
        """Practice has no `class_name`. A class's `lessons` may or may not hold the report."""
        super().__init__()
        self.origin = origin
        self._practise = practise
        self._name = class_name or ""
        self._is_class = class_name is not None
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

    def _show(self, pupils: bool, index: int | None = None) -> None:
        self._shows_pupils = pupils
        if index is not None:
            self._report = self._reports[index]
        self.refresh()

    def _show_names(self, is_on: bool) -> None:
        self._shows_names = is_on
        self.refresh()

    def _export(self) -> None:
        folder = self.window.home.folders.exports
        stem = safe_name(f"{self._name or self._report.title} {date.today()}")
        tables = {pgettext("of a list", "Words"): reports.words_csv}
        if self._is_class:
            tables[_("Pupils")] = reports.progress_csv
        try:
            for name, table in tables.items():
                path = free_name(folder, f"{stem} {safe_name(name)} ", ".csv")
                write_atomically(path, table(self._reports), private=True)
        except OSError as error:
            tell_failure(self, cannot_write(folder, error))
            return
        tell_exported(self, msg("The tables are in {path}", path=folder), folder)

    def _wrong_letters(self, report: WordReport) -> str:
        if self._shows_names:
            mistaken = (part for part in report.parts if part.wrong)
            return " · ".join(f"{part.name}: {' '.join(part.wrong)}" for part in mistaken)
        # In the order of the turns they would give away who tried which.
        return " ".join(sorted({letter for part in report.parts for letter in part.wrong}))

    def _word(self, report: WordReport) -> Widget:
        verdict = ngettext("{count} wrong letter", "{count} wrong letters", report.wrong)
        if report.misses:
            verdict = ngettext(
                "Missed {count} time. Not found: {letters}",
                "Missed {count} times. Not found: {letters}",
                report.misses,
                letters=" ".join(report.unfound),
            )
        icon = Icon("check", "good") if report.is_solved else Icon("minus", "muted")
        return Row(
            Icon("replay", "warning") if report.misses else icon,
            Label(report.word.text, HEADING, verbatim=True).growing(2),
            Column(
                Label(
                    verdict, SMALL.strong, "warning" if report.misses else "muted", verbatim=True
                ),
                Label(self._wrong_letters(report), BODY, verbatim=True) if report.wrong else None,
                gap=0,
            ).growing(5),
        )

    def _pupils(self) -> list[Widget]:
        progress = reports.progress(self._reports)
        weeks = sorted({week for by_week in progress.values() for week in by_week})[-_WEEKS:]

        def paint(by_week: dict[date, tuple[int, int]], canvas: Canvas, rect: Rect) -> None:
            step = rect.width / max(6, len(weeks))
            for n, week in enumerate(weeks):
                slot = LBWH(rect.left + n * step, rect.bottom, step - 4, rect.height)
                canvas.box(slot, look().skin.muted, 3, alpha=0.14)
                right, tried = by_week.get(week, (0, 0))
                if right:
                    bar = slot.resize(height=slot.height * right / tried).align_bottom(slot.bottom)
                    canvas.box(bar, look().skin.good, 3)

        def row(name: str, by_week: dict[date, tuple[int, int]]) -> Widget:
            shares = (percent(right / tried) for right, tried in list(by_week.values())[-2:])
            return Row(
                Label(name, BODY.strong, verbatim=True).growing(3),
                Painted(partial(paint, by_week)).sized(None, 28).growing(4),
                Label(" → ".join(shares), BODY, align="right", verbatim=True).growing(2),
            )

        key = ""
        if weeks:
            key = _("The share of right letters, a bar for each week since {date}.", date=weeks[0])
        rows = [row(name, by_week) for name, by_week in progress.items()]
        return [Label(key, SMALL, "muted"), *rows]

    def _words(self) -> list[Widget]:
        report = self._report
        rows: list[Widget] = []
        if report.teams:
            teams = (f"{team}: {number(points)}" for team, points in report.teams.most_common())
            standing = Label(" · ".join(teams), HEADING, "accent", verbatim=True).growing()
            rows.append(Row(Icon("hangman-cup", "accent"), standing))
        for word in report.words:
            if rows:
                rows.append(Rule())
            rows.append(self._word(word))
        return rows or [Label(_("No letter was tried."), ink="muted")]

    def _tabs(self) -> Widget:
        shows_pupils = self._shows_pupils
        show_words = partial(self._show, False)
        title = pgettext("of a list", "Words")
        words = Button("words", title, show_words, selected=not shows_pupils, small=True)
        pupils = Button(
            "pupils", _("Pupils"), partial(self._show, True), selected=shows_pupils, small=True
        )
        if shows_pupils:
            return Row(words, pupils, Space())
        lessons = {
            index: _("{date}: {name}", date=report.day, name=report.title)
            for index, report in enumerate(self._reports)
        }
        shown = self._reports.index(self._report)
        return Row(
            words, pupils, Choice("lesson", lessons, shown, show_words, verbatim=True).growing()
        )

    def build(self) -> Widget:
        report = self._report
        pupils = self._shows_pupils
        rows = self._pupils() if pupils else self._words()
        again = partial(self._practise, report, report.missed or report.hardest)
        names = Switch("names", self._shows_names, self._show_names, _("Show names"))
        foot = Row(
            Button("export", _("Export as CSV"), self._export, icon="save"),
            names if self._is_class and not pupils else None,
            Space(),
            Button(
                "practise",
                _("Practise the missed words")
                if report.missed
                else _("Practise the hardest words"),
                partial(attempt, self, again),
                icon="replay",
                primary=True,
                why_not=None if report.hardest else _("No letter was wrong."),
            ),
        )
        table = Scroll(f"rows-{pupils}-{report.match_id}", *rows, gap=6).growing()
        tabs = self._tabs() if self._is_class else None
        body = Column(Panel(tabs, table, pad=1.5 * GAP).growing(), foot)
        prompt = (
            _("The hardest words come first.") if not pupils else _("Names stay on this computer.")
        )
        return page(self, self._name or _("Results"), body, prompt, verbatim=True)
