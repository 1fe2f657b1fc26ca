"""The server at which the player opens tables. Its code is a secret, so the file is private."""

from contextlib import suppress
from dataclasses import dataclass

from spacewar_arcade.i18n import msg
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.invitations import Invitation
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError


@dataclass(frozen=True)
class UsualServer:
    address: Address
    code: str  # It lets one open a table there.
    fingerprint: str = ""  # from its invitation, or else from the first table opened there

    @property
    def as_typed(self) -> str:
        """Its invitation or its address, without the code."""
        if self.fingerprint:
            return str(Invitation(self.address, "", self.fingerprint))
        return str(self.address)


_FORMAT = JsonFormat(value_type=UsualServer, title=msg("your server"), is_private=True)


def _document(home: Home) -> Document[UsualServer]:
    return Document(home.writes, home.folders.saves / "joined" / "server.json", _FORMAT)


def read(home: Home) -> UsualServer | None:
    with suppress(ProblemError):
        return _document(home).read()
    return None


def keep(home: Home, server: UsualServer) -> None:
    with suppress(ProblemError):  # A file that a newer release has written is left alone.
        document = _document(home)
        document.read_or_set_aside()
        document.save(server)
