"""Keeps the window in step with the table that it hosts."""

from spacewar_arcade.app.network.dialogs import SeatsDialog
from spacewar_arcade.app.network.flows.base import NetworkFlow
from spacewar_arcade.app.network.lobbies.host import HostLobby
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import Announcement, tell_failure
from spacewar_arcade.ui.match.flow import NOT_SAVED_YET
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import Button, Widget


class HostFlow(NetworkFlow):
    def __init__(self, window: Window, host: Host, seed: int | None = None) -> None:
        super().__init__(window, host)
        self.host = host
        self.first_seed = seed
        self._requests_seen: set[object] = set()
        host.has_window = True
        window.show(HostLobby(host, self.start, self._chat))
        self._follow_table()

    def _show_match(self, table: RemoteTable) -> None:
        self.window.media.keep(table.position)
        super()._show_match(table)

    def tick(self) -> None:
        if self.host.tick():
            self.window.wake()
        while self.host.notices:
            title = msg("A bot cannot play")
            self.window.showing.open(Announcement(title, self.host.notices.pop(0)))
        if self.host.requests.keys() - self._requests_seen:
            self._tell(msg("Someone at another computer asks for a seat."), "confirm")
            if not isinstance(self.window.showing, MatchView):  # That has a button for it.
                self.window.showing.open(SeatsDialog(self.host))
        self._requests_seen = set(self.host.requests)
        self._follow_table()

    def start(self) -> None:
        screens = MATCH_SCREENS[self.game.id]
        screens.read_content_for(self.host.lobby.options, self.window.showing, self._start)

    def _start(self) -> None:
        try:
            self.host.start(self.first_seed)
        except (InputError, ProblemError) as error:
            tell_failure(self.window.showing, error)
        else:
            self.first_seed = None
            self._follow_table()

    def above(self, view: MatchView) -> Widget:
        self._update_seat_states(view)
        is_anyone_missed = any(
            not status.is_here and not status.bot and seat not in self._out
            for seat, status in enumerate(self.host.seat_statuses)
        )
        text = ""
        if self.host.requests:
            text = _("Let them in?")
        elif is_anyone_missed:
            text = _("Wait or replace?")
        button = Button(
            "seats",
            text,
            lambda: view.open(SeatsDialog(self.host)),
            icon="network",
            small=True,
            selected=bool(text),
            tip=_("The table’s address, code and seats"),
        )
        return self._seat_bar(view, button)

    def note(self) -> Message:
        if not self.host.is_saved:
            return NOT_SAVED_YET
        return msg("The others play on. If you leave, the match is saved and they wait for you.")

    def leave_result(self) -> None:
        self.host.to_lobby()
        self.window.show(HostLobby(self.host, self.start, self._chat))

    def rematch(self) -> None:
        self.leave_result()
        if not self.host.why_not_start:
            self.start()
