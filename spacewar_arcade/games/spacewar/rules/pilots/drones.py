"""The pilot of a spawned ship that fights: it closes in on the nearest enemy, and fires.

A weapon that only mends is turned on the nearest ally that is hurt.
It thinks far less than a bot, so that a dozen of them hold no turn up.
"""

import math
from collections.abc import Sequence
from random import Random

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, Weapon
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.movement import straight_ahead
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.seekers import closest_pass
from spacewar_arcade.games.spacewar.rules.ships.outfit import compulsion_of
from spacewar_arcade.games.spacewar.rules.state import Order

_STAND_OFF = 3  # hexes that it keeps from its enemy, if its weapons reach that far
_BY_A_FRIEND = 2  # hexes that it keeps from a friend that it waits beside
_CLEARANCE = 0.72  # Two boxes may touch if their middles pass within this share of both sizes.
_PLANS_APART = 2  # hexes between the ends of one drone's plans
_FAR_AWAY = 200  # A ship that flees would keep this many hexes away, if the field had room.
_LONG_RANGE = 8  # It fires no farther than this, whatever a weapon's range.
# This is the chance that it aims where the enemy will be, and not where it is.
_LEADS = {"easy": 0.0, "classic": 0.0, "normal": 0.6, "hard": 1.0}


def _nearest(me: SeenShip, ships: list[SeenShip]) -> SeenShip | None:
    in_sight = [ship for ship in ships if ship.position and ship is not me]
    return min(in_sight, key=lambda ship: distance(me.known.at, ship.known.at), default=None)


def _expected_hex(seen: Observation, ship: SeenShip) -> Hex:
    ahead = straight_ahead(seen.field, ship.known)
    centres = seen.field.centres
    return min(seen.field.hexes, key=lambda place: math.dist(centres[place], ahead))


def _destination(
    seen: Observation, action: str, goal: Hex, stand_off: int, other_plans: Sequence[Order]
) -> Hex:
    """Returns the hex that is most nearly that far from the goal, and clear of other ships.

    It also keeps clear of where the drone's other plans end, so that they differ.
    """
    others = [
        ship for ship in seen.ships if ship.alive and ship.position and ship.seat != seen.seat
    ]
    me = seen.ships[seen.seat]
    centres = seen.field.centres
    size = seen.theme.size_of(me.identity.race)
    ends = {
        ship.seat: ship.order.destination if ship.order else _expected_hex(seen, ship)
        for ship in others
    }

    def collides(place: Hex) -> bool:
        for ship in others:
            gap = closest_pass(
                centres[me.known.at],
                centres[place],
                centres[ship.known.at],
                centres[ends[ship.seat]],
            )
            if gap < _CLEARANCE * (size + seen.theme.size_of(ship.identity.race)):
                return True
        return False

    def cost(place: Hex) -> tuple[bool, bool, bool, float]:
        terrain = seen.ground.terrain.get(place)
        hurts = bool(terrain and any(effect.damage for effect in terrain.all_effects))
        steps = seen.ground.steps(place, goal, may_shoot=False)
        repeats = any(distance(place, plan.destination) < _PLANS_APART for plan in other_plans)
        return collides(place), hurts, repeats, abs(steps - stand_off)

    return min(seen.helm(action).flights, key=cost)


def _mends_others(weapon: Weapon) -> bool:
    """Whether a weapon is meant for allies: it repairs another ship, and does no damage."""
    usual_target = "other" if weapon.is_aimed else "self"
    if weapon.damage or any(effect.damage for effect in weapon.effects):
        return False
    return any(effect.repair and (effect.to or usual_target) != "self" for effect in weapon.effects)


def _order_with(
    seen: Observation,
    action: str,
    target_ship: SeenShip,
    is_leading: bool,
    other_plans: Sequence[Order],
) -> Order | None:
    """Returns an order that uses a weapon on that ship, or None if it is out of reach."""
    weapon = seen.theme.weapons[action]
    expected = _expected_hex(seen, target_ship)
    reach = min(weapon.range or _LONG_RANGE, _LONG_RANGE)
    radii = [effect.within for effect in weapon.effects if effect.within and not weapon.is_aimed]
    destination = _destination(seen, action, expected, min(_STAND_OFF, reach, *radii), other_plans)
    if not weapon.is_aimed:
        is_too_far = radii and distance(destination, expected) > max(radii)
        return None if is_too_far else Order(destination, action)
    # A beam fires early in the turn, when the other ship has hardly moved.
    target = expected if is_leading and weapon.kind == "projectile" else target_ship.known.at
    is_in_range = distance(seen.ships[seen.seat].known.at, target) <= reach
    if is_in_range and not seen.helm(action).why_not_aim(destination, target):
        return Order(destination, action, target)
    return None


def drone_order(seen: Observation, rng: Random, other_plans: Sequence[Order] = ()) -> Order:
    me = seen.ships[seen.seat]
    assert me.identity.spawning
    allies = [ship for ship in seen.ships if ship.alive and ship.side == me.side]
    enemy = _nearest(me, seen.enemies)
    patient = _nearest(me, [ship for ship in allies if ship.shields < ship.identity.stats.shields])
    is_leading = rng.random() < _LEADS[me.identity.spawning.pilot]
    ready = list(seen.ready().items())
    rng.shuffle(ready)
    for action, weapon in ready:
        target_ship = patient if _mends_others(weapon) else enemy
        if target_ship and (
            order := _order_with(seen, action, target_ship, is_leading, other_plans)
        ):
            return order
    weapons = seen.weapons().values()
    is_medic = bool(weapons) and all(map(_mends_others, weapons))
    if enemy and not is_medic:
        goal = _expected_hex(seen, enemy)
        return Order(_destination(seen, HOLD_FIRE, goal, _STAND_OFF, other_plans))
    # It keeps near its friends until there is something to do.
    friend = patient or _nearest(me, allies) or me
    return Order(_destination(seen, HOLD_FIRE, friend.known.at, _BY_A_FRIEND, other_plans))


def compelled_order(seen: Observation, rng: Random) -> Order:
    """Returns the order of a ship with an ability that `compels` it."""
    me = seen.ships[seen.seat]
    compulsion = compulsion_of(seen.theme, me.identity.race, me.outfit)
    assert compulsion
    kind, giver = compulsion
    target_ship = _nearest(me, seen.enemies)
    if kind in ("betray", "obey"):
        allies = [ship for ship in seen.ships if ship.alive and ship not in seen.enemies]
        # Its shot must not point to an ally that enemies cannot see.
        target_ship = _nearest(me, [ship for ship in allies if not ship.cloaked])
    elif giver is not None and seen.ships[giver] in seen.enemies and seen.ships[giver].position:
        target_ship = seen.ships[giver]
    if target_ship is None:
        return Order(_destination(seen, HOLD_FIRE, me.known.at, 0, ()))
    if kind == "flee":
        return Order(_destination(seen, HOLD_FIRE, target_ship.known.at, _FAR_AWAY, ()))
    harmful = [action for action, weapon in seen.ready().items() if not _mends_others(weapon)]
    for action in rng.sample(harmful, len(harmful)):
        if order := _order_with(seen, action, target_ship, is_leading=True, other_plans=()):
            return order
    return Order(_destination(seen, HOLD_FIRE, _expected_hex(seen, target_ship), _STAND_OFF, ()))
