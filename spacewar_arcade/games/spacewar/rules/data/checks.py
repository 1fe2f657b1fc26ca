"""Conditions and counts as authors write them. `rules/conditions/` judges them."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import Id, OneOrMany, any_case
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Side
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

LARGEST_VARIABLE = 10**9
GROUPS = ("allies", "enemies", "all")
# Each of these words stands for one ship, unless a mission gives a ship that id.
ROLES = ("self", "other", "giver", "owner")
SPAWNED = "spawned"  # For `to`, these are the ships that the source has spawned.
FIXED_TARGETS = (*ROLES, *GROUPS, SPAWNED)


def _bearing(written: object) -> object:
    """Takes “North West” and “northwest” for “north-west”."""
    if not isinstance(written, str):
        return written
    letters = "".join(filter(str.isalpha, written.lower()))
    is_compound = letters[:5] in ("north", "south") and len(letters) > 5
    return f"{letters[:5]}-{letters[5:]}" if is_compound else letters


def _target(written: object) -> object:
    """The commonest words may be written in any letter case, but a ship's id keeps its own."""
    is_fixed_word = any_case(written) in ("self", "other", *GROUPS)
    return any_case(written) if is_fixed_word else written


Quantity = Annotated[int, Field(ge=-LARGEST_VARIABLE, le=LARGEST_VARIABLE)]
Target = Annotated[Id, BeforeValidator(_target)]
Arc = Annotated[Literal["fore", "aft", "port", "starboard"], BeforeValidator(any_case)]
Bearing = Annotated[
    Literal[
        "east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"
    ],
    BeforeValidator(_bearing),
]

# This is a side of a ship: by its own heading, or by the compass.
Quarter = Arc | Bearing


class Crowd(Model):
    """The ships around one ship. Unseen ones are never counted."""

    model_config = ConfigDict(validate_by_name=True)

    ships: Annotated[Literal["allies", "enemies", "all"], BeforeValidator(any_case)] = sparse(
        "all", "That ship's own allies, its enemies, or all."
    )
    within: Hexes = sparse(1, "They are at most that many hexes from it.")
    clear: bool = sparse(False, "No terrain that stops shots lies between them and it.")
    opposite: bool = sparse(False, "They are on its far side, as seen from the source.")
    checks: "Annotated[tuple[Check, ...], OneOrMany]" = sparse(
        (), "All of these hold for them.", alias="if", max_length=4
    )

    @model_validator(mode="after")
    def _has_no_crowd_within(self) -> Self:
        # Each level would multiply the work by the number of ships.
        if any(check.looks_around for check in self.checks):
            raise Fault(msg("“{key}” does not go with “{name}”", key="near", name="near"), "if")
        return self


class Check(Model):
    """A condition under `if`. All of its keys must hold."""

    model_config = ConfigDict(validate_by_name=True)

    of: Target | None = sparse(
        None, "The ship that is asked about: self, other, giver, owner or a mission's ship id."
    )
    has: Id | None = sparse(None, "The ship has that ability, as its own or as a status.")
    below: Amount | None = sparse(None, "The ship has fewer shields.")
    below_percent: int | None = sparse(
        None, "The ship has less than that share of its shields.", ge=1, le=100
    )
    race: Id | None = sparse(None, "The ship is of that race, or of that group.")
    side: Side | None = sparse(None, "The ship is on that side.")
    spawned: bool | None = sparse(None, "Whether an effect has spawned the ship.")
    terrain: Id | None = sparse(None, "The ship is on that terrain, or on `open`.")
    speed: Hexes | None = sparse(None, "The ship has moved at least that many hexes this turn.")
    heading: Bearing | None = sparse(None, "The ship points within 45° of that way.")
    jumped: bool | None = sparse(None, "Whether the ship has jumped this turn.")
    unseen: bool | None = sparse(None, "Whether the ship ends this turn unseen.")
    used: Id | None = sparse(None, "The ship has used that weapon this turn, or `none`.")
    away: Hexes | None = sparse(None, "The ship is at least that many hexes from the source.")
    arc: Quarter | None = sparse(
        None,
        "The source lies on that side of the ship: fore, aft, port, starboard or a bearing.",
        alias="from",
    )
    clear: bool | None = sparse(
        None, "Whether no terrain stops a shot from the source to the ship."
    )
    near: Crowd | None = sparse(None, "Such ships are around it: one, or `at_least`.")
    variable: Id | None = sparse(None, "That variable has the value `at_least` or more.")
    at_least: Quantity | None = sparse(
        None, "The value of `variable`, else the ships `near`, else the stacks of `has`; usually 1."
    )
    unless: "Annotated[tuple[Check, ...], OneOrMany]" = sparse(
        (), "This does not hold.", alias="not", max_length=12
    )

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.at_least is not None and not (self.variable or self.has or self.near):
            raise Fault(msg("“{key}” is missing", key="variable"))
        if all(value is None or value == () for key, value in self if key != "of"):
            raise Fault(msg("a condition cannot be empty"))
        return self

    @property
    def threshold(self) -> int:
        return 1 if self.at_least is None else self.at_least

    @property
    def stacks_needed(self) -> int:
        """Returns how many times the ship must have the ability under `has`."""
        return 1 if self.variable or self.near else self.threshold

    @property
    def ships_needed(self) -> int:
        """Returns how many ships must be `near`."""
        return 1 if self.variable else self.threshold

    @property
    def looks_around(self) -> bool:
        return self.near is not None or any(check.looks_around for check in self.unless)

    def holds_for(self, variables: Mapping[str, int]) -> bool:
        """Judges what it says of a variable, and nothing else."""
        if self.variable is None:
            return True
        return variables.get(self.variable, 0) >= self.threshold


Checks = Annotated[tuple[Check, ...], Field(max_length=12), OneOrMany]


class Count(Model):
    """What stands under `per`: a number that an effect's amount is multiplied by."""

    of: Target | None = sparse(None, "The ship that is counted on, as in a condition.")
    has: Id | None = sparse(None, "The ship's stacks of that ability.")
    variable: Id | None = sparse(None, "That variable's value, if it is above 0.")
    hexes: Annotated[Literal["moved", "away"], BeforeValidator(any_case)] | None = sparse(
        None, "The hexes that the ship has `moved` this turn, or that it is `away` from the source."
    )
    missing: int | None = sparse(None, "One for every that many shields that it lacks.", ge=1)
    near: Crowd | None = sparse(None, "Such ships around it.")

    @model_validator(mode="after")
    def _counts_one_thing(self) -> Self:
        keys = [key for key in type(self).model_fields if key != "of"]
        if sum(getattr(self, key) is not None for key in keys) != 1:
            raise Fault(msg("“per” needs just one of these keys: {names}", names=", ".join(keys)))
        return self
