"""Weapons whose effects strike the hex that was aimed at, over all that lies between.

They reach the ships that end the turn near that hex, whatever way those have come.
"""

from collections.abc import Mapping

import numpy as np

from spacewar_arcade.games.spacewar.bots import stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.courses import Courses, field_arrays, hex_distances
from spacewar_arcade.games.spacewar.bots.ship_values import harm
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray, IndexArray
from spacewar_arcade.games.spacewar.rules.observation import SeenShip

_MOST_TARGETS = 20


def is_lobbed(weapon: Weapon) -> bool:
    return any(effect.aimed and effect.is_area for effect in weapon.effects)


def is_only_lobbed(weapon: Weapon) -> bool:
    """Whether it does nothing to a ship that is merely in its line of fire."""
    is_harmless = not weapon.damage and all(effect.aimed for effect in weapon.all_effects)
    return is_harmless and is_lobbed(weapon)


def blows(
    forecast: Forecast,
    shooter: SeenShip,
    weapon: Weapon,
    places: ComplexArray,
    victim: SeenShip,
    courses: Courses,
) -> tuple[FloatArray, FloatArray]:
    """Returns the damage and the harm of other effects, by the hex struck and by the course."""
    hexes_away = hex_distances(places, courses.place)
    damage = np.zeros(hexes_away.shape)
    effects = np.zeros(hexes_away.shape)
    for impact in forecast.of_lob(shooter, weapon, victim):
        chance = impact.effect.chance * (hexes_away <= (impact.effect.within or 0))
        if impact.worth.damage:
            damage += chance * impact.worth.damage * courses.taken
        else:
            effects -= chance * impact.value
    return damage, effects


def worth_lobbing(
    forecast: Forecast,
    shooter: SeenShip,
    my_courses: Courses,
    weapon: Weapon,
    allowed: IndexArray,
    victims: Mapping[int, Courses],
) -> tuple[IndexArray, IndexArray, list[FloatArray]]:
    """Returns pairs of a course and a target, and for each victim their harm by its course."""
    seen = forecast.seen
    places, centres = field_arrays(seen.field)
    [hexes_away] = hex_distances(np.array([complex(*shooter.known.at)]), places)
    targets = allowed[hexes_away[allowed] <= (weapon.range or np.inf)]
    tables = []
    promise = np.zeros(len(targets))
    for seat, courses in victims.items():
        victim = seen.ships[seat]
        damage, effects = blows(forecast, shooter, weapon, places[targets], victim, courses)
        table: FloatArray = harm(damage, victim, courses.repair) + effects
        if victim.side == shooter.side:
            table = stakes.with_help_at_par(table)
            promise += np.maximum(0, -table.mean(axis=1))
        else:
            promise += table.mean(axis=1)
        tables.append(table)
    best = np.argsort(-promise, kind="stable")[:_MOST_TARGETS]
    best = best[promise[best] > 0]
    muzzles = my_courses.at(weapon.tick, seen.theme.rules.turn)
    ways = paths.unit(centres[targets[best]] - muzzles[:, None])
    can_aim = paths.bears(seen.field.rules, weapon, my_courses.heading[:, None], ways)
    # It keeps clear of its own shot, if that would hurt it.
    own_damage, _effects = blows(
        forecast, shooter, weapon, places[targets[best]], shooter, my_courses
    )
    course, column = np.nonzero(can_aim & my_courses.armed[:, None] & (own_damage.T == 0))
    rows = best[column]
    return course, targets[rows], [table[rows] for table in tables]
