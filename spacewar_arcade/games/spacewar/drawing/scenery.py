"""The grid, terrain, mines and a mission's marks."""

import math
from collections.abc import Collection, Iterable
from itertools import pairwise

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.badge_shapes import paint_shape
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.drawing.sides import badge_shape, side_colour
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, Mission
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look

PLANNED_MINE_ALPHA = 0.7  # A mine that is not laid yet is this faint.
# Terrain's pictures are this many hexes wide, so that neighbours overlap. A dock or a pickup
# is smaller.
_PICTURE_SIZE = 1.4
_DOCK_SIZE = 1.1
_PANEL_RADIUS = 8  # points


def terrain_look(kind: Terrain) -> tuple[str, RGB]:
    """Returns an icon and a colour that tell the terrain's main effect."""
    icon, usual_colour = _usual_look(kind)
    return icon, kind.colour or usual_colour


def _usual_look(kind: Terrain) -> tuple[str, RGB]:
    if "ships" in kind.blocks and kind.strength:
        return "burst", (150, 170, 190)
    if "ships" in kind.blocks:
        return "cross", (128, 120, 112)
    if kind.blocks:
        return "shield", (110, 130, 170)
    if kind.pull:
        return "target", (225, 140, 60)
    verbs = {effect.verb for effect in kind.all_effects}
    if kind.used_up and "damage" not in verbs:
        return "star", (225, 185, 70)
    if "damage" in verbs:
        return "warning", (215, 80, 70)
    if "push" in verbs:
        return "speed", (80, 160, 215)
    if "repair" in verbs:
        return "plus", (70, 185, 120)
    if kind.hides:
        return "hidden", (150, 125, 215)
    return "device" if verbs else "hex", (120, 135, 160)


def _current_angle(chart: FieldChart, kind: Terrain) -> float | None:
    """Returns the way in which a current runs, in radians anticlockwise from up."""
    for effect in kind.effects:
        if effect.toward and effect.push:
            (across, down), _name = BEARINGS[effect.toward]
            rules = chart.field.rules
            way = Point(
                across * rules.hex_width * effect.push, down * rules.hex_height * effect.push
            )
            return chart.angle(way)
    return None


def _paint_arrows(
    canvas: Canvas, chart: FieldChart, places: list[Hex], angle: float, colour: RGB
) -> None:
    size = chart.hex * 0.42
    for place in places:
        # The icon points to the right.
        canvas.icon("speed", chart.centre(place), size, colour, 0.85, angle + math.pi / 2)


def paint_terrain(
    canvas: Canvas, chart: FieldChart, terrain: Iterable[tuple[Hex, Terrain]]
) -> None:
    """Paints one kind after another, since each change of picture costs a batch."""
    by_kind: dict[Terrain, list[Hex]] = {}
    for place, kind in terrain:
        by_kind.setdefault(kind, []).append(place)
    for kind, places in by_kind.items():
        if kind.picture:
            _paint_pictured_terrain(canvas, chart, kind, kind.picture, places)
        else:
            _paint_plain_terrain(canvas, chart, kind, places)


def _paint_plain_terrain(
    canvas: Canvas, chart: FieldChart, kind: Terrain, places: list[Hex]
) -> None:
    """Paints coloured hexes with a pale rim and an icon. Those that stop ships are solid."""
    icon, colour = terrain_look(kind)
    is_solid = "ships" in kind.blocks
    chart.fill(canvas, places, colour, alpha=0.92 if is_solid else 0.38, size=0.97)
    chart.fill(canvas, places, blend(colour, WHITE, 0.35), alpha=0.7, size=0.9, stroke=1.5)
    icon_colour = blend(colour, WHITE, 0.65)
    if (angle := _current_angle(chart, kind)) is not None:
        _paint_arrows(canvas, chart, places, angle, icon_colour)
        return
    for place in places:
        canvas.icon(icon, chart.centre(place), chart.hex * 0.42, icon_colour, alpha=0.85)


def _paint_pictured_terrain(
    canvas: Canvas, chart: FieldChart, kind: Terrain, picture: str, places: list[Hex]
) -> None:
    _icon, colour = terrain_look(kind)
    chart.fill(canvas, places, colour, alpha=0.6 if kind.colour else 0.13, size=0.97)
    current = _current_angle(chart, kind)
    # A current's picture may show its way, so it is never turned.
    is_upright = kind.repair or kind.used_up or current is not None
    is_dock = is_upright and "ships" not in kind.blocks
    side = chart.hex * (_DOCK_SIZE if is_dock else _PICTURE_SIZE)
    for place in places:
        # Each is turned by radians that depend on its place, so that no two look alike.
        angle = 0 if is_upright else place.row * 2.4 + place.column * 4.1
        canvas.picture(picture, XYWH(*chart.centre(place), side, side), angle=angle)
    if current is not None:
        _paint_arrows(canvas, chart, places, current, blend(colour, WHITE, 0.65))


