"""Plays one turn back on the field, from its record.

`advance` runs the clock and sets off the cues that are due, and `paint` draws ships and shots where
they are by that clock.
"""

import math
from collections.abc import Callable, Collection, Mapping

from spacewar_arcade.games.spacewar.drawing import shots
from spacewar_arcade.games.spacewar.drawing.animation.aftermath import Aftermath
from spacewar_arcade.games.spacewar.drawing.animation.cues import CueSheet
from spacewar_arcade.games.spacewar.drawing.animation.motion import Motion
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.lobs import paint_lob
from spacewar_arcade.games.spacewar.drawing.scenery import paint_mine, paint_terrain
from spacewar_arcade.games.spacewar.drawing.sprites import Sprites
from spacewar_arcade.games.spacewar.drawing.tags import Tags
from spacewar_arcade.games.spacewar.rules.events import (
    Flight,
    Turn,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Window

# How long each effect takes, in seconds.
_TURNING = 0.3
_CLOAKING = 0.35
_AFTERGLOW = 0.3
_GLIMPSED_CLOAK = 0.4  # A cloaked ship that a hit gives away is drawn this far cloaked.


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
        landings: Mapping[int, Hex] | None = None,
    ) -> None:
        """`seen` is of the time after the turn. `landings` has the hexes of lobbed shots."""
        self.turn = turn
        self._seen = seen
        self._theme = seen.theme
        self._motion = Motion(seen, turn, chart, landings or {})
        self._effects = FieldEffects(window, seen.theme)
        sound = window.speaker.effect
        self._aftermath = Aftermath(self._motion, ground_before, self._effects, sound)
        self._cues = CueSheet(self._motion, self._effects, self._aftermath, sound)

    @property
    def tick(self) -> float:
        return self._motion.tick

    @property
    def shields(self) -> dict[int, int]:
        """What each ship has at this moment."""
        return self._motion.shields

    @property
    def changing_hexes(self) -> Collection[Hex]:
        """The hexes whose terrain effects change. The playback paints those itself."""
        return self._aftermath.terrain.keys()

    def has_reached(self, tick: float) -> bool:
        return self.tick >= tick

    def is_flying(self, seat: int) -> bool:
        return seat in self._motion.flights

    def advance(self, seconds: float) -> bool:
        before = self.tick
        self._motion.tick += seconds * self._motion.ticks_a_second
        self._effects.advance(seconds)
        self._cues.show_due(before, seconds)
        return self.tick < self._cues.end

    def paint(self, canvas: Canvas) -> None:
        chart = self._motion.chart()
        sprites = Sprites(canvas, chart, self._seen)
        with canvas.clipped(chart.rect):
            self._paint_doomed_terrain(canvas, chart)
            for mine in self._motion.mines:
                paint_mine(canvas, chart, self._seen, mine)
            self._paint_beams(canvas, chart)
        for flight in self._motion.flights.values():
            self._paint_ship(sprites, chart, flight)
        self._paint_spawned(sprites, chart)
        self._paint_plates(canvas, sprites, chart)
        with canvas.clipped(chart.rect):
            self._paint_projectiles(canvas, chart)
            self._effects.paint(canvas, chart)

    def _paint_plates(self, canvas: Canvas, sprites: Sprites, chart: FieldChart) -> None:
        """Paints each shield bar under its ship, or above one that is at the field's foot."""
        tags = Tags(canvas, chart, self._seen)
        for seat, flight in self._motion.flights.items():
            if point := self._motion.ship_at(flight, self.tick):
                x, y = chart.at(point)
                gap = sprites.radius(seat) + tags.height / 2 + 1
                has_room_below = y - gap - tags.height / 2 > chart.rect.bottom
                plate_y = y - gap if has_room_below else y + gap
                tags.paint_plate(seat, (x, plate_y), self.shields[seat])

    def _paint_doomed_terrain(self, canvas: Canvas, chart: FieldChart) -> None:
        """Paints the terrain that this turn changes or destroys, which the Observation lacks."""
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
                    sprites.body(ship.seat, chart.centre(place), angle)

    def _paint_projectiles(self, canvas: Canvas, chart: FieldChart) -> None:
        board = self._theme.board
        for projectile in self.turn.runs:
            if now := self._motion.projectile_at(projectile, self.tick):
                point, way = now
                weapon = self._theme.weapons[projectile.weapon]
                colour = self._motion.colours_of(projectile.seat, projectile.weapon)[0]
                at = chart.at(point)
                if landing := self._motion.landings.get(projectile.seat):
                    ends = chart.at(projectile.path[0]), chart.centre(landing)
                    paint_lob(canvas, *ends, chart.hex, colour, strength=0.35)
                shots.paint_projectile(
                    canvas, board, weapon, at, chart.hex, colour, chart.angle(way)
                )

    def _share_of(self, seconds: float) -> float:
        """Returns how far something has come that began with the turn and takes that long."""
        return min(1, self.tick / self._motion.ticks_a_second / seconds)

    def _afterglow(self, tick: int) -> float:
        """Returns the alpha of what was seen on that tick. It is below 0 once that has faded."""
        return 1 - (self.tick - tick) / self._motion.ticks_a_second / _AFTERGLOW

    def _cloak_of(self, flight: Flight) -> float:
        """Returns how far a ship is cloaked now, from 0 to 1."""
        if flight.cloaked == flight.was_cloaked:
            return 1 if flight.cloaked else 0
        change = self._share_of(_CLOAKING)
        return change if flight.cloaked else 1 - change

    def _paint_ship(self, sprites: Sprites, chart: FieldChart, flight: Flight) -> None:
        seat = flight.seat
        is_beaten = self._motion.shields[seat] < 0
        cloak = self._cloak_of(flight)
        angle = sprites.angle(seat, flight.turns_from) if flight.turns_from else 0
        point = self._motion.ship_at(flight, self.tick)
        vanished = self._share_of(_CLOAKING)
        if point and flight.heading:  # Its whole course is known.
            turned = 1 if self._theme.board.retro else self._share_of(_TURNING)
            angle += _shortest_turn(angle, sprites.angle(seat, flight.heading)) * turned
            at = self._effects.shaken(seat, chart, chart.at(point))
            flash = self._effects.flash_of(seat)
            sprites.body(seat, at, angle, cloak=cloak, flash=flash, is_beaten=is_beaten)
        elif flight.start and vanished < 1:  # It fades out where it began.
            at = chart.centre(flight.start)
            sprites.body(seat, at, angle, alpha=1 - vanished, cloak=cloak)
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
            sprites.body(flight.seat, chart.at(point), angle, alpha, _GLIMPSED_CLOAK)

    def _paint_beams(self, canvas: Canvas, chart: FieldChart) -> None:
        for pulse in self.turn.pulses:
            alpha = self._afterglow(pulse.tick)
            if 0 < alpha <= 1:
                weapon = self._theme.weapons[pulse.weapon]
                colours = self._motion.colours_of(pulse.seat, pulse.weapon)
                colour = colours[(pulse.tick - weapon.tick) % len(colours)]
                ends = chart.at(pulse.start), chart.at(pulse.end)
                shots.paint_beam(canvas, self._theme.board, weapon, ends, chart.hex, colour, alpha)
