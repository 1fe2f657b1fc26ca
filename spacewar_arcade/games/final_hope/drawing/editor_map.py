"""A level as the editor shows it: the ground, and every thing where it starts."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from arcade import XYWH, Rect
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.minimap import paint_ground
from spacewar_arcade.games.final_hope.rules.levels.checks import Finding
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Pixel
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, inset

_ENLARGEMENT = 1.15  # Things are shown a little larger than life, so that they can be told apart.
_LEAST_ZOOM = 0.4  # On a large map they shrink no further than this.
_MARK_RADIUS = 20  # The ring round the fault that the strip tells of is this large.
_LATER_MARK_RADIUS = 12
_FINDING_INKS = {"error": inks.HARM, "warning": inks.GOLDEN}


def paint_editor_map(
    level_map: LevelMap, findings: Sequence[Finding], canvas: Canvas, rect: Rect
) -> None:
    painter = _ThingPainter(level_map, canvas, rect)
    with canvas.clipped(rect):
        painter.paint_sparks()
        painter.paint_standing_things()
        painter.paint_routes()
        painter.paint_start()
        painter.paint_findings(findings)


class _ThingPainter:
    """Paints the ground when it is made, and then things on it. Widths are those in the game."""

    def __init__(self, level_map: LevelMap, canvas: Canvas, rect: Rect) -> None:
        self._level_map = level_map
        self._level = level_map.level
        self._canvas = canvas
        self._rect = rect
        self._to_screen = paint_ground(canvas, rect, level_map, broken=frozenset())
        self._zoom = max(_LEAST_ZOOM, _ENLARGEMENT * rect.width / level_map.width)

    def _spot(self, at: Pixel) -> tuple[float, float]:
        return self._to_screen(self._level_map.place(at))

    def _paint_pictures(self, name: str, pixels: Iterable[Pixel], width: float) -> None:
        shown_width = width * self._zoom
        for at in pixels:
            # The room is tall, so that the width alone decides the picture's size.
            room = XYWH(*self._spot(at), shown_width, 2 * shown_width)
            self._canvas.picture(inks.picture(name), room)

    def paint_sparks(self) -> None:
        for group in self._level.sparks:
            for at in self._level_map.spark_places(group):
                self._canvas.disc(self._to_screen(at), radius=2.5, colour=inks.POWER)

    def paint_standing_things(self) -> None:
        level = self._level
        self._paint_pictures("lamp", level.lamps, width=20)
        self._paint_pictures("sign", [sign.at for sign in level.signs], width=30)
        self._paint_pictures("crate", level.crates, width=40)
        self._paint_pictures("boulder", level.boulders, width=56)
        self._paint_pictures("well", [well.at for well in level.wells], width=64)
        self._paint_pictures("relay", [relay.at for relay in level.relays], width=44)
        self._paint_pictures("relay", [level.relay], width=70)
        for power_up in level.power_ups:
            self._paint_pictures(power_up.gives, [power_up.at], width=44)
        for well in level.wells:
            self._canvas.disc(self._spot(well.at), radius=12 * self._zoom, colour=inks.WELL)

    def _paint_route(self, name: str, route: tuple[Pixel, ...], colour: RGB, width: float) -> None:
        """Draws a route, which is a loop for all but the cart, with its picture at the start."""
        spots = [self._spot(at) for at in route]
        corners = spots if name == "cart" else [*spots, spots[0]]
        for start, end in pairwise(corners):
            self._canvas.line(start, end, width=1.5, colour=colour, alpha=0.8)
        for spot in spots:
            self._canvas.disc(spot, radius=3, colour=colour)
        self._paint_pictures(name, [route[0]], width)

    def paint_routes(self) -> None:
        level = self._level
        for drone in level.drones:
            picture, colour = inks.DRONES[drone.type]
            self._paint_route(picture, drone.route, colour, width=56)
        if level.cart:
            self._paint_route("cart", level.cart.route, inks.RELAY, width=72)
        if level.boss:
            self._paint_route("boss", level.boss.route, inks.HARM, width=120)

    def paint_start(self) -> None:
        spot = self._spot(self._level.start)
        self._canvas.disc(spot, radius=8, colour=BLACK)
        self._canvas.icon("person", spot, size=13, colour=WHITE)

    def _mark_spot(self, at: Vec2d) -> Vec2d:
        """Returns where to mark a place. One that is off the mask is marked at the nearest edge."""
        x, y = self._to_screen(at)
        room = inset(self._rect, _LATER_MARK_RADIUS / 2)
        return Vec2d(min(max(x, room.left), room.right), min(max(y, room.bottom), room.top))

    def _paint_ring(self, spot: Vec2d, radius: float, finding: Finding, stroke: float) -> None:
        self._canvas.disc(spot, radius + 1.5, BLACK, stroke=stroke + 3)
        self._canvas.disc(spot, radius, _FINDING_INKS[finding.severity], stroke=stroke)

    def paint_findings(self, findings: Sequence[Finding]) -> None:
        """Rings all that is at fault. The first finding has a bold ring and a warning sign."""
        if not findings:
            return
        first, *later = findings
        for finding in later:
            for at in finding.at:
                self._paint_ring(self._mark_spot(at), _LATER_MARK_RADIUS, finding, stroke=1.5)
        spots = [self._mark_spot(at) for at in first.at]
        for spot in spots:
            self._paint_ring(spot, _MARK_RADIUS, first, stroke=3.5)
        if spots:
            # The sign stands on the side toward the map's middle, where there is room for it.
            inward = Vec2d(
                math.copysign(1, self._rect.x - spots[0].x),
                math.copysign(1, self._rect.y - spots[0].y),
            )
            sign = spots[0] + inward * _MARK_RADIUS
            self._canvas.disc(sign, radius=13.5, colour=BLACK)
            self._canvas.disc(sign, radius=12, colour=_FINDING_INKS[first.severity])
            self._canvas.icon("warning", sign + Vec2d(0, 1), size=16, colour=BLACK)
