"""Where shots go if they meet no ship: range, cover and bending. Rules and bots share it.

A path is a chain of straight legs. Cover is terrain that stops shots, and a well is terrain that
bends projectiles toward itself. Bots try thousands of shots, so `trace` follows many at once in
arrays, and `paths_from` gives the rules the same for one ship's shot.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.rules.data.numbers import FieldRules
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    ROW,
    Hex,
    HexField,
    Point,
    along,
    direction,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground

# Places and directions ("ways") are complex numbers, x + yj, in field units.
ComplexArray = NDArray[np.complexfloating[Any, Any]]
FloatArray = NDArray[np.floating[Any]]
IndexArray = NDArray[np.intp]

PULL_REACH = 3.5  # hexes
_BEND = 0.3  # radians a hex, for a pull of 1 that lies one hex abeam
_MOST_LEGS = 80  # A shot that circles a well is given up after this many.
_NOTHING = 1e-9  # A length below this is taken for a rounding error.
_HEX_RADIUS = 0.58  # a little more than from a regular hex's centre to a corner
_FACES = np.exp(1j * np.pi / 3 * np.arange(3))  # the ways that a hex's three pairs of sides face
ARCS = {"fore": 1, "aft": -1, "starboard": 1j, "port": -1j}  # their middles, for a heading of 1


@dataclass(frozen=True)
class TracedPaths:
    """The paths of many shots, each made of straight legs.

    The first five arrays have an entry for each leg, and the last two for each shot.
    """

    shot: IndexArray
    start: ComplexArray
    way: ComplexArray
    flown: FloatArray  # before this leg
    length: FloatArray
    total: FloatArray
    stopped_by: IndexArray  # a hex of `Ground.cover`, or -1


def regular(rules: FieldRules, offsets: ComplexArray) -> ComplexArray:
    """Stretches offsets to what players see: hexes that are regular, and 1 wide."""
    return offsets.real / rules.hex_width + 1j * ROW / rules.hex_height * offsets.imag


def _way_on_field(rules: FieldRules, ways: ComplexArray) -> ComplexArray:
    """Undoes `regular`, and returns unit vectors."""
    return unit(ways.real * rules.hex_width + 1j * rules.hex_height / ROW * ways.imag)


def unit(offsets: ComplexArray) -> ComplexArray:
    """Returns unit vectors. A shot at the very point that the ship is on goes to the right."""
    lengths = np.abs(offsets)
    return np.where(lengths < _NOTHING, 1, offsets / np.maximum(lengths, _NOTHING))


def hexes_long(rules: FieldRules, offsets: ComplexArray) -> FloatArray:
    """Measures offsets in hexes, as `distance` does, but with fractions."""
    # A hex grid has rows in three directions. The distance is the most rows crossed in any one.
    across = (regular(rules, offsets)[..., None] / _FACES).imag
    return np.asarray(np.abs(across).max(axis=-1) / ROW)


def bears(
    rules: FieldRules, weapon: Weapon, headings: ComplexArray, ways: ComplexArray
) -> NDArray[np.bool_]:
    """Whether each way lies in one of the weapon's arcs, about its heading."""
    # Multiplying by the conjugate turns each way so that its heading is the real axis.
    bearings = regular(rules, ways) * regular(rules, headings).conj()
    found = np.full(bearings.shape, not weapon.arcs)
    for arc in weapon.arcs:
        off = bearings / ARCS[arc]  # An arc reaches 45 degrees to each side of its middle.
        found |= off.real >= np.abs(off.imag) - _NOTHING
    return found


def fan(rules: FieldRules, weapon: Weapon, ways: ComplexArray) -> ComplexArray:
    """Returns the ways of a weapon's shots, with a row for each aim and a column for each shot."""
    if weapon.kind != "projectile" or weapon.shots == 1:
        return ways[:, None]
    # In a full circle the first and the last would be the same.
    spread = np.radians(min(weapon.spread, 360 - 360 / weapon.shots))
    turns = np.exp(1j * np.linspace(-spread / 2, spread / 2, weapon.shots))
    return _way_on_field(rules, regular(rules, ways)[:, None] * turns)


@lru_cache(maxsize=8)
def centres_of(ground: Ground) -> tuple[ComplexArray, ComplexArray]:
    """Returns the centres of the hexes that stop shots, and of those that bend them."""
    centres = ground.field.centres
    cover = np.array([complex(*centres[place]) for place in ground.cover], complex)
    wells = np.array([complex(*centres[place]) for place in ground.wells], complex)
    return cover, wells


