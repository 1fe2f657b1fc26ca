"""The lobby of a table that is yet to be opened at a server. Nothing listens here."""

from dataclasses import replace
from functools import partial

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.app.network.deadline import patience_words
from spacewar_arcade.app.network.flows.guest import GuestFlow
from spacewar_arcade.app.network.lobbies.table_form import TableForm
from spacewar_arcade.app.network.server_dialog import ServerDialog
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _
from spacewar_arcade.net.hosting.join_codes import SERVED_CODE_LENGTH, new_code
from spacewar_arcade.net.joining import usual_server
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.opening import table_request
from spacewar_arcade.net.joining.planned_table import PlannedTable
from spacewar_arcade.net.joining.usual_server import UsualServer
from spacewar_arcade.net.protocol import DAY, MOST_DAYS
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.match.setup_screen import labelled_choice
from spacewar_arcade.ui.render.fonts import HEADING, SMALL
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Row,
    Widget,
)


class ServerForm(TableForm):
    is_at_server = True

    def __init__(self, table: PlannedTable, server: UsualServer, origin: Screen) -> None:
        super().__init__(table)
        self.origin = origin
        self._server = server
        self._fault = FormFault()

    def back(self) -> None:
        self.window.connect(None)
        super().back()

    def _use_server(self, server: UsualServer) -> None:
        self._server = server
        self._fault.clear()
        self.refresh()

    def _ask_for_server(self) -> None:
        self.open(ServerDialog(self.window.home, self._use_server))

    def _allow_days(self, days: int) -> None:
        self.editing.plan.patience = days * DAY if days else None
        self.refresh()

    def _open_table(self) -> None:
        window = self.window
        server = self._server
        plan = replace(self.editing.plan, code=new_code(SERVED_CODE_LENGTH))
        opening = table_request(window.library, self.game, plan, server.code)
        guest = Guest(
            window.home,
            window.library,
            TURN_GAMES,
            server.address,
            plan.code,
            opening.wanted.name,
            fingerprint=server.fingerprint,
            opening=opening,
        )

        def pin_server() -> None:
            # From now on, whoever else answers at that address is not shown the server's code.
            pinned = replace(server, fingerprint=guest.invitation.fingerprint)
            usual_server.keep(window.home, pinned)

        GuestFlow(window, guest, partial(self._fault.tell, self), seated=pin_server)
        self._fault.clear()
        self.refresh()

    def _where(self) -> Widget:
        address = Column(
            Label(_("Your server"), SMALL, "muted"),
            Label(self._server.address, HEADING, "accent", verbatim=True),
            gap=0,
        )
        change = Button(
            "server", "", self._ask_for_server, icon="edit", small=True, tip=_("Your server")
        )
        return Column(Row(address.growing(), change), self._fault.label())

    def _days_line(self) -> Widget:
        names = {days: patience_words(days * DAY) for days in range(MOST_DAYS + 1)}
        chosen = round((self.editing.plan.patience or 0) / DAY)
        choice = Choice("days", names, chosen, self._allow_days)
        return labelled_choice(_("Time for a move"), choice)

    def build(self) -> Widget:
        progress = _("Calling the server…") if self.window.connection else None
        start = Button(
            "start",
            _("Open the table"),
            partial(attempt, self, self._open_table),
            icon="network",
            primary=True,
            why_not=progress or self.editing.lobby.why_not_these_seats,
        )
        prompt = progress or _("Choose the seats and the rules. They cannot be changed later.")
        rules = [self._days_line(), *self._rule_lines()]
        return self._page(self._seat_cards(), self._where(), rules, start, prompt)
