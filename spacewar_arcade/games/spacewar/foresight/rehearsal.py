"""Runs a turn by the real rules, on nothing but what a seat knows and what it guesses."""

import math
from collections.abc import Mapping

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.movement import straight_ahead
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, Ship, State


def straight_on(seen: Observation, seat: int) -> Hex:
    """Returns where a ship ends if it keeps its course and speed as nearly as it can."""
    centres = seen.field.centres
    ahead = straight_ahead(seen.field, seen.ships[seat].known)
    flights = seen.helm(HOLD_FIRE, seat).flights
    return min(flights, key=lambda place: math.dist(centres[place], ahead))


def imagined_state(seen: Observation) -> State:
    """Returns the battle as a seat believes it to be. An unseen ship is where it was last seen."""
    ships = tuple(
        Ship(
            ship.identity,
            ship.known,
            ship.shields,
            ship.last_seen,
            ship.cloaked,
            ship.tally,
            is_waiting=ship.is_waiting,
            carrier=ship.carrier,
            is_doomed_aboard=ship.is_doomed_aboard,
            leg=ship.leg,
            outfit=ship.outfit,
            outfit_as_known=ship.outfit,
        )
        for ship in seen.ships
    )
    entrants = tuple(Entrant(ship.identity.race) for ship in seen.seated_ships)
    setup = Setup(seen.theme_id, seen.theme, entrants, masks=seen.masks, mission=seen.mission)
    return State(
        setup,
        seen.teams,
        ships,
        orders=(),
        turn=seen.turn,
        grid=seen.grid,
        wear=seen.wear,
        mines=seen.mines,
        progress=seen.progress,
        variables=seen.variables,
        terrain_ages=seen.terrain_ages,
    )


def rehearse(seen: Observation, guesses: Mapping[int, Order]) -> Turn:
    """Runs a turn. A ship with no guess follows its first plan, or else flies straight on.

    An unseen one is left out.
    """

    def order(ship: SeenShip) -> Order | None:
        if not ship.alive or not (ship.position or ship.seat in guesses):
            return None
        told = guesses.get(ship.seat) or next(iter(possible_orders(seen, ship)), None)
        return told or Order(straight_on(seen, ship.seat))

    _after, turn = fight(imagined_state(seen), [order(ship) for ship in seen.ships])
    return turn
