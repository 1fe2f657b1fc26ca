"""The coach's review: each shot of a finished game beside the odds that it faced."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from spacewar_arcade.engine.background import in_worker
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.bots.coach import CoachReview, heat_map, reviews_of
from spacewar_arcade.games.battleships.drawing import markers, painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.info import INFO
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.help_pages import help_pages
from spacewar_arcade.i18n import _, number, percent
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.review import ReviewScreen, show_review_after
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)
from spacewar_arcade.ui.widgets.timeline import Timeline, TimelineBar


def show_review(table: Table[Any, Any, Observation], seats: Sequence[Seat], origin: Screen) -> None:
    job = in_worker(reviews_of, table.observe(), seats)
    show_review_after(job, lambda reviews: ShotReview(table, reviews, origin), origin)


class ShotReview(ReviewScreen):
    game_id = INFO.id

    def __init__(
        self,
        table: Table[Any, Any, Observation],
        reviews: Mapping[Seat, CoachReview],
        origin: Screen,
    ) -> None:
        super().__init__(origin)
        self._table = table
        self._fleet = table.observe().fleet
        self._reviews = reviews
        self.seat = next(iter(reviews))
        self.layer.focus_key = "timeline"

    @property
    def review(self) -> CoachReview:
        return self._reviews[self.seat]

    @property
    def step_count(self) -> int:
        return len(self.review.shots)

    def step_title(self) -> str:
        return _("Shot {number} of {total}", number=self.index + 1, total=self.step_count)

    def prompt(self) -> str:
        return _("Step through the shots. The numbers are chances in percent.")

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._fleet)

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def _switch_to(self, seat: Seat) -> None:
        self.seat = seat
        self.go_to(0)

    def _paint_shot(self, canvas: Canvas, grid: SeaGrid) -> None:
        shot = self.review.shots[self.index]
        painting.paint_chart(canvas, grid, self._fleet, shot.before, layout=None, odds=True)
        markers.paint_sight(canvas, grid.centre(shot.cell), grid.square * 0.56, painting.SIGHT)

    def _square_words(self, cell: Cell) -> str:
        """Reads a square as it stood before the shot."""
        chart = self.review.shots[self.index].before
        parts = [spoken.square_words(self._fleet, chart, layout=None, cell=cell)]
        if chance := heat_map(chart).get(cell):
            parts.append(spoken.chance_words(chance))
        return ", ".join(parts)

    def _player_buttons(self) -> Widget | None:
        if len(self._reviews) == 1:
            return None
        buttons = (
            Button(
                f"player-{seat}",
                commentary.side_name(self._table, seat),
                partial(self._switch_to, seat),
                small=True,
                selected=seat == self.seat,
            ).growing()
            for seat in self._reviews
        )
        return Row(*buttons, gap=5, align="fill")

    def _summary(self) -> list[Widget]:
        review = self.review
        best_shots = _("{part} of {whole}", part=review.best_shots, whole=len(review.shots))
        facts = {
            _("Shots at a best square"): best_shots,
            _("Shots where no ship could lie"): number(review.hopeless_shots),
            _("Hits"): number(review.hits),
            _("Hits that the odds promised"): number(round(review.expected_hits, 1)),
        }
        font = SMALL if self.is_compact else BODY
        quality = _("{share} as good as the coach", share=percent(review.quality))
        rows: list[Widget] = [Label(quality, HEADING, "accent")]
        for name, value in facts.items():
            rows.append(Row(Label(name, font, "muted").growing(), Label(value, font.strong)))
        return rows

    def _verdict(self) -> Widget:
        shot = self.review.shots[self.index]
        values = {"square": str(shot.cell), "chance": percent(shot.chance)}
        if shot.hit:
            outcome = _("{square} had a chance of {chance}, and hit.", **values)
        else:
            outcome = _("{square} had a chance of {chance}, and missed.", **values)
        if shot.is_best:
            advice = _("The coach would have done the same.")
        else:
            advice = _(
                "The coach preferred {square}, at {chance}.",
                square=str(shot.best),
                chance=percent(shot.best_chance),
            )
        font = SMALL if self.is_compact else BODY
        lines = 2 if look().is_text_large else 1
        return Column(
            Label(outcome, font, lines=lines),
            Label(advice, font, "good" if shot.is_best else "warning", lines=lines),
            gap=2,
        )

    def findings(self) -> Sequence[Widget | None]:
        compact = self.is_compact
        bars = [
            TimelineBar(shot.quality, "accent" if shot.is_best else "muted", has_dot=shot.hit)
            for shot in self.review.shots
        ]
        legend = Label(_("A taller bar is a better shot. Dots are hits."), SMALL, "muted")
        panel = Panel(
            Scroll("summary", *self._summary(), gap=4 if compact else GAP),
            Rule(),
            self._verdict(),
            Timeline(bars, self.index, self.go_to).growing(),
            None if compact else legend,
            pad=GAP if compact else 2 * GAP,
        )
        return [self._player_buttons(), panel.growing()]

    def beside_the_picture(self, side: Widget) -> Widget:
        sea = SeaView(self.review.shots[0].before.sea, self._paint_shot, self._square_words)
        sea.named(self.step_title())
        body = Row(sea.growing(1.04), side.growing(), gap=1.5 * GAP, align="fill")
        return Centre(Column(body.growing(), pad=1.5 * GAP), width=1100, height=680)
