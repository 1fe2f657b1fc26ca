"""Kinds of terrain, as a theme describes them."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from spacewar_arcade.content.fields import Colour, Id, Names, Picture, Words, any_case
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.checks import Bearing
from spacewar_arcade.games.spacewar.rules.data.effects import Effect, Effects
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Turns
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

OPEN = "."


def _symbol(symbol: str) -> str:
    if len(symbol) != 1 or symbol == OPEN or symbol.isdigit() or symbol.isspace():
        raise Fault(msg("a symbol is one character, and neither a digit nor “.”"))
    return symbol


def _switch_as_number(value: object) -> object:
    """Lets a file say `pull: true` for a pull of 1."""
    return {"true": 1, "false": 0}.get(str(value).lower(), value)


class Terrain(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line of flavour.")
    explanation: Words | None = sparse(
        None, "Players read this in place of the words that are made from its other keys."
    )
    symbol: Annotated[str, AfterValidator(_symbol)] = Field(
        description="Its one character in a map."
    )
    blocks: Annotated[
        tuple[Annotated[Literal["ships", "shots", "sight"], BeforeValidator(any_case)], ...], Names
    ] = Field((), description="Any of ships, shots and sight. Sight is that of the ability `sees`.")
    hides: bool = Field(
        False, description="A ship that ends its move here and fires no shot is unseen."
    )
    damage: Amount = Field(0, description="To a ship that ends the turn here.")
    repair: Amount = Field(0, description="To a ship that ends the turn here.")
    pull: Annotated[float, BeforeValidator(_switch_as_number)] = Field(
        0, ge=-100, le=100, description="Bends projectiles toward it; 1 is a clear curve."
    )
    strength: int | None = Field(
        None, ge=1, le=1_000_000, description="It is destroyed after that much damage."
    )
    picture: Picture | None = Field(None, description="Drawn over its hex, and a little beyond.")
    colour: Colour | None = Field(None, description="Its hex; otherwise its effect picks one.")
    effects: Effects = sparse((), "They run on a ship that ends the turn here.")
    slows: float = sparse(
        0, "Each hex of it on a course counts for that many more; -0.5 is a road.", ge=-0.5, le=80
    )
    stops: bool = sparse(False, "A course can end on it, but not go through it.")
    on_the_way: bool = sparse(False, "It also works on a ship that only crosses it, once a turn.")
    used_up: bool = sparse(False, "The hex then becomes open: a pickup.")
    drifts: Bearing | None = sparse(
        None, "After each turn it moves a hex that way, onto open ground."
    )
    lasts: Turns | None = sparse(None, "After that many turns it ends.")
    becomes: Id | None = sparse(None, "What it is once it ends; otherwise open.")
    spreads_to: Annotated[tuple[Id, ...], Names] = sparse(
        (), "After each turn it takes over the hexes beside it that are of these kinds, or `open`."
    )

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        """Returns the effects with `damage` and `repair`, which are short ways to write two."""
        effects = []
        if self.damage:
            effects.append(Effect(damage=self.damage))
        if self.repair:
            effects.append(Effect(repair=self.repair))
        return (*effects, *self.effects)

    @property
    def shapes_the_field(self) -> bool:
        """Whether it changes where ships or shots go, so that it can be no secret."""
        return bool(self.blocks or self.slows or self.stops or self.pull or self.strength)
