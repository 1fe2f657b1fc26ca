"""The review of a battle: each order beside the coach's, and a way to try again from there."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from arcade import Rect

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.background import in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.games.spacewar.damage_log import describe
from spacewar_arcade.games.spacewar.drawing import plan, scenery, traces
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.foresight import review
from spacewar_arcade.games.spacewar.foresight.review import OrderOutcome, OrderReview
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.labels import action_name
from spacewar_arcade.games.spacewar.views.battle import field, hints
from spacewar_arcade.games.spacewar.views.battle.log_panel import log_row
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.i18n import _, msg, ngettext, number
from spacewar_arcade.ui.dialogs.common import ask_before_giving_up
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import SavedFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Tile,
    Widget,
    heading,
)
from spacewar_arcade.ui.widgets.timeline import Step, Timeline


class Retry(SavedFlow):
    """It has a place of its own among the saves, and counts for no career or run."""

    slot = "retry@"

    screens: MatchScreens
    review: Screen | None = None  # that it began from

    def leave_match(self) -> None:
        if self.review:
            self.window.show(self.review)
        else:
            self.screens.open(self.window, {})

    def above(self, view: MatchView) -> Widget:
        note = _("A retry, for practice. It counts for nothing.")
        return Panel(Label(note, SMALL, "warning", "centre"), pad=3)

    def find_autosave(self) -> Autosave:
        return Autosave(self.window.home, INFO.id, self.slot)


def show_review(
    screens: MatchScreens, replay: Replay, seats: Sequence[int], origin: Screen
) -> None:
    """Of the first of those seats, once the coach has thought it through."""
    window, found = origin.window, list[OrderReview]()

    def work() -> Generator[float, None, None]:
        orders = sum(entry.seat == seats[0] for entry in replay.match.log)
        for verdict in review.verdicts(replay, seats[0]):
            if verdict:
                found.append(
                    replace(verdict, seen=GAME.hosting.received(window.media.library, verdict.seen))
                )
            yield len(found) / orders

    slow = Preparation(
        msg("The coach is looking at your battle"), msg("One moment…"), in_slices(work())
    )
    show_after(
        window, slow, lambda: window.show(Review(screens, replay, seats, found, origin)), origin
    )


def _chance(course: OrderOutcome) -> float:
    return len(course.odds.hits) / course.odds.courses if course.odds else 0


class Review(Screen):
    game_id = INFO.id
    origin: Screen

    def __init__(
        self,
        screens: MatchScreens,
        replay: Replay,
        seats: Sequence[int],
        verdicts: Sequence[OrderReview],
        origin: Screen,
    ) -> None:
        super().__init__()
        self._screens, self._replay, self._seats = screens, replay, seats
        self.verdicts, self.origin = verdicts, origin
        self.turning_points = review.turning_points(verdicts)
        self.shown = next(iter(self.turning_points), 0)
        self.shows_coach = False
        self.layer.focus_key = "timeline"

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.verdicts[0].seen.theme)

    def _show(self, index: int, coach: bool | None = None) -> None:
        self.shown = max(0, min(index, len(self.verdicts) - 1))
        self.shows_coach = self.shows_coach if coach is None else coach
        self.refresh()

    def _retry(self) -> None:
        flow = Retry(self.window, self._screens)
        flow.review = self
        begin = partial(flow.begin, review.retried(self._replay, self.verdicts[self.shown]))
        if flow.match_under_way():
            ask_before_giving_up(self, begin)
        else:
            begin()

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        verdict = self.verdicts[self.shown]
        seen, course = verdict.seen, verdict.coached if self.shows_coach else verdict.played
        chart = Chart(seen.field, inset(rect, 4))
        scenery.paint_sky(canvas, rect, seen.theme)
        scenery.paint_field(canvas, chart, seen.theme, seen.ground)
        if seen.mission:
            scenery.paint_goals(canvas, chart, seen.theme, seen.mission)
        if odds := course.odds:
            field.paint_reach_of(canvas, chart, seen, odds.seat)
            plan.paint_hits(canvas, chart, seen, odds.hits)
        field.paint_position(canvas, chart, seen, with_orders=False)
        traces.paint_moment(canvas, chart, seen, course.turn)

    def _course(self, title: str, course: OrderOutcome, is_coach: bool) -> Widget:
        seen, odds = self.verdicts[self.shown].seen, course.odds
        order = [action_name(seen.theme, course.order.action)]
        order += [hints.hit_count(odds)] if odds else []
        result = _("Dealt {damage}", damage=course.dealt), _("Took {damage}", damage=course.taken)
        return Tile(
            "coach" if is_coach else "played",
            partial(self._show, self.shown, is_coach),
            heading(title),
            *(Label(text, SMALL) for text in order),
            Label(" · ".join(result), SMALL.strong),
            selected=is_coach == self.shows_coach,
            pad=6,
            gap=0,
        ).growing()

    def _verdict(self) -> list[Widget]:
        verdict = self.verdicts[self.shown]
        seen, regret = verdict.seen, verdict.regret
        assert seen.me
        advice = _("Your order did as well as the coach’s.")
        if not regret and _chance(verdict.coached) > _chance(verdict.played) + 0.15:
            advice = _("It came to the same, but the coach’s shot had better odds.")
        elif regret:
            advice = (
                _("As it turned out, the coach’s would have done better.")
                if regret > 0
                else _("Your order beat the coach’s.")
            )
        course = verdict.coached if self.shows_coach else verdict.played
        title = " · ".join((_("Turn {number}", number=seen.turn), str(seen.me.identity.ship)))
        return [
            Label(title, BODY.strong, verbatim=True),
            Row(
                self._course(_("Your order"), verdict.played, False),
                self._course(_("The coach’s order"), verdict.coached, True),
                gap=4,
                align="fill",
            ),
            Label(advice, SMALL.strong, "warning" if regret > 0 else "good"),
            Rule(),
            *(log_row(seen, line) for line in describe(seen, course.turn)),
        ]

    def _turning_points(self) -> Widget:
        buttons = (
            Button(
                f"turning-{n}",
                number(self.verdicts[n].seen.turn),
                partial(self._show, n),
                small=True,
                selected=n == self.shown,
            )
            for n in self.turning_points
        )
        good = sum(verdict.regret <= 0 for verdict in self.verdicts)
        tally = ngettext(
            "{part} of {whole} order did as well as the coach’s.",
            "{part} of {whole} orders did as well as the coach’s.",
            len(self.verdicts),
            whole=len(self.verdicts),
            part=good,
        )
        row = Row(heading(_("Turns that mattered")).growing(), *buttons, gap=4)
        return Column(
            None if self.is_compact else Label(tally, SMALL.strong),
            row if self.turning_points else None,
            gap=4,
        )

    def build(self) -> Widget:
        most = max(1, *(abs(verdict.played.worth) for verdict in self.verdicts))
        steps = [
            Step(
                worth / most,
                "good" if worth > 0 else "danger" if worth else "muted",
                n in self.turning_points,
            )
            for n, worth in enumerate(verdict.played.worth for verdict in self.verdicts)
        ]
        retry = Button(
            "retry",
            _("Retry from this turn"),
            self._retry,
            icon="replay",
            primary=True,
            tip=_("For practice: the battle is marked as assisted, and counts for nothing."),
        )
        panel = Panel(
            self._turning_points(),
            Timeline(steps, self.shown, self._show).sized(height=44 if self.is_compact else 90),
            Scroll(f"verdict-{self.shown}", *self._verdict(), gap=4).growing(),
            retry if review.may_retry(self._replay.match) else None,
            pad=GAP,
            gap=6,
        )
        body = Row(Painted(self._paint).growing(8), panel.growing(5), align="fill")
        names = GAME.options.seat_names(self._replay.match.players, self._replay.match.names)

        def switch(seat: int) -> None:
            show_review(
                self._screens, self._replay, [seat, *sorted({*self._seats} - {seat})], self.origin
            )

        seats = {seat: names[seat] for seat in sorted(self._seats)}
        whose = Choice("whose", seats, self._seats[0], switch, verbatim=True).sized(200)
        prompt = _("A bar is what a turn won or lost. The coach is the hard bot.")
        return page(self, _("Coach’s review"), body, prompt, whose if self._seats[1:] else None)
