"""Where the launcher and `play` enter the word game."""

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.words.views.game import GameView
from spacewar_arcade.games.words.views.menu import Menu
from spacewar_arcade.games.words.views.navigation import once_prepared
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    return Menu(options["rules"], options["words"], seed)


def resume_game(window: Window, autosave: Autosave) -> Screen:
    return Menu().resumed(autosave)


def open_table(window: Window, table: Table) -> Screen:
    return once_prepared(table.observe().setup, lambda: GameView(table, None), None)
