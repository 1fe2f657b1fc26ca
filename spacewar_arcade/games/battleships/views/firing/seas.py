"""The two seas of a battle as they are shown, which lags behind while a shell is in the air."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.battleships.bots.coach import heat_map
from spacewar_arcade.games.battleships.drawing import markers, painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.rules.chart import Mark
from spacewar_arcade.games.battleships.rules.moves import Shot
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout
from spacewar_arcade.games.battleships.views import commentary, spoken
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.daily_panel import daily_panel
from spacewar_arcade.games.battleships.views.roster import FleetRoster, sea_panel
from spacewar_arcade.i18n import pgettext
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.ui.render.canvas import XY, Canvas, inset
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.widgets import Row, Widget


class ShownSeas:
    """Holds the position that is on the screen.

    `side` is the seat of whoever sits at the screen. They keep sight of their ships until they hand
    it over.
    """

    def __init__(self, table: Table, scores: Scores) -> None:
        self._table = table
        self._scores = scores
        self._own_layout: Layout | None = None
        self._views: dict[Seat, SeaView] = {}
        self.side: Seat = 0
        self.catch_up()

    def catch_up(self) -> None:
        self.shown: Observation = self._table.observe()
        self.shots = [event for event in self._table.history() if isinstance(event, Shot)]
        if self.shown.seat >= 0:
            self.side = self.shown.seat
            self._own_layout = self.shown.layouts[self.shown.seat]

    @property
    def grids(self) -> list[SeaGrid]:
        """Returns each seat's grid. The daily sea has only the enemy's, which stands for both."""
        return [self._views.get(seat, self._views[1]).grid for seat in (0, 1)]

    def fires(self) -> list[tuple[XY, float]]:
        """Returns the middle and the size of each square that burns."""
        fires = []
        for grid, chart in zip(self.grids, self.shown.charts, strict=True):
            fires += [(grid.centre(cell), grid.square) for cell in chart.cells(Mark.HIT)]
        return fires

    def _layout(self, seat: Seat) -> Layout | None:
        layout = self.shown.layouts[seat]
        if layout is None and seat == self.side:
            return self._own_layout
        return layout

    def build(
        self,
        control: Callable[[SeaView], Widget],
        firing: Seat | None,
        odds: bool,
        compact: bool,
        marks: Sequence[Cell],
    ) -> Widget:
        """Builds both seas. `control` wraps the enemy's sea in something that can be fired at.

        `marks` are the squares of a blind salvo.
        """
        own = self.side
        enemy = 1 - own
        if self.shown.daily:
            left = daily_panel(self.shown, self._scores)
        else:
            own_sea = self._new_view(own, has_odds=False, marks=())
            left = self._panel(own, own_sea, "danger" if firing == enemy else "edge", compact)
        enemy_sea = control(self._new_view(enemy, odds, marks))
        right = self._panel(enemy, enemy_sea, "accent" if firing == own else "edge", compact)
        return Row(left, right, align="fill")

    def _latest_shots_at(self, seat: Seat) -> list[Shot]:
        volley = commentary.last_volley(self.shots, 1 - seat)
        if self.shown.daily:  # The whole game is one turn, so only the latest shot is news.
            return volley[-1:]
        return volley

    def _new_view(self, seat: Seat, has_odds: bool, marks: Sequence[Cell]) -> SeaView:
        """Makes the view of a seat's sea, and keeps it for `grids`."""
        paint = partial(self._paint, seat, self._latest_shots_at(seat), has_odds)
        words = self._square_reader(seat, has_odds, marks)
        view = SeaView(self.shown.sea, paint, words).named(commentary.sea_title(self._table, seat))
        self._views[seat] = view
        return view

    def _panel(self, seat: Seat, sea: Widget, edge: Ink, compact: bool) -> Widget:
        shown = self.shown
        volley = self._latest_shots_at(seat)
        title = commentary.sea_title(self._table, seat)
        news = commentary.volley_words(shown, volley) if volley else ""
        ink: Ink = "warning" if volley and volley[-1].hit else "muted"
        roster = FleetRoster(f"roster-{seat}", shown.fleet, shown.charts[seat], self._layout(seat))
        return sea_panel(title, news, ink, sea, roster, edge=edge, compact=compact)

    def _square_reader(
        self, seat: Seat, has_odds: bool, marks: Sequence[Cell]
    ) -> Callable[[Cell], str]:
        """Returns a function that reads a square out.

        It reads the table and not `shown`, since a listener is told of a shot as it is fired.
        """

        @cache
        def observed() -> Observation:
            seen: Observation = self._table.observe()
            return seen

        @cache
        def odds() -> dict[Cell, float]:
            return heat_map(observed().charts[seat]) if has_odds else {}

        def words(cell: Cell) -> str:
            seen = observed()
            parts = [spoken.square_words(seen.fleet, seen.charts[seat], seen.layouts[seat], cell)]
            if cell in marks:
                parts.append(pgettext("square", "marked"))
            if cell in odds():
                parts.append(spoken.chance_words(odds()[cell]))
            return ", ".join(parts)

        return words

    def _paint(
        self, seat: Seat, volley: list[Shot], odds: bool, canvas: Canvas, grid: SeaGrid
    ) -> None:
        fleet = self.shown.fleet
        chart = self.shown.charts[seat]
        layout = self._layout(seat)
        paint = partial(painting.paint_chart, canvas, grid, fleet, chart, layout, odds=odds)
        depends_on = fleet, chart, layout, odds, grid.sea, grid.frame, look()
        canvas.keep(("sea", seat), depends_on, paint)
        for shot in volley:
            markers.paint_brackets(canvas, inset(grid.box(shot.cell), 1.5), painting.GOLD)
