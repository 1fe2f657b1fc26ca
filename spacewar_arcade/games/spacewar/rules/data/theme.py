"""A theme: races, abilities, looks and numbers. This is also what a saved battle stores."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from spacewar_arcade.content.appearance.emitters import Emitter
from spacewar_arcade.content.fields import (
    Colour,
    Colours,
    Id,
    Names,
    OwnSound,
    Picture,
    Sound,
    Words,
)
from spacewar_arcade.content.models import Model, sparse
from spacewar_arcade.games.spacewar.rules.data import standard
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.characters import EnemyCharacter, PlanCount
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED, Variable
from spacewar_arcade.games.spacewar.rules.data.numbers import (
    Amount,
    Hexes,
    Length,
    Numbers,
    check_tick,
)
from spacewar_arcade.games.spacewar.rules.data.scenes import Speaker
from spacewar_arcade.games.spacewar.rules.data.terrain import Terrain
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon

SENTRY = "sentry"
ANY_RACE = "random"
MOST_NAMED = 100  # variables, speakers or characters
# What `wording` can rename.
TERMS = (
    "shields",
    "race",
    "engine",
    "speed",
    "rank",
    "unseen",
    "hold-fire",
    "self-destruct",
    "ship",
    "captain",
    "sentry",
)


class Race(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about how it fights.")
    picture: Picture = Field(description="The ship, pointing up. Any size; small ones stay crisp.")
    cloaked_picture: Picture | None = Field(
        None, description="The ship while cloaked; otherwise its picture is faded."
    )
    playable: bool | None = sparse(
        None, "Whether players can pick it. If left out, they can unless an effect spawns it."
    )
    plate: Colour | None = Field(
        None, description="A disc behind the ship, for one that a dark field would swallow."
    )
    abilities: Annotated[tuple[Id, ...], Names] = Field((), description="Ids of its abilities.")
    shields: Amount | None = Field(None, description="In place of the theme's number.")
    engine: Hexes | None = Field(None, description="In place of the theme's number.")
    speed_change: Hexes | None = Field(None, description="In place of the theme's number.")
    size: Length | None = Field(None, description="In place of the theme's number.")
    explosion: Amount | None = sparse(
        None, "What it deals when it explodes, in place of the theme's."
    )
    plans: PlanCount = sparse(
        0, "Flown by a bot, it shows this many orders each turn, and carries out one of them."
    )
    character: Id | None = sparse(None, "The id of the character by which it chooses its plans.")
    counts_as: Id | None = sparse(None, "A race for which it also passes, under an effect's `if`.")
    weapons: Annotated[tuple[Id, ...], Names] | None = Field(
        None, max_length=MOST_CARRIED, description="Up to four ids; otherwise the standard two."
    )
    phasers: Colours = Field(
        (), description="Its beams' colour, or a list with one for each pulse."
    )
    torpedo: Colour | None = Field(None, description="Its projectiles' and mines' colour.")
    faction: Words | None = Field(None, description="Who wins with it; otherwise its name.")
    victory_quote: Words | None = Field(None, description="What it says on winning.")
    victory_picture: Picture | None = Field(
        None, description="Shown when it wins; otherwise its ship is."
    )
    captains: Annotated[tuple[Words, ...], Names] = Field((), description="Captains' names.")
    ships: Annotated[tuple[Words, ...], Names] = Field((), description="Ships' names.")


class Group(Model):
    name: Words = Field(description="What players read.")
    races: Annotated[tuple[Id, ...], Names] = Field(
        (), description="Ids of the races to pick from; all of them if left out."
    )


class FieldLook(Model):
    backdrop: Picture | None = Field(description="Fills the window; null leaves the ground plain.")
    ground: Colour = Field(description="The colour behind the field.")
    grid: Colour = Field(description="The lines between hexes.")
    ink: Colour = Field(description="Text and the cursor on the field.")
    reach: Colour = Field(description="Hexes a ship can move to.")
    jump: Colour = Field(description="Hexes it can reach only by holding fire.")
    threat: Colour = Field(description="An enemy's reach, and damage.")
    aim: Colour = Field(description="The target and the line of fire.")
    sides: Colours = Field(min_length=1, description="The player's own side, and then the others.")
    retro: bool = Field(description="Ships turn by quarters, and nothing glows.")
    trail: Id = Field("engine-trail", description="The emitter of what a moving ship leaves.")


class Sounds(Model):
    phasers: Sound = Field(description="A volley.")
    torpedo: Sound = Field(description="A launch.")
    hit: Sound = Field(description="A weapon strikes a ship.")
    intercept: Sound = Field(description="A torpedo is shot down.")
    collision: Sound = Field(description="Two ships collide.")
    explosion: Sound = Field(description="A ship explodes.")
    cloak: Sound = Field(description="A ship cloaks.")
    jump: Sound = Field(description="A ship jumps.")
    regeneration: Sound = Field(description="Shields come back.")
    engines: Sound = Field(description="A turn begins.")
    victory: Sound = Field(description="A battle is won.")
    defeat: Sound = Field(description="A battle is lost or drawn.")


class Defaults(Model):
    """What every theme starts from."""

    shows_aliases = True

    rules: Numbers = Field(description="The numbers of the rules.")
    abilities: dict[Id, Ability] = Field(description="Abilities by id.")
    board: FieldLook = Field(description="How the field looks.")
    sounds: Sounds = Field(description="Ogg, MP3, FLAC or WAV files; null for none.")
    music: OwnSound = Field(None, description="A loop for its battles, in place of the game's.")
    phasers: Colours = Field(min_length=1, description="The beam of a race that names none.")
    torpedo: Colour = Field(description="The torpedo of a race that names none.")
    captains: Annotated[tuple[Words, ...], Names] = Field(
        min_length=1, description="Captains for a race that names too few."
    )
    ships: Annotated[tuple[Words, ...], Names] = Field(
        min_length=1, description="Ships for a race that names too few."
    )
    draw_quote: Words = Field(description="Shown when nobody wins.")
    groups: dict[Id, Group] = Field(description="Sets of races to pick from at random, by id.")
    weapons: dict[Id, Weapon] = Field(
        {}, validate_default=True, description="Weapons by id. The standard two are always there."
    )
    terrain: dict[Id, Terrain] = Field({}, description="Kinds of terrain by id.")
    variables: dict[Id, Variable] = sparse(
        {}, "Numbers that effects read and change, by id.", max_length=MOST_NAMED
    )
    speakers: dict[Id, Speaker] = sparse(
        {}, "Who can speak in scenes, by id.", max_length=MOST_NAMED
    )
    characters: dict[Id, EnemyCharacter] = sparse(
        {}, "How ships that show plans choose them, by id.", max_length=MOST_NAMED
    )
    wording: dict[str, Words] = Field(
        {}, description=f"What the interface calls any of: {', '.join(TERMS)}."
    )

    @field_validator("weapons", mode="before")
    @classmethod
    def _with_standard(cls, weapons: Any, info: ValidationInfo) -> Any:
        return standard.with_standard(weapons, info.data.get("rules"))

    def carried(self) -> dict[str, Weapon]:
        return self.weapons

    @model_validator(mode="after")
    def _fires_within_a_turn(self) -> Self:
        # A theme with no ships is a base for others, which may carry any of its weapons.
        weapons = self.carried() or self.weapons
        for weapon_id, weapon in weapons.items():
            section = "weapons"
            if weapon_id in standard.KINDS and weapon.tick == getattr(self.rules, weapon_id).tick:
                section = "rules"  # That is where its author wrote the number.
            where = (section, weapon_id, "tick")
            if weapon.is_aimed:
                check_tick(weapon.last_tick, self.rules.turn.ticks, *where)
        return self


class Theme(Defaults):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about it.")
    order: int = Field(100, description="Its place in the list of themes; lower comes first.")
    featured: bool = Field(False, description="The window offers it to a new player first.")
    hidden: bool = Field(False, description="Keeps it out of the list of themes.")
    extends: Id | None = Field(None, description="The id of a theme to start from.")
    borrow: Annotated[tuple[str, ...], Names] = Field(
        (),
        description="Ships from other themes: THEME for all its races, THEME/RACE or THEME/sentry. "
        "THEME? borrows only if it is installed.",
    )
    races: dict[Id, Race] = Field({}, description="Races by id. Without any, it is only a base.")
    sentry: Race | None = Field(None, description="The sentry gun, if the theme has one.")
    emitters: dict[Id, Emitter] = Field(
        {}, description="Its own particle effects. Each may be a file in its emitters/ instead."
    )

    def race(self, race_id: str) -> Race:
        return self.sentry if race_id == SENTRY and self.sentry else self.races[race_id]

    def abilities_of(self, race_id: str) -> tuple[Ability, ...]:
        return tuple(self.abilities[name] for name in self.race(race_id).abilities)

    def weapons_of(self, race_id: str) -> dict[str, Weapon]:
        weapon_ids = self.race(race_id).weapons
        if weapon_ids is None:
            weapon_ids = standard.CARRIED_BY_SENTRY if race_id == SENTRY else standard.CARRIED
        return {key: self.weapons[key] for key in weapon_ids if key in self.weapons}

    def carried(self) -> dict[str, Weapon]:
        """Returns the weapons that at least one of its ships carries."""
        weapons: dict[str, Weapon] = {}
        for race_id in self.ship_ids:
            weapons |= self.weapons_of(race_id)
        return weapons

    def size_of(self, race_id: str) -> float:
        return self.race(race_id).size or self.rules.ship.size

    def explosion_of(self, race_id: str) -> int:
        damage = self.race(race_id).explosion
        return self.rules.explosion.damage if damage is None else damage

    def speed_change_of(self, race_id: str) -> int:
        change = self.race(race_id).speed_change
        return self.rules.ship.speed_change if change is None else change

    def with_field(self, rows: int, columns: int) -> Self:
        field = self.rules.field.model_copy(update={"rows": rows, "columns": columns})
        return self.model_copy(update={"rules": self.rules.model_copy(update={"field": field})})

    def sized_for(self, grid: Sequence[str]) -> Self:
        """Returns the theme with a field as large as that grid."""
        return self.with_field(len(grid), len(grid[0]))

    @property
    def ship_ids(self) -> list[str]:
        return [*self.races, SENTRY] if self.sentry else list(self.races)

    def _spawned_races(self) -> set[str | None]:
        effects = [effect for weapon in self.weapons.values() for effect in weapon.effects]
        effects += [effect for kind in self.terrain.values() for effect in kind.effects]
        for ability in self.abilities.values():
            for trigger in ability.triggers:
                effects += trigger.effects
        return {effect.spawn for effect in effects}

    @cached_property
    def playable_races(self) -> tuple[str, ...]:
        """The races that players are offered. As a rule, those that effects spawn are left out."""
        spawned = self._spawned_races()
        offered = []
        for race_id, race in self.races.items():
            if race.playable or (race.playable is None and race_id not in spawned):
                offered.append(race_id)
        return tuple(offered or self.races)

    def races_in(self, choice: str) -> tuple[str, ...]:
        """Returns the races that a race's or a group's id can turn out to be."""
        if choice in self.groups:
            return self.groups[choice].races or self.playable_races
        return (choice,)

    @property
    def is_playable(self) -> bool:
        return bool(self.races) and not self.hidden

    @property
    def choices(self) -> tuple[str, ...]:
        """The ids that a player can pick from: the races, and then the random groups."""
        return (*self.playable_races, *self.groups)
