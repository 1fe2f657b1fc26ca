"""An ability, as a theme describes it. One that an effect has given is called a status."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from spacewar_arcade.content.fields import OneOrMany, Picture, Words
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_STACKS, Check, Effect, Trigger
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes


class Ability(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(
        None, description="A line of flavour. The effects are explained from their numbers."
    )
    when: Literal["idle", "attacking", "always"] = Field(
        "idle", description="The turns on which it works; idle means with no weapon chosen."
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
    stacks: int = sparse(1, "How many times a ship can have it at once.", ge=1, le=MOST_STACKS)
    picture: Picture | None = sparse(None, "Shown on a ship that has it as a status.")
    ship_picture: Picture | None = sparse(None, "The ship looks like this while it has the status.")
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=12), OneOrMany] = sparse(
        (), "Effects, and what sets them off. `when` governs these too."
    )

    @cached_property
    def all_triggers(self) -> tuple[Trigger, ...]:
        """Returns the triggers with `regeneration`, which is a short way to write one."""
        if not self.regeneration:
            return self.triggers
        mending = Effect(repair=self.regeneration, checks=(Check(jumped=False),))
        return (*self.triggers, Trigger(after="turn", effects=(mending,)))
