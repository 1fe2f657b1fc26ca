"""Where the launcher and `play` enter Final Hope."""

from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.final_hope.settings import Preferences
from spacewar_arcade.games.final_hope.spec import FINAL_HOPE
from spacewar_arcade.games.final_hope.views.journey import Journey
from spacewar_arcade.games.final_hope.views.keyboard import bindings, is_key
from spacewar_arcade.games.final_hope.views.play import Play
from spacewar_arcade.games.final_hope.views.title import Title
from spacewar_arcade.i18n import msg
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    """Nothing in the game is left to luck, so the seed is not used."""
    for name in bindings(window.home.game_settings(FINAL_HOPE.id, Preferences)).values():
        if not is_key(name):
            window.home.tell(
                msg("There is no key “{name}”. Choose one in the settings.", name=name)
            )
    journey = Journey(window)
    if options["level"] is None:
        return Title(journey)
    return Play(journey, journey.find(options["level"]))
