"""A campaign, as its file describes it.

A campaign is a row of stages. In each the player picks one place: a mission to fight, or a stop
with no fight. Both offer rewards. A prize is a reward that a win can offer.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from spacewar_arcade.content.fields import Id, Names, Paragraphs, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

Prize = Literal["weapon", "ability", "hull", "wingman"]
PRIZES: tuple[Prize, ...] = ("weapon", "ability", "hull", "wingman")
Ids = Annotated[tuple[Id, ...], Names]


class StartingShip(Model):
    race: Id = Field(description="The ship.")
    after: int = Field(0, ge=0, le=100, description="Locked until so many fights are won in all.")


class Difficulty(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about it.")
    toughness: float = Field(1, gt=0, le=10, description="A factor on enemies' shields.")
    skill: int = Field(
        0, ge=-2, le=2, description="Steps that enemies' pilots go up from easy to normal to hard."
    )
    shields: Amount = Field(0, description="Added to the player's ship.")
    repair: Amount = Field(0, description="Mended after each win.")


class Reward(Model):
    name: Words | None = Field(None, description="Otherwise that of what it gives.")
    description: Words | None = Field(None, description="Otherwise that of what it gives.")
    weapon: Id | None = Field(None, description="To take a fifth, the player gives one up.")
    ability: Id | None = Field(None, description="An ability's id.")
    hull: Id | None = Field(None, description="A race. What was won so far moves over to it.")
    wingman: Id | None = Field(None, description="A race. The player commands it until it is lost.")
    repair: Amount = Field(0, description="Damage that it mends, on every ship.")
    shields: Amount = Field(0, description="Added for the rest of the run.")
    engine: Hexes = Field(0, description="Top speed added for the rest of the run.")

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not (self.name or self.prize):
            raise Fault(msg("“{key}” is missing", key="name"))
        return self

    @property
    def prize(self) -> Prize | None:
        """The kind of prize that it is. A reward that is none of them is found only at stops."""
        return next((kind for kind in PRIZES if getattr(self, kind)), None)

    @property
    def gives_nothing(self) -> bool:
        """Whether it is only a way of walking on, such as “Leave it”."""
        return not (self.prize or self.repair or self.shields or self.engine)


class Stop(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line or two about it.")
    offers: Ids = Field((), max_length=3, description="Rewards, of which the player takes one.")
    prizes: int = Field(0, ge=0, le=3, description="How many more are drawn, as after a win.")
    toll: Amount = Field(0, description="The damage that any gift does. It never destroys.")


class Stage(Model):
    story: Paragraphs = Field((), description="A page that is shown before it.")
    missions: Ids = Field((), description="Those to draw from: the campaign's or its theme's.")
    stops: Ids = Field((), description="Those to draw from.")
    width: int = Field(1, ge=1, le=4, description="How many of them are on the map.")
    toughness: float = Field(1, gt=0, le=10, description="A factor on enemies' shields.")

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if not (self.missions or self.stops):
            raise Fault(msg("“{key}” is missing", key="missions"))
        return self


class Campaign(Model):
    shows_aliases = True

    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line or two about it.")
    order: int = Field(100, description="Its place in the list of campaigns; lower comes first.")
    one_life: bool = Field(False, description="A loss ends the run. Otherwise it is fought again.")
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=16, description="Up to sixteen.")
    ending: Paragraphs = Field((), description="Shown when it is won.")
    starts: tuple[StartingShip, ...] = Field(
        (),
        max_length=8,
        description="Ships to choose from. The chosen one takes the place of the player's first "
        "in every mission, and keeps its damage. With none, missions are played as written.",
    )
    difficulties: dict[Id, Difficulty] = Field({}, max_length=5, description="By id.")
    difficulty: Id | None = Field(None, description="The usual one; otherwise the first.")
    medal_repair: Amount = Field(0, description="Mended for each medal.")
    wingmen: int = Field(2, ge=0, le=5, description="The most that the player can have.")
    rewards: dict[Id, Reward] = Field(
        {},
        max_length=200,
        description="By id. A win offers three that give a weapon, ability, hull or wingman.",
    )
    stops: dict[Id, Stop] = Field({}, description="Places with no fight, by id.")
    missions: dict[Id, Mission] = Field(
        {}, max_length=100, description="Its own, by id, each written as in a mission's file."
    )
    races: dict[Id, Race] = Field({}, description="Added to the theme's, for this campaign alone.")
    weapons: dict[Id, Weapon] = Field({}, description="The same.")
    abilities: dict[Id, Ability] = Field({}, description="The same.")

    @property
    def usual_difficulty(self) -> str:
        return self.difficulty or next(iter(self.difficulties), "")


@dataclass(frozen=True)
class MissionOnMap:
    """A mission with its map already read."""

    mission: Mission
    grid: Grid


@dataclass(frozen=True)
class LoadedCampaign:
    """A campaign with all that it is played on. A run keeps one, so that no mod can strand it."""

    id: str
    campaign: Campaign
    theme_id: str
    theme: Theme  # with the campaign's additions
    sites: dict[str, MissionOnMap]  # Its missions, by id; saves use this key.
