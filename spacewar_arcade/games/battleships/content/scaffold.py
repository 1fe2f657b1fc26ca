"""Describes what `new fleet` makes."""

from spacewar_arcade.content.scaffolds import Scaffold, yaml_copy
from spacewar_arcade.games.battleships.content.fleets import KIND, PATTERN
from spacewar_arcade.i18n import msg

FLEET = Scaffold(
    "fleet",
    KIND,
    msg("Battleships fleet"),
    PATTERN,
    "fleet.yaml",
    yaml_copy,
    "play battleships --fleet *",
)
