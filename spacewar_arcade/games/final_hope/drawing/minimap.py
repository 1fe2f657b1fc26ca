"""A level seen whole: the map in the corner, and the pictures of the level list."""

from collections.abc import Callable

import numpy as np
from arcade import LRBT, XYWH, Rect
from PIL import Image
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Level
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
    Surface.ICE: (76, 128, 182),
    Surface.BRITTLE: (255, 165, 70),
    Surface.DRAIN: (190, 44, 76),
    Surface.MUD: (70, 48, 34),
}
ToScreen = Callable[[Vec2d], tuple[float, float]]  # It maps a place in the world to the screen.


def ground_ink(level: Level, kind: Surface) -> RGB:
    return _INKS.get(kind) or blend(level.soil, _NIGHT, 0.35)


def fitted(level_map: LevelMap, rect: Rect) -> Rect:
    """Returns the largest rectangle of the level's proportions that fits in `rect`."""
    zoom = min(rect.width / level_map.width, rect.height / level_map.height)
    return XYWH(rect.x, rect.y, level_map.width * zoom, level_map.height * zoom)


def paint_ground(
    canvas: Canvas, rect: Rect, level_map: LevelMap, broken: frozenset[int]
) -> ToScreen:
    """Paints a level's ground, and returns the function that puts a place onto that picture."""
    shown = fitted(level_map, rect)
    zoom = shown.width / level_map.width
    pixels = max(1, round(shown.width * canvas.scale)), max(1, round(shown.height * canvas.scale))

    def make() -> Image.Image:
        cells = level_map.cells
        if broken:
            cells = np.where(np.isin(level_map.brittle, list(broken)), Surface.SOIL, cells)
        palette = np.array(
            [(*ground_ink(level_map.level, kind), 255) for kind in Surface], np.uint8
        )
        colours = palette[cells]
        # A drain field is striped, so that more than its colour tells it from a brittle wall.
        rows, columns = np.nonzero(cells == Surface.DRAIN)
        diagonal = (rows + columns) * pixels[0] // len(cells[0])
        stripe_width = max(2, round(3 * canvas.scale))
        is_dark = diagonal // stripe_width % 2 == 0
        colours[rows[is_dark], columns[is_dark], :3] = _NIGHT
        return Image.fromarray(colours[::-1]).resize(pixels, Image.Resampling.BOX)

    texture = canvas.textures.made(
        (level_map.fingerprint, level_map.level.soil, pixels, broken), make
    )
    canvas.box(rect, _NIGHT, 6)
    canvas.image(texture, shown, radius=6)
    return lambda at: (shown.left + at[0] * zoom, shown.bottom + at[1] * zoom)


def _paint_relay(canvas: Canvas, at: tuple[float, float]) -> None:
    """Paints the relay as a square, to tell it from the wells' rings."""
    canvas.box(XYWH(*at, 10, 10), BLACK, 2)
    canvas.box(XYWH(*at, 7, 7), inks.RELAY, 1)


def paint_preview(level_map: LevelMap, canvas: Canvas, rect: Rect) -> None:
    place = paint_ground(canvas, rect, level_map, frozenset())
    for well in level_map.level.wells:
        canvas.disc(place(level_map.place(well.at)), 3.5, inks.WELL, stroke=1.6)
    for relay in level_map.level.relays:
        canvas.box(XYWH(*place(level_map.place(relay.at)), 6, 6), inks.RELAY, 1, stroke=1)
    _paint_relay(canvas, place(level_map.relay))


def storm_area(storm: Storm, place: ToScreen, within: Rect) -> Rect | None:
    """Returns the part of a rectangle on the screen that the storm covers, if any."""
    front = Vec2d(*place(storm.way * storm.front))
    # The storm is everything behind its front. Two opposite corners far away stand for that.
    far = 100_000
    corners = (
        front + storm.way.perpendicular() * far,
        front - (storm.way.perpendicular() + storm.way) * far,
    )
    (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
    return LRBT(left, right, bottom, top) & within


def paint_minimap(world: World, canvas: Canvas, rect: Rect) -> None:
    place = paint_ground(canvas, rect, world.level_map, frozenset(world.broken))
    for pickup in world.pickups.values():
        colour = inks.BOOSTS[pickup.gives] if pickup.gives else inks.POWER
        canvas.disc(place(pickup.at), 2 if pickup.gives else 0.9, colour)
    for well in world.wells:
        if well.power:
            canvas.disc(place(well.at), 4.5, inks.WELL, stroke=1 + 2 * well.power / well.full)
    _paint_relay(canvas, place(world.level_map.relay))
    for drone in world.drones:
        canvas.disc(place(drone.body.position), 2, inks.DRONES[drone.patrol.type].glow)
    goals = world.goals
    for outpost in goals.outposts:
        canvas.box(XYWH(*place(outpost.at), 7, 7), inks.RELAY, 1, stroke=0 if outpost.is_lit else 1)
    if goals.cart:
        canvas.box(XYWH(*place(goals.cart.at), 8, 5), inks.RELAY, 2)
    if goals.boss and goals.boss.act != "beaten":
        canvas.disc(place(goals.boss.at), 5, inks.HARM)
    if goals.storm and (covered := storm_area(goals.storm, place, rect)):
        canvas.box(covered, inks.STORM, alpha=0.6)
    canvas.disc(place(world.runner.at), 4.5, BLACK)
    canvas.disc(place(world.runner.at), 3, WHITE)
    canvas.box(rect, look().skin.edge, 6, stroke=1)
