"""Which ship's details are open."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.rules.observation import Observation


def inspectable_seats(seen: Observation) -> list[int]:
    """Returns the ships that have arrived. Of the spawned ones, only those that are left."""
    return [
        ship.seat
        for ship in seen.ships
        if ship.alive or not (ship.is_waiting or ship.identity.is_spawned)
    ]


def next_among(seats: Sequence[int], inspected: int | None) -> int:
    later = (seat for seat in seats if inspected is None or seat > inspected)
    return next(later, seats[0])
