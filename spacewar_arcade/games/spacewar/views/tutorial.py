"""The tutorial: a battle screen with a lesson beside it."""

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.spacewar.bots import lead
from spacewar_arcade.games.spacewar.content import lessons
from spacewar_arcade.games.spacewar.content.missions import players_of
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    Centre,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)


class Course(MatchFlow[Order, Turn, Observation]):
    """The lessons, one after another. None is saved or counted."""

    def __init__(self, visit: LocalFlow) -> None:
        super().__init__(visit.window)
        self.screens, self._visit = visit.screens, visit
        self.lessons = lessons.load_lessons(self.window.library)
        self.go_to(0)

    def go_to(self, index: int) -> None:
        if index >= len(self.lessons):
            self.leave_match()
            return
        setup = self.lessons[index].setup()
        self.index, self.lesson = index, self.lessons[index].mission
        self.table = LocalTable(Match(GAME, setup, players_of(setup, [HUMAN])))
        self.window.show(LessonView(self))

    def leave_match(self) -> None:
        self._visit.show_menu()

    def show_result(self) -> None:
        seen = self.table.observe()
        passed, sounds = bool(seen.outcome and seen.seat in seen.outcome.winners), seen.theme.sounds
        self.window.speaker.effect(sounds.victory if passed else sounds.defeat)
        self.window.showing.open(LessonEnd(self, passed))


class LessonView(BattleView):
    def __init__(self, course: Course) -> None:
        self.course, self.lesson, self.index = course, course.lesson, course.index
        super().__init__(course)

    def left_panel(self) -> Widget:
        lesson, count = self.lesson, len(self.course.lessons)
        size = SMALL if self.is_compact else BODY
        return Panel(
            Label(
                _("Lesson {number} of {total}", number=self.index + 1, total=count), SMALL, "muted"
            ),
            Bar((self.index + 1) / count).sized(height=4),
            Scroll(
                "lesson",
                Label(lesson.name, HEADING, "accent"),
                Row(
                    Icon("star", "warning", 18),
                    Label(lesson.brief or "", BODY.strong).growing(),
                    align="top",
                ),
                *(Label(paragraph, size, "muted") for paragraph in lesson.text),
                Rule(),
                *self.fleet(),
            ).growing(),
            Button(
                "skip-lesson",
                _("Skip this lesson"),
                lambda: self.course.go_to(self.index + 1),
                small=True,
            ),
            pad=GAP,
            gap=6,
        )

    @property
    def star(self) -> Hex | None:
        """A good target."""
        draft = self.draft
        if draft and draft.destination and not self.animation:
            return lead.suggested_target(self.seen, draft.action, draft.destination)
        return None

    @property
    def shows_enemy_dots(self) -> bool:
        return not lead.drone_course(self.seen)

    def paint_marks(self, canvas: Canvas, chart: Chart) -> None:
        super().paint_marks(canvas, chart)
        board, ends = self.seen.theme.board, lead.drone_course(self.seen)
        if not any(condition.hit for condition in self.lesson.win):
            return
        if self.draft and ends and not self.animation:
            canvas.dashes(chart.centre(ends[0]), chart.centre(ends[1]), 2, board.threat)
            canvas.hexagons([chart.centre(ends[1])], chart.hex * 0.8, board.threat, 0.9, 1.5)
        if star := self.star:
            canvas.disc(
                chart.centre(star), chart.hex * 0.4, board.aim, alpha=0.35, soft=chart.hex * 0.3
            )
            canvas.icon("star", chart.centre(star), chart.hex * 0.6, board.aim)


class LessonEnd(Dialog):
    def __init__(self, course: Course, passed: bool) -> None:
        super().__init__()
        self._course = course
        self.passed = passed

    def back(self) -> None:
        self._course.leave_match()

    def build(self) -> Widget:
        course, passed = self._course, self.passed
        onward = _("Finish") if course.index + 1 == len(course.lessons) else _("Next lesson")
        return Panel(
            Centre(Icon("star" if passed else "replay", "warning", 48), 48),
            Label(_("Well done") if passed else _("Not this time"), HEADING, align="centre"),
            Label(
                (course.lesson.praise if passed else course.lesson.brief) or "",
                BODY,
                "muted",
                "centre",
            ),
            Row(
                Button(
                    "again", _("Try again"), lambda: course.go_to(course.index), primary=not passed
                ).growing(),
                Button(
                    "next", onward, lambda: course.go_to(course.index + 1), primary=passed
                ).growing(),
                align="fill",
            ),
            gap=2 * GAP,
            pad=3 * GAP,
        )
