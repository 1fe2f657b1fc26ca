"""After a level: the itemised score, the medal, the initials and the top ten."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.content.levels import acts_in
from spacewar_arcade.games.final_hope.drawing.inks import medal_name, picture
from spacewar_arcade.games.final_hope.ghosts import rival_on
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import Item, Score
from spacewar_arcade.games.final_hope.views.records import medal_targets
from spacewar_arcade.games.final_hope.views.signing import SignedResult
from spacewar_arcade.i18n import _, number, signed
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Rule,
    Scroll,
    Space,
    Widget,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey


class Results(SignedResult):
    def __init__(self, journey: "Journey", site: Site, score: Score, result: Result) -> None:
        super().__init__(journey, result)
        self._site = site
        self.score = replace(score, medal=None) if result.assisted else score

    def leave(self) -> None:
        self._journey.levels(self._site.id)

    def retry(self) -> None:
        self._journey.play(self._site)

    def _onward(self) -> None:
        journey, site = self._journey, self._site
        following = journey.following(site.id)
        then = partial(journey.begin, following) if following else partial(journey.levels, site.id)
        if acts_in(journey.shelf).get(site.level.act, [])[-1:] == [site.id]:
            then = partial(journey.totals, site.level.act)
        journey.tell(site.level.ending, then)

    def _item(self, name: str, item: Item) -> Widget:
        return Row(
            Label(name).growing(),
            Label(f"{number(item.amount)} × {number(item.each)}", SMALL, "muted", "right"),
            Label(number(item.points), BODY.strong, align="right").sized(64 * look().font_scale),
        )

    def _score(self) -> Widget:
        score, side = self.score, 52 if self.is_compact else 104
        verdict = (
            _("{medal} medal", medal=medal_name(score.medal)) if score.medal else _("Finished")
        )
        heading = Row(
            Picture(picture(score.medal or "relay")).sized(side, side),
            Column(
                Label(verdict, HEADING if self.is_compact else TITLE),
                Label(self._site.level.name, ink="muted"),
                gap=0,
            ).growing(),
        )
        lines = Scroll(
            "score",
            heading,
            self._item(_("Power delivered"), score.delivered),
            self._item(_("Power left"), score.spare),
            self._item(_("Seconds left"), score.seconds),
            Rule(),
            Row(
                Label(_("Score"), HEADING).growing(), Label(number(score.total), HEADING, "accent")
            ),
            Space(),
            medal_targets(self._site.level),
        )
        return Panel(lines.growing())

    def build(self) -> Widget:
        text = _("Next level") if self._journey.following(self._site.id) else _("Continue")
        onward = Button("next", text, self._onward, icon="play", primary=True)
        prompt = _("Go on, or race your ghost.")
        if rival := rival_on(self.window.home, self._site):
            lead = signed(self.score.total - rival.points)
            prompt = _("Against {name}: {change}", name=rival.name, change=lead)
        return self.beside_top_ten(_("The relay is lit!"), self._score(), onward, prompt)
