"""Where the launcher and `play` enter Battleships."""

from dataclasses import replace

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.battleships.choices import Choices
from spacewar_arcade.games.battleships.content.fleets import STANDARD
from spacewar_arcade.games.battleships.content.setup import mode_of
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.games.battleships.views.battle import BattleView
from spacewar_arcade.games.battleships.views.setup_screen import SetupScreen
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    """Flags describe the whole of the rules, so with any of them the last game's do not count."""
    choices = Choices.remembered(window.home)
    if options != BATTLESHIPS.with_defaults({}) or seed is not None:
        choices = replace(
            choices,
            fleet_id=options["fleet"] or STANDARD,
            mode=mode_of(options),
            close_pack=options["close_pack"],
            seed=seed,
        )
    return SetupScreen(choices)


def resume_game(window: Window, autosave: Autosave) -> Screen:
    return BattleView(autosave.resume(), autosave)


def open_table(window: Window, table: Table) -> Screen:
    return BattleView(table, None)
