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

FINE, COARSE = 0.02, 0.045
_BENDING = 2.5  # hexes by which a well may carry a shot aside


def _meet(
    gaps: ComplexArray,
    closing: ComplexArray,
    halves: tuple[FloatArray, FloatArray],
    most: FloatArray,
) -> BoolArray:
    """Whether a gap, shrinking that much a step, is ever within `halves` on both axes at once."""
    enter, leave = np.zeros(()), most
    for gap, speed, half in zip(
        (gaps.real, gaps.imag), (closing.real, closing.imag), halves, strict=True
    ):
        per_unit = 1 / (speed + 1.3e-6)
        middle, spread = gap * per_unit, np.abs(per_unit) * half
        enter, leave = np.maximum(enter, middle - spread), np.minimum(leave, middle + spread)
    return enter < leave


def passes(
    turn: TurnRules, ours: Courses, origin: ComplexArray, drift: ComplexArray, half: float
) -> BoolArray:
    """Whether each course comes that near to each thing, which moves by its drift in a tick."""
    here, step = ours.line(turn)
    side = np.array(half)
    return _meet(origin - here[:, None], step[:, None] - drift, (side, side), np.array(turn.ticks))


def _circle(courses: Courses) -> tuple[complex, float]:
    """One that holds them all."""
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
    rules, muzzles = ground.field.rules, shooter.at(weapon.tick, turn)
    ways = paths.unit(field_arrays(ground.field)[1][targets] - muzzles[:, None])
    is_bent = bool(ground.wells) and weapon.kind == "projectile"
    slack = rules.hex_width * (0.6 + weapon.blast + _BENDING * is_bent) + weapon.size
    fan = np.tan(np.radians(min(weapon.spread, 170)) / 2) * (weapon.shots > 1)
    is_near = np.full(ways.shape, not victims or (weapon.shots > 1 and weapon.spread > 170))
    for centre, radius in map(_circle, victims):
        gaps = centre - muzzles
        in_range = np.abs(gaps) < (weapon.range or np.inf) * rules.hex_width + radius + slack
        ahead = gaps[:, None] * ways.conj()
        aside = np.where(ahead.real > 0, np.abs(ahead.imag) - fan * ahead.real, np.abs(ahead))
        is_near |= (aside < radius + slack) & in_range[:, None]
    is_near &= shooter.armed[:, None] & paths.bears(rules, weapon, shooter.heading[:, None], ways)
    course, target = np.nonzero(is_near)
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
        aims, traced = field_arrays(ground.field)[1][target], []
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
        """The volleys that land, each with the victim's course and how many of its shots do.

        A shot that passes within `berth` of the victim counts as a hit.
        """
        found, pulses = [], self.weapon.last_tick - self.weapon.tick + 1
        for tick, traced in self.traced:
            shot, course = self._struck(tick, traced, victim, size / 2 + berth)
            if len(traced.shot) > len(traced.total) or self.weapon.blast:  # it strikes only once
                shot, course = np.divmod(
                    np.flatnonzero(np.bincount(shot * len(victim) + course)), len(victim)
                )
            found.append(
                shot // max(1, len(traced.total) // max(1, self.count)) * len(victim) + course
            )
        pairs, counts = found[0], np.ones_like(found[0])
        if found[1:] or self.weapon.shots > 1:
            pairs, counts = np.unique(np.concatenate(found), return_counts=True)
        return *np.divmod(pairs, len(victim)), counts * (pulses / len(self.traced))

    def _struck(
        self, tick: int, traced: Paths, victim: Courses, half: float
    ) -> tuple[IndexArray, IndexArray]:
        """Pairs of a shot and a course."""
        weapon = self.weapon
        if weapon.kind == "beam":
            origin, drift = victim.at(tick, self.turn), np.zeros(len(victim), complex)
            across, down = (
                half + np.abs(part) * weapon.width / 2
                for part in (traced.way.imag, traced.way.real)
            )
        else:
            # A projectile takes its first step on the tick it is launched.
            origin, drift = victim.line(self.turn)
            origin, drift = origin + drift * (tick - 1), drift / max(weapon.speed, 1e-3)
            # It moves in steps, and so can skip a corner that its line crosses.
            side = half + weapon.size / 2 - min(weapon.speed, weapon.size) / 10
            across = down = np.full(len(traced.way), side)
        leg, course = _near_pairs(traced, victim, origin, drift, np.maximum(across, down))
        gaps = origin[course] + drift[course] * traced.flown[leg] - traced.start[leg]
        closing = traced.way[leg] - drift[course]
        is_met = _meet(gaps, closing, (across[leg], down[leg]), traced.length[leg])
        shot, course = traced.shot[leg[is_met]], course[is_met]
        if weapon.blast:
            burst = np.flatnonzero(traced.stopped_by >= 0)
            cover = paths.centres_of(self.ground)[0][traced.stopped_by[burst], None]
            away = origin + drift * traced.total[burst, None] - cover
            row, caught = np.nonzero(
                paths.hexes_long(self.ground.field.rules, away) < weapon.blast + 0.55
            )
            shot, course = np.concatenate((shot, burst[row])), np.concatenate((course, caught))
        return shot, course


def _near_pairs(
    traced: Paths, victim: Courses, origin: ComplexArray, drift: ComplexArray, half: FloatArray
) -> tuple[IndexArray, IndexArray]:
    """The legs and courses that might meet. Few do, and this is much the quicker test."""
    centre, radius = _circle(victim)
    ahead = (centre - traced.start) * traced.way.conj()
    legs = np.flatnonzero(
        np.abs(ahead - np.clip(ahead.real, 0, traced.length)) < radius + 1.5 * half
    )
    start, way, flown = traced.start[legs], traced.way[legs], traced.flown[legs]
    # The cross product of the gap and the closing speed, as a product of two matrices.
    late, ones = flown * way - start, np.ones(len(legs))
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
