"""The damage log on screen."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.events import Turn
from spacewar_arcade.games.spacewar.log import Topic, describe
from spacewar_arcade.games.spacewar.observation import Observation
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs import frame
from spacewar_arcade.ui.fonts import BODY, HEADING, SMALL, Type
from spacewar_arcade.ui.look import Role
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Icon, Label, Row, Scroll, Space, Widget

_MARKS: dict[Topic, tuple[str, Role]] = {
    "phasers": ("beam", "warning"),
    "torpedo": ("torpedo", "warning"),
    "collision": ("warning", "warning"),
    "explosion": ("burst", "danger"),
    "repair": ("plus", "good"),
    "cloak": ("hidden", "accent"),
    "jump": ("speed", "accent"),
    "miss": ("minus", "muted"),
}
_TURNS_A_PAGE = 10


def log_rows(seen: Observation, turn: Turn, type: Type = SMALL) -> list[Widget]:
    names = [ship.identity.ship for ship in seen.ships]
    typed = any(isinstance(name, str) for name in names)
    return [
        Row(
            Icon(*_MARKS[line.topic], size=type.size + 2),
            Label(
                line.text, type, "muted" if line.topic == "miss" else "text", verbatim=typed
            ).growing(),
            gap=6,
            align="top",
        )
        for line in describe(turn, names)
    ]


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
