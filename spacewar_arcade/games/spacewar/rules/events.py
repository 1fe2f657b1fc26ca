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
Fate = Literal["hit", "lost", "shot", "met", "blocked"]


@dataclass(frozen=True)
class Flight:
    """One ship's turn. A place that the onlooker may not know is None."""

    seat: Seat
    action: str
    shields: int  # at the start
    start: Hex | None
    end: Hex | None
    turns_from: Point | None
    heading: Point | None
    jumps: bool
    was_cloaked: bool
    cloaked: bool
    seen_by: tuple[Seat, ...]  # who see it even so
    glimpses: tuple[tuple[int, Point], ...] = ()  # the ticks on which a hit gave it away


@dataclass(frozen=True)
class Pulse:
    seat: Seat
    weapon: str
    tick: int
    start: Point
    end: Point


@dataclass(frozen=True)
class ProjectileFlight:
    """Of one projectile."""

    seat: Seat
    weapon: str
    path: tuple[Point, ...]
    end_tick: int
    fate: Fate
    stopped_by: Seat | None = None


@dataclass(frozen=True)
class Hit:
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
    runs: tuple[ProjectileFlight, ...]
    hits: tuple[Hit, ...]
    repairs: tuple[Repair, ...]
    explosions: tuple[Explosion, ...]
    laid: tuple[Mine, ...] = ()
    bursts: tuple[Burst, ...] = ()
    pushes: tuple[Push, ...] = ()
    razed: tuple[tuple[Hex, str], ...] = ()  # terrain, with its id
    arrivals: tuple[Seat, ...] = ()  # for the next turn
    said: tuple[Text, ...] = ()


def as_seen_by(turn: Turn, seat: Seat) -> Turn:
    strangers = {f.seat for f in turn.flights if seat != ALL and seat not in f.seen_by}
    unseen = {flight.seat for flight in turn.flights if flight.cloaked} & strangers
    sly = {mine.seat for mine in turn.laid if mine.is_secret} & strangers

    def flown(flight: Flight) -> Flight:
        flight = replace(flight, action=HOLD_FIRE) if flight.seat in sly else flight
        if flight.seat not in unseen:
            return flight
        hidden = replace(flight, end=None, heading=None)
        return replace(hidden, start=None, turns_from=None) if flight.was_cloaked else hidden

    def felt(hit: Hit) -> Hit:
        is_private = hit.seat in unseen and hit.cause in ("terrain", "aground")
        return replace(hit, cause="terrain", tick=0, at=None, source="") if is_private else hit

    return replace(
        turn,
        flights=tuple(map(flown, turn.flights)),
        hits=tuple(map(felt, turn.hits)),
        laid=tuple(mine for mine in turn.laid if mine.seat not in sly),
        pushes=tuple(push for push in turn.pushes if push.seat not in unseen),
    )
