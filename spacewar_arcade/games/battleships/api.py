"""Battleships' names for other programs; see docs/api.md."""

from spacewar_arcade.games.battleships.chart import Chart, Mark
from spacewar_arcade.games.battleships.fleets import fleet_ids, load_fleet
from spacewar_arcade.games.battleships.moves import Deploy, Fire
from spacewar_arcade.games.battleships.observation import Observation
from spacewar_arcade.games.battleships.packing import random_layout
from spacewar_arcade.games.battleships.sea import Berth, Cell, Heading
from spacewar_arcade.games.battleships.setup import make_setup

__all__ = [
    "Berth",
    "Cell",
    "Chart",
    "Deploy",
    "Fire",
    "Heading",
    "Mark",
    "Observation",
    "fleet_ids",
    "load_fleet",
    "make_setup",
    "random_layout",
]
