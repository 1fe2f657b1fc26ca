"""Where my shots meet the projectiles that other ships show. Both are then lost.

It takes every shot to fly straight, and the middle of my fan to stand for all of it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.bots.courses import BoolArray
from spacewar_arcade.games.spacewar.bots.imagined_ships import ImaginedShip
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray
from spacewar_arcade.games.spacewar.rules.observation import Observation

_TINY = 1e-9


class ShownProjectile(NamedTuple):
    column: int  # the order that launches it
    weapon: Weapon
    muzzle: complex
    way: complex
    last_tick: float  # on which it is spent, if it meets no ship


class MyLines(NamedTuple):
    """Each array has an entry for each of my shots with one weapon."""

    weapon: Weapon
    muzzles: ComplexArray
    ways: ComplexArray
    lengths: FloatArray  # to the first ship that it may hit


def projectiles_of(seen: Observation, ship: ImaginedShip) -> Iterator[ShownProjectile]:
    turn = seen.theme.rules.turn
    for column, order in enumerate(ship.orders):
        weapon = seen.theme.weapons.get(order.action)
        if not (weapon and order.target and weapon.kind == "projectile" and weapon.speed):
            continue
        muzzle = complex(ship.courses.at(weapon.tick, turn)[column])
        aim = paths.unit(np.array([complex(*seen.field.centres[order.target]) - muzzle]))
        [ways] = paths.fan(seen.field.rules, weapon, aim)
        traced = paths.trace(seen.ground, weapon, turn.ticks, np.full(len(ways), muzzle), ways)
        for way, length in zip(ways, traced.total, strict=True):
            yield ShownProjectile(column, weapon, muzzle, way, weapon.tick + length / weapon.speed)


def meets(mine: MyLines, theirs: ShownProjectile) -> BoolArray:
    """Whether each of my shots meets that projectile before it gets to a ship."""
    weapon = mine.weapon
    first_tick = max(weapon.tick, theirs.weapon.tick)
    its_step = theirs.way * theirs.weapon.speed
    it_is_at = theirs.muzzle + its_step * (first_tick - theirs.weapon.tick)
    if weapon.kind == "beam":
        is_in_flight = theirs.weapon.tick < weapon.tick < theirs.last_tick
        ahead = (it_is_at - mine.muzzles) * mine.ways.conj()
        is_beside = np.abs(ahead.imag) < (weapon.width + theirs.weapon.size) / 2
        is_before_ship = (ahead.real > 0) & (ahead.real < mine.lengths)
        return np.asarray(is_in_flight & is_beside & is_before_ship)
    my_steps = mine.ways * weapon.speed
    gaps = it_is_at - mine.muzzles - my_steps * (first_tick - weapon.tick)
    closing = my_steps - its_step
    ticks_to_nearest = (gaps * closing.conj()).real / (np.abs(closing) ** 2 + _TINY)
    miss = gaps - closing * ticks_to_nearest
    is_touch = (
        np.maximum(np.abs(miss.real), np.abs(miss.imag)) < (weapon.size + theirs.weapon.size) / 2
    )
    my_last_tick = weapon.tick + mine.lengths / (weapon.speed + _TINY)
    is_in_time = first_tick + ticks_to_nearest < np.minimum(my_last_tick, theirs.last_tick)
    return np.asarray(is_touch & (ticks_to_nearest > 0) & is_in_time)
