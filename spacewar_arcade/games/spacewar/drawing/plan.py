"""Shows an order on the field as it is made: reach, the ghost's path and the line of fire."""

import cmath
import math
from collections.abc import Iterable
from itertools import pairwise

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.scenery import paint_mine
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    ROW,
    Hex,
    Point,
    distance,
    neighbours,
)
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import Draft, lines_of_fire
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.ui.render.canvas import Canvas


def paint_reach(canvas: Canvas, chart: Chart, draft: Draft) -> None:
    """Plain hexes are flights. Arrows mark those that need the fire held, and dots mark jumps."""
    board, size = draft.seen.theme.board, chart.hex
    strength = 1 if draft.step == "move" or not draft.is_aimed else 0.3
    flights = [chart.centre(place) for place in draft.flights]
    canvas.hexagons(flights, size * 0.9, board.reach, 0.2 * strength)
    canvas.hexagons(flights, size * 0.9, board.reach, 0.6 * strength, 1)
    if strength < 1:
        return
    extras = draft.extras
    bursts = [chart.centre(place) for place in extras if not draft.is_jump(place)]
    canvas.hexagons(bursts, size * 0.9, board.jump, 0.14)
    for at in bursts:
        canvas.icon("speed", at, size * 0.3, board.jump, 0.75)
    for place in filter(draft.is_jump, extras):
        canvas.disc(chart.centre(place), size * 0.11, board.jump, alpha=0.7, stroke=1.4)


def paint_enemy_dots(canvas: Canvas, chart: Chart, seen: Observation) -> None:
    """Where the nearest visible enemies could end the turn: a dot each, in its own corner."""
    here = seen.helm(HOLD_FIRE).at
    enemies = [ship for ship in seen.enemies if ship.position and not ship.identity.is_sentry]
    enemies = sorted(enemies, key=lambda ship: distance(here, ship.known.at))[:3]
    for index, enemy in enumerate(enemies):
        turn = 2 * math.pi * index / len(enemies)
        away = chart.hex * 0.14 * (len(enemies) > 1)
        colour = side_colour(seen, enemy.seat)
        for x, y in map(chart.centre, seen.reach(enemy.seat)):
            at = (x + math.sin(turn) * away, y + math.cos(turn) * away)
            canvas.disc(at, max(2, chart.hex * 0.06), colour, alpha=0.9)


def paint_enemy_reach(
    canvas: Canvas, chart: Chart, seen: Observation, seats: Iterable[int]
) -> None:
    for seat in seats:
        centres = [chart.centre(place) for place in seen.reach(seat)]
        colour = side_colour(seen, seat)
        canvas.hexagons(centres, chart.hex * 0.74, colour, 0.55, 1.2)


def paint_order(canvas: Canvas, chart: Chart, draft: Draft, cursor: Hex | None) -> None:
    """The hex under the cursor stands in for whichever part is being chosen."""
    seen, board = draft.seen, draft.seen.theme.board
    destination, target = draft.destination, draft.target
    if cursor and draft.step == "move" and draft.can_reach(cursor):
        destination = cursor
    elif cursor and draft.step == "aim":
        target = cursor
    if destination is None or seen.me is None or seen.me.position is None:
        return
    here, there = seen.field.centres[seen.me.position.at], seen.field.centres[destination]
    colour = board.jump if draft.is_jump(destination) else board.reach
    ghost, sprites = chart.at(there), Sprites(canvas, chart, seen)
    canvas.hexagons([ghost], chart.hex * 0.92, colour, 1, 2.2)
    if here != there:
        canvas.dashes(chart.at(here), ghost, 2, colour, 0.9)
        heading = Point(there.x - here.x, there.y - here.y)
        sprites.hull(seen.me.seat, ghost, sprites.angle(seen.me.seat, heading), 0.5)
    if draft.action == SELF_DESTRUCT:
        blast = seen.field.within(destination, seen.theme.rules.explosion.radius)
        canvas.hexagons(list(map(chart.centre, blast)), chart.hex * 0.9, board.threat, 0.35)
        canvas.icon("burst", ghost, chart.hex * 0.6, board.threat)
    weapon = seen.weapons().get(draft.action)
    if weapon and not weapon.is_aimed:
        paint_mine(canvas, chart, seen, Mine(seen.me.seat, draft.action, seen.me.position.at), 0.7)
    elif weapon and (weapon.arcs or weapon.range or seen.ground.cover):
        bearing = draft.field_of_fire(destination)
        if draft.step != "move":
            canvas.hexagons(list(map(chart.centre, bearing)), chart.hex, board.aim, 0.1)
        _paint_border(canvas, chart, set(bearing), board.aim)
    if target and _paint_lines(canvas, chart, draft.helm, destination, target, board.aim, 0.85):
        canvas.icon("target", chart.centre(target), chart.hex * 0.8, board.aim)


def _paint_border(canvas: Canvas, chart: Chart, places: set[Hex], colour: RGB) -> None:
    for place in places:
        centre = complex(*chart.centre(place))
        for n, near in enumerate(neighbours(place)):  # which go clockwise from the right
            if near not in places:
                a, b = (
                    centre + cmath.rect(chart.hex * 0.5 / ROW, -math.pi / 3 * (n + side))
                    for side in (-0.5, 0.5)
                )
                canvas.line((a.real, a.imag), (b.real, b.imag), 1.8, colour, alpha=0.8)


def _paint_lines(
    canvas: Canvas,
    chart: Chart,
    helm: Helm,
    destination: Hex,
    target: Hex,
    colour: RGB,
    alpha: float,
) -> bool:
    lines = lines_of_fire(helm, destination, target)
    with canvas.clipped(chart.rect):
        for start, end in (pair for line in lines for pair in pairwise(line)):
            canvas.line(chart.at(start), chart.at(end), 1.5, colour, alpha=alpha)
    for line in lines[:1]:
        canvas.disc(chart.at(line[0]), 3.5, colour)
    return bool(lines)


def paint_given_orders(canvas: Canvas, chart: Chart, seen: Observation) -> None:
    """Those of the seat's own ships and of its allies."""
    sprites = Sprites(canvas, chart, seen)
    for ship in seen.ships:
        if order := ship.order:
            helm, colour = seen.helm(order.action, ship.seat), side_colour(seen, ship.seat)
            ghost, angle = (
                chart.centre(order.destination),
                sprites.angle(ship.seat, helm.heading(order.destination)),
            )
            canvas.dashes(chart.centre(helm.at), ghost, 1.5, colour, 0.7)
            sprites.hull(ship.seat, ghost, angle, 0.35)
            if order.target:
                _paint_lines(canvas, chart, helm, order.destination, order.target, colour, 0.5)
