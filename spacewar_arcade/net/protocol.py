"""The messages between a host and its guests. Each is one JSON object in a text frame."""

import json
import unicodedata
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt

from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import Outcome, Player
from spacewar_arcade.net.translations import Catalogs
from spacewar_arcade.storage.codec import compact, from_json, to_json, with_members
from spacewar_arcade.storage.players import LONGEST_NAME

VERSION = 1
PORT = 47474
MOST_SEATS = 12
LONGEST_CODE = 64
DAY = 24 * 60 * 60  # seconds
MOST_DAYS = 14  # that a table may allow for a move
MOST_PARTS = 40  # in which an opener's rules come
PART_LENGTH = 12_000
MOST_ASKED = 100  # tokens in one `ask`
PHRASES_KEPT = 8  # of a table's chat


def plain_name(name: str) -> str:
    """Makes a name one short line, with no control characters for a terminal to obey."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    words = unicodedata.normalize("NFC", printable).split()
    return " ".join(words)[:LONGEST_NAME].strip()


Name = Annotated[str, Field(max_length=200), AfterValidator(plain_name)]
Short = Annotated[str, Field(max_length=200)]
Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Count = Annotated[StrictInt, Field(ge=0, le=10_000_000)]
SeatNumber = Annotated[StrictInt, Field(ge=0, lt=MOST_SEATS)]
Occupant = Literal["guest", "local", "bot"]
Code = Annotated[str, Field(max_length=LONGEST_CODE)]
Seconds = Annotated[float, Field(ge=0, le=10**9)]
RefusalReason = Literal[
    "wrong-code",
    "too-many-guesses",
    "too-new",
    "full",
    "seat-kept",
    "other-game",
    # Only someone who wants to open a table is given one of these.
    "no-server",
    "wrong-server-code",
    "code-taken",
    "server-full",
    "bad-rules",
]
# How a table at a server stands for one seat. "late" means that another's time has run out.
Standing = Literal["waiting", "yours", "theirs", "late", "over", "rematch", "gone"]


@dataclass(frozen=True)
class Hello:
    protocol: Annotated[StrictInt, Field(ge=1)]
    code: Code
    name: Name = ""
    tokens: Annotated[tuple[Id, ...], Field(max_length=16)] = ()  # of seats held before
    resuming: StrictBool = False  # the connection that holds the seat is this guest's own, and dead
    games: Annotated[tuple[Short, ...], Field(max_length=64)] | None = None  # those it can play
    reads: Count = 1  # the latest version of any of those games' values
    confirms: StrictBool = False  # At a server, it will say when it is `Ready`.
    remembers: StrictBool = False  # It can fill in a position's `unchanged` field.
    type: Literal["hello"] = "hello"

    def can_play(self, game: str, version: int) -> bool:
        return self.games is None or (game in self.games and self.reads >= version)


@dataclass(frozen=True)
class WantedSeat:
    """One seat of a table that is to be opened."""

    occupant: Occupant  # "local" is the opener.
    bot: Short | None = None
    pick: Short = ""
    side: Annotated[StrictInt, Field(ge=0, le=MOST_SEATS)] = 0


@dataclass(frozen=True)
class Open:
    """Asks a server for a table. The opener picks its own token, so that asking again is safe."""

    protocol: Annotated[StrictInt, Field(ge=1)]
    server_code: Code
    code: Code
    token: Id
    game: Short
    seats: Annotated[tuple[WantedSeat, ...], Field(min_length=1, max_length=MOST_SEATS)]
    name: Name = ""
    options: Annotated[dict[Short, StrictBool | StrictInt | Short], Field(max_length=32)] = field(
        default_factory=dict
    )
    hints: StrictBool = False
    patience: Annotated[float, Field(gt=0, le=MOST_DAYS * DAY)] | None = None  # seconds for a move
    parts: Annotated[StrictInt, Field(ge=0, le=MOST_PARTS)] = 0  # that follow
    reads: Count = 1
    type: Literal["open"] = "open"


@dataclass(frozen=True)
class Part:
    """A piece of the opener's packed rule files."""

    data: Annotated[str, Field(max_length=PART_LENGTH)]
    type: Literal["part"] = "part"


