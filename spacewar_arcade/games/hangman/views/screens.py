"""Hangman in the window."""

import sys
from collections.abc import Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.hangman.content.lists.shelf import load_list
from spacewar_arcade.games.hangman.game import GAME
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Move
from spacewar_arcade.games.hangman.views.exhibit import EXHIBIT
from spacewar_arcade.games.hangman.views.game import Game
from spacewar_arcade.games.hangman.views.help_pages import help_pages
from spacewar_arcade.games.hangman.views.lessons.flow import LessonFlow
from spacewar_arcade.games.hangman.views.menu import Menu
from spacewar_arcade.games.hangman.views.results import ending
from spacewar_arcade.i18n import nmsg
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.window import Window


class HangmanScreens(MatchScreens[HangmanOptions, Move, Event, Observation]):
    game, exhibits = GAME, (EXHIBIT,)
    setup, play, result = Menu, Game, staticmethod(ending)

    def open_as_told(self, flow: LocalFlow[HangmanOptions, Move, Event, Observation]) -> None:
        """A list that is named is played at once."""
        if not flow.options.words:
            flow.show_setup()
            return
        words = load_list(flow.window.library, flow.options.words)
        for warning in words.warnings:
            print(warning, file=sys.stderr)
        if words.warnings:
            notice = nmsg(
                "The word list has {count} warning. Hangman’s menu shows it.",
                "The word list has {count} warnings. Hangman’s menu shows them.",
                len(words.warnings),
            )
            flow.window.home.tell(notice)
        flow.options = flow.options.but(words=words.id, is_solo=True)
        flow.show_setup()
        if words.can_be_drawn:
            flow.start()

    def resume(self, window: Window, autosave: Autosave) -> None:
        if autosave.slot:
            LessonFlow(Menu(LocalFlow(window, self)), autosave.slot).resume(autosave)
        else:
            super().resume(window, autosave)

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.numbers)


SCREENS = HangmanScreens()
