"""Takes out of a turn's record what one seat may not know."""

from dataclasses import replace

from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.events import Consequence, Flight, Hit, Turn, scene_of


def as_seen_by(turn: Turn, seat: Seat) -> Turn:
    """Returns the turn without what that seat may not know of unseen ships and secret mines."""
    # These are the ships whose secrets the seat does not share.
    strangers = {
        flight.seat for flight in turn.flights if seat != ALL and seat not in flight.seen_by
    }
    unseen = strangers & {
        flight.seat for flight in turn.flights if flight.cloaked and seat not in flight.spotted_by
    }
    if seat != ALL:  # A ship that was spawned unseen has no flight to say who sees it.
        in_hiding = {effect.seat for effect in turn.consequences if effect.is_secret}
        unseen |= in_hiding - {flight.seat for flight in turn.flights}
    secret_layers = {mine.seat for mine in turn.laid if mine.is_secret} & strangers

    def known_flight(flight: Flight) -> Flight:
        if flight.seat in secret_layers:
            flight = replace(flight, action=HOLD_FIRE)
        if flight.seat in strangers:  # Nobody learns who else has spotted a ship.
            flight = replace(flight, spotted_by=(seat,) if seat in flight.spotted_by else ())
        else:  # Nor does a ship learn that it was spotted.
            flight = replace(flight, spotted_by=flight.spotted_by if seat == ALL else ())
        if flight.seat not in unseen:
            return flight
        if flight.is_silent:
            flight = replace(flight, action=HOLD_FIRE, is_silent=False)
        flight = replace(flight, end=None, heading=None)
        if flight.was_cloaked:
            flight = replace(flight, start=None, turns_from=None)
        return flight

    def known_hit(hit: Hit) -> Hit:
        # The damage shows, but its place or its cause would give the ship away.
        if hit.seat in unseen and hit.cause in ("terrain", "effect"):
            return replace(hit, cause="terrain", by=hit.seat, tick=0, at=None, source="")
        if hit.seat in unseen and hit.cause == "aground":
            return replace(hit, cause="terrain", tick=0, at=None, source="")
        return hit

    def is_known(consequence: Consequence) -> bool:
        return not (consequence.is_secret and consequence.seat in unseen)

    consequences = tuple(filter(is_known, turn.consequences))
    return replace(
        turn,
        flights=tuple(map(known_flight, turn.flights)),
        hits=tuple(map(known_hit, turn.hits)),
        laid=tuple(mine for mine in turn.laid if mine.seat not in secret_layers),
        pushes=tuple(push for push in turn.pushes if push.seat not in unseen),
        consequences=consequences,
        # A turn that an earlier release recorded has its scene, but no consequences.
        said=scene_of(consequences) if turn.consequences else turn.said,
    )
