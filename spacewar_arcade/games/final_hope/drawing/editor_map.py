"""A level as the editor shows it: the ground, and every thing where it starts."""

from itertools import pairwise

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.minimap import paint_ground
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas


def paint_editor_map(level_map: LevelMap, canvas: Canvas, rect: Rect) -> None:
    level = level_map.level
    place = paint_ground(canvas, rect, level_map, frozenset())
    zoom = max(0.4, 1.15 * rect.width / level_map.width)

    def put(name: str, at: Pixel, width: float) -> None:
        canvas.picture(
            inks.picture(name), XYWH(*place(level_map.place(at)), width * zoom, 2 * width * zoom)
        )

    def trace(name: str, route: tuple[Pixel, ...], colour: RGB, width: float) -> None:
        """Draws a route, which is a loop for all but the cart, with its picture at the start."""
        spots = [place(level_map.place(at)) for at in route]
        for start, end in pairwise(spots if name == "cart" else [*spots, spots[0]]):
            canvas.line(start, end, 1.5, colour, alpha=0.8)
        for spot in spots:
            canvas.disc(spot, 3, colour)
        put(name, route[0], width)

    with canvas.clipped(rect):
        for group in level.sparks:
            for at in level_map.spark_places(group):
                canvas.disc(place(at), 2.5, inks.POWER)
        for name, width, places in (
            ("lamp", 20, level.lamps),
            ("sign", 30, [sign.at for sign in level.signs]),
            ("crate", 40, level.crates),
            ("boulder", 56, level.boulders),
            ("well", 64, [well.at for well in level.wells]),
            ("relay", 44, [relay.at for relay in level.relays]),
            ("relay", 70, [level.relay]),
            *((power_up.gives, 44, [power_up.at]) for power_up in level.power_ups),
        ):
            for pixel in places:
                put(name, pixel, width)
        for well in level.wells:
            canvas.disc(place(level_map.place(well.at)), 12 * zoom, inks.WELL)
        for drone in level.drones:
            picture, colour = inks.DRONES[drone.type]
            trace(picture, drone.route, colour, 56)
        if level.cart:
            trace("cart", level.cart.route, inks.RELAY, 72)
        if level.boss:
            trace("boss", level.boss.route, inks.HARM, 120)
        canvas.disc(place(level_map.start), 8, BLACK)
        canvas.icon("person", place(level_map.start), 13, WHITE)
