"""Checks what a host has sent, so that a faulty or forged battle cannot crash a guest's window."""

import math
from collections.abc import Collection, Sequence
from dataclasses import astuple
from functools import partial

from spacewar_arcade.games.spacewar.rules.data.characters import MOST_PLANS
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN, VERB_KEYS
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission
from spacewar_arcade.games.spacewar.rules.data.references import is_known, references_in
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.effects.spawning import MOST_SPAWNED
from spacewar_arcade.games.spacewar.rules.events import EVADED, USED_UP, Consequence, Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Position

_LARGEST = 10**15  # of a ship's figures
_LARGEST_MASK = 32  # cells a side


def is_valid_position(seen: Observation, turns: Sequence[Turn], seats: int, is_due: bool) -> bool:
    """Whether all is as a real battle could have it. Each check relies on those before it."""
    if not _are_references_valid(seen):
        return False
    if not (_are_ships_valid(seen, seats) and _is_field_valid(seen)):
        return False
    if not all(_is_turn_valid(seen, turn) for turn in turns):
        return False
    if seen.mission and not _is_mission_valid(seen, seen.mission):
        return False
    can_move = bool(seen.me and seen.me.alive and seen.me.position)
    return can_move or not is_due


def _are_references_valid(seen: Observation) -> bool:
    theme = seen.theme
    abilities = {ability for race in theme.ship_ids for ability in theme.race(race).abilities}
    if not abilities <= theme.abilities.keys():
        return False
    return all(map(partial(is_known, theme), references_in(theme, seen.mission)))


def _is_consequence_valid(seen: Observation, consequence: Consequence) -> bool:
    theme = seen.theme
    origin = consequence.origin
    homes: dict[str, Collection[str]] = {
        "weapon": theme.weapons,
        "ability": theme.abilities,
        "terrain": theme.terrain,
    }
    names: dict[str, Collection[str]] = {
        "give": theme.abilities,
        "take": theme.abilities,
        "spawn": theme.ship_ids,
        "become": theme.ship_ids,
        "terrain": (*theme.terrain, OPEN_TERRAIN),
    }
    seats = range(len(seen.ships))
    return (
        consequence.verb in (*VERB_KEYS, USED_UP, EVADED)
        and (origin.kind == "event" or origin.id in homes[origin.kind])
        and (consequence.verb not in names or consequence.name in names[consequence.verb])
        and consequence.seat in seats
        and consequence.source in (None, *seats)
        and (consequence.at is None or consequence.at in seen.field.centres)
    )


def _are_ships_valid(seen: Observation, seats: int) -> bool:
    count = len(seen.ships)
    if seen.turn < 1 or [ship.seat for ship in seen.ships] != list(range(count)):
        return False
    if seen.seated_ships != seen.ships[:seats] or not seats <= count <= seats + MOST_SPAWNED:
        return False
    named_seats = set(seen.fallen)
    for ship in seen.ships:
        named_seats.update(ship.tally.kills)
        if ship.identity.commander is not None:
            named_seats.add(ship.identity.commander)
        if ship.identity.owner is not None:
            named_seats.add(ship.identity.owner)
    return (
        named_seats <= set(range(seats))
        and all(_is_ship_valid(seen, ship) for ship in seen.ships)
        and all(map(_is_mask_valid, seen.masks.values()))
    )


