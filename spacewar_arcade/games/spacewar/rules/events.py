"""The record of a turn: all that a view needs to play it back and explain it."""

from dataclasses import dataclass, replace
from typing import Literal

from spacewar_arcade.engine.rules import ALL, Seat
from spacewar_arcade.games.spacewar.rules.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.state import Action

Cause = Literal["phasers", "torpedo", "collision", "explosion"]


@dataclass(frozen=True)
class Flight:
    """One ship's turn. A place that the onlooker may not know is None."""

    seat: Seat
    action: Action
    shields: int  # at the start
    start: Hex | None
    end: Hex | None
    turns_from: Point | None
    heading: Point | None
    jumps: bool
    was_cloaked: bool
    cloaked: bool
    seen_by: tuple[Seat, ...]  # allies and the dead, who see through its cloak
    glimpses: tuple[tuple[int, Point], ...] = ()  # the ticks on which a hit gave it away


@dataclass(frozen=True)
class Pulse:
    seat: Seat
    tick: int
    start: Point
    end: Point


@dataclass(frozen=True)
class TorpedoRun:
    seat: Seat
    start: Point
    end: Point
    end_tick: int
    fate: Literal["hit", "lost", "phasers", "torpedo"]
    stopped_by: Seat | None = None


@dataclass(frozen=True)
class Hit:
    tick: int
    cause: Cause
    by: Seat
    seat: Seat
    damage: int
    at: Point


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
    torpedoes: tuple[TorpedoRun, ...]
    hits: tuple[Hit, ...]
    repairs: tuple[Repair, ...]
    explosions: tuple[Explosion, ...]


def as_seen_by(turn: Turn, seat: Seat) -> Turn:
    def censored(flight: Flight) -> Flight:
        if not flight.cloaked or seat == ALL or seat in flight.seen_by:
            return flight
        hidden = replace(flight, end=None, heading=None)
        return replace(hidden, start=None, turns_from=None) if flight.was_cloaked else hidden

    return replace(turn, flights=tuple(map(censored, turn.flights)))
