"""Shows an order on the field as it is made: reach, the ghost's path and the line of fire.

The ghost is a faint copy of the ship at its destination. Paths have a dot for each tenth of the
turn, and some dots say in per cent when the ship or the shot gets there.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing import timing
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.scenery import PLANNED_MINE_ALPHA, paint_mine
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour, write
from spacewar_arcade.games.spacewar.drawing.traces import paint_path
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.theme import FieldLook
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT, Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    between,
    distance,
)
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder, lines_of_fire
from spacewar_arcade.games.spacewar.rules.state import Mine, Order
from spacewar_arcade.i18n import percent
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend

_TENTHS = range(1, 10)  # of a turn, at which paths are marked
_LABEL_ROOM = 44  # Labels along a path are at least this many points apart.
_LIT_SIZE = 0.9  # A lit hex is drawn at this share of its width, so that the grid still shows.
_GHOST_ALPHA = 0.5
_OTHERS_GHOST_ALPHA = 0.35


class _PathMark(NamedTuple):
    flown: float  # How far along the path it is, in field units.
    share: float | None  # The share of the turn to write at it, if any.


def paint_reach(canvas: Canvas, chart: FieldChart, draft: PendingOrder) -> None:
    """Lights the hexes in reach. Arrows mark those that need the fire held, and rings jumps."""
    seen = draft.seen
    board = draft.seen.theme.board
    size = chart.hex
    colour = board.reach if draft.ship in seen.fleet else side_colour(seen, draft.ship.seat)
    if draft.step != "move" and draft.is_aimed:
        chart.shape(canvas, set(draft.flights), colour, alpha=0.04, edge=0.22)
        return
    chart.fill(canvas, draft.flights, colour, alpha=0.2, size=_LIT_SIZE)
    chart.fill(canvas, draft.flights, colour, alpha=0.6, size=_LIT_SIZE, stroke=1)
    extras = draft.extras
    without_fire = [place for place in extras if not draft.is_jump(place)]
    chart.fill(canvas, without_fire, board.jump, alpha=0.14, size=_LIT_SIZE)
    for place in without_fire:
        canvas.icon("speed", chart.centre(place), size * 0.3, board.jump, alpha=0.75)
    for place in filter(draft.is_jump, extras):
        canvas.disc(chart.centre(place), size * 0.11, board.jump, alpha=0.7, stroke=1.4)


def paint_enemy_reach(
    canvas: Canvas, chart: FieldChart, seen: Observation, seat: int, places: Iterable[Hex]
) -> None:
    chart.shape(canvas, set(places), side_colour(seen, seat), alpha=0.17)


def paint_hits(canvas: Canvas, chart: FieldChart, seen: Observation, places: Sequence[Hex]) -> None:
    """Marks the destinations at which a shot would catch its target."""
    chart.fill(canvas, places, seen.theme.board.aim, alpha=0.42, size=0.86)
    for place in places:
        canvas.icon("burst", chart.centre(place), chart.hex * 0.3, seen.theme.board.ink, alpha=0.9)


def paint_order(
    canvas: Canvas, chart: FieldChart, draft: PendingOrder, destination: Hex, target: Hex | None
) -> None:
    seen = draft.seen
    board = draft.seen.theme.board
    seat = draft.ship.seat
    helm = draft.helm
    jumps = draft.is_jump(destination)
    sprites = Sprites(canvas, chart, seen)
    colour = board.jump if jumps else board.reach
    ghost = chart.centre(destination)
    chart.fill(canvas, [destination], colour, size=0.92, stroke=2.2)
    if destination != helm.at:
        sprites.hull(seat, ghost, sprites.angle(seat, helm.heading(destination)), _GHOST_ALPHA)
        _paint_course(canvas, chart, seen, helm.at, destination, colour, jumps)
        sprites.speed(ghost, 0 if jumps else distance(helm.at, destination))
    if draft.action == SELF_DESTRUCT:
        blast = seen.field.within(destination, seen.theme.rules.explosion.radius)
        chart.fill(canvas, blast, board.threat, alpha=0.35, size=_LIT_SIZE)
        canvas.icon("burst", ghost, chart.hex * 0.6, board.threat)
    _paint_unaimed(canvas, chart, seen, seat, Order(destination, draft.action), board.aim)
    paint_field_of_fire(canvas, chart, draft, destination)
    if target and _paint_lines(canvas, chart, helm, destination, target, board.aim):
        canvas.icon("target", chart.centre(target), chart.hex * 0.7, board.aim)


def _paint_radii(
    canvas: Canvas, chart: FieldChart, centre: Hex, effects: Iterable[Effect], colour: RGB
) -> None:
    """Outlines how far those effects reach from a ship on that hex."""
    for radius in {effect.within for effect in effects if effect.around == "self"}:
        if radius:
            chart.shape(canvas, set(chart.field.within(centre, radius)), colour, alpha=0, edge=0.6)


def paint_auras(canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
    """Outlines the reach of what the ships in sight do to those around them after each turn."""
    for ship in seen.ships:
        if ship.alive and ship.position:
            triggers = [each for ability in seen.abilities(ship.seat) for each in ability.triggers]
            effects = [
                effect for each in triggers if each.after == "turn" for effect in each.effects
            ]
            _paint_radii(canvas, chart, ship.position.at, effects, side_colour(seen, ship.seat))


def _paint_unaimed(
    canvas: Canvas, chart: FieldChart, seen: Observation, seat: int, order: Order, colour: RGB
) -> None:
    """Paints the mine that an order leaves behind, or its device with how far that reaches."""
    weapon = seen.weapons(seat).get(order.action)
    if weapon and weapon.kind == "mine":
        mine = Mine(seat, order.action, seen.ships[seat].known.at)
        paint_mine(canvas, chart, seen, mine, PLANNED_MINE_ALPHA)
    elif weapon and weapon.kind == "device":
        canvas.icon("device", chart.centre(order.destination), chart.hex * 0.7, colour)
        _paint_radii(canvas, chart, order.destination, weapon.effects, colour)


def paint_field_of_fire(
    canvas: Canvas, chart: FieldChart, draft: PendingOrder, destination: Hex
) -> None:
    weapon = draft.weapons.get(draft.action)
    seen = draft.seen
    if weapon and weapon.is_aimed and (weapon.arcs or weapon.range or seen.ground.cover):
        chart.shape(
            canvas, set(draft.field_of_fire(destination)), seen.theme.board.aim, alpha=0, edge=0.5
        )


def _paint_mark(
    canvas: Canvas, chart: FieldChart, board: FieldLook, at: XY, share: float | None, colour: RGB
) -> None:
    """Paints a dot, labelled with the share of the turn at which something is there."""
    canvas.disc(at, 1.8 if share is None else 3.2, colour)
    if share is not None:
        size = min(12, max(9, chart.hex * 0.2))
        label = XYWH(at[0], at[1] - size, size * 2.7, size + 1)
        canvas.box(label, board.ground, 4, alpha=0.7)
        write(canvas, percent(share), (label.x, label.y), size, blend(colour, board.ink, 0.4))


def _paint_course(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    start: Hex,
    end: Hex,
    colour: RGB,
    jumps: bool,
) -> None:
    ends = (chart.centre(start), chart.centre(end))
    centres = chart.field.centres
    canvas.dashes(*ends, width=2, colour=colour, alpha=0.9)
    if jumps:
        return
    for tenth in _TENTHS:
        at = chart.at(between(centres[start], centres[end], tenth / 10))
        _paint_mark(
            canvas, chart, seen.theme.board, at, _label(tenth, math.dist(*ends) / 10), colour
        )


def _label(tenth: int, spacing: float) -> float | None:
    """Returns the share to write at a mark, or None where labels would crowd each other.

    `spacing` is the distance between marks, in points.
    """
    if spacing >= 1.5 * _LABEL_ROOM:
        every = 1
    elif 2 * spacing >= _LABEL_ROOM:
        every = 2
    elif 5 * spacing >= _LABEL_ROOM:
        every = 5
    else:
        return None
    return tenth / 10 if tenth % every == 0 else None


def _shot_marks(helm: Helm, weapon: Weapon, chart: FieldChart, length: float) -> list[_PathMark]:
    """Returns the marks on a line of fire. A beam is instant, and so has one, in its middle."""
    ticks = helm.theme.rules.turn.ticks
    if weapon.kind == "beam":
        return [_PathMark(length / 2, share=weapon.tick / ticks)]
    flown_a_tenth = weapon.speed * ticks / 10
    lost_before_launch = (weapon.tick - 1) * weapon.speed
    spacing = flown_a_tenth * chart.hex / helm.field.rules.hex_width
    return [
        _PathMark(flown_a_tenth * tenth - lost_before_launch, _label(tenth, spacing))
        for tenth in _TENTHS
    ]


def _paint_lines(
    canvas: Canvas, chart: FieldChart, helm: Helm, destination: Hex, target: Hex, colour: RGB
) -> bool:
    """Paints the lines of fire with their marks of time. Returns whether there are any."""
    lines = lines_of_fire(helm, destination, target)
    weapon = helm.weapon
    if not (lines and weapon):
        return False
    for line in lines:
        paint_path(canvas, chart, line, colour, alpha=0.85)
    board = helm.theme.board
    muzzle = lines[0][0]
    canvas.disc(chart.at(muzzle), radius=3.5, colour=colour)
    line = lines[len(lines) // 2]  # Only the middle shot of a fan has marks.
    length = timing.length_of(line)
    for flown, share in _shot_marks(helm, weapon, chart, length):
        if 0 < flown < length:
            at = chart.at(timing.first_part(line, flown)[-1])
            _paint_mark(canvas, chart, board, at, share, colour)
    return True


def paint_known_order(
    canvas: Canvas, chart: FieldChart, seen: Observation, seat: int, order: Order
) -> None:
    helm = seen.helm(order.action, seat)
    colour = side_colour(seen, seat)
    end = order.destination
    sprites = Sprites(canvas, chart, seen)
    if end != helm.at:
        sprites.hull(
            seat, chart.centre(end), sprites.angle(seat, helm.heading(end)), _OTHERS_GHOST_ALPHA
        )
        _paint_course(canvas, chart, seen, helm.at, end, colour, helm.is_jump(end))
    if order.target:
        _paint_lines(canvas, chart, helm, end, order.target, colour)
    elif order.action == SELF_DESTRUCT:
        blast = seen.field.within(end, seen.theme.rules.explosion.radius)
        chart.shape(canvas, set(blast), seen.theme.board.threat, alpha=0.2)
    else:
        _paint_unaimed(canvas, chart, seen, seat, order, colour)
