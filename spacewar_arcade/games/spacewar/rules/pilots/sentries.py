"""How a sentry gun picks its shot."""

import math
from collections.abc import Sequence
from random import Random

from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, direction, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order

_PLANS_APART = 2  # hexes between the targets of one sentry's plans


def sentry_order(seen: Observation, rng: Random, other_plans: Sequence[Order] = ()) -> Order:
    """Fires at a random hex, but never along the line to another sentry.

    One that shows its plans fires at an enemy, or beside one, since its shot can be dodged.
    """
    theme = seen.theme
    me = seen.ships[seen.seat]
    centres = seen.field.centres
    here = me.known.at
    ready = [(weapon_id, weapon) for weapon_id, weapon in seen.ready().items() if weapon.is_aimed]
    if not ready:
        return Order(here)
    action, weapon = ready[seen.turn % len(ready)]
    zone = hulls.square(theme.size_of(me.identity.race) + weapon.size)
    others = [
        ship for ship in seen.ships if ship.alive and ship.identity.is_sentry and ship is not me
    ]

    def is_clear(place: Hex) -> bool:
        way = direction(centres[here], centres[place])
        for ship in others:
            meets_at = hulls.beam_length(zone, centres[ship.known.at], centres[here], way, width=0)
            if meets_at < math.inf:
                return False
        return True

    targets = seen.helm(action).targets(here)
    if not targets:
        return Order(here)
    clear_targets = [place for place in targets if is_clear(place)]
    targets = clear_targets or targets
    if me.identity.plans:
        targets = _nearest_to_an_enemy(seen, targets, other_plans)
    return Order(here, action, rng.choice(targets))


def _nearest_to_an_enemy(
    seen: Observation, targets: list[Hex], other_plans: Sequence[Order]
) -> list[Hex]:
    """Keeps the targets that are nearest to the nearest enemy, and apart from the other plans'."""
    here = seen.ships[seen.seat].known.at
    enemies = [ship.position.at for ship in seen.enemies if ship.position]
    taken = [plan.target for plan in other_plans if plan.target]
    free = [at for at in targets if all(distance(at, other) >= _PLANS_APART for other in taken)]
    if not (enemies and free):
        return targets
    enemy = min(enemies, key=lambda at: distance(here, at))
    gap = min(distance(at, enemy) for at in free)
    return [at for at in free if distance(at, enemy) == gap]
