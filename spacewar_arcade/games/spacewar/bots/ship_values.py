"""What a ship and its shields are worth to a captain, in points of shields.

Damage is what the rules take off a ship. Harm is what that is worth: no more than the ship has, and
much more if it is destroyed.
"""

import numpy as np

from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip

LIFE = 60  # what a ship is worth beyond its shields
_SPAWNED_LIFE = 10  # A spawned ship decides no battle, and can often be replaced.
ALLY = -2  # an ally's worth as a target
_SENTRY = 0.05  # a sentry's worth as a target: it scores, but wins nothing
_SPAWNED = 0.5


def importance(ship: SeenShip) -> float:
    """Returns how much it counts what happens to that ship, if a captain's ship counts 1."""
    if ship.identity.is_spawned:
        return _SPAWNED
    if ship.identity.is_sentry:  # One that shows plans takes aim, and so is worth silencing.
        return _SPAWNED if ship.identity.plans else _SENTRY
    return 1


def worth_as_target(me: SeenShip, ship: SeenShip) -> float:
    """Returns how welcome a point of damage to that ship is."""
    if ship.side != me.side:
        return importance(ship)
    return ALLY * _SPAWNED if ship.identity.is_spawned else ALLY


def _life_of(ship: SeenShip) -> int:
    return _SPAWNED_LIFE if ship.identity.is_spawned else LIFE


def whole_worth(ship: SeenShip) -> int:
    """Returns the harm of destroying the ship."""
    return ship.shields + 1 + _life_of(ship)


def missing_shields(ship: SeenShip) -> int:
    return ship.identity.stats.shields - ship.shields


def harm_of(damage: float, ship: SeenShip) -> float:
    return whole_worth(ship) if damage > ship.shields else damage


def harm(damage: FloatArray, ship: SeenShip, repair: FloatArray) -> FloatArray:
    """Values each damage of an array, when the ship also gains `repair` in that turn."""
    kills = damage > np.maximum(0, ship.shields + repair)
    return np.asarray(np.minimum(damage, ship.shields + 1) + kills * _life_of(ship))
