"""The best games and words under one rule file."""

from spacewar_arcade.games.words import best_results
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Column, Label, Row, Widget, heading
from spacewar_arcade.ui.widgets.score_table import score_table


class BestDialog(Dialog):
    width = 760

    def __init__(self, rules_id: str, marked_match: str = "") -> None:
        super().__init__()
        self._rules_id = rules_id
        self._marked = marked_match

    def build(self) -> Widget:
        window = self.screen.window
        played = best_results.played_with(window.library, window.home.scores, self._rules_id)
        games, words = best_results.best_games(played), best_results.best_words(played)
        tables = {
            _("Best games"): score_table("games", games, self._marked),
            _("Best words"): score_table("words", words, self._marked, lambda r: r.detail["word"]),
        }
        columns = (Column(heading(title), table).growing() for title, table in tables.items())
        return frame(
            self,
            _("Best results"),
            Row(*columns, gap=3 * GAP, align="top"),
            Label(
                _("Each rule file has its own lists. Games with hints are left out."),
                SMALL,
                "muted",
            ),
        )
