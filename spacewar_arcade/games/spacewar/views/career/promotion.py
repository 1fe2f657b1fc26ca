"""The news of a new rank."""

from collections.abc import Callable

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career_files import Career
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.views.career.profile import insignia
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.render.fonts import BODY, HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Button, Centre, Column, Label, Panel, Scroll, Strip, Widget


class Promotion(Celebration):
    game_id = INFO.id

    def __init__(
        self, career: Career, theme: Theme, ranks_gained: int, onward: Callable[[], None]
    ) -> None:
        super().__init__()
        self._career = career
        self._onward = onward
        self._theme = theme
        self._points = ranks_gained * theme.rules.upgrades.per_rank
        self.window.speaker.effect("assets/sounds/fanfare.wav")

    def back(self) -> None:
        self._onward()

    def build(self) -> Widget:
        rules = self._theme.rules
        character = self._career.character
        rank = progress.rank_of(rules, character.xp)
        size = 130 if self.is_compact else 220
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
            Button("onward", _("Choose upgrades"), self.back, icon="plus", primary=True),
            gap=2 * GAP,
            pad=3 * GAP,
            edge="warning",
        )
        hints = [(keys.enter(), pgettext("key does", "Continue"))]
        strip = Strip(_("Congratulations!"), hints)
        return Column(Column(Centre(card, 520).growing(), pad=GAP).growing(), strip, gap=0)
