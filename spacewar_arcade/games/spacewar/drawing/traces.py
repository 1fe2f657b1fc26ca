"""A whole turn as a still picture: the last one, a rehearsed one, or one under review."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing import lobs, shots
from spacewar_arcade.games.spacewar.drawing.animation import timing
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.drawing.scenery import PLANNED_MINE_ALPHA, paint_mine
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.rules.events import Flight, ProjectileFlight, Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend
from spacewar_arcade.ui.render.look import look


def paint_path(
    canvas: Canvas, chart: FieldChart, path: Sequence[Point], colour: RGB, alpha: float
) -> None:
    with canvas.clipped(chart.rect):
        for start, end in pairwise(path):
            canvas.line(chart.at(start), chart.at(end), width=1.5, colour=colour, alpha=alpha)


def paint_traces(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    turn: Turn,
    alpha: float,
    tick: float = math.inf,
) -> None:
    """Paints the ships' courses, and the shots as far as they have come by that tick."""
    for flight in turn.flights:
        if flight.start and flight.end and flight.start != flight.end:
            start = chart.centre(flight.start)
            colour = side_colour(seen, flight.seat)
            canvas.dashes(start, chart.centre(flight.end), width=2, colour=colour, alpha=alpha)
            canvas.disc(start, radius=3, colour=colour, alpha=alpha)
    paths = [
        (projectile.seat, timing.flown_by(seen.theme, projectile, tick)) for projectile in turn.runs
    ]
    paths += [(pulse.seat, [pulse.start, pulse.end]) for pulse in turn.pulses if pulse.tick <= tick]
    for seat, path in paths:
        paint_path(canvas, chart, path, side_colour(seen, seat), alpha * 0.8)
    for hit in turn.hits:
        if hit.at and hit.tick <= tick:
            canvas.icon("burst", chart.at(hit.at), chart.hex * 0.4, seen.theme.board.threat, alpha)


def paint_moment(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    turn: Turn,
    share: float = 1,
    landings: Mapping[int, Hex] | None = None,
) -> None:
    """Paints the turn when that share of it has run. `seen` is of the time before the turn.

    `landings` says, by seat, where lobbed shots come down. The record has them flying straight.
    """
    tick = share * seen.theme.rules.turn.ticks
    is_over = share >= 1
    landings = landings or {}
    for shell in turn.runs:
        if shell.seat in landings:
            _paint_shell(canvas, chart, seen, shell, landings[shell.seat], tick)
    turn = replace(turn, runs=tuple(shot for shot in turn.runs if shot.seat not in landings))
    paint_traces(canvas, chart, seen, turn, alpha=0.9, tick=tick)
    for mine in turn.laid:
        paint_mine(canvas, chart, seen, mine, PLANNED_MINE_ALPHA)
    _paint_projectiles(canvas, chart, seen, turn, tick)
    damage_by_seat = Counter[int]()
    for hit in turn.all_hits if is_over else turn.hits:
        if hit.tick <= tick:
            damage_by_seat[hit.seat] += hit.damage
    # Explosions and pushes come only at the very end of a turn.
    wrecks = {blast.seat for blast in turn.explosions if is_over}
    pushed_to = {push.seat: push.end for push in turn.pushes if is_over}
    for flight in turn.flights:
        at = _paint_ghost(canvas, chart, seen, flight, tick, pushed_to.get(flight.seat))
        if at and flight.seat in wrecks:
            canvas.icon("burst", at, chart.hex * 0.9, seen.theme.board.threat, alpha=0.9)
        if at and damage_by_seat[flight.seat]:
            _paint_damage(canvas, chart, seen, at, damage_by_seat[flight.seat])


def _paint_shell(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    shell: ProjectileFlight,
    landing: Hex,
    tick: float,
) -> None:
    theme = seen.theme
    share = timing.share_lobbed(theme, shell, tick)
    if share <= 0:
        return
    ends = chart.at(shell.path[0]), chart.centre(landing)
    colour = side_colour(seen, shell.seat)
    lobs.paint_lob(canvas, *ends, chart.hex, colour, strength=0.7)
    if share < 1:
        at = lobs.point_on_arc(*ends, share)
        shots.paint_projectile(
            canvas, theme.board, theme.weapons[shell.weapon], at, chart.hex, colour
        )


def _paint_projectiles(
    canvas: Canvas, chart: FieldChart, seen: Observation, turn: Turn, tick: float
) -> None:
    theme = seen.theme
    for projectile in turn.runs:
        if tick < projectile.end_tick and (flown := timing.flown_by(theme, projectile, tick)):
            weapon = theme.weapons[projectile.weapon]
            colour = side_colour(seen, projectile.seat)
            at = chart.at(flown[-1])
            shots.paint_projectile(canvas, theme.board, weapon, at, chart.hex, colour)


def _paint_ghost(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    flight: Flight,
    tick: float,
    pushed_to: Hex | None,
) -> XY | None:
    """Paints a faint ship and its destination. Returns where it is, or None if it is unseen."""
    point = timing.ship_at(seen.theme, flight, tick)
    if not (point and flight.end and flight.heading):
        return None
    colour = side_colour(seen, flight.seat)
    at = chart.at(point)
    chart.fill(canvas, [flight.end], colour, alpha=0.9, size=0.92, stroke=2)
    if pushed_to:
        canvas.line(at, chart.centre(pushed_to), width=3, colour=colour, alpha=0.6)
        at = chart.centre(pushed_to)
    sprites = Sprites(canvas, chart, seen)
    sprites.hull(flight.seat, at, sprites.angle(flight.seat, flight.heading), alpha=0.65)
    return at


def _paint_damage(
    canvas: Canvas, chart: FieldChart, seen: Observation, at: XY, damage: int
) -> None:
    board = seen.theme.board
    x, y = at
    above = (x, y + chart.hex * 0.5)
    size = max(13, chart.hex * 0.32) * look().font_scale
    canvas.disc(above, size * 0.9, board.ground, alpha=0.85, soft=size * 0.4)
    write(canvas, signed(-damage), above, size, blend(board.threat, board.ink, 0.25))
