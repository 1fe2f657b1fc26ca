"""A hosted match: it takes moves, runs the bots, and says what each seat may know."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from random import Random
from typing import Any

from spacewar_arcade.engine.background import in_worker
from spacewar_arcade.engine.bots import BotRunner, StartJob
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import IllegalMove, Seat
from spacewar_arcade.i18n import msg
from spacewar_arcade.net.hosting.observation_writer import ObservationWriter
from spacewar_arcade.net.hosting.seating import Clock
from spacewar_arcade.net.protocol import PositionMessage, encode_position
from spacewar_arcade.storage.codec import to_text

MOST_IDLE = 3  # A seat may make this many moves in a row that change nothing.
_EVENT_LENGTH = 4_000_000  # characters in one message, which is within the protocol's bytes


def told_of_move(match: Match, seat: Seat, index: int) -> str | None:
    """Returns the events that a move has shown that seat as a JSON list, or None for none."""
    events = match.history(seat, index, index + 1)
    texts = [to_text(match.game.rules.event_type, event) for event in events]
    return f"[{','.join(texts)}]" if texts else None


def _in_parts(told: Sequence[str]) -> Iterator[list[str]]:
    """Splits events that are too many for one message. There is always one part."""
    part: list[str] = []
    length = 0
    for text in told:
        if part and length + len(text) > _EVENT_LENGTH:
            yield part
            part = []
            length = 0
        part.append(text)
        length += len(text)
    yield part


class Referee:
    def __init__(
        self, match: Match, saved_clock: Clock | None = None, start_job: StartJob = in_worker
    ) -> None:
        self.match = match
        self.moves = Counter(entry.seat for entry in match.log)
        self.advances = Counter[Seat]()  # moves that changed the state, since the table opened
        self.moved_at = time.monotonic()
        # These are asked for many times between two moves.
        self.to_act = match.to_act
        self.outcome = match.outcome
        self._writer = ObservationWriter(match.game.rules.seen_type)
        self._idle = Counter[Seat]()  # moves in a row that changed nothing
        self._bots = BotRunner(match, start_job=start_job)
        # The time for which the host was away is charged to nobody.
        if saved_clock and saved_clock.match_id == match.id and saved_clock.moves == len(match.log):
            self.moved_at -= saved_clock.seconds

    @property
    def clock(self) -> Clock | None:
        """Returns the time that the move now due has taken, or None where time does not count."""
        match = self.match
        if self.outcome or not match.game.rules.has_clock(match.state):
            return None
        return Clock(match.id, len(match.log), round(time.monotonic() - self.moved_at, 1))

    def play(
        self,
        seat: Seat,
        move: Any,
        is_timed: bool = True,
        limit: AbstractContextManager[None] | None = None,
    ) -> None:
        """Makes a move, or raises IllegalMove and changes nothing.

        The rules run within `limit`, which may raise at any moment.
        """
        before = self.match.state
        moves_before = len(self.match.log)
        now = time.monotonic()
        seconds = now - self.moved_at if is_timed else 0
        try:
            with limit or nullcontext():
                if self._idle[seat] >= MOST_IDLE and self._changes_nothing(seat, move):
                    raise IllegalMove(msg("That would change nothing. Make a move."))
                self.match.play(seat, move, seconds)
        except BaseException:
            self.match.state = before
            del self.match.log[moves_before:]
            raise
        self.moved_at = now
        self.to_act = self.match.to_act
        self.outcome = self.match.outcome
        if self.match.state == before:
            self._idle[seat] += 1
        else:
            self._idle[seat] = 0
            self.advances[seat] += 1
        self.moves[seat] += 1
        self._bots.cancel(seat)

    def _changes_nothing(self, seat: Seat, move: Any) -> bool:
        match = self.match
        if seat not in match.to_act:
            return False
        # The move is only tried, so it must not draw on the match's own luck.
        after, _events = match.game.rules.play(match.state, seat, move, Random(0))
        return bool(after == match.state)

    def move_a_bot(
        self, bots: Mapping[Seat, str], seconds: float, play: Callable[[Seat, Any], None]
    ) -> None:
        """Lets those seats' bots think, and one `play` if it has a move. Raises BotFailed."""
        self._bots.move_one(bots, seconds, play)

    def stop_bot(self, seat: Seat) -> None:
        self._bots.cancel(seat)

    def positions(
        self,
        seat: Seat,
        since: int = 0,
        told: Sequence[str] = (),
        left: float | None = None,
        is_brief: bool = False,
    ) -> list[str]:
        """Returns the encoded messages that tell a seat the position, and those moves' events."""
        match = self.match
        game = match.game
        observation = self._writer.write(seat, game.hosting.sent(match.observe(seat)), is_brief)
        clock = self.clock
        messages = []
        for part in _in_parts(told):
            position = PositionMessage(
                match=match.id,
                seat=seat,
                players=match.players,
                names=match.names,
                observation=None,
                since=since,
                events=(),
                moves=self.moves[seat],
                to_act=tuple(sorted(self.to_act)),
                outcome=self.outcome,
                version=game.version,
                seconds=clock.seconds if clock else 0,
                left=left,
                unchanged=observation.left_out,
            )
            messages.append(encode_position(position, observation.text, part))
            since += len(part)
        return messages
