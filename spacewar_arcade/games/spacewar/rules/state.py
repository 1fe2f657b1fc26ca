"""The values that a battle is made of: its setup, its ships and their orders.

Saves, replays and the network carry them under these field names.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.data.effects import SpawnPilot, Variable
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask
from spacewar_arcade.i18n import Text


class Action(StrEnum):
    """The actions of a ship with the standard weapons. Any other weapon's action is its id."""

    NONE = "none"
    PHASERS = "phasers"
    TORPEDO = "torpedo"
    SELF_DESTRUCT = "self-destruct"


@dataclass(frozen=True)
class Order:
    destination: Hex
    action: str = HOLD_FIRE
    target: Hex | None = None
    alternatives: tuple["Order", ...] = ()  # the other plans of a ship that shows several

    @property
    def plans(self) -> tuple["Order", ...]:
        """The order itself and its alternatives, each standing alone."""
        return (Order(self.destination, self.action, self.target), *self.alternatives)


WITHDRAWAL = Order(Hex(0, 0), "")  # This move takes a seat's latest order of the turn back.
MOST_WITHDRAWALS = 12  # by a seat in a turn, so that nobody can hold a table up with them


@dataclass(frozen=True)
class Stats:
    """A ship's figures. Other weapons' damage keeps in step with `phasers` or `torpedo`."""

    shields: int
    phasers: int
    torpedo: int
    engine: int


@dataclass(frozen=True)
class Entrant:
    """A ship as it is entered for a battle. What is left as None is picked at the start."""

    race: str  # a race, a random group or "sentry"
    rank: int = 0
    stats: Stats | None = None
    captain: str | None = None
    ship: str | None = None
    at: Hex | None = None  # otherwise its side's start
    speed: int | None = None
    side: int | None = None
    commander: Seat | None = None  # an earlier seat, which gives this ship's orders too
    build: Stats | None = None  # in place of `stats`: its figures if it had no hull of its own


@dataclass(frozen=True)
class Setup:
    theme_id: str
    theme: Theme  # with a field of the map's size
    entrants: tuple[Entrant, ...]
    teams: bool = False
    masks: dict[str, Mask] = field(default_factory=dict)  # by race, for pixel-perfect hits
    map_id: str = ""
    grid: Grid = ()  # with the digits of the starts
    mission_id: str = ""
    mission: Mission | None = None  # its ships are in the order of the seats
    planners: tuple[Seat, ...] | None = None  # the seats that spend bonus points with sense
    is_assisted: bool = False  # It was taken up again from an earlier turn.
    variables: dict[str, int] = field(default_factory=dict)  # in place of their `start`
    secret_seats: tuple[Seat, ...] = ()  # These show no plans, and never change sides.

    @property
    def declared_variables(self) -> dict[str, Variable]:
        return self.theme.variables | (self.mission.variables if self.mission else {})

    @property
    def has_sides(self) -> bool:
        """Whether any ship was put on a side, or under another's command."""
        return any(
            entrant.side is not None or entrant.commander is not None for entrant in self.entrants
        )


@dataclass(frozen=True)
class Spawning:
    """How a spawned ship came to be. It follows the seats' ships in the list, and is no seat."""

    owner: Seat | None  # the seat that scores with it; None if a mission's event brought it
    pilot: SpawnPilot
    last_turn: int | None = None  # It vanishes at the end of that turn.
    joins: bool = False  # If it survives, it joins a campaign's fleet.


@dataclass(frozen=True)
class Allegiance:
    """Whose a ship was, before an effect made it obey an enemy."""

    side: int
    commander: Seat | None
    plans: int


@dataclass(frozen=True)
class Identity:
    """Who a ship is. It is known to all, and only an effect changes it."""

    race: str
    rank: int
    captain: Text | str  # a name that a player typed is not translated
    ship: Text | str
    stats: Stats
    side: int  # allies share a side
    commander: Seat | None = None
    spawning: Spawning | None = None  # Only a ship that an effect has spawned has this.
    plans: int = 0  # It shows up to this many orders each turn, and carries out one of them.
    character: str | None = None  # how it chooses them
    turned_from: Allegiance | None = None

    @property
    def own_side(self) -> int:
        """The side that it wins or loses with, whomever it obeys now."""
        return self.turned_from.side if self.turned_from else self.side

    @property
    def is_sentry(self) -> bool:
        return self.race == SENTRY

    @property
    def owner(self) -> Seat | None:
        """The seat that scores with a spawned ship. Any other ship has none."""
        return self.spawning.owner if self.spawning else None

    @property
    def is_spawned(self) -> bool:
        return self.spawning is not None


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
    """The last moment at which a hit gave an unseen ship away."""

    turn: int
    tick: int
    at: Point


@dataclass(frozen=True)
class PastOrder:
    """What everyone saw a ship do in one turn."""

    turn: int
    start: Position
    end: Hex
    action: str
    aim: Point | None  # the way that its shot went


@dataclass(frozen=True)
class WeaponUse:
    """How a ship has used one weapon. A volley or a fan is one shot, and at most one hit."""

    fired: int = 0
    hits: int = 0
    ready_on: int = 0  # the turn on which it has reloaded
    refilled: int = 0  # This many of its shots have been given back.


