"""The shots that a ship could fire from its courses, and what each would do."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics, stakes
from spacewar_arcade.games.spacewar.bots.ballistics import Float32Array, Volleys
from spacewar_arcade.games.spacewar.bots.courses import Courses, field_arrays
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip

NO_TARGET = -1
_AT_ONCE = 2400  # straight shots between two frames
_NEVER = 1e4  # the cost of holding fire on a course that only an attack allows


@dataclass(frozen=True)
class Shots:
    """With one action. Each array has a row a shot."""

    action: str
    course: IndexArray
    target: IndexArray  # of the field's hexes
    cost: FloatArray
    harms: list[Float32Array]  # to each victim, by its course


def harmless(
    action: str, course: IndexArray, target: int, cost: FloatArray, victims: Sequence[Courses]
) -> Shots:
    harms = [np.zeros((len(course), len(theirs)), np.float32) for theirs in victims]
    return Shots(action, course, np.full(len(course), target), cost, harms)


def aimed(
    seen: Observation,
    shooter: SeenShip,
    own: Courses,
    action: str,
    targets: IndexArray,
    victims: Mapping[int, Courses],
) -> Generator[None, None, list[Shots]]:
    """Those that could hit one of the victims, which are given by seat."""
    ground, turn, weapon = seen.ground, seen.theme.rules.turn, seen.theme.weapons[action]
    side = shooter.identity.side
    # A shot at an ally is of interest only when there is nobody else to look out for.
    marks = [c for seat, c in victims.items() if seen.ships[seat].identity.side != side]
    alike = ballistics.FINE if shooter is seen.me else ballistics.COARSE
    marks = marks or list(victims.values())
    course, target = ballistics.worth_aiming(ground, turn, weapon, own, targets, marks, alike)
    is_bent = bool(ground.wells) and weapon.kind == "projectile"
    found, step = [], _AT_ONCE // weapon.shots // (1 + 2 * is_bent)
    for part in (slice(first, first + step) for first in range(0, len(course), step)):
        yield
        found.append(_landing(seen, shooter, own, action, course[part], target[part], victims))
    return found


def _landing(
    seen: Observation,
    shooter: SeenShip,
    own: Courses,
    action: str,
    course: IndexArray,
    target: IndexArray,
    victims: Mapping[int, Courses],
) -> Shots:
    weapon = seen.theme.weapons[action]
    volleys = Volleys.of(seen.ground, seen.theme.rules.turn, weapon, own, course, target)
    landed = [
        stakes.shots(seen, shooter, own, volleys, course, seen.ships[seat], theirs)
        for seat, theirs in victims.items()
    ]
    landing = np.concatenate([volley for volley, _row, _harm in landed])
    rows, harms = np.flatnonzero(np.bincount(landing)), []
    for (volley, row, harm), theirs in zip(landed, victims.values(), strict=True):
        harms.append(np.zeros((len(rows), len(theirs)), np.float32))
        harms[-1][np.searchsorted(rows, volley), row] = harm
    cost = np.full(len(rows), stakes.cost_of(seen, shooter, weapon))
    return Shots(action, course[rows], target[rows], cost, harms)


def targets_near(seen: Observation, victims: Sequence[Courses], most: int) -> IndexArray:
    """The hexes nearest to where they may be in the middle of the turn."""
    centres = field_arrays(seen.field)[1]
    if len(centres) <= most or not victims:
        return np.arange(min(most, len(centres)))
    middles = np.concatenate([(c.start + c.end)[:: 1 + len(c) // 24] / 2 for c in victims])
    return np.argsort(np.abs(centres[:, None] - middles).min(axis=1), kind="stable")[:most]


class Arsenal:
    """All of a ship's shots, in the order of its courses. Each course can also hold its fire."""

    def __init__(self, own: Courses, victims: Sequence[Courses], shots: Sequence[Shots]) -> None:
        held = harmless(HOLD_FIRE, np.arange(len(own)), NO_TARGET, _NEVER * ~own.may_hold, victims)
        parts = [held, *shots]
        course = np.concatenate([part.course for part in parts])
        order = np.argsort(course, kind="stable")
        self.course = course[order]
        self.action = np.concatenate([np.full(len(p.course), p.action, object) for p in parts])[
            order
        ]
        self.target = np.concatenate([part.target for part in parts])[order]
        self.cost = np.concatenate([part.cost for part in parts])[order]
        by_victim = zip(*(part.harms for part in parts), strict=True)
        self.harms: list[Float32Array] = [np.concatenate(harms)[order] for harms in by_victim]
        self.firsts = np.searchsorted(self.course, np.arange(len(own)))

    def best(self, values: FloatArray) -> IndexArray:
        """Each course's shot of the greatest value."""
        rows = np.flatnonzero(values == np.maximum.reduceat(values, self.firsts)[self.course])
        best = self.firsts.copy()
        best[self.course[rows]] = rows
        return best


def all_aimed(
    seen: Observation,
    shooter: SeenShip,
    own: Courses,
    targets: IndexArray,
    victims: Mapping[int, Courses],
) -> Generator[None, None, list[Shots]]:
    found: list[Shots] = []
    for action, weapon in seen.ready(shooter.seat).items():
        if weapon.is_aimed and victims:
            found += yield from aimed(seen, shooter, own, action, targets, victims)
    return found
