"""Where the launcher and `play` enter SpaceWar."""

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.views.instant import Choices, InstantBattle, InstantSetup
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def open_game(window: Window, options: Options, seed: int | None) -> Screen:
    rival, *others = Choices().slots
    others[: options["sentries"]] = [Slot("sentry")] * options["sentries"]
    return InstantSetup(
        Choices(
            options["theme"],
            options["race"],
            (rival, *others),
            options["teams"],
            options["pixel_perfect"],
            seed,
        )
    )


def resume_game(window: Window) -> Screen:
    autosave = Autosave(window.home, SPACEWAR)
    return InstantBattle(autosave.resume(), autosave)
