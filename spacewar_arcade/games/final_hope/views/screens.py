"""Final Hope in the window."""

from collections.abc import Callable, Mapping
from functools import partial

from spacewar_arcade.content.library import load_yaml
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.final_hope.content.levels import level_names
from spacewar_arcade.games.final_hope.endless.run_store import document_of
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.views.base import preferences_of
from spacewar_arcade.games.final_hope.views.flow import FinalHopeFlow
from spacewar_arcade.games.final_hope.views.input.bindings import bindings
from spacewar_arcade.games.final_hope.views.preview import LEVEL_PREVIEW
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.key_names import symbol_named
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.waiting import show_after_reading


def _enter(window: Window, then: Callable[[FinalHopeFlow], None], seed: int | None = None) -> None:
    """Begins a visit to the game, once its levels are read."""
    for name in bindings(preferences_of(window)).values():
        if symbol_named(name) is None:
            notice = msg("There is no key “{name}”. Choose one in the settings.", name=name)
            window.home.tell(notice)

    def begin() -> None:
        then(FinalHopeFlow(window, seed))

    names = level_names(window.library).values()
    show_after_reading(window, names, partial(load_yaml, window.library), begin)


class HopeScreens(Screens):
    previews = (LEVEL_PREVIEW,)

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        """Shows the title, or the level that the flags name. The seed is for an endless run."""
        level = FinalHopeOptions.of(flags).level

        def show(flow: FinalHopeFlow) -> None:
            if level:
                flow.play(flow.catalog.find(level))
            else:
                flow.show_title()

        _enter(window, show, seed)

    def resume(self, window: Window, saved: SavedGame) -> None:
        document = document_of(window.home, saved)

        def go_on() -> None:
            run = document.read()
            if run is None:
                raise InputError(msg("this run is no longer under way"))
            _enter(window, lambda flow: flow.resume_run(run, document))

        attempt(window.showing, go_on)

    def start_daily(self, window: Window) -> None:
        _enter(window, lambda flow: flow.start_run(is_daily=True))


SCREENS = HopeScreens()
