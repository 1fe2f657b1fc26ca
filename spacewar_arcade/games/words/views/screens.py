"""The word game in the window."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.labels import player_names
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Move, Turn
from spacewar_arcade.games.words.views.editor.screen import PREVIEW
from spacewar_arcade.games.words.views.exporting import export
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.meanwhile import missed_rows
from spacewar_arcade.games.words.views.menu import WordMenu
from spacewar_arcade.games.words.views.play.game import WordGameView
from spacewar_arcade.games.words.views.playing_on import play_on
from spacewar_arcade.games.words.views.result import ResultView
from spacewar_arcade.games.words.views.review.screen import ReviewView
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import ResultAction
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen


class WordScreens(MatchScreens[WordOptions, Move, Turn, Observation]):
    game = GAME
    previews = (PREVIEW,)
    setup = WordMenu
    play = WordGameView
    result = ResultView
    has_hints = True
    missed_rows = staticmethod(missed_rows)

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.rules)

    def tools(
        self, table: Table[Move, Turn, Observation], origin: Screen
    ) -> Sequence[ResultAction]:
        seen = table.observe()
        record = GameRecord(tuple(player_names(seen.setup.names, table.players)), seen.turns)
        own_turns = [index for index, turn in enumerate(seen.turns) if turn.seat in table.humans]
        first = own_turns[0] if own_turns else 0

        def review() -> None:
            window = origin.window
            # Playing on would leave a hosted table without telling the other players.
            onward = None if window.connection else partial(play_on, LocalFlow(window, self))
            window.show(ReviewView(seen.setup, record, origin, onward, first, can_export=True))

        return [
            ResultAction("review", _("Review"), "chart", review),
            ResultAction(
                "export", _("Export"), "save", partial(export, origin.window, seen.setup, record)
            ),
        ]


SCREENS = WordScreens()
