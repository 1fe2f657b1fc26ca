"""Reads the files that hold the numbers of the game."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import layered, validate
from spacewar_arcade.content.yaml.tree import Mapping
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

PATTERN = "rules/final_hope/*.yaml"
STANDARD = "rules/final_hope/standard.yaml"
KIND = "final-hope-rules"


def tuning_tree(library: Library, name: str = STANDARD) -> Mapping:
    return layered(library, STANDARD, name, KIND)


def read_tuning(library: Library, name: str = STANDARD) -> Tuning:
    return validate(tuning_tree(library, name), Tuning, library)
