"""A rough guess at whether a shot in a later turn will hit, when no course is known yet."""

from typing import NamedTuple

import numpy as np

from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry import paths
from spacewar_arcade.games.spacewar.rules.geometry.paths import ComplexArray, FloatArray
from spacewar_arcade.games.spacewar.rules.movement import AbilitySum
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Identity

HIDDEN = 0.45  # how often a shot finds an unseen ship, against one in plain view
_TINY = 1e-3  # It keeps a divisor from being zero.
_DODGING = 1.7  # how much a victim's room to dodge lowers the chance of a hit
_FAN_OVERLAP = 0.7  # Several shots of a fan that could land count as their number to this power.


class Agility(NamedTuple):
    top_speed: int
    speed_change: int


def agility_of(theme: Theme, who: Identity, abilities: AbilitySum) -> Agility:
    change = abilities.speed_change
    if change is None:
        change = theme.speed_change_of(who.race)
    return Agility(max(0, who.stats.engine + abilities.engine), change)


def hit_chance(
    seen: Observation, weapon: Weapon, victim: SeenShip, gap: ComplexArray, room: FloatArray
) -> FloatArray:
    """Estimates how many shots land over that gap, on a ship with that much room to dodge.

    Gaps are complex numbers, x + yj. Both they and the room are in field units.
    """
    ticks = seen.theme.rules.turn.ticks
    length = np.abs(gap)
    width: float | FloatArray = seen.theme.size_of(victim.identity.race)
    if weapon.kind == "beam":
        width = width + weapon.width
        share_of_turn = np.array(weapon.tick / ticks)
    else:
        share_of_turn = np.minimum(1, (weapon.tick + length / max(weapon.speed, _TINY)) / ticks)
        width = (width + weapon.size) * weapon.shots
    # The chance falls as the victim can get more of the shot's widths away before it arrives.
    chance = 1 / np.hypot(1, _DODGING * room * share_of_turn / width)
    if weapon.shots > 1:  # Close up, more than one lands.
        apart = np.radians(weapon.spread) / (weapon.shots - 1) * length
        landing = np.clip(width / weapon.shots / (apart + _TINY), 1, weapon.shots)
        chance = chance * landing**_FAN_OVERLAP
    if weapon.range:  # The chance fades from one hex inside the range to two beyond it.
        hexes = np.abs(paths.regular(seen.field.rules, gap))
        chance = chance * np.clip((weapon.range + 2 - hexes) / 3, 0, 1)
    return np.asarray(chance)
