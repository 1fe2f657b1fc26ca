"""Keeps the window in step with a table, as its host or as a guest."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.network import seats
from spacewar_arcade.app.network.dialogs import ReconnectingDialog, SeatsDialog, TableEndedDialog
from spacewar_arcade.app.network.lobby import GuestLobby, HostLobby
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.results import store_results
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import tell_failure
from spacewar_arcade.ui.match.flow import NOT_SAVED_YET, MatchFlow, ResultAction
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Button, Row, Widget

_BUTTON_WIDTH = 120
_GOODBYE_SECONDS = 0.3  # The last messages get this long to leave.
_CHIP_WIDTH = 230  # At this width, a seat in the bar has room for its state in words.


class _NetworkFlow(MatchFlow):
    """Holds what hosts and guests share. `party` is this computer's end of the table."""

    def __init__(self, window: Window, party: Host | Guest) -> None:
        super().__init__(window)
        self._party = party
        self._table: RemoteTable | None = None
        self._postponed_table: RemoteTable | None = None
        self._changes_seen = -1  # The table counts its changes, and this many have been shown.
        self._to_act: frozenset[int] = frozenset()
        self._out: set[int] = set()
        self._sitters: tuple[SeatStatus, ...] = party.sitters
        window.connect(self)

    @property
    def game(self) -> TurnGame:
        assert self._party.game
        return self._party.game

    @property
    def _is_busy(self) -> bool:
        """Says whether the player is still studying or saving the last match."""
        screen = self.window.showing
        if isinstance(screen, MatchView):
            return screen.flow is not self
        is_result = isinstance(screen, ResultScreen) and not screen.dialogs
        return not (is_result or isinstance(screen, GuestLobby | HostLobby))

    def _show_match(self, table: RemoteTable) -> None:
        if hasattr(self, "table"):
            while self.table.poll():  # The last match must end, or its result is not stored.
                pass
            self.record_once()
        self._table = table
        self.screens = MATCH_SCREENS[self.game.id]
        self.once_prepared(table.position, partial(self.show_table, table))

    def _follow_table(self) -> None:
        """Shows a match that has begun, and tells of changes among the seats."""
        window = self.window
        party = self._party
        if party.table and party.table is not self._table:
            is_first_match = self._table is None
            if is_first_match or not self._is_busy:
                self._show_match(party.table)
            elif self._postponed_table is not party.table:
                self._postponed_table = party.table
                notice = msg("The next match has begun. You join it when you are done here.")
                self._tell(notice, "confirm")
        if self._changes_seen != party.changes:
            self._changes_seen = party.changes
            self._tell_of_seats(self._sitters, party.sitters)
            self._sitters = party.sitters
            window.showing.refresh()

    def _tell_of_seats(self, before: tuple[SeatStatus, ...], now: tuple[SeatStatus, ...]) -> None:
        for seat, (old, new) in enumerate(zip(before, now, strict=False)):
            if old.occupant != "guest" or new.occupant != "guest":
                continue
            name = seats.name_of(self.game, new if new.is_here else old, seat)
            if old.is_here and not new.is_here:
                self._tell(msg("{player} has left.", player=name), "refuse")
            elif new.is_here and not old.is_here:
                self._tell(msg("{player} is at the table.", player=name), "confirm")
            elif new.is_here and new.bot and not old.bot:
                self._tell(msg("A bot plays for {player}.", player=name), "refuse")
            elif new.wants_rematch and not old.wants_rematch:
                self._tell(msg("{player} would like a rematch.", player=name), "confirm")

    def _tell(self, notice: Message, sound: str) -> None:
        self.window.notices.add(notice)
        self.window.speaker.interface(sound)

    def _update_seat_states(self, view: MatchView) -> None:
        """Notes who is to move and who is done, but not while that would spoil an animation."""
        if self._table and not view.animation:
            seen = self._table.observe()
            seats = range(len(self._party.sitters))
            self._to_act = self._table.to_act
            self._out = {seat for seat in seats if self.game.hosting.is_out(seen, seat)}

    def _seat_bar(self, *buttons: Widget) -> Widget:
        party = self._party
        width = self.window.area.width / look().font_scale - _BUTTON_WIDTH * len(buttons)
        has_room = width > _CHIP_WIDTH * len(party.sitters)
        chips = seats.chips(self.game, party.sitters, self._to_act, self._out, has_room)
        return Row(Widget().sized(GAP / 2), *chips, *buttons, Widget().sized(GAP / 2), gap=GAP / 2)

    def tick(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self._party.close(_GOODBYE_SECONDS)

    def player_number(self, seat: int) -> int:
        return seat + 1

    def record_result(self) -> None:
        store_results(self.window.home, self.game, self.table)

    def rematch(self) -> None:
        raise NotImplementedError

    def onward(self) -> Sequence[ResultAction]:
        return [
            ResultAction("setup", _("The table"), "network", self.leave_result),
            ResultAction("rematch", _("Rematch"), "replay", self.rematch),
        ]


class HostFlow(_NetworkFlow):
    def __init__(self, window: Window, host: Host, seed: int | None = None) -> None:
        super().__init__(window, host)
        self.host = host
        self.first_seed = seed
        self._asking: set[object] = set()
        host.has_window = True
        window.show(HostLobby(host, self.start))
        self._follow_table()

    def _show_match(self, table: RemoteTable) -> None:
        self.window.media.keep(table.position)
        super()._show_match(table)

    def tick(self) -> None:
        if self.host.tick():
            self.window.wake()
        if self.host.requests.keys() - self._asking:
            self._tell(msg("Someone at another computer asks for a seat."), "confirm")
            if not isinstance(self.window.showing, MatchView):  # That has a button for it.
                self.window.showing.open(SeatsDialog(self.host))
        self._asking = set(self.host.requests)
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
            for seat, status in enumerate(self.host.sitters)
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
        return self._seat_bar(button)

    def note(self) -> Message:
        if not self.host.is_saved:
            return NOT_SAVED_YET
        return msg("The others play on. If you leave, the match is saved and they wait for you.")

    def leave_result(self) -> None:
        self.host.to_lobby()
        self.window.show(HostLobby(self.host, self.start))

    def rematch(self) -> None:
        self.leave_result()
        if not self.host.why_not_start:
            self.start()


class GuestFlow(_NetworkFlow):
    """Follows a table as its guest. `turned_away` is called if the host never gives a seat."""

    def __init__(
        self, window: Window, guest: Guest, turned_away: Callable[[Message], None]
    ) -> None:
        super().__init__(window, guest)
        self.guest = guest
        self._turned_away = turned_away
        self._is_seated = False
        self._has_ended = False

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
        if guest.failure:
            window.connect(None)
            self._turned_away(guest.failure)
        elif guest.lobby:
            self._is_seated = True
            self._sitters = guest.sitters
            window.show(GuestLobby(guest))
        elif self._changes_seen != guest.changes:
            self._changes_seen = guest.changes
            window.showing.refresh()

    def _follow_as_guest(self) -> None:
        guest = self.guest
        window = self.window
        self._follow_table()
        if guest.failure:
            self._tell_of_the_end(guest.failure)
        needs_host = guest.is_playing or isinstance(window.showing, GuestLobby)
        is_lost = guest.lost_at is not None and needs_host and not guest.failure
        self._keep_open(ReconnectingDialog, partial(ReconnectingDialog, guest), is_wanted=is_lost)

    def _keep_open(self, kind: type, make: Callable[[], Dialog], is_wanted: bool) -> None:
        """Opens or closes a dialog of that class, so that it shows just when it is wanted."""
        screen = self.window.showing
        shown = next((dialog for dialog in screen.dialogs if isinstance(dialog, kind)), None)
        if is_wanted and not shown:
            screen.open(make())
        elif shown and not is_wanted:
            shown.close()

    def _tell_of_the_end(self, why: Message) -> None:
        """Says that the table is gone: in a dialog, or in a notice if a result is being read."""
        if self.guest.is_playing or isinstance(self.window.showing, GuestLobby):
            self._keep_open(TableEndedDialog, partial(TableEndedDialog, why), is_wanted=True)
        elif not self._has_ended:
            self.window.notices.add(why)
        self._has_ended = True

    def above(self, view: MatchView) -> Widget:
        self._update_seat_states(view)
        return self._seat_bar()

    def note(self) -> Message:
        return msg("The others play on. If you leave, join again to get your seat back.")

    def leave_result(self) -> None:
        if self.guest.failure:
            self.window.go_home()
        else:
            self.window.show(GuestLobby(self.guest))

    def rematch(self) -> None:
        self.guest.ask_for_rematch()
        self.window.show(GuestLobby(self.guest))
