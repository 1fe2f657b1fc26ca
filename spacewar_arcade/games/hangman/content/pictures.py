"""Reads the pictures that wrong guesses draw, which are made of strokes of chalk."""

from pathlib import PurePosixPath
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from spacewar_arcade.content.fields import Colour, Words
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.games.hangman.content.stroke_paths import length, trace
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import Problem, ProblemError

PATTERN = "rules/hangman/pictures/*.yaml"
MOST_CHALK = 30_000  # the area covered, which is two and a half boards


def _traceable(path: str) -> str:
    trace(path)
    return path


class Stroke(Model):
    path: Annotated[str, AfterValidator(_traceable)] = Field(
        description="`M x y` starts a line, `L x y` and `Q cx cy x y` carry it on, `Z` closes it "
        "and `O x y radius` is a circle. The picture is 120 wide and 100 high, from the top left."
    )
    colour: Colour = Field((244, 246, 238), description="The chalk.")
    width: float = Field(1.3, ge=0.2, le=6, description="How thick the line is.")
    shade: bool = Field(False, description="Whether the shape is coloured in.")

    @property
    def chalk(self) -> float:
        """Returns the most area that the stroke can cover."""
        area = 0.0
        for line_length in map(length, trace(self.path)):
            area += (line_length + 1) * self.width
            if self.shade:  # No outline holds more than a circle of the same length does.
                area += line_length**2 / 12  # A circle has 4π here.
        return area


class Part(Model):
    strokes: tuple[Stroke, ...] = Field(min_length=1, max_length=20, description="In order.")


class ChalkPicture(Model):
    name: Words = Field(description="Its name in the settings.")
    scenery: tuple[Stroke, ...] = Field(
        (), max_length=20, description="The strokes that are there from the start."
    )
    parts: tuple[Part, ...] = Field(
        min_length=1, max_length=30, description="What the wrong guesses draw, in order."
    )

    @model_validator(mode="after")
    def _can_be_drawn_quickly(self) -> Self:
        strokes = (*self.scenery, *(stroke for part in self.parts for stroke in part.strokes))
        if sum(stroke.chalk for stroke in strokes) > MOST_CHALK:
            raise Fault(msg("the picture takes too much chalk; draw or shade less"), "parts")
        return self

    def parts_drawn(self, wrong: int, limit: int) -> float:
        """Returns how many parts show. Each wrong guess adds some, and the last adds the rest."""
        count = len(self.parts)
        if limit <= count:
            return wrong * count // limit
        return wrong * count / limit  # With more guesses than parts, a guess draws part of one.


def read_picture(library: Library, name: str) -> ChalkPicture:
    return validate(body(load_yaml(library, name), "hangman-picture"), ChalkPicture, library)


def load_pictures(library: Library) -> tuple[dict[str, ChalkPicture], list[Problem]]:
    pictures: dict[str, ChalkPicture] = {}
    problems: list[Problem] = []
    for name in library.names(PATTERN):
        try:
            pictures[PurePosixPath(name).stem] = read_picture(library, name)
        except ProblemError as error:
            problems += error.problems
    return pictures, problems
