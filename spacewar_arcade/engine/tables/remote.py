"""A match that runs at a host, as one screen has been shown it so far."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.rules import EventT, MoveT, Outcome, Player, Seat, SeenT
from spacewar_arcade.engine.table import Table, first_view
from spacewar_arcade.i18n import Message


@dataclass(frozen=True)
class Frame(Generic[EventT, SeenT]):
    """The match after a move. The mappings have each seat that this screen may show."""

    views: Mapping[Seat, SeenT]
    events: Mapping[Seat, Sequence[EventT]]
    to_act: frozenset[Seat]
    outcome: Outcome | None
    is_own: bool = False  # the move was made at this screen
    is_jump: bool = False  # several moves were missed, so there is nothing to animate
    # When the move now due became so, on this computer's monotonic clock.
    began: float = field(default_factory=time.monotonic, compare=False)


class RemoteTable(Table[MoveT, EventT, SeenT]):
    """Shows the frames that a host sends. They queue, so a busy screen holds nobody else up."""

    def __init__(
        self,
        game: TurnGame[Any, Any, Any, MoveT, EventT, SeenT],
        match_id: str,
        players: Sequence[Player | None],
        names: Sequence[str],
        humans: Sequence[Seat],
        first: Frame[EventT, SeenT],
        send: Callable[[Seat, MoveT], None],
    ) -> None:
        self.match_id = match_id
        self.players = tuple(players)
        self.names = tuple(names)
        self.humans = tuple(humans)
        self.seat = first_view(humans, first.outcome)
        self.waiting: deque[Frame[EventT, SeenT]] = deque()
        self.refusals: deque[Message] = deque()
        self._game = game
        self._shown = first
        self._send = send
        self._events = {seat: list(events) for seat, events in first.events.items()}
        self._events_shown = {seat: len(events) for seat, events in first.events.items()}

    @property
    def to_act(self) -> frozenset[Seat]:
        return self._shown.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._shown.outcome

    @property
    def position(self) -> SeenT:
        return self._shown.views[self.seat]

    def observe(self) -> SeenT:
        return self._game.loaded(self.position)

    def history(self) -> list[EventT]:
        return list(self._events[self.seat])

    def news(self) -> list[EventT]:
        news = self._events[self.seat][self._events_shown[self.seat] :]
        self._events_shown = {seat: len(events) for seat, events in self._events.items()}
        return news

    def play(self, move: MoveT) -> None:
        # While an answer waits, a new move would be one for a position that is gone.
        if not self.has_answer:
            self._send(self.seat, move)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._shown.began

    def take_refusal(self) -> Message | None:
        return self.refusals.popleft() if self.refusals else None

    @property
    def has_answer(self) -> bool:
        return any(frame.is_own for frame in self.waiting)

    @property
    def is_due(self) -> bool:
        return bool(self.waiting)

    def poll(self, seconds: float = 0) -> bool:
        if not self.waiting:
            return False
        frame = self.waiting.popleft()
        self._shown = frame
        for seat, events in self._events.items():
            events += frame.events[seat]
        self.has_jumped = frame.is_jump
        if frame.is_jump:
            self.news()  # The moves that were missed are marked as shown.
        self.look_away_if_due(any(frame.events.values()))
        return True
