"""Finds each game's screens by its id, and imports them only when they are asked for."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import LazyParts

if TYPE_CHECKING:  # The launcher starts without these.
    from spacewar_arcade.engine.packaged.games import PackagedGame
    from spacewar_arcade.ui.match.screens import MatchScreens, Screens
    from spacewar_arcade.ui.screen import Window


def _screens_of_packaged(game: "PackagedGame") -> "Screens":
    from spacewar_arcade.engine.packaged.games import PackagedTurnGame
    from spacewar_arcade.ui.packaged.real_time_screens import RealTimeScreens
    from spacewar_arcade.ui.packaged.turn_screens import TurnScreens

    if isinstance(game, PackagedTurnGame):
        return TurnScreens(game)
    return RealTimeScreens(game)


SCREENS: Mapping[str, "Screens"] = LazyParts("views.screens", "SCREENS", _screens_of_packaged)
MATCH_SCREENS: Mapping[str, "MatchScreens"] = LazyParts(
    "views.screens", "SCREENS", _screens_of_packaged, only_turn_based=True
)


def resume(window: "Window", saved: SavedGame) -> None:
    if saved.is_hosted:
        reopen_table = resolve_name("spacewar_arcade.app.network.menu:reopen_at_once")
        reopen_table(window, saved)
    elif saved.is_served:
        return_to_match = resolve_name("spacewar_arcade.app.network.returning:return_to_match")
        return_to_match(window, saved)
    else:
        SCREENS[saved.game_id].resume(window, saved)
