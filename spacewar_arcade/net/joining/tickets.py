"""The seats that this computer has held, so that a guest can start again and return.

A ticket holds the secret token that a host gave with a seat.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.net import certificates
from spacewar_arcade.net.certificates import Certificate
from spacewar_arcade.net.hosting.join_codes import digest_of
from spacewar_arcade.net.protocol import Id
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import keep_latest, latest_first
from spacewar_arcade.storage.formats import DamagedFile, JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

_KEPT = 64  # tickets; older ones are deleted
_MOST_SHOWN = 16  # The protocol allows a hello no more tokens.


@dataclass(frozen=True)
class Ticket:
    token: Id
    mark: str  # of the table's code
    pin: str = ""  # the fingerprint of the table's certificate
    name: str | None = None  # as it was typed; a ticket of version 1 does not say
    seat: int | None = None
    ended: str = ""  # the id of the last match whose end came here
    server: str = ""  # the host's name or number, if it is a server with many tables

    def may_be_of(self, name: str) -> bool:
        return self.name is None or self.name.casefold() == name.casefold()

    def is_for_seat_number(self, typed: str) -> bool:
        return self.seat is not None and str(self.seat + 1) == typed

    def trusts(self, shown: Certificate, host: str) -> bool:
        """Whether to show the token: to its own table, or a host that knows it and has news."""
        certificate = shown.der
        if self.pin == certificates.fingerprint(certificate):
            return True
        if shown.is_signed and self.server == host.casefold():  # Such certificates get renewed.
            return True
        is_stale = self.ended and certificates.vouches_for(certificate, self.token + self.ended)
        return certificates.vouches_for(certificate, self.token) and not is_stale


class _TicketFormat(JsonFormat[Ticket]):
    def decode(self, data: bytes, path: Path) -> Ticket:
        """The file's name holds all that version 1 had, and serves if the rest is damaged."""
        try:
            return super().decode(data, path)
        except DamagedFile:
            mark, _, token = path.name.rpartition("-")
            return Ticket(token, mark)


_FORMAT = _TicketFormat(
    value_type=Ticket, version=2, title=msg("your seat at a table"), is_private=True
)


def _files(home: Home) -> list[Path]:
    pattern = "seat-????????-" + "[0-9a-f]" * 32
    return documents.listing(home.writes, home.folders.saves / "joined", pattern)


def _file(home: Home, ticket: Ticket) -> Path:
    return home.folders.saves / "joined" / f"{ticket.mark}-{ticket.token}"


def mark_of(code: str) -> str:
    """Returns how the files of the tickets for a table with that code begin."""
    return f"seat-{digest_of(code)}"


def held(home: Home) -> list[Ticket]:
    """Returns the tickets that this release can read, the latest first."""
    found = []
    for path in latest_first(_files(home)):
        with suppress(ProblemError):
            if ticket := Document(home.writes, path, _FORMAT).read():
                found.append(ticket)
    return found


def by_holder(fitting: Sequence[Ticket]) -> list[list[Ticket]]:
    """Groups one table's tickets by name and seat. Leaving a lobby and returning gives a second."""
    groups: dict[tuple[str, int | None], list[Ticket]] = {}
    for ticket in fitting:
        name = (ticket.name or "").casefold()
        groups.setdefault((name, ticket.seat), []).append(ticket)
    in_seat_order = sorted(groups.values(), key=lambda group: group[0].seat or 0)
    return [group[:_MOST_SHOWN] for group in in_seat_order]


def for_player(fitting: Sequence[Ticket], name: str) -> list[Ticket]:
    """Of the tickets for one table, returns those with the player's name or seat number."""
    if named := [ticket for ticket in fitting if ticket.may_be_of(name)]:
        return named[:_MOST_SHOWN]
    if numbered := [ticket for ticket in fitting if ticket.is_for_seat_number(name)]:
        return numbered[:_MOST_SHOWN]
    # At a server, another name is another player, who may be meant for the table's free seat.
    if len(fitting) == 1 and not (fitting[0].server and name):
        return list(fitting)
    return []


def keep(home: Home, ticket: Ticket) -> None:
    """Stores it in a file of its own, so that two guests on one computer do not clash."""
    document = Document(home.writes, _file(home, ticket), _FORMAT)
    with suppress(ProblemError):  # Then the host will have to let the guest back in.
        document.update(lambda _stored: ticket)
        if document.is_saved:
            keep_latest(document.path, _files(home), _KEPT)


def discard(home: Home, ticket: Ticket) -> None:
    with suppress(OSError):
        documents.delete(home.writes, _file(home, ticket))
