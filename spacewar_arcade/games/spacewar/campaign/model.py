"""A campaign, as its file describes it.

A campaign is a row of stages. In each the player picks one place: a mission to fight, or a stop
with no fight. Both offer rewards, and a stop may have choices or a shop.
A prize is a reward that a win can offer.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from spacewar_arcade.content.fields import Colour, Id, Names, OneOrMany, Picture, Words
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import LARGEST_VARIABLE, Check, Checks
from spacewar_arcade.games.spacewar.rules.data.effects import Effects, Variable
from spacewar_arcade.games.spacewar.rules.data.mission import Event, Mission
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes
from spacewar_arcade.games.spacewar.rules.data.references import Keys, effects_in, parts_in
from spacewar_arcade.games.spacewar.rules.data.scenes import Scene, Speaker
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.i18n import Text, msg
from spacewar_arcade.storage.faults import Fault

Prize = Literal["weapon", "ability", "hull", "wingman"]
PRIZES: tuple[Prize, ...] = ("weapon", "ability", "hull", "wingman")
# These are the sorts of reward that can be drawn for an offer.
Draw = Literal["prizes", "rare", "upgrades"]
Ids = Annotated[tuple[Id, ...], Names]
Cost = Annotated[dict[Id, Annotated[int, Field(ge=0, le=LARGEST_VARIABLE)]], Field(max_length=4)]
MOST_OFFERED = 3  # rewards to choose one from
_MOST_FOR_SALE = 8


class StartingShip(Model):
    race: Id = Field(description="The ship.")
    after: int = Field(0, ge=0, le=100, description="Locked until so many fights are won in all.")
    rewards: Ids = sparse((), "It starts with these.", max_length=8)


class Family(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line on how its rewards work together.")
    colour: Colour = Field(description="Its mark on cards and on the map.")
    picture: Picture | None = Field(None, description="Its emblem on the map.")


class Pay(Model):
    win: Cost = sparse({}, "Added to these variables by each win.")
    medal: Cost = sparse({}, "Added by each medal.")
    elite: Cost = sparse({}, "Added as well by a win against an elite.")
    no_prize: Cost = sparse({}, "Added for taking none of a win's prizes.")


class Difficulty(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about it.")
    toughness: float = Field(1, gt=0, le=10, description="A factor on enemies' shields.")
    skill: int = Field(
        0, ge=-2, le=2, description="Steps that enemies' pilots go up from easy to normal to hard."
    )
    shields: Amount = Field(0, description="Added to the player's ship.")
    repair: Amount = Field(0, description="Mended after each win.")
    after: Id | None = sparse(None, "Locked until a run is won at that difficulty.")


class Reward(Model):
    model_config = ConfigDict(validate_by_name=True)

    name: Words | None = Field(None, description="Otherwise that of what it gives.")
    description: Words | None = Field(None, description="Otherwise that of what it gives.")
    weapon: Id | None = Field(None, description="To take a fifth, the player gives one up.")
    ability: Id | None = Field(None, description="An ability's id.")
    hull: Id | None = Field(None, description="A race. What was won so far moves over to it.")
    wingman: Id | None = Field(None, description="A race. The player commands it until it is lost.")
    repair: Amount = Field(0, description="Damage that it mends, on every ship.")
    shields: Amount = Field(0, description="Added for the rest of the run.")
    engine: Hexes = Field(0, description="Top speed added for the rest of the run.")
    slots: int = sparse(0, "Room for that many more abilities.", ge=0, le=8)
    picture: Picture | None = sparse(None, "Shown on its card.")
    family: Id | None = sparse(None, "An entry of `families`.")
    needs_family: bool = sparse(False, "It is offered only to a fleet with another of its family.")
    rare: bool = sparse(False, "Only elites offer it, and choices that draw `rare` ones.")
    replaces: Id | None = sparse(
        None, "A weapon or an ability that the ship must have. This is then its upgrade."
    )
    effects: Effects = sparse((), "They run on the fleet when it is taken.")
    cost: Cost = sparse({}, "Its price in a shop and as a stop's own offer, by variable.")
    checks: Checks = sparse((), "It can be had only while all of these hold.", alias="if")

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not (self.name or self.prize):
            raise Fault(msg("“{key}” is missing", key="name"))
        if self.replaces and not (self.weapon or self.ability):
            raise Fault(msg("“{key}” is missing", key="weapon"), "replaces")
        return self

    @property
    def drawn_as(self) -> Draw | None:
        """The sort of draw that can offer it. One that is no prize is drawn only by shops."""
        if self.replaces:
            return "upgrades"
        if not self.prize:
            return None
        return "rare" if self.rare else "prizes"

    @property
    def improves_the_ship(self) -> bool:
        return bool(self.prize or self.shields or self.engine or self.slots or self.effects)

    @property
    def prize(self) -> Prize | None:
        """The kind of prize that it is. A reward that is none of them is found only at stops."""
        return next((kind for kind in PRIZES if getattr(self, kind)), None)

    @property
    def gives_nothing(self) -> bool:
        """Whether it is only a way of walking on, such as “Leave it”."""
        return not (self.improves_the_ship or self.repair)


class StopChoice(Model):
    model_config = ConfigDict(validate_by_name=True)

    text: Words = Field(description="What the player picks.")
    checks: Checks = sparse((), "It can be picked only if all of these hold.", alias="if")
    cost: Cost = sparse({}, "What it costs, by variable.")
    effects: Effects = sparse((), "They run on the fleet.")
    reward: Id | None = sparse(None, "A reward that it gives, whatever that one's own cost.")
    story: Scene = sparse((), "Shown once it is picked.")
    mission: Id | None = sparse(None, "A fight that follows.")
    draws: Draw | None = sparse(
        None, "Then the player picks one of three: `prizes`, `rare` ones or `upgrades`."
    )


class Stop(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line or two about it.")
    offers: Ids = Field(
        (),
        max_length=_MOST_FOR_SALE,
        description="Up to three rewards, of which the player takes one. A shop always has these.",
    )
    prizes: int = Field(0, ge=0, le=3, description="How many more are drawn, as after a win.")
    toll: Amount = Field(0, description="The damage that any gift does. It never destroys.")
    choices: Annotated[tuple[StopChoice, ...], OneOrMany] = sparse(
        (), "The player picks one, before any offers or shop.", max_length=8
    )
    shop: int = sparse(0, "A shop of that many rewards, at their costs.", ge=0, le=_MOST_FOR_SALE)

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.shop and self.prizes:
            why = msg("“{key}” does not go with “{name}”", key="prizes", name="shop")
            raise Fault(why, "prizes")
        most = self.shop or MOST_OFFERED
        if len(self.offers) > most:
            raise Fault(msg("the most “offers” that fit here is {most}", most=most), "offers")
        return self


class Ending(Model):
    model_config = ConfigDict(validate_by_name=True)

    checks: Checks = sparse((), "It is shown only if all of these hold.", alias="if")
    story: Scene = Field(description="What is shown.")


class Stage(Model):
    model_config = ConfigDict(validate_by_name=True)

    checks: Checks = sparse((), "It is skipped unless all of these hold.", alias="if")
    story: Scene = Field((), description="A page that is shown before it.")
    missions: Ids = Field((), description="Those to draw from: the campaign's or its theme's.")
    stops: Ids = Field((), description="Those to draw from.")
    elites: Ids = sparse((), "Missions that pay more and offer rare rewards. One of them is drawn.")
    width: int = Field(1, ge=1, le=4, description="How many of them are on the map.")
    toughness: float = Field(1, gt=0, le=10, description="A factor on enemies' shields.")
    shuffled: bool = sparse(False, "Its places may change columns with a neighbour's that says so.")

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if not (self.missions or self.stops or self.elites):
            raise Fault(msg("“{key}” is missing", key="missions"))
        return self

    @property
    def fights(self) -> tuple[str, ...]:
        return (*self.missions, *self.elites)


class Campaign(Model):
    shows_aliases = True

    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line or two about it.")
    order: int = Field(100, description="Its place in the list of campaigns; lower comes first.")
    one_life: bool = Field(False, description="A loss ends the run. Otherwise it is fought again.")
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=16, description="Up to sixteen.")
    ending: Scene = Field((), description="Shown when it is won, if none of `endings` holds.")
    endings: Annotated[tuple[Ending, ...], OneOrMany] = sparse(
        (), "The first that holds is shown when it is won.", max_length=24
    )
    variables: dict[Id, Variable] = sparse(
        {}, "Numbers that last through a run. Its missions read and change them.", max_length=100
    )
    speakers: dict[Id, Speaker] = sparse({}, "Added to the theme's.", max_length=100)
    starts: tuple[StartingShip, ...] = Field(
        (),
        max_length=8,
        description="Ships to choose from. The chosen one takes the place of the player's first "
        "in every mission, and keeps its damage. With none, missions are played as written.",
    )
    difficulties: dict[Id, Difficulty] = Field({}, max_length=5, description="By id.")
    difficulty: Id | None = Field(None, description="The usual one; otherwise the first.")
    medal_repair: Amount = Field(0, description="Mended for each medal.")
    pay: Pay = sparse(Pay(), "What fights earn.")
    events: Annotated[tuple[Event, ...], OneOrMany] = sparse(
        (), "Added to every mission's. They wait for `turns` or a variable.", max_length=12
    )
    slots: int | None = sparse(
        None,
        "The most abilities that can be won. For another, the player gives one up.",
        ge=1,
        le=24,
    )
    families: dict[Id, Family] = sparse({}, "Rewards that work together, by id.", max_length=12)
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
    weapons: dict[Id, Weapon] = Field({}, description="Added to the theme's, as races are.")
    abilities: dict[Id, Ability] = Field({}, description="Added to the theme's, as races are.")
    terrain: dict[Id, Terrain] = sparse({}, "Added to the theme's, as races are.")

    @property
    def usual_difficulty(self) -> str:
        return self.difficulty or next(iter(self.difficulties), "")

    @property
    def stage_groups(self) -> list[list[int]]:
        """The stages' indexes in order. Neighbours that are shuffled together share a list."""
        groups: list[list[int]] = []
        for index, stage in enumerate(self.stages):
            if index and stage.shuffled and self.stages[index - 1].shuffled:
                groups[-1].append(index)
            else:
                groups.append([index])
        return groups

    @property
    def between_fights(self) -> dict[str, object]:
        """The sections whose conditions and effects work outside any fight, by their keys."""
        return {key: getattr(self, key) for key in ("stages", "stops", "rewards", "endings")}

    @property
    def named_missions(self) -> list[str]:
        """The ids of the missions that a stage or a choice leads to."""
        named = [mission_id for stage in self.stages for mission_id in stage.fights]
        choices = (choice for stop in self.stops.values() for choice in stop.choices)
        return named + [choice.mission for choice in choices if choice.mission]

    def variables_in_costs(self) -> Iterator[tuple[Keys, str]]:
        for keys, part in parts_in(self.between_fights, Model):
            if isinstance(part, Reward | StopChoice):
                yield from (((*keys, "cost", name), name) for name in part.cost)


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

    def variables_at_start(self) -> dict[str, int]:
        """A run keeps the campaign's variables, and any other that is used between its fights."""
        campaign = self.campaign
        names = [*campaign.variables, *(name for _keys, name in campaign.variables_in_costs())]
        names += [name for _key, amounts in campaign.pay for name in amounts]
        checks = parts_in(campaign.between_fights, Check)
        names += [check.variable for _keys, check in checks if check.variable]
        for effect in effects_in(campaign.between_fights):
            names += effect.set or effect.add or ()
        declared = self.theme.variables
        return {name: declared[name].start if name in declared else 0 for name in names}

    def name_of_variable(self, key: str) -> Text | None:
        """Returns what players call a variable, or None if they do not see it."""
        variable = self.theme.variables.get(key)
        return variable.name if variable else None
