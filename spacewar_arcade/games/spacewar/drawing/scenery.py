"""The grid, terrain, mines and a mission's marks."""

from collections.abc import Iterable
from itertools import pairwise

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.sprites import side_colour, write
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, Mission
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.deployment import starts_in
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, Ground, ground_of
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import Canvas, blend, inset
from spacewar_arcade.ui.render.look import look

_PICTURE = 1.4  # hex widths


def terrain_look(kind: Terrain) -> tuple[str, RGB]:
    """Returns an icon and a colour that tell the terrain's main effect."""
    effects: tuple[tuple[object, str, RGB], ...] = (
        ("ships" in kind.blocks and kind.strength, "burst", (150, 170, 190)),
        ("ships" in kind.blocks, "cross", (128, 120, 112)),
        (kind.blocks, "shield", (110, 130, 170)),
        (kind.pull, "target", (225, 140, 60)),
        (kind.damage, "warning", (215, 80, 70)),
        (kind.repair, "plus", (70, 185, 120)),
        (kind.hides, "hidden", (150, 125, 215)),
        (True, "hex", (120, 135, 160)),
    )
    return next((icon, kind.colour or colour) for has, icon, colour in effects if has)


def paint_terrain(canvas: Canvas, chart: Chart, terrain: Iterable[tuple[Hex, Terrain]]) -> None:
    """Paints one kind after another, since each change of picture costs a batch."""
    by_kind: dict[Terrain, list[Hex]] = {}
    for place, kind in terrain:
        by_kind.setdefault(kind, []).append(place)
    for kind, places in by_kind.items():
        (icon, colour) = terrain_look(kind)
        size = chart.hex
        centres = list(map(chart.centre, places))
        is_solid = "ships" in kind.blocks
        if not kind.picture:
            chart.fill(canvas, places, colour, 0.92 if is_solid else 0.38, 0.97)
            chart.fill(canvas, places, blend(colour, (255, 255, 255), 0.35), 0.7, 0.9, 1.5)
            for at in centres:
                canvas.icon(icon, at, size * 0.42, blend(colour, (255, 255, 255), 0.65), 0.85)
            continue
        chart.fill(canvas, places, colour, 0.6 if kind.colour else 0.13, 0.97)
        for place, at in zip(places, centres, strict=True):
            turn = 0 if kind.repair else place.row * 2.4 + place.column * 4.1  # no two alike
            side = size * (_PICTURE if is_solid or not kind.repair else 1.1)
            canvas.picture(kind.picture, XYWH(*at, side, side), angle=turn)


def paint_backdrop(canvas: Canvas, area: Rect, theme: Theme) -> None:
    canvas.box(area, theme.board.ground)
    if theme.board.backdrop:
        canvas.picture(theme.board.backdrop, area, cover=True)


def paint_sky(canvas: Canvas, rect: Rect, theme: Theme) -> None:
    """Paints the backdrop inside a panel."""
    canvas.box(rect, theme.board.ground, 8)
    if theme.board.backdrop:
        canvas.picture(theme.board.backdrop, rect, cover=True, radius=8)


def paint_field(canvas: Canvas, chart: Chart, theme: Theme, ground: Ground) -> None:
    board = theme.board
    shown = list(filter(chart.shows, chart.field.hexes))
    shade = 0.4
    lines = 0.6 if board.retro else 0.24
    if look().skin.high_contrast:
        shade = 0.85
        lines = 0.8
    chart.fill(canvas, shown, board.ground, shade)
    chart.fill(canvas, shown, board.grid, lines, stroke=min(1, chart.hex / 16))
    paint_terrain(canvas, chart, ((at, ground.terrain[at]) for at in shown if at in ground.terrain))


def paint_wear(canvas: Canvas, chart: Chart, seen: Observation) -> None:
    """Writes on terrain that has been shot at how much strength it has left."""
    for place, worn in seen.wear:
        if (kind := seen.ground.terrain.get(place)) and kind.strength:
            at = chart.centre(place)
            board = seen.theme.board
            canvas.disc(at, chart.hex * 0.24, board.ground, alpha=0.75)
            write(canvas, number(kind.strength - worn), at, chart.hex * 0.28, board.ink)


