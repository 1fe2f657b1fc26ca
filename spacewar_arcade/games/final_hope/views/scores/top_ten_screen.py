"""The base of the screens that show a result beside its top ten."""

from spacewar_arcade.games.final_hope.progress import PlayerProgress
from spacewar_arcade.games.final_hope.result_words import top_title
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.scores.widgets import top_ten
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Label,
    Panel,
    Row,
    Widget,
)
from spacewar_arcade.ui.widgets.score_table import place_among, place_words


class TopTenScreen(HopeScreen, Celebration):
    backdrop_picture = "story-grid"

    def __init__(self, progress: PlayerProgress, result: Result) -> None:
        super().__init__()
        self._result = result
        self._top = progress.top(result.variant, result.assisted)
        self.place = place_among(self._top, result.match_id)
        self.layer.focus_key = "next"

    def leave(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def retry_words(self) -> str:
        return _("Retry")

    def back(self) -> None:
        self.leave()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if not self.is_retry(symbol):
            return False
        self.retry()
        return True

    def beside_top_ten(
        self, title: object, summary: Widget, onward: Widget, prompt: object
    ) -> Widget:
        """Builds the page, with the summary beside the top ten."""
        news = Label(place_words(self.place), BODY.strong, "accent") if self.place else None
        table = Panel(
            Label(top_title(self._result.assisted), HEADING),
            top_ten(self._top, self.is_compact, self._result.match_id).growing(),
            Row(
                Button("retry", self.retry_words(), self.retry, icon="replay").growing(),
                onward.growing(),
                align="fill",
            ),
        )
        body = Row(summary.growing(), table.growing(), gap=2 * GAP, align="fill")
        return page(self, title, Centre(body, width=900, height=390), prompt, news)
