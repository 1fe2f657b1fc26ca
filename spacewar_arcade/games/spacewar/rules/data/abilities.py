"""An ability, as a theme describes it. One that an effect has given is called a status."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import Id, Names, OneOrMany, Picture, Words, any_case
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Checks, Quarter
from spacewar_arcade.games.spacewar.rules.data.effects import (
    MOST_CARRIED,
    MOST_STACKS,
    Effect,
    Trigger,
)
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

Compulsion = Annotated[Literal["betray", "flee", "chase", "obey"], BeforeValidator(any_case)]
Ids = Annotated[tuple[Id, ...], Field(max_length=24), Names]
# `resists` can name these, beside the ids of weapons, abilities and terrain.
BLUNT_CAUSES = ("collision", "explosion")
# These keys count before the order is given, when an `if` about its outcome cannot be judged.
_KEYS_FOR_ORDERS = ("speed_change", "jump", "engine", "crosses", "disarms", "weapons", "compels")


class Ability(Model):
    model_config = ConfigDict(validate_by_name=True)

    name: Words = Field(description="What players read.")
    description: Words | None = Field(
        None, description="A line of flavour. The effects are explained from their numbers."
    )
    explanation: Words | None = sparse(
        None, "Players read this in place of the words that are made from its other keys."
    )
    when: Literal["idle", "attacking", "always"] = Field(
        "idle", description="The turns on which it works; idle means with no weapon chosen."
    )
    checks: Checks = sparse(
        (),
        "It works only on turns on which these hold, where the ship's move ends. It does not go "
        "with keys that count before the move.",
        alias="if",
    )
    damage_taken: float = Field(1, ge=0, le=100, description="A factor on all damage taken.")
    damage_dealt: float = Field(1, ge=0, le=100, description="A factor on its weapons' damage.")
    cloak: bool = Field(False, description="Enemies do not see the ship. A jump suspends it.")
    speed_change: Hexes | None = Field(None, description="Replaces how much its speed may change.")
    regeneration: Amount = Field(0, description="Shields won back at the end of the turn.")
    jump: bool = Field(False, description="Any other hex can be jumped to, ending at speed 0.")
    disarms: bool = sparse(False, "The ship's order holds fire, whatever `when` says.")
    engine: int = sparse(0, "Added to the top speed; below 0 slows.", ge=-80, le=80)
    sees: Hexes = sparse(0, "Its side sees unseen ships within that many hexes of it.")
    armour: Amount = sparse(0, "Taken off each pulse, shot or other hit, after `damage_taken`.")
    absorbs: Amount = sparse(0, "Each stack of this status soaks up that much, and is then spent.")
    evades: float = sparse(0, "The chance that a weapon which hits it does nothing.", ge=0, le=1)
    resists: dict[Id, Annotated[float, Field(ge=0, le=100)]] = sparse(
        {},
        "Factors on the damage from a weapon, an ability, a terrain, `collision` or `explosion`.",
        max_length=24,
    )
    guards: Annotated[tuple[Quarter, ...], Names] = sparse(
        (),
        "Its defences count only on these sides: fore, aft, port, starboard or bearings.",
    )
    misses: float = sparse(0, "The chance that its weapon's hit does nothing.", ge=0, le=1)
    immune: Ids = sparse((), "Statuses that it cannot be given.")
    crosses: Ids = sparse((), "Terrain that neither blocks nor slows this ship.")
    weapons: Annotated[tuple[Id, ...], Field(max_length=MOST_CARRIED), Names] | None = sparse(
        None, "It carries these in place of its own, whatever `when` says."
    )
    compels: Compulsion | None = sparse(
        None, "It must `betray` its side, `flee`, or `chase` or `obey` whoever gave this."
    )
    kept: bool = sparse(False, "In a campaign, the player's ships keep this status after a fight.")
    stacks: int = sparse(1, "How many times a ship can have it at once.", ge=1, le=MOST_STACKS)
    picture: Picture | None = sparse(None, "Shown on a ship that has it as a status.")
    ship_picture: Picture | None = sparse(None, "The ship looks like this while it has the status.")
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=12), OneOrMany] = sparse(
        (), "Effects, and what sets them off. `when` governs these too."
    )

    @model_validator(mode="after")
    def _has_no_condition_on_orders(self) -> Self:
        if not self.checks:
            return self
        for key in _KEYS_FOR_ORDERS:
            if getattr(self, key) != type(self).model_fields[key].default:
                why = msg(
                    "“{key}” counts before the move, and “if” is judged after it; "
                    "let a trigger give a status instead",
                    key=key,
                )
                raise Fault(why, key)
        return self

    def __hash__(self) -> int:
        # An ability is a key of caches, and the dictionary under `resists` has no hash.
        return hash((self.name, self.when))

    @cached_property
    def all_triggers(self) -> tuple[Trigger, ...]:
        """Returns the triggers with `regeneration`, which is a short way to write one."""
        if not self.regeneration:
            return self.triggers
        mending = Effect(repair=self.regeneration, checks=(Check(jumped=False),))
        return (*self.triggers, Trigger(after="turn", effects=(mending,)))
