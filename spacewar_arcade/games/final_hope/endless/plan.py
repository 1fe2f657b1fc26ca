"""The data of the endless mode: its lands, how it grows harder, and its upgrades."""

from collections.abc import Collection
from typing import Literal, Self

from pydantic import Field, model_validator

from spacewar_arcade.content.fields import Colour, Id, Words
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import Model, layered, validate
from spacewar_arcade.games.final_hope.rules.tuning import Tuning
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import suggest

KIND = "final-hope-endless"
PATTERN = "rules/final_hope/endless/*.yaml"
STANDARD = PATTERN.replace("*", "standard")


class Land(Model):
    name: Words = Field(description="What players call it.")
    shape: Literal["caves", "streets", "lakes"] = Field(description="How it is laid out.")
    soil: Colour = Field(description="The colour of open ground.")
    stone: Colour = Field(description="The colour of rock.")


class RuleChange(Model):
    """What an upgrade and a combination of upgrades have in common."""

    name: Words = Field(description="What players call it.")
    text: Words = Field(description="What it does. Its card adds the numbers.")
    adds: dict[str, float] = Field({}, description="What it adds to numbers of the standard rules.")
    needs: tuple[Id, ...] = Field(
        (), max_length=10, description="The ids of upgrades that a run must hold first."
    )

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        for key in self.adds.keys() - Tuning.model_fields.keys():
            why = suggest(msg("unknown key “{key}”", key=key), key, Tuning.model_fields)
            raise Fault(why, "adds", key)
        return self

    def is_open_to(self, held: Collection[str]) -> bool:
        return all(needed in held for needed in self.needs)


class RunnerUpgrade(RuleChange):
    icon: Id = Field("star", description="The name of a picture in `assets/images/icons/`.")
    seconds: int = Field(0, ge=0, le=600, description="What it adds to every timer.")
    lives: int = Field(0, ge=0, le=9, description="Lost levels that may be tried again.")
    most: int = Field(3, ge=0, le=99, description="How often it can be taken.")
    opens: bool = Field(False, description="Whether a run’s first choice prefers it to others.")


class LevelDifficulty(Model):
    quota: int = Field(ge=50, le=600, description="The power that the relay needs.")
    allowance: float = Field(
        ge=0.5, le=10, description="The timer, against an estimate of the autopilot’s time."
    )
    plenty: float = Field(ge=1.2, le=5, description="The power in the wells, against the quota.")
    drones: int = Field(ge=0, le=24, description="How many there are.")
    drone_speed: float = Field(ge=10, le=190, description="In points a second.")
    hazards: int = Field(ge=1, le=12, description="Patches of each of mud, ice and drain.")


class EndlessPlan(Model):
    first: LevelDifficulty = Field(description="Of the first level.")
    last: LevelDifficulty = Field(description="What the levels come ever closer to.")
    halfway: int = Field(ge=1, le=1000, description="After how many levels they are half way.")
    lives: int = Field(ge=0, le=9, description="Lost levels that may be tried again.")
    choices: int = Field(ge=1, le=4, description="Upgrades on offer after a level.")
    lands: dict[Id, Land] = Field(min_length=1, max_length=50, description="They take turns.")
    upgrades: dict[Id, RunnerUpgrade] = Field(max_length=100, description="By id.")
    combinations: dict[Id, RuleChange] = Field(
        {}, max_length=100, description="By id. Each comes free with the upgrades that it needs."
    )

    @model_validator(mode="after")
    def _check_needs(self) -> Self:
        for key in ("upgrades", "combinations"):
            for change_id, change in getattr(self, key).items():
                for needed in change.needs:
                    if needed not in self.upgrades:
                        why = msg("there is no upgrade “{name}”", name=needed)
                        raise Fault(suggest(why, needed, self.upgrades), key, change_id, "needs")
        return self

    def difficulty(self, number: int) -> LevelDifficulty:
        """Returns that level's difficulty, between `first` and `last`. Levels count from 1."""
        share = (number - 1) / (number - 1 + self.halfway)
        values = {}
        for key, first in self.first:
            value = first + share * (getattr(self.last, key) - first)
            values[key] = round(value) if isinstance(first, int) else value
        return self.first.model_copy(update=values)


def read_plan(library: Library, name: str = STANDARD) -> EndlessPlan:
    return validate(layered(library, STANDARD, name, KIND), EndlessPlan, library)
