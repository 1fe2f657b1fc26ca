"""A level seen whole: the map in the corner, and the pictures of the level list."""

from collections.abc import Callable
from functools import partial

import numpy as np
from arcade import LRBT, XYWH, Rect
from PIL import Image
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import DroneType, Level
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.games.final_hope.rules.things import Storm
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend
from spacewar_arcade.ui.render.look import look

_NIGHT = (12, 14, 34)
_INKS = {
    Surface.ROCK: _NIGHT,
    Surface.BUILDING: (34, 42, 82),
    Surface.ROAD: (128, 134, 170),
    Surface.ICE: (150, 200, 236),  # It is far lighter than a road, whose hue some see alike.
    Surface.BRITTLE: (255, 165, 70),
    Surface.DRAIN: (190, 44, 76),
    Surface.MUD: (70, 48, 34),
}
# A drone's strokes make an X, a plus sign or a Y. Each has the x and y of its start and its end.
_DRONE_STROKES: dict[DroneType, list[tuple[float, float, float, float]]] = {
    "thief": [(-2.5, -2.5, 2.5, 2.5), (-2.5, 2.5, 2.5, -2.5)],
    "listener": [(-3.6, 0, 3.6, 0), (0, -3.6, 0, 3.6)],
    "leech": [(0, 0, 3.1, 1.8), (0, 0, -3.1, 1.8), (0, 0, 0, -3.6)],
}
_DRONE_INKS = {kind: blend(drone.glow, WHITE, 0.3) for kind, drone in inks.DRONES.items()}
_POWER_UP_SIZE = 12
_CORNER_RADIUS = 6
_STRIPE_WIDTH = 3  # A drain field's stripes are this many points wide on the screen.
ToScreen = Callable[[Vec2d], tuple[float, float]]  # It maps a place in the world to the screen.


def ground_ink(level: Level, kind: Surface) -> RGB:
    if kind == Surface.SOIL:  # Each level has a soil of its own.
        return blend(level.soil, _NIGHT, 0.35)
    return _INKS[kind]


def fitted(level_map: LevelMap, rect: Rect) -> Rect:
    """Returns the largest rectangle of the level's proportions that fits in `rect`."""
    zoom = min(rect.width / level_map.width, rect.height / level_map.height)
    return XYWH(rect.x, rect.y, level_map.width * zoom, level_map.height * zoom)


def _ground_picture(
    level_map: LevelMap, broken: frozenset[int], size: tuple[int, int], scale: float
) -> Image.Image:
    """Returns the ground as a picture of that size in pixels, of which `scale` make a point."""
    cells = level_map.cells
    if broken:
        cells = cells.copy()
        for wall in broken:
            cells[level_map.brittle == wall] = Surface.SOIL
    palette = np.array([(*ground_ink(level_map.level, kind), 255) for kind in Surface], np.uint8)
    colours = palette.take(cells, axis=0)  # It has rows by columns by red, green, blue and alpha.

    # A drain field is striped, so that more than its colour tells it from a brittle wall.
    rows, columns = np.nonzero(cells == Surface.DRAIN.value)
    width_in_pixels, _height = size
    diagonal_in_pixels = (rows + columns) * width_in_pixels // cells.shape[1]
    stripe_width = max(2, round(_STRIPE_WIDTH * scale))
    is_dark = diagonal_in_pixels // stripe_width % 2 == 0
    colours[rows[is_dark], columns[is_dark], :3] = _NIGHT

    top_row_first = colours[::-1]
    return Image.fromarray(top_row_first).resize(size, Image.Resampling.BOX)


def paint_ground(
    canvas: Canvas, rect: Rect, level_map: LevelMap, broken: frozenset[int]
) -> ToScreen:
    """Paints a level's ground, and returns the function that puts a place onto that picture."""
    shown = fitted(level_map, rect)
    zoom = shown.width / level_map.width
    # A texture needs at least one pixel.
    pixels = max(1, round(shown.width * canvas.scale)), max(1, round(shown.height * canvas.scale))
    key = (level_map.fingerprint, level_map.level.soil, pixels, broken)
    make = partial(_ground_picture, level_map, broken, pixels, canvas.scale)
    canvas.box(rect, _NIGHT, _CORNER_RADIUS)
    canvas.image(canvas.textures.made(key, make), shown, radius=_CORNER_RADIUS)
    return lambda at: (shown.left + at.x * zoom, shown.bottom + at.y * zoom)


def _square(at: tuple[float, float], side: float) -> Rect:
    return XYWH(*at, side, side)


