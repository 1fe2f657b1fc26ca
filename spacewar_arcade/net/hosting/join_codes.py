"""The table's code, and the limit on guesses at it."""

import secrets
import time
from collections import deque
from typing import NamedTuple

from spacewar_arcade.i18n import cmsg
from spacewar_arcade.net.protocol import LONGEST_CODE, RefusalReason
from spacewar_arcade.storage.problems import InputError

# This many wrong codes are allowed within `GUESS_MEMORY_SECONDS`.
GUESSES_EACH = 5
GUESSES_IN_ALL = 30
GUESS_MEMORY_SECONDS = 30.0
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # It leaves out the characters that look alike.
_NEW_CODE_LENGTH = 5


class _WrongGuess(NamedTuple):
    made_at: float
    address: str


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _place in range(_NEW_CODE_LENGTH))


def _normalised(code: str) -> str:
    return "".join(code.split()).upper()


def parse_code(typed: str) -> str:
    """Returns a typed code in capitals and without spaces, or raises InputError."""
    code = _normalised(typed)
    if not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise InputError(cmsg("A code has 1 to {most} letters or digits.", most=LONGEST_CODE))
    return code


class JoinCodeGuard:
    def __init__(self, code: str) -> None:
        self._code = code.encode()
        self._wrong: deque[_WrongGuess] = deque()

    def refusal(self, address: str, code: str) -> RefusalReason | None:
        """Returns why a guest may not join with that code, or None if they may."""
        now = time.monotonic()
        while self._wrong and self._wrong[0].made_at < now - GUESS_MEMORY_SECONDS:
            self._wrong.popleft()
        from_address = [guess for guess in self._wrong if guess.address == address]
        # Past the limit even the right code is refused, or guessing could go on.
        if len(from_address) >= GUESSES_EACH or len(self._wrong) >= GUESSES_IN_ALL:
            return "too-many-guesses"
        offered = _normalised(code).encode(errors="replace")
        if secrets.compare_digest(offered, self._code):
            return None
        self._wrong.append(_WrongGuess(now, address))
        return "wrong-code"
