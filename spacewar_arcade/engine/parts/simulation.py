"""What a game adds to the `sim` command."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.options import OptionsT
from spacewar_arcade.engine.rules import MoveT, Outcome, Player, SetupT, StateT
from spacewar_arcade.i18n import Message


@dataclass(frozen=True)
class BotFault:
    bot: int  # an index into the bots
    cause: Message


@dataclass(frozen=True)
class SimResult:
    """How one simulated game ended."""

    setup: int  # an index into the setups
    winners: tuple[int, ...]  # indexes into the bots
    winning_seats: tuple[int, ...]
    scores: tuple[int, ...] = ()  # in the order of the bots
    seating: tuple[int, ...] = ()  # the bot in each seat
    facts: Any = None  # from `Simulation.facts`
    fault: BotFault | None = None  # A game that one has ended has only its winners.


@dataclass(frozen=True)
class SimReport:
    """The game's own figures: keys for the JSON, and a table whose first row is its heading."""

    data: dict[str, Any] = field(default_factory=dict)
    table: Sequence[Sequence[str]] = ()
    notes: Sequence[Message] = ()  # on options that had no effect
    details: Sequence[Sequence[Sequence[str]]] = ()  # more tables, which are printed last


class Series(Protocol):
    """Something that one bot plays in place of a single match, such as a campaign.

    It is sent to other processes, so it must pickle.
    """

    def play(self, bot: str, seed: int, n: int) -> SimResult: ...

    def report(self, played: Sequence[SimResult]) -> SimReport: ...


class Simulation(Generic[OptionsT, SetupT, StateT, MoveT]):
    def series(self, library: Library, options: OptionsT) -> Series | None:
        """Returns what is played in place of single matches, if the options ask for that."""
        return None

    def bots_taking_part(self, bots: Sequence[str], options: OptionsT) -> Sequence[str]:
        return bots

    def players(self, setup: SetupT, bots: Sequence[str]) -> Sequence[Player | None]:
        return [Player(bot) for bot in bots]

    def shortcut(self, setup: SetupT, bots: Sequence[str], seed: int) -> Outcome | None:
        """Returns the outcome, where it can be had faster than by playing a Match."""
        return None

    def facts(
        self, moves: Sequence[tuple[int, MoveT]], events: Sequence[Any], state: StateT
    ) -> Any:
        """Returns what `report` needs of a finished game. Each move comes with its seat."""
        return None

    def report(
        self, setups: Sequence[SetupT], played: Sequence[SimResult], options: OptionsT
    ) -> SimReport:
        return SimReport()

    def play_alone(self, library: Library, options: OptionsT, seed: int) -> SimReport:
        """Does all of `sim`, for a game with no turns."""
        raise NotImplementedError
