"""The host's match: it takes moves, runs the bots, and tells each seat what it may know."""

import json
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from spacewar_arcade.engine.bots import BotRunner
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ONLOOKER, IllegalMove, Seat
from spacewar_arcade.engine.tables.remote import Frame, RemoteTable
from spacewar_arcade.i18n import msg
from spacewar_arcade.net.hosting.seating import Clock
from spacewar_arcade.net.protocol import PositionMessage
from spacewar_arcade.storage.codec import to_json

MOST_IDLE = 3  # A seat may make this many moves in a row that change nothing.
_EVENT_BYTES = 8_000_000  # in one message, well within the protocol's limit


class Referee:
    """Runs a hosted match. `table` shows it to the host's own players, who sit in `local`."""

    def __init__(
        self,
        match: Match,
        local: Sequence[Seat],
        after_move: Callable[[], None],
        saved_clock: Clock | None = None,
    ) -> None:
        self.match = match
        self.moves = Counter(entry.seat for entry in match.log)
        self.advances = Counter[Seat]()  # moves that changed the state, since the table opened
        self._idle = Counter[Seat]()  # moves in a row that did not
        self._after_move = after_move
        self._local_views = (*local, ONLOOKER)
        self._bots = BotRunner(match)
        self._moved_at = time.monotonic()
        # The time for which the host was away is charged to nobody.
        if saved_clock and (saved_clock.match_id, saved_clock.moves) == (match.id, len(match.log)):
            self._moved_at -= saved_clock.seconds
        self.table = RemoteTable(
            game=match.game,
            match_id=match.id,
            players=match.players,
            names=match.names,
            humans=local,
            first=self._frame(since=0),
            send=self._play_local,
        )
        self.table.runs_its_bots = True

    @property
    def clock(self) -> Clock | None:
        """None where time does not count."""
        match = self.match
        if match.outcome or not match.game.rules.has_clock(match.state):
            return None
        return Clock(match.id, len(match.log), round(time.monotonic() - self._moved_at, 1))

    def _frame(self, since: int, is_own: bool = False) -> Frame:
        """Returns what the host's own screen gets: the position, and the events since a move."""
        match = self.match
        views = {seat: match.observe(seat) for seat in self._local_views}
        events = {seat: match.history(seat, since) for seat in self._local_views}
        return Frame(views, events, match.to_act, match.outcome, is_own, began=self._moved_at)

    def play(self, seat: Seat, move: Any, is_timed: bool = True) -> None:
        """Raises IllegalMove."""
        before = self.match.state
        if self._idle[seat] >= MOST_IDLE and self._changes_nothing(seat, move):
            raise IllegalMove(msg("That would change nothing. Make a move."))
        now = time.monotonic()
        self.match.play(seat, move, now - self._moved_at if is_timed else 0)
        self._moved_at = now
        if self.match.state == before:
            self._idle[seat] += 1
        else:
            self._idle[seat] = 0
            self.advances[seat] += 1
        self.moves[seat] += 1
        self._bots.cancel(seat)
        frame = self._frame(since=len(self.match.log) - 1, is_own=seat in self._local_views)
        self.table.waiting.append(frame)
        self._after_move()

    def _changes_nothing(self, seat: Seat, move: Any) -> bool:
        match = self.match
        if seat not in match.to_act:
            return False
        # The move is only tried, so it must not draw on the match's own luck.
        after, _events = match.game.rules.play(match.state, seat, move, Random(0))
        return bool(after == match.state)

    def _play_local(self, seat: Seat, move: Any) -> None:
        try:
            self.play(seat, move)
        except IllegalMove as refusal:
            self.table.refusals.append(refusal.reason)

    def let_bots_think(self, bots: Mapping[Seat, str], seconds: float) -> bool:
        """Returns whether any had a move to think about."""
        is_busy = not self.match.to_act.isdisjoint(bots)
        if decided := self._bots.next_move(bots, seconds):
            seat, move = decided
            self.play(seat, move, is_timed=False)
        return is_busy

    def position(self, seat: Seat, whole: bool) -> PositionMessage:
        """Returns what a seat is told: the events of the latest move, or of the `whole` match."""
        match = self.match
        rules = match.game.rules
        events_by_move = [match.history(seat, n, n + 1) for n in range(len(match.log))]
        told = events_by_move if whole else events_by_move[-1:]
        # A move that showed this seat nothing is left out, and is not counted either.
        events = []
        for of_move in told:
            if of_move:
                events.append(tuple(to_json(rules.event_type, event) for event in of_move))
        eventful_moves = [of_move for of_move in events_by_move if of_move]
        moves_told_before = len(eventful_moves) - len(events)
        clock = self.clock
        return PositionMessage(
            match=match.id,
            seat=seat,
            players=match.players,
            names=match.names,
            observation=to_json(rules.seen_type, match.game.hosting.sent(match.observe(seat))),
            since=moves_told_before,
            events=tuple(events),
            moves=self.moves[seat],
            to_act=tuple(sorted(match.to_act)),
            outcome=match.outcome,
            version=match.game.version,
            seconds=clock.seconds if clock else 0,
        )


def in_parts(position: PositionMessage) -> list[PositionMessage]:
    """Splits a position whose events are too many for one message."""
    if len(position.events) <= 1 or len(json.dumps(position.events)) < _EVENT_BYTES:
        return [position]
    half = len(position.events) // 2
    earlier = replace(position, events=position.events[:half])
    later = replace(position, since=position.since + half, events=position.events[half:])
    return in_parts(earlier) + in_parts(later)
