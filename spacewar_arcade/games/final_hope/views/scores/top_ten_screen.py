"""The base of the screens that show a result beside its top ten."""

from collections.abc import Sequence

from arcade import key

from spacewar_arcade.games.final_hope.progress import PlayerProgress
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.scores.initials import COUNT, Initial
from spacewar_arcade.games.final_hope.views.scores.widgets import top_ten, top_title
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Label,
    Panel,
    Row,
    Space,
    Widget,
)


class TopTenScreen(HopeScreen, Celebration):
    """If the result made the top ten, the player first signs it with three initials."""

    backdrop_picture = "story-grid"
    reads_writing = True

    def __init__(self, progress: PlayerProgress, result: Result) -> None:
        super().__init__()
        self._progress = progress
        self._result = result
        top_ids = [entry.match_id for entry in self._top]
        self.place = top_ids.index(result.match_id) + 1 if result.match_id in top_ids else None
        self.signing = self.place is not None
        self._letters = list(result.name.upper().ljust(COUNT, "A")[:COUNT])
        self.layer.focus_key = "initial-0" if self.signing else "next"

    @property
    def _top(self) -> Sequence[Result]:
        return self._progress.top(self._result.variant, self._result.assisted)

    def leave(self) -> None:
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def _sign(self) -> None:
        initials = "".join(self._letters)
        self._progress.sign(self._result, initials)
        self.signing = False
        self.layer.focus_key = "next"
        self.prefer(initials=initials)
        self.window.block_input()

    def back(self) -> None:
        if self.signing:
            self._sign()
        else:
            self.leave()

    def may_quit(self) -> bool:
        if self.signing:
            self._sign()
        return True

    def _move_focus(self, by: int) -> int:
        """Moves the focus along the initials and on to their button; returns where it was."""
        stops = [*(f"initial-{n}" for n in range(COUNT)), "sign"]
        at = stops.index(self.layer.focus_key) if self.layer.focus_key in stops else 0
        self.layer.focus_key = stops[min(max(at + by, 0), COUNT)]
        self.window.speaker.interface("click")
        self.refresh()
        return at

    def handle_letter(self, letter: str) -> bool:
        if self.signing and letter.isalnum():
            index = self._move_focus(1)
            if index < COUNT:
                self._letters[index] = letter.upper()[0]
        return self.signing

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if self.signing and symbol == key.BACKSPACE:
            self._move_focus(-1)
        elif not self.signing and self.is_retry(symbol):
            self.retry()
        else:
            return False
        return True

    def _signature(self) -> Widget:
        if self.place == 1:
            news = _("A new best!")
        else:
            news = _("Place {place} of the top ten", place=self.place)
        wheels = (Initial(self._letters, n, self._sign) for n in range(COUNT))
        return Panel(
            Space(),
            Label(news, HEADING, "accent", "centre"),
            Row(Space(), *wheels, Space()).unmirrored(),
            Centre(Button("sign", _("Save"), self._sign, icon="check", primary=True), 240),
            Space(),
            gap=1.5 * GAP,
            edge="accent",
        )

    def beside_top_ten(
        self, title: object, summary: Widget, onward: Widget, prompt: object
    ) -> Widget:
        """Builds the page, with the summary beside the initials or the top ten."""
        table = Panel(
            Label(top_title(self._result.assisted), HEADING),
            top_ten(self._top, self.is_compact, self._result.match_id).growing(),
            Row(
                Button("retry", _("Retry"), self.retry, icon="replay").growing(),
                onward.growing(),
                align="fill",
            ),
        )
        right = self._signature() if self.signing else table
        body = Row(summary.growing(), right.growing(), gap=2 * GAP, align="fill")
        if self.signing:
            prompt = _("Type your initials, or pick them with the arrows.")
        return page(self, title, Centre(body, width=900, height=390), prompt)
