"""Goes back to a match at a server, from a list of those under way."""

from spacewar_arcade.app.network.flows.guest import GuestFlow
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.household.served import seat_of
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import Announcement, frame, tell_failure
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Button, Label, Widget


class CallingDialog(Dialog):
    def __init__(self, address: Address) -> None:
        super().__init__()
        self._address = address

    def back(self) -> None:
        self.screen.window.connect(None)
        self.close()

    def build(self) -> Widget:
        return frame(
            self,
            _("Calling the server…"),
            Label(self._address, ink="muted", verbatim=True),
            Button("cancel", _("Cancel"), self.back),
        )


def return_to_match(window: Window, saved: SavedGame) -> None:
    origin = window.showing
    try:
        served = seat_of(window.home, saved)
    except ProblemError as error:
        tell_failure(origin, error)
        return
    if served is None:  # Another window has removed it.
        window.show(origin)
        return
    calling = CallingDialog(served.address)

    def turned_away(why: Message) -> None:
        calling.close()
        window.show(origin)  # The list is read again, since the table may have expired.
        origin.open(Announcement(msg("This cannot be opened"), why))

    origin.open(calling)
    guest = Guest(
        window.home, window.library, TURN_GAMES, served.address, served.code, served=served
    )
    GuestFlow(window, guest, turned_away)
