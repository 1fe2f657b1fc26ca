"""The messages between a host and its guests. Each is one JSON object in a text frame."""

import json
import unicodedata
from collections.abc import Sized
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, Field, StrictBool, StrictInt

from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import Outcome, Player
from spacewar_arcade.net.phrases import Catalogs
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.players import LONGEST_NAME

VERSION = 1
PORT = 47474
MOST_SEATS = 12
LONGEST_CODE = 64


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
RefusalReason = Literal[
    "wrong-code", "too-many-guesses", "too-new", "full", "seat-kept", "other-game"
]


@dataclass(frozen=True)
class Hello:
    protocol: Annotated[StrictInt, Field(ge=1)]
    code: Annotated[str, Field(max_length=LONGEST_CODE)]
    name: Name = ""
    tokens: Annotated[tuple[Id, ...], Field(max_length=16)] = ()  # of seats held before
    resuming: StrictBool = False  # the connection that holds the seat is this guest's own, and dead
    games: Annotated[tuple[Short, ...], Field(max_length=64)] | None = None  # those it can play
    reads: Count = 1  # the latest version of any of those games' values
    type: Literal["hello"] = "hello"

    def can_play(self, game: str, version: int) -> bool:
        return self.games is None or (game in self.games and self.reads >= version)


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
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True)
class Refused:
    why: RefusalReason
    game: Short = ""
    type: Literal["refused"] = "refused"


@dataclass(frozen=True)
class Waiting:
    """The host is being asked whether this guest may take over a kept seat."""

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
    type: Literal["lobby"] = "lobby"

    def __post_init__(self) -> None:
        if self.seat >= len(self.seats):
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
    seconds: Annotated[float, Field(ge=0, le=10**9)] = 0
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


FromGuest: TypeAlias = Annotated[Hello | Play | Pick | Again | Leave, Field(discriminator="type")]
FromHost: TypeAlias = Annotated[
    Welcome | Refused | Waiting | Texts | Lobby | PositionMessage | Illegal | Record | Closed,
    Field(discriminator="type"),
]


class TooNew(ValueError):
    """The message is of a later version of the protocol."""


def encode(message: object) -> str:
    return json.dumps(to_json(type(message), message), separators=(",", ":"))


def _no_constant(name: str) -> None:
    """Refuses NaN and Infinity, which Python's reader would otherwise accept."""
    raise ValueError(name)


def decode(kind: Any, text: str | bytes) -> Any:
    """Raises ValueError. The version is read first, since a later one may have another shape."""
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
