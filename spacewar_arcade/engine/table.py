"""A match as one screen sees it, wherever it runs."""

from collections.abc import Sequence
from typing import Any, Protocol

from typing_extensions import TypeVar

from spacewar_arcade.engine.rules import ONLOOKER, Outcome, Player, Seat
from spacewar_arcade.i18n import Message

MoveIn = TypeVar("MoveIn", contravariant=True, default=Any)
EventOut = TypeVar("EventOut", covariant=True, default=Any)
SeenOut = TypeVar("SeenOut", covariant=True, default=Any)


class Table(Protocol[MoveIn, EventOut, SeenOut]):
    match_id: str
    players: tuple[Player | None, ...]
    names: tuple[str, ...]  # of those who gave one
    humans: tuple[Seat, ...]  # who sit at this screen
    seat: Seat  # whose eyes it shows: between two humans, the ONLOOKER's
    has_jumped: bool = False  # whether the latest change passed over moves

    @property
    def to_act(self) -> frozenset[Seat]: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def observe(self) -> SeenOut: ...

    def history(self) -> Sequence[EventOut]: ...

    def news(self) -> Sequence[EventOut]:
        """What the screen has not shown yet. Everyone at it watches together, once."""

    def play(self, move: MoveIn) -> None:
        """The move comes back through `poll`, or as a refusal."""

    @property
    def seconds(self) -> float:
        """That the move now due has taken so far."""
        return 0

    def spend(self, seconds: float) -> None:
        """Time in which a human here was free to move. A host keeps its own."""
        return

    def note_time(self, move: MoveIn) -> None:
        """Saves that time, by a move that does nothing else."""
        return

    def take_refusal(self) -> Message | None: ...

    @property
    def has_answer(self) -> bool:
        """Whether a move that was made here waits to be polled."""

    @property
    def is_due(self) -> bool:
        """Whether polling would lead to a move."""

    def poll(self, seconds: float = 0) -> bool:
        """Works for about that long on the next move. Returns whether the table has changed."""

    @property
    def awaited(self) -> list[Seat]:
        """The humans who are to move."""
        return sorted(self.to_act.intersection(self.humans))

    @property
    def hand_over_to(self) -> Seat | None:
        awaited = self.awaited
        return awaited[0] if awaited and self.seat not in awaited else None

    def hand_over(self) -> None:
        if self.hand_over_to is not None:
            self.seat = self.hand_over_to

    def look_away(self) -> None:
        """Hides the seat's secrets before the next human is due, as others may be looking."""
        self.seat = ONLOOKER

    def look_away_if_due(self, is_eventful: bool) -> None:
        awaited = self.awaited
        if awaited and (self.seat not in awaited or (awaited[1:] and is_eventful)):
            self.look_away()

    def end_secrecy(self) -> None:
        """For when no human is left in the match, so that none has anything to hide."""
        if self.seat == ONLOOKER and self.humans:
            self.seat = self.humans[0]


def first_eyes(humans: Sequence[Seat], outcome: Outcome | None) -> Seat:
    return humans[0] if humans and (outcome or not humans[1:]) else ONLOOKER
