"""The tutorial: a battle screen with a lesson beside it."""

from collections.abc import Sequence

from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.spacewar.content import lessons
from spacewar_arcade.games.spacewar.content.lessons import Lesson
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.rules.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Action, Setup
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.navigation import show_menu
from spacewar_arcade.i18n import _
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
from spacewar_arcade.ui.widgets.base import window


class LessonView(BattleView):
    def __init__(self, course: Sequence[tuple[Lesson, Setup]], index: int) -> None:
        self.course, self.index = course, index
        self.lesson, setup = course[index]
        self.allowed_actions = self.lesson.actions
        super().__init__(Table(lessons.lesson_match(self.lesson, setup)), None)

    @classmethod
    def first(cls) -> "LessonView":
        return cls(lessons.load_lessons(window().library), 0)

    @property
    def is_last(self) -> bool:
        return self.index + 1 == len(self.course)

    def go_to(self, index: int) -> None:
        if index < len(self.course):
            self.window.show(LessonView(self.course, index))
        else:
            self.go_back()

    def go_back(self) -> None:
        show_menu(self.window)

    def settle(self) -> bool:
        return True

    def animation_ended(self) -> None:
        super().animation_ended()
        if lessons.is_passed(self.lesson, self.seen):
            self.show_result()

    def show_result(self) -> None:
        passed, sounds = lessons.is_passed(self.lesson, self.seen), self.seen.theme.sounds
        self.window.speaker.effect(sounds.victory if passed else sounds.defeat)
        self.open(LessonEnd(self, passed))

    def left_panel(self) -> Widget:
        lesson, count = self.lesson, len(self.course)
        size = SMALL if self.is_compact else BODY
        return Panel(
            Label(
                _("Lesson {number} of {total}", number=self.index + 1, total=count), SMALL, "muted"
            ),
            Bar((self.index + 1) / count).sized(height=4),
            Scroll(
                "lesson",
                Label(lesson.title, HEADING, "accent"),
                Row(
                    Icon("star", "warning", 18),
                    Label(lesson.task, BODY.strong).growing(),
                    align="top",
                ),
                *(Label(paragraph, size, "muted") for paragraph in lesson.text),
                Rule(),
                *self.fleet(),
            ).growing(),
            Button(
                "skip-lesson", _("Skip this lesson"), lambda: self.go_to(self.index + 1), small=True
            ),
            pad=GAP,
            gap=6,
        )

    @property
    def star(self) -> Hex | None:
        if self.lesson.beacon:
            return Hex(*self.lesson.beacon)
        draft = self.draft
        if self.lesson.bot == "drone" and draft and draft.destination and draft.action.is_aimed:
            return lessons.suggested_target(self.seen, draft.action, draft.destination)
        return None

    @property
    def shows_enemy_dots(self) -> bool:
        return self.lesson.bot != "drone"

    def paint_marks(self, canvas: Canvas, chart: Chart) -> None:
        super().paint_marks(canvas, chart)
        board = self.seen.theme.board
        if self.draft and self.lesson.goal == "hit" and not self.animation:
            ends = self.seen.helm(Action.NONE, 1).at, lessons.drone_course(self.seen, 1)
            canvas.dashes(chart.centre(ends[0]), chart.centre(ends[1]), 2, board.threat)
            canvas.hexagons([chart.centre(ends[1])], chart.hex * 0.8, board.threat, 0.9, 1.5)
        if star := self.star:
            canvas.disc(
                chart.centre(star), chart.hex * 0.4, board.aim, alpha=0.35, soft=chart.hex * 0.3
            )
            canvas.icon("star", chart.centre(star), chart.hex * 0.6, board.aim)


class LessonEnd(Dialog):
    def __init__(self, view: LessonView, passed: bool) -> None:
        super().__init__()
        self._view = view
        self.passed = passed

    def back(self) -> None:
        self._view.go_back()

    def build(self) -> Widget:
        view, passed = self._view, self.passed
        onward = _("Finish") if view.is_last else _("Next lesson")
        return Panel(
            Centre(Icon("star" if passed else "replay", "warning", 48), 48),
            Label(_("Well done") if passed else _("Not this time"), HEADING, align="centre"),
            Label(view.lesson.praise if passed else view.lesson.task, BODY, "muted", "centre"),
            Row(
                Button(
                    "again", _("Try again"), lambda: view.go_to(view.index), primary=not passed
                ).growing(),
                Button(
                    "next", onward, lambda: view.go_to(view.index + 1), primary=passed
                ).growing(),
                align="fill",
            ),
            gap=2 * GAP,
            pad=3 * GAP,
        )
