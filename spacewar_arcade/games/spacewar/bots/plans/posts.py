"""Where a ship that shows its plans wants to end the turn, by its character."""

import numpy as np

from spacewar_arcade.games.spacewar.bots.courses import Courses, as_hex
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.surroundings import Surroundings
from spacewar_arcade.games.spacewar.rules.data.characters import EnemyCharacter
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip

# These are points of shields for each hex that a ship is off its post.
_USUAL_PULL = 1.0
_CHARACTER_PULL = 2.5
_GUARD_PULL = 3.0
_FLANKING = 3.0  # points for being on the side of the enemy on which no ally is
_SCREEN = 1.5  # A guard stands this many hexes in front of its leader.
_RANGE_SHARE = 0.6  # With no distance of its own, it keeps this share of its weapons' range.
_FAR = 60  # steps to a place that is cut off


def leader_of(surroundings: Surroundings, allies: list[SeenShip]) -> SeenShip | None:
    """Returns the ally that matters most: to the mission, or else by its size."""
    seen = surroundings.seen

    def standing(ship: SeenShip) -> tuple[float, bool, int]:
        character = seen.character_of(ship.seat)
        is_guard = bool(character and character.guards)
        return surroundings.priorities.weight_of(ship), not is_guard, ship.identity.stats.shields

    return max(allies, key=standing, default=None)


def _expected_end(other: ImaginedShip) -> complex:
    return complex(other.courses.end @ other.chances)


def distance_values(
    surroundings: Surroundings, my_courses: Courses, target: ImaginedShip, character: EnemyCharacter
) -> FloatArray:
    """Values each course for keeping the right distance from the enemy that it is after."""
    seen = surroundings.seen
    wanted: float | None = character.distance
    pull = _CHARACTER_PULL
    if wanted is None:
        wanted = _RANGE_SHARE * surroundings.fighting_range(target.ship)
        pull = _USUAL_PULL + _CHARACTER_PULL * min(1, character.raids)
    hexes = paths.hexes_long(seen.field.rules, my_courses.end - _expected_end(target))
    goal = target.ship.known.at
    steps = np.minimum([seen.ground.steps(at, goal) for at in map(as_hex, my_courses.place)], _FAR)
    goal_point = complex(*seen.field.centres[goal])
    detour = steps - paths.hexes_long(seen.field.rules, my_courses.end - goal_point)
    return np.asarray(-pull * (np.abs(hexes - wanted) + detour))


def flanking_values(
    surroundings: Surroundings, my_courses: Courses, target: ImaginedShip
) -> FloatArray:
    """Values each course for coming at the enemy from another side than the allies do."""
    rules = surroundings.seen.field.rules
    centre = _expected_end(target)
    ends = [_expected_end(other) for other in surroundings.others if other.is_ally and other.orders]
    if not ends:
        return np.zeros(len(my_courses))
    theirs = paths.unit(paths.regular(rules, np.array(ends) - centre))
    mine = paths.unit(paths.regular(rules, my_courses.end - centre))
    # The real part is the cosine of the angle between two ways.
    return np.asarray(-_FLANKING * (mine[:, None] * theirs.conj()).real.max(axis=1))


def screening_values(
    surroundings: Surroundings, my_courses: Courses, leader: ImaginedShip, target: ImaginedShip
) -> FloatArray:
    """Values each course for ending between the leader and the enemy."""
    rules = surroundings.seen.field.rules
    behind = _expected_end(leader)
    toward_enemy = np.array([_expected_end(target) - behind])
    one_hex = toward_enemy / np.maximum(1, paths.hexes_long(rules, toward_enemy))
    post = behind + _SCREEN * one_hex
    return -_GUARD_PULL * paths.hexes_long(rules, my_courses.end - post)
