"""The contract between a turn-based game and the engine."""

from collections.abc import Callable, Collection, Generator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, get_args

from typing_extensions import TypeVar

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


def forfeit_outcome(forfeited: Collection[Seat], seat_count: int) -> Outcome:
    """A match that some seats have given up, or lost by being late, has no scores."""
    winners = tuple(seat for seat in range(seat_count) if seat not in forfeited)
    return Outcome(winners, scores=(0,) * seat_count)


@dataclass(frozen=True)
class Player:
    """Who plays a seat: the named bot, or a human."""

    bot: str | None = None


HUMAN = Player()

SetupT = TypeVar("SetupT", default=Any)
StateT = TypeVar("StateT", default=Any)
MoveT = TypeVar("MoveT", default=Any)
EventT = TypeVar("EventT", default=Any)
SeenT = TypeVar("SeenT", default=Any)  # an Observation


class Rules(Generic[SetupT, StateT, MoveT, EventT, SeenT]):
    """Pure functions over frozen values. A state has its setup as `setup`.

    The types that a game gives here are also how its values are stored and sent as JSON.
    """

    def __init__(self) -> None:
        # These are the five types in the subclass's `Rules[...]`.
        types = get_args(self.__orig_bases__[0])  # type: ignore[attr-defined]
        self.setup_type, self.state_type, self.move_type, self.event_type, self.seen_type = types

    def start(self, setup: SetupT, rng: Random) -> StateT:
        raise NotImplementedError

    def to_act(self, state: StateT) -> frozenset[Seat]:
        raise NotImplementedError

    def is_out_of_turn(self, move: MoveT) -> bool:
        """Whether `play` is asked even if the seat is not to act, as to take a move back."""
        return False

    def has_clock(self, state: StateT) -> bool:
        """Whether the time that a move takes counts in this match."""
        return False

    def timed(self, state: StateT, move: MoveT, seconds: float) -> MoveT:
        """Returns the move with the time that it took, in a game where that counts."""
        return move

    def play(
        self, state: StateT, seat: Seat, move: MoveT, rng: Random
    ) -> tuple[StateT, tuple[EventT, ...]]:
        """Returns the next state and what happened on the way, or raises IllegalMove."""
        raise NotImplementedError

    def observe(self, state: StateT, seat: Seat) -> SeenT:
        raise NotImplementedError

    def observe_event(self, event: EventT, seat: Seat) -> EventT | None:
        """Returns the part of an event that a seat may know, if any."""
        return event

    def outcome(self, state: StateT) -> Outcome | None:
        raise NotImplementedError


# A bot returns its move. One that needs time is a generator, and yields every few milliseconds.
_Seen = TypeVar("_Seen", default=Any)
_Move = TypeVar("_Move", default=Any)
Thinking: TypeAlias = Generator[None, None, _Move]
Bot: TypeAlias = Callable[[_Seen, Random], _Move | Generator[None, None, _Move]]
