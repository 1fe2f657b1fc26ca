"""The menu of a packaged real-time game. It is also where a round ends, among the best scores."""

import random
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import arcade

from spacewar_arcade.engine.packaged.games import PackagedGame
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.dialogs.common import tell_failure
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import Screens
from spacewar_arcade.ui.packaged.view_host import ViewHost
from spacewar_arcade.ui.packaged.views import help_pages, view_class
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import Button, Choice, Column, Label, Panel, Picture, Row, Widget
from spacewar_arcade.ui.widgets.score_table import place_among, place_words, score_table


@dataclass
class RealTimeFlow:
    """One visit to the game. `result` is that of the round that was played last."""

    window: Window
    game: PackagedGame
    variant_id: str
    seed: int | None
    result: Result | None = None

    def choose(self, variant_id: str) -> None:
        self.variant_id = variant_id
        self.result = None
        self.window.home.change_game_settings(self.game.id, self.game.options, rules=variant_id)

    def show_menu(self) -> None:
        self.window.show(RealTimeMenu(self))

    def play(self) -> None:
        try:
            variant = self.game.variants.load(self.window.library, self.variant_id)
        except (ProblemError, InputError) as error:
            tell_failure(self.window.showing, error)
            return
        if self.seed is not None:
            random.seed(self.seed)  # Such a view takes its luck from the module, as tutorials do.
        self.result = None
        host = ViewHost(
            self.game, variant, record=self._record, leave=self.show_menu, restart=self.play
        )
        self.window.show(host)
        host.begin()

    def _record(self, points: int, won: bool) -> None:
        self.result = Result(
            match_id=uuid.uuid4().hex,
            seat=0,
            game=self.game.id,
            variant=self.variant_id,
            points=points,
            won=won,
            day=date.today(),
        )
        self.window.home.scores.record([self.result])

    def top_ten(self) -> list[Result]:
        return self.window.home.scores.top(self.game.id, self.variant_id)

    @property
    def place(self) -> int | None:
        return place_among(self.top_ten(), self.result.match_id) if self.result else None


class RealTimeMenu(Celebration):
    def __init__(self, flow: RealTimeFlow) -> None:
        has_won = bool(flow.result and flow.result.won)
        super().__init__(celebrate=has_won or flow.place == 1)
        self.flow = flow
        self.game_id = flow.game.id
        self.content_changed()

    def content_changed(self) -> None:
        flow = self.flow
        flow.variant_id, self._titles = flow.game.variants.offer(
            self.window.library, flow.variant_id
        )

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.flow.game)

    def _choose(self, variant_id: str) -> None:
        self.flow.choose(variant_id)
        self.refresh()

    def _last_round(self, result: Result) -> Widget:
        ending = pgettext("result", "Victory") if result.won else _("Game over")
        points = ngettext("{count} point", "{count} points", result.points)
        place = self.flow.place
        return Column(
            Row(Label(ending, HEADING).growing(), Label(points, HEADING, "accent")),
            Label(place_words(place), BODY, "muted") if place else None,
            gap=2,
        )

    def build(self) -> Widget:
        flow = self.flow
        info = flow.game.info
        result = flow.result
        choice = None
        if len(self._titles) > 1:
            choice = Choice("rules", self._titles, flow.variant_id, self._choose, verbatim=True)
        start = Panel(
            Picture(info.picture, cover=True).growing(),
            self._last_round(result) if result else Label(flow.game.description.help, lines=4),
            choice,
            Button("start", _("Play"), flow.play, icon="play", primary=True),
        )
        table = score_table("top", flow.top_ten(), result.match_id if result else "")
        best = Panel(Label(_("Top ten"), HEADING), table)
        body = Row(start.growing(), best.growing(), gap=2 * GAP, align="fill")
        return page(self, info.title, body, info.pitch)


class RealTimeScreens(Screens):
    def __init__(self, game: PackagedGame) -> None:
        self._game = game

    def open(self, window: Window, flags: Mapping[str, object], seed: int | None = None) -> None:
        game = self._game
        view_class(game, arcade.View)  # A broken one is found before its menu shows.
        options = window.home.game_settings(game.id, game.options).with_flags(flags)
        RealTimeFlow(window, game, options.rules, seed).show_menu()
