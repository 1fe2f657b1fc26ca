"""What a level's file says. Places are pixels of its mask, from the top left corner."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from spacewar_arcade.content.fields import Colour, Id, OwnSound, Picture, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.final_hope.rules.tuning import Tuning
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.faults import Fault

Boost = Literal["time", "magnet", "overdrive", "insulation"]
Medal = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")
MOST_SPARKS = 1000
MOST_SCALE = 32


def _pair(value: object) -> object:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise Fault(msg("a place is written [x, y], in pixels of the mask"))
    return value


_Pixels = Annotated[float, Field(ge=0, le=4096)]
Pixel = Annotated[tuple[_Pixels, _Pixels], BeforeValidator(_pair)]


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
        min_length=1, max_length=32, description="The places it flies round, over any rock."
    )
    speed: float = Field(120, ge=10, le=500, description="In points a second.")
    sight: float = Field(
        0, ge=0, le=1000, description="From how many points away it hunts a charged pack."
    )


class Sign(Model):
    at: Pixel = Field(description="Where it stands.")
    text: Words = Field(description="Shown from when the runner comes near.")


class StoryPage(Model):
    picture: Picture = Field(description="It fills the window.")
    text: Words = Field(description="What is told under it.")


class Medals(Model):
    gold: float = Field(ge=0, le=3600, description="The seconds that must be left for gold.")
    silver: float = Field(ge=0, le=3600, description="For silver.")
    bronze: float = Field(ge=0, le=3600, description="For bronze.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.gold >= self.silver >= self.bronze:
            raise Fault(msg("medals count the seconds left, so gold needs the most"))
        return self


class Level(Model):
    name: Words = Field(description="What players call it.")
    brief: Words | None = Field(None, description="A sentence shown before the start.")
    mask: Picture = Field(description="The painted map.")
    scale: float = Field(4, ge=1, le=MOST_SCALE, description="Points to a pixel of the mask.")
    time: int = Field(ge=1, le=3600, description="Seconds on the timer.")
    quota: int = Field(ge=1, le=100_000, description="The power that the relay needs.")
    medals: Medals | None = Field(None, description="Without them, the level gives none.")
    start: Pixel = Field(description="Where the runner starts.")
    relay: Pixel = Field(description="Where the relay stands.")
    wells: tuple[Well, ...] = Field((), max_length=32, description="Wells of power.")
    sparks: tuple[Sparks, ...] = Field((), max_length=500, description="Loose sparks.")
    power_ups: tuple[PowerUp, ...] = Field((), max_length=100, description="Power-ups.")
    crates: tuple[Pixel, ...] = Field((), max_length=100, description="Places of crates.")
    boulders: tuple[Pixel, ...] = Field((), max_length=100, description="Places of boulders.")
    drones: tuple[Patrol, ...] = Field((), max_length=32, description="Drones.")
    lamps: tuple[Pixel, ...] = Field(
        (), max_length=100, description="Street lamps, which brighten as the relay fills."
    )
    signs: tuple[Sign, ...] = Field((), max_length=32, description="Signposts with advice.")
    soil: Colour = Field((122, 112, 138), description="The colour of open ground.")
    stone: Colour = Field((104, 108, 140), description="The colour of rock.")
    music: OwnSound = Field(None, description="A loop in place of the game's own; null for none.")
    after: Id | None = Field(None, description="The id of a level that must be finished first.")
    tutorial: bool = Field(False, description="Whether it is offered as the tutorial.")
    story: tuple[StoryPage, ...] = Field((), max_length=20, description="Pages told before it.")
    ending: tuple[StoryPage, ...] = Field((), max_length=20, description="Pages told after it.")
    rules: Tuning = Field(description="Optional: numbers that differ from the standard rules.")

    @model_validator(mode="after")
    def _few_enough_sparks(self) -> Self:
        if sum(group.count for group in self.sparks) > MOST_SPARKS:
            raise Fault(
                cmsg("a level may have at most {limit} sparks", limit=MOST_SPARKS), "sparks"
            )
        return self
