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

# In seconds.
_TURNING = 0.3
_CLOAKING = 0.35
_AFTERGLOW = 0.3
_BETWEEN_BLASTS = 0.45
_PUSHING = 0.3


class Playback:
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
        # The Observation is of the time after the turn.
        self._mines = [mine for mine in seen.mines if mine not in turn.laid] + list(turn.laid)
        self._mines += [
            Mine(b.seat, b.weapon, b.at)
            for b in turn.bursts
            if not theme.weapons[b.weapon].is_aimed
        ]
        self._cues = sorted(self._script(), key=lambda cue: cue[0])
        aftermath = (
            1.3 if turn.explosions else 0.6 if turn.repairs or turn.pushes or turn.razed else 0.1
        )
        last_hit = max((hit.tick for hit in turn.hits), default=0) + self._rate
        self._end = max(
            self._blast_tick(len(turn.explosions) - 1) + aftermath * self._rate, last_hit
        )

    def _blast_tick(self, index: int) -> float:
        return (
            self._theme.rules.turn.ticks
            + (max(0, index) * _BETWEEN_BLASTS + _PUSHING * bool(self._pushes)) * self._rate
        )

    def _script(self) -> list[tuple[float, Callable[[], None]]]:
        turn, rules, sounds = self.turn, self._theme.rules, self._theme.sounds
        cues: list[tuple[float, Callable[[], None]]] = [(0, partial(self._sound, sounds.engines))]
        fired = [one.weapon for own in (turn.pulses, turn.runs) for one in own]
        for weapon in map(self._theme.weapons.__getitem__, dict.fromkeys(fired)):
            cues.append((weapon.tick, partial(self._sound, shots.sound_of(self._theme, weapon))))
        cues += [(burst.tick, partial(self._burst, burst)) for burst in turn.bursts]
        cues += [(rules.turn.ticks, partial(self._raze, place)) for place, _own in turn.razed]
        for flight in turn.flights:
            if flight.cloaked != flight.was_cloaked:
                cues.append((0, partial(self._shimmer, flight, sounds.cloak)))
            if flight.jumps:
                cues.append((rules.turn.jump_tick, partial(self._shimmer, flight, sounds.jump)))
        cues += [(hit.tick, partial(self._hit, hit)) for hit in turn.hits]
        cues += [(run.end_tick, partial(self._spent, run)) for run in turn.runs]
        cues += [(rules.turn.ticks, partial(self._repair, repair)) for repair in turn.repairs]
        for index, explosion in enumerate(turn.explosions):
            cues.append((self._blast_tick(index), partial(self._explode, explosion)))
        return cues

    def _shimmer(self, flight: Flight, sound: str) -> None:
        chart, colour = self._chart(), self._theme.board.jump
        self._sound(sound)
        for place in (flight.start, flight.end if self.tick >= 1 and flight.jumps else None):
            if place:
                self._effects.emit("shimmer", chart, chart.centre(place), colour)
                self._effects.wave(chart.centre(place), chart.hex * 0.9, colour)

    def _hit(self, hit: Hit) -> None:
        chart, sounds = self._chart(), self._theme.sounds
        self.shields[hit.seat] -= hit.damage
        if hit.at is None:
            return
        at, weapon = (
            chart.at(hit.at),
            self._theme.weapons[hit.source] if hit.cause == "weapon" else None,
        )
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

    def _spent(self, run: ProjectileFlight) -> None:
        if run.fate in ("shot", "met", "blocked"):
            chart, end = self._chart(), run.path[-1]
            self._effects.emit("sparks", chart, chart.at(end))
            self._effects.wave(
                chart.at(end), chart.hex * 0.6, self._colours(run.seat, run.weapon)[0]
            )
            self._sound(self._theme.sounds.intercept)

    def _burst(self, burst: Burst) -> None:
        chart, weapon = self._chart(), self._theme.weapons[burst.weapon]
        if (
            mine := Mine(burst.seat, burst.weapon, burst.at)
        ) in self._mines and not weapon.is_aimed:
            self._mines.remove(mine)
            self._sound(self._theme.sounds.explosion if weapon.sound is None else weapon.sound)
        if burst.at in chart.field.centres:
            at, colour = chart.centre(burst.at), self._colours(burst.seat, burst.weapon)[0]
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
        chart, board = self._chart(), self._theme.board
        at, reach = chart.centre(explosion.at), self._theme.rules.explosion.radius + 0.6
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
        before, self.tick = self.tick, self.tick + seconds * self._rate
        self._effects.advance(seconds)
        while self._cues and self._cues[0][0] <= self.tick:
            self._cues.pop(0)[1]()
        self._trail(before, seconds)
        return self.tick < self._end

    def _trail(self, before: float, seconds: float) -> None:
        chart = self._chart()
        for flight in self._flights.values():
            now, then = self._ship_at(flight, self.tick), self._ship_at(flight, before)
            if (
                now
                and then
                and now != then
                and flight.heading
                and not (flight.cloaked or flight.jumps)
            ):
                angle = chart.angle(flight.heading) + math.pi / 2
                x, y = chart.at(now)
                stern = (
                    x - math.cos(angle) * chart.hex * 0.36,
                    y - math.sin(angle) * chart.hex * 0.36,
                )
                colour = side_colour(self._seen, flight.seat)
                self._effects.emit(
                    self._theme.board.trail, chart, stern, colour, angle=angle, seconds=seconds
                )
        for run in self.turn.runs:
            if shot := self._run_at(run, self.tick):
                since = chart.at((self._run_at(run, before) or shot)[0])
                emitter = shots.emitter_of(self._theme.weapons[run.weapon])
                has_picture = self._theme.weapons[run.weapon].picture
                colour = WHITE if has_picture else self._colours(run.seat, run.weapon)[0]
                self._effects.emit(
                    emitter, chart, chart.at(shot[0]), colour, seconds=seconds, since=since
                )

    def _ship_at(self, flight: Flight, tick: float) -> Point | None:
        centres, after = self._seen.field.centres, tick - self._theme.rules.turn.ticks
        if after > 0 and (push := self._pushes.get(flight.seat)):
            return between(
                centres[push.start], centres[push.end], min(1, after / self._rate / _PUSHING)
            )
        return timing.ship_at(self._theme, flight, tick)

    def _run_at(self, run: ProjectileFlight, tick: float) -> tuple[Point, Point] | None:
        """Where a projectile is, and its way."""
        flown = timing.flown_by(self._theme, run, tick) if tick <= run.end_tick else []
        return (flown[-1], direction(*flown[-2:])) if flown else None

    def _colours(self, seat: int, weapon: str) -> Sequence[RGB]:
        race = self._seen.ships[seat].identity.race
        return shots.colours_of(self._theme, race, self._theme.weapons[weapon])

    def paint(self, canvas: Canvas) -> None:
        chart, theme = self._chart(), self._theme
        sprites = Sprites(canvas, chart, self._seen)
        with canvas.clipped(chart.rect):
            if self.tick < theme.rules.turn.ticks:
                paint_terrain(
                    canvas, chart, ((at, theme.terrain[own]) for at, own in self.turn.razed)
                )
            for mine in self._mines:
                paint_mine(canvas, chart, self._seen, mine)
            self._paint_beams(canvas, chart)
        for flight in self._flights.values():
            self._paint_ship(sprites, chart, flight)
        with canvas.clipped(chart.rect):
            for run in self.turn.runs:
                if now := self._run_at(run, self.tick):
                    weapon, colour = (
                        theme.weapons[run.weapon],
                        self._colours(run.seat, run.weapon)[0],
                    )
                    at, angle = chart.at(now[0]), chart.angle(now[1])
                    shots.paint_projectile(
                        canvas, theme.board, weapon, at, chart.hex, colour, angle
                    )
            self._effects.paint(canvas, chart)

    def _paint_ship(self, sprites: Sprites, chart: Chart, flight: Flight) -> None:
        seat, seconds = flight.seat, self.tick / self._rate
        change = min(1, seconds / _CLOAKING)
        cloak = flight.was_cloaked + (flight.cloaked - flight.was_cloaked) * change
        old = sprites.angle(seat, flight.turns_from) if flight.turns_from else 0
        if (point := self._ship_at(flight, self.tick)) and flight.heading:
            swing = (sprites.angle(seat, flight.heading) - old + math.pi) % (2 * math.pi) - math.pi
            angle = old + swing * (1 if self._theme.board.retro else min(1, seconds / _TURNING))
            at = self._effects.shaken(seat, chart, chart.at(point))
            sprites.ship(seat, at, angle, self.shields[seat], cloak=cloak)
        elif flight.start and change < 1:
            sprites.ship(
                seat, chart.centre(flight.start), old, self.shields[seat], 1 - change, cloak
            )
        elif glimpses := [(tick, at) for tick, at in flight.glimpses if tick <= self.tick]:
            # A few ticks pass too quickly to be seen, so the last of them lingers.
            tick, point = glimpses[-1]
            alpha = 1 - (self.tick - tick) / self._rate / _AFTERGLOW
            if alpha > 0:
                sprites.ship(seat, chart.at(point), old, self.shields[seat], alpha, 0.4)

    def _paint_beams(self, canvas: Canvas, chart: Chart) -> None:
        for pulse in self.turn.pulses:
            alpha = 1 - (self.tick - pulse.tick) / self._rate / _AFTERGLOW
            if 0 < alpha <= 1:
                weapon, colours = (
                    self._theme.weapons[pulse.weapon],
                    self._colours(pulse.seat, pulse.weapon),
                )
                colour = colours[(pulse.tick - weapon.tick) % len(colours)]
                ends = chart.at(pulse.start), chart.at(pulse.end)
                shots.paint_beam(canvas, self._theme.board, weapon, ends, chart.hex, colour, alpha)
