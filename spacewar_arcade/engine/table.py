"""A match as one screen sees it, wherever it runs."""

from collections.abc import Sequence
from typing import Any, Protocol

from typing_extensions import TypeVar

from spacewar_arcade.engine.outside_bots.failures import BotFailed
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
    seat: Seat  # whose view it shows; between two humans' turns, the ONLOOKER's
    has_jumped: bool = False  # whether the latest change passed over moves
    runs_its_bots: bool = False  # whether they think on this computer
    allows_hints: bool = True  # A lobby can switch them off between people.
    bot_failure: BotFailed | None = None  # The match then waits for `replace_bot`.

    @property
    def to_act(self) -> frozenset[Seat]: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def observe(self) -> SeenOut: ...

    def history(self) -> Sequence[EventOut]: ...

    def news(self) -> Sequence[EventOut]:
        """Returns the events that the screen has not shown yet. Each is returned once."""

    def play(self, move: MoveIn) -> None:
        """Makes a move. It comes back through `poll`, or as a refusal."""

    @property
    def seconds(self) -> float:
        """The time that the move now due has taken so far."""
        return 0

    def spend(self, seconds: float) -> None:
        """Counts time in which a human here was free to move. A host keeps its own clock."""
        return

    def note_time(self, move: MoveIn) -> None:
        """Saves the time that has been counted, by playing a move that does nothing else."""
        return

    def replace_bot(self, bot: str) -> None:
        """Lets that bot play on for the one in `bot_failure`."""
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
        """Looks away after a move, if another human will see the screen next."""
        awaited = self.awaited
        is_anothers_turn = bool(awaited) and self.seat not in awaited
        is_watched_together = len(awaited) > 1 and is_eventful
        if is_anothers_turn or is_watched_together:
            self.look_away()

    def end_secrecy(self) -> None:
        """Shows a human's view again, once no human is left in the match to hide anything."""
        if self.seat == ONLOOKER and self.humans:
            self.seat = self.humans[0]


def first_view(humans: Sequence[Seat], outcome: Outcome | None) -> Seat:
    """Returns whose view a table opens with. Several humans have secrets until the match ends."""
    has_secrets = len(humans) > 1 and outcome is None
    if humans and not has_secrets:
        return humans[0]
    return ONLOOKER