def _near_cover(
    cover: ComplexArray, starts: ComplexArray, ways: ComplexArray, most: FloatArray
) -> tuple[IndexArray, IndexArray]:
    """Returns the pairs of a line and a hex of cover that come near each other, as indexes."""
    hexes_a_unit = np.abs(ways)
    # `ahead` has a row for each line and a column for each hex, turned so that the line is the
    # real axis.
    ahead = (cover - starts[:, None]) * (ways.conj() / hexes_a_unit)[:, None]
    is_beside = np.abs(ahead.imag) < _HEX_RADIUS
    farthest = most * hexes_a_unit + _HEX_RADIUS
    is_in_range = (ahead.real > 0) & (ahead.real < farthest[:, None])
    line, block = np.nonzero(is_beside & is_in_range)
    return line, block


def _span_in_hex(offsets: ComplexArray, ways: ComplexArray) -> tuple[FloatArray, FloatArray]:
    """Returns how far along each line it enters a hex at that offset, and how far it leaves it.

    A line is inside where it is between all three pairs of the hex's sides at once. One that misses
    the hex leaves before it enters.
    """
    # These have a row for each line, and a column for each pair of sides.
    gaps = (offsets[:, None] / _FACES).real
    steps = (ways[:, None] / _FACES).real
    steps = np.where(np.abs(steps) < 1e-12, 1e-12, steps)  # A parallel line must not divide by 0.
    middle = gaps / steps
    # The hex is taken to be a little more than 1 wide, so that nothing slips between two.
    half = 0.5001 / np.abs(steps)
    return (middle - half).max(axis=1), (middle + half).min(axis=1)


def _to_cover(
    ground: Ground, starts: ComplexArray, ways: ComplexArray, most: FloatArray
) -> tuple[FloatArray, IndexArray]:
    """Returns how far each line runs, up to `most`, and the index of the cover that stops it.

    A shot may always leave the hex that it starts in.
    """
    rules = ground.field.rules
    stops = np.full(len(starts), -1)
    if not (ground.cover and len(starts)):
        return most, stops
    cover_centres, _well_centres = centres_of(ground)
    cover = regular(rules, cover_centres)
    starts = regular(rules, starts)
    ways = regular(rules, ways)
    # From here on, `line`, `block`, `enter` and `leave` have an entry for each near pair.
    line, block = _near_cover(cover, starts, ways, most)
    enter, leave = _span_in_hex(cover[block] - starts[line], ways[line])
    is_met = (enter < leave) & (enter > 0) & (enter < most[line])
    # Of the blocks that one line meets, the nearest is written last and so stays.
    farthest_first = np.flatnonzero(is_met)[np.argsort(-enter[is_met], kind="stable")]
    lengths = most.copy()
    lengths[line[farthest_first]] = enter[farthest_first]
    stops[line[farthest_first]] = block[farthest_first]
    return lengths, stops


def _bent(ground: Ground, places: ComplexArray, ways: ComplexArray) -> ComplexArray:
    """Returns the ways of projectiles after the wells near them have pulled on them."""
    rules = ground.field.rules
    _cover_centres, well_centres = centres_of(ground)
    # These have a row for each projectile, and a column for each well.
    toward = regular(rules, well_centres - places[:, None])
    gaps = np.abs(toward)
    strengths = np.array(list(ground.wells.values()))
    # A pull weakens with distance, but grows no stronger inside one hex.
    pulls = strengths * (gaps < PULL_REACH) / np.maximum(1, gaps) ** 2
    # The rest have an entry for each projectile. No tug is longer than the way that it bends.
    tug = _BEND * (toward * pulls).sum(axis=1)
    tug /= np.maximum(1, np.abs(tug))
    bent = _way_on_field(rules, unit(regular(rules, ways)) + tug)
    return np.where(tug == 0, ways, bent)


def _longest_flights(field: HexField, weapon: Weapon, ticks: int, ways: ComplexArray) -> FloatArray:
    """Returns how far each shot can go, in field units, if nothing stops it."""
    if weapon.kind == "beam":
        most = field.width + field.height  # This is more than across the whole field.
    else:
        most = weapon.speed * (ticks - weapon.tick + 1)
    lengths = np.full(len(ways), float(most))
    if weapon.range:
        lengths = np.minimum(lengths, weapon.range / hexes_long(field.rules, ways))
    return lengths


