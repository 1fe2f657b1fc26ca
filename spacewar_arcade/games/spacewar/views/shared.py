"""A battle at a hosted table, or in a replay."""

from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.widgets import Button, Widget


class SharedBattle(BattleView):
    """Nobody here can hold the battle up or hurry it, even with no ship left in it."""

    @property
    def _is_out(self) -> bool:
        return False

    def show_result(self) -> None:
        company = self.window.company
        assert company

        def onward() -> list[Widget]:
            return [
                Button("setup", _("The table"), company.leave_result, icon="network").growing(),
                Button(
                    "rematch", _("Rematch"), company.rematch, icon="replay", primary=True
                ).growing(),
            ]

        self.window.show(Report(self.table, company.leave_result, onward))
