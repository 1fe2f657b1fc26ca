"""The end of a battle: both fleets revealed, the tally, and a rematch."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.background import Job, in_worker
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships.bots import coach
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.info import against_the_coach
from spacewar_arcade.games.battleships.rules.moves import Event, Move
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.daily_panel import daily_panel
from spacewar_arcade.games.battleships.views.roster import FleetRoster, sea_panel
from spacewar_arcade.i18n import _, ngettext, percent
from spacewar_arcade.ui.match.flow import MatchFlow, ResultAction
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.widgets import Row, Widget

_SLICE = 0.006  # If the review has to run in this process, it gets this many seconds of a frame.


class SeaBattleReport(ResultScreen[Move, Event, Observation]):
    """Shows both fleets. For a lone player, the strip sums up the coach's review when ready."""

    def __init__(self, flow: MatchFlow[Move, Event, Observation]) -> None:
        super().__init__(flow)
        self.review: coach.CoachReview | None = None
        self._reviewing: Job[coach.CoachReview] | None = None
        if len(self.table.humans) == 1:
            self._reviewing = in_worker(coach.review_of, self.seen, self.table.humans[0])

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self._reviewing is None:
            return
        self.window.wake()
        if self._reviewing.advance(_SLICE):
            self.review = self._reviewing.result
            self._reviewing = None
            self.refresh()

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def prompt(self) -> str:
        if not (self.review and self.review.shots):
            return _("Both fleets are revealed.")
        share = percent(self.review.quality)
        if self.seen.assisted[self.table.humans[0]]:
            return _(
                "An assisted game. Your shots were {share} as good as the coach’s.", share=share
            )
        return _("Your shots were {share} as good as the coach’s.", share=share)

    def _sea(self, seat: Seat) -> Widget:
        seen = self.seen
        chart = seen.charts[seat]
        layout = seen.layouts[seat]

        def paint(canvas: Canvas, grid: SeaGrid) -> None:
            painting.paint_chart(canvas, grid, seen.fleet, chart, layout)

        fate = ngettext("Sunk in {count} shot", "Sunk in {count} shots", len(chart.shots))
        if chart.afloat:
            fate = ngettext("Outlasted {count} shot", "Outlasted {count} shots", len(chart.shots))
        title = commentary.sea_title(self.table, seat)
        square_words = partial(spoken.square_words, seen.fleet, chart, layout)
        return sea_panel(
            title,
            fate,
            "good" if chart.afloat else "danger",
            SeaView(seen.sea, paint, square_words).named(title),
            FleetRoster(f"roster-{seat}", seen.fleet, chart, layout),
            edge="accent" if seat in self.outcome.winners else "edge",
            compact=self.is_compact,
        )

    def title(self) -> str:
        daily = self.seen.daily
        if daily:
            return str(against_the_coach(daily.shots_ahead(self.seen.charts[1])))
        return super().title()

    def is_a_win(self) -> bool:
        daily = self.seen.daily
        if daily and daily.shots_ahead(self.seen.charts[1]) < 0:
            return False
        return super().is_a_win()

    def next_actions(self) -> Sequence[ResultAction]:
        actions = super().next_actions()
        if self.seen.daily:
            return [action for action in actions if action.key != "rematch"]
        return actions

    def body(self) -> Widget:
        left = daily_panel(self.seen, self.window.home.scores) if self.seen.daily else self._sea(0)
        return Row(left, self._sea(1), align="fill")
