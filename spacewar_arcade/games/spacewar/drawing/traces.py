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
    """Paints the ships' courses, and the shots as far as they have come by that tick."""
    for flight in turn.flights:
        if flight.start and flight.end and flight.start != flight.end:
            start = chart.centre(flight.start)
            colour = side_colour(seen, flight.seat)
            canvas.dashes(start, chart.centre(flight.end), 2, colour, alpha)
            canvas.disc(start, 3, colour, alpha=alpha)
    paths = [
        (projectile.seat, timing.flown_by(seen.theme, projectile, tick)) for projectile in turn.runs
    ]
    paths += [(pulse.seat, [pulse.start, pulse.end]) for pulse in turn.pulses if pulse.tick <= tick]
    for seat, path in paths:
        paint_path(canvas, chart, path, side_colour(seen, seat), alpha * 0.8)
    for hit in turn.hits:
        if hit.at and hit.tick <= tick:
            canvas.icon("burst", chart.at(hit.at), chart.hex * 0.4, seen.theme.board.aim, alpha)


def paint_moment(
    canvas: Canvas, chart: Chart, seen: Observation, turn: Turn, share: float = 1
) -> None:
    """Ghosts of the ships when that much of the turn has run. `seen` is of the time before it."""
    theme = seen.theme
    sprites = Sprites(canvas, chart, seen)
    tick = share * theme.rules.turn.ticks
    is_over = share >= 1
    paint_traces(canvas, chart, seen, turn, 0.9, tick)
    for mine in turn.laid:
        paint_mine(canvas, chart, seen, mine, 0.7)
    for projectile in turn.runs:
        if tick < projectile.end_tick and (flown := timing.flown_by(theme, projectile, tick)):
            weapon = theme.weapons[projectile.weapon]
            colour = side_colour(seen, projectile.seat)
            at = chart.at(flown[-1])
            shots.paint_projectile(canvas, theme.board, weapon, at, chart.hex, colour)
    harm = Counter[int]()
    for hit in turn.all_hits if is_over else turn.hits:
        if hit.tick <= tick:
            harm[hit.seat] += hit.damage
    # Explosions and pushes come only at the very end of a turn.
    wrecks = {blast.seat for blast in turn.explosions if is_over}
    pushed = {push.seat: chart.centre(push.end) for push in turn.pushes if is_over}
    for flight in turn.flights:
        if not ((point := timing.ship_at(theme, flight, tick)) and flight.end and flight.heading):
            continue
        seat = flight.seat
        colour = side_colour(seen, flight.seat)
        at = chart.at(point)
        chart.fill(canvas, [flight.end], colour, 0.9, 0.92, 2)
        if seat in pushed:
            canvas.line(at, pushed[seat], 3, colour, alpha=0.6)
            at = pushed[seat]
        sprites.hull(seat, at, sprites.angle(seat, flight.heading), 0.65)
        if seat in wrecks:
            canvas.icon("burst", at, chart.hex * 0.9, theme.board.threat, 0.9)
        if harm[seat]:
            size = max(13, chart.hex * 0.32)
            above = (at[0], at[1] + chart.hex * 0.5)
            canvas.disc(above, size * 0.9, theme.board.ground, alpha=0.85, soft=size * 0.4)
            ink = blend(theme.board.threat, theme.board.ink, 0.25)
            write(canvas, signed(-harm[seat]), above, size, ink)
