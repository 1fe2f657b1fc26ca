"""A match of the word game: its setup, moves, turns and state."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.words.rules.board import Board, Tile, Word
from spacewar_arcade.games.words.rules.leaves import Leaves
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.rule_file import RuleFile

SEATS = range(2, 5)  # how many can play
SCORELESS_ROUNDS = 3


@dataclass(frozen=True)
class Setup:
    rules_id: str
    rules: RuleFile
    lexicon: LexiconName
    names: tuple[str, ...]  # by seat; empty for a player who gave none
    family_filter: bool = True
    leaves: Leaves | None = None  # where they were learned for these rules
    first: Seat = 0


@dataclass(frozen=True)
class Place:
    tiles: tuple[Tile, ...]
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class Exchange:
    tiles: str
    kind: Literal["exchange"] = "exchange"


@dataclass(frozen=True)
class Pass:
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Resign:
    kind: Literal["resign"] = "resign"


@dataclass(frozen=True)
class AskForHint:
    """Marks the seat as assisted. It is still to move."""

    kind: Literal["hint"] = "hint"


Move: TypeAlias = Annotated[
    Place | Exchange | Pass | Resign | AskForHint, Field(discriminator="kind")
]
# Only a recorded game has the last three, and "rack" is an adjustment at the end.
TurnKind = Literal["place", "exchange", "pass", "resign", "rack", "withdrawal", "challenge", "time"]


@dataclass(frozen=True)
class Turn:
    """A line of the score sheet. Until the end, only its own seat sees `rack` and `returned`."""

    seat: Seat
    kind: TurnKind
    score: int
    total: int
    rack: str = ""  # before the turn
    tiles: tuple[Tile, ...] = ()
    words: tuple[Word, ...] = ()
    exchanged: int = 0
    returned: str = ""  # in an exchange; or the tiles that a "rack" line counts


Ending = Literal["played_out", "all_passed", "scoreless", "resigned"]


@dataclass(frozen=True)
class State:
    setup: Setup
    board: Board
    bag: str  # drawn from the front
    racks: tuple[str, ...]
    scores: tuple[int, ...]
    to_move: Seat
    turns: tuple[Turn, ...] = ()
    passes: int = 0  # in a row
    scoreless: int = 0  # turns in a row
    resigned: tuple[Seat, ...] = ()
    assisted: tuple[Seat, ...] = ()
    ending: Ending | None = None

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in range(len(self.racks)) if seat not in self.resigned]
