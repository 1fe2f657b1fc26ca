"""The tutorial and the puzzles: a battle screen with a task beside it."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.spacewar.content.missions import LoadedMission, players_of
from spacewar_arcade.games.spacewar.drawing import scenery
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.log_panel import log_row
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.damage_log import describe
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    rows_of,
)


class TutorialFlow(MatchFlow[Order, Turn, Observation]):
    """Leads through lessons, one after another. None of them is saved."""

    onward_words = msg("Next lesson")
    has_hints_shown = True  # A star then marks a good target.
    is_tutorial = True

    def __init__(self, visit: LocalFlow, lessons: Sequence[LoadedMission], first: int = 0) -> None:
        super().__init__(visit.window)
        self.screens = visit.screens
        self.visit = visit
        self.lessons = lessons
        self.go_to(first)

    @property
    def heading(self) -> str:
        return _("Lesson {number} of {total}", number=self.index + 1, total=len(self.lessons))

    def go_to(self, index: int) -> None:
        if index >= len(self.lessons):
            if self.is_tutorial:
                self.visit.change(tutorial_done=True)
            self.leave_match()
            return
        setup = self.lessons[index].setup()
        self.index = index
        self.lesson = self.lessons[index].mission
        self.is_recorded = False
        self.table = LocalTable(Match(GAME, setup, players_of(setup, [HUMAN])))
        self.window.show(LessonView(self))

    def leave_match(self) -> None:
        self.visit.show_menu()

    def show_result(self) -> None:
        seen = self.table.observe()
        passed = bool(seen.outcome and seen.seat in seen.outcome.winners)
        sounds = seen.theme.sounds
        self.window.speaker.effect(sounds.victory if passed else sounds.defeat)
        self.window.showing.open(LessonEnd(self, passed))


class PuzzleFlow(TutorialFlow):
    """Leads through puzzles, and records those that are solved, with their medals."""

    onward_words = msg("Next puzzle")
    has_hints_shown = False
    is_tutorial = False

    @property
    def heading(self) -> str:
        return _("Puzzle {number} of {total}", number=self.index + 1, total=len(self.lessons))

    def record_result(self) -> None:
        solved = [result for result in GAME.results(self.table) if result.won]
        self.window.home.scores.record(solved)

    def leave_match(self) -> None:
        self.visit.options = self.visit.options.but(mission=self.lessons[self.index].id)
        self.visit.show_setup()


class LessonView(BattleView):
    def __init__(self, tutorial: TutorialFlow) -> None:
        self.tutorial = tutorial
        self.lesson = tutorial.lesson
        self.index = tutorial.index
        self._shows_hint = False
        self.star: Hex | None = None  # a good target
        super().__init__(tutorial)

    def _give_hint(self) -> None:
        self._shows_hint = True
        self.refresh()

    def _buttons(self) -> list[Widget]:
        go_to = self.tutorial.go_to
        buttons = []
        if self.lesson.hint and not self._shows_hint:
            buttons.append(Button("hint", _("Hint"), self._give_hint, icon="hint", small=True))
        if self.seen.turn > 1:
            buttons.append(
                Button("restart", _("Try again"), partial(go_to, self.index), small=True)
            )
        buttons.append(Button("skip-lesson", _("Skip"), partial(go_to, self.index + 1), small=True))
        return rows_of([button.growing() for button in buttons], 2, gap=4, align="fill")

    def _lesson(self) -> list[Widget]:
        lesson = self.lesson
        task = Label(lesson.brief or "", SMALL.strong).growing()
        rows: list[Widget] = [
            Label(self.tutorial.heading, SMALL, "muted"),
            Label(lesson.name, BODY.strong, "accent"),
            Row(Icon("star", "warning"), task, gap=5, align="top"),
        ]
        rows += [Label(paragraph, SMALL) for paragraph in lesson.text]
        if self._shows_hint:
            rows.append(Label(lesson.hint, SMALL, "warning"))
        rows += self._buttons()
        if lesson.puzzle:
            rows += Objectives.of(self.seen).rows()
        return rows

    def task(self) -> list[Widget]:
        return [] if self.is_compact else self._lesson()

    def briefing(self) -> list[Widget]:
        return []

    def beside(self) -> Widget | None:
        """Puts the lesson left of the field in a small window, which has no room at the right."""
        if not self.is_compact:
            return None
        return Panel(Scroll("lesson", *self._lesson(), gap=4).growing(), pad=GAP).sized(190)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        star = self._find_star()
        if star != self.star:
            self.star = star
            self.refresh()

    def _find_star(self) -> Hex | None:
        is_shown = self.tutorial.has_hints_shown and any(goal.hit for goal in self.lesson.win)
        planning = self._active_planning
        if not (is_shown and planning) or planning.is_awaiting_aim:
            return None
        aims = planning.planner.best_aims(planning.planner.focus, self.thinking_time)
        if aims is None:
            self.window.wake()
        return aims[0] if aims else None

    def paint_marks(self, canvas: Canvas, chart: FieldChart) -> None:
        super().paint_marks(canvas, chart)
        if star := self.star:
            scenery.paint_star(canvas, chart, star, self.seen.theme.board.aim)


def _headline(icon: str, title: str, note: object) -> list[Widget]:
    return [
        Centre(Icon(icon, "warning", 40), 40),
        Label(title, HEADING, align="centre"),
        Label(note or "", BODY, "muted", "centre"),
    ]


class LessonEnd(Dialog):
    def __init__(self, tutorial: TutorialFlow, passed: bool) -> None:
        super().__init__()
        self._tutorial = tutorial
        self.passed = passed

    def back(self) -> None:
        self._tutorial.leave_match()

    def _summary(self) -> Widget:
        lesson = self._tutorial.lesson
        table = self._tutorial.table
        seen = table.observe()
        if self.passed:
            rows = _headline("star", _("Well done"), lesson.praise)
        else:
            rows = _headline("replay", _("Not this time"), lesson.brief)
            rows += [log_row(seen, line) for line in describe(seen, table.history()[-1])]
        if lesson.puzzle:
            rows += Objectives.of(seen).rows()
        return Scroll("told", *rows, gap=6)

    def build(self) -> Widget:
        tutorial = self._tutorial
        index = tutorial.index
        passed = self.passed
        onward = _("Finish") if index + 1 == len(tutorial.lessons) else tutorial.onward_words
        again = Button("again", _("Try again"), partial(tutorial.go_to, index), primary=not passed)
        go_on = Button("next", onward, partial(tutorial.go_to, index + 1), primary=passed)
        buttons = Row(again.growing(), go_on.growing(), align="fill")
        return Panel(self._summary(), buttons, gap=2 * GAP, pad=3 * GAP)
