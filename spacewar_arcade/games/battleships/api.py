"""Battleships' names for other programs; see docs/api.md."""

from spacewar_arcade.games.battleships.content.fleets import fleet_ids, load_fleet
from spacewar_arcade.games.battleships.content.setup import make_setup
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import Deploy, Fire, Sonar, Volley
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Heading

__all__ = [
    "Berth",
    "Cell",
    "Chart",
    "Deploy",
    "Fire",
    "Heading",
    "Mark",
    "Observation",
    "Sonar",
    "Volley",
    "fleet_ids",
    "load_fleet",
    "make_setup",
    "random_layout",
]
