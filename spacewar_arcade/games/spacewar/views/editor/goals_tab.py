"""The tab that says how a mission is won and lost, and what earns a medal."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.views.editor.condition_tab import ConditionTab
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Label, Rule, Switch, Widget

_FIRST_LIMIT = 3  # turns
_LARGEST_LIMIT = 999


class GoalsTab(ConditionTab):
    title = msg("Goals")
    prompt = msg("Pick a goal. If it has a place, a click on the field moves it.")
    chosen = ("win", 0)

    def _set_limit(self, limit: int | None) -> Message | None:
        return self.edit(lambda data: edits.update(data, {"limit": limit}))

    def _limit(self) -> list[Widget]:
        def switch(is_limited: bool) -> None:
            self._set_limit(_FIRST_LIMIT if is_limited else None)

        limit = self.mission.limit
        rows: list[Widget] = [Switch("limited", limit is not None, switch, _("Time runs out"))]
        if limit:
            ends = (1, _LARGEST_LIMIT)
            rows.append(self.editor.stepper("limit", _("Turns"), limit, ends, self._set_limit))
        return rows

    def page(self) -> Sequence[Widget | None]:
        return [
            *self.section("win", _("You win when"), "destroyed"),
            None if self.mission.win else Label(_("Every enemy is destroyed"), SMALL, "muted"),
            Rule(),
            *self.section("lose", _("You lose when"), "destroyed"),
            *self._limit(),
            Rule(),
            *self.section("medals", _("Medals"), "destroyed"),
        ]
