"""A run's map as a widget: its places can be picked, and its lanes show the way so far."""

import math
from collections.abc import Callable
from functools import partial

from arcade import XYWH

from spacewar_arcade.games.spacewar.campaign.model import Stop
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.campaign.sector import Node
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.views.campaign.base import PRIZE_ICONS
from spacewar_arcade.i18n import Text
from spacewar_arcade.ui.render.canvas import Canvas, blend, inset
from spacewar_arcade.ui.widgets import Control, Widget

Spot = tuple[int, int]  # a column, and a place in it


def goal_icon(mission: Mission) -> str:
    """Returns the icon for the first way to win a mission."""
    if not mission.win or mission.win[0].defeated is not None:
        return "burst"
    goal = mission.win[0]
    if goal.reaches:
        is_escort = mission.ships[mission.seat_of(goal.ship)].pilot != PLAYER
        return "shield" if is_escort else "speed"
    if goal.holds:
        return "flag"
    return "clock" if goal.turns else "target"


def _stop_icon(stop: Stop) -> str:
    if stop.toll:
        return "mine"
    return "exchange" if stop.prizes else "plus"


def name_of(run: CampaignRun, node: Node) -> Text:
    if node.stop:
        return run.campaign.stops[node.stop].name
    return run.charter.sites[node.mission].mission.name


class _Place(Control):
    def __init__(
        self, run: CampaignRun, spot: Spot, is_chosen: bool, choose: Callable[[], None]
    ) -> None:
        column, row = spot
        self._run = run
        self._node = run.sector[column][row]
        self._choose = choose
        super().__init__(f"place-{column}-{row}", tip=name_of(run, self._node))
        self.spot = spot
        self._is_chosen = is_chosen
        # The run's path has the row that it took in each column so far.
        next_column = len(run.path)
        is_behind = column < next_column
        is_beyond_next = column > next_column
        self._is_next = column == next_column and row in run.ways_on and not run.is_over
        self._is_visited = is_behind and run.path[column] == row
        self._is_current = self._is_visited and column == next_column - 1
        self._is_missed = not (is_beyond_next or self._is_next or self._is_visited)
        self._is_ahead = self._is_next or is_beyond_next
        self._is_boss = column == len(run.sector) - 1 and run.campaign.one_life
        self.takes_focus = self._is_ahead

    def activate(self) -> None:
        self._choose()

    def _icon(self) -> str:
        """Returns the icon for what awaits the player here."""
        if self._is_boss:
            return "warning"
        if stop := self._run.campaign.stops.get(self._node.stop):
            return _stop_icon(stop)
        return goal_icon(self._run.charter.sites[self._node.mission].mission)

    def paint(self, canvas: Canvas) -> None:
        run = self._run
        node = self._node
        board = run.charter.theme.board
        at = (self.rect.x, self.rect.y)
        radius = self.rect.width / 2
        colour = board.threat if self._is_boss else board.ink
        if node.stop or self._is_visited:
            colour = board.reach
        alpha = 0.3 if self._is_missed else 1

        # The disc glows if the run can go here next.
        if self._is_next:
            canvas.disc(at, radius * 1.15, board.aim, alpha=0.45, soft=radius * 0.5, glow=True)
        canvas.disc(at, radius, blend(board.ground, colour, 0.25 if self.hovered else 0.1))
        canvas.disc(at, radius, board.aim if self._is_next else colour, alpha=alpha * 0.9, stroke=2)

        if self._is_current and run.fleet:
            canvas.picture(run.flagship.picture, inset(self.rect, 1), angle=-math.pi / 2)
        elif self._is_visited:
            canvas.icon("check", at, radius * 1.1, colour)
        else:
            canvas.icon(self._icon(), at, radius * 1.1, colour, alpha)

        # A prize that can still be won is a badge at the lower right.
        if node.prize and self._is_ahead:
            corner = (at[0] + radius * 0.85, at[1] - radius * 0.75)
            canvas.disc(corner, radius * 0.46, board.aim)
            canvas.icon(PRIZE_ICONS[node.prize], corner, radius * 0.66, board.ground)
        if self._is_chosen:
            canvas.disc(at, radius + 5, board.ink, stroke=2.5)
        self.paint_focus(canvas)


class SectorMap(Widget):
    def __init__(
        self, run: CampaignRun, chosen: Spot | None, choose: Callable[[Spot], None]
    ) -> None:
        spots = [(x, y) for x, column in enumerate(run.sector) for y in range(len(column))]
        self._run = run
        self._places = {at: _Place(run, at, at == chosen, partial(choose, at)) for at in spots}
        super().__init__(*self._places.values())

    def arrange(self) -> None:
        sector = self._run.sector
        room = inset(self.rect, 8, 4)
        across = room.width / len(sector)
        down = room.height / max(map(len, sector))
        size = min(48, across * 0.6, down * 0.68)
        for (column, row), place in self._places.items():
            x = room.left + across * (column + 0.5)
            y = room.y + down * ((len(sector[column]) - 1) / 2 - row)
            place.place(XYWH(x, y, size, size))

    def paint(self, canvas: Canvas) -> None:
        run = self._run
        board = self._run.charter.theme.board
        paint_sky(canvas, self.rect, run.charter.theme)
        canvas.box(self.rect, board.ground, 8, alpha=0.35)
        for (column, row), place in self._places.items():
            for way in run.sector[column][row].exits:
                end = self._places[column + 1, way].rect
                ends = (place.rect.x, place.rect.y), (end.x, end.y)
                # These are the places that the run has taken in this column and the next.
                taken = run.path[column : column + 2]
                if taken == (row, way):
                    canvas.line(*ends, 3, board.reach)
                elif taken == (row,) and not run.is_over:
                    canvas.line(*ends, 3, board.aim)
                else:
                    canvas.dashes(*ends, 1.5, board.ink, 0.2 if taken else 0.6)
        super().paint(canvas)
