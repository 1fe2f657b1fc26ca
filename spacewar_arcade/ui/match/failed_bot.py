"""Tells why a bot cannot play on, and offers another."""

from collections.abc import Callable

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Choice, Label, Panel, Row, Scroll, Widget


class FailedBotDialog(Dialog):
    width = 560

    def __init__(
        self, game: TurnGame, table: Table, play_on: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__()
        assert table.bot_failure
        self._why = table.bot_failure.message
        self._titles = game.bots.titles
        self._bot = game.usual_bot
        self._table = table
        self._play_on = play_on
        self._leave = leave
        self.layer.focus_key = "replace"

    def _choose(self, bot: str) -> None:
        self._bot = bot
        self.screen.refresh()

    def _replace(self) -> None:
        self.close()
        self._table.replace_bot(self._bot)
        self._play_on()

    def back(self) -> None:
        """The match cannot go on as it is, so closing this leaves it."""
        self.close()
        self._leave()

    def build(self) -> Widget:
        explanation = Scroll(
            "text",
            Label(self._why, verbatim=True),
            Label(_("No move is lost. Choose a bot to play on."), ink="muted"),
        )
        answers = Row(
            Button("leave", _("Leave"), self.back).growing(),
            Button("replace", _("Let it play"), self._replace, icon="bot", primary=True).growing(),
        )
        return Panel(
            Label(_("A bot cannot play"), HEADING),
            explanation,
            Choice("bot", self._titles, self._bot, self._choose),
            answers,
            gap=2 * GAP,
            pad=3 * GAP,
        )
