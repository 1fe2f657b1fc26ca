"""The sounds and effects of a turn that is played back. Each is a cue, with its tick."""

import math
from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.spacewar import consequences
from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.drawing.animation.aftermath import Aftermath
from spacewar_arcade.games.spacewar.drawing.animation.motion import PUSHING, Motion
from spacewar_arcade.games.spacewar.drawing.animation.timing import Cue
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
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
)
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.ui.render.canvas import WHITE

_BETWEEN_BLASTS = 0.45  # seconds
_FIRE = (255, 200, 87)  # This is the colour of a hit's and an explosion's wave.
# The playback goes on for this many seconds after the turn, so that its last effects are seen.
_WAIT_AFTER_EXPLOSIONS = 1.3
_WAIT_AFTER_EFFECTS = 0.9
_WAIT_AFTER_AFTERMATH = 0.6
_WAIT_AFTER_NOTHING = 0.1
# These are in hexes.
_STERN = 0.36  # The engines' trail starts this far behind a ship's centre.
_WAVE_BEYOND_BLAST = 0.6  # A wave passes the centres of the outermost hexes that a blast reaches.


def _seconds_to_wait_after(turn: Turn) -> float:
    if turn.explosions:
        return _WAIT_AFTER_EXPLOSIONS
    if any(consequence.verb != "say" for consequence in turn.consequences):
        return _WAIT_AFTER_EFFECTS
    if turn.repairs or turn.pushes or turn.razed or turn.vanished:
        return _WAIT_AFTER_AFTERMATH
    return _WAIT_AFTER_NOTHING


