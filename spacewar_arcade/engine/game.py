"""The parts that a game supplies. The shell does the rest: saving, replays, `sim`, the network."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Generic, Literal, Protocol

from typing_extensions import TypeVar

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files, Scaffold
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import MatchOptions, Offer, Options, Sitter, Wording
from spacewar_arcade.engine.rules import (
    Bot,
    EventT,
    MoveT,
    Outcome,
    Player,
    Rules,
    SeenT,
    SetupT,
    StateT,
)
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, Text, cmsg, msg
from spacewar_arcade.storage.problems import InputError, Problem, suggest
from spacewar_arcade.storage.scores import Result, Scores

OptionsT = TypeVar("OptionsT", bound=Options, default=Any)
MatchOptionsT = TypeVar("MatchOptionsT", bound=MatchOptions, default=Any)
T = TypeVar("T")
Part = Literal["setup", "state", "event", "observation"]


@dataclass(frozen=True)
class Terms(Generic[MatchOptionsT, SetupT]):
    """All that a new match is made from."""

    library: Library
    options: MatchOptionsT
    scores: Scores | None = None  # earlier games, where they may have a say
    previous: SetupT | None = None  # of the match before, in a rematch
    seed: int | None = None  # that the player asked for
    is_hosted: bool = False


@dataclass(frozen=True)
class Played:
    """One game of `sim`."""

    setup: int  # an index into the setups
    winners: tuple[int, ...]  # indexes into the bots
    winning_seats: tuple[int, ...]
    scores: tuple[int, ...] = ()  # in the order of the bots
    seating: tuple[int, ...] = ()  # the bot in each seat
    facts: Any = None  # from `sim_facts`


@dataclass(frozen=True)
class Report:
    """What a game adds to `sim`: keys for the JSON, and a table whose first row is its heading."""

    data: dict[str, Any] = field(default_factory=dict)
    table: Sequence[Sequence[str]] = ()
    notes: Sequence[Message] = ()  # on options that had no effect


@dataclass(frozen=True)
class Card:
    picture: str  # its name in the library
    traits: tuple[Wording, ...]


class Series(Protocol):
    """What `sim` plays in place of single matches, with one bot. It must pickle."""

    def play(self, bot: str, seed: int, n: int) -> Played: ...

    def report(self, played: Sequence[Played]) -> Report: ...


@dataclass(frozen=True)
class Preparation:
    """Slow work that comes before a match. `work` yields the share that is done."""

    title: Message
    note: Message
    work: Generator[float, None, object]


class Game(Generic[OptionsT, SetupT]):
    info: GameInfo
    options: type[OptionsT]
    kinds: Sequence[Kind] = ()
    scaffolds: Sequence[Scaffold] = ()  # what `new` offers
    bots: Mapping[str, Bot] = {}

    @property
    def id(self) -> str:
        return self.info.id

    def bot(self, name: str) -> Bot:
        if name not in self.bots:
            raise InputError(suggest(msg("there is no bot “{name}”", name=name), name, self.bots))
        return self.bots[name]

    def setups(
        self, library: Library, players: int, options: Mapping[str, object] | None = None
    ) -> list[SetupT]:
        return self.sim_setups(library, players, self.options.of(options or {}))

    def check(self, library: Library, options: OptionsT, players: int | None = None) -> None:
        """Raises for flags that no match can be made from, before a window opens."""
        self.sim_setups(library, players or 2, options)

    def sim_setups(self, library: Library, players: int, options: OptionsT) -> list[SetupT]:
        """Those that `sim` cycles through, with that many players in the first seats."""
        raise NotImplementedError

    def sim_report(
        self, setups: Sequence[SetupT], played: Sequence[Played], options: OptionsT
    ) -> Report:
        return Report()

    def sim_alone(self, library: Library, options: OptionsT, seed: int) -> Report:
        """All of `sim`, for a game with no turns."""
        raise NotImplementedError

    def convert(self, folder: Path, warnings: list[Problem]) -> Files | None:
        """Our files for a folder of the original game, if that is one."""
        return None


class TurnGame(
    Game[MatchOptionsT, SetupT], Generic[MatchOptionsT, SetupT, StateT, MoveT, EventT, SeenT]
):
    rules: Rules[SetupT, StateT, MoveT, EventT, SeenT]
    bots: Mapping[str, Bot[SeenT, MoveT]]
    seats = range(2, 3)  # how many can play at a hosted table
    usual_bot = "normal"
    version = 1  # of its values as JSON, in files and messages

    # Before a match

    def offer(self, library: Library, options: MatchOptionsT) -> tuple[MatchOptionsT, Offer]:
        """The options with their defaults spelt out, and what a form offers for each.

        This and `setup` raise InputError or ProblemError.
        """
        return options, {}

    def cards(self, library: Library, options: MatchOptionsT) -> dict[str, Card]:
        """For what a seat can pick in a lobby."""
        return {}

    def first_choice(self, library: Library) -> MatchOptionsT:
        """What a new table in the window starts with."""
        return self.options()

    def seats_for(self, options: MatchOptionsT) -> range:
        return self.seats

    def setup(self, terms: Terms[MatchOptionsT, SetupT]) -> SetupT:
        raise NotImplementedError

    def players(self, terms: Terms[MatchOptionsT, SetupT]) -> Sequence[Player | None]:
        return [sitter.player for sitter in terms.options.taken]

    def seated(self, setup: SetupT, players: Sequence[Player | None]) -> SetupT:
        """With what depends on who plays. Doing it twice changes nothing more."""
        return setup

    def options_of(
        self, setup: SetupT, players: Sequence[Player | None], last: MatchOptionsT
    ) -> MatchOptionsT:
        """Those that a saved match was made from. `last` are the remembered ones."""
        return last

    def sim_setups(self, library: Library, players: int, options: MatchOptionsT) -> list[SetupT]:
        if players not in self.seats:
            raise self.wrong_count()
        return [self.setup(Terms(library, options.seated([Sitter(self.usual_bot)] * players)))]

    def wrong_count(self) -> InputError:
        least, most = self.seats[0], self.seats[-1]
        why = cmsg("this game takes {least} to {most} players", most=most, least=least)
        return InputError(why if least < most else msg("this game takes two players"))

    def sim_series(self, library: Library, options: MatchOptionsT) -> Series | None:
        return None

    def sim_bots(self, bots: Sequence[str], options: MatchOptionsT) -> Sequence[str]:
        """Those of them that take part."""
        return bots

    def sim_players(self, setup: SetupT, bots: Sequence[str]) -> Sequence[Player | None]:
        return list(map(Player, bots))

    def sim_facts(self, moves: Sequence[tuple[int, MoveT]], state: StateT) -> Any:
        """What `sim_report` needs of a finished game. Each move comes with its seat."""
        return None

    def sim_shortcut(self, setup: SetupT, bots: Sequence[str], seed: int) -> Outcome | None:
        """Where the outcome can be had faster than through a Match."""
        return None

    def upgraded(self, part: Part, data: Any, version: int) -> Any:
        """A part of a match of that version, as JSON of today's."""
        return data

    def loaded(self, position: T) -> T:
        """A state or an Observation, with whatever is too large to be stored in it."""
        return position

    def preparation(
        self, position: StateT | SeenT, tell: Callable[[Message], None]
    ) -> Preparation | None:
        """If `loaded` would take a while."""
        return None

    # After it

    def title(self, setup: SetupT) -> Text:
        """In the list of replays."""
        return Text("")

    def listed_outcome(self, state: StateT) -> Outcome | None:
        """The scores that the same list shows."""
        return self.rules.outcome(state)

    def sides_and_turns(self, state: StateT) -> tuple[tuple[int, ...], int]:
        """For the same list, where seats can be allies and move together."""
        return (), 0

    def variant(self, seen: SeenT) -> str:
        """Results are compared within one."""
        return ""

    def results(self, table: Table[MoveT, EventT, SeenT]) -> list[Result]:
        """The humans'. It is also asked of a match that is given up."""
        if (end := table.outcome) is None:
            return []
        variant, today = self.variant(table.observe()), date.today()
        return [
            Result(table.match_id, s, self.id, variant, end.scores[s], s in end.winners, today)
            for s in table.humans
        ]

    def is_worth_keeping(self, state: StateT) -> bool:
        """Whether to ask before a new match takes this one's place."""
        return True

    # Between computers

    def is_out(self, seen: SeenT, seat: int) -> bool:
        """Whether the match goes on without that seat."""
        return False

    def makes_sense(self, seen: SeenT, events: Sequence[EventT], seats: int, is_due: bool) -> bool:
        """Whether a match could come to what a host has sent. `is_due` if the guest is to move."""
        return True

    def sent(self, seen: SeenT) -> SeenT:
        """An Observation as it leaves this computer, which names none of its paths."""
        return seen

    def sent_setup(self, setup: SetupT) -> SetupT:
        """The same for a replay."""
        return setup

    def received(self, library: Library, seen: SeenT) -> SeenT:
        """An Observation from another computer, fitted to what this one has."""
        return seen

    def instead(self, seen: SeenT, refused: Sequence[MoveT]) -> MoveT | None:
        """What a guest's bot plays when the host refuses its move. None gives up."""
        return None
