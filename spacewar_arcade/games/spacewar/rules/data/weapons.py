"""A weapon, as a theme describes it."""

import math
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import (
    Colours,
    Id,
    Names,
    OwnSound,
    Picture,
    Words,
    any_case,
)
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.checks import Arc, Checks
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_STACKS, Effect, Effects
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Length, Tick

WeaponKind = Literal["beam", "projectile", "mine", "device"]

# These two actions are not weapons.
HOLD_FIRE = "none"
SELF_DESTRUCT = "self-destruct"
# Abilities tell only holding fire from attacking, so this action can stand for any weapon.
ANY_ATTACK = SELF_DESTRUCT
# These keys have no effect on a weapon of that kind, so `check` warns of them.
UNUSED_KEYS: dict[str, tuple[str, ...]] = {
    "beam": ("speed", "size", "shots", "spread", "hidden"),
    "projectile": ("pulses", "width", "hidden"),
    "mine": ("pulses", "width", "shots", "spread", "range", "arcs", "pierces", "target_if"),
    "device": (
        *("damage", "pulses", "width", "speed", "size", "shots", "spread"),
        *("range", "arcs", "blast", "push", "pierces", "target_if"),
    ),
}


class Weapon(Model):
    model_config = ConfigDict(validate_by_name=True)

    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line of flavour. Help adds the numbers.")
    explanation: Words | None = sparse(
        None, "Players read this in place of the words that are made from its effects."
    )
    kind: Annotated[WeaponKind, BeforeValidator(any_case)] = Field(
        description="A beam is instant and a projectile flies. A mine is left where the ship "
        "starts its move, and is armed from the next turn. A device has only effects, and no "
        "target."
    )
    damage: Amount = Field(
        description="Of one projectile or mine, or of a beam's whole volley. A device needs none."
    )
    tick: Tick = Field(6, description="When it fires.")
    pulses: int = Field(1, ge=1, le=60, description="A beam's pulses, one a tick.")
    width: Length = Field(2, description="A beam's width.")
    speed: float = Field(3, ge=0, le=100, description="How far a projectile flies in a tick.")
    size: Length = Field(3, description="The side of a projectile's or a mine's box.")
    shots: int = Field(1, ge=1, le=24, description="The projectiles in a fan.")
    spread: float = Field(0, ge=0, le=360, description="The fan's width, in degrees.")
    range: int | None = Field(None, ge=1, le=80, description="In hexes; otherwise to the edge.")
    arcs: Annotated[tuple[Arc, ...], Names] = Field(
        (),
        description="Any of fore, aft, port and starboard: 90° each, about the heading of this "
        "turn's move. Otherwise all round.",
    )
    reload: int = Field(0, ge=0, le=2000, description="Turns to wait after firing.")
    ammunition: int | None = Field(None, ge=0, le=10_000, description="Shots a battle.")
    blast: Hexes = Field(0, description="Where it strikes, it also hurts within that many hexes.")
    push: int = Field(
        0, ge=-40, le=40, description="Hexes that a ship it hits is moved; below 0 pulls."
    )
    picture: Picture | None = Field(None, description="A projectile, pointing up, or a mine.")
    colours: Colours = Field((), description="Otherwise its race's. A beam takes one a pulse.")
    sound: OwnSound = Field(None, description="Otherwise the theme's for its kind; null for none.")
    emitter: Id | None = Field(
        None, description="The emitter of a projectile's trail, or of a hit's sparks."
    )
    cost: dict[Id, Annotated[int, Field(ge=1, le=MOST_STACKS)]] = sparse(
        {}, "Stacks of statuses that each use needs and spends, such as mana.", max_length=4
    )
    checks: Checks = sparse((), "It can be used only while all of these hold.", alias="if")
    target_if: Checks = sparse((), "It can be aimed only at hexes where these would hold.")
    pierces: bool = sparse(False, "It goes on through the ships that it hits.")
    hidden: bool = sparse(False, "Enemies never see this mine, wherever it is laid.")
    spares_allies: bool = sparse(
        False, "Its shots pass through its own side's ships, and its mines let them pass."
    )
    effects: Effects = sparse(
        (), "They run on each ship that it hits, once a turn. A device's run when it is used."
    )

    @model_validator(mode="before")
    @classmethod
    def _device_needs_no_damage(cls, written: Any) -> Any:
        if isinstance(written, dict) and any_case(written.get("kind")) == "device":
            return {"damage": 0} | written
        return written

    def __hash__(self) -> int:
        # A weapon is a key of caches, and the dictionary under `cost` has no hash.
        return hash((self.name, self.kind, self.damage))

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        """Returns the effects with `push`, which is a short way to write one."""
        if self.push and self.kind != "device":
            return (Effect(push=self.push), *self.effects)
        return self.effects

    @property
    def is_aimed(self) -> bool:
        return self.kind in ("beam", "projectile")

    @property
    def shots_a_volley(self) -> int:
        """Only projectiles are fired in a fan."""
        return self.shots if self.kind == "projectile" else 1

    @property
    def steps_a_tick(self) -> int:
        """A projectile flies in steps no longer than itself, so that a fast one skips nothing."""
        return max(1, math.ceil(self.speed / self.size))

    @property
    def last_tick(self) -> int:
        if self.kind == "beam":
            return self.tick + self.pulses - 1
        return self.tick
