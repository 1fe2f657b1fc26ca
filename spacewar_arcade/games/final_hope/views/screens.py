"""Final Hope in the window."""

from collections.abc import Mapping
from functools import partial

from spacewar_arcade.content.library import load_yaml
from spacewar_arcade.games.final_hope.content.levels import level_names
from spacewar_arcade.games.final_hope.info import INFO
from spacewar_arcade.games.final_hope.options import Preferences
from spacewar_arcade.games.final_hope.views.flow import FinalHopeFlow
from spacewar_arcade.games.final_hope.views.input.keyboard import bindings, is_key
from spacewar_arcade.games.final_hope.views.preview import LEVEL_PREVIEW
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.waiting import show_after_reading


class HopeScreens(Screens):
    previews = (LEVEL_PREVIEW,)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """Shows the title, or the level that the flags name. The seed is for an endless run."""
        for name in bindings(window.home.game_settings(INFO.id, Preferences)).values():
            if not is_key(name):
                window.home.tell(
                    msg("There is no key “{name}”. Choose one in the settings.", name=name)
                )
        level = Preferences.of(flags).level

        def begin() -> None:
            flow = FinalHopeFlow(window, seed)
            if level:
                flow.play(flow.catalog.find(level))
            else:
                flow.show_title()

        names = level_names(window.library).values()
        show_after_reading(window, names, partial(load_yaml, window.library), begin)


SCREENS = HopeScreens()
