"""What every verb is, and what it is given to work with."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.checks import LARGEST_VARIABLE
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Consequence, Origin
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
from spacewar_arcade.games.spacewar.rules.movement import scaled
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.i18n import Message


@dataclass(frozen=True)
class Occasion:
    """Why a list of effects runs, and between which ships."""

    origin: Origin
    source: Fighter  # Terrain has the ship that stands on it, and an event the player's ship.
    other: Fighter | None = None
    way: Point | None = None  # in which a weapon struck
    giver: Seat | None = None  # of the status whose trigger this is
    depth: int = 0  # This many effects have set each other off to get here.
    blow: int = 0  # the damage of the hit that it follows
    underfoot: Hex | None = None  # the hex of the terrain whose effects these are
    aim: Hex | None = None  # for a weapon's `aimed` and `landed` effects

    @property
    def author(self) -> Seat | None:
        """The ship whose doing it is. Terrain and events are nobody's."""
        return self.source.seat if self.origin.kind in ("weapon", "ability") else None

    @property
    def usual_target(self) -> str:
        """Whom an effect with no `to` reaches."""
        is_from_outside = self.origin.kind in ("weapon", "terrain") and self.other is not None
        return "other" if is_from_outside else "self"

    def hex_for(self, effect: Effect) -> Hex | None:
        """Returns the hex that an effect is meant for, if that is not simply a ship's."""
        return Hex(*effect.at) if effect.at else self.aim


def amount_of(effect: Effect, blow: int, position: int, times: int = 1) -> int:
    """Returns an effect's damage or repair after a hit of `blow`, for the ship at a position."""
    amount = (effect.damage or effect.repair or 0) + blow * (effect.percent or 0) // 100
    amount = min(amount * times, LARGEST_VARIABLE)
    return amount if effect.fade is None else scaled(amount, effect.fade**position)


@dataclass(frozen=True)
class EffectUse:
    """One effect, about to reach one ship."""

    arena: Arena
    occasion: Occasion
    effect: Effect
    ship: Fighter
    position: int = 0  # This many ships were reached before it.
    times: int = 1  # what its `per` has come to

    @property
    def amount(self) -> int:
        return amount_of(self.effect, self.occasion.blow, self.position, self.times)

    @property
    def named_hex(self) -> Hex | None:
        return self.occasion.hex_for(self.effect)

    @property
    def credited(self) -> Seat | None:
        """Who answers for it. What a status does to its bearer is the doing of whoever gave it."""
        occasion = self.occasion
        if self.ship is occasion.source and occasion.giver is not None:
            return occasion.giver
        return occasion.author

    @property
    def is_secret(self) -> bool:
        """Whether it could tell enemies something new of an unseen ship."""
        occasion = self.occasion
        if occasion.origin.kind == "event" and self.effect.verb in ("say", "set", "add"):
            return False  # The story is for all to know.
        if self.named_hex and self.effect.verb in ("spawn", "terrain"):
            return False  # That hex says nothing of where the ship is.
        is_struck = occasion.origin.kind == "weapon" and self.ship is occasion.other
        if is_struck and self.effect.verb in ("damage", "give", "take"):
            return False  # Everyone saw the hit.
        return self.arena.is_unseen(self.ship)

    def record(
        self,
        amount: int = 0,
        name: str = "",
        at: Hex | None = None,
        lines: tuple[SceneLine, ...] = (),
        stacks: int = 0,
    ) -> None:
        origin = self.occasion.origin
        consequence = Consequence(
            origin=origin,
            source=None if origin.kind == "event" else self.occasion.source.seat,
            seat=self.ship.seat,
            verb=self.effect.verb,
            amount=amount,
            name=name,
            at=at,
            lines=lines,
            stacks=stacks,
            is_secret=self.is_secret,
        )
        self.arena.consequences.append(consequence)


class Worth(NamedTuple):
    """What an effect means for a ship. Shields stand apart, as they decide whether it survives."""

    damage: int = 0  # before its armour
    repair: int = 0  # however few shields it lacks
    points: float = 0  # all else that its side gains, in points of shields. A loss is below zero.


class Appraiser(Protocol):
    """A bot's judgement of what a verb cannot value alone: what that ship's side gains by it."""

    def ability_on(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        """Values being given that ability now."""

    def status_on(self, ship: SeenShip, ability_id: str) -> float:
        """Values a status that the ship may hold, for the turns that are left."""

    def push_of(self, ship: SeenShip, effect: Effect) -> float: ...

    def passengers_of(self, ship: SeenShip) -> float: ...

    def race_for(self, ship: SeenShip, race: str) -> float: ...

    def reload_of(self, ship: SeenShip) -> float: ...

    def weapons_on(self, ship: SeenShip, weapon_ids: tuple[str, ...]) -> float: ...

    def weapon_for(self, ship: SeenShip, weapon_id: str) -> float: ...

    def spawn_by(self, ship: SeenShip, effect: Effect) -> float: ...

    def terrain_under(self, ship: SeenShip, kind_id: str) -> float: ...

    def variable_for(self, ship: SeenShip, name: str, value: int, is_added: bool) -> float: ...


class Verb:
    # A lost ship still has a hex, and can still speak or count, but nothing can be done to it.
    reaches_wrecks = False
    # Its worth goes to the source's side, whichever ship it reaches.
    serves_source = False

    def apply(self, use: EffectUse) -> None:
        raise NotImplementedError

    def describe(self, theme: Theme, effect: Effect) -> Message | None:
        """Says in a few words what it does. None keeps it from the players."""
        raise NotImplementedError

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> Worth:
        """Tells bots what it means for the ship that it reaches."""
        raise NotImplementedError
