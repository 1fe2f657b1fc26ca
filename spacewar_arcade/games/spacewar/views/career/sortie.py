"""A career's battle, and the promotion that may follow it."""

from datetime import date

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.saving import Career
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.games.spacewar.views.battle import BattleView
from spacewar_arcade.games.spacewar.views.career.profile import insignia, rank_bar
from spacewar_arcade.games.spacewar.views.navigation import show_hub
from spacewar_arcade.games.spacewar.views.report import Report
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.render.fonts import BODY, HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Button, Centre, Column, Label, Panel, Scroll, Strip, Widget


class CareerBattle(BattleView):
    def __init__(self, table: Table, autosave: Autosave, career: Career, theme: Theme) -> None:
        super().__init__(table, autosave)
        self._career = career
        self._theme = theme
        # The rank it flew with: after a crash the character may already hold the new one.
        self._rank = self.seen.ships[0].identity.rank

    def settle(self) -> bool:
        super().settle()
        career = self._career
        return career.change(
            progress.after_battle(career.character, self.seen, self.table.match_id, date.today())
        )

    def go_back(self) -> None:
        show_hub(self.window, self._career, self._theme)

    def show_result(self) -> None:
        window, career, theme = self.window, self._career, self._theme
        gained = progress.rank_of(theme.rules, career.character.xp) - self._rank

        def leave() -> None:
            if gained > 0:
                window.show(Promotion(career, theme, gained))
            else:
                self.go_back()

        def onward() -> list[Widget]:
            button = Button("onward", _("Continue"), leave, icon="play", primary=True)
            return [
                rank_bar(theme.rules, career.character.xp).growing(),
                Centre(button, 200).growing(),
            ]

        window.show(Report(self.table, leave, onward))


class Promotion(Celebration):
    game_id = SPACEWAR.id

    def __init__(self, career: Career, theme: Theme, ranks_gained: int) -> None:
        super().__init__()
        self._career = career
        self._theme = theme
        self._points = ranks_gained * theme.rules.upgrades.per_rank
        self.window.speaker.effect("assets/sounds/fanfare.wav")

    def back(self) -> None:
        show_hub(self.window, self._career, self._theme, "captain")

    def build(self) -> Widget:
        rules, character = self._theme.rules, self._career.character
        rank, size = progress.rank_of(rules, character.xp), 130 if self.is_compact else 220
        # Translators: {name} is the captain's name; {rank} is the new rank.
        news = _(
            "{name} now holds the rank of {rank}.", name=character.name, rank=rules.ranks[rank].name
        )
        reward = ngettext("{count} new bonus point", "{count} new bonus points", self._points)
        card = Panel(
            Scroll(
                "news",
                Label(_("Promotion!"), TITLE, "warning", "centre"),
                Centre(insignia(rules, rank, size), size),
                Label(news, HEADING, align="centre", verbatim=True),
                Label(reward, BODY, "muted", "centre"),
            ),
            Button("onward", _("Upgrade your ship"), self.back, icon="plus", primary=True),
            gap=2 * GAP,
            pad=3 * GAP,
            edge="warning",
        )
        hints = [(keys.enter(), pgettext("key does", "Continue"))]
        strip = Strip(_("Congratulations, captain."), hints)
        return Column(Column(Centre(card, 520).growing(), pad=GAP).growing(), strip, gap=0)
