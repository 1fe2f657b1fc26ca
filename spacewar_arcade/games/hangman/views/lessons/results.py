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
            one
            for one in self._reports
            if (one.match_id, one.words) == (report.match_id, report.words)
        )
        self._shows_pupils = False
        self._shows_names = False  # The class is watching, so names wait until they are asked for.

    def help_pages(self) -> list[Page]:
        return lesson_pages()

    def _show(self, pupils: bool, index: int | None = None) -> None:
        self._shows_pupils = pupils
        self._report = self._report if index is None else self._reports[index]
        self.refresh()

    def _show_names(self, is_on: bool) -> None:
        self._shows_names = is_on
        self.refresh()

    def _export(self) -> None:
        folder = self.window.home.folders.exports
        stem = safe_name(f"{self._name or self._report.title} {date.today()}")
        tables = {pgettext("of a list", "Words"): reports.words_csv} | (
            {_("Pupils"): reports.progress_csv} if self._is_class else {}
        )
        try:
            for name, table in tables.items():
                path = free_name(folder, f"{stem} {safe_name(name)} ", ".csv")
                write_atomically(path, table(self._reports), private=True)
        except OSError as error:
            tell_failure(self, cannot_write(folder, error))
            return
        tell_exported(self, msg("The tables are in {path}", path=folder), folder)

    def _wrong_letters(self, own: WordReport) -> str:
        if self._shows_names:
            mistaken = (part for part in own.parts if part.wrong)
            return " · ".join(f"{part.name}: {' '.join(part.wrong)}" for part in mistaken)
        # In the order of the turns they would give away who tried which.
        return " ".join(sorted({letter for part in own.parts for letter in part.wrong}))

    def _word(self, own: WordReport) -> Widget:
        verdict = ngettext("{count} wrong letter", "{count} wrong letters", own.wrong)
        if own.misses:
            verdict = ngettext(
                "Missed {count} time. Not found: {letters}",
                "Missed {count} times. Not found: {letters}",
                own.misses,
                letters=" ".join(own.unfound),
            )
        icon = Icon("check", "good") if own.is_solved else Icon("minus", "muted")
        return Row(
            Icon("replay", "warning") if own.misses else icon,
            Label(own.word.text, HEADING, verbatim=True).growing(2),
            Column(
                Label(verdict, SMALL.strong, "warning" if own.misses else "muted", verbatim=True),
                Label(self._wrong_letters(own), BODY, verbatim=True) if own.wrong else None,
                gap=0,
            ).growing(5),
        )

    def _pupils(self) -> list[Widget]:
        progress = reports.progress(self._reports)
        weeks = sorted({week for own in progress.values() for week in own})[-_WEEKS:]

        def paint(own: dict[date, tuple[int, int]], canvas: Canvas, rect: Rect) -> None:
            step = rect.width / max(6, len(weeks))
            for n, week in enumerate(weeks):
                slot = LBWH(rect.left + n * step, rect.bottom, step - 4, rect.height)
                canvas.box(slot, look().skin.muted, 3, alpha=0.14)
                if right := own.get(week, (0, 1))[0]:
                    height = slot.height * right / own[week][1]
                    canvas.box(
                        slot.resize(height=height).align_bottom(slot.bottom), look().skin.good, 3
                    )

        def row(name: str, own: dict[date, tuple[int, int]]) -> Widget:
            shares = (percent(right / tried) for right, tried in list(own.values())[-2:])
            return Row(
                Label(name, BODY.strong, verbatim=True).growing(3),
                Painted(partial(paint, own)).sized(None, 28).growing(4),
                Label(" → ".join(shares), BODY, align="right", verbatim=True).growing(2),
            )

        key = (
            _("The share of right letters, a bar for each week since {date}.", date=weeks[0])
            if weeks
            else ""
        )
        return [Label(key, SMALL, "muted"), *(row(*one) for one in progress.items())]

    def build(self) -> Widget:
        report, pupils = self._report, self._shows_pupils
        lessons = {
            n: _("{date}: {name}", date=one.day, name=one.title)
            for n, one in enumerate(self._reports)
        }
        tabs = Row(
            Button(
                "words",
                pgettext("of a list", "Words"),
                partial(self._show, False),
                selected=not pupils,
                small=True,
            ),
            Button("pupils", _("Pupils"), partial(self._show, True), selected=pupils, small=True),
            Space()
            if pupils
            else Choice(
                "lesson",
                lessons,
                self._reports.index(report),
                partial(self._show, False),
                verbatim=True,
            ).growing(),
        )
        words = [part for own in report.words for part in (Rule(), self._word(own))][1:]
        teams = (f"{team}: {number(points)}" for team, points in report.teams.most_common())
        if report.teams:
            standing = Label(" · ".join(teams), HEADING, "accent", verbatim=True).growing()
            words[:0] = Row(Icon("hangman-cup", "accent"), standing), Rule()
        rows = (
            self._pupils() if pupils else words or [Label(_("No letter was tried."), ink="muted")]
        )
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
        body = Column(Panel(tabs if self._is_class else None, table, pad=1.5 * GAP).growing(), foot)
        prompt = (
            _("The hardest words come first.") if not pupils else _("Names stay on this computer.")
        )
        return page(self, self._name or _("Results"), body, prompt, verbatim=True)
