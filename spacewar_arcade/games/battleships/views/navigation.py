"""The ways between screens. They lead to each other in a ring, so they are imported late."""

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.battleships.choices import Choices, new_match
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog
from spacewar_arcade.ui.window import Window


def show_setup(window: Window) -> None:
    from spacewar_arcade.games.battleships.views.setup_screen import SetupScreen

    window.show(SetupScreen(Choices.remembered(window.home)))


def start_battle(window: Window, choices: Choices) -> None:
    """The fleet's file is read again, and may have been changed since it was chosen."""
    from spacewar_arcade.games.battleships.views.battle import BattleView

    try:
        match = new_match(window.home, window.library, choices)
    except ProblemError as error:
        window.showing.open(ProblemsDialog(msg("This cannot be opened"), error.problems))
    except InputError as error:
        window.notices.add(error.message)
    else:
        choices.remember(window.home)
        autosave = Autosave(window.home, BATTLESHIPS)
        window.show(BattleView(autosave.begin(match), autosave, choices.seed))
