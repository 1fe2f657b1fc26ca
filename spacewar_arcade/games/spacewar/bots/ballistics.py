"""What hits what, for many courses and targets at once.

The paths are the rules' own. It ignores shots that meet each other, and ships in the way.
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
    Paths,
)

Float32Array = NDArray[np.float32]

# Lines of fire that are this many radians apart count as one: for oneself, and for others.
FINE = 0.02
COARSE = 0.045
_ALL_ROUND = 170  # degrees; a wider fan is taken to reach everywhere
_BENDING = 2.5  # hexes by which a well may carry a shot aside


def _meet(
    gaps: ComplexArray,
    closing: ComplexArray,
    halves: tuple[FloatArray, FloatArray],
    most: FloatArray,
) -> BoolArray:
    """Whether a gap that shrinks by `closing` a step comes within `halves` on both axes at once.

    Only the first `most` steps count.
    """
    enter = np.zeros(())
    leave = most
    for gap, speed, half in zip(
        (gaps.real, gaps.imag), (closing.real, closing.imag), halves, strict=True
    ):
        per_unit = 1 / (speed + 1.3e-6)
        middle = gap * per_unit
        spread = np.abs(per_unit) * half
        enter = np.maximum(enter, middle - spread)
        leave = np.minimum(leave, middle + spread)
    return enter < leave


def passes(
    turn: TurnRules, ours: Courses, origin: ComplexArray, drift: ComplexArray, half: float
) -> BoolArray:
    """Whether each course (a row) comes within `half` of each moving thing (a column)."""
    here, step = ours.line(turn)
    side = np.array(half)
    return _meet(origin - here[:, None], step[:, None] - drift, (side, side), np.array(turn.ticks))


def _circle(courses: Courses) -> tuple[complex, float]:
    """Returns the centre and the radius of a circle that holds all the courses."""
    ends = np.concatenate((np.where(courses.jumps, courses.end, courses.start), courses.end))
    centre = complex(ends.real.max() + ends.real.min(), ends.imag.max() + ends.imag.min()) / 2
    return centre, float(np.abs(ends - centre).max())


def worth_aiming(
    ground: Ground,
    turn: TurnRules,
    weapon: Weapon,
    shooter: Courses,
    targets: IndexArray,
    victims: list[Courses],
    alike: float = FINE,
) -> tuple[IndexArray, IndexArray]:
    """Pairs of a course and a target: those in the weapon's arcs that may come near a victim.

    Lines of fire within `alike` radians of each other count as one.
    """
    rules = ground.field.rules
    muzzles = shooter.at(weapon.tick, turn)
    ways = paths.unit(field_arrays(ground.field)[1][targets] - muzzles[:, None])
    is_bent = bool(ground.wells) and weapon.kind == "projectile"
    bending = _BENDING if is_bent else 0
    slack = rules.hex_width * (0.6 + weapon.blast + bending) + weapon.size
    spread = weapon.spread if weapon.shots > 1 else 0
    fan = np.tan(np.radians(min(spread, _ALL_ROUND)) / 2)
    # `ways` and `is_near` have a row for each course and a column for each target.
    is_near = np.full(ways.shape, not victims or spread > _ALL_ROUND)
    for centre, radius in map(_circle, victims):
        gaps = centre - muzzles
        in_range = np.abs(gaps) < (weapon.range or np.inf) * rules.hex_width + radius + slack
        ahead = gaps[:, None] * ways.conj()
        aside = np.where(ahead.real > 0, np.abs(ahead.imag) - fan * ahead.real, np.abs(ahead))
        is_near |= (aside < radius + slack) & in_range[:, None]
    is_near &= shooter.armed[:, None] & paths.bears(rules, weapon, shooter.heading[:, None], ways)
    course, target = np.nonzero(is_near)
    # Pairs with the same course and nearly the same angle get the same number.
    lines = course * 1000 + np.round(np.angle(ways[course, target]) / alike)
    firsts = np.unique(lines, return_index=True)[1]
    return course[firsts], targets[target[firsts]]


@dataclass(frozen=True)
class Volleys:
    """One weapon, fired from some courses at some targets."""

    ground: Ground
    turn: TurnRules
    weapon: Weapon
    count: int
    traced: list[tuple[int, Paths]]  # by the tick of firing; a few pulses stand for a beam's all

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
        aims = field_arrays(ground.field)[1][target]
        traced = []
        pulses = weapon.last_tick - weapon.tick + 1
        samples = min(pulses, 2 + pulses // 8)
        for tick in (weapon.tick + int((n + 0.5) * pulses / samples) for n in range(samples)):
            muzzles = shooter.at(tick, turn)[course]
            ways = paths.fan(ground.field.rules, weapon, paths.unit(aims - muzzles))
            muzzles = np.repeat(muzzles, ways.shape[1])
            traced.append((tick, paths.trace(ground, weapon, turn.ticks, muzzles, ways.ravel())))
        return cls(ground, turn, weapon, len(course), traced)

    def hits(
        self, victim: Courses, size: float, berth: float = 0
    ) -> tuple[IndexArray, IndexArray, FloatArray]:
        """Returns the volleys that land, the victim's course for each, and how many shots hit.

        A shot that passes within `berth` of the victim counts as a hit.
        """
        found = []
        pulses = self.weapon.last_tick - self.weapon.tick + 1
        for tick, traced in self.traced:
            shot, course = self._struck(tick, traced, victim, size / 2 + berth)
            # A pair of a shot and a course is packed into one number, so that it can be counted.
            is_bent = len(traced.shot) > len(traced.total)
            if is_bent or self.weapon.blast:  # A shot may be found twice, but strikes only once.
                distinct = np.flatnonzero(np.bincount(shot * len(victim) + course))
                shot, course = np.divmod(distinct, len(victim))
            shots_a_volley = max(1, len(traced.total) // max(1, self.count))
            found.append(shot // shots_a_volley * len(victim) + course)
        pairs = found[0]
        counts = np.ones_like(found[0])
        if len(found) > 1 or self.weapon.shots > 1:
            pairs, counts = np.unique(np.concatenate(found), return_counts=True)
        return *np.divmod(pairs, len(victim)), counts * (pulses / len(self.traced))

    def _struck(
        self, tick: int, traced: Paths, victim: Courses, half: float
    ) -> tuple[IndexArray, IndexArray]:
        """Returns the pairs of a shot and a victim's course in which the shot hits."""
        weapon = self.weapon
        if weapon.kind == "beam":
            origin = victim.at(tick, self.turn)
            drift = np.zeros(len(victim), complex)
            across, down = (
                half + np.abs(part) * weapon.width / 2
                for part in (traced.way.imag, traced.way.real)
            )
        else:
            # A projectile takes its first step on the tick it is launched.
            origin, drift = victim.line(self.turn)
            origin = origin + drift * (tick - 1)
            drift = drift / max(weapon.speed, 1e-3)
            # It moves in steps, and so can skip a corner that its line crosses.
            side = half + weapon.size / 2 - min(weapon.speed, weapon.size) / 10
            across = down = np.full(len(traced.way), side)
        leg, course = _near_pairs(traced, victim, origin, drift, np.maximum(across, down))
        gaps = origin[course] + drift[course] * traced.flown[leg] - traced.start[leg]
        closing = traced.way[leg] - drift[course]
        is_met = _meet(gaps, closing, (across[leg], down[leg]), traced.length[leg])
        shot = traced.shot[leg[is_met]]
        course = course[is_met]
        if weapon.blast:
            burst = np.flatnonzero(traced.stopped_by >= 0)
            cover = paths.centres_of(self.ground)[0][traced.stopped_by[burst], None]
            away = origin + drift * traced.total[burst, None] - cover
            row, caught = np.nonzero(
                paths.hexes_long(self.ground.field.rules, away) < weapon.blast + 0.55
            )
            shot = np.concatenate((shot, burst[row]))
            course = np.concatenate((course, caught))
        return shot, course


