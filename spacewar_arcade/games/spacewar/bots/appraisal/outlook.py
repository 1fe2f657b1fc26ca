"""How a ship would fare in each of the coming turns: what it deals, takes and sets off.

It is rough, as it serves only to compare a ship with a changed copy of itself. Each array has an
entry for each turn, from the next one on, in points of shields.
"""

import math
from dataclasses import replace

import numpy as np

from spacewar_arcade.games.spacewar.bots.appraisal.forecast import (
    Forecast,
    ShipKey,
    expected_gain,
    hexes_between,
    key_of,
)
from spacewar_arcade.games.spacewar.bots.hit_chances import HIDDEN, agility_of, hit_chance
from spacewar_arcade.games.spacewar.bots.ship_values import harm_of, importance
from spacewar_arcade.games.spacewar.rules.data.effects import Moment
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, HOLD_FIRE, Weapon
from spacewar_arcade.games.spacewar.rules.geometry.paths import FloatArray
from spacewar_arcade.games.spacewar.rules.movement import AbilitySum
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.ships import arms, outfit
from spacewar_arcade.games.spacewar.rules.ships.defences import resistance
from spacewar_arcade.games.spacewar.rules.state import WeaponUse

HORIZON = 6  # turns that are looked ahead
WEIGHTS = 0.9 ** np.arange(1, HORIZON + 1)  # how much each of them counts
_RIVAL_SHARES = (1, 0.5)  # of their fire that a ship draws from its first and second rival
_FIGHTING_RANGE = 4  # hexes; ships are taken to close in to this
_ROOM_A_HEX = 0.6  # hexes of room to dodge, for each hex that a ship can fly
_A_HEX_OF_SPEED = 0.3  # what top speed is worth in a turn, beyond dodging
_JUMPING_SPEED = 8  # A ship that can jump dodges as one that is this fast.
_RARE_MOMENTS: tuple[Moment, ...] = ("kill", "collision", "destroyed")
_RARE_CHANCE = 0.08  # of each of those in a turn


