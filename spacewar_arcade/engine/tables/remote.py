"""A match that runs elsewhere, as one screen has been shown it so far."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from spacewar_arcade.engine.match import Player
from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.i18n import Message


@dataclass(frozen=True)
class Frame:
    """The match after a move. The mappings are by the eyes that this screen may look through."""

    views: Mapping[Seat, Any]
    events: Mapping[Seat, Sequence[Any]]
    to_act: frozenset[Seat]
    outcome: Outcome | None
    is_own: bool = False  # the move was made at this screen
    is_jump: bool = False  # several moves were missed, so there is nothing to animate


class Feed:
    """Frames queue here, so that a screen that is busy or paused holds nobody else up."""

    def __init__(
        self,
        spec: GameSpec,
        match_id: str,
        players: Sequence[Player | None],
        names: Sequence[str],
        first: Frame,
    ) -> None:
        self.spec, self.id = spec, match_id
        self.players, self.names = tuple(players), tuple(names)
        self.waiting: deque[Frame] = deque()
        self.shown = first
        self._events = {seat: list(events) for seat, events in first.events.items()}
        self._looked = {seat: len(events) for seat, events in first.events.items()}

    @property
    def to_act(self) -> frozenset[Seat]:
        return self.shown.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self.shown.outcome

    def step(self) -> None:
        self.shown = self.waiting.popleft()
        for seat, events in self._events.items():
            events += self.shown.events[seat]
            if self.shown.is_jump:
                self._looked[seat] = len(events)

    def observe(self, seat: Seat) -> Any:
        return self.shown.views[seat]

    def history(self, seat: Seat) -> list[Any]:
        return list(self._events[seat])

    def news(self, seat: Seat) -> list[Any]:
        events = self._events.get(seat, [])
        since, self._looked[seat] = self._looked.get(seat, 0), len(events)
        return events[since:]


class SharedTable(Table):
    """A move is only sent. It comes back as a frame, or as a refusal."""

    is_shared = True

    def __init__(
        self, feed: Feed, humans: Sequence[Seat], send: Callable[[Seat, Any], None]
    ) -> None:
        self._sit(feed, tuple(humans))
        self.feed = feed
        self.refusals: deque[Message] = deque()
        self._send = send

    def play(self, move: Any) -> None:
        if not self.has_answer:  # or it was made on a position that is gone
            self._send(self.seat, move)

    @property
    def has_answer(self) -> bool:
        return any(frame.is_own for frame in self.feed.waiting)

    def take_refusal(self) -> Message | None:
        return self.refusals.popleft() if self.refusals else None

    @property
    def others_have_a_move(self) -> bool:
        return bool(self.feed.waiting)

    def let_bots_think(self, seconds: float) -> bool:
        if not self.feed.waiting:
            return False
        self.feed.step()
        self.has_jumped = self.feed.shown.is_jump
        self._look_away_if_due(any(self.feed.shown.events.values()))
        return True
