"""The screen that shows an act's medals, scores and split times."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from spacewar_arcade.games.final_hope.content.levels import acts_in
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.progress import act_variant
from spacewar_arcade.games.final_hope.result_words import clock
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.catalog import LevelCatalog
from spacewar_arcade.i18n import _, number, signed
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, SMALL, Type
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Rule,
    Scroll,
    Widget,
)

# A split is the time from the start of a timed run to the end of a level, in tenths of a second.
Splits = Sequence[int]


class ActNavigation(Protocol):
    def show_levels(self, chosen: str | None = None) -> None: ...
    def begin(self, level_id: str) -> None: ...
    def time_act(self, act: int) -> None: ...


def best_splits(catalog: LevelCatalog, act: int, is_assisted: bool) -> Splits:
    """Returns the splits of the quickest run through the levels that the act has now."""
    ids = acts_in(catalog.shelf).get(act, [])
    for result in catalog.progress.own_best(act_variant(act), is_assisted):
        splits = result.detail.get("splits")
        if result.detail.get("ids") == ids and isinstance(splits, list):
            return [tenths for tenths in splits if isinstance(tenths, int)]
    return ()


class ActTotalsScreen(HopeScreen, Celebration):
    """Sums an act up. After a timed run, `splits` are its times and `best_before` the old best."""

    backdrop_picture = "story-dawn"

    def __init__(
        self,
        catalog: LevelCatalog,
        navigation: ActNavigation,
        act: int,
        splits: Splits = (),
        best_before: Splits = (),
        is_assisted: bool = False,
    ) -> None:
        super().__init__()
        self._catalog = catalog
        self._navigation = navigation
        self._act = act
        self._best_before = best_before
        self._is_assisted = is_assisted or self.preferences.is_assisted
        self._follows_a_run = bool(splits)
        self.splits = splits
        if not self._follows_a_run:
            self.splits = best_splits(catalog, act, self._is_assisted)
        self.layer.focus_key = "next"
        if not all(map(catalog.progress.is_finished, self._level_ids)):
            self.confetti.clear()

    @property
    def _level_ids(self) -> list[str]:
        return acts_in(self._catalog.shelf).get(self._act, [])

    def back(self) -> None:
        level_ids = self._level_ids
        self._navigation.show_levels(level_ids[0] if level_ids else None)

    def _best_points(self, level_id: str) -> int:
        best = self._catalog.progress.own_best(level_id, self._is_assisted)
        return best[0].points if best else 0

    def _row(self, mark: Widget, name: object, points: int, index: int, font: Type) -> Widget:
        """Makes a row of the table. `index` says which split it shows."""
        time = "–"
        change = ""
        ink: Ink = "muted"
        if 0 <= index < len(self.splits):
            time = clock(self.splits[index])
            if index < len(self._best_before):
                tenths_behind = self.splits[index] - self._best_before[index]
                change = signed(tenths_behind / 10, decimals=1)
                ink = "good" if tenths_behind <= 0 else "warning"
        return Row(
            mark.sized(24, 24),
            Label(name, font).growing(5),
            Label(number(points), font, align="right").growing(2),
            Label(time, font, align="right").growing(2),
            Label(change, SMALL.strong, ink, "right").growing(1.5) if self._best_before else None,
        )

    def _level_row(self, index: int, level_id: str) -> Widget:
        medal = self._catalog.progress.medal(level_id)
        mark = Picture(picture(medal)) if medal else Icon("minus", "muted")
        name = self._catalog.shelf.playable[level_id].name
        return self._row(mark, name, self._best_points(level_id), index, BODY)

    def _golden_suit_note(self) -> Widget:
        if self._catalog.progress.has_all_golds(self._catalog.shelf, self._act):
            return Label(_("All gold! The golden suit is yours."), SMALL.strong, "warning")
        return Label(_("Gold in every level wins the golden suit."), SMALL.strong, "muted")

    def _footer(self) -> Widget:
        ids = self._level_ids
        is_done = bool(ids) and all(map(self._catalog.progress.is_finished, ids))
        following = self._catalog.following(ids[-1]) if is_done else None
        go_on = partial(self._navigation.begin, following) if following else self.back
        timed_run = Button(
            "timed",
            _("Timed run"),
            partial(self._navigation.time_act, self._act),
            icon="clock",
            why_not=None if is_done else _("Finish every level of this act first."),
        )
        return Row(
            self._golden_suit_note().growing(),
            timed_run,
            Button("next", _("Continue"), go_on, icon="play", primary=True),
        )

    def build(self) -> Widget:
        ids = self._level_ids
        rows = [self._level_row(index, level_id) for index, level_id in enumerate(ids)]
        total = sum(map(self._best_points, ids))
        table = Panel(
            Scroll("levels", *rows, gap=4).growing(),
            Rule(),
            self._row(Icon("star", "accent"), _("Total"), total, len(ids) - 1, BODY.strong),
            self._footer(),
            pad=1.5 * GAP,
        )
        if self._follows_a_run:
            prompt = _("Your best scores, and the splits of this run.")
        else:
            prompt = _("Your best scores, and the splits of your best timed run.")
        tag = Label(_("Assists"), BODY.strong, "warning") if self._is_assisted else None
        return page(
            self,
            _("Act {number}", number=self._act),
            Centre(table, width=780, height=440),
            prompt,
            tag,
        )
