"""The damage log on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.games.spacewar.drawing.animation.playback import Playback
from spacewar_arcade.games.spacewar.drawing.sides import badge_widget
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.damage_log import LogLine, turn_log
from spacewar_arcade.games.spacewar.wording.labels import action_icon
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, Type
from spacewar_arcade.ui.render.look import Ink, look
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


def log_row(seen: Observation, line: LogLine, font: Type = SMALL) -> Widget:
    size = font.size + 2
    has_typed_names = any(isinstance(ship.identity.ship, str) for ship in seen.ships)
    ink: Ink = "muted" if line.mood == "muted" else "text"
    return Row(
        badge_widget(seen, line.seat, size),
        Icon(line.icon, line.mood, size),
        Label(line.text, font, ink, verbatim=has_typed_names).growing(),
        gap=4,
        align="top",
    )


def turn_rows(seen: Observation, turns: Sequence[Turn]) -> list[Widget]:
    rows: list[Widget] = []
    for turn in turns:
        rows.append(Label(_("Turn {number}", number=turn.number), HEADING, "accent"))
        rows += [log_row(seen, line, BODY) for line in turn_log(seen, turn)]
    return rows


def _firing_icons(seen: Observation) -> dict[int, str]:
    """Returns the icons of the player's weapons, by the tick on which each fires."""
    ships = seen.fleet or seen.ships[:1]  # An onlooker gets those of the first ship.
    icons = {}
    for ship in ships:
        for weapon_id, weapon in seen.weapons(ship.seat).items():
            if weapon.is_aimed:
                icons[weapon.tick] = action_icon(seen.theme, weapon_id)
    return icons


def commentary(seen: Observation, playback: Playback, lines: Sequence[LogLine]) -> list[Widget]:
    """Returns a turn's clock and its log, whose lines appear as things happen."""
    ticks = seen.theme.rules.turn.ticks
    icon_by_tick = _firing_icons(seen)

    def paint_clock(canvas: Canvas, rect: Rect) -> None:
        bar = LBWH(rect.left, rect.bottom, rect.width, 6)
        paint_bar(canvas, bar, playback.tick / ticks, look().accent, look().skin.muted)
        for tick, icon in icon_by_tick.items():
            colour = look().colour("accent" if playback.tick >= tick else "muted")
            above_the_bar = (rect.left + rect.width * tick / ticks, rect.top - 9)
            canvas.icon(icon, above_the_bar, size=16, colour=colour)

    rows = [
        _ShownWhenDue(log_row(seen, line), partial(playback.has_reached, min(line.tick, ticks)))
        for line in lines
    ]
    clock = Painted(paint_clock, live=True).sized(height=28)
    # A scroll bar would tell how much is about to happen.
    return [clock, _AsManyAsFit(*rows, gap=4).growing()]


class _ShownWhenDue(Widget):
    """Keeps room for a row, and paints it frame by frame only once it is due."""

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
    """A column that leaves out the rows for which it has no room."""

    def least_height(self, width: float) -> float:
        return 0

    def arrange(self) -> None:
        while self.parts and self.natural_height(self.rect.width) > self.rect.height:
            self.parts.pop()
        super().arrange()


class LogDialog(Dialog):
    """Shows every turn so far, the latest first."""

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
        end = self._first + _TURNS_A_PAGE
        rows = turn_rows(self._seen, self._turns[self._first : end])
        why_no_later = None if self._first else _("These are the latest turns.")
        why_no_earlier = None if end < len(self._turns) else _("These are the first turns.")
        paging = Row(
            Button("later", _("Later"), lambda: self._page(-1), icon="left", why_not=why_no_later),
            Space(),
            Button(
                "earlier", _("Earlier"), lambda: self._page(1), icon="right", why_not=why_no_earlier
            ),
        )
        log = Scroll(f"log-{self._first}", *rows).growing()
        is_only_page = why_no_later and why_no_earlier
        return frame(self, _("Damage log"), log, None if is_only_page else paging)
