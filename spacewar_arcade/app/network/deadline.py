"""The time for a move at a server: how much is left, and what to do once another is late."""

import math
from functools import partial
from typing import Literal

from spacewar_arcade.app.network import seats
from spacewar_arcade.i18n import _, join, ngettext
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import DAY
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import Button, Icon, Label, Row, Widget

_MINUTE = 60  # seconds
_HOUR = 60 * _MINUTE


def duration_words(seconds: float) -> str:
    """Says a duration. Days and hours are rounded down, so nobody counts on time they lack."""
    minutes = math.ceil(seconds / _MINUTE)
    whole_seconds = minutes * _MINUTE
    if whole_seconds >= 2 * DAY or whole_seconds == DAY:
        return ngettext("{count} day", "{count} days", whole_seconds // DAY)
    if whole_seconds >= 2 * _HOUR:
        return ngettext("{count} hour", "{count} hours", whole_seconds // _HOUR)
    return ngettext("{count} minute", "{count} minutes", minutes)


def patience_words(seconds: float | None) -> str:
    return duration_words(seconds) if seconds else _("No limit")


def time_left_words(guest: Guest) -> str:
    """Says how long the move may still take, or nothing at a table with no limit."""
    left = guest.seconds_left
    if left is None:
        return ""
    return duration_words(left) if left else _("Time is up")


def time_left(screen: Screen, guest: Guest) -> Widget | None:
    """Returns the bar's clock, which becomes a button once another player is late."""
    words = time_left_words(guest)
    if not words:
        return None
    if guest.late_seats:

        def ask() -> None:
            screen.open(ClaimDialog(guest))

        return Button("late", _("Claim or wait?"), ask, icon="clock", small=True, selected=True)
    ink: Ink = "muted" if (guest.seconds_left or 0) > _HOUR else "warning"
    if guest.seconds_left:
        words = _("Time left: {duration}", duration=words)
    clock = Label(words, SMALL.strong, ink, lines=1)
    return Row(Widget().sized(2), Icon("clock", ink, 14), clock, Widget().sized(2), gap=4)


class ClaimDialog(Dialog):
    def __init__(self, guest: Guest) -> None:
        super().__init__()
        self._guest = guest
        self.layer.focus_key = "wait"

    def _claim(self, what: Literal["win", "bot"]) -> None:
        self._guest.claim(what)
        self.close()

    def build(self) -> Widget:
        guest = self._guest
        assert guest.game
        late = [
            seats.name_of(guest.game, guest.seat_statuses[seat], seat) for seat in guest.late_seats
        ]
        text = _(
            "No move has come from {names} in time. Claiming the win ends the match. "
            "A bot plays only until they are back.",
            names=join(late),
        )
        return frame(
            self,
            _("Time is up"),
            Label(text, ink="muted", verbatim=True),
            Button("claim-win", _("Claim the win"), partial(self._claim, "win"), icon="flag"),
            Button("claim-bot", _("Seat a bot"), partial(self._claim, "bot"), icon="bot"),
            Button("wait", _("Keep waiting"), self.close, primary=True),
        )
