"""Runs a turn by the real rules, on nothing but what a seat knows and what it guesses."""

from collections.abc import Mapping

from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.known_orders import known_order
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup, Ship, State


def straight_on(seen: Observation, seat: int) -> Hex:
    """Returns where a ship ends if it keeps its course and speed as nearly as it can."""
    position = seen.ships[seat].known
    centres = seen.field.centres
    ahead = complex(*centres[position.at])
    heading = complex(*position.heading)
    if position.speed and abs(heading) < 2:
        # A ship that has yet to move has a unit vector as its heading, and not its last move.
        ahead += heading / abs(heading) * seen.field.rules.hex_height * position.speed
    elif position.speed:
        ahead += heading
    flights = seen.helm(HOLD_FIRE, seat).flights
    return min(flights, key=lambda place: abs(complex(*centres[place]) - ahead))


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
        )
        for ship in seen.ships
    )
    entrants = tuple(Entrant(ship.identity.race) for ship in seen.ships)
    setup = Setup(seen.theme_id, seen.theme, entrants, masks=seen.masks)
    state = State(
        setup,
        seen.teams,
        ships,
        orders=(),
        turn=seen.turn,
        grid=seen.grid,
        wear=seen.wear,
        mines=seen.mines,
    )
    _after, turn = fight(state, [order(ship) for ship in seen.ships])
    return turn
