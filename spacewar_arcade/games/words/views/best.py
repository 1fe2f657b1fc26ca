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
        games = score_table("games", best_results.best_games(played), self._marked)
        words = score_table(
            "words",
            best_results.best_words(played),
            self._marked,
            lambda result: result.detail["word"],
        )
        columns = (
            Column(heading(_("Best games")), games).growing(),
            Column(heading(_("Best words")), words).growing(),
        )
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
