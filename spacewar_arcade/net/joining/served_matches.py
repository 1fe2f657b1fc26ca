"""The player's seats at servers, with how each match stood when it was last heard of."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.saved_games import SaveSummary
from spacewar_arcade.i18n import msg, pmsg
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.net.joining.tickets import Ticket
from spacewar_arcade.net.protocol import SeatStatus, Standing
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import latest_first
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

FOLDER = "served"
_STANDINGS = {
    "waiting": pmsg("at a server", "Waiting for the others"),
    "yours": pmsg("at a server", "Your move"),
    "theirs": pmsg("at a server", "Their move"),
    "late": pmsg("at a server", "Their time has run out"),
    "over": pmsg("at a server", "See how it ended"),
    "rematch": pmsg("at a server", "They want a rematch"),
    "gone": pmsg("at a server", "The table has expired"),
}


@dataclass(frozen=True)
class ServedMatch:
    ticket: Ticket
    game: str
    address: Address
    code: str
    standing: Standing = "waiting"
    opponents: tuple[SeatStatus, ...] = ()
    title: Phrase | None = None
    match: str = ""  # the id of the table's latest match
    seen_match: str = ""  # the id of the one that the player has last looked at
    seen_moves: int = 0  # how many of that one's moves had shown them anything by then
    seen_phrases: int = 0  # the number of the last phrase of chat that they were shown
    bot_names: dict[str, Phrase] = field(default_factory=dict)  # so that a list loads no game
    is_given_up: bool = False  # It stays until the server has been told.

    @property
    def has_seen_the_end(self) -> bool:
        return bool(self.match) and self.ticket.ended == self.match

    @property
    def is_finished(self) -> bool:
        """Whether the player is done with the match, having seen its end or given it up."""
        return self.has_seen_the_end or self.is_given_up

    @property
    def is_listed(self) -> bool:
        """Whether the launcher shows it. A finished one comes back if a rematch is asked for."""
        is_done = self.has_seen_the_end and self.standing in ("over", "gone")
        return not (is_done or self.is_given_up)

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.code, self.ticket.pin)

    @property
    def is_calling(self) -> bool:
        return self.standing in ("yours", "late", "over", "rematch")

    def _opponent_names(self) -> Iterator[Phrase]:
        seats = [seat for seat in range(len(self.opponents) + 1) if seat != self.ticket.seat]
        for seat, status in zip(seats, self.opponents, strict=False):
            if status.occupant == "bot":
                bot = status.bot or ""
                yield self.bot_names.get(bot) or Phrase.of(bot)
            elif status.is_taken:
                yield Phrase.of(status.name or msg("Player {number}", number=seat + 1))

    def summary(self) -> SaveSummary:
        return SaveSummary(
            title=self.title or Phrase(),
            opponents=tuple(self._opponent_names()),
            state=Phrase.of(_STANDINGS[self.standing]),
            is_calling=self.is_calling,
        )


_FORMAT = JsonFormat(value_type=ServedMatch, title=msg("your seat at a table"), is_private=True)


def path_of(home: Home, served: ServedMatch) -> Path:
    digest = hashlib.sha256(served.ticket.token.encode()).hexdigest()
    return home.folders.saves / FOLDER / f"{served.game}-{digest[:16]}.json"


def read(home: Home, path: Path) -> ServedMatch | None:
    """Returns None for a file that is gone. Raises ProblemError."""
    return Document(home.writes, path, _FORMAT).read()


def files(home: Home) -> list[Path]:
    """Returns the files of the player's seats at servers, the latest first."""
    return latest_first(documents.listing(home.writes, home.folders.saves / FOLDER, "*-*.json"))


def held(home: Home) -> list[ServedMatch]:
    """Returns those that this release can read, the latest first."""
    found = []
    for path in files(home):
        with suppress(ProblemError):
            if served := read(home, path):
                found.append(served)
    return found


def with_token(home: Home, token: str) -> ServedMatch | None:
    return next((served for served in held(home) if served.ticket.token == token), None)


def keep(home: Home, served: ServedMatch, **changes: object) -> ServedMatch:
    """Stores it with those changes. What another window has stored meanwhile is kept otherwise."""

    def changed(stored: ServedMatch | None) -> ServedMatch:
        return replace(stored or served, **changes)  # type: ignore[arg-type]

    with suppress(ProblemError):  # A file that a newer release has written is left alone.
        Document(home.writes, path_of(home, served), _FORMAT).update(changed)
    return changed(served)


def forget(home: Home, served: ServedMatch) -> None:
    with suppress(OSError):
        documents.delete(home.writes, path_of(home, served))
