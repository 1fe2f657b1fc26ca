"""What hits what, for many courses and targets at once.

The paths are the rules' own. It ignores shots that meet each other, and ships in the way.

It works in three sieves, each slower and finer than the last. `worth_aiming` keeps the aims that
point anywhere near a victim. `_near_pairs` keeps the pairs of a path's leg and a victim's course
that pass closely. `_span` then tests those exactly. A volley is all that one weapon fires at one
target: a beam's pulses, or the projectiles of a fan.

Places and directions ("ways") are complex numbers, x + yj, in field units. Multiplying an offset
by the conjugate of a way turns it, so that its real part is the distance ahead along that way and
its imaginary part is the distance to the side.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.spacewar.bots.courses import BoolArray, Courses, field_arrays
from spacewar_arcade.games.spacewar.rules.data.numbers import TurnRules
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.ground import Ground
from spacewar_arcade.games.spacewar.rules.geometry.paths import (
    ComplexArray,
    FloatArray,
    IndexArray,
    TracedPaths,
)

Float32Array = NDArray[np.float32]

# Lines of fire that are this many radians apart count as one: for oneself, and for others.
FINE = 0.02
COARSE = 0.045
_ALL_ROUND = 170  # degrees; a wider fan is taken to reach everywhere
_BENDING = 2.5  # hexes by which a well may carry a shot aside
_AIM_SLACK = 0.6  # hexes by which a line of fire may miss a victim and still be worth tracing
_BLAST_MARGIN = 0.55  # hexes beyond a blast's radius, to take in all of its outermost hexes
_TINY_SPEED = 1.3e-6  # This is added to a speed, so that none is zero when it divides.
_LEAST_SPEED = 1e-3  # A slower projectile is taken to fly this fast, for the same reason.
_ANGLES_A_COURSE = 1000  # This is more than the number of distinct lines of fire in a circle.
_PULSES_A_SAMPLE = 8  # A beam is traced at two of its pulses, and at one more for each so many.
_STEP_DIVISOR = 10  # For a projectile, a victim is taken to be smaller by its step over this.
# These are the square root of 2, rounded up: a square's diagonal, if its side is 1.
_DIAGONAL = 1.42
_ROUGH_DIAGONAL = 1.5


def _span(
    gaps: ComplexArray,
    closing: ComplexArray,
    halves: tuple[FloatArray, FloatArray],
    most_steps: FloatArray,
) -> tuple[FloatArray, FloatArray]:
    """Returns the steps between which a gap is within `halves` on both axes at once.

    The gap shrinks by `closing` a step. If it never is so small, the first is not below the second.
    `halves` is half the width and half the height of a box. All the arrays broadcast together.
    """
    # On each axis the gap is small enough for a span of steps. They meet if the spans overlap.
    enter = np.zeros(())
    leave = most_steps
    for gap, speed, half in zip(
        (gaps.real, gaps.imag), (closing.real, closing.imag), halves, strict=True
    ):
        steps_a_unit = 1 / (speed + _TINY_SPEED)
        nearest_step = gap * steps_a_unit
        half_span = np.abs(steps_a_unit) * half
        enter = np.maximum(enter, nearest_step - half_span)
        leave = np.minimum(leave, nearest_step + half_span)
    return enter, leave


def passes(
    turn: TurnRules, ours: Courses, origin: ComplexArray, drift: ComplexArray, half: float
) -> BoolArray:
    """Whether each course (a row) comes within `half` of each moving thing (a column)."""
    here, step = ours.line(turn)
    gaps = origin - here[:, None]
    closing = step[:, None] - drift
    half_side = np.array(half)
    enter, leave = _span(gaps, closing, (half_side, half_side), most_steps=np.array(turn.ticks))
    return enter < leave


def _circle(courses: Courses) -> tuple[complex, float]:
    """Returns the centre and the radius of a circle that holds all the courses."""
    starts = np.where(courses.jumps, courses.end, courses.start)
    ends = np.concatenate((starts, courses.end))
    # The centre is that of the box around them.
    centre = complex(ends.real.max() + ends.real.min(), ends.imag.max() + ends.imag.min()) / 2
    return centre, float(np.abs(ends - centre).max())


def _points_near(
    ground: Ground,
    weapon: Weapon,
    muzzles: ComplexArray,
    ways: ComplexArray,
    victims: list[Courses],
) -> BoolArray:
    """Whether each line of fire passes near the circle round any victim's courses.

    `ways` and the result have a row for each muzzle. With no victims, every line counts.
    """
    spread = weapon.spread if weapon.shots > 1 else 0
    if not victims or spread > _ALL_ROUND:
        return np.full(ways.shape, True)
    hex_width = ground.field.rules.hex_width
    is_bent = bool(ground.wells) and weapon.kind == "projectile"
    bending = _BENDING if is_bent else 0
    slack = hex_width * (_AIM_SLACK + weapon.blast + bending) + weapon.size
    weapon_range = weapon.range * hex_width if weapon.range else np.inf
    # A fan of shots widens by this much to each side, for each unit that it flies.
    widening = np.tan(np.radians(spread) / 2)
    is_near = np.full(ways.shape, False)
    for victim in victims:
        centre, radius = _circle(victim)
        gaps = centre - muzzles
        in_range = np.abs(gaps) < weapon_range + radius + slack
        ahead = gaps[:, None] * ways.conj()
        # A victim in front is measured from the fan's edge, and one behind from the muzzle.
        from_edge = np.abs(ahead.imag) - widening * ahead.real
        aside = np.where(ahead.real > 0, from_edge, np.abs(ahead))
        is_near |= (aside < radius + slack) & in_range[:, None]
    return is_near


def worth_aiming(
    ground: Ground,
    turn: TurnRules,
    weapon: Weapon,
    shooter: Courses,
    targets: IndexArray,
    victims: list[Courses],
    alike: float = FINE,
) -> tuple[IndexArray, IndexArray]:
    """Returns the pairs of a course and a target, in the weapon's arcs, that may hit a victim.

    Lines of fire within `alike` radians of each other count as one.
    """
    rules = ground.field.rules
    muzzles = shooter.at(weapon.tick, turn)
    _places, centres = field_arrays(ground.field)
    ways = paths.unit(centres[targets] - muzzles[:, None])
    # `ways` and the masks have a row for each course and a column for each target.
    is_near = _points_near(ground, weapon, muzzles, ways, victims)
    is_in_arc = paths.bears(rules, weapon, shooter.heading[:, None], ways)
    course, target = np.nonzero(is_near & is_in_arc & shooter.armed[:, None])
    # Pairs with the same course and nearly the same angle get the same number.
    lines = course * _ANGLES_A_COURSE + np.round(np.angle(ways[course, target]) / alike)
    _distinct, firsts = np.unique(lines, return_index=True)
    return course[firsts], targets[target[firsts]]


@dataclass(frozen=True)
class Volleys:
    """One weapon, fired once for each of some pairs of a course and a target."""

    ground: Ground
    turn: TurnRules
    weapon: Weapon
    # Each entry is a tick of firing with its shots' paths. A few pulses stand for all of a beam's.
    traced: list[tuple[int, TracedPaths]]

    @classmethod
    def of(
        cls,
        ground: Ground,
        turn: TurnRules,
        weapon: Weapon,
        shooter: Courses,
        course: IndexArray,
        target: IndexArray,
    ) -> "Volleys":
        """Traces a volley for each entry of `course` and `target`, which are equally long."""
        _places, centres = field_arrays(ground.field)
        aims = centres[target]
        traced = []
        pulses = weapon.last_tick - weapon.tick + 1
        samples = min(pulses, 2 + pulses // _PULSES_A_SAMPLE)
        for sample in range(samples):
            tick = weapon.tick + int((sample + 0.5) * pulses / samples)
            muzzles = shooter.at(tick, turn)[course]
            ways = paths.fan(ground.field.rules, weapon, paths.unit(aims - muzzles))
            # `ways` has a row for each volley and a column for each shot. It is traced row by row.
            muzzles = np.repeat(muzzles, ways.shape[1])
            traced.append((tick, paths.trace(ground, weapon, turn.ticks, muzzles, ways.ravel())))
        return cls(ground, turn, weapon, traced)

    def hits(
        self, victim: Courses, size: float, berth: float = 0
    ) -> tuple[IndexArray, IndexArray, FloatArray]:
        """Returns the volleys that land, the victim's course for each, and how many shots hit.

        A shot that passes within `berth` of the victim counts as a hit.
        """
        # A pair of a shot or a volley and a course is packed into one number, so that it can be
        # counted. Dividing by the number of courses unpacks it.
        courses = len(victim)
        found = []
        for tick, traced in self.traced:
            shot, course = self._struck(tick, traced, victim, size / 2 + berth)
            is_bent = len(traced.shot) > len(traced.total)  # There are more legs than shots.
            if is_bent or self.weapon.blast:  # A shot may be found twice, but strikes only once.
                distinct = np.flatnonzero(np.bincount(shot * courses + course))
                shot, course = np.divmod(distinct, courses)
            volley = shot // self.weapon.shots_a_volley
            found.append(volley * courses + course)
        pairs = found[0]
        counts = np.ones_like(found[0])
        if len(found) > 1 or self.weapon.shots > 1:
            pairs, counts = np.unique(np.concatenate(found), return_counts=True)
        volley, course = np.divmod(pairs, courses)
        return volley, course, counts * self.pulses_a_sample

    @property
    def pulses_a_sample(self) -> float:
        return (self.weapon.last_tick - self.weapon.tick + 1) / len(self.traced)

    # The next three are for a few volleys only, since they try every shot on every course. Their
    # tables have a row for each shot of each traced tick, and a column for each course.

    def first_contacts(self, victims: Courses, sizes: FloatArray) -> FloatArray:
        """Returns how far each shot flies until it meets each course, or infinity."""
        tables = []
        for tick, traced in self.traced:
            origin, drift = self._victim_motion(tick, victims)
            across, down = self._hit_box(traced, half=0)
            # These have a row for each leg.
            flown = traced.flown[:, None]
            gaps = origin + drift * flown - traced.start[:, None]
            closing = traced.way[:, None] - drift
            halves = across[:, None] + sizes / 2, down[:, None] + sizes / 2
            enter, leave = _span(gaps, closing, halves, traced.length[:, None])
            contacts = np.full((len(traced.total), len(victims)), np.inf)
            np.minimum.at(contacts, traced.shot, np.where(enter < leave, flown + enter, np.inf))
            tables.append(contacts)
        return np.concatenate(tables)

    def caught_at_cover(self, victims: Courses) -> BoolArray:
        """Whether each shot bursts on cover, with each course within its blast."""
        tables = []
        for tick, traced in self.traced:
            is_caught = np.full((len(traced.total), len(victims)), False)
            is_caught[self._caught_by_bursts(traced, *self._victim_motion(tick, victims))] = True
            tables.append(is_caught)
        return np.concatenate(tables)

    def caught_beside(self, victims: Courses, struck: int, flown: float) -> BoolArray:
        """Whether each course is within the blast, when a shot strikes one after that flight."""
        origin, drift = self._victim_motion(self.weapon.tick, victims)
        places = origin + drift * flown
        hexes_away = paths.hexes_long(self.ground.field.rules, places - places[struck])
        return hexes_away < self.weapon.blast + _BLAST_MARGIN

    def _struck(
        self, tick: int, traced: TracedPaths, victim: Courses, half: float
    ) -> tuple[IndexArray, IndexArray]:
        """Returns the pairs of a shot and a victim's course in which the shot hits.

        The victim is a square, and `half` is half its side.
        """
        origin, drift = self._victim_motion(tick, victim)
        across, down = self._hit_box(traced, half)
        leg, course = _near_pairs(traced, victim, origin, drift, np.maximum(across, down))
        # These have an entry for each near pair, as things stand when its leg begins.
        gaps = origin[course] + drift[course] * traced.flown[leg] - traced.start[leg]
        closing = traced.way[leg] - drift[course]
        enter, leave = _span(gaps, closing, (across[leg], down[leg]), traced.length[leg])
        is_met = enter < leave
        shot = traced.shot[leg[is_met]]
        course = course[is_met]
        if self.weapon.blast:
            burst, caught = self._caught_by_bursts(traced, origin, drift)
            shot = np.concatenate((shot, burst))
            course = np.concatenate((course, caught))
        return shot, course

    def _victim_motion(self, tick: int, victim: Courses) -> tuple[ComplexArray, ComplexArray]:
        """Returns where each course is at the firing, and its drift while a shot flies one unit."""
        if self.weapon.kind == "beam":  # A beam takes no time.
            return victim.at(tick, self.turn), np.zeros(len(victim), complex)
        start, step = victim.line(self.turn)
        # A projectile takes its first step on the tick it is launched.
        origin = start + step * (tick - 1)
        return origin, step / max(self.weapon.speed, _LEAST_SPEED)

    def _hit_box(self, traced: TracedPaths, half: float) -> tuple[FloatArray, FloatArray]:
        """Returns, for each leg, how near to the victim's middle it must come, across and down."""
        weapon = self.weapon
        if weapon.kind == "beam":
            across = half + np.abs(traced.way.imag) * weapon.width / 2
            down = half + np.abs(traced.way.real) * weapon.width / 2
            return across, down
        # A projectile moves in steps, and so can skip a corner that its line crosses.
        skipped = min(weapon.speed, weapon.size) / _STEP_DIVISOR
        reach = np.full(len(traced.way), half + weapon.size / 2 - skipped)
        return reach, reach

    def _caught_by_bursts(
        self, traced: TracedPaths, origin: ComplexArray, drift: ComplexArray
    ) -> tuple[IndexArray, IndexArray]:
        """Returns the pairs of a shot that bursts on cover and a course that its blast reaches."""
        burst = np.flatnonzero(traced.stopped_by >= 0)
        cover_centres, _well_centres = paths.centres_of(self.ground)
        cover = cover_centres[traced.stopped_by[burst], None]
        # `away` has a row for each shot that bursts, and a column for each course.
        away = origin + drift * traced.total[burst, None] - cover
        hexes_away = paths.hexes_long(self.ground.field.rules, away)
        row, course = np.nonzero(hexes_away < self.weapon.blast + _BLAST_MARGIN)
        return burst[row], course


