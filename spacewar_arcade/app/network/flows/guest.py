"""Keeps the window in step with a table at another computer, or at a server."""

from collections.abc import Callable

from spacewar_arcade.app.network import chat, deadline
from spacewar_arcade.app.network.dialogs import (
    KEPT_AT_SERVER,
    ReconnectingDialog,
    TableEndedDialog,
)
from spacewar_arcade.app.network.flows.base import NetworkFlow
from spacewar_arcade.app.network.lobbies.guest import GuestLobby
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.results import store_forfeit
from spacewar_arcade.engine.table import Table
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net.chat import PHRASES
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import Said
from spacewar_arcade.ui.match.meanwhile import MeanwhileDialog, deed_row
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Widget


class GuestFlow(NetworkFlow):
    """Follows a table as its guest. Either `seated` or `turned_away` is called, once."""

    def __init__(
        self,
        window: Window,
        guest: Guest,
        turned_away: Callable[[Message], None],
        seated: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(window, guest)
        self.guest = guest
        self._turned_away = turned_away
        self._is_seated = False
        self._has_ended = False
        self._has_recorded_forfeit = False
        self._seated = seated
        self._missed_phrases: list[Said] = []
        self._time_left = ""  # as the bar shows it

    def tick(self) -> None:
        guest = self.guest
        window = self.window
        if guest.tick() or guest.awaits_answer or not self._is_seated:
            window.wake()
        if not self._is_seated:
            self._wait_for_seat()
        if self._is_seated:
            self._follow_as_guest()

    def _wait_for_seat(self) -> None:
        guest = self.guest
        window = self.window
        # A server hangs up on a forfeited match at once, and its end is still to be shown.
        if guest.failure and not (guest.is_at_server and guest.lobby):
            window.connect(None)
            self._turned_away(guest.failure)
        elif guest.lobby:
            self._is_seated = True
            self._statuses_seen = self._shown_statuses
            self._chat.sit_down(guest.missed_phrases)
            self._seated()
            window.show(GuestLobby(guest, self._chat))
        elif self._changes_seen != guest.changes:
            self._changes_seen = guest.changes
            window.showing.refresh()

    def _follow_as_guest(self) -> None:
        guest = self.guest
        window = self.window
        self._follow_table()
        self._record_forfeit()
        if guest.failure:
            self._tell_of_the_end(guest.failure)
        self._follow_clock()
        needs_host = guest.is_playing or isinstance(window.showing, GuestLobby)
        is_lost = guest.lost_at is not None and needs_host and not guest.failure
        if is_lost:
            self._ensure_open(ReconnectingDialog)
        else:
            self._ensure_closed(ReconnectingDialog)

    def _follow_clock(self) -> None:
        time_left = deadline.time_left_words(self.guest)
        if time_left != self._time_left:
            self._time_left = time_left
            self.window.showing.refresh()
        if not self.guest.late_seats:  # The move may come while the player thinks about a claim.
            self._ensure_closed(deadline.ClaimDialog)

    def _show_match(self, table: RemoteTable) -> None:
        # They are taken now, since preparing the match may take longer than a phrase shows.
        self._missed_phrases = self._chat.take_missed()
        super()._show_match(table)

    def show_table(self, table: Table) -> None:
        super().show_table(table)
        view = self.window.showing
        if isinstance(view, MatchView) and not self.guest.forfeit:
            self._show_what_was_missed(view)

    def _show_what_was_missed(self, view: MatchView) -> None:
        events = self.guest.missed
        phrases = self._missed_phrases
        missed_rows = MATCH_SCREENS[self.game.id].missed_rows

        def lines() -> list[Widget]:
            rows = list(missed_rows(view.table, events))
            for said in phrases:
                words = PHRASES[said.phrase]
                rows.append(deed_row(chat.ICON, "accent", self._speaker_of(said), words))
            return rows

        if events and view.is_simultaneous:  # The player has given orders, and not seen them run.
            view.animation = view.animate(events)
        if lines():
            view.open(MeanwhileDialog(lines))

    def _record_forfeit(self) -> None:
        guest = self.guest
        if guest.forfeit and guest.table and not self._has_recorded_forfeit:
            store_forfeit(self.window.home, self.game, guest.table, guest.forfeit)
            self._has_recorded_forfeit = True

    def _open_dialog_of(self, kind: type[Dialog]) -> Dialog | None:
        dialogs = self.window.showing.dialogs
        return next((dialog for dialog in dialogs if isinstance(dialog, kind)), None)

    def _ensure_open(self, kind: type[ReconnectingDialog | TableEndedDialog]) -> None:
        if self._open_dialog_of(kind) is None:
            self.window.showing.open(kind(self.guest))

    def _ensure_closed(self, kind: type[Dialog]) -> None:
        if dialog := self._open_dialog_of(kind):
            dialog.close()

    def _tell_of_the_end(self, why: Message) -> None:
        """Says that the table is gone: in a dialog, or in a notice if a result is being read."""
        guest = self.guest
        if guest.is_playing or guest.forfeit or isinstance(self.window.showing, GuestLobby):
            self._ensure_open(TableEndedDialog)
        elif not self._has_ended:
            self.window.notices.add(why)
        self._has_ended = True

    def above(self, view: MatchView) -> Widget:
        self._update_seat_states(view)
        return self._seat_bar(view, deadline.time_left(view, self.guest))

    def note(self) -> Message:
        if self.guest.is_at_server:
            return KEPT_AT_SERVER
        return msg("The others play on. If you leave, join again to get your seat back.")

    def leave_result(self) -> None:
        if self.guest.failure:
            self.window.go_home()
        else:
            self.window.show(GuestLobby(self.guest, self._chat))

    def rematch(self) -> None:
        self.guest.ask_for_rematch()
        self.window.show(GuestLobby(self.guest, self._chat))
