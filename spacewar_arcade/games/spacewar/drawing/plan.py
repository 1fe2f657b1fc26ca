"""Shows orders on the field: where a ship can go, its path, its ghost and its line of fire.

The ghost is a faint copy of the ship at its destination, or a small ring for one of several plans.
A diamond on a path and a dot on a line of fire stand for the same moment, so the shot hits where
the two meet.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart, part_way
from spacewar_arcade.games.spacewar.drawing.lobs import paint_lob
from spacewar_arcade.games.spacewar.drawing.scenery import PLANNED_MINE_ALPHA, paint_mine
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sketches import Crossing, Sketch, shot_at
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.drawing.tethers import paint_shield_line
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.games.spacewar.wording.status_marks import is_harmful
from spacewar_arcade.ui.render.canvas import XY, Canvas

_GHOST_SIZE = 0.72  # as a share of the ship's own size
_RING_RADIUS = 0.19  # in hexes, of the ghost of one of several plans
_WEDGE_STRENGTH = 0.7  # The outline of a fan is never stronger than this.
_BLAST_STRENGTH = 0.7  # A blast is large, so its ring is fainter than its fire unless that is lit.
_ARROW_SPREAD = 0.5  # radians to each side of a line
_MOST_SHOTS_DRAWN = 7  # A wider fan is drawn with only some of its lines.


def paint_reach(canvas: Canvas, chart: FieldChart, draft: PendingOrder) -> None:
    """Outlines where the ship can fly. A second line takes in jumps, and moves with no shot."""
    seen = draft.seen
    board = seen.theme.board
    colour = board.reach if draft.ship in seen.fleet else side_colour(seen, draft.ship.seat)
    if draft.step != "move" and draft.is_aimed:
        return
    strength = 1 if draft.step == "move" else 0.5
    for places, ink in ((draft.extras, board.jump), (draft.flights, colour)):
        chart.fill(canvas, places, ink, alpha=0.3 * strength, stroke=1)
        chart.shape(canvas, set(places), ink, alpha=0, edge=0.9 * strength)


def paint_enemy_reach(
    canvas: Canvas, chart: FieldChart, seen: Observation, seat: int, places: Iterable[Hex]
) -> None:
    chart.shape(canvas, set(places), side_colour(seen, seat), alpha=0, edge=0.6)


def paint_hits(canvas: Canvas, chart: FieldChart, seen: Observation, places: Sequence[Hex]) -> None:
    """Outlines the destinations at which a shot would catch a ship whose order is secret."""
    chart.fill(canvas, places, seen.theme.board.aim, alpha=0.3, stroke=1)
    chart.shape(canvas, set(places), seen.theme.board.aim, alpha=0, edge=1)


def paint_field_of_fire(canvas: Canvas, chart: FieldChart, draft: PendingOrder, end: Hex) -> None:
    weapon = draft.weapons.get(draft.action)
    seen = draft.seen
    if weapon and weapon.is_aimed and (weapon.arcs or weapon.range):
        chart.shape(canvas, set(draft.field_of_fire(end)), seen.theme.board.aim, alpha=0, edge=0.28)


def _only_helps(seen: Observation, effect: Effect) -> bool:
    if effect.to != "allies":
        return False
    if effect.give:
        return not is_harmful(seen.theme.abilities[effect.give])
    return effect.verb == "repair"


def _paint_radii(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    centre: Hex,
    effects: Iterable[Effect],
    colour: RGB,
    edge: float,
) -> None:
    """Outlines how far those effects reach from a ship on that hex. Mere help is dotted."""
    around = [effect for effect in effects if effect.around == "self"]
    for radius in {effect.within for effect in around if effect.within}:
        if not all(_only_helps(seen, each) for each in around if each.within == radius):
            chart.ring(canvas, centre, radius, colour, edge)
            continue
        corners = chart.ring_corners(centre, radius)
        with canvas.clipped(chart.rect):
            for side in pairwise([*corners, corners[0]]):
                paint_shield_line(canvas, chart, seen, side, colour, min(1, 1.5 * edge))


def paint_aura(canvas: Canvas, chart: FieldChart, seen: Observation, seat: int, at: Hex) -> None:
    """Outlines the reach of what a ship that ends the turn there does to those around it."""
    triggers = [each for ability in seen.abilities(seat) for each in ability.triggers]
    effects = [effect for each in triggers if each.after == "turn" for effect in each.effects]
    _paint_radii(canvas, chart, seen, at, effects, side_colour(seen, seat), edge=0.5)


def ghost_radius(sprites: Sprites, chart: FieldChart, sketch: Sketch) -> float:
    if sketch.is_one_of_several:
        return chart.hex * _RING_RADIUS
    return sprites.radius(sketch.seat) * _GHOST_SIZE


def paint_course(
    canvas: Canvas, chart: FieldChart, seen: Observation, sketch: Sketch, strength: float
) -> None:
    """Paints the path and the ghost. `strength` goes from 0 to 1, as an alpha does."""
    if sketch.end == sketch.helm.at:
        return
    colour = seen.theme.board.jump if sketch.jumps else side_colour(seen, sketch.seat)
    ghost = chart.centre(sketch.end)
    sprites = Sprites(canvas, chart, seen)
    radius = ghost_radius(sprites, chart, sketch)
    start = chart.centre(sketch.helm.at)
    canvas.dashes(start, _short_of(start, ghost, radius), 1.6, colour, alpha=strength)
    if sketch.is_one_of_several:
        canvas.disc(ghost, radius, colour, alpha=strength, stroke=1.6)
        return
    canvas.disc(ghost, radius, colour, alpha=0.8 * strength, stroke=1.2)
    angle = sprites.angle(sketch.seat, sketch.helm.heading(sketch.end))
    sprites.hull(sketch.seat, ghost, angle, alpha=0.7 * strength, scale=_GHOST_SIZE)


def _short_of(start: XY, end: XY, gap: float) -> XY:
    """Returns where a line must end to leave that gap before `end`."""
    share = max(0, 1 - gap / math.dist(start, end))
    return part_way(start, end, share)


def paint_action(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    sketch: Sketch,
    colour: RGB,
    strength: float,
    blows: Sequence[Point] | None = None,
) -> None:
    """Paints the lines of fire, or the mine, the device or the explosion of an order.

    Given `blows`, a fan is drawn thinly, but for the shots that strike at those points.
    """
    weapon = sketch.helm.weapon
    ghost = chart.centre(sketch.end)
    if sketch.order.action == SELF_DESTRUCT:
        threat = seen.theme.board.threat
        blast = seen.field.within(sketch.end, seen.theme.rules.explosion.radius)
        chart.shape(canvas, set(blast), threat, alpha=0.12 * strength, edge=strength)
        canvas.icon("burst", ghost, chart.hex * 0.6, threat, strength)
    elif weapon and weapon.kind == "mine":
        mine = Mine(sketch.seat, sketch.order.action, sketch.helm.at)
        paint_mine(canvas, chart, seen, mine, PLANNED_MINE_ALPHA * strength)
    elif weapon and weapon.kind == "device":
        canvas.icon("device", ghost, chart.hex * 0.5, colour, strength)
        _paint_radii(canvas, chart, seen, sketch.end, weapon.effects, colour, edge=0.7 * strength)
    elif sketch.lines:
        with canvas.clipped(chart.rect):
            _paint_fire(canvas, chart, sketch, colour, strength, blows)
        edge = strength if strength == 1 else strength * _BLAST_STRENGTH
        for centre, radius in sketch.areas:
            chart.ring(canvas, centre, radius, colour, edge, lane=sketch.number)


def _paint_fire(
    canvas: Canvas,
    chart: FieldChart,
    sketch: Sketch,
    colour: RGB,
    strength: float,
    blows: Sequence[Point] | None,
) -> None:
    if sketch.is_lobbed and sketch.landing:
        muzzle = chart.at(sketch.lines[0][0])
        paint_lob(canvas, muzzle, chart.centre(sketch.landing), chart.hex, colour, strength)
    elif sketch.is_fan and blows is not None:
        _paint_wedge(canvas, chart, sketch, colour, min(strength, _WEDGE_STRENGTH))
        if striking := list(dict.fromkeys(map(sketch.line_nearest, blows))):
            _paint_lines(canvas, chart, sketch, striking, colour, strength)
    else:
        _paint_lines(canvas, chart, sketch, sketch.lines, colour, strength)


def _paint_wedge(
    canvas: Canvas, chart: FieldChart, sketch: Sketch, colour: RGB, alpha: float
) -> None:
    """Paints a fan. Its outermost shots are its edges, and those between are thinner."""
    first, *inner, _last = sketch.lines
    for line in sketch.lines:
        points = list(map(chart.at, line))
        is_inner = line in inner
        width = 0.9 if is_inner else 1.3
        for start, end in pairwise(points):
            canvas.line(start, end, width, colour, alpha=alpha * 0.8 if is_inner else alpha)
        paint_arrowhead(canvas, points[-2], points[-1], chart.hex * 0.14, colour, alpha)
    canvas.disc(chart.at(first[0]), 2 + chart.hex * 0.03, colour, alpha=alpha)


def _paint_lines(
    canvas: Canvas,
    chart: FieldChart,
    sketch: Sketch,
    lines: Sequence[Sequence[Point]],
    colour: RGB,
    strength: float,
) -> None:
    """A beam is a band as wide as it is, and a projectile a line. Each starts at a dot."""
    weapon = sketch.helm.weapon
    assert weapon
    is_beam = weapon.kind == "beam"
    every = math.ceil(len(lines) / _MOST_SHOTS_DRAWN)
    width = 1 + strength if len(lines) == 1 else 0.7 + 0.4 * strength
    band = weapon.width * chart.hex / chart.field.rules.hex_width
    for line in lines[::every]:
        points = list(map(chart.at, line))
        for start, end in pairwise(points):
            if is_beam:
                canvas.line(start, end, band, colour, alpha=0.13 * strength / len(lines))
            canvas.line(start, end, width, colour, alpha=strength)
        paint_arrowhead(canvas, points[-2], points[-1], chart.hex * 0.14, colour, strength)
    canvas.disc(chart.at(lines[0][0]), 2 + chart.hex * 0.03, colour, alpha=strength)


def paint_arrowhead(
    canvas: Canvas, start: XY, tip: XY, size: float, colour: RGB, alpha: float = 1
) -> None:
    back = math.atan2(start[1] - tip[1], start[0] - tip[0])
    for angle in (back - _ARROW_SPREAD, back + _ARROW_SPREAD):
        barb = (tip[0] + size * math.cos(angle), tip[1] + size * math.sin(angle))
        canvas.line(tip, barb, 1.6, colour, alpha=alpha)


def _paint_diamond(canvas: Canvas, chart: FieldChart, point: Point, colour: RGB, dark: RGB) -> None:
    x, y = chart.at(point)
    size = max(4, chart.hex * 0.1)
    corners = [(x, y + size), (x + size, y), (x, y - size), (x - size, y), (x, y + size)]
    canvas.disc((x, y), size * 1.15, dark, alpha=0.7)
    for start, end in pairwise(corners):
        canvas.line(start, end, 1.8, colour)


def paint_crossings(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    shooter: Sketch,
    crossings: Sequence[Crossing],
    shot_colour: RGB,
) -> None:
    """Puts a diamond where each ship is when the shot gets to it, and a dot where the shot is.

    A thin line between the nearest two shows by how much it misses.
    """
    board = seen.theme.board
    passes = []
    for crossing in crossings:
        if shot := shot_at(shooter, crossing):
            passes.append((math.dist(shot, crossing.point), shot, crossing.point))
    if passes:
        _gap, shot, ship = min(passes)
        canvas.dashes(chart.at(shot), chart.at(ship), 1, board.ink, alpha=0.5)
        canvas.disc(chart.at(shot), max(3, chart.hex * 0.06), shot_colour)
    for crossing in crossings:
        colour = side_colour(seen, crossing.course.seat)
        _paint_diamond(canvas, chart, crossing.point, colour, board.ground)
