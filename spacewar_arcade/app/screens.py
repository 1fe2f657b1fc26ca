"""Each game's side in the window, by its id."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from spacewar_arcade.games.registry import Parts

if TYPE_CHECKING:  # the launcher needs none of it
    from spacewar_arcade.ui.match.screens import MatchScreens, Screens

SCREENS: Mapping[str, "Screens"] = Parts("views.screens", "SCREENS")
MATCH_SCREENS: Mapping[str, "MatchScreens"] = Parts("views.screens", "SCREENS", True)
