"""A lesson's results, word by word, and each pupil's progress over the weeks."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.hangman.lessons import reports
from spacewar_arcade.games.hangman.lessons.history import in_order
from spacewar_arcade.games.hangman.lessons.reports import Report, WeekTally, WordReport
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

_WEEKS = 12  # that are shown at most
_FEWEST_BARS = 6  # With fewer weeks than this, the bars do not get wider.
_BAR_GAP = 4
_BAR_RADIUS = 3


def _paint_weeks(
    weeks: Sequence[date], by_week: dict[date, WeekTally], canvas: Canvas, rect: Rect
) -> None:
    """Paints a bar for each week, as high as the pupil's share of right letters."""
    step = rect.width / max(_FEWEST_BARS, len(weeks))
    for index, week in enumerate(weeks):
        slot = LBWH(rect.left + index * step, rect.bottom, step - _BAR_GAP, rect.height)
        canvas.box(slot, look().skin.muted, _BAR_RADIUS, alpha=0.14)
        right, tried = by_week.get(week, WeekTally())
        if right:
            bar = slot.resize(height=slot.height * right / tried).align_bottom(slot.bottom)
            canvas.box(bar, look().skin.good, _BAR_RADIUS)


def _pupil_row(name: str, weeks: Sequence[date], by_week: dict[date, WeekTally]) -> Widget:
    last_two = list(by_week.values())[-2:]
    shares = [percent(tally.right / tally.tried) for tally in last_two]
    return Row(
        Label(name, BODY.strong, verbatim=True).growing(3),
        Painted(partial(_paint_weeks, weeks, by_week)).sized(height=28).growing(4),
        Label(" → ".join(shares), BODY, align="right", verbatim=True).growing(2),
    )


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

        key = ""
        if weeks:
            key = _("The share of right letters, a bar for each week since {date}.", date=weeks[0])
        rows = [_pupil_row(name, weeks, by_week) for name, by_week in progress.items()]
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
            why_not=None if report.hardest else _("No letter was wrong."),
        )
        names = Switch("names", self._shows_names, self._show_names, _("Show names"))
        return Row(
            Button("export", _("Export as CSV"), self._export, icon="save"),
            names if self._is_class and not self._shows_pupils else None,
            Space(),
            practise,
        )

    def build(self) -> Widget:
        report = self._report
        pupils = self._shows_pupils
        rows = self._pupils() if pupils else self._words()
        table = Scroll(f"rows-{pupils}-{report.match_id}", *rows, gap=6).growing()
        tabs = self._tabs() if self._is_class else None
        body = Column(Panel(tabs, table, pad=1.5 * GAP).growing(), self._foot())
        prompt = (
            _("The hardest words come first.") if not pupils else _("Names stay on this computer.")
        )
        return page(self, self._name or _("Results"), body, prompt, verbatim=True)
