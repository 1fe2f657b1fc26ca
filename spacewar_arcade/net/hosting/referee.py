"""The host's match: it takes moves, runs the bots, and tells each seat what it may know."""

import json
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from spacewar_arcade.engine.bots import Thinker
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ONLOOKER, IllegalMove, Seat
from spacewar_arcade.engine.tables.remote import Frame, RemoteTable
from spacewar_arcade.i18n import msg
from spacewar_arcade.net.hosting.seating import Clock
from spacewar_arcade.net.protocol import Position
from spacewar_arcade.storage.codec import to_json

MOST_IDLE = 3
_EVENT_BYTES = 8_000_000  # in one message, well within the protocol's limit


class Referee:
    """`table` is for the host's own screen, whose players sit in `local`."""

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
        self._eyes = (*local, ONLOOKER)
        self._thinker = Thinker(match)
        self._moved_at = time.monotonic()
        # The time for which the host was away is charged to nobody.
        if saved_clock and (saved_clock.match_id, saved_clock.moves) == (match.id, len(match.log)):
            self._moved_at -= saved_clock.seconds
        self.table = RemoteTable(
            match.game,
            match.id,
            match.players,
            match.names,
            local,
            self._frame(0),
            self._play_local,
        )

    @property
    def clock(self) -> Clock | None:
        """None where time does not count."""
        match = self.match
        if match.outcome or not match.game.rules.has_clock(match.state):
            return None
        return Clock(match.id, len(match.log), round(time.monotonic() - self._moved_at, 1))

    def _frame(self, since: int, is_own: bool = False) -> Frame:
        match = self.match
        views = {seat: match.observe(seat) for seat in self._eyes}
        events = {seat: match.history(seat, since) for seat in self._eyes}
        return Frame(views, events, match.to_act, match.outcome, is_own, began=self._moved_at)

    def play(self, seat: Seat, move: Any, is_timed: bool = True) -> None:
        """Raises IllegalMove."""
        before = self.match.state
        if self._idle[seat] >= MOST_IDLE and self._changes_nothing(seat, move):
            raise IllegalMove(msg("That would change nothing. Make a move."))
        now = time.monotonic()
        self.match.play(seat, move, (now - self._moved_at) * is_timed)
        self._moved_at = now
        self._idle[seat] = self._idle[seat] + 1 if self.match.state == before else 0
        self.advances[seat] += not self._idle[seat]
        self.moves[seat] += 1
        self._thinker.forget(seat)
        self.table.waiting.append(self._frame(len(self.match.log) - 1, seat in self._eyes))
        self._after_move()

    def _changes_nothing(self, seat: Seat, move: Any) -> bool:
        state, rules = self.match.state, self.match.game.rules
        return seat in self.match.to_act and rules.play(state, seat, move, Random(0))[0] == state

    def _play_local(self, seat: Seat, move: Any) -> None:
        try:
            self.play(seat, move)
        except IllegalMove as refusal:
            self.table.refusals.append(refusal.reason)

    def let_bots_think(self, bots: Mapping[Seat, str], seconds: float) -> bool:
        """Returns whether any had a move to think about."""
        is_busy = not self.match.to_act.isdisjoint(bots)
        if decided := self._thinker.think(bots, seconds):
            self.play(*decided, is_timed=False)
        return is_busy

    def position(self, seat: Seat, whole: bool) -> Position:
        """With the events of the latest move, or of the `whole` match."""
        match, rules = self.match, self.match.game.rules
        by_move = [match.history(seat, n, n + 1) for n in range(len(match.log))]
        told = by_move if whole else by_move[-1:]
        events = tuple(tuple(to_json(rules.event_type, e) for e in own) for own in told if own)
        clock = self.clock
        return Position(
            match.id,
            seat,
            match.players,
            match.names,
            to_json(rules.seen_type, match.game.sent(match.observe(seat))),
            sum(map(bool, by_move)) - len(events),
            events,
            self.moves[seat],
            tuple(sorted(match.to_act)),
            match.outcome,
            match.game.version,
            clock.seconds if clock else 0,
        )


def in_parts(position: Position) -> list[Position]:
    """The events of a very long match take several messages."""
    if not position.events[1:] or len(json.dumps(position.events)) < _EVENT_BYTES:
        return [position]
    half = len(position.events) // 2
    later = replace(position, since=position.since + half, events=position.events[half:])
    return in_parts(replace(position, events=position.events[:half])) + in_parts(later)
