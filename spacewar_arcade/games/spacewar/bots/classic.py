"""The original game's computer player: random moves, and shots near an enemy."""

from random import Random

from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Action, Order


def classic(seen: Observation, rng: Random) -> Order:
    action = rng.choice((Action.NONE, Action.PHASERS, Action.TORPEDO))
    helm, field = seen.helm(action), seen.field
    if action == Action.NONE and helm.can_jump and rng.random() < 0.5:
        return Order(rng.choice(field.hexes))
    destination = rng.choice([place for place in helm.flights if place != helm.at] or helm.flights)
    if action == Action.NONE:
        return Order(destination)
    change = seen.theme.rules.ship.speed_change
    near = {
        place
        for enemy in seen.enemies
        if (position := enemy.position)
        for place in field.within(
            position.at, min(position.speed + change, enemy.identity.stats.engine) // 2
        )
    }
    return Order(destination, action, rng.choice(sorted(near) or field.hexes))
