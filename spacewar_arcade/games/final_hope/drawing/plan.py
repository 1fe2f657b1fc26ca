"""A level as the editor shows it: the ground, and every thing where it starts."""

from itertools import pairwise

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.chart import paint_ground
from spacewar_arcade.games.final_hope.rules.level import Pixel
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas


def paint_plan(site: Site, canvas: Canvas, rect: Rect) -> None:
    level, place = site.level, paint_ground(canvas, rect, site, frozenset())
    zoom = max(0.4, 1.15 * rect.width / site.width)

    def put(name: str, at: Pixel, width: float) -> None:
        canvas.picture(
            inks.picture(name), XYWH(*place(site.place(at)), width * zoom, 2 * width * zoom)
        )

    def trace(name: str, route: tuple[Pixel, ...], colour: RGB, width: float) -> None:
        spots = [place(site.place(at)) for at in route]
        for start, end in pairwise(spots if name == "cart" else [*spots, spots[0]]):
            canvas.line(start, end, 1.5, colour, alpha=0.8)
        for spot in spots:
            canvas.disc(spot, 3, colour)
        put(name, route[0], width)

    with canvas.clipped(rect):
        for at in (at for group in level.sparks for at in site.spark_places(group)):
            canvas.disc(place(at), 2.5, inks.POWER)
        for name, width, places in (
            ("lamp", 20, level.lamps),
            ("sign", 30, [sign.at for sign in level.signs]),
            ("crate", 40, level.crates),
            ("boulder", 56, level.boulders),
            ("well", 64, [well.at for well in level.wells]),
            ("relay", 44, [relay.at for relay in level.relays]),
            ("relay", 70, [level.relay]),
            *((one.gives, 44, [one.at]) for one in level.power_ups),
        ):
            for pixel in places:
                put(name, pixel, width)
        for well in level.wells:
            canvas.disc(place(site.place(well.at)), 12 * zoom, inks.WELL)
        for drone in level.drones:
            trace(inks.DRONES[drone.type][0], drone.route, inks.DRONES[drone.type][1], 56)
        if level.cart:
            trace("cart", level.cart.route, inks.RELAY, 72)
        if level.boss:
            trace("boss", level.boss.route, inks.HARM, 120)
        canvas.disc(place(site.start), 8, BLACK)
        canvas.icon("person", place(site.start), 13, WHITE)
