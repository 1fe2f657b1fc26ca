"""Runs a turn by the real rules, on nothing but what a seat knows and what it guesses."""

import math
from collections.abc import Mapping

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.movement import straight_ahead
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, Ship, State


def straight_on(seen: Observation, seat: int) -> Hex:
    """Returns where a ship ends if it keeps its course and speed as nearly as it can."""
    centres = seen.field.centres
    ahead = straight_ahead(seen.field, seen.ships[seat].known)
    flights = seen.helm(HOLD_FIRE, seat).flights
    return min(flights, key=lambda place: math.dist(centres[place], ahead))


def rehearse(seen: Observation, guesses: Mapping[int, Order]) -> Turn:
    """Runs a turn. A ship with no guess flies straight on, or is left out if it is unseen."""

    def order(ship: SeenShip) -> Order | None:
        if not ship.alive or not (ship.position or ship.seat in guesses):
            return None
        told = guesses.get(ship.seat) or known_order(seen, ship)
        return told or Order(straight_on(seen, ship.seat))

    ships = tuple(
        Ship(
            ship.identity,
            ship.known,
            ship.shields,
            ship.last_seen,
            ship.cloaked,
            ship.tally,
            is_waiting=ship.is_waiting,
            outfit=ship.outfit,
        )
        for ship in seen.ships
    )
    entrants = tuple(Entrant(ship.identity.race) for ship in seen.seated_ships)
    setup = Setup(seen.theme_id, seen.theme, entrants, masks=seen.masks, mission=seen.mission)
    state = State(
        setup,
        seen.teams,
        ships,
        orders=(),
        turn=seen.turn,
        grid=seen.grid,
        wear=seen.wear,
        mines=seen.mines,
        variables=seen.variables,
        terrain_ages=seen.terrain_ages,
    )
    _after, turn = fight(state, [order(ship) for ship in seen.ships])
    return turn