def paint_mine(
    canvas: Canvas, chart: Chart, seen: Observation, mine: Mine, alpha: float = 1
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
        canvas.icon("mine", at, size * 0.48, next(iter(weapon.colours), colour), alpha)


def paint_goals(
    canvas: Canvas, chart: Chart, theme: Theme, mission: Mission, every_route: bool = False
) -> None:
    """Paints routes, a star to reach, a ring to hold, and a flag to keep the enemy from."""
    board = theme.board
    for ship in mission.ships:
        is_shown = every_route or ship.side == mission.own_side or ship.pilot == NO_PILOT
        if is_shown and ship.route and ship.at:
            stops = [chart.centre(Hex(*place)) for place in (ship.at, *ship.route)]
            for start, end in pairwise(stops):
                colour = board.aim if ship.side == mission.own_side else board.threat
                canvas.dashes(start, end, 1.5, colour, 0.45)
    for condition in (*mission.lose, *mission.medals, *mission.win):
        is_ours = condition not in mission.lose
        colour = board.aim if is_ours else board.threat
        if condition.holds:
            chart.shape(canvas, set(chart.field.within(Hex(*condition.holds), 1)), colour, 0.14)
        elif condition.reaches:
            paint_star(
                canvas, chart, Hex(*condition.reaches), colour, "star" if is_ours else "flag"
            )


def paint_star(canvas: Canvas, chart: Chart, place: Hex, colour: RGB, icon: str = "star") -> None:
    canvas.disc(chart.centre(place), chart.hex * 0.4, colour, alpha=0.35, soft=chart.hex * 0.3)
    canvas.icon(icon, chart.centre(place), chart.hex * 0.6, colour)


def paint_preview(
    theme: Theme, grid: Grid, mission: Mission | None, canvas: Canvas, rect: Rect
) -> None:
    """Paints a map's starts or a mission's ships. The theme's field must be of the map's size."""
    paint_sky(canvas, rect, theme)
    paint_layout(canvas, Chart(field_of(theme.rules.field), inset(rect, 4)), theme, grid, mission)


def paint_layout(
    canvas: Canvas,
    chart: Chart,
    theme: Theme,
    grid: Grid,
    mission: Mission | None,
    whole: bool = False,
) -> None:
    """Paints a map or a mission. With `whole`, it has numbers, late ships and every route."""
    board = theme.board
    paint_field(canvas, chart, theme, ground_of(theme, grid))
    # A mark is a race (none for a bare start), a hex, a side, and the number to write.
    starts = [("", at, side, side) for side, places in starts_in(grid).items() for at in places]
    marks = starts
    if mission:
        paint_goals(canvas, chart, theme, mission, whole)
        marks = [
            (ship.race, Hex(*ship.at), ship.side, figure)
            for figure, ship in enumerate(mission.ships, 1)
            if ship.at and (whole or not mission.is_late(ship))
        ]
        # The player's side comes first, so that it gets the first colour.
        marks.sort(key=lambda mark: mark[2] != mission.own_side)
        if whole and not all(ship.at for ship in mission.ships):
            marks += starts
    sides = list(dict.fromkeys(side for _race, _at, side, _number in marks))
    for race, place, side, figure in marks:
        at = chart.centre(place)
        colour = board.sides[sides.index(side) % len(board.sides)]
        canvas.disc(at, chart.hex * 0.5, colour, stroke=1.5 if race else 0)
        if race in theme.ship_ids:
            canvas.picture(theme.race(race).picture, XYWH(*at, chart.hex, chart.hex))
        if whole:
            corner = (at[0] - chart.hex * 0.4, at[1] + chart.hex * 0.36) if race else at
            canvas.disc(corner, chart.hex * 0.19, colour)
            write(canvas, number(figure), corner, chart.hex * (0.28 if race else 0.5), board.ground)
