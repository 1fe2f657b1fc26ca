"""Puts a ship that must `obey` on the side of whoever gave it that status, for as long as it lasts.

A person's ship cannot change sides, since that person would then see its enemy's secrets. It
betrays its side instead, as does a ship whose giver has no seat to give orders from.
"""

from dataclasses import replace

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, PLAYER
from spacewar_arcade.games.spacewar.rules.ships.outfit import compulsion_of
from spacewar_arcade.games.spacewar.rules.state import Allegiance, Identity, State


def _restored(who: Identity) -> Identity:
    old = who.turned_from
    if old is None:
        return who
    return replace(who, side=old.side, commander=old.commander, plans=old.plans, turned_from=None)


def _can_change_sides(state: State, seat: Seat) -> bool:
    who = state.ships[seat].identity
    mission = state.setup.mission
    if who.is_sentry:
        return False
    if who.spawning:
        return who.spawning.pilot != "seeker"
    if mission is None or seat in state.setup.secret_seats:  # A person may fly a bot's ship.
        return False
    return mission.ships[seat].pilot != PLAYER


def _seat_behind(state: State, giver: Seat) -> Seat | None:
    """Returns the seat that gives orders for the giver, or for its owner."""
    who = state.ships[giver].identity
    if who.spawning:
        return None if who.spawning.owner is None else _seat_behind(state, who.spawning.owner)
    mission = state.setup.mission
    if who.is_sentry or who.turned_from or (mission and mission.ships[giver].pilot == NO_PILOT):
        return None
    return state.commander_of(giver)


def _identity_now(state: State, seat: Seat) -> Identity:
    ship = state.ships[seat]
    who = _restored(ship.identity)
    compulsion = compulsion_of(state.setup.theme, who.race, ship.outfit)
    if not (compulsion and ship.alive and _can_change_sides(state, seat)):
        return who
    kind, giver = compulsion
    if kind != "obey" or giver is None:
        return who
    master = _seat_behind(state, giver)
    if master is None:
        return who
    side = state.ships[master].identity.own_side
    old = Allegiance(who.side, who.commander, who.plans)
    plans = state.ships[master].identity.plans
    return replace(who, side=side, commander=master, plans=plans, turned_from=old)


def with_allegiances(state: State) -> State:
    ships = list(state.ships)
    for seat, ship in enumerate(ships):
        if ship.outfit.statuses or ship.identity.turned_from:
            ships[seat] = replace(ship, identity=_identity_now(state, seat))
    return replace(state, ships=tuple(ships))
