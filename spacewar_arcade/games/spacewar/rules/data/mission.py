"""A mission: its ships, and the conditions that win it, lose it, or make something happen."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, GetJsonSchemaHandler, model_validator

from spacewar_arcade.content.fields import (
    Drawn,
    Id,
    Names,
    OneOrMany,
    OwnSound,
    Paragraphs,
    Words,
    any_case,
)
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.characters import PlanCount
from spacewar_arcade.games.spacewar.rules.data.checks import Checks, Quantity
from spacewar_arcade.games.spacewar.rules.data.effects import (
    MOST_CARRIED,
    Effect,
    Effects,
    Variable,
)
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Place, Side, Turns
from spacewar_arcade.games.spacewar.rules.data.scenes import Speaker, Speech
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

MOST_SHIPS = 12
MOST_EVENTS = 50
MOST_STATUSES = 100  # that a ship starts with
PLAYER = "player"
NO_PILOT = "none"

# A file that leaves the pilot empty means none.
Pilot = Annotated[str, BeforeValidator(lambda pilot: any_case(pilot or NO_PILOT))]
# These are the parts of the battle screen that a lesson can leave out until it has taught them.
ControlName = Annotated[
    Literal["actions", "steps", "best-aim", "rehearse", "danger", "details", "log"],
    BeforeValidator(any_case),
]

# A condition has exactly one of these sets of keys.
_FORMS = (
    ("destroyed",),
    ("defeated",),
    ("hit",),
    ("ship", "reaches"),
    ("ship", "below"),
    ("ship", "has"),
    ("variable", "at_least"),
    ("side", "holds", "lasting"),
    ("turns",),
    ("unhurt",),
    ("within",),
)


def rows_in(grid: str) -> tuple[str, ...]:
    """Splits a grid as it is written into rows of symbols, without spaces or empty lines."""
    return tuple("".join(line.split()) for line in grid.split("\n") if line.strip())


class Step(Model):
    to: Place | None = Field(None, description="Where it moves; otherwise it stays.")
    fire: Id | None = Field(None, description="A weapon's id, or self-destruct.")
    at: Place | None = Field(None, description="The hex that it fires at.")


class MissionShip(Model):
    id: Id | None = Field(None, description="How conditions and events name it.")
    name: Words | None = Field(None, description="What players read; otherwise one of its race's.")
    race: Id = Field(description="A race, a random group or sentry.")
    side: Side = Field(description="Ships of one side are allies.")
    at: Place | None = Field(None, description="Its row and column; otherwise its side's start.")
    pilot: Pilot = Field(
        description="player, a bot's name, or none: it then only follows its route."
    )
    route: tuple[Place, ...] = Field((), max_length=200, description="Hexes that it goes through.")
    patrols: bool = Field(False, description="It begins its route again at the end.")
    arrives: Turns = Field(1, description="The first turn that it takes part in.")
    boss: bool = sparse(False, "It makes an entrance, and has a wide bar over the field.")
    rank: int = Field(0, ge=0, le=29, description="From 0. Its bonus points are spent for it.")
    speed: Hexes | None = Field(None, description="Its speed at the start.")
    shields: Amount | None = Field(None, description="In place of its hull's.")
    damage: Amount = Field(0, description="What it has taken already.")
    weapons: Annotated[tuple[Id, ...], Field(max_length=MOST_CARRIED), Names] | None = sparse(
        None, "In place of its race's."
    )
    abilities: Annotated[tuple[Id, ...], Field(max_length=MOST_STATUSES), Names] = sparse(
        (), "It has these from the start, as statuses."
    )
    lasts: dict[Id, Turns] = sparse(
        {}, "For any of its `abilities`: the turns after which it ends.", max_length=MOST_STATUSES
    )
    orders: Annotated[tuple[Step, ...], OneOrMany] = Field(
        (), max_length=200, description="With no pilot: one for each turn. Everyone sees them."
    )
    cycle: Annotated[tuple[Id, ...], Names] = Field(
        (), max_length=24, description="The only weapon that it may fire, or none, turn by turn."
    )
    plans: PlanCount | None = sparse(
        None, "With a bot for its pilot: how many orders it shows each turn; otherwise its race's."
    )
    character: Id | None = sparse(None, "How it chooses its plans; otherwise as its race does.")

    @property
    def is_piloted(self) -> bool:
        """Whether a person or a bot gives its orders."""
        return self.pilot != NO_PILOT and self.race != SENTRY

    def action_in_cycle(self, turn: int) -> str:
        """Returns the action that its `cycle` has for that turn. It must have a cycle."""
        return self.cycle[(turn - 1) % len(self.cycle)]


class Condition(Model):
    model_config = ConfigDict(validate_by_name=True)

    destroyed: Id | None = Field(None, description="That ship is gone.")
    defeated: Side | None = Field(None, description="Every ship of that side is gone.")
    hit: Id | None = Field(None, description="A weapon hits that ship.")
    ship: Id | None = Field(None, description="With reaches, below or has.")
    below: Amount | None = Field(None, description="The ship ends a turn with fewer shields.")
    reaches: Place | None = Field(None, description="The ship ends a turn there.")
    side: Side | None = Field(None, description="With holds and for.")
    holds: Place | None = Field(None, description="The side alone is within one hex of there…")
    lasting: Turns | None = Field(None, alias="for", description="…at the end of that many turns.")
    has: Id | None = sparse(None, "The ship ends a turn with that ability.")
    variable: Id | None = sparse(None, "That variable…")
    at_least: Quantity | None = sparse(None, "…has that value or more.")
    turns: int | None = Field(
        None, ge=0, le=2000, description="That many turns have been played. 0 is before the first."
    )
    unhurt: Id | None = Field(None, description="For a medal: that ship has taken no damage.")
    within: Turns | None = Field(None, description="For a medal: it is won by that turn.")

    @model_validator(mode="before")
    @classmethod
    def _with_at_least_one(cls, written: Any) -> Any:
        """A variable alone means 1 or more, as it does under `if`."""
        if isinstance(written, dict) and written.get("variable") and "at_least" not in written:
            return written | {"at_least": 1}
        return written

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        given = {key for key, value in self if value is not None}
        if not any(given == set(form) for form in _FORMS):
            forms = "; ".join(", ".join(form) for form in _FORMS).replace("lasting", "for")
            raise Fault(msg("a condition has one of these sets of keys: {names}", names=forms))
        return self

    @property
    def ship_id(self) -> str | None:
        return self.destroyed or self.hit or self.ship or self.unhurt

    @property
    def named_side(self) -> int | None:
        return self.side if self.defeated is None else self.defeated

    @property
    def needs_wrecks(self) -> bool:
        """Whether it is met by ships being destroyed."""
        return bool(self.destroyed) or self.defeated is not None

    @property
    def can_lapse(self) -> bool:
        """Whether it holds from the start until it is broken, as “unhurt” does."""
        return bool(self.unhurt or self.within)

    @property
    def place(self) -> Place | None:
        return self.reaches or self.holds


Conditions = Annotated[tuple[Condition, ...], OneOrMany]


class Event(Model):
    model_config = ConfigDict(validate_by_name=True)

    when: Condition = Field(description="A condition. Its keys may also stand in the event itself.")
    say: Speech = Field((), description="What the players are told: a line, or a list of them.")
    arrives: Annotated[tuple[Id, ...], Names] = Field(
        (), description="Ids of ships that stay away until then."
    )
    speaker: Id | None = sparse(None, "Who says the lines that name no speaker.")
    effects: Effects = sparse((), "They run with the event.")
    repeats: bool = sparse(
        False, "It happens on every turn on which its condition holds; with `turns`, that often."
    )
    checks: Checks = sparse((), "It happens only if all of these hold just then.", alias="if")

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        """Returns the effects with `say`, which is a short way to write one."""
        if not self.say:
            return self.effects
        return (Effect(say=self.say, speaker=self.speaker), *self.effects)

    @model_validator(mode="before")
    @classmethod
    def _with_when(cls, written: Any) -> Any:
        """Gathers a condition's keys under `when`, if they stand in the event itself."""
        if not isinstance(written, dict) or "when" in written:
            return written
        keys = {field.alias or name for name, field in Condition.model_fields.items()}
        when = {key: value for key, value in written.items() if key in keys}
        rest = {key: value for key, value in written.items() if key not in keys}
        return rest | {"when": when}

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        """A schema, too, lets a condition's keys stand in the event itself."""
        reference = handler(core)
        event = handler.resolve_ref_schema(reference)
        event["properties"] |= Condition.model_json_schema()["properties"]
        event.pop("required", None)
        return reference