@dataclass(frozen=True)
class Ask:
    """Asks a server how the tables of these seats stand, without sitting down."""

    protocol: Annotated[StrictInt, Field(ge=1)]
    tokens: Annotated[tuple[Id, ...], Field(max_length=MOST_ASKED)]
    giving_up: Annotated[tuple[Id, ...], Field(max_length=MOST_ASKED)] = ()
    type: Literal["ask"] = "ask"


@dataclass(frozen=True)
class Ready:
    """The guest takes the server's table as it is, and keeps the seat from now on."""

    type: Literal["ready"] = "ready"


@dataclass(frozen=True)
class Say:
    phrase: Short  # a key of `chat.PHRASES`
    type: Literal["say"] = "say"


@dataclass(frozen=True)
class Claim:
    """Another seat's time has run out: the guest takes the win, or has a bot play that seat."""

    what: Literal["win", "bot"]
    type: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Play:
    match: Id
    number: Count  # of the guest's moves before this one, so that sending it twice is harmless
    move: Any
    type: Literal["move"] = "move"


@dataclass(frozen=True)
class Pick:
    pick: Short
    type: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Again:
    """The guest would like a rematch."""

    type: Literal["again"] = "again"


@dataclass(frozen=True)
class Leave:
    type: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Welcome:
    protocol: StrictInt
    game: Short
    token: Id
    is_server: bool = False  # It holds many tables under one certificate.
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True)
class Refused:
    why: RefusalReason
    game: Short = ""
    reason: Phrase | None = None  # what is wrong with the rules
    type: Literal["refused"] = "refused"


@dataclass(frozen=True)
class Waiting:
    """The answer will take a while: a host is asked for a kept seat, or a table is being made."""

    type: Literal["waiting"] = "waiting"


@dataclass(frozen=True)
class Texts:
    catalogs: Catalogs
    type: Literal["texts"] = "texts"


@dataclass(frozen=True)
class SeatStatus:
    """What everyone at the table knows of one seat."""

    occupant: Occupant
    name: Name = ""
    bot: Short | None = None  # the seat's own, or one that stands in for its guest
    is_taken: bool = True
    is_here: bool = True
    wants_rematch: bool = False
    pick: Short = ""
    side: Count = 0
    is_ready: bool = False  # At a server, its guest has agreed to play.


@dataclass(frozen=True)
class Said:
    number: Count  # It counts all that was ever said at the table, from 1.
    seat: SeatNumber
    phrase: Short


@dataclass(frozen=True)
class Card:
    picture: Annotated[str, Field(max_length=2000)]
    traits: Annotated[tuple[Phrase, ...], Field(max_length=16)]


@dataclass(frozen=True)
class Lobby:
    """The table's seats and rules. `seat` is the receiver's own."""

    seat: SeatNumber
    seats: Annotated[tuple[SeatStatus, ...], Field(max_length=MOST_SEATS)]
    rules: Annotated[tuple[tuple[Phrase, Phrase], ...], Field(max_length=32)]
    picks: Annotated[dict[Short, Phrase], Field(max_length=1000)]
    cards: Annotated[dict[Short, Card], Field(max_length=1000)] = field(default_factory=dict)
    hints: bool = True
    # The latest phrases. A host that leaves this out takes no `Say`.
    chat: Annotated[tuple[Said, ...], Field(max_length=PHRASES_KEPT)] | None = None
    title: Phrase | None = None  # of the match, at a server
    patience: Seconds | None = None
    forfeited: Annotated[tuple[SeatNumber, ...], Field(max_length=MOST_SEATS)] = ()
    type: Literal["lobby"] = "lobby"

    def __post_init__(self) -> None:
        speakers = [said.seat for said in self.chat or ()]
        named_seats = [self.seat, *self.forfeited, *speakers]
        if max(named_seats) >= len(self.seats):
            raise ValueError("seat")


