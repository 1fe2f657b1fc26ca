"""A run's map as a widget: its places can be picked, and its lanes show the way so far."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.campaign import at_rest
from spacewar_arcade.games.spacewar.campaign.model import Family, Stop
from spacewar_arcade.games.spacewar.campaign.sector import MapNode
from spacewar_arcade.games.spacewar.campaign.state import SKIPPED, CampaignRun
from spacewar_arcade.games.spacewar.drawing.scenery import paint_sky
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.views.campaign.base import PRIZE_ICONS
from spacewar_arcade.games.spacewar.wording.field_words import in_a_row
from spacewar_arcade.i18n import Message, Text, _, join, pgettext, pmsg
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Control, Icon, Label, Row, Widget

Spot = tuple[int, int]  # a column, and a place in it
_LARGEST_PLACE = 48  # points across
_MISSED_ALPHA = 0.3  # A place that the run can no longer come to is this faint.
_POINTING_RIGHT = -math.pi / 2  # Ships' pictures point up, and a run goes from left to right.
_LEGEND: dict[str, tuple[Ink, Message]] = {
    "burst": ("text", pmsg("place", "Fight")),
    "target": ("text", pmsg("place", "Hunt")),
    "shield": ("text", pmsg("place", "Escort")),
    "clock": ("text", pmsg("place", "Hold out")),
    "speed": ("text", pmsg("place", "Dash")),
    "flag": ("text", pmsg("place", "Capture")),
    "warning": ("danger", pmsg("place", "Elite")),
    "help": ("accent", pmsg("place", "Event")),
    "star": ("accent", pmsg("place", "Shop")),
    "plus": ("accent", pmsg("place", "Repairs")),
}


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
    if stop.shop:
        return "star"
    if stop.choices:
        first = stop.choices[0]
        is_a_dock = not first.checks and any(effect.repair for effect in first.effects)
        return "plus" if is_a_dock else "help"
    if stop.toll:
        return "mine"
    return "exchange" if stop.prizes else "plus"


def _icon_of(run: CampaignRun, node: MapNode) -> str:
    """Returns the icon for what awaits the player there."""
    if node.is_elite:
        return "warning"
    if node.stop:
        return _stop_icon(run.campaign.stops[node.stop])
    return goal_icon(run.mission(node.mission))


def legend(run: CampaignRun) -> Widget | None:
    """Says what the icons on the map stand for. A map with nothing but fights needs none."""
    icons = {_icon_of(run, node) for column in run.sector for node in column}
    entries = [(icon, ink, name) for icon, (ink, name) in _LEGEND.items() if icon in icons]
    if len(entries) < 2:
        return None
    marks = [
        Row(Icon(icon, ink), Label(name, SMALL, "muted", lines=1), gap=4)
        for icon, ink, name in entries
    ]
    return Row(*marks, gap=14)


def name_of(run: CampaignRun, node: MapNode) -> Text:
    if node.stop:
        return run.campaign.stops[node.stop].name
    return run.mission(node.mission).name


def _is_shown(run: CampaignRun, column: int) -> bool:
    """Whether a stage is on the map. One that was skipped is not, nor one that would be now."""
    if column < len(run.path):
        return run.path[column] != SKIPPED
    return at_rest.holds(run, run.campaign.stages[column].checks)


def _boss_picture(run: CampaignRun, node: MapNode) -> str | None:
    theme = run.theme
    ships = run.mission(node.mission).ships if node.mission else ()
    bosses = (theme.races_in(ship.race)[0] for ship in ships if ship.boss)
    return next((theme.race(race).picture for race in bosses), None)


class _PlaceControl(Control):
    def __init__(
        self, run: CampaignRun, spot: Spot, is_chosen: bool, choose: Callable[[], None]
    ) -> None:
        column, row = spot
        self._run = run
        self._node = run.sector[column][row]
        self._choose = choose
        super().__init__(f"place-{column}-{row}", tip=name_of(run, self._node))
        self.spot = spot
        self.onward: list[Text] = []  # the names of the places that its lanes lead to
        self._is_chosen = is_chosen
        # The run's path has the row that it took in each column so far.
        next_column = len(run.path)
        is_behind = column < next_column
        is_beyond_next = column > next_column
        self._is_next = column == next_column and row in run.ways_on and not run.is_over
        self._is_visited = is_behind and run.path[column] == row
        self._is_current = self._is_visited and set(run.path[column + 1 :]) <= {SKIPPED}
        self._is_missed = not (is_beyond_next or self._is_next or self._is_visited)
        self._is_ahead = self._is_next or is_beyond_next
        self._is_boss = column == len(run.sector) - 1 and run.campaign.one_life
        self._boss_picture = _boss_picture(run, self._node)
        self.takes_focus = self._is_ahead

    def activate(self) -> None:
        self._choose()

    def _state(self) -> str:
        if self._is_current:
            return pgettext("place", "you are here")
        if self._is_visited:
            return pgettext("place", "visited")
        if self._is_next:
            return pgettext("place", "you can go here next")
        return pgettext("place", "missed") if self._is_missed else ""

    def own_name(self) -> str:
        column, _row = self.spot
        _ink, kind = _LEGEND.get(self._icon(), ("text", ""))
        family = self._run.campaign.families.get(self._node.family)
        return in_a_row(
            name_of(self._run, self._node),
            _("Stage {number}", number=column + 1),
            pgettext("in a level", "Boss") if self._is_boss else kind,
            family.name if family and self._is_ahead else "",
            self._state(),
        )

    def item(self) -> Item:
        """Describes the place to a screen reader, with where its lanes lead."""
        lanes = ""
        if self.onward and self._is_ahead:
            lanes = _("It leads to {names}.", names=join(self.onward))
        return replace(super().item(), description=lanes, is_on=self._is_chosen or None)

    def _icon(self) -> str:
        return "warning" if self._is_boss else _icon_of(self._run, self._node)

    def paint(self, canvas: Canvas) -> None:
        board = self._run.theme.board
        at = (self.rect.x, self.rect.y)
        radius = self.rect.width / 2
        colour = board.threat if self._is_boss or self._node.is_elite else board.ink
        if self._node.stop or self._is_visited:
            colour = board.reach
        alpha = _MISSED_ALPHA if self._is_missed else 1
        self._paint_disc(canvas, at, radius, colour, alpha)
        self._paint_symbol(canvas, at, radius * 1.1, colour, alpha)
        if self._node.prize and self._is_ahead:
            self._paint_prize_badge(canvas, radius, PRIZE_ICONS[self._node.prize])
        family = self._run.campaign.families.get(self._node.family)
        if family and self._is_ahead:
            self._paint_family_badge(canvas, radius, family)
        if self._is_chosen:
            canvas.disc(at, radius + 5, board.ink, stroke=2.5)
        self.paint_focus(canvas)

    def _paint_disc(self, canvas: Canvas, at: XY, radius: float, colour: RGB, alpha: float) -> None:
        """The disc glows if the run can go here next."""
        board = self._run.theme.board
        if self._is_next:
            canvas.disc(at, radius * 1.15, board.aim, alpha=0.45, soft=radius * 0.5, glow=True)
        canvas.disc(at, radius, blend(board.ground, colour, 0.25 if self.hovered else 0.1))
        canvas.disc(at, radius, board.aim if self._is_next else colour, alpha=alpha * 0.9, stroke=2)

    def _paint_symbol(self, canvas: Canvas, at: XY, size: float, colour: RGB, alpha: float) -> None:
        if self._is_current and self._run.fleet:
            canvas.picture(self._run.flagship.picture, inset(self.rect, 1), angle=_POINTING_RIGHT)
        elif self._is_visited:
            canvas.icon("check", at, size, colour)
        elif self._boss_picture:
            canvas.picture(self._boss_picture, inset(self.rect, -4), angle=-_POINTING_RIGHT)
        else:
            canvas.icon(self._icon(), at, size, colour, alpha)

    def _paint_family_badge(self, canvas: Canvas, radius: float, family: Family) -> None:
        lower_right = (self.rect.x + radius * 0.85, self.rect.y - radius * 0.8)
        if family.picture:
            canvas.picture(family.picture, XYWH(*lower_right, radius * 1.15, radius * 1.15))
        else:
            canvas.disc(lower_right, radius * 0.4, family.colour)

    def _paint_prize_badge(self, canvas: Canvas, radius: float, icon: str) -> None:
        board = self._run.theme.board
        lower_right = (self.rect.x + radius * 0.85, self.rect.y - radius * 0.75)
        canvas.disc(lower_right, radius * 0.46, board.aim)
        canvas.icon(icon, lower_right, radius * 0.66, board.ground)


class SectorMap(Widget):
    def __init__(
        self, run: CampaignRun, chosen: Spot | None, choose: Callable[[Spot], None]
    ) -> None:
        self._run = run
        self._places: dict[Spot, _PlaceControl] = {}
        self._columns = [column for column in range(len(run.sector)) if _is_shown(run, column)]
        for column in self._columns:
            for row in range(len(run.sector[column])):
                spot = (column, row)
                is_chosen = spot == chosen
                self._places[spot] = _PlaceControl(run, spot, is_chosen, partial(choose, spot))
        for origin, (column, row) in self._lanes():
            self._places[origin].onward.append(name_of(run, run.sector[column][row]))
        super().__init__(*self._places.values())

    def _lanes(self) -> Iterator[tuple[Spot, Spot]]:
        sector = self._run.sector
        for column, next_column in pairwise(self._columns):
            for row, node in enumerate(sector[column]):
                # Across a skipped stage, every place is in reach.
                is_adjacent = next_column == column + 1
                for way in node.exits if is_adjacent else range(len(sector[next_column])):
                    yield (column, row), (next_column, way)

    def arrange(self) -> None:
        sector = self._run.sector
        room = inset(self.rect, 8, 4)
        column_width = room.width / max(1, len(self._columns))
        row_height = room.height / max(map(len, sector))
        size = min(_LARGEST_PLACE, column_width * 0.6, row_height * 0.68)
        for (column, row), place in self._places.items():
            x = room.left + column_width * (self._columns.index(column) + 0.5)
            middle_row = (len(sector[column]) - 1) / 2  # Each column is centred.
            y = room.y + row_height * (middle_row - row)
            place.place(XYWH(x, y, size, size))

    def paint(self, canvas: Canvas) -> None:
        run = self._run
        board = self._run.theme.board
        paint_sky(canvas, self.rect, run.theme)
        canvas.box(self.rect, board.ground, 8, alpha=0.35)
        for origin, goal in self._lanes():
            self._paint_lane(canvas, origin, goal)
        super().paint(canvas)

    def _paint_lane(self, canvas: Canvas, origin: Spot, goal: Spot) -> None:
        """A lane is solid if it was flown or can be flown now, and otherwise dashed."""
        run = self._run
        board = run.theme.board
        column, row = origin
        next_column, next_row = goal
        start = self._places[origin].rect
        end = self._places[goal].rect
        ends = (start.x, start.y), (end.x, end.y)
        # These are the rows that the run has taken in the two columns.
        taken = tuple(run.path[at] for at in (column, next_column) if at < len(run.path))
        if taken == (row, next_row):
            canvas.line(*ends, width=3, colour=board.reach)
        elif taken == (row,) and not run.is_over:
            canvas.line(*ends, width=3, colour=board.aim)
        else:
            canvas.dashes(*ends, width=1.5, colour=board.ink, alpha=0.2 if taken else 0.6)
