"""The numbers of the rules. Their values are in rules/spacewar/, and a theme may change any."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from spacewar_arcade.content.fields import Id, Picture, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Hexes = Annotated[int, Field(ge=0, le=80)]
Length = Annotated[float, Field(ge=0.5, le=100)]
Margin = Annotated[float, Field(ge=0, le=100)]
Tick = Annotated[int, Field(ge=1, le=600)]
Turns = Annotated[int, Field(ge=1, le=2000)]
Side = Annotated[int, Field(ge=0, le=99)]
_Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
Place = tuple[_Coordinate, _Coordinate]


def check_tick(tick: int, ticks: int, *where: str) -> None:
    """Raises Fault if the tick lies beyond the turn. `where` is the path of its key."""
    if tick > ticks:
        why = msg(
            "“{key}” runs to tick {tick}, but a turn has only {ticks}",
            key=".".join(where[-2:]),
            tick=tick,
            ticks=ticks,
        )
        raise Fault(why, *where)


class FieldRules(Model):
    rows: int = Field(ge=3, le=40, description="Rows of hexes.")
    columns: int = Field(ge=3, le=40, description="Hexes in an odd row; even rows hold one fewer.")
    hex_width: Length = Field(description="The distance between columns, in field units.")
    hex_height: Length = Field(description="The distance between rows.")
    left: Margin = Field(description="From the first column's centre to the field's edge.")
    right: Margin = Field(description="From the last column's centre to the edge.")
    top: Margin = Field(description="From the first row's centre to the edge.")
    bottom: Margin = Field(description="From the last row's centre to the edge.")


class ShipRules(Model):
    shields: Amount = Field(description="A new ship's shields.")
    phasers: Amount = Field(description="The damage of a whole phaser volley.")
    torpedo: Amount = Field(description="The damage of a torpedo.")
    engine: Hexes = Field(description="The top speed, in hexes a turn.")
    speed: Hexes = Field(description="The speed at the start of a battle.")
    speed_change: Hexes = Field(description="How much the speed may change in a turn.")
    size: Length = Field(description="The side of a ship's box.")
    collision_damage: Amount = Field(description="What each of two colliding ships takes.")


class TurnRules(Model):
    ticks: Tick = Field(description="The steps in a turn.")
    seconds: float = Field(ge=0.2, le=30, description="How long a turn takes to watch.")
    jump_tick: Tick = Field(description="When jumping ships arrive.")
    glimpse_ticks: Tick = Field(description="How long a cloaked ship shows when hit.")
    limit: int = Field(ge=1, le=2000, description="After this many turns a battle is a draw.")
    knockout: bool = Field(
        False,
        description="A ship that falls below zero fires no more, and its shots in flight are lost. "
        "Otherwise it fights on to the end of the turn.",
    )


class PhaserRules(Model):
    tick: Tick = Field(description="When the first pulse fires.")
    pulses: int = Field(ge=1, le=60, description="Pulses in a volley, one a tick.")
    width: Length = Field(description="The width of the beam.")


class TorpedoRules(Model):
    tick: Tick = Field(description="When torpedoes launch.")
    speed: Length = Field(description="The distance flown in a tick.")
    size: Length = Field(description="The side of a torpedo's box.")


class ExplosionRules(Model):
    damage: Amount = Field(description="What an exploding ship deals.")
    radius: Hexes = Field(description="How many hexes it reaches.")


class SentryRules(Model):
    shields: Amount = Field(description="A sentry gun's shields.")
    torpedo: Amount = Field(description="The damage of its torpedo.")


class PointRules(Model):
    damage: Amount = Field(description="Points for each point of damage to an enemy.")
    friendly_fire: Amount = Field(description="Points lost for each point of damage to an ally.")
    victory: Amount = Field(description="Points that the winning side shares.")
    rank_step: Amount = Field(description="Points for each rank a loser stands above a winner.")


class Upgrade(Model):
    step: int = Field(ge=1, le=10_000, description="What one bonus point buys.")
    most: Amount = Field(description="The limit.")


class UpgradeRules(Model):
    per_rank: int = Field(ge=0, le=100, description="Bonus points for each rank above the first.")
    shields: Upgrade = Field(description="Buying shields.")
    phasers: Upgrade = Field(description="Buying phaser damage. Other beams gain the same share.")
    torpedo: Upgrade = Field(
        description="Buying torpedo damage. Other projectiles, and mines, gain the same share."
    )
    engine: Upgrade = Field(description="Buying top speed.")


class Rank(Model):
    id: Id = Field(description="How character files name it.")
    name: Words = Field(description="What players read.")
    insignia: Picture | None = Field(None, description="Its badge.")
    xp: int = Field(ge=0, le=10**12, description="The experience at which it is reached.")
    bot: Literal["classic", "easy", "normal", "hard"] = Field(
        "normal", description="Who plays a computer captain of this rank, unless chosen."
    )


class Numbers(Model):
    field: FieldRules = Field(description="The battlefield.")
    ship: ShipRules = Field(description="A ship with no upgrades.")
    turn: TurnRules = Field(description="Time.")
    phasers: PhaserRules = Field(description="Phasers.")
    torpedo: TorpedoRules = Field(description="Torpedoes.")
    explosion: ExplosionRules = Field(description="Exploding ships.")
    sentry: SentryRules = Field(description="Sentry guns.")
    points: PointRules = Field(description="Scoring.")
    upgrades: UpgradeRules = Field(description="Bonus points.")
    ranks: tuple[Rank, ...] = Field(min_length=1, max_length=30, description="Lowest first.")

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        check_tick(self.turn.jump_tick, self.turn.ticks, "turn", "jump_tick")
        for index, rank in enumerate(self.ranks):
            starts_above_zero = index == 0 and rank.xp != 0
            fails_to_rise = index > 0 and rank.xp <= self.ranks[index - 1].xp
            if starts_above_zero or fails_to_rise:
                why = msg("ranks must start at 0 experience and rise from there")
                raise Fault(why, "ranks", index, "xp")
            if rank.id in (lower.id for lower in self.ranks[:index]):
                raise Fault(msg("the id “{name}” is already taken", name=rank.id), "ranks", index)
        return self
