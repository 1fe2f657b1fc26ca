"""The review of a battle: each order beside the coach's, and a way to try again from there."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arcade import Rect

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.background import in_worker
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.games.spacewar.drawing import plan, scenery, traces
from spacewar_arcade.games.spacewar.drawing.sketches import landings_in
from spacewar_arcade.games.spacewar.foresight import review
from spacewar_arcade.games.spacewar.foresight.review import OrderOutcome, OrderReview
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.views.battle import field, hints
from spacewar_arcade.games.spacewar.views.battle.log_panel import log_row
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from spacewar_arcade.games.spacewar.wording.labels import action_name
from spacewar_arcade.i18n import _, ngettext, number
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import SavedFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.review import ReviewScreen, show_review_after
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
    heading,
)
from spacewar_arcade.ui.widgets.timeline import Timeline, TimelineBar


class Retry(SavedFlow):
    """A battle taken up again from a review. It is saved apart, and counts for nothing."""

    series = "retry@"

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

    def new_autosave(self) -> Autosave:
        return Autosave.unused_in(self.window.home, INFO, self.series)


def show_review(
    screens: MatchScreens, replay: Replay, seats: Sequence[int], origin: Screen
) -> None:
    """Shows the review of the first of those seats, and offers the others."""
    job = in_worker(review.review_orders, replay, seats[0])
    show_review_after(
        job, lambda found: BattleReview(screens, replay, seats, found, origin), origin
    )


def _advice(order_review: OrderReview) -> str:
    luck = order_review.played.worth - order_review.coached.worth
    if order_review.regret > 0 and luck > 0:
        return _("You were lucky: on average, the coach’s order does better.")
    if order_review.regret > 0:
        return _("On average, the coach’s order does better.")
    if luck < 0:
        return _("You were unlucky: on average, your order is at least as good as the coach’s.")
    if order_review.regret < 0:
        return _("Your order beat the coach’s.")
    return _("Your order did as well as the coach’s.")


def _ink_of(worth: int) -> Ink:
    if worth > 0:
        return "good"
    if worth < 0:
        return "danger"
    return "muted"


class BattleReview(ReviewScreen):
    game_id = INFO.id

    def __init__(
        self,
        screens: MatchScreens,
        replay: Replay,
        seats: Sequence[int],
        verdicts: Sequence[OrderReview],
        origin: Screen,
    ) -> None:
        self.turning_points = review.turning_points(verdicts)
        super().__init__(origin, min(self.turning_points, default=0))
        self._screens = screens
        self._replay = replay
        self._seats = seats
        # The replay may name pictures that this computer lacks.
        library = self.window.media.library
        self.verdicts = [
            replace(verdict, seen=GAME.hosting.received(library, verdict.seen))
            for verdict in verdicts
        ]
        self.shows_coach = False
        self.layer.focus_key = "timeline"

    @property
    def verdict(self) -> OrderReview:
        return self.verdicts[self.index]

    @property
    def _shown_outcome(self) -> OrderOutcome:
        return self.verdict.coached if self.shows_coach else self.verdict.played

    @property
    def step_count(self) -> int:
        return len(self.verdicts)

    def step_title(self) -> str:
        return _("Turn {number}", number=self.verdict.seen.turn)

    def prompt(self) -> str:
        return _("A bar is what a turn won or lost. The coach is the hard bot.")

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.verdict.seen.theme, self.verdict.seen.mission)

    def _show_order(self, is_coach: bool) -> None:
        self.shows_coach = is_coach
        self.refresh()

    def _switch_to(self, seat: int) -> None:
        others = sorted(other for other in self._seats if other != seat)
        show_review(self._screens, self._replay, [seat, *others], self.origin)

    def _retry(self) -> None:
        flow = Retry(self.window, self._screens)
        flow.review = self
        flow.begin(review.retried(self._replay, self.verdict))

    def _paint_turn(self, canvas: Canvas, rect: Rect) -> None:
        seen = self.verdict.seen
        outcome = self._shown_outcome
        chart = scenery.paint_battlefield(canvas, rect, seen)
        if odds := outcome.odds:
            field.paint_reach_of(canvas, chart, seen, odds.seat)
            plan.paint_hits(canvas, chart, seen, odds.hits)
        field.paint_position(canvas, chart, seen)
        given = {seen.me.seat: outcome.order} if seen.me else {}
        landings = landings_in(seen, outcome.turn, given)
        traces.paint_moment(canvas, chart, seen, outcome.turn, landings=landings)

    def _order_tile(self, title: str, outcome: OrderOutcome, is_coach: bool) -> Widget:
        lines = [action_name(self.verdict.seen.theme, outcome.order.action)]
        if outcome.odds:
            lines.append(hints.hit_count(outcome.odds))
        dealt = _("Dealt {damage}", damage=outcome.dealt)
        taken = _("Took {damage}", damage=outcome.taken)
        return CardButton(
            "coach" if is_coach else "played",
            partial(self._show_order, is_coach),
            heading(title),
            *(Label(line, SMALL) for line in lines),
            Label(f"{dealt} · {taken}", SMALL.strong),
            Label(_("Worth {value} on average", value=round(outcome.average)), SMALL),
            selected=is_coach == self.shows_coach,
            pad=6,
            gap=0,
        ).growing()

    def _comparison(self) -> list[Widget]:
        verdict = self.verdict
        seen = verdict.seen
        assert seen.me
        orders = Row(
            self._order_tile(_("Your order"), verdict.played, is_coach=False),
            self._order_tile(_("The coach’s order"), verdict.coached, is_coach=True),
            gap=4,
            align="fill",
        )
        return [
            Label(seen.me.identity.ship, BODY.strong, verbatim=True),
            orders,
            Label(_advice(verdict), SMALL.strong, "warning" if verdict.regret > 0 else "good"),
            Rule(),
            *(log_row(seen, line) for line in turn_log(seen, self._shown_outcome.turn)),
        ]

    def _tally(self) -> Widget:
        good_orders = [verdict for verdict in self.verdicts if verdict.regret <= 0]
        tally = ngettext(
            "{part} of {whole} order did as well as the coach’s.",
            "{part} of {whole} orders did as well as the coach’s.",
            len(self.verdicts),
            whole=len(self.verdicts),
            part=len(good_orders),
        )
        return Label(tally, SMALL.strong)

    def _turning_point_buttons(self) -> Widget | None:
        if not self.turning_points:
            return None
        buttons = (
            Button(
                f"turning-{index}",
                number(self.verdicts[index].seen.turn),
                partial(self.go_to, index),
                small=True,
                selected=index == self.index,
            )
            for index in self.turning_points
        )
        return Row(heading(_("Turns that mattered")).growing(), *buttons, gap=4)

    def _timeline(self) -> Widget:
        worths = [verdict.played.worth for verdict in self.verdicts]
        greatest = max(1, *map(abs, worths))  # Every turn may have come to nothing.
        bars = [
            TimelineBar(worth / greatest, _ink_of(worth), has_dot=index in self.turning_points)
            for index, worth in enumerate(worths)
        ]
        return Timeline(bars, self.index, self.go_to).sized(height=44 if self.is_compact else 90)

    def _retry_button(self) -> Widget | None:
        if not review.may_retry(self._replay.match):
            return None
        tip = _("For practice: the battle is marked as assisted, and counts for nothing.")
        return Button(
            "retry", _("Retry from this turn"), self._retry, icon="replay", primary=True, tip=tip
        )

    def _player_choice(self) -> Widget | None:
        if len(self._seats) == 1:
            return None
        match = self._replay.match
        names = GAME.options.seat_names(match.players, match.names)
        choices = {seat: names[seat] for seat in sorted(self._seats)}
        return Choice("whose", choices, self._seats[0], self._switch_to, verbatim=True)

    def findings(self) -> Sequence[Widget | None]:
        panel = Panel(
            None if self.is_compact else self._tally(),
            self._turning_point_buttons(),
            self._timeline(),
            Scroll(f"verdict-{self.index}", *self._comparison(), gap=4).growing(),
            self._retry_button(),
            pad=GAP,
            gap=6,
        )
        return [self._player_choice(), panel.growing()]

    def beside_the_picture(self, side: Widget) -> Widget:
        picture = Painted(self._paint_turn)
        body = Row(picture.growing(8), side.growing(6), align="fill")
        return Centre(Column(body.growing(), pad=1.5 * GAP), width=1200, height=760)
