"""What a level's file says. Places are pixels of its mask, from the top left corner."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from spacewar_arcade.content.fields import Colour, Id, OwnSound, Picture, Words, any_case
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.final_hope.rules.tuning import Tuning
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import Fault

Boost = Literal["time", "magnet", "overdrive", "insulation"]
DroneType = Literal["thief", "listener", "leech"]
Side = Literal["west", "east", "north", "south"]
Medal = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")
MOST_SPARKS = 1000
MOST_SCALE = 32
MOST_SECONDS = 3600  # on a timer
MOST_QUOTA = 100_000
LONGEST_ROUTE = 32  # places
BOSS_SIGHT = 520  # It attacks a runner who is nearer than this.


def _checked_pair(value: object) -> object:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise Fault(msg("a place is written [x, y], in pixels of the mask"))
    return value


_Coordinate = Annotated[float, Field(ge=0, le=4096)]
Pixel = Annotated[tuple[_Coordinate, _Coordinate], BeforeValidator(_checked_pair)]


class Sparks(Model):
    at: Pixel = Field(description="Where the spark is, the row starts or the ring has its middle.")
    count: int = Field(1, ge=1, le=100, description="How many there are.")
    to: Pixel | None = Field(None, description="Where a row of them ends.")
    radius: float = Field(8, ge=0, le=1000, description="The size of a ring, without `to`.")


class Well(Model):
    at: Pixel = Field(description="Where it stands.")
    power: int = Field(ge=1, le=10_000, description="How much it holds.")


class PowerUp(Model):
    at: Pixel = Field(description="Where it lies.")
    gives: Boost = Field(description="What it is.")


class Patrol(Model):
    route: tuple[Pixel, ...] = Field(
        min_length=1,
        max_length=LONGEST_ROUTE,
        description="The places it flies round, over any rock.",
    )
    speed: float = Field(120, ge=10, le=500, description="In points a second.")
    sight: float = Field(
        0, ge=0, le=1000, description="From how many points away it notices its prey."
    )
    type: Annotated[DroneType, BeforeValidator(any_case)] = Field(
        "thief",
        description="A thief hunts a charged pack, a listener hunts whoever runs, "
        "and a leech sucks at the relays until it is rammed.",
    )


class OutlyingRelay(Model):
    at: Pixel = Field(description="Where it stands.")
    holds: int = Field(40, ge=1, le=1000, description="The power that lights it.")
    burns: float = Field(1, ge=0, le=100, description="Power a second. It goes dark when empty.")


class CartRoute(Model):
    route: tuple[Pixel, ...] = Field(
        min_length=2,
        max_length=LONGEST_ROUTE,
        description="From its start to its goal, over open ground.",
    )
    speed: float = Field(130, ge=10, le=400, description="In points a second, while it is fed.")
    burns: float = Field(9, ge=0, le=100, description="Power a second, from the runner’s pack.")
    crawl: float = Field(0.25, ge=0, le=1, description="The share of its speed without power.")


class StormFront(Model):
    side: Annotated[Side, BeforeValidator(any_case)] = Field(
        "west", description="Where it comes from."
    )
    speed: float = Field(80, ge=1, le=600, description="In points a second.")
    waits: float = Field(
        3, ge=0, le=MOST_SECONDS, description="Seconds before it enters the level."
    )
    grace: float = Field(
        4, ge=0, le=MOST_SECONDS, description="Seconds that the runner lasts inside it."
    )


class BossPlan(Model):
    route: tuple[Pixel, ...] = Field(
        min_length=1,
        max_length=LONGEST_ROUTE,
        description="The places it flies round between attacks.",
    )
    hits: int = Field(4, ge=1, le=20, description="How often it must be rammed.")
    cost: int = Field(30, ge=0, le=1000, description="The power that one hit takes.")
    speed: float = Field(600, ge=100, le=900, description="Of its dive, in points a second.")
    rests: float = Field(3, ge=0.5, le=60, description="Seconds for which it can then be rammed.")
    haste: float = Field(0.18, ge=0, le=1, description="How much quicker each hit makes it.")


class Sign(Model):
    at: Pixel = Field(description="Where it stands.")
    text: Words = Field(description="Shown from when the runner comes near.")


class StoryPage(Model):
    picture: Picture = Field(description="It fills the window.")
    text: Words = Field(description="What is told under it.")


class Medals(Model):
    gold: float = Field(
        ge=0, le=MOST_SECONDS, description="The seconds that must be left for gold."
    )
    silver: float = Field(ge=0, le=MOST_SECONDS, description="For silver.")
    bronze: float = Field(ge=0, le=MOST_SECONDS, description="For bronze.")

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if not self.gold >= self.silver >= self.bronze:
            raise Fault(msg("medals count the seconds left, so gold needs the most"))
        return self


class Level(Model):
    name: Words = Field(description="What players call it.")
    brief: Words | None = Field(None, description="A sentence shown before the start.")
    mask: Picture = Field(description="The painted map.")
    scale: float = Field(4, ge=1, le=MOST_SCALE, description="Points to a pixel of the mask.")
    time: int = Field(ge=1, le=MOST_SECONDS, description="Seconds on the timer.")
    quota: int = Field(ge=1, le=MOST_QUOTA, description="The power that the relay needs.")
    medals: Medals | None = Field(None, description="Without them, the level gives none.")
    start: Pixel = Field(description="Where the runner starts.")
    relay: Pixel = Field(description="Where the relay stands.")
    wells: tuple[Well, ...] = Field((), max_length=32, description="Wells of power.")
    sparks: tuple[Sparks, ...] = Field((), max_length=500, description="Loose sparks.")
    power_ups: tuple[PowerUp, ...] = Field((), max_length=100, description="Power-ups.")
    crates: tuple[Pixel, ...] = Field((), max_length=100, description="Places of crates.")
    boulders: tuple[Pixel, ...] = Field((), max_length=100, description="Places of boulders.")
    drones: tuple[Patrol, ...] = Field((), max_length=32, description="Drones.")
    relays: tuple[OutlyingRelay, ...] = Field(
        (), max_length=8, description="More relays. The main one is shut while any is dark."
    )
    cart: CartRoute | None = Field(
        None, description="It rolls while the runner is near. The relay is shut until it arrives."
    )
    storm: StormFront | None = Field(
        None, description="It drains, empties wells, and must not reach a relay that is not lit."
    )
    boss: BossPlan | None = Field(None, description="The relay is shut until it is beaten.")
    lamps: tuple[Pixel, ...] = Field(
        (), max_length=100, description="Street lamps, which brighten as the relay fills."
    )
    signs: tuple[Sign, ...] = Field((), max_length=32, description="Signposts with advice.")
    soil: Colour = Field((122, 112, 138), description="The colour of open ground.")
    stone: Colour = Field((104, 108, 140), description="The colour of rock.")
    music: OwnSound = Field(None, description="A loop in place of the game's own; null for none.")
    after: Id | None = Field(None, description="The id of a level that must be finished first.")
    act: int = Field(0, ge=0, le=99, description="Levels of one act can be run against the clock.")
    tutorial: bool = Field(False, description="Whether it is offered as the tutorial.")
    story: tuple[StoryPage, ...] = Field((), max_length=20, description="Pages told before it.")
    ending: tuple[StoryPage, ...] = Field((), max_length=20, description="Pages told after it.")
    rules: Tuning = Field(description="Optional: numbers that differ from the standard rules.")

    @model_validator(mode="after")
    def _check_spark_count(self) -> Self:
        if sum(group.count for group in self.sparks) > MOST_SPARKS:
            why = cmsg("a level may have at most {limit} sparks", limit=MOST_SPARKS)
            raise Fault(why, "sparks")
        return self
