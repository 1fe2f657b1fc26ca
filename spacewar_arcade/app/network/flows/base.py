"""What the flows of a host and of a guest share: the match, the bar above it, and chat."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.app.network import seats
from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.lobbies.guest import GuestLobby
from spacewar_arcade.app.network.lobbies.host import HostLobby
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.results import store_results
from spacewar_arcade.engine.tables.remote import RemoteTable
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.net.chat import PHRASES
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import Said, SeatStatus
from spacewar_arcade.ui.match.flow import MatchFlow, ResultAction
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import Column, Row, Space, Widget

_GOODBYE_SECONDS = 0.3  # The last messages get this long to leave.
_CHIP_WIDTH = 230  # At this width, a seat in the bar has room for its state in words.


def _padded_row(*parts: Widget) -> Widget:
    return Row(Widget().sized(GAP / 2), *parts, Widget().sized(GAP / 2), gap=GAP / 2)


class NetworkFlow(MatchFlow):
    """Shows a table's matches and tells of its seats. `party` is this computer's end of it."""

    def __init__(self, window: Window, party: Host | Guest) -> None:
        super().__init__(window)
        self._party = party
        self._table: RemoteTable | None = None
        self._postponed_table: RemoteTable | None = None
        self._changes_seen = -1  # The table counts its changes, and this many have been shown.
        self._to_act: frozenset[int] = frozenset()
        self._out: set[int] = set()
        self._statuses_seen = self._shown_statuses
        self._chat = TableChat(party)
        self._has_wide_chips = False
        window.connect(self)

    @property
    def _shown_statuses(self) -> tuple[SeatStatus, ...]:
        party = self._party
        return seats.as_if_here(party.seat_statuses) if party.is_at_server else party.seat_statuses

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
            self._tell_of_seats(self._statuses_seen, self._shown_statuses)
            self._statuses_seen = self._shown_statuses
            for said in self._chat.take_new():
                self._tell_of_phrase(said)
            window.showing.refresh()
        if self._chat.drop_old():
            window.showing.refresh()

    def _speaker_of(self, said: Said) -> str:
        return seats.name_of(self.game, self._party.seat_statuses[said.seat], said.seat)

    def _tell_of_phrase(self, said: Said) -> None:
        """Gives a phrase a notice, unless a lobby or a wide bar shows it by its speaker's name."""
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
            all_seats = range(len(self._party.seat_statuses))
            self._to_act = self._table.to_act
            self._out = {seat for seat in all_seats if self.game.hosting.is_out(seen, seat)}

    def _seat_bar(self, view: MatchView, tool: Widget | None) -> Widget:
        """Returns the bar of seats. `tool` stands at its end, beside the button for chat."""
        statuses = self._shown_statuses
        own_seat = view.table.seat if view.table.humans else None
        tools = Row(tool, self._chat.button(view, own_seat, small=True), gap=GAP / 2)
        width = (self.window.area.width - tools.natural_width()) / look().font_scale
        self._has_wide_chips = width > _CHIP_WIDTH * len(statuses)
        chips = seats.chips(
            self.game, statuses, self._to_act, self._out, self._has_wide_chips, self._chat.by_seat
        )
        bar = _padded_row(*chips, *tools.parts)
        if tool and look().is_text_large and bar.natural_width() > self.window.area.width:
            return Column(_padded_row(*chips), _padded_row(Space(), *tools.parts), gap=2)
        return bar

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
