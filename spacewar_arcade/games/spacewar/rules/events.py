"""The record of a turn: all that a view needs to play it back and explain it."""

from dataclasses import dataclass, replace
from typing import Literal

from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.state import Mine
from spacewar_arcade.i18n import Text

# A ship that is stranded, or is pushed into a wall, runs aground.
Cause = Literal["weapon", "collision", "aground", "terrain", "explosion"]
# A projectile hits a ship, flies on until it is lost, is shot down, meets another, or is blocked.
Fate = Literal["hit", "lost", "shot", "met", "blocked"]


@dataclass(frozen=True)
class Flight:
    """One ship's turn. A place that the onlooker may not know is None."""

    seat: Seat
    action: str
    shields: int  # at the start
    start: Hex | None
    end: Hex | None
    turns_from: Point | None  # its heading before the turn
    heading: Point | None
    jumps: bool
    was_cloaked: bool
    cloaked: bool
    seen_by: tuple[Seat, ...]  # who see it even so
    glimpses: tuple[tuple[int, Point], ...] = ()  # the ticks on which a hit gave it away


@dataclass(frozen=True)
class Pulse:
    """One tick's worth of a beam."""

    seat: Seat
    weapon: str
    tick: int
    start: Point
    end: Point


@dataclass(frozen=True)
class ProjectileFlight:
    """The path of one projectile, and how it ended."""

    seat: Seat
    weapon: str
    path: tuple[Point, ...]
    end_tick: int
    fate: Fate
    stopped_by: Seat | None = None


@dataclass(frozen=True)
class Hit:
    """Damage that the ship in `seat` takes, from the one in `by`."""

    tick: int
    cause: Cause
    by: Seat
    seat: Seat
    damage: int
    at: Point | None
    source: str = ""  # the weapon's id, or the terrain's


@dataclass(frozen=True)
class Burst:
    """A mine goes off, or a weapon's blast."""

    seat: Seat
    weapon: str
    tick: int
    at: Hex


@dataclass(frozen=True)
class Push:
    seat: Seat
    start: Hex
    end: Hex


@dataclass(frozen=True)
class Repair:
    seat: Seat
    shields: int


@dataclass(frozen=True)
class Explosion:
    seat: Seat
    at: Hex
    hits: tuple[Hit, ...]


@dataclass(frozen=True)
class Turn:
    number: int
    flights: tuple[Flight, ...]
    pulses: tuple[Pulse, ...]
    runs: tuple[ProjectileFlight, ...]  # one for each projectile
    hits: tuple[Hit, ...]
    repairs: tuple[Repair, ...]
    explosions: tuple[Explosion, ...]
    laid: tuple[Mine, ...] = ()
    bursts: tuple[Burst, ...] = ()
    pushes: tuple[Push, ...] = ()
    razed: tuple[tuple[Hex, str], ...] = ()  # terrain, with its id
    arrivals: tuple[Seat, ...] = ()  # for the next turn
    said: tuple[Text, ...] = ()  # by a mission's events

    @property
    def all_hits(self) -> list[Hit]:
        """The hits of the turn itself, and then those of its explosions."""
        return [*self.hits, *(hit for explosion in self.explosions for hit in explosion.hits)]


def as_seen_by(turn: Turn, seat: Seat) -> Turn:
    """Returns the turn without what that seat may not know of unseen ships and secret mines."""
    # These are the ships whose secrets the seat does not share.
    strangers = {
        flight.seat for flight in turn.flights if seat != ALL and seat not in flight.seen_by
    }
    unseen = {flight.seat for flight in turn.flights if flight.cloaked} & strangers
    secret_layers = {mine.seat for mine in turn.laid if mine.is_secret} & strangers

    def known_flight(flight: Flight) -> Flight:
        if flight.seat in secret_layers:
            flight = replace(flight, action=HOLD_FIRE)
        if flight.seat not in unseen:
            return flight
        flight = replace(flight, end=None, heading=None)
        if flight.was_cloaked:
            flight = replace(flight, start=None, turns_from=None)
        return flight

    def known_hit(hit: Hit) -> Hit:
        # The damage shows, but its place or its cause would give the ship away.
        if hit.seat in unseen and hit.cause in ("terrain", "aground"):
            return replace(hit, cause="terrain", tick=0, at=None, source="")
        return hit

    return replace(
        turn,
        flights=tuple(map(known_flight, turn.flights)),
        hits=tuple(map(known_hit, turn.hits)),
        laid=tuple(mine for mine in turn.laid if mine.seat not in secret_layers),
        pushes=tuple(push for push in turn.pushes if push.seat not in unseen),
    )
