"""Plays one turn back on the field, from its record.

Sounds and effects are listed beforehand as cues, each with its tick. `advance` runs the clock and
sets off the cues that are due, and `paint` draws ships and shots where they are by that clock.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar import consequences
from spacewar_arcade.games.spacewar.drawing import shots, timing
from spacewar_arcade.games.spacewar.drawing.aftermath import Aftermath
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.scenery import paint_mine, paint_terrain
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites, side_colour
from spacewar_arcade.games.spacewar.drawing.timing import Cue
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.events import (
    Burst,
    Explosion,
    Flight,
    Hit,
    ProjectileFlight,
    Push,
    Repair,
    Turn,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    between,
    direction,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas
from spacewar_arcade.ui.screen import Window

# How long each effect takes, in seconds.
_TURNING = 0.3
_CLOAKING = 0.35
_AFTERGLOW = 0.3
_BETWEEN_BLASTS = 0.45
_PUSHING = 0.3
# The playback goes on for this many seconds after the turn, so that its last effects are seen.
_WAIT_AFTER_EXPLOSIONS = 1.3
_WAIT_AFTER_EFFECTS = 0.9
_WAIT_AFTER_AFTERMATH = 0.6
_WAIT_AFTER_NOTHING = 0.1
# These are in hexes.
_STERN = 0.36  # The engines' trail starts this far behind a ship's centre.
_WAVE_BEYOND_BLAST = 0.6  # A wave passes the centres of the outermost hexes that a blast reaches.
_GLIMPSED_CLOAK = 0.4  # A cloaked ship that a hit gives away is drawn this far cloaked.


def _seconds_to_wait_after(turn: Turn) -> float:
    if turn.explosions:
        return _WAIT_AFTER_EXPLOSIONS
    if any(consequence.verb != "say" for consequence in turn.consequences):
        return _WAIT_AFTER_EFFECTS
    if turn.repairs or turn.pushes or turn.razed or turn.vanished:
        return _WAIT_AFTER_AFTERMATH
    return _WAIT_AFTER_NOTHING


def _whole_pushes(turn: Turn) -> dict[int, Push]:
    """Returns each ship's push. One in the fight and another by an event are shown as one."""
    pushes: dict[int, Push] = {}
    for push in turn.pushes:
        pushes[push.seat] = replace(pushes.get(push.seat, push), end=push.end)
    return pushes


def _shortest_turn(start: float, end: float) -> float:
    """Returns the radians from one angle to another, the shorter way round."""
    return (end - start + math.pi) % (2 * math.pi) - math.pi


