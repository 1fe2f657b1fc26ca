"""Finds the aims that hit most of an enemy's possible courses. It runs in the worker process."""

from typing import NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.possible_courses import PossibleCourses
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation

_MOST_TRIED = 130  # targets, those nearest to the enemy
_MOST_OFFERED = 5


class AimRequest(NamedTuple):
    enemy: int  # its seat
    action: str
    destination: Hex  # where the firing ship flies meanwhile


def find_best_aims(seen: Observation, request: AimRequest) -> Steps[list[Hex]]:
    """Returns the best targets, the very best first. No two hit exactly the same courses."""
    helm = seen.helm(request.action)
    courses = PossibleCourses(seen, request.enemy)
    enemy_place = seen.ships[request.enemy].known.at
    targets = sorted(helm.targets(request.destination), key=lambda at: distance(at, enemy_place))
    target_by_hits: dict[tuple[Hex, ...], Hex] = {}
    for target in targets[:_MOST_TRIED]:
        yield
        if hits := courses.hit_by(helm, request.destination, target):
            target_by_hits.setdefault(tuple(hits), target)
    most_hits_first = sorted(target_by_hits, key=len, reverse=True)
    return [target_by_hits[hits] for hits in most_hits_first[:_MOST_OFFERED]]
