"""A map or a mission before any battle, as a list or the editor shows it."""

from typing import NamedTuple

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.drawing.scenery import paint_field, paint_goals, paint_sky
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.deployment import starts_in
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import Canvas, inset


class _StartMark(NamedTuple):
    race: str  # It is empty for a start with no ship on it.
    place: Hex
    side: int
    figure: int  # The number to write on it.


def paint_preview(
    theme: Theme, grid: Grid, mission: Mission | None, canvas: Canvas, rect: Rect
) -> None:
    """Paints a map's starts or a mission's ships. The theme's field must be of the map's size."""
    paint_sky(canvas, rect, theme)
    paint_layout(
        canvas, FieldChart(field_of(theme.rules.field), inset(rect, 4)), theme, grid, mission
    )


def paint_layout(
    canvas: Canvas,
    chart: FieldChart,
    theme: Theme,
    grid: Grid,
    mission: Mission | None,
    in_detail: bool = False,
) -> None:
    """Paints a map or a mission. With `in_detail`, it has numbers, late ships and every route."""
    board = theme.board
    paint_field(canvas, chart, theme, ground_of(theme, grid))
    marks = _bare_starts(grid)
    if mission:
        paint_goals(canvas, chart, theme, mission, every_route=in_detail)
        marks = _ship_starts(mission, with_late_ships=in_detail)
        if in_detail and not all(ship.at for ship in mission.ships):
            marks += _bare_starts(grid)
    sides = list(dict.fromkeys(mark.side for mark in marks))
    for mark in marks:
        at = chart.centre(mark.place)
        colour = board.sides[sides.index(mark.side) % len(board.sides)]
        canvas.disc(at, chart.hex * 0.5, colour, stroke=1.5 if mark.race else 0)
        if mark.race in theme.ship_ids:
            canvas.picture(theme.race(mark.race).picture, XYWH(*at, chart.hex, chart.hex))
        if in_detail:
            _paint_figure(canvas, chart, mark, colour, board.ground)


def _bare_starts(grid: Grid) -> list[_StartMark]:
    marks = []
    for side, places in starts_in(grid).items():
        marks += [_StartMark("", place, side, figure=side) for place in places]
    return marks


def _ship_starts(mission: Mission, with_late_ships: bool) -> list[_StartMark]:
    marks = []
    for seat, ship in enumerate(mission.ships):
        if ship.at and (with_late_ships or not mission.is_late(ship)):
            marks.append(_StartMark(ship.race, Hex(*ship.at), ship.side, figure=seat + 1))
    # The player's side comes first, so that it gets the first colour.
    return sorted(marks, key=lambda mark: mark.side != mission.own_side)


def _paint_figure(
    canvas: Canvas, chart: FieldChart, mark: _StartMark, colour: RGB, ink: RGB
) -> None:
    """Writes a mark's number: large on a bare start, and small at a ship's upper left."""
    x, y = chart.centre(mark.place)
    size = chart.hex * 0.5
    if mark.race:
        x -= chart.hex * 0.4
        y += chart.hex * 0.36
        size = chart.hex * 0.28
    canvas.disc((x, y), chart.hex * 0.19, colour)
    write(canvas, number(mark.figure), (x, y), size, ink)