class Playback:
    """The animation of a turn. Its clock, `tick`, runs on past the turn for the aftermath."""

    def __init__(
        self,
        window: Window,
        seen: Observation,
        turn: Turn,
        chart: Callable[[], FieldChart],
        ground_before: Ground | None = None,
    ) -> None:
        """`seen` is of the time after the turn."""
        self.turn = turn
        # An effect may reach a ship that has no flight, since it has only just appeared.
        self.shields = defaultdict(int, {flight.seat: flight.shields for flight in turn.flights})
        self.tick = 0.0
        self._seen = seen
        theme = seen.theme
        self._theme = theme
        self._chart = chart
        self._sound = window.speaker.effect
        self._effects = FieldEffects(window, theme)
        self._ticks_a_second = theme.rules.turn.ticks / theme.rules.turn.seconds
        self._flights = {flight.seat: flight for flight in turn.flights}
        self._pushes = _whole_pushes(turn)
        # The Observation is of the time after the turn, so mines that went off are put back.
        self._mines = [mine for mine in seen.mines if mine not in turn.laid] + list(turn.laid)
        self._mines += [
            Mine(burst.seat, burst.weapon, burst.at)
            for burst in turn.bursts
            if theme.weapons[burst.weapon].kind == "mine"
        ]
        self._aftermath = Aftermath(
            seen,
            turn,
            ground_before,
            shields=self.shields,
            effects=self._effects,
            chart=chart,
            sound=self._sound,
            spot_of=self._spot_of,
        )
        aftermath_cues, last_cue = self._aftermath_cues()
        self._cues = sorted([*self._turn_cues(), *aftermath_cues], key=lambda cue: cue.tick)
        self._end = self._last_tick(last_cue)

    @property
    def changing_hexes(self) -> Collection[Hex]:
        """The hexes whose terrain effects change. The playback paints those itself."""
        return self._aftermath.terrain.keys()

    def _last_tick(self, last_cue: float) -> float:
        """Returns when the playback ends, which is at least a second after the last hit."""
        last_hit = max((hit.tick for hit in self.turn.hits), default=0)
        wait = _seconds_to_wait_after(self.turn) * self._ticks_a_second
        return max(last_cue + wait, last_hit + self._ticks_a_second)

    def _turn_cues(self) -> list[Cue]:
        """Returns the sounds and effects of moving and firing."""
        turn = self.turn
        theme = self._theme
        timetable = theme.rules.turn
        sounds = theme.sounds
        cues = [Cue(0, partial(self._sound, sounds.engines))]
        fired = [pulse.weapon for pulse in turn.pulses]
        fired += [projectile.weapon for projectile in turn.runs]
        for weapon_id in dict.fromkeys(fired):
            weapon = theme.weapons[weapon_id]
            cues.append(Cue(weapon.tick, partial(self._sound, shots.sound_of(theme, weapon))))
        for burst in turn.bursts:
            cues.append(Cue(burst.tick, partial(self._burst, burst)))
        for place, _kind in turn.razed:
            cues.append(Cue(timetable.ticks, partial(self._raze, place)))
        for flight in turn.flights:
            if flight.cloaked != flight.was_cloaked:
                cues.append(Cue(0, partial(self._shimmer, flight, sounds.cloak)))
            if flight.jumps:
                cues.append(Cue(timetable.jump_tick, partial(self._shimmer, flight, sounds.jump)))
            device = theme.weapons.get(flight.action)
            if device and device.kind == "device":
                cues.append(Cue(timetable.ticks, partial(self._use_device, flight.seat, device)))
        for hit in consequences.other_hits(turn):
            cues.append(Cue(hit.tick, partial(self._hit, hit)))
        for projectile in turn.runs:
            cues.append(Cue(projectile.end_tick, partial(self._projectile_ends, projectile)))
        return cues

    def _aftermath_cues(self) -> tuple[list[Cue], float]:
        """Returns the cues of effects, explosions and events, and the tick of the last one."""
        turn = self.turn
        end = self._theme.rules.turn.ticks
        of_the_fight, of_events = consequences.around_explosions(turn)
        cues, tick = self._aftermath.cues(of_the_fight, end)
        for repair in consequences.other_repairs(turn):
            cues.append(Cue(tick, partial(self._repair, repair)))
        pause = _PUSHING if self._pushes or of_the_fight else 0
        for explosion in turn.explosions:
            tick += pause * self._ticks_a_second
            cues.append(Cue(tick, partial(self._explode, explosion)))
            pause = _BETWEEN_BLASTS
        for seat in turn.vanished:
            cues.append(Cue(tick, partial(self._vanish, seat)))
        if of_events:
            event_cues, tick = self._aftermath.cues(of_events, tick + pause * self._ticks_a_second)
            cues += event_cues
        return cues, tick

    def _spot_of(self, seat: int) -> XY | None:
        """Returns where a ship is drawn now, or None if it is not in sight."""
        point = None
        if flight := self._flights.get(seat):
            point = self._ship_at(flight, self.tick)
        elif position := self._seen.ships[seat].position:
            point = self._seen.field.centres[position.at]
        return self._chart().at(point) if point else None

    def _use_device(self, seat: int, device: Weapon) -> None:
        if at := self._spot_of(seat):
            chart = self._chart()
            colour = device.colours[0] if device.colours else side_colour(self._seen, seat)
            self._effects.wave(at, chart.hex * 1.5, colour, life=0.6)
            self._effects.emit(shots.emitter_of(device), chart, at)
            self._sound(shots.sound_of(self._theme, device))

    def _vanish(self, seat: int) -> None:
        if at := self._spot_of(seat):
            self._effects.emit("shimmer", self._chart(), at, side_colour(self._seen, seat))
        self._flights.pop(seat, None)

    def _shimmer(self, flight: Flight, sound: str) -> None:
        chart = self._chart()
        colour = self._theme.board.jump
        self._sound(sound)
        is_arriving = flight.jumps and self.tick >= 1
        places = (flight.start, flight.end) if is_arriving else (flight.start,)
        for place in places:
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
            volley = [other for other in self.turn.hits if other.source == hit.source]
            if hit is volley[0]:  # A volley sounds once.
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
            self._effects.wave(
                at, chart.hex * (weapon.blast + _WAVE_BEYOND_BLAST), colour, life=0.6
            )
            if not weapon.is_aimed:
                self._effects.emit(shots.emitter_of(weapon), chart, at)

    def _raze(self, place: Hex) -> None:
        chart = self._chart()
        self._effects.emit("sparks", chart, chart.centre(place))
        self._effects.wave(chart.centre(place), chart.hex, self._theme.board.ink)
        self._sound(self._theme.sounds.collision)

    def _repair(self, repair: Repair) -> None:
        self._aftermath.change_shields(repair.seat, repair.shields)
        if self._spot_of(repair.seat):
            self._sound(self._theme.sounds.regeneration)

    def _explode(self, explosion: Explosion) -> None:
        chart = self._chart()
        board = self._theme.board
        at = chart.centre(explosion.at)
        reach = self._theme.rules.explosion.radius + _WAVE_BEYOND_BLAST
        self._flights.pop(explosion.seat, None)
        self.shields[explosion.seat] = -1
        self._effects.emit("explosion", chart, at)
        self._effects.wave(at, chart.hex * reach, board.aim, life=0.8)
        self._effects.wave(at, chart.hex * reach * 1.4, board.ink, life=0.5)
        self._sound(self._theme.sounds.explosion)
        for hit in explosion.hits:
            self._hit(hit)

    def has_reached(self, tick: float) -> bool:
        return self.tick >= tick

    def is_flying(self, seat: int) -> bool:
        return seat in self._flights

    def advance(self, seconds: float) -> bool:
        before = self.tick
        self.tick = self.tick + seconds * self._ticks_a_second
        self._effects.advance(seconds)
        while self._cues and self._cues[0].tick <= self.tick:
            self._cues.pop(0).show()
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
            behind = chart.hex * _STERN
            stern = (x - math.cos(angle) * behind, y - math.sin(angle) * behind)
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
        after = tick - self._aftermath.pushes_begin.get(flight.seat, self._theme.rules.turn.ticks)
        if after > 0 and (push := self._pushes.get(flight.seat)):
            return between(
                centres[push.start],
                centres[push.end],
                min(1, after / self._ticks_a_second / _PUSHING),
            )
        return timing.ship_at(self._theme, flight, tick)

    def _projectile_at(
        self, projectile: ProjectileFlight, tick: float
    ) -> tuple[Point, Point] | None:
        """Returns a projectile's place and direction, or None if it is not in flight."""
        if tick > projectile.end_tick:
            return None
        flown = timing.flown_by(self._theme, projectile, tick)
        if not flown:
            return None
        return flown[-1], direction(flown[-2], flown[-1])

    def _colours(self, seat: int, weapon: str) -> Sequence[RGB]:
        race = self._seen.ships[seat].identity.race
        return shots.colours_of(self._theme, race, self._theme.weapons[weapon])

    def paint(self, canvas: Canvas) -> None:
        chart = self._chart()
        sprites = Sprites(canvas, chart, self._seen)
        with canvas.clipped(chart.rect):
            self._paint_doomed_terrain(canvas, chart)
            for mine in self._mines:
                paint_mine(canvas, chart, self._seen, mine)
            self._paint_beams(canvas, chart)
        for flight in self._flights.values():
            self._paint_ship(sprites, chart, flight)
        self._paint_spawned(sprites, chart)
        with canvas.clipped(chart.rect):
            self._paint_projectiles(canvas, chart)
            self._effects.paint(canvas, chart)

    def _paint_doomed_terrain(self, canvas: Canvas, chart: FieldChart) -> None:
        """The Observation lacks what this turn destroys, so it is drawn here until the end."""
        theme = self._theme
        changing = self._aftermath.terrain.items()
        paint_terrain(canvas, chart, [(at, kind) for at, kind in changing if kind])
        if self.tick < theme.rules.turn.ticks:
            paint_terrain(
                canvas, chart, [(at, theme.terrain[kind]) for at, kind in self.turn.razed]
            )

    def _paint_spawned(self, sprites: Sprites, chart: FieldChart) -> None:
        """Paints the ships that have appeared by now, and fly only from the next turn."""
        for place in self._aftermath.spawned_at:
            for ship in self._seen.ships_at(place):
                if ship.identity.is_spawned and not self.is_flying(ship.seat):
                    angle = sprites.angle(ship.seat, ship.known.heading)
                    sprites.ship(ship.seat, chart.centre(place), angle, ship.shields)

    def _paint_projectiles(self, canvas: Canvas, chart: FieldChart) -> None:
        board = self._theme.board
        for projectile in self.turn.runs:
            if now := self._projectile_at(projectile, self.tick):
                point, way = now
                weapon = self._theme.weapons[projectile.weapon]
                colour = self._colours(projectile.seat, projectile.weapon)[0]
                at = chart.at(point)
                shots.paint_projectile(
                    canvas, board, weapon, at, chart.hex, colour, chart.angle(way)
                )

    def _share_of(self, seconds: float) -> float:
        """Returns how far something has come that began with the turn and takes that long."""
        return min(1, self.tick / self._ticks_a_second / seconds)

    def _afterglow(self, tick: int) -> float:
        """Returns the alpha of what was seen on that tick. It is below 0 once that has faded."""
        return 1 - (self.tick - tick) / self._ticks_a_second / _AFTERGLOW

    def _cloak_of(self, flight: Flight) -> float:
        """Returns how far a ship is cloaked now, from 0 to 1."""
        if flight.cloaked == flight.was_cloaked:
            return 1 if flight.cloaked else 0
        change = self._share_of(_CLOAKING)
        return change if flight.cloaked else 1 - change

    def _paint_ship(self, sprites: Sprites, chart: FieldChart, flight: Flight) -> None:
        seat = flight.seat
        shields = self.shields[seat]
        cloak = self._cloak_of(flight)
        angle = sprites.angle(seat, flight.turns_from) if flight.turns_from else 0
        point = self._ship_at(flight, self.tick)
        vanished = self._share_of(_CLOAKING)
        if point and flight.heading:  # Its whole course is known.
            turned = 1 if self._theme.board.retro else self._share_of(_TURNING)
            angle += _shortest_turn(angle, sprites.angle(seat, flight.heading)) * turned
            at = self._effects.shaken(seat, chart, chart.at(point))
            sprites.ship(seat, at, angle, shields, cloak=cloak)
        elif flight.start and vanished < 1:  # It fades out where it began.
            at = chart.centre(flight.start)
            sprites.ship(seat, at, angle, shields, alpha=1 - vanished, cloak=cloak)
        else:
            self._paint_glimpse(sprites, chart, flight, angle)

    def _paint_glimpse(
        self, sprites: Sprites, chart: FieldChart, flight: Flight, angle: float
    ) -> None:
        """Paints an unseen ship where a hit last gave it away."""
        glimpses = [(tick, at) for tick, at in flight.glimpses if tick <= self.tick]
        if not glimpses:
            return
        # A few ticks pass too quickly to be seen, so the last of them lingers.
        tick, point = glimpses[-1]
        alpha = self._afterglow(tick)
        if alpha > 0:
            shields = self.shields[flight.seat]
            sprites.ship(flight.seat, chart.at(point), angle, shields, alpha, _GLIMPSED_CLOAK)

    def _paint_beams(self, canvas: Canvas, chart: FieldChart) -> None:
        for pulse in self.turn.pulses:
            alpha = self._afterglow(pulse.tick)
            if 0 < alpha <= 1:
                weapon = self._theme.weapons[pulse.weapon]
                colours = self._colours(pulse.seat, pulse.weapon)
                colour = colours[(pulse.tick - weapon.tick) % len(colours)]
                ends = chart.at(pulse.start), chart.at(pulse.end)
                shots.paint_beam(canvas, self._theme.board, weapon, ends, chart.hex, colour, alpha)