@dataclass(frozen=True)
class PositionMessage:
    """What one seat knows of the match, and the events that led there."""

    match: Id
    seat: SeatNumber
    players: Annotated[tuple[Player | None, ...], Field(max_length=MOST_SEATS)]
    names: tuple[Name, ...]
    observation: Any
    since: Count  # the place of the first of `events` among all that this seat has had
    events: tuple[tuple[Any, ...], ...]  # a list for each move that showed anything
    moves: Count  # made by this seat
    to_act: tuple[SeatNumber, ...]
    outcome: Outcome | None
    version: Count = 1  # of the game's values
    # That the move now due has taken so far, where there is a clock.
    seconds: Seconds = 0
    left: Seconds | None = None  # until that move is late, where there is a limit
    unchanged: Short = ""  # the observation's field that is left out, since it is as it was
    type: Literal["position"] = "position"

    def __post_init__(self) -> None:
        seats = range(len(self.players))
        named_seats = [self.seat, *self.to_act]
        lists_by_seat: list[Sized] = [self.names]
        if self.outcome:
            named_seats += self.outcome.winners
            lists_by_seat.append(self.outcome.scores)
        if any(len(values) != len(seats) for values in lists_by_seat):
            raise ValueError("seats")
        if any(seat not in seats for seat in named_seats):
            raise ValueError("seats")

    def continues(self, last: "PositionMessage | None") -> bool:
        """Whether this is for the same match and the same seat as an earlier position."""
        return last is not None and last.match == self.match and last.seat == self.seat


@dataclass(frozen=True)
class Illegal:
    reason: Phrase
    type: Literal["illegal"] = "illegal"


@dataclass(frozen=True)
class Record:
    text: str  # a replay file
    type: Literal["record"] = "record"


@dataclass(frozen=True)
class Closed:
    """The table is gone for good, or has no seat for this guest any more."""

    type: Literal["closed"] = "closed"


@dataclass(frozen=True)
class TableNews:
    token: Id
    standing: Standing
    opponents: Annotated[tuple[SeatStatus, ...], Field(max_length=MOST_SEATS)] = ()
    title: Phrase | None = None
    match: Id | None = None


@dataclass(frozen=True)
class News:
    tables: Annotated[tuple[TableNews, ...], Field(max_length=2 * MOST_ASKED)]
    type: Literal["news"] = "news"


FromGuest: TypeAlias = Annotated[
    Hello | Open | Part | Ask | Ready | Say | Claim | Play | Pick | Again | Leave,
    Field(discriminator="type"),
]
FromHost: TypeAlias = Annotated[
    Welcome
    | Refused
    | Waiting
    | Texts
    | Lobby
    | PositionMessage
    | Illegal
    | Record
    | Closed
    | News,
    Field(discriminator="type"),
]


class TooNew(ValueError):
    """The message is of a later version of the protocol."""


def encode(message: object) -> str:
    """Returns a message as JSON. One that is text has been encoded already."""
    if isinstance(message, str):
        return message
    return compact(to_json(type(message), message))


def encode_position(position: PositionMessage, observation: str, events: Sequence[str]) -> str:
    """Puts in an observation and events that are JSON already, and so are not read again."""
    fields = to_json(PositionMessage, position)
    del fields["observation"]
    del fields["events"]
    encoded = {"observation": observation, "events": f"[{','.join(events)}]"}
    return with_members(compact(fields), encoded)


def _no_constant(name: str) -> None:
    """Refuses NaN and Infinity, which Python's reader would otherwise accept."""
    raise ValueError(name)


def decode(kind: Any, text: str | bytes) -> Any:
    """Reads a message of that kind, or raises ValueError.

    The version is read first, since a later one may have another shape.
    """
    if not isinstance(text, str):
        raise ValueError("not text")
    try:
        data = json.loads(text, parse_constant=_no_constant)
        version = data.get("protocol") if isinstance(data, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise TooNew
        return from_json(kind, data)
    except RecursionError:
        raise ValueError("too deep") from None
