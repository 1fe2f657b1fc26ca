"""Foresees whom effects would reach, and what each would be worth there."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from spacewar_arcade.games.spacewar.bots.ship_values import harm_of, importance, missing_shields
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import GROUPS, SPAWNED
from spacewar_arcade.games.spacewar.rules.data.effects import Effect, Moment
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.weapons import ANY_ATTACK, Weapon
from spacewar_arcade.games.spacewar.rules.effects.verb import Appraiser, Worth, amount_of
from spacewar_arcade.games.spacewar.rules.effects.verbs import VERBS
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.movement import AbilitySum, sum_of_abilities
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.ships import outfit
from spacewar_arcade.games.spacewar.rules.state import Outfit

_MOST_REACHED = 6  # Of a group, only this many ships are looked at, the nearest.
# The chance that a ship will be within an effect's reach falls from 1 to 0 over these hexes, which
# are counted from the edge of that reach.
_SURELY_INSIDE = -1
_SURELY_OUTSIDE = 3

ShipKey = tuple[int, str, int, Outfit]


def key_of(ship: SeenShip) -> ShipKey:
    """Tells ships apart in a cache, those that are only supposed included."""
    return ship.seat, ship.identity.race, ship.side, ship.outfit


def hexes_between(a: SeenShip, b: SeenShip) -> int:
    return distance(a.known.at, b.known.at)


@dataclass(frozen=True)
class Impact:
    """One effect, as it would reach one ship."""

    effect: Effect
    ship: SeenShip
    worth: Worth
    value: float  # All of its worth, in points of shields, to `side`.
    side: int
    within: int | None  # It reaches the ship only if that ends so near to the centre.
    chance: float  # that the ship will be so near, judged by where it is now

    @property
    def is_on_ship(self) -> bool:
        """Whether it is done to the ship itself, and not to the field or the story."""
        return not VERBS[self.effect.verb].reaches_wrecks

    def is_on(self, ship: SeenShip) -> bool:
        return self.ship.seat == ship.seat and self.is_on_ship

    def gain_for(self, side: int) -> float:
        value = self.value * importance(self.ship) if self.is_on_ship else self.value
        return value if side == self.side else -value


def expected_gain(impacts: Iterable[Impact], side: int) -> float:
    return sum(impact.chance * impact.gain_for(side) for impact in impacts)


class Strike(NamedTuple):
    """What a weapon's hit brings about, beside its own damage."""

    damage: float = 0  # more of it to the victim, before its armour
    harm: float = 0  # to a victim that lives on, as by a status. Help is below zero.
    shove: float = 0  # the harm of being pushed, which counts only where the ships are now
    gain: float = 0  # for the shooter's side, from all that is not done to the victim


class Ram(NamedTuple):
    """What a collision brings about, beside its own damage."""

    gain: float  # for the first ship's side
    wrecks: set[int]  # the seats of those that its effects help to destroy
    loss: float  # the part of `gain` that the first ship itself suffers, as a positive number


class _Situation(NamedTuple):
    """Between which ships effects would run, as in the rules' `Occasion`."""

    source: SeenShip
    other: SeenShip | None = None
    usual_target: str = "self"
    source_jumps: bool = False
    blow: int = 0
    action: str = ANY_ATTACK


@dataclass
class Effort:
    """Counts the effects that were tried, and the ships reached. That limits a bot's time."""

    spent: int = 0
    is_hurried: bool = False  # It judges roughly, however little it has spent.