def _paint_relay(canvas: Canvas, at: tuple[float, float]) -> None:
    """Paints the relay as a square, to tell it from the wells' rings."""
    canvas.box(_square(at, side=10), BLACK, radius=2)
    canvas.box(_square(at, side=7), inks.RELAY, radius=1)


def _paint_drone(canvas: Canvas, at: tuple[float, float], kind: DroneType) -> None:
    """Paints a drone in strokes, whose pattern tells its kind."""
    x, y = at
    for width, ink in ((3.2, BLACK), (1.4, _DRONE_INKS[kind])):
        for x0, y0, x1, y1 in _DRONE_STROKES[kind]:
            canvas.line((x + x0, y + y0), (x + x1, y + y1), width, ink)


def paint_preview(level_map: LevelMap, canvas: Canvas, rect: Rect) -> None:
    place = paint_ground(canvas, rect, level_map, broken=frozenset())
    for well in level_map.level.wells:
        canvas.disc(place(level_map.place(well.at)), radius=3.5, colour=inks.WELL, stroke=1.6)
    for relay in level_map.level.relays:
        spot = place(level_map.place(relay.at))
        canvas.box(_square(spot, side=6), inks.RELAY, radius=1, stroke=1)
    _paint_relay(canvas, place(level_map.relay))


def storm_area(storm: Storm, place: ToScreen, within: Rect) -> Rect | None:
    """Returns the part of a rectangle on the screen that the storm covers, if any."""
    front = Vec2d(*place(storm.way * storm.front))
    # The storm is everything behind its front. Two opposite corners far away stand for that.
    far = 100_000
    along = storm.way.perpendicular()
    on_front = front + along * far
    far_behind = front - (along + storm.way) * far
    left, right = sorted((on_front.x, far_behind.x))
    bottom, top = sorted((on_front.y, far_behind.y))
    return LRBT(left, right, bottom, top) & within


def paint_minimap(world: World, canvas: Canvas, rect: Rect) -> None:
    place = paint_ground(canvas, rect, world.level_map, frozenset(world.broken))
    for relay in world.gear.field_relays:
        if relay.is_sending:
            canvas.line(place(relay.at), place(world.level_map.relay), 1.2, inks.RELAY)
    _paint_power_sources(world, canvas, place)
    _paint_relay(canvas, place(world.level_map.relay))
    for drone in world.drones:
        _paint_drone(canvas, place(drone.body.position), drone.patrol.type)
    _paint_goals(world, canvas, place, rect)
    canvas.disc(place(world.runner.at), radius=4.5, colour=BLACK)
    canvas.disc(place(world.runner.at), radius=3, colour=WHITE)
    canvas.box(rect, look().skin.edge, _CORNER_RADIUS, stroke=1)


def _paint_power_sources(world: World, canvas: Canvas, place: ToScreen) -> None:
    power_ups = []
    for pickup in world.pickups.values():
        if pickup.gives:
            power_ups.append((inks.picture(pickup.gives), place(pickup.at)))
            canvas.disc(place(pickup.at), radius=_POWER_UP_SIZE / 2, colour=BLACK)
        else:
            canvas.disc(place(pickup.at), radius=0.9, colour=inks.POWER)
    for well in world.wells:
        if well.power:
            stroke = 1 + 2 * well.power / well.full  # Its ring thins as it empties.
            canvas.disc(place(well.at), radius=4.5, colour=inks.WELL, stroke=stroke)
    # The pictures come last, since each change between shapes and a picture costs a batch.
    for picture, at in sorted(power_ups):
        canvas.picture(picture, _square(at, _POWER_UP_SIZE))


def _paint_goals(world: World, canvas: Canvas, place: ToScreen, rect: Rect) -> None:
    goals = world.goals
    for outpost in goals.outposts:
        stroke = 0 if outpost.is_lit else 1  # A dark one is hollow.
        canvas.box(_square(place(outpost.at), side=7), inks.RELAY, radius=1, stroke=stroke)
    if goals.cart:
        canvas.box(XYWH(*place(goals.cart.at), width=8, height=5), inks.RELAY, radius=2)
    if goals.boss and not goals.boss.is_beaten:
        # The outline shows it to those for whom red is as dark as the ground.
        canvas.disc(place(goals.boss.at), radius=6.5, colour=WHITE)
        canvas.disc(place(goals.boss.at), radius=5, colour=inks.HARM)
    covered = storm_area(goals.storm, place, rect) if goals.storm else None
    if covered:
        canvas.box(covered, inks.STORM, alpha=0.6)
