"""The lobby of a table at this computer."""

from collections.abc import Callable

from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.invitation import invitation_panel
from spacewar_arcade.app.network.lobbies.table_form import TableForm
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.widgets import Button, Widget


class HostLobby(TableForm):
    def __init__(self, host: Host, start: Callable[[], None], table_chat: TableChat) -> None:
        super().__init__(host, table_chat)
        self.host = host
        self._start = start

    @property
    def _speaking_seat(self) -> int | None:
        return next(iter(self._local_seats), None)

    def back(self) -> None:
        if any(status.occupant == "guest" and status.is_here for status in self.host.seat_statuses):
            text = msg("Your guests will be sent away.")
            self.open(Question(msg("Close the table?"), text, msg("Close it"), self.window.go_home))
        else:
            self.window.go_home()

    def build(self) -> Widget:
        host = self.host
        why_not = host.why_not_start
        start = Button("start", _("Start"), self._start, icon="play", primary=True, why_not=why_not)
        prompt = _("Guests choose “Play a friend”, and paste the invitation or type the code.")
        return self._page(
            self._seat_cards(),
            invitation_panel(host.invitation, host.addresses[1:], compact=self.is_compact),
            self._rule_lines(),
            start,
            prompt if why_not else _("Everyone is here. Start when you like."),
        )
