"""What it is worth to a captain, on each of its courses, that others do as they show."""

from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np

from spacewar_arcade.games.spacewar.bots.courses import Courses
from spacewar_arcade.games.spacewar.bots.fire_lines.shown_fire import FireReader, ShownFire
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.ship_values import LIFE, importance
from spacewar_arcade.games.spacewar.bots.surroundings import Surroundings
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip

_MOST_COMBINED = 5  # The plans of this many shooters are tried in every combination.
# An ally's shields count for more than mine if it has fewer left, within these factors.
_SCARCITY = (0.5, 2)
_MENACE = 25  # A ship that will deal this much harm to what I guard is twice the target.


def read_orders(
    surroundings: Surroundings, my_courses: Courses, caution: float
) -> Generator[None, None, FloatArray]:
    """Notes in each ship that shows orders what those cost me, and what it will suffer itself.

    Returns the harm, by my course, of the deaths that only several shots together bring about.
    """
    shown = [other for other in surroundings.others if other.orders]
    if not shown:
        return np.zeros(len(my_courses))
    reader = FireReader(surroundings.forecast, surroundings.me, my_courses, shown)
    fires = []
    for shooter in shown:
        yield
        fires.append(reader.fire_of(shooter))
    for fire in fires:
        _note_stakes(surroundings, fire, shown, caution)
    for other in shown:
        _note_damage_to(other, fires)
    return LIFE * _chance_of_death_by_several(surroundings.me, my_courses, fires)


def _weight_of(surroundings: Surroundings, other: ImaginedShip, caution: float) -> float:
    """Returns how welcome it is when somebody else hurts that ship."""
    if not other.is_ally:
        return other.worth
    scarcity = np.clip((surroundings.me.shields + 1) / (other.ship.shields + 1), *_SCARCITY)
    # Caution is a matter of shields on my side against shields on theirs, whichever ship has them.
    my_weight = surroundings.priorities.weight_of(surroundings.me)
    weight = importance(other.ship) * surroundings.priorities.weight_of(other.ship) / my_weight
    return -caution * min(1, weight) * float(scarcity)


def _note_stakes(
    surroundings: Surroundings, fire: ShownFire, shown: Sequence[ImaginedShip], caution: float
) -> None:
    stakes = -caution * fire.at_me.harm
    menace = 0.0
    for other in shown:
        if other is fire.shooter:
            continue
        seat = other.ship.seat
        harms = fire.at_others[seat].harm.mean(axis=1, keepdims=True)
        stakes = stakes + _weight_of(surroundings, other, caution) * harms * (
            1 - fire.shielded[seat]
        )
        if other.is_ally and seat in surroundings.priorities.weights:
            menace += float(harms.mean())
    fire.shooter.fire_values = stakes.T
    fire.shooter.danger = fire.at_me.harm.mean(axis=0)
    if not fire.shooter.is_ally:
        fire.shooter.worth *= 1 + np.clip(menace / _MENACE, 0, 1)


def _note_damage_to(victim: ImaginedShip, fires: Sequence[ShownFire]) -> None:
    """Counts the damage that is sure to come, so that I finish that ship off, or leave it be."""
    sure_damage = np.zeros(len(victim.courses))
    for fire in fires:
        if fire.shooter is not victim:
            sure_damage += fire.at_others[victim.ship.seat].damage.min(axis=0)
    victim.courses = replace(victim.courses, repair=victim.courses.repair - sure_damage)


def _chance_of_death_by_several(
    me: SeenShip, my_courses: Courses, fires: Sequence[ShownFire]
) -> FloatArray:
    left = np.maximum(0, me.shields + my_courses.repair)
    tables = [fire.at_me.damage for fire in fires if fire.at_me.damage.any()]
    totals = np.zeros((1, len(my_courses)))  # It has a row for each combination of orders.
    for damage in tables[:_MOST_COMBINED]:
        # A shot that kills by itself is counted where it is valued.
        survivable = np.where(damage > left, -np.inf, damage)
        totals = (totals[:, None] + survivable).reshape(-1, len(my_courses))
    return np.asarray((totals > left).mean(axis=0))