class Mission(Model):
    shows_aliases = True

    name: Words = Field(description="What players read.")
    brief: Words | None = Field(None, description="What it is about, in a line or two.")
    text: Paragraphs = Field((), description="Paragraphs that are shown beside the battle.")
    praise: Words | None = Field(None, description="Shown when it is won.")
    hint: Words | None = Field(None, description="Shown when the player asks for it.")
    music: OwnSound = Field(None, description="A loop in place of its map's or its theme's.")
    puzzle: bool = Field(False, description="It is never saved, and can be tried again at once.")
    order: int = Field(100, description="Its place in the list of missions; lower comes first.")
    theme: Id | None = Field(None, description="For a lesson, which lies in no theme's folder.")
    map: Id | None = Field(
        None, description="A map of the theme, or random; otherwise the open field."
    )
    grid: Annotated[str | None, Drawn] = Field(
        None, description="A map of its own, written as in a map's file."
    )
    ships: tuple[MissionShip, ...] = Field(
        min_length=1, max_length=MOST_SHIPS, description="Up to twelve."
    )
    actions: Annotated[tuple[str, ...], Names] = Field(
        (), description="The player's only actions; the first is chosen at the start."
    )
    controls: Annotated[tuple[ControlName, ...], Names] | None = sparse(
        None, "The battle screen shows only these beside the field and Confirm; otherwise all."
    )
    win: Conditions = Field(
        (), max_length=12, description="Any one wins. With none, defeating all others does."
    )
    win_all: bool = Field(False, description="It takes every condition of `win`.")
    limit: Turns | None = Field(None, description="It is lost if it is not won by that turn.")
    lose: Conditions = Field(
        (), max_length=12, description="Any one loses, as does losing all of the player's ships."
    )
    medals: Conditions = Field((), max_length=3, description="Each that holds in a win is a medal.")
    events: Annotated[tuple[Event, ...], OneOrMany] = Field(
        (), max_length=MOST_EVENTS, description="Each happens once, unless it `repeats`."
    )
    variables: dict[Id, Variable] = sparse({}, "Added to the theme's.", max_length=100)
    speakers: dict[Id, Speaker] = sparse({}, "Added to the theme's.", max_length=100)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """All conditions that the mission names, each once. Progress is stored in this order."""
        events = (event.when for event in self.events)
        return tuple(dict.fromkeys((*self.win, *self.lose, *self.medals, *events)))

    @property
    def own_side(self) -> int:
        return next(ship.side for ship in self.ships if ship.pilot == PLAYER)

    @property
    def enemy_side(self) -> int | None:
        """The side of the first ship that is not on the player's, if there is one."""
        return next((ship.side for ship in self.ships if ship.side != self.own_side), None)

    def entry_of(self, seat: int) -> MissionShip | None:
        """Returns what the mission says of a ship, or None for one that an effect has spawned."""
        return self.ships[seat] if seat < len(self.ships) else None

    def seat_of(self, ship_id: str | None) -> int:
        return [ship.id for ship in self.ships].index(ship_id)

    def seats_with_id(self, ship_id: str) -> list[int]:
        """Returns the seat of that ship in a list, which is empty if there is no such ship."""
        return [seat for seat, ship in enumerate(self.ships) if ship.id == ship_id]

    def ships_in(self, condition: Condition) -> list[MissionShip]:
        """Returns the ship that a condition names, or all those of the side that it names."""
        if condition.ship_id:
            return [ship for ship in self.ships if ship.id == condition.ship_id]
        return [ship for ship in self.ships if ship.side == condition.named_side]

    def is_late(self, ship: MissionShip) -> bool:
        """Whether the ship is not on the field at the start."""
        return ship.arrives > 1 or any(ship.id in event.arrives for event in self.events)
