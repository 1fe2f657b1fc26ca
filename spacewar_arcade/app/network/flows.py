"""Keeps the window in step with a table, as its host or as a guest."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.network import chat, deadline, seats
from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.dialogs import (
    KEPT_AT_SERVER,
    ReconnectingDialog,
    SeatsDialog,
    TableEndedDialog,
)
from spacewar_arcade.app.network.lobbies.guest import GuestLobby
from spacewar_arcade.app.network.lobbies.host import HostLobby
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.results import store_results
from spacewar_arcade.engine.table import Table
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net.chat import PHRASES
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import Said, SeatStatus
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import tell_failure
from spacewar_arcade.ui.match.flow import NOT_SAVED_YET, MatchFlow, ResultAction
from spacewar_arcade.ui.match.meanwhile import MeanwhileDialog, deed_row
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Dialog, Window
from spacewar_arcade.ui.widgets import Button, Row, Widget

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
        self._sitters = self._shown_sitters
        self._chat = TableChat(party)
        self._has_wide_chips = False
        window.connect(self)

    @property
    def _shown_sitters(self) -> tuple[SeatStatus, ...]:
        party = self._party
        return seats.as_if_here(party.sitters) if party.is_at_server else party.sitters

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
            self._tell_of_seats(self._sitters, self._shown_sitters)
            self._sitters = self._shown_sitters
            for said in self._chat.take_new():
                self._tell_of_phrase(said)
            window.showing.refresh()
        if self._chat.drop_old():
            window.showing.refresh()

    def _speaker_of(self, said: Said) -> str:
        return seats.name_of(self.game, self._party.sitters[said.seat], said.seat)

    def _tell_of_phrase(self, said: Said) -> None:
        """A lobby and a wide bar show it by its speaker's name. Elsewhere it takes a notice."""
        screen = self.window.showing
        is_in_bar = isinstance(screen, MatchView) and screen.flow is self and self._has_wide_chips
        is_in_lobby = isinstance(screen, GuestLobby | HostLobby)
        if not (is_in_bar or is_in_lobby):
            words = PHRASES[said.phrase]
            self.window.notices.add(
                msg("{player}: {phrase}", player=self._speaker_of(said), phrase=words)
            )
        self.window.speaker.interface("click")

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

    def _seat_bar(self, view: MatchView, tool: Widget | None) -> Widget:
        """`tool` stands at the end, beside the button for chat."""
        sitters = self._shown_sitters
        own_seat = view.table.seat if view.table.humans else None
        tools = Row(tool, self._chat.button(view, own_seat, small=True), gap=GAP / 2)
        width = (self.window.area.width - tools.natural_width()) / look().font_scale
        self._has_wide_chips = width > _CHIP_WIDTH * len(sitters)
        chips = seats.chips(
            self.game, sitters, self._to_act, self._out, self._has_wide_chips, self._chat.by_seat
        )
        return Row(
            Widget().sized(GAP / 2), *chips, *tools.parts, Widget().sized(GAP / 2), gap=GAP / 2
        )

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
        window.show(HostLobby(host, self.start, self._chat))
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


class GuestFlow(_NetworkFlow):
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
            self._sitters = self._shown_sitters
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
        if guest.failure:
            self._tell_of_the_end(guest.failure)
        self._follow_clock()
        needs_host = guest.is_playing or isinstance(window.showing, GuestLobby)
        is_lost = guest.lost_at is not None and needs_host and not guest.failure
        self._keep_open(ReconnectingDialog, partial(ReconnectingDialog, guest), is_wanted=is_lost)

    def _follow_clock(self) -> None:
        time_left = deadline.time_left_words(self.guest)
        if time_left != self._time_left:
            self._time_left = time_left
            self.window.showing.refresh()
        if not self.guest.late_seats:  # The move may come while the player thinks about a claim.
            claim = partial(deadline.ClaimDialog, self.guest)
            self._keep_open(deadline.ClaimDialog, claim, is_wanted=False)

    def _show_match(self, table: RemoteTable) -> None:
        # They are taken now, since preparing the match may take longer than a phrase shows.
        self._missed_phrases = self._chat.take_missed()
        super()._show_match(table)

    def show_table(self, table: Table) -> None:
        super().show_table(table)
        view = self.window.showing
        if isinstance(view, MatchView) and not self._is_forfeited:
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

    @property
    def _is_forfeited(self) -> bool:
        return bool(self.guest.lobby and self.guest.lobby.forfeited)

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
        guest = self.guest
        if guest.is_playing or self._is_forfeited or isinstance(self.window.showing, GuestLobby):
            self._keep_open(TableEndedDialog, partial(TableEndedDialog, guest), is_wanted=True)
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
