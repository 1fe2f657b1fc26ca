"""The shots that a ship could fire from its courses, and what each would do.

A shot is one of the ship's courses with an action and a target. A victim is any ship that it might
hit, allies too. For each victim there is a table of harm, with a row for each shot and a column for
each course that the victim could fly. A bare `yield` is a place at which the work can pause.
"""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics, stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.ballistics import Float32Array, Volleys
from spacewar_arcade.games.spacewar.bots.courses import Courses, field_arrays
from spacewar_arcade.games.spacewar.bots.shots import lobbed_shots
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Order

NO_TARGET = -1
_AT_ONCE = 2400  # straight shots between two frames
_NEVER = 1e4  # the cost of holding fire on a course that only an attack allows
_COURSES_SAMPLED = 24  # At most this many of a victim's courses decide where to aim.


@dataclass(frozen=True)
class Shots:
    """Possible shots with one action. Each array has a row for each shot."""

    action: str
    course: IndexArray
    target: IndexArray  # of the field's hexes
    cost: FloatArray
    harms: list[Float32Array]  # to each victim, by its course


def harmless(
    action: str, course: IndexArray, target: int, cost: FloatArray, victims: Sequence[Courses]
) -> Shots:
    """Makes shots that hurt no ship this turn, such as holding fire or laying a mine."""
    harms = [np.zeros((len(course), len(theirs)), np.float32) for theirs in victims]
    return Shots(action, course, np.full(len(course), target), cost, harms)


def allowed_targets(
    seen: Observation, shooter: SeenShip, weapon_id: str, targets: IndexArray
) -> IndexArray:
    """Keeps those that the weapon's `target_if` allows."""
    may_aim_at = seen.target_filter(weapon_id, shooter)
    if may_aim_at is None:
        return targets
    hexes = seen.field.hexes
    return np.array([index for index in targets if may_aim_at(hexes[index])], np.intp)


def aimed(
    forecast: Forecast,
    shooter: SeenShip,
    my_courses: Courses,
    action: str,
    targets: IndexArray,
    victims: Mapping[int, Courses],
) -> Generator[None, None, list[Shots]]:
    """Finds the shots of one weapon that could hit one of the victims, which are given by seat."""
    seen = forecast.seen
    ground = seen.ground
    turn = seen.theme.rules.turn
    weapon = seen.theme.weapons[action]
    targets = allowed_targets(seen, shooter, weapon_id=action, targets=targets)
    if not len(targets):
        return []
    side = shooter.side
    # A shot that hurts an ally is of interest only when there is nobody else to look out for.
    intended = [
        courses
        for seat, courses in victims.items()
        if seen.ships[seat].side != side
        or stakes.is_helped(forecast, shooter, action, seen.ships[seat])
    ]
    if not intended:
        intended = list(victims.values())
    alike = ballistics.FINE if shooter is seen.me else ballistics.COARSE
    course, target = ballistics.worth_aiming(
        ground, turn, weapon, my_courses, targets, intended, alike
    )
    is_bent = bool(ground.wells) and weapon.kind == "projectile"
    found = []
    batch_size = _AT_ONCE // weapon.shots
    if is_bent:  # Bent paths take about three times as long to trace.
        batch_size //= 3
    for first in range(0, len(course), batch_size):
        yield
        batch = slice(first, first + batch_size)
        found.append(
            _landing(forecast, shooter, my_courses, action, course[batch], target[batch], victims)
        )
    return found


def _landing(
    forecast: Forecast,
    shooter: SeenShip,
    my_courses: Courses,
    action: str,
    course: IndexArray,
    target: IndexArray,
    victims: Mapping[int, Courses],
) -> Shots:
    """Fires each pair of a course and a target, and keeps those that land on any victim."""
    seen = forecast.seen
    weapon = seen.theme.weapons[action]
    volleys = Volleys.of(seen.ground, seen.theme.rules.turn, weapon, my_courses, course, target)
    landed = [
        stakes.landed_volleys(
            forecast, shooter, action, my_courses, volleys, course, seen.ships[seat], theirs
        )
        for seat, theirs in victims.items()
    ]
    landing = np.concatenate([hits.volley for hits in landed])
    rows = np.flatnonzero(np.bincount(landing))  # Each volley that lands is listed once, in order.
    harms = []
    for hits, theirs in zip(landed, victims.values(), strict=True):
        table = np.zeros((len(rows), len(theirs)), np.float32)  # Those volleys by its courses.
        table[np.searchsorted(rows, hits.volley), hits.victim_course] = hits.worth
        harms.append(table)
    cost = np.full(len(rows), stakes.cost_of(seen, shooter, weapon))
    return Shots(action, course[rows], target[rows], cost, harms)


