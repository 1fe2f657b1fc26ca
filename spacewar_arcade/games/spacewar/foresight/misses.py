"""Why a shot missed, from what was seen of its turn.

Each shot's path is sampled, to find the moment at which it was nearest to an enemy. If that is the
path's end, it fell short or was blocked. Otherwise its offset from the ship, against the ship's
heading, says whether it went ahead, behind or wide. Offsets are complex numbers, x + yj.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from spacewar_arcade.games.spacewar.rules.events import Flight, Turn
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, along, direction
from spacewar_arcade.games.spacewar.rules.movement import point_at
from spacewar_arcade.games.spacewar.rules.observation import Observation

_SAMPLES = 60  # points along a shot's path
_NEAR = 4.5  # hexes, within which a shot is taken to have been meant for a ship
_NEAR_THING = 0.8  # hexes, within which a miss is not given a distance
_WIDE = math.radians(60)  # A shot that passes more than this off a ship's line went wide.
_JUST_BEYOND = 0.2  # field units past a shot's end, to find the hex that stopped it


@dataclass(frozen=True)
class Miss:
    seat: int  # whom it came nearest
    how: Literal["ahead", "behind", "wide", "short", "blocked"]
    hexes: int  # 0 for a near thing
    terrain: str = ""  # that blocked it


@dataclass(frozen=True)
class _NearPass:
    """The moment at which a shot came nearest to a ship."""

    flight: Flight
    offset: complex  # from the ship, in hexes
    end: tuple[Point, Point] | None  # its last leg, if it could go no farther


def _passes(seen: Observation, turn: Turn, seat: int, flight: Flight) -> Iterator[_NearPass]:
    """Yields how each of a seat's pulses and projectiles passed the ship on that flight."""
    theme = seen.theme
    field = seen.field
    assert flight.start
    assert flight.end
    start = field.centres[flight.start]
    end = field.centres[flight.end]

    def nearest(
        points: paths.ComplexArray, ticks: paths.FloatArray, leg: tuple[Point, Point]
    ) -> _NearPass:
        """Finds the nearest of a shot's `points`, each of which it reached at one of `ticks`."""
        ship = [complex(*point_at(theme, start, end, flight.jumps, tick)) for tick in ticks]
        offsets = paths.regular(field.rules, points - np.array(ship))
        index = int(np.abs(offsets).argmin())
        return _NearPass(flight, offsets[index], leg if index == len(points) - 1 else None)

    for pulse in turn.pulses:
        if pulse.seat != seat:
            continue
        points = np.linspace(complex(*pulse.start), complex(*pulse.end), _SAMPLES)
        yield nearest(points, np.full(_SAMPLES, pulse.tick), (pulse.start, pulse.end))
    for projectile in turn.runs:
        if projectile.seat != seat:
            continue
        # The samples are evenly spaced along the path. `flown` is the distance to each corner.
        corners = np.array([complex(*point) for point in projectile.path])
        flown = np.cumsum(np.abs(np.diff(corners, prepend=corners[0])))
        points = np.interp(np.linspace(0, flown[-1], _SAMPLES), flown, corners)
        ticks = np.linspace(
            theme.weapons[projectile.weapon].tick - 1, projectile.end_tick, _SAMPLES
        )
        yield nearest(points, ticks, (projectile.path[-2], projectile.path[-1]))


def why_missed(seen: Observation, turn: Turn, seat: int) -> Miss | None:
    """Says how a seat's shot missed, or returns None if it came near no enemy that was seen."""
    side = seen.ships[seat].side
    passes: list[_NearPass] = []
    for flight in turn.flights:
        if flight.start and flight.end and seen.ships[flight.seat].side != side:
            passes += _passes(seen, turn, seat, flight)
    best = min(passes, key=lambda near_pass: abs(near_pass.offset), default=None)
    if best is None or (abs(best.offset) > _NEAR and not best.end):
        return None
    gap = abs(best.offset)
    hexes = round(float(gap)) if gap > _NEAR_THING else 0
    if best.end:
        return _miss_at_end(seen, turn, best.flight.seat, best.end, hexes)
    return Miss(best.flight.seat, _side_passed(seen, best), hexes)


def _miss_at_end(
    seen: Observation, turn: Turn, seat: int, last_leg: tuple[Point, Point], hexes: int
) -> Miss | None:
    """Says what ended a shot before it came to a ship. Leaving the field needs no words."""
    if terrain := _cover_beyond(seen, turn, last_leg):
        return Miss(seat, "blocked", hexes, terrain)
    return Miss(seat, "short", hexes) if _hex_beyond(seen, last_leg) in seen.field.centres else None


def _hex_beyond(seen: Observation, last_leg: tuple[Point, Point]) -> Hex:
    start, end = last_leg
    return seen.field.hex_at(along(end, direction(start, end), _JUST_BEYOND))


def _cover_beyond(seen: Observation, turn: Turn, last_leg: tuple[Point, Point]) -> str | None:
    beyond = _hex_beyond(seen, last_leg)
    razed = dict(turn.razed)
    if beyond in razed:
        return razed[beyond]
    return seen.ground.ids[beyond] if beyond in seen.ground.cover else None


def blocking_terrain(seen: Observation, turn: Turn, seat: int) -> str | None:
    """Returns the terrain that stops at least half of a seat's pulses or projectiles."""
    legs = [(pulse.start, pulse.end) for pulse in turn.pulses if pulse.seat == seat]
    legs += [
        (shot.path[-2], shot.path[-1])
        for shot in turn.runs
        if shot.seat == seat and len(shot.path) > 1
    ]
    covers = [cover for leg in legs if (cover := _cover_beyond(seen, turn, leg))]
    return covers[0] if covers and 2 * len(covers) >= len(legs) else None


def _side_passed(seen: Observation, near_pass: _NearPass) -> Literal["ahead", "behind", "wide"]:
    flight = near_pass.flight
    if flight.start == flight.end:
        return "wide"
    assert flight.heading
    course = complex(paths.regular(seen.field.rules, np.array(complex(*flight.heading))))
    hexes_ahead = (near_pass.offset / course).real * abs(course)
    if abs(hexes_ahead) <= abs(near_pass.offset) * math.cos(_WIDE):
        return "wide"
    return "ahead" if hexes_ahead > 0 else "behind"