def paint_backdrop(canvas: Canvas, area: Rect, theme: Theme) -> None:
    canvas.box(area, theme.board.ground)
    if theme.board.backdrop:
        canvas.picture(theme.board.backdrop, area, cover=True)


def paint_sky(canvas: Canvas, rect: Rect, theme: Theme) -> None:
    """Paints the backdrop inside a panel."""
    canvas.box(rect, theme.board.ground, _PANEL_RADIUS)
    if theme.board.backdrop:
        canvas.picture(theme.board.backdrop, rect, cover=True, radius=_PANEL_RADIUS)


def paint_field(
    canvas: Canvas, chart: FieldChart, theme: Theme, ground: Ground, left_bare: Collection[Hex] = ()
) -> None:
    """Paints the grid, and the terrain of all hexes but those that are `left_bare`."""
    board = theme.board
    shown = list(filter(chart.shows, chart.field.hexes))
    shade_alpha = 0.4
    grid_alpha = 0.6 if board.retro else 0.24
    if look().skin.high_contrast:
        shade_alpha = 0.85
        grid_alpha = 0.8
    chart.fill(canvas, shown, board.ground, shade_alpha)
    chart.fill(canvas, shown, board.grid, grid_alpha, stroke=min(1, chart.hex / 16))
    covered = [at for at in shown if at in ground.terrain and at not in left_bare]
    paint_terrain(canvas, chart, ((at, ground.terrain[at]) for at in covered))


def paint_battlefield(canvas: Canvas, rect: Rect, seen: Observation) -> FieldChart:
    """Paints a battle's sky, terrain and goals inside a panel. Returns the chart that it used."""
    chart = FieldChart(seen.field, inset(rect, 4))
    paint_sky(canvas, rect, seen.theme)
    paint_field(canvas, chart, seen.theme, seen.ground)
    if seen.mission:
        paint_goals(canvas, chart, seen.theme, seen.mission)
    return chart


def paint_wear(canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
    """Writes on terrain that has been shot at how much strength it has left."""
    for place, worn in seen.wear:
        if (kind := seen.ground.terrain.get(place)) and kind.strength:
            at = chart.centre(place)
            board = seen.theme.board
            canvas.disc(at, chart.hex * 0.24, board.ground, alpha=0.75)
            write(canvas, number(kind.strength - worn), at, chart.hex * 0.28, board.ink)


def paint_mine(
    canvas: Canvas, chart: FieldChart, seen: Observation, mine: Mine, alpha: float = 1
) -> None:
    weapon = seen.theme.weapons[mine.weapon]
    at = chart.centre(mine.at)
    colour = side_colour(seen, mine.seat)
    size = chart.hex
    canvas.disc(at, size * 0.42, seen.theme.board.threat, alpha=0.22 * alpha, soft=size * 0.12)
    canvas.disc(at, size * 0.33, colour, alpha=0.85 * alpha, stroke=1.3)
    if weapon.picture:
        canvas.picture(weapon.picture, XYWH(*at, size * 0.5, size * 0.5), alpha=alpha)
    else:
        icon_colour = weapon.colours[0] if weapon.colours else colour
        canvas.icon("mine", at, size * 0.48, icon_colour, alpha)
    if alpha == 1:  # A shape tells whose it is, for those who cannot tell by the ring's colour.
        x, y = at
        corner = (x + size * 0.27, y - size * 0.27)
        paint_shape(canvas, badge_shape(seen, mine.seat), corner, max(2.5, size * 0.1), colour)


def paint_goals(
    canvas: Canvas, chart: FieldChart, theme: Theme, mission: Mission, every_route: bool = False
) -> None:
    """Paints routes, a star to reach, a ring to hold, and a flag to keep the enemy from."""
    board = theme.board
    for ship in mission.ships:
        is_shown = every_route or ship.side == mission.own_side or ship.pilot == NO_PILOT
        if is_shown and ship.route and ship.at:
            stops = [chart.centre(Hex(*place)) for place in (ship.at, *ship.route)]
            for start, end in pairwise(stops):
                colour = board.sides[0] if ship.side == mission.own_side else board.threat
                canvas.dashes(start, end, width=1.5, colour=colour, alpha=0.35)
    for condition in (*mission.lose, *mission.medals, *mission.win):
        is_loss = condition in mission.lose
        colour = board.threat if is_loss else board.aim
        if condition.holds:
            zone = chart.field.within(Hex(*condition.holds), radius=1)
            chart.shape(canvas, set(zone), colour, alpha=0.14)
        elif condition.reaches:
            icon = "flag" if is_loss else "star"
            _paint_mark(canvas, chart, Hex(*condition.reaches), colour, icon)


def _paint_mark(canvas: Canvas, chart: FieldChart, place: Hex, colour: RGB, icon: str) -> None:
    canvas.disc(chart.centre(place), chart.hex * 0.4, colour, alpha=0.35, soft=chart.hex * 0.3)
    canvas.icon(icon, chart.centre(place), chart.hex * 0.6, colour)
