"""SpaceWar's names for other programs; see docs/api.md."""

from spacewar_arcade.games.spacewar.field import Hex, distance
from spacewar_arcade.games.spacewar.observation import Observation
from spacewar_arcade.games.spacewar.setup import make_setup
from spacewar_arcade.games.spacewar.state import Action, Entrant, Order, Stats
from spacewar_arcade.games.spacewar.themes import load_theme, theme_ids

__all__ = [
    "Action",
    "Entrant",
    "Hex",
    "Observation",
    "Order",
    "Stats",
    "distance",
    "load_theme",
    "make_setup",
    "theme_ids",
]