def _near_pairs(
    traced: Paths, victim: Courses, origin: ComplexArray, drift: ComplexArray, half: FloatArray
) -> tuple[IndexArray, IndexArray]:
    """Returns the pairs of a leg and a course that might meet.

    Few do, and this test is much quicker than the exact one.
    """
    centre, radius = _circle(victim)
    ahead = (centre - traced.start) * traced.way.conj()
    legs = np.flatnonzero(
        np.abs(ahead - np.clip(ahead.real, 0, traced.length)) < radius + 1.5 * half
    )
    start = traced.start[legs]
    way = traced.way[legs]
    flown = traced.flown[legs]
    # The cross product of the gap and the closing speed, as a product of two matrices.
    late = flown * way - start
    ones = np.ones(len(legs))
    by_leg = (way.imag, -way.real, late.imag, -late.real, (start * way.conj()).imag, ones)
    by_course = (
        origin.real,
        origin.imag,
        drift.real,
        drift.imag,
        np.ones(len(origin)),
        (origin * drift.conj()).imag,
    )
    aside = np.array(by_leg, np.float32).T @ np.array(by_course, np.float32)
    most = half[legs] * (np.abs(way.real) + np.abs(way.imag) + 1.42 * np.abs(drift).max())
    is_near = np.abs(aside, out=aside) < most[:, None].astype(np.float32)
    leg, course = np.divmod(np.flatnonzero(is_near), len(origin))
    return legs[leg], course
