"""A match of the word game: its setup, moves, turns and state."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.words.rules.board import Board, BoardWord, Tile
from spacewar_arcade.games.words.rules.leaves import Leaves
from spacewar_arcade.games.words.rules.lexicon import Grade, LexiconName
from spacewar_arcade.games.words.rules.rule_file import RuleFile

SEATS = range(2, 5)  # how many can play
SCORELESS_ROUNDS = 3
CHALLENGE_POINTS = 5
OVERTIME_POINTS = 10  # for each minute that is begun
# What a challenge costs when the words stand: nothing, five points to the other seat, or the
# turn. With "void" there are no challenges, since words are checked as they are laid.
ChallengeRule = Literal["void", "free", "five", "turn"]


@dataclass(frozen=True)
class Club:
    """Holds the club rules of a match. The defaults make a casual game."""

    challenge: ChallengeRule = "void"
    minutes: int = 0  # on each clock; 0 is no clock
    full_bag: bool = False  # whether an exchange needs a full rack in the bag


@dataclass(frozen=True)
class _Timed:
    """Gives every move the seconds that it took."""

    seconds: Annotated[float, Field(ge=0, le=1e9)] = field(default=0, kw_only=True, compare=False)


@dataclass(frozen=True)
class Place(_Timed):
    tiles: tuple[Tile, ...]
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class Exchange(_Timed):
    tiles: str
    kind: Literal["exchange"] = "exchange"


@dataclass(frozen=True)
class Pass(_Timed):
    """Passes the turn. After another seat has played out, it lets that move stand."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Resign(_Timed):
    kind: Literal["resign"] = "resign"


@dataclass(frozen=True)
class Challenge(_Timed):
    """Challenges all words of the last move. Unless that costs the turn, the seat moves again."""

    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class AskForHint(_Timed):
    """Marks the seat as assisted. It is still to move."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class NoteTime(_Timed):
    """Puts the seconds used so far on the clock, so that they are saved. It is no turn."""

    kind: Literal["time"] = "time"


Move: TypeAlias = Annotated[
    Place | Exchange | Pass | Resign | Challenge | AskForHint | NoteTime,
    Field(discriminator="kind"),
]
# "rack" and "time" are adjustments at the end, and "challenge" is for a move that survived one.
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
    words: tuple[BoardWord, ...] = ()
    exchanged: int = 0
    returned: str = ""  # in an exchange; or the tiles that a "rack" line counts


@dataclass(frozen=True)
class Opening:
    """A position to play on from. Racks are filled up at random."""

    turns: tuple[Turn, ...]
    racks: tuple[str, ...]
    to_move: Seat


@dataclass(frozen=True)
class Setup:
    rules_id: str
    rules: RuleFile
    lexicon: LexiconName
    names: tuple[str, ...]  # by seat; empty for a player who gave none
    family_filter: bool = True
    leaves: Leaves | None = None  # where they were learned for these rules
    first: Seat = 0
    club: Club = Club()
    opening: Opening | None = None

    @property
    def vocabulary(self) -> Grade:
        """Returns the highest grade of word that a bot, a hint or a quiz may offer."""
        return Grade.RARE if self.family_filter else Grade.FILTERED

    @property
    def exchange_needs(self) -> int:
        """Returns how many tiles the bag must hold for an exchange."""
        return self.rules.rack_size if self.club.full_bag else 1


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
    may_challenge: bool = False  # whether the last move may be challenged
    # These are the seconds that each seat has used. Time alone does not change a position.
    seconds: tuple[float, ...] = field(default=(), compare=False)

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in range(len(self.racks)) if seat not in self.resigned]