class CueSheet:
    """Lists a turn's cues beforehand, and sets each off when the clock reaches it."""

    def __init__(
        self,
        motion: Motion,
        effects: FieldEffects,
        aftermath: Aftermath,
        sound: Callable[[str], object],
    ) -> None:
        self._motion = motion
        self._effects = effects
        self._aftermath = aftermath
        self._sound = sound
        self._seen = motion.seen
        self._theme = motion.seen.theme
        self._turn = motion.turn
        aftermath_cues, last_cue = self._aftermath_cues()
        self._cues = sorted([*self._turn_cues(), *aftermath_cues], key=lambda cue: cue.tick)
        self.end = self._last_tick(last_cue)

    def show_due(self, before: float, seconds: float) -> None:
        """Shows what has come since the tick `before`, which was that many seconds ago."""
        while self._cues and self._cues[0].tick <= self._motion.tick:
            self._cues.pop(0).show()
        self._emit_engine_trails(before, seconds)
        self._emit_projectile_trails(before, seconds)
        self._emit_fires(seconds)

    def _last_tick(self, last_cue: float) -> float:
        """Returns when the playback ends, which is at least a second after the last hit."""
        last_hit = max((hit.tick for hit in self._turn.hits), default=0)
        wait = _seconds_to_wait_after(self._turn) * self._motion.ticks_a_second
        return max(last_cue + wait, last_hit + self._motion.ticks_a_second)

    def _turn_cues(self) -> list[Cue]:
        """Returns the sounds and effects of moving and firing."""
        turn = self._turn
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
            if projectile.seat not in self._motion.landings:
                cues.append(Cue(projectile.end_tick, partial(self._projectile_ends, projectile)))
        for seat, landing in self._motion.landings.items():
            cues.append(Cue(timetable.ticks, partial(self._land, seat, landing)))
        return cues

    def _land(self, seat: int, landing: Hex) -> None:
        chart = self._motion.chart()
        self._effects.wave(chart.centre(landing), chart.hex * 1.5, side_colour(self._seen, seat))

    def _aftermath_cues(self) -> tuple[list[Cue], float]:
        """Returns the cues of effects, explosions and events, and the tick of the last one."""
        turn = self._turn
        end = self._theme.rules.turn.ticks
        of_the_fight, of_events = consequences.around_explosions(turn)
        cues, tick = self._aftermath.cues(of_the_fight, end)
        for repair in consequences.other_repairs(turn):
            cues.append(Cue(tick, partial(self._repair, repair)))
        pause = PUSHING if self._motion.pushes or of_the_fight else 0
        for explosion in turn.explosions:
            tick += pause * self._motion.ticks_a_second
            cues.append(Cue(tick, partial(self._explode, explosion)))
            pause = _BETWEEN_BLASTS
        for seat in turn.vanished:
            cues.append(Cue(tick, partial(self._vanish, seat)))
        if of_events:
            event_cues, tick = self._aftermath.cues(
                of_events, tick + pause * self._motion.ticks_a_second
            )
            cues += event_cues
        return cues, tick

    def _use_device(self, seat: int, device: Weapon) -> None:
        if at := self._motion.spot_of(seat):
            chart = self._motion.chart()
            colour = device.colours[0] if device.colours else side_colour(self._seen, seat)
            self._effects.wave(at, chart.hex * 1.5, colour, life=0.6)
            self._effects.emit(shots.emitter_of(device), chart, at)
            self._sound(shots.sound_of(self._theme, device))

    def _vanish(self, seat: int) -> None:
        if at := self._motion.spot_of(seat):
            self._effects.emit("shimmer", self._motion.chart(), at, side_colour(self._seen, seat))
        self._motion.flights.pop(seat, None)

    def _shimmer(self, flight: Flight, sound: str) -> None:
        chart = self._motion.chart()
        colour = self._theme.board.jump
        self._sound(sound)
        is_arriving = flight.jumps and self._motion.tick >= 1
        places = (flight.start, flight.end) if is_arriving else (flight.start,)
        for place in places:
            if place:
                self._effects.emit("shimmer", chart, chart.centre(place), colour)
                self._effects.wave(chart.centre(place), chart.hex * 0.9, colour)

    def _hit(self, hit: Hit) -> None:
        chart = self._motion.chart()
        sounds = self._theme.sounds
        self._motion.shields[hit.seat] -= hit.damage
        if hit.at is None:
            return
        at = chart.at(hit.at)
        weapon = self._theme.weapons[hit.source] if hit.cause == "weapon" else None
        self._effects.count(hit.seat, at, -hit.damage)
        self._effects.strike(hit.seat, chart, at, side_colour(self._seen, hit.seat))
        if weapon and weapon.kind == "beam":
            self._effects.emit(shots.emitter_of(weapon), chart, at)
            volley = [other for other in self._turn.hits if other.source == hit.source]
            if hit is volley[0]:  # A volley sounds once.
                self._sound(sounds.hit)
        else:
            self._effects.emit("sparks", chart, at)
            self._effects.wave(at, chart.hex * 0.95, _FIRE)
            self._sound(sounds.collision if hit.cause in ("collision", "aground") else sounds.hit)

    def _projectile_ends(self, projectile: ProjectileFlight) -> None:
        if projectile.fate in ("shot", "met", "blocked"):
            chart = self._motion.chart()
            end = projectile.path[-1]
            self._effects.emit("sparks", chart, chart.at(end))
            colour = self._motion.colours_of(projectile.seat, projectile.weapon)[0]
            self._effects.wave(chart.at(end), chart.hex * 0.6, colour)
            self._sound(self._theme.sounds.intercept)

    def _burst(self, burst: Burst) -> None:
        chart = self._motion.chart()
        weapon = self._theme.weapons[burst.weapon]
        mine = Mine(burst.seat, burst.weapon, burst.at)
        if mine in self._motion.mines and not weapon.is_aimed:
            self._motion.mines.remove(mine)
            self._sound(self._theme.sounds.explosion if weapon.sound is None else weapon.sound)
        if burst.at in chart.field.centres:
            at = chart.centre(burst.at)
            colour = self._motion.colours_of(burst.seat, burst.weapon)[0]
            self._effects.wave(
                at, chart.hex * (weapon.blast + _WAVE_BEYOND_BLAST), colour, life=0.6
            )
            if not weapon.is_aimed:
                self._effects.emit(shots.emitter_of(weapon), chart, at)

    def _raze(self, place: Hex) -> None:
        chart = self._motion.chart()
        self._effects.emit("sparks", chart, chart.centre(place))
        self._effects.wave(chart.centre(place), chart.hex, self._theme.board.ink)
        self._sound(self._theme.sounds.collision)

    def _repair(self, repair: Repair) -> None:
        self._aftermath.change_shields(repair.seat, repair.shields)
        if self._motion.spot_of(repair.seat):
            self._sound(self._theme.sounds.regeneration)

    def _explode(self, explosion: Explosion) -> None:
        chart = self._motion.chart()
        board = self._theme.board
        at = chart.centre(explosion.at)
        reach = self._theme.rules.explosion.radius + _WAVE_BEYOND_BLAST
        self._motion.flights.pop(explosion.seat, None)
        self._motion.shields[explosion.seat] = -1
        self._effects.emit("explosion", chart, at)
        self._effects.wave(at, chart.hex * reach, _FIRE, life=0.8)
        self._effects.wave(at, chart.hex * reach * 1.4, board.ink, life=0.5)
        self._sound(self._theme.sounds.explosion)
        for hit in explosion.hits:
            self._hit(hit)

    def _emit_engine_trails(self, before: float, seconds: float) -> None:
        chart = self._motion.chart()
        for flight in self._motion.flights.values():
            if flight.cloaked or flight.jumps or not flight.heading:
                continue
            now = self._motion.ship_at(flight, self._motion.tick)
            if not now or now == self._motion.ship_at(flight, before):
                continue
            angle = chart.angle(flight.heading) + math.pi / 2
            x, y = chart.at(now)
            behind = chart.hex * _STERN
            stern = (x - math.cos(angle) * behind, y - math.sin(angle) * behind)
            colour = side_colour(self._seen, flight.seat)
            trail = self._theme.board.trail
            self._effects.emit(trail, chart, stern, colour, angle=angle, seconds=seconds)

    def _emit_projectile_trails(self, before: float, seconds: float) -> None:
        chart = self._motion.chart()
        for projectile in self._turn.runs:
            now = self._motion.projectile_at(projectile, self._motion.tick)
            if now is None:
                continue
            point, _way = now
            earlier_point, _way = self._motion.projectile_at(projectile, before) or now
            weapon = self._theme.weapons[projectile.weapon]
            colour = WHITE
            if not weapon.picture:
                colour = self._motion.colours_of(projectile.seat, projectile.weapon)[0]
            since = chart.at(earlier_point)
            emitter = shots.emitter_of(weapon)
            self._effects.emit(
                emitter, chart, chart.at(point), colour, seconds=seconds, since=since
            )

    def _emit_fires(self, seconds: float) -> None:
        """Sets fire to each ship that is beaten, until it explodes."""
        for seat in self._motion.flights:
            if self._motion.shields[seat] < 0 and (at := self._motion.spot_of(seat)):
                board = self._theme.board
                chart = self._motion.chart()
                self._effects.emit(board.trail, chart, at, board.threat, seconds=2 * seconds)
