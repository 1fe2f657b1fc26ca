"""What the board editor needs to change a rule file."""

from itertools import product
from typing import Any, Literal

from spacewar_arcade.games.words.rules.board import Square
from spacewar_arcade.games.words.rules.rule_file import RuleFile

Symmetry = Literal["none", "mirror", "half_turn", "four", "eight"]


def mirrored(square: Square, size: int, symmetry: Symmetry) -> set[Square]:
    """Returns the square with all those that the symmetry pairs it with."""
    row, column = square
    last = size - 1
    four = set(product((row, last - row), (column, last - column)))
    transposed = {(second, first) for first, second in four}
    return {
        "none": {square},
        "mirror": {square, (row, last - column)},
        "half_turn": {square, (last - row, last - column)},
        "four": four,
        "eight": four | transposed,
    }[symmetry]


def limits(name: str) -> tuple[int, int]:
    """Returns the least and the most that a number of a rule file can be."""
    least, most = RuleFile.model_fields[name].metadata
    return least.ge, most.le


def altered(rules: RuleFile, **changes: Any) -> RuleFile:
    # Not `model_copy`, which would keep what was worked out from the old values.
    fields = {name: getattr(rules, name) for name in RuleFile.model_fields}
    return RuleFile(**(fields | changes))
