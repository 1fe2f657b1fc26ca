"""How a sentry gun picks its shot."""

import math
from random import Random

from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, direction
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order


def sentry_order(seen: Observation, rng: Random) -> Order:
    """Fires at a random hex, but never along the line to another sentry."""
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
    return Order(here, action, rng.choice(clear_targets or targets))
