"""Hangman in the window."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.saved_games import SavedGame, series_of
from spacewar_arcade.games.hangman.content.lists.long_lists import read_if_short
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import find_list
from spacewar_arcade.games.hangman.game import GAME
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Move
from spacewar_arcade.games.hangman.views.help_pages import help_pages
from spacewar_arcade.games.hangman.views.lessons.flow import LessonFlow
from spacewar_arcade.games.hangman.views.list_preview import PREVIEW
from spacewar_arcade.games.hangman.views.loading import once_in_memory, once_read
from spacewar_arcade.games.hangman.views.meanwhile import missed_rows
from spacewar_arcade.games.hangman.views.menu import HangmanMenu
from spacewar_arcade.games.hangman.views.play.game import HangmanGameView
from spacewar_arcade.games.hangman.views.results import end_screen
from spacewar_arcade.i18n import nmsg
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen, Window

_MOST_PRINTED = 1000  # warnings


class _ContinuedFlow(LocalFlow[HangmanOptions, Move, Event, Observation]):
    """A game that was continued has not read its list yet, which may be a long one."""

    def rematch(self) -> None:
        once_in_memory(self.window.showing, self.match.setup.list_id, super().rematch)


class HangmanScreens(MatchScreens[HangmanOptions, Move, Event, Observation]):
    game = GAME
    previews = (PREVIEW,)
    setup = HangmanMenu
    play = HangmanGameView
    result = staticmethod(end_screen)
    missed_rows = staticmethod(missed_rows)

    def open_as_told(self, flow: LocalFlow[HangmanOptions, Move, Event, Observation]) -> None:
        """A list that is named is played at once."""
        if not flow.options.words:
            flow.show_setup()
            return
        library = flow.window.library
        listed = read_if_short(*find_list(library, flow.options.words), library)
        flow.options = flow.options.but(words=listed.id, is_solo=True)
        flow.show_setup()
        once_read(flow.window.showing, listed, partial(self._play_at_once, flow))

    def _play_at_once(
        self, flow: LocalFlow[HangmanOptions, Move, Event, Observation], words: WordList
    ) -> None:
        for warning in words.warnings[:_MOST_PRINTED]:
            print(warning, file=sys.stderr)
        if words.warnings:
            notice = nmsg(
                "The word list has {count} warning. Hangman’s menu shows it.",
                "The word list has {count} warnings. Hangman’s menu shows them.",
                len(words.warnings),
            )
            flow.window.home.tell(notice)
        if words.can_be_drawn:
            flow.start()

    def read_content_for(
        self, options: HangmanOptions, origin: Screen, then: Callable[[], object]
    ) -> None:
        once_in_memory(origin, options.words, then)

    def resume(self, window: Window, saved: SavedGame) -> None:
        autosave = Autosave.of(window.home, saved)
        if GAME.runs.owns(saved):
            LessonFlow(HangmanMenu(LocalFlow(window, self)), series_of(saved.slot)).resume(autosave)
        else:
            _ContinuedFlow(window, self).resume(autosave)

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.numbers)


SCREENS = HangmanScreens()
