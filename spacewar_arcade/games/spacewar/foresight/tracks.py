"""Tells from the records of two separate runs of a turn whether anything in them would have met.

It may say yes of things that only come close, but it never says no of things that touch.
"""

import math

import numpy as np

from spacewar_arcade.games.spacewar.rules.events import ProjectileFlight, Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, distance
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation

_SLACK = 0.01  # field units, for rounding errors


class Tracks:
    """Holds where a turn's ships and projectiles were on each tick, with its pulses and blasts.

    Ships and projectiles are both bodies, and the ships come first. Points are complex numbers.
    """

    def __init__(self, seen: Observation, turn: Turn) -> None:
        theme = seen.theme
        timetable = theme.rules.turn
        self._field = seen.field
        self._ticks = np.arange(timetable.ticks + 1)
        self._ship_count = len(turn.flights)
        rows = []
        sides = []
        for flight in turn.flights:
            assert flight.start
            assert flight.end
            start = complex(*self._field.centres[flight.start])
            end = complex(*self._field.centres[flight.end])
            if flight.jumps:
                rows.append(np.where(self._ticks >= timetable.jump_tick, end, start))
            else:
                rows.append(start + (end - start) * self._ticks / timetable.ticks)
            sides.append(theme.size_of(seen.ships[flight.seat].identity.race))
        for projectile in turn.runs:
            weapon = theme.weapons[projectile.weapon]
            rows.append(self._flown(projectile, weapon.tick, weapon.speed))
            sides.append(weapon.size + weapon.speed)  # This box holds a whole tick's flight.
        self._bodies = np.array(rows)  # It has a row for each body and a column for each tick.
        self._half_sides = np.array(sides) / 2 + _SLACK
        self._pulses = [(pulse, theme.weapons[pulse.weapon].width) for pulse in turn.pulses]
        self._blasts = [(burst, theme.weapons[burst.weapon].blast) for burst in turn.bursts]

    def _flown(self, projectile: ProjectileFlight, launch: int, speed: float) -> ComplexArray:
        """Returns where a projectile is halfway through each tick, or NaN if it is not flying."""
        corners = np.array([complex(*point) for point in projectile.path])
        to_corners = np.cumsum(np.abs(np.diff(corners, prepend=corners[0])))
        places = np.interp((self._ticks - launch + 0.5) * speed, to_corners, corners)
        is_flying = (self._ticks >= launch) & (self._ticks <= projectile.end_tick)
        return np.where(is_flying, places, np.nan)

    def meets(self, other: "Tracks") -> bool:
        return self._touches(other) or self._strikes(other) or other._strikes(self)

    def _touches(self, other: "Tracks") -> bool:
        # These have an axis for its own bodies, one for the other's, and one for the ticks.
        offsets = self._bodies[:, None] - other._bodies
        reach = (self._half_sides[:, None] + other._half_sides)[..., None]
        return bool(((np.abs(offsets.real) < reach) & (np.abs(offsets.imag) < reach)).any())

    def _strikes(self, other: "Tracks") -> bool:
        """Whether one of its pulses or blasts reaches a body of the other."""
        for pulse, width in self._pulses:
            if other._is_near_line(pulse.start, pulse.end, width, pulse.tick):
                return True
        for burst, radius in self._blasts:
            if any(distance(at, burst.at) <= radius for at in other._ship_hexes(burst.tick)):
                return True
        return False

    def _is_near_line(self, start: Point, end: Point, width: float, tick: int) -> bool:
        line = complex(*end) - complex(*start)
        for place, half_side in zip(self._bodies[:, tick].tolist(), self._half_sides, strict=True):
            offset = place - complex(*start)
            share = min(1, max(0, (offset / line).real)) if line else 0
            # A box reaches farthest at its corners.
            if abs(offset - share * line) < (half_side + width / 2) * math.sqrt(2):
                return True
        return False

    def _ship_hexes(self, tick: int) -> list[Hex]:
        """Returns the hexes that the ships are on. One that is on a border counts for both."""
        places = self._bodies[: self._ship_count, tick].tolist()
        nudges = (_SLACK, -_SLACK, _SLACK * 1j, -_SLACK * 1j)
        nudged = [place + nudge for place in places for nudge in nudges]
        return [self._field.hex_at(Point(place.real, place.imag)) for place in nudged]
