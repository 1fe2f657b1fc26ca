"""Shows a hosted match to the players at the host's own computer."""

from collections.abc import Callable, Sequence
from typing import Any

from spacewar_arcade.engine.rules import ONLOOKER, IllegalMove, Seat
from spacewar_arcade.engine.tables.remote import Frame, RemoteTable
from spacewar_arcade.net.hosting.referee import Referee


class OwnScreen:
    """Feeds the table of the `local` seats. Their moves go to `play`, which raises IllegalMove."""

    def __init__(
        self, referee: Referee, local: Sequence[Seat], play: Callable[[Seat, Any], None]
    ) -> None:
        self._referee = referee
        self._views = (*local, ONLOOKER)
        self._play = play
        match = referee.match
        self.table = RemoteTable(
            game=match.game,
            match_id=match.id,
            players=match.players,
            names=match.names,
            humans=local,
            first=self._frame(since=0),
            send=self._send,
        )
        self.table.runs_its_bots = True

    def _frame(self, since: int, is_own: bool = False) -> Frame:
        """Returns the position, and the events since a move."""
        match = self._referee.match
        views = {seat: match.observe(seat) for seat in self._views}
        events = {seat: match.history(seat, since) for seat in self._views}
        began = self._referee.moved_at
        return Frame(views, events, match.to_act, match.outcome, is_own, began=began)

    def _send(self, seat: Seat, move: Any) -> None:
        try:
            self._play(seat, move)
        except IllegalMove as refusal:
            self.table.refusals.append(refusal.reason)

    def show_move_of(self, seat: Seat) -> None:
        latest = len(self._referee.match.log) - 1
        self.table.waiting.append(self._frame(since=latest, is_own=seat in self._views))
