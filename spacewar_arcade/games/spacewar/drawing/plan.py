"""Shows an order on the field as it is made: reach, the ghost's path and the line of fire."""

import math
from collections.abc import Iterable

from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour
from spacewar_arcade.games.spacewar.rules.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import Draft
from spacewar_arcade.games.spacewar.rules.state import Action
from spacewar_arcade.ui.render.canvas import Canvas


def paint_reach(canvas: Canvas, chart: Chart, draft: Draft) -> None:
    """Plain hexes are flights. Arrows mark those that need the fire held, and dots mark jumps."""
    board, size = draft.seen.theme.board, chart.hex
    strength = 1 if draft.step == "move" or not draft.action.is_aimed else 0.3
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
    """Where each visible enemy could end the turn: a dot in its colour, in its own corner."""
    enemies = [ship for ship in seen.enemies if not ship.identity.is_sentry]
    for index, enemy in enumerate(enemies):
        turn = 2 * math.pi * index / len(enemies)
        away = chart.hex * 0.14 * (len(enemies) > 1)
        colour = side_colour(seen.theme, enemy.identity)
        for x, y in map(chart.centre, seen.reach(enemy.seat)):
            at = (x + math.sin(turn) * away, y + math.cos(turn) * away)
            canvas.disc(at, max(2, chart.hex * 0.06), colour, alpha=0.9)


def paint_enemy_reach(
    canvas: Canvas, chart: Chart, seen: Observation, seats: Iterable[int]
) -> None:
    for seat in seats:
        centres = [chart.centre(place) for place in seen.reach(seat)]
        colour = side_colour(seen.theme, seen.ships[seat].identity)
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
        sprites.hull(seen.seat, ghost, sprites.angle(seen.seat, heading), 0.5)
    if draft.action == Action.SELF_DESTRUCT:
        blast = seen.field.within(destination, seen.theme.rules.explosion.radius)
        canvas.hexagons(list(map(chart.centre, blast)), chart.hex * 0.9, board.threat, 0.35)
        canvas.icon("burst", ghost, chart.hex * 0.6, board.threat)
    if target and (lines := draft.lines_of_fire(destination, target)):
        with canvas.clipped(chart.rect):
            for start, end in lines:
                canvas.line(chart.at(start), chart.at(end), 1.5, board.aim, alpha=0.85)
        canvas.disc(chart.at(lines[0][0]), 3.5, board.aim)
        canvas.icon("target", chart.centre(target), chart.hex * 0.8, board.aim)
