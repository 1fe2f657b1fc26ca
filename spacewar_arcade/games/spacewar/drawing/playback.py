"""Plays one turn back on the field, from its record."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing import shots, timing
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.scenery import paint_mine, paint_terrain
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour
from spacewar_arcade.games.spacewar.rules.events import (
    Burst,
    Explosion,
    Flight,
    Hit,
    ProjectileFlight,
    Repair,
    Turn,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    between,
    direction,
)
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.ui.render.canvas import WHITE, Canvas
from spacewar_arcade.ui.screen import Window

# How long each effect takes, in seconds.
_TURNING = 0.3
_CLOAKING = 0.35
_AFTERGLOW = 0.3
_BETWEEN_BLASTS = 0.45
_PUSHING = 0.3


class Playback:
    """The animation of a turn. Its clock, `tick`, runs on past the turn for the aftermath."""

    def __init__(
        self, window: Window, seen: Observation, turn: Turn, chart: Callable[[], Chart]
    ) -> None:
        self.turn = turn
        self.shields = {flight.seat: flight.shields for flight in turn.flights}
        self.tick = 0.0
        self._seen = seen
        self._theme = theme = seen.theme
        self._chart = chart
        self._sound = window.speaker.effect
        self._effects = FieldEffects(window, theme)
        self._rate = theme.rules.turn.ticks / theme.rules.turn.seconds
        self._flights = {flight.seat: flight for flight in turn.flights}
        self._pushes = {push.seat: push for push in turn.pushes}
        # The Observation is of the time after the turn, so mines that went off are put back.
        self._mines = [mine for mine in seen.mines if mine not in turn.laid] + list(turn.laid)
        self._mines += [
            Mine(burst.seat, burst.weapon, burst.at)
            for burst in turn.bursts
            if not theme.weapons[burst.weapon].is_aimed
        ]
        self._cues = sorted(self._script(), key=lambda cue: cue[0])
        aftermath = 0.1  # seconds for the last effects to be seen
        if turn.explosions:
            aftermath = 1.3
        elif turn.repairs or turn.pushes or turn.razed:
            aftermath = 0.6
        last_hit = max((hit.tick for hit in turn.hits), default=0) + self._rate
        self._end = max(
            self._blast_tick(len(turn.explosions) - 1) + aftermath * self._rate, last_hit
        )

    def _blast_tick(self, index: int) -> float:
        """Returns when that explosion is shown. They come one by one, after any pushes."""
        delay = max(0, index) * _BETWEEN_BLASTS
        if self._pushes:
            delay += _PUSHING
        return self._theme.rules.turn.ticks + delay * self._rate

    def _script(self) -> list[tuple[float, Callable[[], None]]]:
        """Returns each sound and effect of the turn, with the tick at which it is due."""
        turn = self.turn
        rules = self._theme.rules
        sounds = self._theme.sounds
        cues: list[tuple[float, Callable[[], None]]] = [(0, partial(self._sound, sounds.engines))]
        fired = [pulse.weapon for pulse in turn.pulses] + [
            projectile.weapon for projectile in turn.runs
        ]
        for weapon in map(self._theme.weapons.__getitem__, dict.fromkeys(fired)):
            cues.append((weapon.tick, partial(self._sound, shots.sound_of(self._theme, weapon))))
        cues += [(burst.tick, partial(self._burst, burst)) for burst in turn.bursts]
        cues += [(rules.turn.ticks, partial(self._raze, place)) for place, _kind in turn.razed]
        for flight in turn.flights:
            if flight.cloaked != flight.was_cloaked:
                cues.append((0, partial(self._shimmer, flight, sounds.cloak)))
            if flight.jumps:
                cues.append((rules.turn.jump_tick, partial(self._shimmer, flight, sounds.jump)))
        cues += [(hit.tick, partial(self._hit, hit)) for hit in turn.hits]
        cues += [
            (projectile.end_tick, partial(self._projectile_ends, projectile))
            for projectile in turn.runs
        ]
        cues += [(rules.turn.ticks, partial(self._repair, repair)) for repair in turn.repairs]
        for index, explosion in enumerate(turn.explosions):
            cues.append((self._blast_tick(index), partial(self._explode, explosion)))
        return cues

    def _shimmer(self, flight: Flight, sound: str) -> None:
        chart = self._chart()
        colour = self._theme.board.jump
        self._sound(sound)
        for place in (flight.start, flight.end if self.tick >= 1 and flight.jumps else None):
            if place:
                self._effects.emit("shimmer", chart, chart.centre(place), colour)
                self._effects.wave(chart.centre(place), chart.hex * 0.9, colour)

    def _hit(self, hit: Hit) -> None:
        chart = self._chart()
        sounds = self._theme.sounds
        self.shields[hit.seat] -= hit.damage
        if hit.at is None:
            return
        at = chart.at(hit.at)
        weapon = self._theme.weapons[hit.source] if hit.cause == "weapon" else None
        self._effects.count(hit.seat, at, -hit.damage)
        self._effects.strike(hit.seat, chart, at, side_colour(self._seen, hit.seat))
        if weapon and weapon.kind == "beam":
            self._effects.emit(shots.emitter_of(weapon), chart, at)
            if hit is next(first for first in self.turn.hits if first.source == hit.source):
                self._sound(sounds.hit)
        else:
            self._effects.emit("sparks", chart, at)
            self._effects.wave(at, chart.hex * 0.95, self._theme.board.aim)
            self._sound(sounds.collision if hit.cause in ("collision", "aground") else sounds.hit)

    def _projectile_ends(self, projectile: ProjectileFlight) -> None:
        if projectile.fate in ("shot", "met", "blocked"):
            chart = self._chart()
            end = projectile.path[-1]
            self._effects.emit("sparks", chart, chart.at(end))
            self._effects.wave(
                chart.at(end), chart.hex * 0.6, self._colours(projectile.seat, projectile.weapon)[0]
            )
            self._sound(self._theme.sounds.intercept)

    def _burst(self, burst: Burst) -> None:
        chart = self._chart()
        weapon = self._theme.weapons[burst.weapon]
        mine = Mine(burst.seat, burst.weapon, burst.at)
        if mine in self._mines and not weapon.is_aimed:
            self._mines.remove(mine)
            self._sound(self._theme.sounds.explosion if weapon.sound is None else weapon.sound)
        if burst.at in chart.field.centres:
            at = chart.centre(burst.at)
            colour = self._colours(burst.seat, burst.weapon)[0]
            self._effects.wave(at, chart.hex * (weapon.blast + 0.6), colour, 0.6)
            if not weapon.is_aimed:
                self._effects.emit(shots.emitter_of(weapon), chart, at)

    def _raze(self, place: Hex) -> None:
        chart = self._chart()
        self._effects.emit("sparks", chart, chart.centre(place))
        self._effects.wave(chart.centre(place), chart.hex, self._theme.board.ink)
        self._sound(self._theme.sounds.collision)

    def _repair(self, repair: Repair) -> None:
        self.shields[repair.seat] += repair.shields
        if place := self._flights[repair.seat].end:
            chart = self._chart()
            self._effects.count(repair.seat, chart.centre(place), repair.shields)
            self._effects.emit("repair", chart, chart.centre(place))
            self._sound(self._theme.sounds.regeneration)

    def _explode(self, explosion: Explosion) -> None:
        chart = self._chart()
        board = self._theme.board
        at = chart.centre(explosion.at)
        reach = self._theme.rules.explosion.radius + 0.6
        del self._flights[explosion.seat]
        self.shields[explosion.seat] = -1
        self._effects.emit("explosion", chart, at)
        self._effects.wave(at, chart.hex * reach, board.aim, 0.8)
        self._effects.wave(at, chart.hex * reach * 1.4, board.ink, 0.5)
        self._sound(self._theme.sounds.explosion)
        for hit in explosion.hits:
            self._hit(hit)

    def has_reached(self, tick: float) -> bool:
        return self.tick >= tick

    def is_flying(self, seat: int) -> bool:
        return seat in self._flights

    def advance(self, seconds: float) -> bool:
        before = self.tick
        self.tick = self.tick + seconds * self._rate
        self._effects.advance(seconds)
        while self._cues and self._cues[0][0] <= self.tick:
            _tick, show = self._cues.pop(0)
            show()
        self._emit_engine_trails(before, seconds)
        self._emit_projectile_trails(before, seconds)
        return self.tick < self._end

    def _emit_engine_trails(self, before: float, seconds: float) -> None:
        chart = self._chart()
        for flight in self._flights.values():
            if flight.cloaked or flight.jumps or not flight.heading:
                continue
            now = self._ship_at(flight, self.tick)
            if not now or now == self._ship_at(flight, before):
                continue
            angle = chart.angle(flight.heading) + math.pi / 2
            x, y = chart.at(now)
            stern = (x - math.cos(angle) * chart.hex * 0.36, y - math.sin(angle) * chart.hex * 0.36)
            colour = side_colour(self._seen, flight.seat)
            trail = self._theme.board.trail
            self._effects.emit(trail, chart, stern, colour, angle=angle, seconds=seconds)

    def _emit_projectile_trails(self, before: float, seconds: float) -> None:
        chart = self._chart()
        for projectile in self.turn.runs:
            if not (now := self._projectile_at(projectile, self.tick)):
                continue
            point, _way = now
            earlier_point, _way = self._projectile_at(projectile, before) or now
            weapon = self._theme.weapons[projectile.weapon]
            colour = (
                WHITE if weapon.picture else self._colours(projectile.seat, projectile.weapon)[0]
            )
            since = chart.at(earlier_point)
            emitter = shots.emitter_of(weapon)
            self._effects.emit(
                emitter, chart, chart.at(point), colour, seconds=seconds, since=since
            )

    def _ship_at(self, flight: Flight, tick: float) -> Point | None:
        centres = self._seen.field.centres
        after = tick - self._theme.rules.turn.ticks
        if after > 0 and (push := self._pushes.get(flight.seat)):
            return between(
                centres[push.start], centres[push.end], min(1, after / self._rate / _PUSHING)
            )
        return timing.ship_at(self._theme, flight, tick)

    def _projectile_at(
        self, projectile: ProjectileFlight, tick: float
    ) -> tuple[Point, Point] | None:
        """Returns a projectile's place and direction, or None if it is not in flight."""
        flown = (
            timing.flown_by(self._theme, projectile, tick) if tick <= projectile.end_tick else []
        )
        return (flown[-1], direction(*flown[-2:])) if flown else None

    def _colours(self, seat: int, weapon: str) -> Sequence[RGB]:
        race = self._seen.ships[seat].identity.race
        return shots.colours_of(self._theme, race, self._theme.weapons[weapon])

    def paint(self, canvas: Canvas) -> None:
        chart = self._chart()
        theme = self._theme
        sprites = Sprites(canvas, chart, self._seen)
        with canvas.clipped(chart.rect):
            if self.tick < theme.rules.turn.ticks:
                paint_terrain(
                    canvas, chart, ((at, theme.terrain[kind]) for at, kind in self.turn.razed)
                )
            for mine in self._mines:
                paint_mine(canvas, chart, self._seen, mine)
            self._paint_beams(canvas, chart)
        for flight in self._flights.values():
            self._paint_ship(sprites, chart, flight)
        with canvas.clipped(chart.rect):
            for projectile in self.turn.runs:
                if now := self._projectile_at(projectile, self.tick):
                    weapon = theme.weapons[projectile.weapon]
                    colour = self._colours(projectile.seat, projectile.weapon)[0]
                    at = chart.at(now[0])
                    angle = chart.angle(now[1])
                    shots.paint_projectile(
                        canvas, theme.board, weapon, at, chart.hex, colour, angle
                    )
            self._effects.paint(canvas, chart)

    def _paint_ship(self, sprites: Sprites, chart: Chart, flight: Flight) -> None:
        seat = flight.seat
        seconds = self.tick / self._rate
        change = min(1, seconds / _CLOAKING)
        cloak = 1.0 if flight.cloaked else 0.0
        if flight.cloaked != flight.was_cloaked:
            cloak = change if flight.cloaked else 1 - change
        old_angle = sprites.angle(seat, flight.turns_from) if flight.turns_from else 0
        if (point := self._ship_at(flight, self.tick)) and flight.heading:
            # It turns the shorter way round.
            swing = (sprites.angle(seat, flight.heading) - old_angle + math.pi) % (
                2 * math.pi
            ) - math.pi
            angle = old_angle + swing * (
                1 if self._theme.board.retro else min(1, seconds / _TURNING)
            )
            at = self._effects.shaken(seat, chart, chart.at(point))
            sprites.ship(seat, at, angle, self.shields[seat], cloak=cloak)
        elif flight.start and change < 1:
            sprites.ship(
                seat, chart.centre(flight.start), old_angle, self.shields[seat], 1 - change, cloak
            )
        elif glimpses := [(tick, at) for tick, at in flight.glimpses if tick <= self.tick]:
            # A few ticks pass too quickly to be seen, so the last of them lingers.
            tick, point = glimpses[-1]
            alpha = 1 - (self.tick - tick) / self._rate / _AFTERGLOW
            if alpha > 0:
                sprites.ship(seat, chart.at(point), old_angle, self.shields[seat], alpha, 0.4)

    def _paint_beams(self, canvas: Canvas, chart: Chart) -> None:
        for pulse in self.turn.pulses:
            alpha = 1 - (self.tick - pulse.tick) / self._rate / _AFTERGLOW
            if 0 < alpha <= 1:
                weapon = self._theme.weapons[pulse.weapon]
                colours = self._colours(pulse.seat, pulse.weapon)
                colour = colours[(pulse.tick - weapon.tick) % len(colours)]
                ends = chart.at(pulse.start), chart.at(pulse.end)
                shots.paint_beam(canvas, self._theme.board, weapon, ends, chart.hex, colour, alpha)
