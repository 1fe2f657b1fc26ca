"""Shown plans: a ship gives up to three whole orders before anyone else, and carries one out.

They travel as one Order with `alternatives`. Which of them it is, nobody knows until the turn runs.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, PLAYER
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Race
from spacewar_arcade.games.spacewar.rules.state import Order, Setup


def plan_count(setup: Setup, seat: Seat, race_id: str) -> int:
    """Returns how many plans a seat's ship shows each turn."""
    if seat in setup.secret_seats or setup.entrants[seat].commander is not None:
        return 0
    count = setup.theme.race(race_id).plans
    if setup.mission is None:
        return count
    ship = setup.mission.ships[seat]
    follows_script = ship.pilot == NO_PILOT and race_id != SENTRY
    if follows_script or ship.pilot == PLAYER:
        return 0
    return count if ship.plans is None else ship.plans


def spawned_plan_count(race: Race, pilot: str) -> int:
    """Returns how many plans a spawned ship shows. Seekers and ships adrift choose none."""
    return 0 if pilot in (PLAYER, NO_PILOT, "seeker") else race.plans


def character_of(setup: Setup, seat: Seat, race_id: str) -> str | None:
    own = setup.mission.ships[seat].character if setup.mission else None
    return own or setup.theme.race(race_id).character


def with_secret_seats(setup: Setup, secretive: Sequence[Seat]) -> Setup:
    """Makes those seats show no plans and keep their sides. Only those that need it are noted."""
    seats = []
    for seat in secretive:
        races = setup.theme.races_in(setup.entrants[seat].race)
        if any(plan_count(setup, seat, race_id) for race_id in races):
            seats.append(seat)
    if mission := setup.mission:
        seats += [seat for seat in secretive if mission.ships[seat].pilot != PLAYER]
    return replace(setup, secret_seats=tuple(sorted({*setup.secret_seats, *seats})))


def as_one_order(plans: Sequence[Order]) -> Order:
    """Returns the move that shows those plans. One that is there twice counts once."""
    first, *others = dict.fromkeys(plans)
    return replace(first, alternatives=tuple(others))


def carried_out(order: Order, luck: Random) -> Order:
    """Picks the plan that the ship follows. A single order uses up no luck."""
    return luck.choice(order.plans) if order.alternatives else order
