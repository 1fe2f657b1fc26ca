"""What every verb is, and what it is given to work with."""

from dataclasses import dataclass
from typing import Protocol

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules.arena import Arena, Fighter
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Consequence, Origin
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point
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

    @property
    def author(self) -> Seat | None:
        """The ship whose doing it is. Terrain and events are nobody's."""
        return self.source.seat if self.origin.kind in ("weapon", "ability") else None

    @property
    def usual_target(self) -> str:
        """Whom an effect with no `to` reaches."""
        is_from_outside = self.origin.kind in ("weapon", "terrain") and self.other is not None
        return "other" if is_from_outside else "self"


@dataclass(frozen=True)
class Use:
    """One effect, about to reach one ship."""

    arena: Arena
    occasion: Occasion
    effect: Effect
    ship: Fighter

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
            is_secret=self.is_secret,
        )
        self.arena.consequences.append(consequence)


class Appraiser(Protocol):
    """A bot's judgement of what a verb cannot value alone. All worth is in points of damage."""

    def damage_to(self, ship: SeenShip, damage: int) -> float:
        """Returns what that damage costs the ship, by its armour and by whether it survives."""

    def ability_on(self, ship: SeenShip, ability_id: str, turns: int | None) -> float:
        """Returns what the ship gains by being given that ability now."""

    def status_on(self, ship: SeenShip, ability_id: str) -> float:
        """Returns what the ship has of a status that it holds, for the turns that are left."""

    def push_of(self, ship: SeenShip, effect: Effect) -> float: ...

    def reload_of(self, ship: SeenShip) -> float: ...

    def weapons_on(self, ship: SeenShip, weapon_ids: tuple[str, ...]) -> float: ...

    def spawn_by(self, ship: SeenShip, effect: Effect) -> float: ...

    def terrain_under(self, ship: SeenShip, kind_id: str) -> float: ...

    def variable_for(self, ship: SeenShip, name: str, value: int, is_added: bool) -> float: ...


class Verb:
    # A lost ship still has a hex, and can still speak or count, but nothing can be done to it.
    reaches_wrecks = False

    def apply(self, use: Use) -> None:
        raise NotImplementedError

    def describe(self, theme: Theme, effect: Effect) -> Message | None:
        """Says in a few words what it does. None keeps it from the players."""
        raise NotImplementedError

    def worth(self, appraiser: Appraiser, effect: Effect, ship: SeenShip) -> float:
        """Returns what the side of the ship that it reaches gains. A loss is below zero."""
        raise NotImplementedError
