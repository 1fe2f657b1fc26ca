"""The record of a turn: all that a view needs to play it back and explain it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.effects import Moment
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.state import Mine

# A ship that is stranded, or is pushed into a wall, runs aground.
Cause = Literal["weapon", "collision", "aground", "terrain", "explosion", "effect"]
# A projectile hits a ship, flies on until it is lost, is shot down, meets another, or is blocked.
Fate = Literal["hit", "lost", "shot", "met", "blocked"]
USED_UP = "used_up"  # A consequence has this for its verb when a pickup was taken.
EVADED = "evaded"  # It has this when a weapon's hit did nothing, by `evades` or `misses`.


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
    spotted_by: tuple[Seat, ...] = ()  # who see it by an ability, without sharing its secrets
    is_silent: bool = False  # It used a device, which nobody notices while it is unseen.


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
    source: str = ""  # the id of the weapon, the terrain or the ability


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
class Origin:
    """Where an effect is written, and what set it off."""

    kind: Literal["weapon", "ability", "terrain", "event"]
    id: str = ""  # of the weapon, the ability or the terrain
    after: Moment | None = None  # an ability's trigger


@dataclass(frozen=True)
class Consequence:
    """What one effect did to one ship. Damage, repairs and pushes have their usual records too."""

    origin: Origin
    source: Seat | None  # None for a mission's event
    seat: Seat
    verb: str
    amount: int = 0  # the damage, the repair, the hexes, the turns, or what a variable gained
    name: str = ""  # the id of the ability, the race, the terrain or the variable
    at: Hex | None = None  # the hex that changed, or where a ship was spawned
    lines: tuple[SceneLine, ...] = ()
    is_secret: bool = False  # It would give away the unseen ship in `seat`.
    stacks: int = 0  # For `give`, this is how many times the ship then holds the status.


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
    said: tuple[SceneLine, ...] = ()  # the turn's scene
    consequences: tuple[Consequence, ...] = ()  # in the order in which they happened
    vanished: tuple[Seat, ...] = ()  # spawned ships whose time was up, and ships that were removed

    @property
    def all_hits(self) -> list[Hit]:
        """The hits of the turn itself, and then those of its explosions."""
        return [*self.hits, *(hit for explosion in self.explosions for hit in explosion.hits)]


def scene_of(consequences: Iterable[Consequence]) -> tuple[SceneLine, ...]:
    return tuple(line for consequence in consequences for line in consequence.lines)
