"""The character of a ship that shows its plans: what it wants, beside hitting and surviving."""

from typing import Annotated

from pydantic import Field

from spacewar_arcade.content.fields import Words
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.numbers import Hexes

MOST_PLANS = 3

PlanCount = Annotated[int, Field(ge=0, le=MOST_PLANS)]
Keenness = Annotated[float, Field(ge=0, le=10)]


class EnemyCharacter(Model):
    name: Words = Field(description="What players read.")
    description: Words = Field(description="A line that tells players what to expect of it.")
    distance: Hexes | None = sparse(
        None, "It keeps this far from its enemy; otherwise as far as suits its weapons."
    )
    rams: Keenness = sparse(0, "How keen it is to collide with its enemy. 1 is keen.")
    cuts_off: Keenness = sparse(0, "How keen it is to cover the ways out that others leave.")
    raids: Keenness = sparse(0, "How keen it is to go for what its enemy guards.")
    guards: Keenness = sparse(0, "How keen it is to stay by its leader, and to shield and mend it.")
