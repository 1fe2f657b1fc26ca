"""A whole turn as a still picture: the last one, a rehearsed one, or one under review."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing import shots, timing
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.scenery import paint_mine
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour, write
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Point
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import signed
from spacewar_arcade.ui.render.canvas import Canvas, blend


def paint_path(
    canvas: Canvas, chart: Chart, path: Sequence[Point], colour: RGB, alpha: float
) -> None:
    with canvas.clipped(chart.rect):
        for start, end in pairwise(path):
            canvas.line(chart.at(start), chart.at(end), 1.5, colour, alpha=alpha)


def paint_traces(
    canvas: Canvas,
    chart: Chart,
    seen: Observation,
    turn: Turn,
    alpha: float,
    tick: float = math.inf,
) -> None:
    """Courses, and shots as far as they have come."""
    for flight in turn.flights:
        if flight.start and flight.end and flight.start != flight.end:
            start, colour = chart.centre(flight.start), side_colour(seen, flight.seat)
            canvas.dashes(start, chart.centre(flight.end), 2, colour, alpha)
            canvas.disc(start, 3, colour, alpha=alpha)
    paths = [(run.seat, timing.flown_by(seen.theme, run, tick)) for run in turn.runs]
    paths += [(p.seat, [p.start, p.end]) for p in turn.pulses if p.tick <= tick]
    for seat, path in paths:
        paint_path(canvas, chart, path, side_colour(seen, seat), alpha * 0.8)
    for hit in turn.hits:
        if hit.at and hit.tick <= tick:
            canvas.icon("burst", chart.at(hit.at), chart.hex * 0.4, seen.theme.board.aim, alpha)


def paint_moment(
    canvas: Canvas, chart: Chart, seen: Observation, turn: Turn, share: float = 1
) -> None:
    """Ghosts of the ships when that much of the turn has run. `seen` is of the time before it."""
    theme, sprites = seen.theme, Sprites(canvas, chart, seen)
    tick, is_over = share * theme.rules.turn.ticks, share >= 1
    paint_traces(canvas, chart, seen, turn, 0.9, tick)
    for mine in turn.laid:
        paint_mine(canvas, chart, seen, mine, 0.7)
    for run in turn.runs:
        if tick < run.end_tick and (flown := timing.flown_by(theme, run, tick)):
            weapon, colour = theme.weapons[run.weapon], side_colour(seen, run.seat)
            at = chart.at(flown[-1])
            shots.paint_projectile(canvas, theme.board, weapon, at, chart.hex, colour)
    harm, wrecks = Counter[int](), {blast.seat for blast in turn.explosions * is_over}
    for hit in (*turn.hits, *(hit for blast in turn.explosions * is_over for hit in blast.hits)):
        harm[hit.seat] += hit.damage * (hit.tick <= tick)
    pushed = {push.seat: chart.centre(push.end) for push in turn.pushes * is_over}
    for flight in turn.flights:
        if not ((point := timing.ship_at(theme, flight, tick)) and flight.end and flight.heading):
            continue
        seat, colour, at = flight.seat, side_colour(seen, flight.seat), chart.at(point)
        chart.fill(canvas, [flight.end], colour, 0.9, 0.92, 2)
        if seat in pushed:
            canvas.line(at, at := pushed[seat], 3, colour, alpha=0.6)
        sprites.hull(seat, at, sprites.angle(seat, flight.heading), 0.65)
        if seat in wrecks:
            canvas.icon("burst", at, chart.hex * 0.9, theme.board.threat, 0.9)
        if harm[seat]:
            size, above = max(13, chart.hex * 0.32), (at[0], at[1] + chart.hex * 0.5)
            canvas.disc(above, size * 0.9, theme.board.ground, alpha=0.85, soft=size * 0.4)
            ink = blend(theme.board.threat, theme.board.ink, 0.25)
            write(canvas, signed(-harm[seat]), above, size, ink)