@dataclass(frozen=True)
class Tally:
    """What a ship has dealt, taken and fired in the battle so far."""

    dealt: int = 0
    friendly_fire: int = 0
    taken: int = 0
    kills: tuple[Seat, ...] = ()
    uses: dict[str, WeaponUse] = field(default_factory=dict)

    def use(self, weapon: str) -> WeaponUse:
        return self.uses.get(weapon, WeaponUse())


@dataclass(frozen=True)
class Status:
    """An ability that a ship was given."""

    ability: str
    turns: int | None = None  # that it has left, with the coming one; None is the whole battle
    stacks: int = 1
    by: Seat | None = None  # who gave it, and is credited with the damage that it does


@dataclass(frozen=True)
class Outfit:
    """What a ship has beside its race's abilities, and in place of its race's weapons."""

    statuses: tuple[Status, ...] = ()
    weapons: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Spotting:
    """Where one side last saw a ship that was unseen to the others."""

    side: int
    sighting: Sighting


@dataclass(frozen=True)
class Pursuit:
    """A seeker's order for the coming turn, and the ship that it is after."""

    order: Order
    quarry: Seat | None = None


@dataclass(frozen=True)
class Ship:
    identity: Identity
    position: Position
    shields: int
    last_seen: Sighting
    cloaked: bool = False  # by an ability or by terrain
    tally: Tally = Tally()
    glimpse: Glimpse | None = None  # since it was last seen
    is_waiting: bool = False  # It has yet to arrive, or is aboard another.
    leg: int = 0  # the index of the waypoint that it is making for
    # What enemies believe of the weapons with which it has laid mines unseen.
    as_known: dict[str, WeaponUse] = field(default_factory=dict)
    # Its latest few orders. They decide nothing, and a match may have been saved without them.
    deeds: tuple[PastOrder, ...] = field(default=(), compare=False)
    outfit: Outfit = Outfit()
    outfit_as_known: Outfit = Outfit()  # Enemies learn nothing new of it while the ship is unseen.
    spottings: tuple[Spotting, ...] = ()
    pursuit: Pursuit | None = None
    carrier: Seat | None = None  # the ship that it is aboard
    is_doomed_aboard: bool = False  # It is lost if that ship is.

    @property
    def side(self) -> int:
        return self.identity.side

    @property
    def is_lost(self) -> bool:
        return self.shields < 0

    @property
    def alive(self) -> bool:
        return not (self.is_lost or self.is_waiting)


@dataclass(frozen=True)
class Mine:
    seat: Seat
    weapon: str
    at: Hex
    is_secret: bool = False  # it was laid unseen


@dataclass(frozen=True)
class SecretTerrain:
    """A hex that an unseen ship has changed. Its enemies still believe in the old symbol."""

    seat: Seat
    at: Hex
    symbol: str


@dataclass(frozen=True)
class SecretGain:
    """What an unseen ship has added to a variable. Its enemies still believe in the old value."""

    seat: Seat
    variable: str
    gain: int


@dataclass(frozen=True)
class MissionProgress:
    """How far each of a mission's conditions has come. One that has held stays met."""

    counts: tuple[int, ...] = ()  # such as turns held, or ships gone


@dataclass(frozen=True)
class State:
    setup: Setup
    teams: bool  # false when a team game had only one team
    ships: tuple[Ship, ...]
    orders: tuple[Order | None, ...]
    turn: int = 1
    fallen: tuple[Seat, ...] = ()  # in the order they exploded
    grid: Grid = ()
    wear: tuple[tuple[Hex, int], ...] = ()  # the damage to terrain that still stands
    mines: tuple[Mine, ...] = ()
    progress: MissionProgress = MissionProgress()
    withdrawals: tuple[Seat, ...] = ()  # in this turn
    variables: dict[str, int] = field(default_factory=dict)
    secret_terrain: tuple[SecretTerrain, ...] = ()
    secret_gains: tuple[SecretGain, ...] = ()
    terrain_ages: tuple[tuple[Hex, int], ...] = ()  # the turns that terrain with `lasts` has had
    opening: tuple[SceneLine, ...] = ()  # what is said before the first orders

    @property
    def seated_ships(self) -> tuple[Ship, ...]:
        """The ships that are seats to the engine. Spawned ones come after them."""
        return self.ships[: len(self.setup.entrants)]

    def has_spotted(self, onlooker: Seat, seat: Seat) -> bool:
        """Whether an ability of the onlooker's side shows it where that unseen ship is now."""
        side = self.ships[onlooker].side
        return any(
            spotting.side == side and spotting.sighting.turn == self.turn - 1
            for spotting in self.ships[seat].spottings
        )

    def commander_of(self, seat: Seat) -> Seat:
        commander = self.ships[seat].identity.commander
        return seat if commander is None else commander

    def sees_through(self, onlooker: Seat, seat: Seat) -> bool:
        """Whether the onlooker sees that ship even while it is cloaked.

        Allies do. So do the dead, but not while they could tell a living ship of their own side.
        """
        side = self.ships[onlooker].side
        if side == self.ships[seat].side:
            return True
        if not self.setup.has_sides:
            fleet = [ship for ship in self.ships if ship.identity.commander == onlooker]
            return all(ship.is_lost for ship in (self.ships[onlooker], *fleet))
        return all(ship.is_lost for ship in self.ships if ship.side == side)
