"""Who sits at a hosted table, and keeping that on disk beside its match."""

import os
import re
import secrets
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from spacewar_arcade.engine.options import PERSON, SeatChoice, Value
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.i18n import msg
from spacewar_arcade.net.certificates import host_context
from spacewar_arcade.net.hosting.join_codes import digest_of, new_code
from spacewar_arcade.net.protocol import Hello, Occupant, Said, SeatStatus
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import latest_first, move, writing
from spacewar_arcade.storage.formats import JsonFormat, TextFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import LONGEST_NAME


@dataclass(eq=False)
class HostedSeat:
    occupant: Occupant
    name: str = ""
    bot: str | None = None  # its own, or one that stands in for its guest
    pick: str = ""
    token: str = ""  # what its guest shows to get it back; empty while it is free
    side: int = 0
    wants_rematch: bool = False
    is_ready: bool = False  # At a server, a guest who is ready keeps the seat while away.

    @property
    def is_free(self) -> bool:
        return self.occupant == "guest" and not self.token

    def free(self) -> None:
        self.name = ""
        self.bot = None
        self.token = ""
        self.wants_rematch = False
        self.is_ready = False

    def status(self, is_connected: bool = False) -> SeatStatus:
        """Returns what everyone at the table may know of it."""
        return SeatStatus(
            occupant=self.occupant,
            name=self.name,
            bot=self.bot,
            is_taken=not self.is_free,
            is_here=self.occupant != "guest" or is_connected,
            wants_rematch=self.wants_rematch,
            pick=self.pick,
            side=self.side,
            is_ready=self.is_ready,
        )

    def choice(self) -> SeatChoice:
        who = self.bot if self.occupant == "bot" and self.bot else PERSON
        return SeatChoice(who, self.name, self.pick, self.side)


def _with_room_for_number(name: str) -> str:
    return name[: LONGEST_NAME - len(" 2")]


def _was_given_for(given: str, typed: str) -> bool:
    """Whether a seat's name is the typed one, perhaps with the number that made it unique."""
    given = given.casefold()
    typed = typed.casefold()
    numbered = rf"{re.escape(_with_room_for_number(typed))} \d+"
    return given == typed or re.fullmatch(numbered, given) is not None


@dataclass(frozen=True)
class Clock:
    """How long the move now due had taken when the table was last saved."""

    match_id: str
    moves: int  # that had been made before it
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass
class Seating:
    """A hosted table: where it listens, its code, its seats and its options."""

    game: str
    code: str
    bind: str
    port: int
    chairs: list[HostedSeat]
    options: dict[str, Value | None] = field(default_factory=dict)
    clock: Clock | None = None
    hints: bool = False  # whether they are allowed between people
    chat: tuple[Said, ...] = ()
    # Only a table at a server has these.
    title: Phrase | None = None
    patience: float | None = None  # seconds for a move
    forfeited: tuple[int, ...] = ()  # the seats that have lost by being late, or by giving up

    @property
    def allows_hints(self) -> bool:
        people = [chair for chair in self.chairs if chair.occupant != "bot"]
        return self.hints or len(people) < 2

    def own_chair(self, hello: Hello, present: set[HostedSeat]) -> HostedSeat | None:
        """Returns the seat that a guest's tokens give back, if they leave no doubt which.

        Guests on one computer may show each other's tokens. Then the name decides.
        """
        shown = []
        for chair in self.chairs:
            has_token = any(secrets.compare_digest(chair.token, token) for token in hello.tokens)
            if has_token and (hello.resuming or chair not in present):
                shown.append(chair)
        if len(shown) > 1:
            shown = [chair for chair in shown if _was_given_for(chair.name, hello.name)]
        return shown[0] if len(shown) == 1 else None

    def seat_of(self, token: str) -> int:
        return [chair.token for chair in self.chairs].index(token)

    def free_chair(self) -> HostedSeat | None:
        return next((chair for chair in self.chairs if chair.is_free), None)

    def replace_chair(self, seat: int, chair: HostedSeat | None) -> None:
        """Replaces a seat, adds one after the last, or with None removes one."""
        if chair is None:
            del self.chairs[seat : seat + 1]
        elif seat < len(self.chairs):
            self.chairs[seat] = chair
        else:
            self.chairs.append(chair)

    def fit_picks(self, offered: Collection[str]) -> None:
        """Gives the first of the offered picks to each seat whose own is not among them."""
        for chair in self.chairs:
            if offered and chair.pick not in offered:
                chair.pick = next(iter(offered))

    def unique_name(self, wanted: str) -> str:
        """Returns the wanted name, with a number after it if someone at the table has it."""
        taken = {chair.name.casefold() for chair in self.chairs if chair.name}
        name = wanted
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{_with_room_for_number(wanted)} {number}"
        return name

    def give_local_seats_to(self, bot: str | None) -> None:
        for chair in self.chairs:
            if chair.occupant == "local":
                chair.bot = bot

    def folder(self, home: Home) -> Path:
        return folder_of(home, self.game, self.code)

    def save(self, home: Home, certificate: bytes) -> None:
        """Raises ProblemError if the folder holds a table that cannot be read."""
        folder = self.folder(home)
        pem = Document(home.writes, folder / "table.pem", _CERTIFICATE_FORMAT)
        if pem.read_or_set_aside() != certificate.decode():
            pem.save(certificate.decode())
        table = Document(home.writes, folder / "table.json", _FORMAT)
        table.read_or_set_aside()
        table.save(self)


class _SeatingFormat(JsonFormat[Seating]):
    def unwrap(self, stored: dict[str, Any]) -> dict[str, Any]:
        """A match that was saved with no word on hints began with them allowed."""
        return {"hints": True} | stored


_FORMAT = _SeatingFormat(value_type=Seating, title=msg("a hosted table"), is_private=True)
_CERTIFICATE_FORMAT = TextFormat(title=_FORMAT.title, is_private=True)


def folder_of(home: Home, game: str, code: str) -> Path:
    return home.folders.saves / "hosted" / f"{game}-{digest_of(code)}"


def game_of(folder: Path) -> str:
    """Returns the id of the game that is played at the table in that folder."""
    game, _dash, _digest = folder.name.rpartition("-")
    return game


def load_seating(folder: Path) -> Seating:
    return _FORMAT.read(folder / "table.json")


def saved_certificate(folder: Path) -> bytes:
    """Returns the table's certificate, or no bytes if it has none that works."""
    with suppress(OSError):
        pem = (folder / "table.pem").read_bytes()
        host_context(pem)
        return pem
    return b""


def under_way(home: Home, game: str = "*") -> Iterator[Path]:
    """Yields the folders of tables with a saved match, the latest first."""
    with suppress(OSError):
        found = (home.folders.saves / "hosted").glob(f"{game}-????????/match.json")
        yield from (path.parent for path in latest_first(found))


def forget(home: Home, folder: Path) -> None:
    with suppress(OSError):
        for name in ("match.json", "table.json", "table.pem"):
            documents.delete(home.writes, folder / name)
        folder.rmdir()


def make_way(home: Home, game: str, code: str) -> str | None:
    """Gives a saved table that has this code another one, and returns that."""
    folder = folder_of(home, game, code)
    if not os.path.isfile(folder / "match.json"):
        return None
    plan = replace(load_seating(folder), code=new_code())
    plan.save(home, saved_certificate(folder))
    with writing(folder):
        # Without its seats on the disk, the match could not be continued from its new folder.
        (plan.folder(home) / "table.json").stat()
        move(folder / "match.json", plan.folder(home) / "match.json")
    return plan.code
