"""The original game's computer player: random moves, and shots near an enemy."""

from random import Random

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order


def classic(seen: Observation, rng: Random) -> Order:
    action = rng.choice((HOLD_FIRE, *seen.ready()))
    helm = seen.helm(action)
    field = seen.field
    if action == HOLD_FIRE and helm.can_jump and rng.random() < 0.5:
        return Order(rng.choice(list(filter(helm.can_reach, field.hexes))))
    destination = rng.choice([place for place in helm.flights if place != helm.at] or helm.flights)
    if not (helm.weapon and helm.weapon.is_aimed):
        return Order(destination, action)
    near = set()  # the hexes around where the visible enemies are
    for enemy in seen.enemies:
        if position := enemy.position:
            who = enemy.identity
            speed = min(position.speed + seen.theme.speed_change_of(who.race), who.stats.engine)
            near.update(field.within(position.at, speed // 2))
    if targets := helm.targets(destination, sorted(near)) or helm.targets(destination):
        return Order(destination, action, rng.choice(targets))
    return Order(rng.choice(seen.helm(HOLD_FIRE).flights))
