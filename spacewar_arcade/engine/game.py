"""The core of a game. The shell does the rest: saving, replays, `sim` and network play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import Files, Scaffold
from spacewar_arcade.engine.background import Job
from spacewar_arcade.engine.bot_registry import BotRegistry, no_such_bot
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import MatchOptionsT, Offer, OptionsT, SeatChoice
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.engine.parts.record import Record
from spacewar_arcade.engine.parts.runs import Runs
from spacewar_arcade.engine.parts.scoring import Scoring
from spacewar_arcade.engine.parts.simulation import Simulation
from spacewar_arcade.engine.rules import Bot, EventT, MoveT, Player, Rules, SeenT, SetupT, StateT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import Message, cmsg, nmsg
from spacewar_arcade.storage.problems import InputError, Problem
from spacewar_arcade.storage.scores import Result, Scores

T = TypeVar("T")
StoredPart = Literal["setup", "state", "event", "observation"]


@dataclass(frozen=True)
class MatchRequest(Generic[MatchOptionsT, SetupT]):
    """All that a new match is made from."""

    library: Library
    options: MatchOptionsT
    scores: Scores | None = None  # earlier games, where they may have a say
    previous: SetupT | None = None  # of the match before, in a rematch
    seed: int | None = None  # that the player asked for
    is_hosted: bool = False


@dataclass(frozen=True)
class Preparation:
    """Slow work that a screen has to wait for, with the words for its progress bar."""

    title: Message
    note: Message
    job: Job[Any]


class Game(Generic[OptionsT, SetupT]):
    info: GameInfo
    options: type[OptionsT]
    kinds: Sequence[Kind] = ()  # its sorts of content file
    scaffolds: Sequence[Scaffold] = ()  # what `new` offers
    simulation: Simulation = Simulation()
    runs: Runs = Runs()
    record: Record = Record()

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def bots(self) -> BotRegistry:
        return BotRegistry()

    def bot(self, name: str) -> Bot:
        if name not in self.bots:
            raise InputError(no_such_bot(name, self.bots))
        return self.bots[name]

    def setups(
        self, library: Library, players: int, options: Mapping[str, object] | None = None
    ) -> list[SetupT]:
        """Like `setups_for`, with the options given by name."""
        return self.setups_for(library, players, self.options.of(options or {}))

    def setups_for(self, library: Library, players: int, options: OptionsT) -> list[SetupT]:
        """Returns the setups that `sim` cycles through, for that many players."""
        raise NotImplementedError

    def check(self, library: Library, options: OptionsT, players: int | None = None) -> None:
        """Raises for flags that no match can be made from, before a window opens."""
        self.setups_for(library, players or 2, options)

    def convert(self, folder: Path, warnings: list[Problem]) -> Files | None:
        """Returns our files for a folder of the original game, if that is one."""
        return None


class TurnGame(
    Game[MatchOptionsT, SetupT], Generic[MatchOptionsT, SetupT, StateT, MoveT, EventT, SeenT]
):
    """A game needs only `info`, `options`, `rules` and `setup`. All else has a default."""

    rules: Rules[SetupT, StateT, MoveT, EventT, SeenT]
    hosting: Hosting[MatchOptionsT, SetupT, MoveT, EventT, SeenT] = Hosting()
    scoring: Scoring[SetupT, StateT, MoveT, EventT, SeenT] = Scoring()
    seats = range(2, 3)  # how many can play at a hosted table
    usual_bot = "normal"
    version = 1  # of its values as JSON, in files and messages

    @property
    def bots(self) -> BotRegistry:
        return self.options.bots

    # Making a match

    def offer(self, library: Library, options: MatchOptionsT) -> tuple[MatchOptionsT, Offer]:
        """Returns the options with their defaults spelt out, and what a form offers for each.

        This and `setup` raise InputError or ProblemError.
        """
        return options, {}

    def seats_for(self, options: MatchOptionsT) -> range:
        return self.seats

    def setup(self, request: MatchRequest[MatchOptionsT, SetupT]) -> SetupT:
        raise NotImplementedError

    def players(self, request: MatchRequest[MatchOptionsT, SetupT]) -> Sequence[Player | None]:
        return [choice.player for choice in request.options.taken]

    def names(self, request: MatchRequest[MatchOptionsT, SetupT]) -> Sequence[str]:
        return [choice.name for choice in request.options.taken]

    def seated(self, setup: SetupT, players: Sequence[Player | None]) -> SetupT:
        """Adds to a setup what depends on who plays. Doing it twice changes nothing more."""
        return setup

    def setups_for(self, library: Library, players: int, options: MatchOptionsT) -> list[SetupT]:
        if players not in self.seats:
            raise self.wrong_count()
        with_bots = options.seated([SeatChoice(self.usual_bot)] * players)
        return [self.setup(MatchRequest(library, with_bots))]

    def wrong_count(self) -> InputError:
        """Returns the error for a number of players that the game does not take."""
        least = self.seats[0]
        most = self.seats[-1]
        if least == most:
            return InputError(
                nmsg("this game takes {count} player", "this game takes {count} players", most)
            )
        return InputError(cmsg("this game takes {least} to {most} players", most=most, least=least))

    # Continuing one

    def upgraded(self, part: StoredPart, data: Any, version: int) -> Any:
        """Turns the JSON of a part of a match of that version into today's."""
        return data

    def options_of(
        self, setup: SetupT, players: Sequence[Player | None], last: MatchOptionsT
    ) -> MatchOptionsT:
        """Returns the options that a saved match was made from. `last` are the remembered ones."""
        return last

    def loaded(self, position: T) -> T:
        """Attaches to a state or an Observation whatever is too large to be stored in it."""
        return position

    def preparation(
        self, position: StateT | SeenT, tell: Callable[[Message], None]
    ) -> Preparation | None:
        """Returns the work to wait for first, if `loaded` would take a while."""
        return None

    # Ending one

    def results(self, table: Table[MoveT, EventT, SeenT]) -> list[Result]:
        return self.scoring.results(self.id, table)