def targets_near(seen: Observation, victims: Sequence[Courses], most: int) -> IndexArray:
    """Returns the `most` hexes that are nearest to where the victims may be in mid-turn."""
    _places, centres = field_arrays(seen.field)
    if len(centres) <= most or not victims:
        return np.arange(min(most, len(centres)))
    middles = []
    for courses in victims:
        stride = 1 + len(courses) // _COURSES_SAMPLED
        middles.append((courses.start + courses.end)[::stride] / 2)
    gaps = np.abs(centres[:, None] - np.concatenate(middles))  # hexes by sampled courses
    return np.argsort(gaps.min(axis=1), kind="stable")[:most]


class Arsenal:
    """All of a ship's shots, in the order of its courses. Each course can also hold its fire."""

    def __init__(
        self, my_courses: Courses, victims: Sequence[Courses], shots: Sequence[Shots]
    ) -> None:
        cost_of_holding = np.where(my_courses.may_hold, 0.0, _NEVER)
        held = harmless(HOLD_FIRE, np.arange(len(my_courses)), NO_TARGET, cost_of_holding, victims)
        batches = [held, *shots]
        # The batches are joined, and sorted by course. Each array then has a row for each shot.
        course = np.concatenate([batch.course for batch in batches])
        order = np.argsort(course, kind="stable")
        self.course = course[order]
        actions = [np.full(len(batch.course), batch.action, object) for batch in batches]
        self.action = np.concatenate(actions)[order]
        self.target = np.concatenate([batch.target for batch in batches])[order]
        self.cost = np.concatenate([batch.cost for batch in batches])[order]
        self.harms: list[Float32Array] = []  # a table for each victim
        for victim in range(len(victims)):
            self.harms.append(np.concatenate([batch.harms[victim] for batch in batches])[order])
        # This is the row at which each course's shots begin.
        self.firsts = np.searchsorted(self.course, np.arange(len(my_courses)))

    def order(self, seen: Observation, my_courses: Courses, row: int) -> Order:
        index = self.target[row]
        target = None if index == NO_TARGET else seen.field.hexes[index]
        return Order(my_courses.destination(self.course[row]), self.action[row], target)

    def best(self, values: FloatArray) -> IndexArray:
        """Returns the row of the shot with the greatest value, for each course."""
        # `reduceat` takes the maximum over each run of rows that begins at one of `firsts`.
        greatest_by_course = np.maximum.reduceat(values, self.firsts)
        rows = np.flatnonzero(values == greatest_by_course[self.course])
        best = self.firsts.copy()
        best[self.course[rows]] = rows
        return best


def all_aimed(
    forecast: Forecast,
    shooter: SeenShip,
    my_courses: Courses,
    targets: IndexArray,
    victims: Mapping[int, Courses],
) -> Generator[None, None, list[Shots]]:
    """Finds the shots of every weapon that the ship can aim this turn."""
    found: list[Shots] = []
    for action, weapon in forecast.seen.ready(shooter.seat).items():
        if weapon.is_aimed and victims and not lobbed_shots.is_only_lobbed(weapon):
            found += yield from aimed(forecast, shooter, my_courses, action, targets, victims)
    return found


def all_lobbed(
    forecast: Forecast, shooter: SeenShip, my_courses: Courses, victims: Mapping[int, Courses]
) -> list[Shots]:
    """Finds the shots of every ready weapon whose effects strike the hex that it is aimed at."""
    found = []
    for action, weapon in forecast.seen.ready(shooter.seat).items():
        if weapon.is_aimed and lobbed_shots.is_lobbed(weapon):
            every_hex = np.arange(len(forecast.seen.field.hexes))
            allowed = allowed_targets(forecast.seen, shooter, action, every_hex)
            course, target, tables = lobbed_shots.worth_lobbing(
                forecast, shooter, my_courses, weapon, allowed, victims
            )
            cost = np.full(len(course), stakes.cost_of(forecast.seen, shooter, weapon))
            harms = [table.astype(np.float32) for table in tables]
            found.append(Shots(action, course, target, cost, harms))
    return found
