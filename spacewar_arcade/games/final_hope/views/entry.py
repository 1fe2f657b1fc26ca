"""Where the launcher and `play` enter Final Hope."""

from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.final_hope.levels import find_site
from spacewar_arcade.games.final_hope.views.journey import Journey
from spacewar_arcade.games.final_hope.views.play import Play
from spacewar_arcade.games.final_hope.views.title import Title
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    """Nothing in the game is left to luck, so the seed is not used."""
    journey = Journey(window)
    if options["level"] is None:
        return Title(journey)
    site, library = find_site(window.library, options["level"])
    # A loose level's music and pictures lie beside it, where the window must look too.
    window.library.roots, window.library.mounts = library.roots, library.mounts
    return Play(journey, site)