def _beyond_edge(field: HexField, places: ComplexArray) -> FloatArray:
    """Returns how far each place is outside the field. It is negative inside."""
    across = np.abs(places.real - field.width / 2) - field.width / 2
    down = np.abs(places.imag - field.height / 2) - field.height / 2
    return np.asarray(np.maximum(across, down))


def trace(
    ground: Ground, weapon: Weapon, ticks: int, muzzles: ComplexArray, ways: ComplexArray
) -> TracedPaths:
    """Follows many shots at once, leg by leg. `ticks` is the length of a turn.

    A projectile is bent after each hex that it has flown.
    """
    field = ground.field
    left = _longest_flights(field, weapon, ticks, ways)
    can_bend = ground.wells and weapon.kind != "beam"
    longest_leg = field.rules.hex_width if can_bend else np.inf
    # `shots`, `muzzles`, `ways` and `left` shrink to the shots that are still in flight.
    shots = np.arange(len(muzzles))
    total = np.zeros(len(muzzles))
    stopped_by = np.full(len(muzzles), -1)
    legs = []
    for _leg in range(_MOST_LEGS):
        lengths, stops = _to_cover(ground, muzzles, ways, np.minimum(left, longest_leg))
        legs.append((shots, muzzles, ways, total[shots], lengths))
        total[shots] += lengths
        stopped_by[shots] = stops
        left = left - lengths
        muzzles = muzzles + ways * lengths
        is_on_field = _beyond_edge(field, muzzles) <= weapon.size / 2
        flies_on = (stops < 0) & (left > _NOTHING) & is_on_field
        if not flies_on.any():
            break
        shots = shots[flies_on]
        muzzles = muzzles[flies_on]
        left = left[flies_on]
        ways = _bent(ground, muzzles, ways[flies_on])
    # Each round gave five arrays. Those of all rounds are joined, sort by sort.
    shot, start, way, flown, length = (np.concatenate(column) for column in zip(*legs, strict=True))
    return TracedPaths(shot, start, way, flown, length, total, stopped_by)


class _Leg(NamedTuple):
    flown: float  # before it
    start: Point
    way: Point


@dataclass(frozen=True)
class ShotPath:
    """The path of one shot."""

    legs: tuple[_Leg, ...]
    length: float
    stopped_by: Hex | None

    @cached_property
    def _places(self) -> dict[float, tuple[Point, Point]]:
        """A path that is used again is flown in the same steps, so their results are kept."""
        return {}

    def after(self, flown: float) -> tuple[Point, Point]:
        """Returns where the shot is after flying that far, and its direction."""
        if flown not in self._places:
            leg = next(leg for leg in reversed(self.legs) if leg.flown <= flown)
            self._places[flown] = along(leg.start, leg.way, flown - leg.flown), leg.way
        return self._places[flown]

    def points(self, flown: float) -> tuple[Point, ...]:
        """Returns the shot's start, its bends, and where it has got to."""
        points = [self.legs[0].start]
        for before, leg in pairwise(self.legs):
            if leg.flown < flown and leg.way != before.way:
                points.append(leg.start)
        end, _way = self.after(flown)
        return (*points, end)


@lru_cache(maxsize=256)  # A preview fires the same shots under many combinations of plans.
def paths_from(
    ground: Ground, weapon: Weapon, ticks: int, muzzle: Point, aim: Point
) -> tuple[ShotPath, ...]:
    """Returns a path for each shot of the weapon's fan."""
    [ways] = fan(ground.field.rules, weapon, np.array([complex(*direction(muzzle, aim))]))
    traced = trace(ground, weapon, ticks, np.full(len(ways), complex(*muzzle)), ways)
    legs: list[list[_Leg]] = [[] for _way in ways]
    columns = (traced.shot, traced.flown, traced.start, traced.way)
    for shot, flown, start, way in zip(*(column.tolist() for column in columns), strict=True):
        legs[shot].append(_Leg(flown, Point(start.real, start.imag), Point(way.real, way.imag)))
    paths = []
    for shot, shot_legs in enumerate(legs):
        stop = traced.stopped_by[shot]
        stopped_by = ground.cover[stop] if stop >= 0 else None
        paths.append(ShotPath(tuple(shot_legs), float(traced.total[shot]), stopped_by))
    return tuple(paths)
