"""The damage log on screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.damage_log import Line, describe
from spacewar_arcade.games.spacewar.drawing.playback import Playback
from spacewar_arcade.games.spacewar.labels import action_icon
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, Type
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Painted,
    Row,
    Scroll,
    Space,
    Widget,
)
from spacewar_arcade.ui.widgets.display import paint_bar

_TURNS_A_PAGE = 10


def _lines(seen: Observation, turn: Turn, type: Type) -> Iterator[tuple[Line, Widget]]:
    names = [ship.identity.ship for ship in seen.ships]
    typed = any(isinstance(name, str) for name in names)
    for line in describe(seen.theme, turn, names):
        text = Label(line.text, type, "muted" if line.mood == "muted" else "text", verbatim=typed)
        icon = Icon(line.icon, line.mood, size=type.size + 2)
        yield line, Row(icon, text.growing(), gap=6, align="top")


def log_rows(seen: Observation, turn: Turn, type: Type = SMALL) -> list[Widget]:
    return [row for _line, row in _lines(seen, turn, type)]


def commentary(seen: Observation, playback: Playback) -> list[Widget]:
    """A turn's clock, and its log line by line as things happen."""
    rules = seen.theme.rules
    ticks, carried = (
        rules.turn.ticks,
        (seen.weapons(ship.seat).items() for ship in seen.fleet or seen.ships[:1]),
    )
    moments = {
        w.tick: action_icon(seen.theme, own) for ship in carried for own, w in ship if w.is_aimed
    }

    def paint_clock(canvas: Canvas, rect: Rect) -> None:
        bar = LBWH(rect.left, rect.bottom, rect.width, 6)
        paint_bar(canvas, bar, playback.tick / ticks, look().accent, look().skin.muted)
        for tick, icon in moments.items():
            colour = look().colour("accent" if playback.tick >= tick else "muted")
            canvas.icon(icon, (rect.left + rect.width * tick / ticks, rect.top - 9), 16, colour)

    rows = [
        _Later(row, partial(playback.has_reached, min(line.tick, ticks)))
        for line, row in _lines(seen, playback.turn, SMALL)
    ]
    clock = Painted(paint_clock, live=True).sized(height=28)
    # A scroll bar would tell how much is about to happen.
    return [clock, _AsManyAsFit(*rows, gap=4).growing()]


class _Later(Widget):
    is_live = True

    def __init__(self, row: Widget, is_due: Callable[[], bool]) -> None:
        super().__init__(row)
        self._is_due = is_due

    def paint(self, canvas: Canvas) -> None:
        pass

    def paint_live(self, canvas: Canvas) -> None:
        if self._is_due():
            super().paint(canvas)


class _AsManyAsFit(Column):
    def least_height(self, width: float) -> float:
        return 0

    def arrange(self) -> None:
        while self.parts and self.natural_height(self.rect.width) > self.rect.height:
            self.parts.pop()
        super().arrange()


class LogDialog(Dialog):
    """Every turn so far, the latest first."""

    width = 600
    height = 520

    def __init__(self, seen: Observation, turns: Sequence[Turn]) -> None:
        super().__init__()
        self._seen = seen
        self._turns = turns[::-1]
        self._first = 0

    def _page(self, by: int) -> None:
        self._first += by * _TURNS_A_PAGE
        self.screen.refresh()

    def build(self) -> Widget:
        rows: list[Widget] = []
        end = self._first + _TURNS_A_PAGE
        for turn in self._turns[self._first : end]:
            rows.append(Label(_("Turn {number}", number=turn.number), HEADING, "accent"))
            rows += log_rows(self._seen, turn, BODY)
        no_later = None if self._first else _("These are the latest turns.")
        no_earlier = None if end < len(self._turns) else _("These are the first turns.")
        paging = Row(
            Button("later", _("Later"), lambda: self._page(-1), icon="left", why_not=no_later),
            Space(),
            Button(
                "earlier", _("Earlier"), lambda: self._page(1), icon="right", why_not=no_earlier
            ),
        )
        log = Scroll(f"log-{self._first}", *rows).growing()
        return frame(self, _("Damage log"), log, None if no_later and no_earlier else paging)
