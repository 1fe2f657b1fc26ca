"""Describes what `new fleet` makes."""

from spacewar_arcade.content.scaffolds import Scaffold, yaml_copy
from spacewar_arcade.games.battleships.content.fleets import KIND, PATTERN
from spacewar_arcade.i18n import msg

FLEET = Scaffold(
    word="fleet",
    kind=KIND,
    title=msg("Battleships fleet"),
    pattern=PATTERN,
    example="fleet.yaml",
    make=yaml_copy,
    play="play battleships --fleet *",
)
