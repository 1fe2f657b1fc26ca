"""Stand-ins for players who do not read shown plans. A good expedition beats them all."""

from collections.abc import Generator
from dataclasses import replace
from random import Random

from spacewar_arcade.games.spacewar.api import Hex, Observation, Order, distance
from spacewar_arcade.games.spacewar.bots.levels import HARD
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, Weapon
from spacewar_arcade.games.spacewar.rules.movement import straight_ahead
from spacewar_arcade.games.spacewar.rules.observation import SeenShip

CHASING_DISTANCE = 2
WORN = 0.8  # With a smaller share of its shields than this, the staller plays for time.


def without_plans(seen: Observation) -> Observation:
    """Returns what the seat would see if its enemies kept their orders secret."""
    planners = {ship.seat for ship in seen.enemies if ship.identity.plans}
    ships = list(seen.ships)
    for seat in planners:
        identity = replace(ships[seat].identity, plans=0)
        ships[seat] = replace(ships[seat], identity=identity, plans=(), order=None)
    return replace(seen, ships=tuple(ships))


def blind(seen: Observation, rng: Random) -> Generator[None, None, Order]:
    """This is `hard`, with the plans hidden from it."""
    return HARD(without_plans(seen), rng)


def _expected_hex(seen: Observation, ship: SeenShip, share_of_turn: float) -> Hex:
    """Returns where a ship will be by its first plan, or else if it flies straight on."""
    centres = seen.field.centres
    start = complex(*centres[ship.known.at])
    end = (
        centres[ship.plans[0].destination] if ship.plans else straight_ahead(seen.field, ship.known)
    )
    point = start + (complex(*end) - start) * share_of_turn
    return min(centres, key=lambda place: abs(complex(*centres[place]) - point))


def chaser(seen: Observation, rng: Random) -> Order:
    """Flies at the nearest enemy and fires its strongest weapon at it, whatever is fired back."""
    assert seen.me
    here = seen.me.known.at
    if not seen.enemies:
        return Order(rng.choice(seen.helm(HOLD_FIRE).flights))
    enemy = min(seen.enemies, key=lambda ship: distance(here, ship.known.at))
    goal = _expected_hex(seen, enemy, share_of_turn=1)

    def gap(place: Hex) -> float:
        return abs(seen.ground.steps(place, goal) - CHASING_DISTANCE)

    ready = seen.ready()
    for action in sorted(ready, key=lambda action: -ready[action].damage * ready[action].shots):
        weapon = ready[action]
        helm = seen.helm(action)
        destination = min(helm.flights, key=gap)
        target = _expected_hex(seen, enemy, weapon.tick / seen.theme.rules.turn.ticks)
        is_in_range = weapon.range is None or distance(here, target) <= weapon.range + 1
        if weapon.is_aimed and is_in_range and not helm.why_not_aim(destination, target):
            return Order(destination, action, target)
    return Order(min(seen.helm(HOLD_FIRE).flights, key=gap))


def _mends(weapon: Weapon) -> bool:
    return weapon.kind == "device" and any(effect.repair for effect in weapon.effects)


def staller(seen: Observation, rng: Random) -> Order:
    """Chases, but keeps away and mends itself while it is worn and has the means to."""
    me = seen.me
    assert me
    docks = [
        place
        for place, terrain in seen.ground.terrain.items()
        if any(effect.repair for effect in terrain.all_effects)
    ]
    triggers = [trigger for ability in seen.abilities() for trigger in ability.all_triggers]
    mends_itself = any(
        trigger.after == "turn" and effect.repair
        for trigger in triggers
        for effect in trigger.effects
    )
    can_heal = docks or mends_itself or any(map(_mends, seen.weapons().values()))
    if me.shields >= WORN * me.identity.stats.shields or not can_heal:
        return chaser(seen, rng)

    def comfort(place: Hex) -> float:
        room = min((distance(place, ship.known.at) for ship in seen.enemies), default=0)
        return room - 2 * min((distance(place, dock) for dock in docks), default=0)

    action = next((key for key, weapon in seen.ready().items() if _mends(weapon)), HOLD_FIRE)
    return Order(max(seen.helm(action).flights, key=comfort), action)


def register() -> None:
    """Makes them known by name, as the game's own bots are."""
    BOTS.update(blind=blind, chaser=chaser, staller=staller)
