"""After a level: the itemised score, the medal, the initials and the top ten."""

from functools import partial
from typing import TYPE_CHECKING

from arcade import key

from spacewar_arcade.games.final_hope.drawing.inks import medal_name, picture
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import Item, Score
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.initials import COUNT, Initial
from spacewar_arcade.games.final_hope.views.records import medal_targets, top_ten
from spacewar_arcade.i18n import _, number
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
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


class Results(HopeScreen, Celebration):
    valley = "story-grid"
    reads_writing = True

    def __init__(self, journey: "Journey", site: Site, score: Score, result: Result) -> None:
        super().__init__()
        self._journey = journey
        self._site = site
        self.score = score
        self._result = result
        top = [one.match_id for one in journey.progress.top(site.id)]
        self.place = top.index(result.match_id) + 1 if result.match_id in top else None
        self.signing = self.place is not None
        self._letters = list(result.name.upper().ljust(COUNT, "A")[:COUNT])
        self.layer.focus_key = "initial-0" if self.signing else "next"

    def _sign(self) -> None:
        initials = "".join(self._letters)
        self._journey.progress.sign(self._result, initials)
        self.signing, self.layer.focus_key = False, "next"
        self.prefer(initials=initials)
        self.window.block_input()

    def back(self) -> None:
        if self.signing:
            self._sign()
        else:
            self._journey.levels(self._site.id)

    def may_quit(self) -> bool:
        if self.signing:
            self._sign()
        return True

    def _step(self, by: int) -> int:
        """Moves the focus along the initials and on to their button; returns where it was."""
        stops = [*(f"initial-{n}" for n in range(COUNT)), "sign"]
        at = stops.index(self.layer.focus_key) if self.layer.focus_key in stops else 0
        self.layer.focus_key = stops[min(max(at + by, 0), COUNT)]
        self.window.speaker.interface("click")
        self.refresh()
        return at

    def handle_letter(self, letter: str) -> bool:
        if self.signing and letter.isalnum() and (at := self._step(1)) < COUNT:
            self._letters[at] = letter.upper()[0]
        return self.signing

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if self.signing and symbol == key.BACKSPACE:
            self._step(-1)
        elif not self.signing and self.is_retry(symbol):
            self._journey.play(self._site)
        else:
            return False
        return True

    def _onward(self) -> None:
        journey, site = self._journey, self._site
        following = journey.following(site.id)
        then = partial(journey.begin, following) if following else partial(journey.levels, site.id)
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

    def _signature(self) -> Widget:
        news = (
            _("A new best!")
            if self.place == 1
            else _("Place {place} of the top ten", place=self.place)
        )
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

    def _table(self) -> Widget:
        journey, site = self._journey, self._site
        onward = _("Next level") if journey.following(site.id) else _("Continue")
        return Panel(
            Label(_("Top ten"), HEADING),
            top_ten(
                journey.progress.top(site.id), self.is_compact, self._result.match_id
            ).growing(),
            Row(
                Button("retry", _("Retry"), partial(journey.play, site), icon="replay").growing(),
                Button("next", onward, self._onward, icon="play", primary=True).growing(),
                align="fill",
            ),
        )

    def build(self) -> Widget:
        right = self._signature() if self.signing else self._table()
        body = Row(self._score().growing(), right.growing(), gap=2 * GAP, align="fill")
        prompt = _("Type your initials, or pick them with the arrows.")
        prompt = prompt if self.signing else _("Go on, or race your ghost.")
        return page(self, _("The relay is lit!"), Centre(body, 900, 390), prompt)
