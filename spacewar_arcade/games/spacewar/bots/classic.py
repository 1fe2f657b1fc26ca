"""The original game's computer player: random moves, and shots near an enemy."""

from random import Random

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

_JUMP_CHANCE = 0.5  # A ship that holds its fire and can jump does so this often.


def classic(seen: Observation, rng: Random) -> Order:
    action = rng.choice((HOLD_FIRE, *seen.ready()))
    helm = seen.helm(action)
    field = seen.field
    if action == HOLD_FIRE and helm.can_jump and rng.random() < _JUMP_CHANCE:
        return Order(rng.choice(list(filter(helm.can_reach, field.hexes))))
    moves = [place for place in helm.flights if place != helm.at]
    destination = rng.choice(moves or helm.flights)  # It stays put only if it must.
    if not (helm.weapon and helm.weapon.is_aimed):
        return Order(destination, action)
    targets = helm.targets(destination, among=_near_enemies(seen))
    if not targets:
        targets = helm.targets(destination)
    if targets:
        return Order(destination, action, rng.choice(targets))
    return Order(rng.choice(seen.helm(HOLD_FIRE).flights))


def _near_enemies(seen: Observation) -> list[Hex]:
    """Returns the hexes within half a move of each visible enemy."""
    near = set()
    for enemy in seen.enemies:
        if position := enemy.position:
            who = enemy.identity
            speed = min(position.speed + seen.theme.speed_change_of(who.race), who.stats.engine)
            near.update(seen.field.within(position.at, speed // 2))
    return sorted(near)
