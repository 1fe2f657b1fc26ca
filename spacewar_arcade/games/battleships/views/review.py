"""The coach's review: each shot of a finished game beside the odds that it faced."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.bots.coach import Review, review_of
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.info import INFO
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.views import commentary
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.help_pages import help_pages
from spacewar_arcade.i18n import _, number, percent
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)
from spacewar_arcade.ui.widgets.timeline import Step, Timeline


class ReviewScreen(Screen):
    game_id = INFO.id

    def __init__(
        self, table: Table[Any, Any, Observation], seats: Sequence[Seat], origin: Screen
    ) -> None:
        super().__init__()
        seen = table.observe()
        self._table, self._fleet, self.origin = table, seen.fleet, origin
        self._reviews = {seat: review_of(seen, seat) for seat in seats}
        self.seat = seats[0]
        self.shown = 0
        self.layer.focus_key = "timeline"

    @property
    def review(self) -> Review:
        return self._reviews[self.seat]

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._fleet)

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def _show(self, shot: int) -> None:
        shot = max(0, min(shot, len(self.review.shots) - 1))
        if shot != self.shown:
            self.shown = shot
            self.window.speaker.interface("move")
            self.refresh()

    def _switch(self, seat: Seat) -> None:
        self.seat, self.shown = seat, 0
        self.refresh()

    def _paint(self, canvas: Canvas, grid: Grid) -> None:
        shot = self.review.shots[self.shown]
        painting.paint_chart(canvas, grid, self._fleet, shot.before, None, odds=True)
        painting.paint_sight(canvas, grid.centre(shot.cell), grid.square * 0.56, painting.SIGHT)

    def _summary(self) -> list[Widget]:
        review = self.review
        facts = {
            _("Shots at a best square"): _(
                "{part} of {whole}", part=review.best_picks, whole=len(review.shots)
            ),
            _("Shots where no ship could lie"): number(review.hopeless),
            _("Hits"): number(review.hits),
            _("Hits that the odds promised"): number(round(review.expected_hits, 1)),
        }
        type = SMALL if self.is_compact else BODY
        return [
            Label(
                _("{share} as good as the coach", share=percent(review.quality)), HEADING, "accent"
            ),
            *(
                Row(Label(name, type, "muted").growing(), Label(value, type.strong))
                for name, value in facts.items()
            ),
        ]

    def _verdict(self) -> Widget:
        shots = self.review.shots
        shot = shots[self.shown]
        values = {"square": str(shot.cell), "chance": percent(shot.chance)}
        fired = _("{square} had a chance of {chance}, and missed.", **values)
        if shot.hit:
            fired = _("{square} had a chance of {chance}, and hit.", **values)
        advice = _("The coach would have done the same.")
        if not shot.is_best:
            advice = _(
                "The coach preferred {square}, at {chance}.",
                square=str(shot.best),
                chance=percent(shot.best_chance),
            )
        type = SMALL if self.is_compact else BODY
        steps = Row(
            Label(
                _("Shot {number} of {total}", number=self.shown + 1, total=len(shots)), BODY.strong
            ).growing(),
            Button(
                "earlier",
                "",
                partial(self._show, self.shown - 1),
                icon="left",
                small=True,
                tip=_("Earlier shot"),
            ),
            Button(
                "later",
                "",
                partial(self._show, self.shown + 1),
                icon="right",
                small=True,
                tip=_("Later shot"),
            ),
            gap=4,
        ).unmirrored()
        return Column(
            steps,
            Label(fired, type, lines=1),
            Label(advice, type, "good" if shot.is_best else "warning", lines=1),
            gap=2,
        )

    def build(self) -> Widget:
        compact, review = self.is_compact, self.review
        players = [
            Button(
                f"player-{seat}",
                commentary.side_name(self._table, seat),
                partial(self._switch, seat),
                selected=seat == self.seat,
            )
            for seat in self._reviews
            if len(self._reviews) > 1
        ]
        steps = [Step(s.quality, "accent" if s.is_best else "muted", s.hit) for s in review.shots]
        panel = Panel(
            Scroll("summary", *self._summary(), gap=4 if compact else GAP),
            Rule(),
            self._verdict(),
            Timeline(steps, self.shown, self._show).growing(),
            None
            if compact
            else Label(_("A taller bar is a better shot. Dots are hits."), SMALL, "muted"),
            pad=GAP if compact else 2 * GAP,
        )
        sea = SeaView(review.shots[0].before.sea, self._paint)
        body = Row(sea.growing(1.04), panel.growing(), gap=1.5 * GAP, align="fill")
        prompt = _("Step through the shots. The numbers are chances in percent.")
        return page(self, _("Coach’s review"), body, prompt, *players)
