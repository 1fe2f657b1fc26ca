"""The table's code, and the limit on guesses at it."""

import secrets
import time
from collections import deque

from spacewar_arcade.i18n import cmsg
from spacewar_arcade.net.protocol import LONGEST_CODE, Why
from spacewar_arcade.storage.problems import InputError

GUESSES_EACH, GUESSES_IN_ALL, MEMORY = 5, 30, 30.0  # wrong codes, within that many seconds
_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is mistaken for another


def new_code() -> str:
    return "".join(secrets.choice(_SIGNS) for _sign in range(5))


def as_typed(code: str) -> str:
    """Case and spaces do not count. Raises InputError."""
    code = "".join(code.split()).upper()
    if not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise InputError(cmsg("A code has 1 to {most} letters or digits.", most=LONGEST_CODE))
    return code


class JoinCodeGuard:
    def __init__(self, code: str) -> None:
        self._code = code.encode()
        self._wrong: deque[tuple[float, str]] = deque()

    def refusal(self, address: str, code: str) -> Why | None:
        """Past the limit even the right code is refused, or guessing could go on."""
        now = time.monotonic()
        while self._wrong and self._wrong[0][0] < now - MEMORY:
            self._wrong.popleft()
        own = sum(guesser == address for _at, guesser in self._wrong)
        if own >= GUESSES_EACH or len(self._wrong) >= GUESSES_IN_ALL:
            return "too-many-guesses"
        guess = "".join(code.split()).upper().encode(errors="replace")
        if secrets.compare_digest(guess, self._code):
            return None
        self._wrong.append((now, address))
        return "wrong-code"
