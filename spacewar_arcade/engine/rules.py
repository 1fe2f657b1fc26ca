"""The contract between a turn-based game and the engine."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeAlias

from spacewar_arcade.i18n import Message

Seat: TypeAlias = int
ALL: Seat = -1  # sees everything
ONLOOKER: Seat = -2  # sees only what every seat may see


class IllegalMove(Exception):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Outcome:
    winners: tuple[Seat, ...]  # none in a draw
    scores: tuple[int, ...]  # by seat


class Rules(Protocol):
    """Pure functions over frozen values. The four types are how those are stored as JSON."""

    setup_type: Any
    state_type: Any
    move_type: Any
    event_type: Any

    def start(self, setup: Any, rng: Random) -> Any: ...

    def to_act(self, state: Any) -> frozenset[Seat]: ...

    def play(self, state: Any, seat: Seat, move: Any, rng: Random) -> tuple[Any, tuple[Any, ...]]:
        """The next state and what happened on the way, or raises IllegalMove."""

    def observe(self, state: Any, seat: Seat) -> Any: ...

    def observe_event(self, event: Any, seat: Seat) -> Any:
        """The part of an event that a seat may know, or None."""

    def outcome(self, state: Any) -> Outcome | None: ...


# A bot returns its move. One that needs time is a generator, and yields every few milliseconds.
Thinking: TypeAlias = Generator[None, None, Any]
Bot: TypeAlias = Callable[[Any, Random], Any]
