"""The orders of ships with no pilot, which everyone can know beforehand."""

from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, Step
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots import routes
from spacewar_arcade.games.spacewar.rules.ships.outfit import compulsion_of
from spacewar_arcade.games.spacewar.rules.state import Order


def known_order(seen: Observation, ship: SeenShip) -> Order | None:
    """Returns a ship's order if it is no secret: an ally's, a seeker's, or one with no pilot."""
    if ship.order:
        return ship.order
    if ship.position is None or ship.identity.turned_from:
        return None
    if seen.turn > 1 and compulsion_of(seen.theme, ship.identity.race, ship.outfit):
        return None
    if spawning := ship.identity.spawning:
        is_adrift = spawning.pilot == NO_PILOT and not ship.identity.is_sentry
        return _as_near_as_can_be(seen, ship, Step()) if is_adrift else None
    entry = seen.mission.ships[ship.seat] if seen.mission else None
    if entry is None or entry.pilot != NO_PILOT:
        return None
    if seen.turn <= len(entry.orders):
        return _as_near_as_can_be(seen, ship, entry.orders[seen.turn - 1])
    if ship.identity.is_sentry:
        return None
    return Order(routes.course(seen.helm(HOLD_FIRE, ship.seat), entry, ship.leg))


def possible_orders(seen: Observation, ship: SeenShip) -> tuple[Order, ...]:
    """Returns the orders of which a ship will carry one out, or none if its choice is a secret."""
    if ship.plans:
        return ship.plans
    order = known_order(seen, ship)
    return (order,) if order else ()


def _as_near_as_can_be(seen: Observation, ship: SeenShip, step: Step) -> Order:
    """Makes a legal order of a written one, which a push may have made impossible."""
    action = HOLD_FIRE
    if step.fire and not seen.why_not(step.fire, ship.seat):
        action = step.fire
    helm = seen.helm(action, ship.seat)
    goal = Hex(*step.to) if step.to else ship.known.at
    if not helm.can_reach(goal):
        goal = min(helm.flights, key=lambda place: distance(place, goal))
    if not (helm.weapon and helm.weapon.is_aimed):
        return Order(goal, action)
    target = Hex(*step.at) if step.at else None
    if helm.why_not_aim(goal, target):
        return _as_near_as_can_be(seen, ship, Step(to=step.to))
    return Order(goal, action, target)
