"""The pilot `seeker`, which rams the nearest enemy that it sees. Its order is shown beforehand."""

import math
from dataclasses import replace

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry import hulls
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    Point,
    between,
    distance,
    field_of,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.rules.movement import Helm, straight_ahead
from spacewar_arcade.games.spacewar.rules.state import Order, Pursuit, State

_MOMENTS = 12  # Two courses are compared at this many moments of the turn.


def _quarry_of(state: State, seat: Seat) -> Seat | None:
    seeker = state.ships[seat]
    in_sight = [
        other
        for other, ship in enumerate(state.ships)
        if ship.alive and ship.side != seeker.side
        if not ship.cloaked or state.has_spotted(seat, other)
    ]
    return min(
        in_sight,
        key=lambda other: distance(seeker.position.at, state.ships[other].position.at),
        default=None,
    )


def closest_pass(start: Point, end: Point, other_start: Point, other_end: Point) -> float:
    shares = (moment / _MOMENTS for moment in range(1, _MOMENTS + 1))
    return min(
        math.dist(between(start, end, share), between(other_start, other_end, share))
        for share in shares
    )


def _meets_an_ally(state: State, seat: Seat, place: Hex) -> bool:
    """Whether a course to that hex rams an ally who flies straight on."""
    theme = state.setup.theme
    field = field_of(theme.rules.field)
    seeker = state.ships[seat]
    box = hulls.square(theme.size_of(seeker.identity.race))
    start = field.centres[seeker.position.at]
    for other, ship in enumerate(state.ships):
        is_ally = other != seat and ship.alive and ship.side == seeker.side
        if not is_ally or ship.cloaked:  # The course is shown, and must point to no unseen ship.
            continue
        course = field.centres[ship.position.at], straight_ahead(field, ship.position)
        size = theme.size_of(ship.identity.race)
        for moment in range(1, _MOMENTS + 1):
            share = moment / _MOMENTS
            at = between(start, field.centres[place], share)
            if hulls.touches(box, at, between(*course, share), size):
                return True
    return False


def _pursuit(state: State, seat: Seat) -> Pursuit:
    theme = state.setup.theme
    ground = ground_of(theme, state.grid)
    centres = ground.field.centres
    seeker = state.ships[seat]
    here = seeker.position.at
    helm = Helm(theme, ground, seeker.identity, seeker.position, HOLD_FIRE, seeker.outfit)
    quarry = _quarry_of(state, seat)
    if quarry is None:
        ahead = straight_ahead(ground.field, seeker.position)
        return Pursuit(Order(min(helm.flights, key=lambda at: math.dist(centres[at], ahead))))
    position = state.ships[quarry].position
    expected = straight_ahead(ground.field, position)

    def cost(place: Hex) -> tuple[float, float, float]:
        """Best is a hex with no wall between it and the quarry, and then the closest pass."""
        detour = ground.steps(place, position.at, may_shoot=False) - distance(place, position.at)
        gap = closest_pass(centres[here], centres[place], centres[position.at], expected)
        if gap < theme.size_of(seeker.identity.race):  # They meet, if the quarry flies straight on.
            detour = 0
        return detour, gap, math.dist(centres[place], expected)

    best, *others = sorted(helm.flights, key=cost)
    if _meets_an_ally(state, seat, best):
        # It goes round. If it waited, an ally who stands still would hold it up for good.
        clear = (at for at in others if at != here and not _meets_an_ally(state, seat, at))
        best = next(clear, best)
    return Pursuit(Order(best), quarry)


def with_pursuits(state: State) -> State:
    """Gives each seeker its order for the coming turn."""
    ships = list(state.ships)
    for seat, ship in enumerate(state.ships):
        spawning = ship.identity.spawning
        if spawning and spawning.pilot == "seeker":
            ships[seat] = replace(ship, pursuit=_pursuit(state, seat) if ship.alive else None)
    return replace(state, ships=tuple(ships))
