"""The card that tells a player what happened while they were away from a match."""

from collections.abc import Callable, Sequence

from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Icon, Label, Row, Scroll, Widget

_MOST_LINES = 40


def deed_row(icon: str, ink: Ink, name: object, deed: object, figure: str = "") -> Widget:
    """Shows one thing that somebody did or said."""
    return Row(
        Icon(icon, ink, 16),
        Label(name, BODY, "muted", verbatim=True).growing(2),
        Label(deed, BODY.strong, verbatim=True).growing(3),
        Label(figure, BODY.strong, "accent", "right").sized(look().width_of("+0000", BODY.strong)),
    )


class MeanwhileDialog(Dialog):
    width = 520
    dimming = 0.35  # The lines speak of the board behind it.

    def __init__(self, lines: Callable[[], Sequence[Widget]]) -> None:
        super().__init__()
        self._lines = lines
        self.layer.focus_key = "go-on"

    def build(self) -> Widget:
        lines = self._lines()
        left_out = len(lines) - _MOST_LINES
        earlier = None
        if left_out > 0:
            text = ngettext("{count} earlier event", "{count} earlier events", left_out)
            earlier = Label(text, SMALL, "muted")
        return frame(
            self,
            _("While you were away"),
            Scroll("missed", earlier, *lines[-_MOST_LINES:], gap=6),
            Button("go-on", _("Continue"), self.close, primary=True),
        )