class Forecast:
    """Values effects in one position, and remembers its answers."""

    def __init__(
        self, seen: Observation, appraiser: Appraiser, effort: Effort | None = None
    ) -> None:
        self.seen = seen
        self._theme = seen.theme
        self._appraiser = appraiser
        self._effort = effort or Effort()
        self._abilities: dict[ShipKey, tuple[Ability, ...]] = {}
        self._strikes: dict[tuple[ShipKey, str, ShipKey], Strike] = {}
        self._sums: dict[tuple[ShipKey, str], AbilitySum] = {}

    def hurry(self) -> None:
        """Makes all later answers rough and quick."""
        self._effort.is_hurried = True

    def abilities_of(self, ship: SeenShip) -> tuple[Ability, ...]:
        key = key_of(ship)
        if key not in self._abilities:
            self._abilities[key] = outfit.abilities_of(self._theme, ship.identity.race, ship.outfit)
        return self._abilities[key]

    def abilities_at_work(self, ship: SeenShip, action: str = ANY_ATTACK) -> AbilitySum:
        key = key_of(ship), action
        if key not in self._sums:
            self._sums[key] = sum_of_abilities(self.abilities_of(ship), action)
        return self._sums[key]

    # The occasions on which effects run

    def of_trigger(
        self,
        ship: SeenShip,
        moment: Moment,
        other: SeenShip | None = None,
        action: str = ANY_ATTACK,
        jumps: bool = False,
        blow: int = 0,
    ) -> list[Impact]:
        situation = _Situation(ship, other, source_jumps=jumps, blow=blow, action=action)
        return self._impacts(self._triggered(ship, moment, action, jumps), situation)

    def of_auras(self, ship: SeenShip, action: str) -> list[Impact]:
        """Foresees only those of a turn's triggers that reach so many hexes far."""
        effects = self._triggered(ship, "turn", action, jumps=False)
        auras = [effect for effect in effects if effect.within is not None]
        return self._impacts(auras, _Situation(ship, action=action))

    def _triggered(self, ship: SeenShip, moment: Moment, action: str, jumps: bool) -> list[Effect]:
        effects: list[Effect] = []
        for ability in self.abilities_of(ship):
            for trigger in ability.all_triggers:
                if trigger.after == moment and outfit.is_at_work(ability, action, jumps):
                    effects += trigger.effects
        return effects

    def of_device(self, ship: SeenShip, device: Weapon) -> list[Impact]:
        return self._impacts(device.effects, _Situation(ship))

    def of_lob(self, shooter: SeenShip, weapon: Weapon, victim: SeenShip) -> list[Impact]:
        """Foresees what a weapon's `aimed` effects do to a ship on the hex that is aimed at."""
        effects = [effect for effect in weapon.effects if effect.aimed and effect.is_area]
        impacts = []
        for effect in effects:
            situation = _Situation(shooter, victim)
            is_named = victim in self._named(effect.to or "all", situation)
            if victim is shooter:  # A hex is no shelter from one's own shot.
                is_named = effect.to in (None, "all", "allies")
            if is_named and (not effect.checks or self._passes(effect, victim, situation)):
                sized = _with_amount(effect, 0, 0, self._times(effect, victim, situation))
                impacts.append(self._impact(sized, victim, shooter, centre=victim))
        return impacts

    def of_terrain(self, ship: SeenShip, terrain: Terrain, jumps: bool = False) -> list[Impact]:
        return self._impacts(terrain.all_effects, _Situation(ship, ship, source_jumps=jumps))

    def of_destruction(self, ship: SeenShip, killer: SeenShip) -> list[Impact]:
        return self.of_trigger(ship, "destroyed", killer) + self.of_trigger(killer, "kill", ship)

    def strike(self, shooter: SeenShip, weapon_id: str, victim: SeenShip) -> Strike:
        key = key_of(shooter), weapon_id, key_of(victim)
        if key not in self._strikes:
            weapon = self._theme.weapons[weapon_id]
            blow = weapon.damage
            situation = _Situation(shooter, victim, usual_target="other", blow=blow)
            impacts = self._impacts(weapon.all_effects, situation)
            impacts += self.of_trigger(shooter, "hit", victim, blow=blow)
            impacts += self.of_trigger(victim, "hurt", shooter, blow=blow)
            self._strikes[key] = _as_strike(impacts, shooter, victim)
        return self._strikes[key]

    def ram(self, ship: SeenShip, other: SeenShip) -> Ram:
        """Foresees what is set off when the two collide."""
        other = replace(other, position=ship.known)
        impacts = self.of_trigger(ship, "collision", other)
        impacts += self.of_trigger(other, "collision", ship)
        wrecks = set()
        for one, killer in ((ship, other), (other, ship)):
            damage = sum(impact.worth.damage for impact in impacts if impact.is_on(one))
            if self._theme.rules.ship.collision_damage + damage > one.shields:
                impacts += self.of_destruction(one, killer)
                if damage:
                    wrecks.add(one.seat)
        # A homing shot is meant to be spent, so its loss is nobody's gain.
        spent = [one for one in (ship, other) if one.identity.is_spawned]
        counted = [impact for impact in impacts if not any(map(impact.is_on, spent))]
        side = ship.side
        own = [impact for impact in counted if impact.is_on(ship) and impact.value < 0]
        return Ram(expected_gain(counted, side), wrecks, loss=-expected_gain(own, side))

    # Following effects to ships

    def _impacts(self, effects: Sequence[Effect], situation: _Situation) -> list[Impact]:
        impacts = []
        self._effort.spent += len(effects)
        for effect in effects:
            centre = situation.source
            # What happens where a shot goes is taken to happen around the ship that it is for.
            if (effect.around == "other" or effect.is_area) and situation.other:
                centre = situation.other
            for position, ship in enumerate(self._reached(effect, situation, centre)):
                if times := self._times(effect, ship, situation):
                    sized = _with_amount(effect, situation.blow, position, times)
                    impacts.append(self._impact(sized, ship, situation.source, centre))
        self._effort.spent += len(impacts)
        return impacts

    def _impact(self, effect: Effect, ship: SeenShip, source: SeenShip, centre: SeenShip) -> Impact:
        verb = VERBS[effect.verb]
        served = source if verb.serves_source else ship
        worth = verb.worth(self._appraiser, effect, served)
        value = worth.points + min(worth.repair, missing_shields(ship))
        if worth.damage:
            armour = self.abilities_at_work(ship).damage_taken
            value -= harm_of(math.floor(worth.damage * armour), ship)
        within = None if ship.seat == centre.seat else effect.within
        chance = 1.0 if within is None else _chance_within(within, hexes_between(centre, ship))
        return Impact(effect, ship, worth, value, served.side, within, chance * effect.chance)

    def _reached(self, effect: Effect, situation: _Situation, centre: SeenShip) -> list[SeenShip]:
        """Follows the rules' `reach`, but for `within`, since the ships have yet to move."""
        usual_target = "all" if effect.is_area else situation.usual_target
        ships = self._named(effect.to or usual_target, situation)
        if effect.is_area:
            ships = [ship for ship in ships if effect.within or ship.seat == centre.seat]
        elif effect.to in GROUPS:
            ships = [ship for ship in ships if ship.seat != centre.seat]
            ships.sort(key=lambda ship: hexes_between(centre, ship))
        if effect.checks:
            ships = [ship for ship in ships if self._passes(effect, ship, situation)]
        if effect.weakest:
            ships.sort(key=lambda ship: ship.shields)
        few = effect.chain or effect.nearest or effect.weakest or effect.random or _MOST_REACHED
        return ships[: min(few, _MOST_REACHED)]

    def _named(self, name: str, situation: _Situation) -> list[SeenShip]:
        source = situation.source
        if name == "self":
            return [source]
        if name == "other":
            return [situation.other] if situation.other else []
        supposed = {ship.seat: ship for ship in (source, situation.other) if ship}
        ships = [supposed.get(ship.seat, ship) for ship in self.seen.ships if ship.alive]
        if name == SPAWNED:
            return [ship for ship in ships if ship.identity.owner == source.seat]
        if name not in GROUPS:
            mission = self.seen.mission
            seats = mission.seats_with_id(name) if mission else []
            return [ship for ship in ships if ship.seat in seats]
        ships = [ship for ship in ships if ship.seat != source.seat]
        if name == "allies":
            return [ship for ship in ships if ship.side == source.side]
        if name == "enemies":
            return [ship for ship in ships if ship.side != source.side]
        return ships

    def _passes(self, effect: Effect, ship: SeenShip, situation: _Situation) -> bool:
        facts = self.seen.facts_of(ship)
        if ship is situation.source:
            facts = facts._replace(has_jumped=situation.source_jumps, action=situation.action)
        return self.seen.judge(situation.source, situation.other).all_hold(effect.checks, facts)

    def _times(self, effect: Effect, ship: SeenShip, situation: _Situation) -> int:
        if effect.per is None:
            return 1
        judge = self.seen.judge(situation.source, situation.other)
        return judge.count(effect.per, self.seen.facts_of(ship))


def _with_amount(effect: Effect, blow: int, position: int, times: int) -> Effect:
    """Spells out a damage or a repair that hangs on the hit, a count or the position in a chain."""
    if effect.verb not in ("damage", "repair"):
        return effect
    if effect.percent is None and effect.fade is None and times == 1:
        return effect
    return effect.model_copy(update={effect.verb: amount_of(effect, blow, position, times)})


def _chance_within(within: int, hexes: int) -> float:
    if hexes == 0:
        return 1
    chance = (within + _SURELY_OUTSIDE - hexes) / (_SURELY_OUTSIDE - _SURELY_INSIDE)
    return min(1, max(0, chance))


def _as_strike(impacts: Sequence[Impact], shooter: SeenShip, victim: SeenShip) -> Strike:
    damage = 0.0
    harm = 0.0
    shove = 0.0
    for impact in impacts:
        if not impact.is_on(victim):
            continue
        if impact.worth.damage:
            damage += impact.chance * impact.worth.damage
        elif impact.effect.push:
            shove -= impact.chance * impact.value
        else:
            harm -= impact.chance * impact.value
    others = [impact for impact in impacts if not impact.is_on(victim)]
    return Strike(damage, harm, shove, gain=expected_gain(others, shooter.side))
