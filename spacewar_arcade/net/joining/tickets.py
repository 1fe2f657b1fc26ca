"""The seats that this computer has held, so that a guest can start again and return."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.net import certificates
from spacewar_arcade.net.hosting.seating import folder_of
from spacewar_arcade.net.protocol import Id
from spacewar_arcade.storage.files import remove, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.text import read_bytes

_KEPT = 64
_MOST_SHOWN = 16


@dataclass(frozen=True)
class Ticket:
    token: Id
    mark: str  # of the table's code
    pin: str = ""  # the fingerprint of the table's certificate
    name: str | None = None  # as it was typed; a ticket of version 1 does not say
    seat: int | None = None
    ended: str = ""  # the id of the last match whose end came here
    version: int = 2

    def trusts(self, certificate: bytes) -> bool:
        """Only its own table sees a token, or a host that proves to know it and has news."""
        if self.pin == certificates.fingerprint(certificate):
            return True
        is_stale = self.ended and certificates.vouches_for(certificate, self.token + self.ended)
        return certificates.vouches_for(certificate, self.token) and not is_stale


def _files(home: Home) -> list[Path]:
    """The latest first."""
    found = (home.folders.saves / "joined").glob("seat-????????-" + "[0-9a-f]" * 32)
    return sorted(found, key=lambda path: -path.stat().st_mtime_ns)


def _file(home: Home, ticket: Ticket) -> Path:
    return home.folders.saves / "joined" / f"{ticket.mark}-{ticket.token}"


def mark_of(home: Home, code: str) -> str:
    return folder_of(home, "seat", code).name


def held(home: Home) -> list[Ticket]:
    found = []
    with suppress(OSError):
        for path in _files(home):
            mark, _, token = path.name.rpartition("-")
            try:
                found.append(from_json(Ticket, json.loads(read_bytes(path))))
            except (ValueError, ProblemError):  # version 1 is an empty file
                found.append(Ticket(token, mark))
    return found


def for_player(fitting: Sequence[Ticket], name: str) -> list[Ticket]:
    """Of several for one table, those for the player's name or seat number."""
    own = [t for t in fitting if t.name is None or t.name.casefold() == name.casefold()]
    numbered = [t for t in fitting if t.seat is not None and str(t.seat + 1) == name]
    return (own or numbered or (list(fitting) if len(fitting) == 1 else []))[:_MOST_SHOWN]


def keep(home: Home, ticket: Ticket) -> None:
    """A file each, so that two guests on one computer cannot overwrite each other's."""
    with suppress(OSError):  # then the host will have to let the guest back in
        text = json.dumps(to_json(Ticket, ticket))
        write_atomically(_file(home, ticket), text.encode(), private=True)
        for old in _files(home)[_KEPT:]:
            old.unlink()


def discard(home: Home, ticket: Ticket) -> None:
    with suppress(OSError):
        remove(_file(home, ticket))
