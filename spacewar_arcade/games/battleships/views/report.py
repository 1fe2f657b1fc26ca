"""The end of a battle: both fleets revealed, the tally, and a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.battleships import records
from spacewar_arcade.games.battleships.bots import coach
from spacewar_arcade.games.battleships.choices import Choices
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.games.battleships.views import commentary, navigation
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.help_pages import help_pages
from spacewar_arcade.games.battleships.views.review import ReviewScreen
from spacewar_arcade.games.battleships.views.roster import Roster, sea_panel
from spacewar_arcade.games.battleships.views.scoreline import scoreline
from spacewar_arcade.i18n import _, ngettext, percent, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Button, Column, Label, Row, Strip, Widget


class Report(Celebration):
    game_id = BATTLESHIPS.id

    def __init__(self, table: Table, seed: int | None) -> None:
        self.seen: Observation = table.observe()
        seen = self.seen
        assert seen.outcome
        self.winner = seen.outcome.winners[0]
        self._won = self.winner in table.humans
        super().__init__(self._won)
        self._table = table
        self._choices = Choices(
            seen.fleet_id, seen.mode, seen.sea.close_pack, records.opponent_of(table)
        )
        self._seed = seed
        self.reviews = {
            seat: coach.review(seen.charts[1 - seat], seen.layouts[1 - seat] or ())
            for seat in table.humans
        }
        self.window.speaker.effect(f"assets/sounds/{'victory' if self._won else 'defeat'}.wav")

    def back(self) -> None:
        if self.window.company:
            self.window.company.leave_result()
        else:
            navigation.show_setup(self.window)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.seen.fleet)

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def _rematch(self) -> None:
        """A new setup, not the old one again: the hard bot has one more layout to study."""
        if self.window.company:
            self.window.company.rematch()
            return
        seed = None if self._seed is None else self._seed + 1
        navigation.start_battle(self.window, replace(self._choices, seed=seed))

    def _review(self) -> None:
        reviews = {seat: review for seat, review in self.reviews.items() if review.shots}
        self.confetti.clear()
        self.window.show(ReviewScreen(self._table, reviews, partial(self.window.show, self)))

    def _title(self) -> str:
        if len(self._table.humans) != 1:
            return _("{player} wins", player=commentary.side_name(self._table, self.winner))
        return pgettext("result", "Victory") if self._won else pgettext("result", "Defeat")

    def _prompt(self) -> str:
        if len(self.reviews) != 1:
            return _("Both fleets are revealed.")
        ((seat, review),) = self.reviews.items()
        if not review.shots:
            return _("Both fleets are revealed.")
        share = percent(review.quality)
        if self.seen.assisted[seat]:
            return _(
                "An assisted game. Your shots were {share} as good as the coach’s.", share=share
            )
        return _("Your shots were {share} as good as the coach’s.", share=share)

    def _sea(self, seat: Seat) -> Widget:
        seen = self.seen
        chart, layout = seen.charts[seat], seen.layouts[seat]

        def paint(canvas: Canvas, grid: Grid) -> None:
            painting.paint_chart(canvas, grid, seen.fleet, chart, layout)

        fate = ngettext("Sunk in {count} shot", "Sunk in {count} shots", len(chart.shots))
        if chart.afloat:
            fate = ngettext("Outlasted {count} shot", "Outlasted {count} shots", len(chart.shots))
        return sea_panel(
            commentary.sea_title(self._table, seat),
            fate,
            "good" if chart.afloat else "danger",
            SeaView(seen.sea, paint),
            Roster(f"roster-{seat}", seen.fleet, chart, layout),
            edge="accent" if seat == self.winner else "edge",
            compact=self.is_compact,
        )

    def build(self) -> Widget:
        compact = self.is_compact
        unfired = None if any(r.shots for r in self.reviews.values()) else _("You fired no shot.")
        heading = Row(
            Button("back", "", self.back, icon="left", tip=_("Change setup")),
            Label(
                self._title(),
                HEADING if compact else TITLE,
                "accent" if self._won else "text",
                lines=1,
            ),
            scoreline(self.window.home, self._choices, compact).growing(),
            Button(
                "review",
                "" if compact else _("Review shots"),
                self._review,
                icon="chart",
                why_not=unfired,
                tip=_("Compare your shots with the coach’s"),
            ),
            Button("rematch", _("Rematch"), self._rematch, icon="replay", primary=True),
            Button("help", "", self.window.open_help, icon="help", tip=_("Help")),
            gap=GAP if compact else 2 * GAP,
        )
        seas = Row(self._sea(0), self._sea(1), align="fill")
        body = Column(heading, seas.growing(), pad=GAP)
        return Column(body.growing(), Strip(self._prompt(), keys.menu_keys()), gap=0)
