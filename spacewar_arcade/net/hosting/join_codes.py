"""The table's code, and the limit on guesses at it."""

import hashlib
import secrets
import time
from collections import Counter, deque
from typing import NamedTuple

from spacewar_arcade.i18n import cmsg
from spacewar_arcade.net.protocol import LONGEST_CODE
from spacewar_arcade.storage.problems import InputError

# This many wrong codes are allowed within `GUESS_MEMORY_SECONDS`.
GUESSES_EACH = 5
GUESSES_IN_ALL = 30
GUESS_MEMORY_SECONDS = 30.0
_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # It leaves out the characters that look alike.
_NEW_CODE_LENGTH = 5
SERVED_CODE_LENGTH = 10  # At a server, a guess is tried against thousands of tables at once.


class _WrongGuess(NamedTuple):
    made_at: float
    address: str


def new_code(length: int = _NEW_CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _place in range(length))


def normalised(code: str) -> str:
    return "".join(code.split()).upper()


def parse_code(typed: str) -> str:
    """Returns a typed code in capitals and without spaces, or raises InputError."""
    code = normalised(typed)
    if not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise InputError(cmsg("A code has 1 to {most} letters or digits.", most=LONGEST_CODE))
    return code


def digest_of(code: str) -> str:
    """Returns what stands for a code in a file's name, which must not give the code away."""
    return hashlib.sha256(code.encode()).hexdigest()[:8]


def is_same_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(normalised(typed).encode(errors="replace"), code.encode())


class GuessLimit:
    """Counts wrong codes. Past the limit even the right one is refused, or guessing could go on.

    A server has no limit `in_all`, since with one, strangers could lock everybody out.
    """

    def __init__(self, in_all: int | None = GUESSES_IN_ALL) -> None:
        self._in_all = in_all
        self._wrong: deque[_WrongGuess] = deque()
        self._by_address = Counter[str]()

    def _forget_old_guesses(self) -> None:
        while self._wrong and self._wrong[0].made_at < time.monotonic() - GUESS_MEMORY_SECONDS:
            address = self._wrong.popleft().address
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def is_reached_by(self, address: str) -> bool:
        self._forget_old_guesses()
        if self._in_all is not None and len(self._wrong) >= self._in_all:
            return True
        return self._by_address[address] >= GUESSES_EACH

    def note_wrong(self, address: str) -> None:
        if not self.is_reached_by(address):
            self._wrong.append(_WrongGuess(time.monotonic(), address))
            self._by_address[address] += 1