def _is_ship_valid(seen: Observation, ship: SeenShip) -> bool:
    theme = seen.theme
    identity = ship.identity
    positions = [ship.position, ship.last_seen.position, *(deed.start for deed in ship.deeds)]
    orders = list(ship.plans)
    if ship.order:
        orders.append(ship.order)
    ordered_hexes = [place for order in orders for place in (order.destination, order.target)]
    actions = (*theme.weapons, HOLD_FIRE, SELF_DESTRUCT)
    return (
        identity.race in theme.ship_ids
        and 0 <= identity.rank < len(theme.rules.ranks)
        and all(0 <= figure <= _LARGEST for figure in astuple(identity.stats))
        and ship.leg >= 0
        and ship.carrier in (None, *range(len(seen.ships)))
        and len(ship.plans) <= identity.plans <= MOST_PLANS
        and all(order.action in actions for order in orders)
        and all(status.ability in theme.abilities for status in ship.outfit.statuses)
        and all(status.by in (None, *range(len(seen.ships))) for status in ship.outfit.statuses)
        and set(ship.outfit.weapons or ()) <= theme.weapons.keys()
        and ship.tally.uses.keys() <= theme.weapons.keys()
        and all(_is_on_field(seen, position) for position in positions if position)
        and all(place in seen.field.centres for place in ordered_hexes if place)
    )


def _is_on_field(seen: Observation, position: Position) -> bool:
    return (
        position.at in seen.field.centres
        and 0 <= position.speed <= _LARGEST
        and all(map(math.isfinite, position.heading))
    )


def _is_mask_valid(mask: Mask) -> bool:
    return 0 < len(mask) <= _LARGEST_MASK and all(len(row) == len(mask) for row in mask)


def _is_field_valid(seen: Observation) -> bool:
    field = seen.field
    row_lengths = [field.row_length(row + 1) for row in range(field.rules.rows)]
    if seen.grid and list(map(len, seen.grid)) != row_lengths:
        return False
    return all(
        mine.weapon in seen.theme.weapons
        and mine.at in field.centres
        and 0 <= mine.seat < len(seen.ships)
        for mine in seen.mines
    )


def _weapons_in(turn: Turn) -> set[str]:
    weapons = {hit.source for hit in turn.all_hits if hit.cause == "weapon"}
    for events in (turn.pulses, turn.runs, turn.laid, turn.bursts):
        weapons.update(event.weapon for event in events)
    return weapons


def _hexes_in(turn: Turn) -> set[Hex | None]:
    hexes: set[Hex | None] = {at for at, _kind in turn.razed}
    for flight in turn.flights:
        hexes.update((flight.start, flight.end))
    for push in turn.pushes:
        hexes.update((push.start, push.end))
    hexes.update(mine.at for mine in turn.laid)
    hexes.update(explosion.at for explosion in turn.explosions)
    return hexes


def _is_turn_valid(seen: Observation, turn: Turn) -> bool:
    hits = turn.all_hits
    terrain = {hit.source for hit in hits if hit.cause == "terrain" and hit.source}
    terrain |= {kind for _at, kind in turn.razed}
    affected_seats = {hit.seat for hit in hits}
    for events in (turn.pushes, turn.repairs, turn.explosions):
        affected_seats.update(event.seat for event in events)
    return (
        _weapons_in(turn) <= seen.theme.weapons.keys()
        and terrain <= seen.theme.terrain.keys()
        and _hexes_in(turn) <= {None, *seen.field.hexes}
        and affected_seats <= set(range(len(seen.ships)))
        and all(_is_consequence_valid(seen, consequence) for consequence in turn.consequences)
        and all(len(projectile.path) > 1 for projectile in turn.runs)
        and all(0 <= seat < len(seen.ships) for seat in (*turn.arrivals, *turn.vanished))
    )


def _is_mission_valid(seen: Observation, mission: Mission) -> bool:
    ids = [None, *(ship.id for ship in mission.ships)]
    conditions = mission.conditions
    places = [at for ship in mission.ships for at in ship.route]
    steps = [step for ship in mission.ships for step in ship.orders]
    places += [at for step in steps for at in (step.to, step.at) if at]
    places += [condition.place for condition in conditions if condition.place]
    return (
        len(mission.ships) == len(seen.seated_ships)
        and any(ship.pilot == PLAYER for ship in mission.ships)
        and len(seen.progress.counts) in (0, len(conditions))
        and all(condition.ship_id in ids for condition in conditions)
        and all(place in seen.field.centres for place in places)
    )
