"""Ways between the screens, which would otherwise import each other."""

from collections.abc import Callable

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.spec import WORDS
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import Waiting
from spacewar_arcade.ui.widgets.base import window
from spacewar_arcade.ui.window import Window


def to_menu(window: Window) -> None:
    from spacewar_arcade.games.words.views.menu import Menu

    window.show(Menu())


def game_of(window: Window, match: Match) -> Screen:
    from spacewar_arcade.games.words.views.game import GameView

    autosave = Autosave(window.home, WORDS)
    return GameView(autosave.begin(match), autosave)


def once_prepared(setup: Setup, make: Callable[[], Screen], origin: Screen | None) -> Screen:
    """That screen, or a progress bar that leads to it once the word list is compiled."""
    if store.ready(setup.lexicon):
        return make()
    warnings: list[Problem] = []

    def then() -> Screen:
        for warning in warnings[:1]:
            window().home.tell(msg("The word list has problems. {problem}", problem=warning))
        return make()

    work = store.prepare(setup.lexicon, warnings)
    note = msg("This is needed only once for each list.")
    return Waiting(msg("Preparing the word list"), note, work, then, origin)
