"""An act's medals, scores and splits."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.content.levels import acts_in
from spacewar_arcade.games.final_hope.drawing.inks import picture
from spacewar_arcade.games.final_hope.info import MODE
from spacewar_arcade.games.final_hope.views.base import HopeScreen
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

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey

Splits = Sequence[int]  # tenths of a second from the start of the run to each level's end


def clock(tenths: int) -> str:
    minutes, rest = divmod(tenths, 600)
    return f"{minutes}:{'0' * (rest < 100)}{number(rest / 10)}"


def best_splits(journey: "Journey", act: int, is_assisted: bool) -> Splits:
    """Of the quickest run through the levels that the act has now."""
    ids = acts_in(journey.shelf).get(act, [])
    for result in journey.progress.top(f"{MODE}act/{act}", is_assisted):
        splits = result.detail.get("splits")
        if result.detail.get("ids") == ids and isinstance(splits, list):
            return [tenths for tenths in splits if isinstance(tenths, int)]
    return ()


class ActTotals(HopeScreen, Celebration):
    """`splits` are those of a run that has just ended, and `before` the best until then."""

    valley = "story-dawn"

    def __init__(
        self,
        journey: "Journey",
        act: int,
        splits: Splits = (),
        before: Splits = (),
        is_assisted: bool = False,
    ) -> None:
        super().__init__()
        self._journey, self._act, self._before = journey, act, before
        self._ids = acts_in(journey.shelf).get(act, [])
        self._is_assisted, self._is_fresh = (
            is_assisted or self.preferences.is_assisted,
            bool(splits),
        )
        self.splits = splits or best_splits(journey, act, self._is_assisted)
        self.layer.focus_key = "next"
        if not all(map(journey.progress.is_finished, self._ids)):
            self.confetti.clear()

    def back(self) -> None:
        self._journey.levels(next(iter(self._ids), None))

    def _points(self, level_id: str) -> int:
        return sum(
            best.points for best in self._journey.progress.top(level_id, self._is_assisted)[:1]
        )

    def _row(self, mark: Widget, name: object, points: int, n: int, type: Type) -> Widget:
        time, gain = "–", ""
        ink: Ink = "muted"
        if 0 <= n < len(self.splits):
            time = clock(self.splits[n])
        if 0 <= n < min(len(self.splits), len(self._before)):
            lost = self.splits[n] - self._before[n]
            gain, ink = signed(lost / 10), "good" if lost <= 0 else "warning"
        return Row(
            mark.sized(24, 24),
            Label(name, type).growing(5),
            Label(number(points), type, align="right").growing(2),
            Label(time, type, align="right").growing(2),
            Label(gain, SMALL.strong, ink, "right").growing(1.5) if self._before else None,
        )

    def _level(self, n: int, level_id: str) -> Widget:
        medal, name = (
            self._journey.progress.medal(level_id),
            self._journey.shelf.playable[level_id].name,
        )
        mark = Picture(picture(medal)) if medal else Icon("minus", "muted")
        return self._row(mark, name, self._points(level_id), n, BODY)

    def build(self) -> Widget:
        journey, progress = self._journey, self._journey.progress
        self._ids = ids = acts_in(journey.shelf).get(self._act, [])
        suit = _("Gold in every level wins the golden suit.")
        if has_golds := progress.has_all_golds(journey.shelf, self._act):
            suit = _("All gold! The golden suit is yours.")
        is_done = ids and all(map(progress.is_finished, ids))
        following = journey.following(ids[-1]) if is_done else None
        onward = partial(journey.begin, following) if following else self.back
        run = Button(
            "timed",
            _("Timed run"),
            partial(journey.time_act, self._act),
            icon="clock",
            why_not=None if is_done else _("Finish every level of this act first."),
        )
        table = Panel(
            Scroll("levels", *(self._level(*one) for one in enumerate(ids)), gap=4).growing(),
            Rule(),
            self._row(
                Icon("star", "accent"),
                _("Total"),
                sum(map(self._points, ids)),
                len(ids) - 1,
                BODY.strong,
            ),
            Row(
                Label(suit, SMALL.strong, "warning" if has_golds else "muted").growing(),
                run,
                Button("next", _("Continue"), onward, icon="play", primary=True),
            ),
            pad=1.5 * GAP,
        )
        prompt = _("Your best scores, and the splits of your best timed run.")
        prompt = _("Your best scores, and the splits of this run.") if self._is_fresh else prompt
        tag = Label(_("Assists"), BODY.strong, "warning") if self._is_assisted else None
        return page(self, _("Act {number}", number=self._act), Centre(table, 780, 440), prompt, tag)