def _near_pairs(
    traced: TracedPaths,
    victim: Courses,
    origin: ComplexArray,
    drift: ComplexArray,
    half: FloatArray,
) -> tuple[IndexArray, IndexArray]:
    """Returns the pairs of a leg and a course that might meet.

    Few do, and this test is much quicker than the exact one. `origin` and `drift` have an entry
    for each course, and `half` has one for each leg.
    """
    # First keep the legs that come near the circle round all of the victim's courses.
    centre, radius = _circle(victim)
    ahead = (centre - traced.start) * traced.way.conj()
    nearest_on_leg = np.clip(ahead.real, 0, traced.length)
    legs = np.flatnonzero(np.abs(ahead - nearest_on_leg) < radius + _ROUGH_DIAGONAL * half)

    # Then keep the pairs that would pass closely if both went straight on for ever. The limit is
    # the most that the cross product can be for a pair that touches.
    way = traced.way[legs]
    aside = _cross_products(traced.start[legs], way, traced.flown[legs], origin, drift)
    limit = half[legs] * (np.abs(way.real) + np.abs(way.imag) + _DIAGONAL * np.abs(drift).max())
    is_near = np.abs(aside, out=aside) < limit[:, None].astype(np.float32)
    leg, course = np.divmod(np.flatnonzero(is_near), len(origin))
    return legs[leg], course


def _cross_products(
    start: ComplexArray,
    way: ComplexArray,
    flown: FloatArray,
    origin: ComplexArray,
    drift: ComplexArray,
) -> Float32Array:
    """Returns the cross product of the gap and the closing speed, by leg (row) and course (column).

    That is the distance at which the two pass, times the closing speed. The gap is
    `origin + drift * flown - start`, and the closing speed is `way - drift`.
    """
    # Multiplied out, it is a sum of six terms, each a leg's number times a course's. So one
    # product of two matrices gives it for all pairs.
    drift_factor = flown * way - start
    by_leg = (
        way.imag,
        -way.real,
        drift_factor.imag,
        -drift_factor.real,
        (start * way.conj()).imag,
        np.ones(len(start)),
    )
    by_course = (
        origin.real,
        origin.imag,
        drift.real,
        drift.imag,
        np.ones(len(origin)),
        (origin * drift.conj()).imag,
    )
    return np.array(by_leg, np.float32).T @ np.array(by_course, np.float32)
