"""Final Hope in the window."""

from collections.abc import Mapping
from functools import partial

from spacewar_arcade.content.library import load_yaml
from spacewar_arcade.games.final_hope.content.levels import level_names
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.views.exhibit import EXHIBIT
from spacewar_arcade.games.final_hope.views.journey import Journey
from spacewar_arcade.games.final_hope.views.keyboard import bindings, is_key
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.waiting import show_after_reading


class HopeScreens(Screens):
    exhibits = (EXHIBIT,)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """The seed is that of an endless run."""
        for name in bindings(window.home.game_settings(INFO.id, Preferences)).values():
            if not is_key(name):
                window.home.tell(
                    msg("There is no key “{name}”. Choose one in the settings.", name=name)
                )
        level = Preferences.of(flags).level

        def begin() -> None:
            journey = Journey(window, seed)
            journey.play(journey.find(level)) if level else journey.title()

        names = level_names(window.library).values()
        show_after_reading(window, names, partial(load_yaml, window.library), begin)


SCREENS = HopeScreens()
