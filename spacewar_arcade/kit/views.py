"""The names for the view of a game in a package of its own. They keep working in later releases.

docs/making-games.md describes each.
"""

from spacewar_arcade.ui.packaged.board import Board
from spacewar_arcade.ui.packaged.grid import Cell, Grid
from spacewar_arcade.ui.packaged.services import asset, chosen_variant, finish, play_sound
from spacewar_arcade.ui.widgets import Button, Column, Label, Row

__all__ = [
    "Board",
    "Button",
    "Cell",
    "Column",
    "Grid",
    "Label",
    "Row",
    "asset",
    "chosen_variant",
    "finish",
    "play_sound",
]
