"""An invitation: a table's address, its code and its certificate's fingerprint, as one word.

It looks like `spacewar://192.168.1.20:47474/K7M2P#` and then 32 hexadecimal digits. That is
version 1. Any later version has its number in the scheme, as in `spacewar2://`.
"""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from spacewar_arcade.i18n import msg
from spacewar_arcade.net.addresses import Address, read_address
from spacewar_arcade.storage.problems import InputError

SCHEME = "spacewar://"
_LATER_SCHEME = re.compile(r"spacewar([2-9]|[1-9][0-9]+)://", re.IGNORECASE)
FINGERPRINT_DIGITS = 32  # Half of a SHA-256 is plenty to tell a certificate by.
LONGEST_TEXT = 2000  # characters that are searched for an invitation
_INVITATION = re.compile(
    rf"{SCHEME}([^/#]+)/([^/#]*)#([0-9a-f]{{{FINGERPRINT_DIGITS}}})", re.IGNORECASE
)


class Invitation(NamedTuple):
    address: Address
    code: str = ""  # A server's own invitation has none.
    fingerprint: str = ""  # how the certificate's begins; an address that was typed has none

    def __str__(self) -> str:
        code = quote(self.code, safe="")
        return f"{SCHEME}{self.address}/{code}#{self.fingerprint[:FINGERPRINT_DIGITS]}"


def _searched_part(text: str) -> str:
    return "".join(text[:LONGEST_TEXT].split())


def is_invitation(text: str) -> bool:
    """Whether the text is meant as one, be it whole or not, and of whatever version."""
    searched = _searched_part(text)
    return SCHEME in searched.lower() or _LATER_SCHEME.search(searched) is not None


def read_invitation(text: str) -> Invitation:
    """Reads an invitation, or a plain address. Raises InputError.

    It may stand within a message, and a mail program may have broken its line.
    """
    if not is_invitation(text):
        return Invitation(read_address(text[:LONGEST_TEXT]))
    searched = _searched_part(text)
    found = _INVITATION.search(searched)
    if found is None and _LATER_SCHEME.search(searched):
        raise InputError(msg("That invitation needs a newer release of Spacewar Arcade."))
    if found is None:
        raise InputError(msg("That invitation is cut short. Copy all of it."))
    address, code, fingerprint = found.groups()
    return Invitation(read_address(address), unquote(code), fingerprint.lower())
