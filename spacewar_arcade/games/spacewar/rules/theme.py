"""A theme: races, abilities, looks and numbers. This is also what a saved battle stores."""

from typing import Annotated

from pydantic import Field

from spacewar_arcade.content.fields import Colour, Colours, Id, Names, Picture, Sound, Words
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.spacewar.rules.numbers import Ability, Numbers

SENTRY = "sentry"
ANY_RACE = "random"


class Race(Model):
    name: Words = Field(description="What players read.")
    picture: Picture = Field(description="The ship, pointing up. Any size; small ones stay crisp.")
    cloaked_picture: Picture | None = Field(
        None, description="The ship while cloaked; otherwise its picture is faded."
    )
    plate: Colour | None = Field(
        None, description="A disc behind the ship, for one that a dark field would swallow."
    )
    abilities: Annotated[tuple[Id, ...], Names] = Field((), description="Ids of its abilities.")
    phasers: Colours = Field(
        (), description="The beam's colour, or a list with one for each pulse."
    )
    torpedo: Colour | None = Field(None, description="The torpedo's colour.")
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


class Board(Model):
    backdrop: Picture | None = Field(description="Fills the window; null leaves the ground plain.")
    ground: Colour = Field(description="The colour behind the field.")
    grid: Colour = Field(description="The lines between hexes.")
    ink: Colour = Field(description="Text and the cursor on the field.")
    reach: Colour = Field(description="Hexes a ship can move to.")
    jump: Colour = Field(description="Hexes it can reach only by holding fire.")
    threat: Colour = Field(description="An enemy's reach, and damage.")
    aim: Colour = Field(description="The target and the line of fire.")
    sides: Colours = Field(min_length=1, description="The rings that tell the sides apart.")
    retro: bool = Field(description="Ships turn by quarters, and nothing glows.")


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

    rules: Numbers = Field(description="The numbers of the rules.")
    abilities: dict[Id, Ability] = Field(description="Abilities by id.")
    board: Board = Field(description="How the field looks.")
    sounds: Sounds = Field(description="16-bit WAV files.")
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


class Theme(Defaults):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about it.")
    order: int = Field(100, description="Its place in the list of themes; lower comes first.")
    hidden: bool = Field(False, description="Keeps it out of the list of themes.")
    extends: Id | None = Field(None, description="The id of a theme to start from.")
    borrow: Annotated[tuple[str, ...], Names] = Field(
        (),
        description="Ships from other themes: THEME for all its races, THEME/RACE or THEME/sentry. "
        "THEME? borrows only if it is installed.",
    )
    races: dict[Id, Race] = Field({}, description="Races by id. Without any, it is only a base.")
    sentry: Race | None = Field(None, description="The sentry gun, if the theme has one.")

    def race(self, race_id: str) -> Race:
        return self.sentry if race_id == SENTRY and self.sentry else self.races[race_id]

    def abilities_of(self, race_id: str) -> tuple[Ability, ...]:
        return tuple(self.abilities[name] for name in self.race(race_id).abilities)

    def races_in(self, choice: str) -> tuple[str, ...]:
        """The races that a race's or a group's id can turn out to be."""
        if choice in self.groups:
            return self.groups[choice].races or tuple(self.races)
        return (choice,)

    @property
    def is_playable(self) -> bool:
        return bool(self.races) and not self.hidden

    @property
    def choices(self) -> tuple[str, ...]:
        return (*self.races, *self.groups)