class Outlook:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self._seen = forecast.seen
        self._theme = forecast.seen.theme
        self._shots: dict[tuple[ShipKey, str, ShipKey, AbilitySum], FloatArray] = {}

    def rivals_of(self, ship: SeenShip) -> list[SeenShip]:
        """Returns the enemies that it has most to do with. My own ship counts before any other."""
        me = self._seen.me
        side = ship.side
        enemies = [other for other in self._seen.ships if other.alive]
        enemies = [other for other in enemies if other.side != side]
        enemies.sort(
            key=lambda enemy: (enemy is not me, -importance(enemy), hexes_between(ship, enemy))
        )
        return enemies[: len(_RIVAL_SHARES)]

    def in_battle(self, ship: SeenShip) -> FloatArray:
        """Values each turn, in which the ship attacks or holds its fire as serves it better."""
        holding = self._with_action(ship, HOLD_FIRE)
        return np.maximum(holding, self._with_action(ship, ANY_ATTACK) + self.offence(ship))

    def left_alone(self, ship: SeenShip) -> FloatArray:
        """Values each turn with all shots left out, which is much quicker."""
        return np.full(HORIZON, self.upkeep(ship, ANY_ATTACK))

    def _with_action(self, ship: SeenShip, action: str) -> FloatArray:
        """Returns all but the worth of the ship's own shots."""
        if action != HOLD_FIRE and self._is_disarmed(ship):
            return np.full(HORIZON, -np.inf)
        abilities = self.forecast.abilities_at_work(ship, action)
        top_speed = agility_of(self._theme, ship.identity, abilities).top_speed
        values = np.full(HORIZON, self.upkeep(ship, action) + _A_HEX_OF_SPEED * top_speed)
        for rival, share in zip(self.rivals_of(ship), _RIVAL_SHARES, strict=False):
            values -= share * self._fire(rival, ship, action)
        return values

    def upkeep(self, ship: SeenShip, action: str) -> float:
        """Returns what its triggers gain in a turn, other than those that a shot sets off."""
        side = ship.side
        rival = next(iter(self.rivals_of(ship)), None)
        gain = expected_gain(self.forecast.of_trigger(ship, "turn", action=action), side)
        for moment in _RARE_MOMENTS:
            impacts = self.forecast.of_trigger(ship, moment, rival, action)
            gain += _RARE_CHANCE * expected_gain(impacts, side)
        return gain

    def offence(self, ship: SeenShip) -> FloatArray:
        rivals = self.rivals_of(ship)
        return self._fire(ship, rivals[0], ANY_ATTACK) if rivals else np.zeros(HORIZON)

    def _is_disarmed(self, ship: SeenShip) -> bool:
        abilities = self.forecast.abilities_of(ship)
        # A ship that flees or has turned traitor fires nothing that serves its side.
        return any(one.disarms or one.compels in ("flee", "betray", "obey") for one in abilities)

    def _fire(self, shooter: SeenShip, victim: SeenShip, victims_action: str) -> FloatArray:
        """Returns what the shooter gains, if in each turn it uses the best weapon that is ready."""
        gains = np.zeros(HORIZON)
        if self._is_disarmed(shooter):
            return gains
        weapons = outfit.weapons_of(self._theme, shooter.identity.race, shooter.outfit)
        values = {name: self._shot(shooter, name, victim, victims_action) for name in weapons}
        uses = self._uses_after_this_turn(shooter, weapons)
        for index in range(HORIZON):
            turn = self._seen.turn + 1 + index
            ready = {
                name: values[name][index]
                for name, weapon in weapons.items()
                if uses[name].ready_on <= turn and arms.shots_left(weapon, uses[name]) != 0
            }
            best = max(ready, key=ready.__getitem__, default=None)
            if best and ready[best] > 0:
                gains[index] = ready[best]
                uses[best] = _fired(weapons[best], uses[best], turn)
        return gains

    def _uses_after_this_turn(
        self, ship: SeenShip, weapons: dict[str, Weapon]
    ) -> dict[str, WeaponUse]:
        """Foresees a ship's reloading. Any but mine is taken to fire its heaviest weapon now."""
        seen = self._seen
        uses = {name: ship.tally.use(name) for name in weapons}
        is_mine = seen.me is not None and ship.seat == seen.me.seat
        if is_mine or ship.seat >= len(seen.ships):
            return uses
        ready = [name for name in seen.ready(ship.seat) if name in weapons]
        if heaviest := max(ready, key=lambda name: weapons[name].damage, default=None):
            ready_on = seen.turn + 1 + weapons[heaviest].reload
            uses[heaviest] = replace(uses[heaviest], ready_on=ready_on)
        return uses

    def _shot(
        self, shooter: SeenShip, weapon_id: str, victim: SeenShip, victims_action: str
    ) -> FloatArray:
        """Returns what one use of a weapon would gain, in each turn."""
        defences = self.forecast.abilities_at_work(victim, victims_action)
        key = key_of(shooter), weapon_id, key_of(victim), defences
        if key not in self._shots:
            self._shots[key] = self._gain_by(shooter, weapon_id, victim, defences)
        return self._shots[key]

    def _gain_by(
        self, shooter: SeenShip, weapon_id: str, victim: SeenShip, defences: AbilitySum
    ) -> FloatArray:
        forecast = self.forecast
        weapon = self._theme.weapons[weapon_id]
        if weapon.kind == "device":
            impacts = forecast.of_device(shooter, weapon)
            return np.full(HORIZON, expected_gain(impacts, shooter.side))
        strike = forecast.strike(shooter, weapon_id, victim)
        power = arms.power(self._theme, shooter.identity.stats, weapon)
        damage = power * forecast.abilities_at_work(shooter).damage_dealt + strike.damage
        damage *= forecast.abilities_at_work(shooter).accuracy
        damage *= resistance(forecast.abilities_of(victim), weapon_id)
        harm = harm_of(math.floor(damage * defences.damage_taken), victim) + strike.harm
        return (harm + strike.gain) * self._chances(shooter, weapon, victim, defences)

    def _chances(
        self, shooter: SeenShip, weapon: Weapon, victim: SeenShip, defences: AbilitySum
    ) -> FloatArray:
        theme = self._theme
        hex_width = theme.rules.field.hex_width
        hexes = hexes_between(shooter, victim)
        pursuit = agility_of(theme, shooter.identity, self.forecast.abilities_at_work(shooter))
        closing = (pursuit.top_speed + 1) / 2 * np.arange(1, HORIZON + 1)
        wanted = min(hexes, _FIGHTING_RANGE, weapon.range or _FIGHTING_RANGE)
        gaps = np.maximum(wanted, hexes - closing) * complex(hex_width)

        escape = agility_of(theme, victim.identity, defences)
        speed = min(escape.top_speed, victim.known.speed + escape.speed_change)
        if defences.jump:
            speed = max(speed, _JUMPING_SPEED)
        room = np.full(HORIZON, _ROOM_A_HEX * hex_width * speed)
        chances = hit_chance(self._seen, weapon, victim, gaps, room)

        is_unseen = defences.cloak or victim.cloaked
        sight = max((ability.sees for ability in self.forecast.abilities_of(shooter)), default=0)
        if is_unseen and not (sight and hexes <= sight):
            return chances * HIDDEN
        return chances


def _fired(weapon: Weapon, use: WeaponUse, turn: int) -> WeaponUse:
    return WeaponUse(use.fired + 1, use.hits, turn + 1 + weapon.reload, use.refilled)
