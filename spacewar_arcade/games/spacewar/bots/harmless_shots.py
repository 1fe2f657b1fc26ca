"""The uses of a weapon that hit no ship this turn: laying a mine, and breaking a wall.

They do no harm that could be counted, so what they gain is given as a cost below zero.
"""

from collections.abc import Sequence

import numpy as np

from spacewar_arcade.games.spacewar.bots import ballistics, stakes
from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast
from spacewar_arcade.games.spacewar.bots.courses import Courses, hex_distances
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.bots.priorities import wall_before
from spacewar_arcade.games.spacewar.bots.shots import arsenal
from spacewar_arcade.games.spacewar.bots.shots.arsenal import NO_TARGET, Shots
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.paths import IndexArray
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships import arms

_AMBUSH = 0.35  # A mine that lies in an enemy's way is worth this share of its damage.
_BREACH = 4  # A shot at a wall in the way is worth this many points of shields,
_DAMAGE_A_POINT = 20  # and one more for each so much damage that it does.
_TO_WALL = 0.6  # A shot that ends within this many hexes of a wall's centre has struck it.


def all_of(
    forecast: Forecast,
    me: SeenShip,
    my_courses: Courses,
    others: Sequence[ImaginedShip],
    goals: Sequence[Hex],
) -> list[Shots]:
    """Returns such shots for each ready weapon. `goals` are the places that the ship makes for."""
    seen = forecast.seen
    here = me.known.at
    wall = _first_wall(seen, here, goals)
    is_mined = any(mine.at == here for mine in seen.mines)
    victims = [other.courses for other in others]
    found = []
    for action, weapon in seen.ready().items():
        damage = arms.power(seen.theme, me.identity.stats, weapon)
        if weapon.kind == "mine" and not is_mined:
            rows = _courses_clear_of_mine(seen, me, my_courses, weapon)
            target = NO_TARGET
            harm = damage + _harm_of_effects(forecast, me, action, others)
            cost = stakes.cost_of(seen, me, weapon) - _AMBUSH * harm * _mine_chance(here, others)
        elif weapon.is_aimed and wall and damage:
            rows = _courses_that_strike(seen, my_courses, weapon, wall)
            target = seen.field.hexes.index(wall)
            cost = -_BREACH - damage / _DAMAGE_A_POINT
        else:
            continue
        found.append(arsenal.harmless(action, rows, target, np.full(len(rows), cost), victims))
    return found


def _first_wall(seen: Observation, start: Hex, goals: Sequence[Hex]) -> Hex | None:
    for goal in goals:
        if wall := wall_before(seen, start, goal):
            return wall
    return None


def _harm_of_effects(
    forecast: Forecast, me: SeenShip, weapon_id: str, others: Sequence[ImaginedShip]
) -> float:
    """Returns what a mine's effects would be worth, if the first enemy ran into it."""
    enemy = next((other for other in others if not other.is_ally), None)
    if enemy is None:
        return 0
    strike = forecast.strike(me, weapon_id, enemy.ship)
    return strike.damage + strike.harm + strike.gain


def _mine_chance(place: Hex, others: Sequence[ImaginedShip]) -> float:
    """Guesses whether a mine will be of use. Enemies near it count for it, and allies against."""
    chance = 0.0
    for other in others:
        [gaps] = hex_distances(np.array([complex(*place)]), other.courses.place)
        nearness = np.clip(1.9 - gaps / 7, 0, 1)  # It is 1 up to 6 hexes away, and 0 past 13.
        expected = float(other.chances @ nearness)
        chance += -expected if other.is_ally else expected
    return min(1, chance)


def _courses_clear_of_mine(
    seen: Observation, me: SeenShip, my_courses: Courses, weapon: Weapon
) -> IndexArray:
    """Returns the rows of the attacking courses that get clear of a new mine and of its blast."""
    room = (weapon.size + seen.theme.size_of(me.identity.race)) / 2
    away = my_courses.end - my_courses.start
    is_clear = np.maximum(np.abs(away.real), np.abs(away.imag)) > room
    return np.flatnonzero(my_courses.armed & is_clear & (my_courses.speed > weapon.blast))


def _courses_that_strike(
    seen: Observation, my_courses: Courses, weapon: Weapon, wall: Hex
) -> IndexArray:
    """Returns the rows of the courses from which a shot at the wall would get there."""
    turn = seen.theme.rules.turn
    targets = np.array([seen.field.hexes.index(wall)])
    rows, aims = ballistics.worth_aiming(seen.ground, turn, weapon, my_courses, targets, victims=[])
    if len(rows) == 0:
        return rows
    volleys = ballistics.Volleys.of(seen.ground, turn, weapon, my_courses, rows, aims)
    _tick, traced = volleys.traced[0]
    lengths = traced.total.reshape(len(rows), -1)  # a row for each course, a column for each shot
    muzzles = my_courses.at(weapon.tick, turn)[rows]
    gaps = np.abs(muzzles - complex(*seen.field.centres[wall]))
    gets_there = lengths.max(axis=1) + seen.field.rules.hex_width * _TO_WALL > gaps
    return np.asarray(rows[gets_there])
