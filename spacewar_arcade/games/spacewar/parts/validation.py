"""Whether a battle could come to what a host has sent."""

import math
from collections.abc import Sequence
from dataclasses import astuple

from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation

_LARGEST = 10**15  # of a ship's figures


def makes_sense(seen: Observation, turns: Sequence[Turn], seats: int, is_due: bool) -> bool:
    return (
        _ships_do(seen, seats)
        and _field_does(seen)
        and all(_turn_does(seen, turn) for turn in turns)
        and (not seen.mission or _mission_does(seen, seen.mission))
        and (not is_due or bool(seen.me and seen.me.alive and seen.me.position))
    )


def _ships_do(seen: Observation, seats: int) -> bool:
    theme, ships, hexes = seen.theme, seen.ships, seen.field.centres
    deeds = [deed for ship in ships for deed in ship.deeds]
    places = [at for ship in ships for at in (ship.position, ship.last_seen.position) if at]
    places += [deed.start for deed in deeds]
    orders = [ship.order for ship in ships if ship.order]
    masks = seen.masks.values()
    named = [seat for ship in ships for seat in (*ship.tally.kills, ship.identity.commander or 0)]
    return (
        [ship.seat for ship in ships] == list(range(seats))
        and {*seen.fallen, *named} <= set(range(seats))
        and all(ship.identity.race in theme.ship_ids and ship.leg >= 0 for ship in ships)
        and all(set(theme.race(own).abilities) <= set(theme.abilities) for own in theme.ship_ids)
        and all(0 <= ship.identity.rank < len(theme.rules.ranks) for ship in ships)
        and all(0 <= n <= _LARGEST for ship in ships for n in astuple(ship.identity.stats))
        and all(at.at in hexes and 0 <= at.speed <= _LARGEST for at in places)
        and all(math.isfinite(n) for at in places for n in at.heading)
        and all(
            {order.destination, order.target or order.destination} <= set(hexes) for order in orders
        )
        and all(ship.tally.uses.keys() <= theme.weapons.keys() for ship in ships)
        and all(0 < len(mask) <= 32 and {*map(len, mask)} == {len(mask)} for mask in masks)
        and seen.turn >= 1
    )


def _field_does(seen: Observation) -> bool:
    field, weapons = seen.field, seen.theme.weapons
    lengths = [field.row_length(row + 1) for row in range(field.rules.rows)]
    return list(map(len, seen.grid)) in ([], lengths) and all(
        mine.weapon in weapons and mine.at in field.centres and 0 <= mine.seat < len(seen.ships)
        for mine in seen.mines
    )


def _turn_does(seen: Observation, turn: Turn) -> bool:
    theme, flown = seen.theme, {flight.seat for flight in turn.flights}
    hits = [*turn.hits, *(hit for explosion in turn.explosions for hit in explosion.hits)]
    weapons = [
        one.weapon for own in (turn.pulses, turn.runs, turn.laid, turn.bursts) for one in own
    ]
    weapons += [hit.source for hit in hits if hit.cause == "weapon"]
    terrain = [hit.source for hit in hits if hit.cause == "terrain" and hit.source]
    places = [
        at for own in (turn.flights, turn.pushes) for one in own for at in (one.start, one.end)
    ]
    places += [one.at for own in (turn.laid, turn.explosions) for one in own]
    struck = (hits, turn.pushes, turn.repairs, turn.explosions)
    return (
        set(weapons) <= theme.weapons.keys()
        and {*terrain, *(own for _at, own in turn.razed)} <= theme.terrain.keys()
        and {*places, *(at for at, _own in turn.razed)} <= {None, *seen.field.hexes}
        and {one.seat for own in struck for one in own} <= flown
        and all(run.path[1:] for run in turn.runs)
        and all(0 <= seat < len(seen.ships) for seat in turn.arrivals)
    )


def _mission_does(seen: Observation, mission: Mission) -> bool:
    ids, conditions = [None, *(ship.id for ship in mission.ships)], mission.conditions
    places = [at for ship in mission.ships for at in ship.route]
    steps = [step for ship in mission.ships for step in ship.orders]
    places += [at for step in steps for at in (step.to, step.at) if at]
    places += [condition.place for condition in conditions if condition.place]
    return (
        len(mission.ships) == len(seen.ships)
        and any(ship.pilot == PLAYER for ship in mission.ships)
        and len(seen.progress.counts) in (0, len(conditions))
        and all(condition.ship_id in ids for condition in conditions)
        and all(place in seen.field.centres for place in places)
    )
