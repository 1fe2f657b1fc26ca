"""Where shots go if they meet no ship: range, cover and bending. Rules and bots share it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.rules.data.numbers import FieldRules
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import ROW, Hex, Point, along, direction
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground

# Places and directions ("ways") are complex numbers, x + yj, in field units.
ComplexArray = NDArray[np.complexfloating[Any, Any]]
FloatArray = NDArray[np.floating[Any]]
IndexArray = NDArray[np.intp]

PULL_REACH = 3.5  # hexes
_BEND = 0.3  # radians a hex, for a pull of 1 that lies one hex abeam
_MOST_LEGS = 80
_HEX_RADIUS = 0.58  # a little more than from a regular hex's centre to a corner
_FACES = np.exp(1j * np.pi / 3 * np.arange(3))  # of a regular hex, which is 1 wide
_ARCS = {"fore": 1, "aft": -1, "starboard": 1j, "port": -1j}  # y grows downward


@dataclass(frozen=True)
class Paths:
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
    return np.where(lengths < 1e-9, 1, offsets / np.maximum(lengths, 1e-9))


def hexes_long(rules: FieldRules, offsets: ComplexArray) -> FloatArray:
    """Measures offsets in hexes, as `distance` does, but with fractions."""
    # A hex grid has rows in three directions. The distance is the most rows crossed in any one.
    across = (regular(rules, offsets)[..., None] / _FACES).imag
    return np.asarray(np.abs(across).max(axis=-1) / ROW)


def bears(
    rules: FieldRules, weapon: Weapon, headings: ComplexArray, ways: ComplexArray
) -> NDArray[np.bool_]:
    """Whether each way lies in one of the weapon's arcs, about its heading."""
    bearings = regular(rules, ways) * regular(rules, headings).conj()
    found = np.full(bearings.shape, not weapon.arcs)
    for arc in weapon.arcs:
        off = bearings / _ARCS[arc]  # An arc reaches 45 degrees to each side of its middle.
        found |= off.real >= np.abs(off.imag) - 1e-9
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
    cover, wells = (
        np.array([complex(*centres[place]) for place in places], complex)
        for places in (ground.cover, ground.wells)
    )
    return cover, wells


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
    scale = np.abs(ways)
    # First find the pairs of a line and a block that come near each other. `ahead` has a row
    # for each line and a column for each block, turned so that the line is the real axis.
    ahead = (cover - starts[:, None]) * (ways.conj() / scale)[:, None]
    is_near = (np.abs(ahead.imag) < _HEX_RADIUS) & (ahead.real > 0)
    line, block = np.nonzero(is_near & (ahead.real < (most * scale + _HEX_RADIUS)[:, None]))
    # Then find where each such line is between all three pairs of the block's faces at once.
    gaps = ((cover[block] - starts[line])[:, None] / _FACES).real
    steps = (ways[line, None] / _FACES).real
    steps = np.where(np.abs(steps) < 1e-12, 1e-12, steps)
    middle = gaps / steps
    # A block is taken to be a little wider than a hex, so that nothing slips between two.
    half = 0.5001 / np.abs(steps)
    enter = (middle - half).max(axis=1)
    leave = (middle + half).min(axis=1)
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
    pulls = np.array(list(ground.wells.values())) * (gaps < PULL_REACH) / np.maximum(1, gaps) ** 2
    tug = _BEND * (toward * pulls).sum(axis=1)
    tug /= np.maximum(1, np.abs(tug))
    return np.where(tug == 0, ways, _way_on_field(rules, unit(regular(rules, ways)) + tug))


def trace(
    ground: Ground, weapon: Weapon, ticks: int, muzzles: ComplexArray, ways: ComplexArray
) -> Paths:
    """Follows many shots at once, leg by leg. `ticks` is the length of a turn.

    A projectile is bent after each hex that it has flown.
    """
    field = ground.field
    is_beam = weapon.kind == "beam"
    most = field.width + field.height if is_beam else weapon.speed * (ticks - weapon.tick + 1)
    left = np.full(len(muzzles), float(most))
    if weapon.range:
        left = np.minimum(left, weapon.range / hexes_long(field.rules, ways))
    leg = field.rules.hex_width if ground.wells and not is_beam else np.inf
    # `shots`, `muzzles`, `ways` and `left` shrink to the shots that are still in flight.
    shots = np.arange(len(muzzles))
    total = np.zeros(len(muzzles))
    stopped_by = np.full(len(muzzles), -1)
    legs = []
    for _leg in range(_MOST_LEGS):
        lengths, stops = _to_cover(ground, muzzles, ways, np.minimum(left, leg))
        legs.append((shots, muzzles, ways, total[shots], lengths))
        total[shots] += lengths
        stopped_by[shots] = stops
        left = left - lengths
        muzzles = muzzles + ways * lengths
        # This is how far each shot is outside the field, and negative inside it.
        beyond = np.maximum(
            np.abs(muzzles.real - field.width / 2) - field.width / 2,
            np.abs(muzzles.imag - field.height / 2) - field.height / 2,
        )
        flies_on = (stops < 0) & (left > 1e-9) & (beyond <= weapon.size / 2)
        if not flies_on.any():
            break
        shots = shots[flies_on]
        muzzles = muzzles[flies_on]
        left = left[flies_on]
        ways = _bent(ground, muzzles, ways[flies_on])
    shot, start, way, flown, length = (np.concatenate(column) for column in zip(*legs, strict=True))
    return Paths(shot, start, way, flown, length, total, stopped_by)


class _Leg(NamedTuple):
    flown: float  # before it
    start: Point
    way: Point


@dataclass(frozen=True)
class Path:
    """The path of one shot."""

    legs: tuple[_Leg, ...]
    length: float
    stopped_by: Hex | None

    def after(self, flown: float) -> tuple[Point, Point]:
        """Returns where the shot is after flying that far, and its direction."""
        leg = next(leg for leg in reversed(self.legs) if leg.flown <= flown)
        return along(leg.start, leg.way, flown - leg.flown), leg.way

    def points(self, flown: float) -> tuple[Point, ...]:
        """Returns the shot's start, its bends, and where it has got to."""
        bends = (b.start for a, b in pairwise(self.legs) if b.flown < flown and a.way != b.way)
        return self.legs[0].start, *bends, self.after(flown)[0]


def paths_from(ground: Ground, weapon: Weapon, ticks: int, muzzle: Point, aim: Point) -> list[Path]:
    """Returns a path for each shot of the weapon's fan."""
    [ways] = fan(ground.field.rules, weapon, np.array([complex(*direction(muzzle, aim))]))
    traced = trace(ground, weapon, ticks, np.full(len(ways), complex(*muzzle)), ways)
    legs: list[list[_Leg]] = [[] for _way in ways]
    columns = (traced.shot, traced.flown, traced.start, traced.way)
    for shot, flown, start, way in zip(*(column.tolist() for column in columns), strict=True):
        legs[shot].append(_Leg(flown, Point(start.real, start.imag), Point(way.real, way.imag)))
    return [
        Path(tuple(shot_legs), float(total), ground.cover[stop] if stop >= 0 else None)
        for shot_legs, total, stop in zip(legs, traced.total, traced.stopped_by, strict=True)
    ]
