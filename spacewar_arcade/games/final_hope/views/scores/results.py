"""After a level: the itemised score, the medal and the top ten."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from spacewar_arcade.games.final_hope.content.levels import acts_in
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.ghosts import rival_on
from spacewar_arcade.games.final_hope.result_words import medal_name
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import StoryPage
from spacewar_arcade.games.final_hope.rules.scoring import Score, ScoreItem
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.games.final_hope.views.scores.top_ten_screen import TopTenScreen
from spacewar_arcade.games.final_hope.views.scores.widgets import medal_targets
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


class ResultsNavigation(Protocol):
    def show_levels(self, chosen: str | None = None) -> None: ...
    def show_totals(self, act: int) -> None: ...
    def show_story(self, pages: Sequence[StoryPage], then: Callable[[], None]) -> None: ...
    def begin(self, level_id: str) -> None: ...
    def play(self, level_map: LevelMap) -> None: ...


class ResultsScreen(TopTenScreen):
    def __init__(
        self,
        catalog: LevelCatalog,
        navigation: ResultsNavigation,
        level_map: LevelMap,
        score: Score,
        result: Result,
    ) -> None:
        super().__init__(catalog.progress, result)
        self._catalog = catalog
        self._navigation = navigation
        self._level_map = level_map
        self.score = replace(score, medal=None) if result.assisted else score

    def leave(self) -> None:
        self._navigation.show_levels(self._level_map.id)

    def retry(self) -> None:
        self._navigation.play(self._level_map)

    def _onward(self) -> None:
        """Tells the level's ending, and then leads to the act's totals or to the next level."""
        level = self._level_map.level
        act_levels = acts_in(self._catalog.shelf).get(level.act)
        then: Callable[[], None]
        if act_levels and act_levels[-1] == self._level_map.id:
            then = partial(self._navigation.show_totals, level.act)
        elif following := self._catalog.following(self._level_map.id):
            then = partial(self._navigation.begin, following)
        else:
            then = self.leave
        self._navigation.show_story(level.ending, then)

    def _item_row(self, name: str, item: ScoreItem) -> Widget:
        working = Label(f"{number(item.amount)} × {number(item.each)}", SMALL, "muted", "right")
        points = Label(number(item.points), BODY.strong, align="right")
        points.sized(64 * look().font_scale)
        if look().is_text_large:
            return Column(Label(name), Row(working.growing(), points), gap=0)
        return Row(Label(name).growing(), working, points)

    def _score_panel(self) -> Widget:
        score = self.score
        side = 52 if self.is_compact else 104
        verdict = _("Finished")
        if score.medal:
            verdict = _("{medal} medal", medal=medal_name(score.medal))
        heading = Row(
            Picture(picture(score.medal or "relay")).sized(side, side),
            Column(
                Label(verdict, HEADING if self.is_compact else TITLE),
                Label(self._level_map.level.name, ink="muted"),
                gap=0,
            ).growing(),
        )
        lines = Scroll(
            "score",
            heading,
            self._item_row(_("Power delivered"), score.delivered),
            self._item_row(_("Power left"), score.spare),
            self._item_row(_("Seconds left"), score.seconds),
            Rule(),
            Row(
                Label(_("Score"), HEADING).growing(), Label(number(score.total), HEADING, "accent")
            ),
            Space(),
            medal_targets(self._level_map.level),
        )
        return Panel(lines.growing())

    def build(self) -> Widget:
        text = _("Next level") if self._catalog.following(self._level_map.id) else _("Continue")
        onward = Button("next", text, self._onward, icon="play", primary=True)
        prompt = _("Go on, or race your ghost.")
        if rival := rival_on(self.window.home, self._level_map):
            lead = signed(self.score.total - rival.points)
            prompt = _("Against {name}: {change}", name=rival.name, change=lead)
        return self.beside_top_ten(_("The relay is lit!"), self._score_panel(), onward, prompt)
