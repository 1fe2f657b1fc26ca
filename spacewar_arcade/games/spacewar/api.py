"""SpaceWar's names for other programs; see docs/api.md."""

from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.content.themes import load_theme, theme_ids
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Action, Entrant, Order, Stats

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
