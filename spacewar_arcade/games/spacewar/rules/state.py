"""What a battle is made of."""

from dataclasses import dataclass, field
from enum import StrEnum

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.hulls import Mask
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.i18n import Text


class Action(StrEnum):
    NONE = "none"
    PHASERS = "phasers"
    TORPEDO = "torpedo"
    SELF_DESTRUCT = "self-destruct"

    @property
    def is_aimed(self) -> bool:
        return self in (Action.PHASERS, Action.TORPEDO)


@dataclass(frozen=True)
class Order:
    destination: Hex
    action: Action = Action.NONE
    target: Hex | None = None


@dataclass(frozen=True)
class Stats:
    shields: int
    phasers: int
    torpedo: int
    engine: int


@dataclass(frozen=True)
class Entrant:
    """A ship to be. What is left as None is picked when the battle starts."""

    race: str  # a race, a random group or "sentry"
    rank: int = 0
    stats: Stats | None = None
    captain: str | None = None
    ship: str | None = None
    at: Hex | None = None  # otherwise the seat's corner
    speed: int | None = None


@dataclass(frozen=True)
class Setup:
    theme_id: str
    theme: Theme
    entrants: tuple[Entrant, ...]
    teams: bool = False
    masks: dict[str, Mask] = field(default_factory=dict)  # by race, for pixel-perfect hits


@dataclass(frozen=True)
class Identity:
    """What stays the same through a battle, and is known to all."""

    race: str
    rank: int
    captain: Text | str  # a name that a player typed is not translated
    ship: Text | str
    stats: Stats
    side: int  # allies share a side

    @property
    def is_sentry(self) -> bool:
        return self.race == SENTRY


@dataclass(frozen=True)
class Position:
    at: Hex
    speed: int
    heading: Point


@dataclass(frozen=True)
class Sighting:
    """Where enemies last saw a ship, at the end of that turn (0 is the start)."""

    turn: int
    position: Position


@dataclass(frozen=True)
class Glimpse:
    """The last moment at which a hit gave a cloaked ship away."""

    turn: int
    tick: int
    at: Point


@dataclass(frozen=True)
class Tally:
    dealt: int = 0
    friendly_fire: int = 0
    taken: int = 0
    phasers_fired: int = 0
    phasers_hit: int = 0
    torpedoes_fired: int = 0
    torpedoes_hit: int = 0
    kills: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Ship:
    identity: Identity
    position: Position
    shields: int
    last_seen: Sighting
    cloaked: bool = False
    tally: Tally = Tally()
    glimpse: Glimpse | None = None  # since it was last seen

    @property
    def alive(self) -> bool:
        return self.shields >= 0


@dataclass(frozen=True)
class State:
    setup: Setup
    teams: bool  # false when a team game had only one team
    ships: tuple[Ship, ...]
    orders: tuple[Order | None, ...]
    turn: int = 1
    fallen: tuple[Seat, ...] = ()  # in the order they exploded
