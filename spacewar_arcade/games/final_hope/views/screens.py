"""Final Hope in the window."""

from collections.abc import Mapping

from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.views.exhibit import EXHIBIT
from spacewar_arcade.games.final_hope.views.journey import Journey
from spacewar_arcade.games.final_hope.views.keyboard import bindings, is_key
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.window import Window


class HopeScreens(Screens):
    exhibits = (EXHIBIT,)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """The seed is that of an endless run."""
        for name in bindings(window.home.game_settings(INFO.id, Preferences)).values():
            if not is_key(name):
                window.home.tell(
                    msg("There is no key “{name}”. Choose one in the settings.", name=name)
                )
        journey, level = Journey(window, seed), Preferences.of(flags).level
        journey.play(journey.find(level)) if level else journey.title()


SCREENS = HopeScreens()
