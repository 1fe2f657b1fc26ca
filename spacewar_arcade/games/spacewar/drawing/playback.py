"""Plays one turn back on the field, from its record."""

import math
from collections.abc import Callable
from functools import partial

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.drawing.effects import Effects
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour
from spacewar_arcade.games.spacewar.rules.events import (
    Explosion,
    Flight,
    Hit,
    Repair,
    TorpedoRun,
    Turn,
)
from spacewar_arcade.games.spacewar.rules.field import Point, between
from spacewar_arcade.games.spacewar.rules.movement import point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend
from spacewar_arcade.ui.window import Window

# In seconds.
_TURNING = 0.3
_CLOAKING = 0.35
_AFTERGLOW = 0.3
_BETWEEN_BLASTS = 0.45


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
        self._effects = Effects(window, theme.board)
        self._rate = theme.rules.turn.ticks / theme.rules.turn.seconds
        self._flights = {flight.seat: flight for flight in turn.flights}
        self._cues = sorted(self._script(), key=lambda cue: cue[0])
        aftermath = 1.3 if turn.explosions else 0.6 if turn.repairs else 0.1
        last_hit = max((hit.tick for hit in turn.hits), default=0) + self._rate
        self._end = max(
            self._blast_tick(len(turn.explosions) - 1) + aftermath * self._rate, last_hit
        )

    def _blast_tick(self, index: int) -> float:
        return self._theme.rules.turn.ticks + max(0, index) * _BETWEEN_BLASTS * self._rate

    def _script(self) -> list[tuple[float, Callable[[], None]]]:
        turn, rules, sounds = self.turn, self._theme.rules, self._theme.sounds
        cues: list[tuple[float, Callable[[], None]]] = [(0, partial(self._sound, sounds.engines))]
        if turn.torpedoes:
            cues.append((rules.torpedo.tick, partial(self._sound, sounds.torpedo)))
        if turn.pulses:
            cues.append((rules.phasers.tick, partial(self._sound, sounds.phasers)))
        for flight in turn.flights:
            if flight.cloaked != flight.was_cloaked:
                cues.append((0, partial(self._shimmer, flight, sounds.cloak)))
            if flight.jumps:
                cues.append((rules.turn.jump_tick, partial(self._shimmer, flight, sounds.jump)))
        cues += [(hit.tick, partial(self._hit, hit)) for hit in turn.hits]
        cues += [(run.end_tick, partial(self._spent, run)) for run in turn.torpedoes]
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
        at = chart.at(hit.at)
        self.shields[hit.seat] -= hit.damage
        self._effects.count(hit.seat, at, -hit.damage)
        self._effects.emit("sparks", chart, at)
        if hit.cause == "phasers":
            if hit is next(first for first in self.turn.hits if first.cause == "phasers"):
                self._sound(sounds.hit)
        else:
            self._effects.wave(at, chart.hex * 0.95, self._theme.board.aim)
            self._sound(sounds.collision if hit.cause == "collision" else sounds.hit)

    def _spent(self, run: TorpedoRun) -> None:
        if run.fate in ("phasers", "torpedo"):
            chart = self._chart()
            self._effects.emit("sparks", chart, chart.at(run.end))
            self._effects.wave(chart.at(run.end), chart.hex * 0.6, self._torpedo_colour(run.seat))
            self._sound(self._theme.sounds.intercept)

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
                colour = side_colour(self._theme, self._seen.ships[flight.seat].identity)
                self._effects.emit(
                    "engine-trail", chart, stern, colour, angle=angle, seconds=seconds
                )
        for run in self.turn.torpedoes:
            if now := self._torpedo_at(run, self.tick):
                since = chart.at(self._torpedo_at(run, before) or now)
                colour = self._torpedo_colour(run.seat)
                self._effects.emit(
                    "torpedo-trail", chart, chart.at(now), colour, seconds=seconds, since=since
                )

    def _ship_at(self, flight: Flight, tick: float) -> Point | None:
        centres = self._seen.field.centres
        if flight.start and flight.end:
            return point_at(
                self._theme, centres[flight.start], centres[flight.end], flight.jumps, tick
            )
        return None

    def _torpedo_at(self, run: TorpedoRun, tick: float) -> Point | None:
        launch = self._theme.rules.torpedo.tick - 1
        if not launch <= tick <= run.end_tick:
            return None
        return between(run.start, run.end, (tick - launch) / (run.end_tick - launch))

    def _torpedo_colour(self, seat: int) -> RGB:
        race = self._theme.race(self._seen.ships[seat].identity.race)
        return race.torpedo or self._theme.torpedo

    def paint(self, canvas: Canvas) -> None:
        chart = self._chart()
        sprites = Sprites(canvas, chart, self._seen)
        with canvas.clipped(chart.rect):
            self._paint_beams(canvas, chart)
        for flight in self._flights.values():
            self._paint_ship(sprites, chart, flight)
        with canvas.clipped(chart.rect):
            for run in self.turn.torpedoes:
                if point := self._torpedo_at(run, self.tick):
                    self._paint_torpedo(
                        canvas, chart.at(point), chart.hex, self._torpedo_colour(run.seat)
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
            sprites.ship(seat, chart.at(point), angle, self.shields[seat], cloak=cloak)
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
        theme = self._theme
        for pulse in self.turn.pulses:
            alpha = 1 - (self.tick - pulse.tick) / self._rate / _AFTERGLOW
            if not 0 < alpha <= 1:
                continue
            colours = (
                theme.race(self._seen.ships[pulse.seat].identity.race).phasers or theme.phasers
            )
            colour = colours[(pulse.tick - theme.rules.phasers.tick) % len(colours)]
            ends, width = (chart.at(pulse.start), chart.at(pulse.end)), chart.hex * 0.075
            if not theme.board.retro:
                # A black beam needs a pale halo to show at all.
                halo = colour if max(colour) > 140 else blend(colour, theme.board.ink, 0.3)
                canvas.line(*ends, width * 2, halo, alpha=0.3 * alpha, soft=width * 2.5, glow=True)
            canvas.line(*ends, width, colour, alpha=min(1, 1.5 * alpha))
            if not theme.board.retro and max(colour) > 140:
                canvas.line(*ends, width * 0.3, WHITE, alpha=0.7 * alpha**2)

    def _paint_torpedo(self, canvas: Canvas, at: XY, unit: float, colour: RGB) -> None:
        canvas.disc(at, unit * 0.11, colour)
        if not self._theme.board.retro:
            canvas.disc(at, unit * 0.17, colour, alpha=0.8, soft=unit * 0.2, glow=True)
            canvas.disc(at, unit * 0.06, WHITE)
