"""Finds the aims that hit most of an enemy's possible courses. It runs in the worker process."""

from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.possible_courses import PossibleCourses
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

_MOST_TRIED = 130  # targets, those nearest to the enemy
_MOST_OFFERED = 5


class AimRequest(NamedTuple):
    enemy: int  # its seat
    action: str
    destination: Hex  # where the firing ship flies meanwhile


def _hurts_own_side(forecaster: Forecaster, seen: Observation, order: Order) -> Steps[bool]:
    preview = yield from forecaster.preview(order, with_goals=False)
    side = seen.ships[preview.seat].side
    friends = seen.seats_on(side)
    return any(
        happening.by == preview.seat
        and happening.seat in friends
        and happening.kind in ("weapon", "effect")
        and happening.source == order.action
        and prospect.amount.most > 0
        for happening, prospect in preview.prospects.items()
    )


class _FriendlyFireCheck:
    """Finds out whether a shot may hurt the shooter's side, as far as its courses are known."""

    def __init__(self, seen: Observation, request: AimRequest) -> None:
        assert seen.me
        weapon = seen.theme.weapons[request.action]
        self._seen = seen
        self._seat = seen.me.seat
        self._enemy = request.enemy
        self._spreads = bool(weapon.blast or weapon.effects)
        self._forecasters: dict[Hex | None, Forecaster] = {}  # by where the enemy flies

    def forbids(self, order: Order, hit_courses: Sequence[Hex]) -> Steps[bool]:
        # A shot that misses flies on, and one that hits may spread from there.
        courses: list[Hex | None] = [None]
        if self._spreads:
            courses += hit_courses
        for course in courses:
            if course not in self._forecasters:
                guesses = {self._enemy: Order(course)} if course else {}
                self._forecasters[course] = Forecaster(self._seen, self._seat, guesses)
            if (yield from _hurts_own_side(self._forecasters[course], self._seen, order)):
                return True
        return False


def find_best_aims(seen: Observation, request: AimRequest) -> Steps[list[Hex]]:
    """Returns the best targets, the very best first. No two hit exactly the same courses."""
    helm = seen.helm(request.action)
    courses = PossibleCourses(seen, request.enemy)
    enemy_place = seen.ships[request.enemy].known.at
    targets = sorted(helm.targets(request.destination), key=lambda at: distance(at, enemy_place))
    hits_by_target: dict[Hex, tuple[Hex, ...]] = {}
    for target in targets[:_MOST_TRIED]:
        yield
        if hits := courses.hit_by(helm, request.destination, target):
            hits_by_target[target] = tuple(hits)
    friendly_fire = _FriendlyFireCheck(seen, request)
    best: dict[tuple[Hex, ...], Hex] = {}
    for target, ends in sorted(hits_by_target.items(), key=lambda item: -len(item[1])):
        if len(best) < _MOST_OFFERED and ends not in best:
            order = Order(request.destination, request.action, target)
            if not (yield from friendly_fire.forbids(order, ends)):
                best[ends] = target
    return list(best.values())
