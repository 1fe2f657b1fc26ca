"""The tutorial and the puzzles: a battle screen with a task beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.spacewar.content.missions import LoadedMission, players_of
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.battle.log_panel import log_row
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.local_flow import LocalFlow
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


class LessonFlow(MatchFlow[Order, Turn, Observation]):
    """Leads through missions, one after another. None of them is saved."""

    def __init__(self, visit: LocalFlow, lessons: Sequence[LoadedMission], first: int = 0) -> None:
        super().__init__(visit.window)
        self.screens = visit.screens
        self.visit = visit
        self.lessons = lessons
        self.go_to(first)

    @property
    def heading(self) -> str:
        raise NotImplementedError

    @property
    def onward_words(self) -> str:
        raise NotImplementedError

    @property
    def is_at_last(self) -> bool:
        return self.index + 1 == len(self.lessons)

    def finish(self) -> None:
        self.leave_match()

    def go_to(self, index: int) -> None:
        if index >= len(self.lessons):
            self.finish()
            return
        setup = self.lessons[index].setup()
        self.index = index
        self.lesson = self.lessons[index].mission
        self.is_recorded = False
        self.table = LocalTable(Match(GAME, setup, players_of(setup, [HUMAN])))
        self.window.show(LessonView(self))

    def show_result(self) -> None:
        seen = self.table.observe()
        passed = bool(seen.outcome and seen.seat in seen.outcome.winners)
        sounds = seen.theme.sounds
        self.window.speaker.effect(sounds.victory if passed else sounds.defeat)
        self.window.showing.open(LessonEnd(self, passed))


class TutorialFlow(LessonFlow):
    """Leads through the lessons. For a newcomer, `start_expedition` then begins a run."""

    def __init__(
        self,
        visit: LocalFlow,
        lessons: Sequence[LoadedMission],
        start_expedition: Callable[[], object] | None = None,
    ) -> None:
        self._start_expedition = start_expedition
        super().__init__(visit, lessons)

    @property
    def heading(self) -> str:
        return _("Lesson {number} of {total}", number=self.index + 1, total=len(self.lessons))

    @property
    def onward_words(self) -> str:
        if not self.is_at_last:
            return _("Next lesson")
        return _("Start the expedition") if self._start_expedition else _("Finish")

    def finish(self) -> None:
        self.visit.change(tutorial_done=True)
        self.leave_match()
        if self._start_expedition:
            attempt(self.window.showing, self._start_expedition)

    def leave_match(self) -> None:
        self.visit.show_menu()


class PuzzleFlow(LessonFlow):
    """Leads through puzzles, and records those that are solved, with their medals."""

    @property
    def onward_words(self) -> str:
        return _("Finish") if self.is_at_last else _("Next puzzle")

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
    has_long_task = True

    def __init__(self, tutorial: LessonFlow) -> None:
        self.tutorial = tutorial
        self.lesson = tutorial.lesson
        self.index = tutorial.index
        self._shows_hint = False
        super().__init__(tutorial)

    def _give_hint(self) -> None:
        self._shows_hint = True
        self.layer.focus_key = "board"  # The button is gone.
        self.window.narrator.announce(self.lesson.hint)
        self.refresh()

    def opening_words(self) -> list[object]:
        return [self.tutorial.heading, *super().opening_words(), *self.lesson.text]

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
            Row(Icon("star", "good"), task, gap=5, align="top"),
        ]
        if self._shows_hint:
            rows.append(Label(lesson.hint, SMALL, "warning"))
        rows += [Label(paragraph, SMALL) for paragraph in lesson.text]
        return [*rows, *self._buttons()]

    def _goals(self) -> list[Widget]:
        return Objectives.of(self.seen).rows() if self.lesson.puzzle else []

    def task(self) -> list[Widget]:
        return [] if self.is_compact else self._lesson()

    def briefing(self) -> list[Widget]:
        """Returns a puzzle's goals, which stand below its text and the log."""
        return [] if self.is_compact else self._goals()

    def beside(self) -> Widget | None:
        """Puts the lesson left of the field in a small window, which has no room at the right."""
        if not self.is_compact:
            return None
        rows = Scroll("lesson", *self._lesson(), *self._goals(), gap=4)
        return Panel(rows.growing(), pad=GAP).sized(190)


def _headline(icon: str, title: str, note: object) -> list[Widget]:
    return [
        Centre(Icon(icon, "warning", 40), 40),
        Label(title, HEADING, align="centre"),
        Label(note or "", BODY, "muted", "centre"),
    ]


class LessonEnd(Dialog):
    def __init__(self, tutorial: LessonFlow, passed: bool) -> None:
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
            rows += [log_row(seen, line) for line in turn_log(seen, table.history()[-1])]
        if lesson.puzzle:
            rows += Objectives.of(seen).rows()
        return Scroll("told", *rows, gap=6)

    def build(self) -> Widget:
        tutorial = self._tutorial
        index = tutorial.index
        passed = self.passed
        onward = tutorial.onward_words
        again = Button("again", _("Try again"), partial(tutorial.go_to, index), primary=not passed)
        go_on = Button("next", onward, partial(tutorial.go_to, index + 1), primary=passed)
        buttons = Row(again.growing(), go_on.growing(), align="fill")
        return Panel(self._summary(), buttons, gap=2 * GAP, pad=3 * GAP)
