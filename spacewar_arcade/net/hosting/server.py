"""Listens for guests, and leads each to its table. It is the same for one table as for many."""

import errno
import queue
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from spacewar_arcade.i18n import msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.certificates import host_context
from spacewar_arcade.net.hosting.fair_queue import FairQueue
from spacewar_arcade.net.hosting.join_codes import GUESSES_IN_ALL, GuessLimit
from spacewar_arcade.net.hosting.table import HostedTable, refuse
from spacewar_arcade.net.limited_socket import ConnectionLimits
from spacewar_arcade.net.links import Link, Listener
from spacewar_arcade.storage.files import reason
from spacewar_arcade.storage.problems import InputError


class TableFailed(Exception):
    """A table has had a fault, and is resting. Its guest is to call again."""


class Tables(Protocol):
    """The tables of a server. Each is known by a number."""

    def with_tokens(self, tokens: Sequence[str]) -> list[int]:
        """Returns the tables at which one of these tokens has a seat."""

    def with_code(self, code: str) -> int | None: ...

    def at(self, number: int) -> AbstractContextManager[HostedTable | None]:
        """Lends a table for one piece of work, or None for one that is gone. Raises TableFailed."""

    def missed_result(self, tokens: Sequence[str]) -> Sequence[object]:
        """Returns the messages that end a match whose table is gone, if one was kept."""

    def hear_stranger(self, link: Link, message: Any, guesses: GuessLimit) -> None:
        """Deals with anything but a first `Hello` from a link that is at no table."""


@dataclass(frozen=True)
class AdmissionPolicy:
    """How callers are let in. The defaults are for one table among friends."""

    connections: ConnectionLimits = field(default_factory=ConnectionLimits)
    guesses_in_all: int | None = GUESSES_IN_ALL
    work_share: float = 1  # of the server's time, for one address
    # A code that is unknown is looked up again after this long. That slows guessing down, and lets
    # in a guest who comes just before their friend's table is open.
    second_look_seconds: float = 0
    slice_seconds: float = 0.005  # of messages in one tick, so that they hold up no frame


class _UnknownCode(NamedTuple):
    look_again_at: float
    link: Link
    hello: protocol.Hello


def _listen(address: Address, certificate: bytes, limits: ConnectionLimits) -> Listener:
    try:
        return Listener(address.host, address.port, host_context(certificate), limits)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            why = msg("Port {port} is in use. Choose another.", port=str(address.port))
        else:
            why = msg(
                "Cannot listen on {address}: {reason}.", address=address, reason=reason(error)
            )
        raise InputError(why) from None


class Server:
    """Listens from its making until `close`, and does its work in `tick`. Raises InputError."""

    def __init__(
        self, address: Address, certificate: bytes, tables: Tables, admission: AdmissionPolicy
    ) -> None:
        self._tables = tables
        self._admission = admission
        self._guesses = GuessLimit(admission.guesses_in_all)
        self._queue = FairQueue(admission.work_share)
        self._table_of: dict[Link, int] = {}
        self._have_spoken: set[Link] = set()
        self._unknown_codes: list[_UnknownCode] = []
        self._listener = _listen(address, certificate, admission.connections)
        self.port = self._listener.port
        self.dispatcher = self._listener.dispatcher

    @property
    def links(self) -> list[Link]:
        return self._listener.links

    def tick(self, timeout: float = 0) -> bool:
        """Waits up to `timeout` seconds for a message. Returns whether there was any."""
        self._look_again_at_codes()
        is_busy = False
        spent = 0.0
        while spent < self._admission.slice_seconds:
            turn = self._next_message(0 if is_busy else timeout)
            if turn is None:
                break
            link, message = turn
            began = time.perf_counter()
            with self._cutting_on_failure(link):
                self._hear(link, message)
            if message is None:
                self._table_of.pop(link, None)
                self._have_spoken.discard(link)
            seconds = time.perf_counter() - began
            self._queue.charge(link.origin, seconds)
            spent += seconds
            is_busy = True
        return is_busy

    @contextmanager
    def _cutting_on_failure(self, link: Link) -> Iterator[None]:
        try:
            yield
        except TableFailed:
            link.cut()

    def _next_message(self, timeout: float) -> tuple[Link, Any] | None:
        for _message in range(self._listener.inbox.qsize()):
            self._queue_one(timeout=0)
        if turn := self._queue.take():
            return turn
        self._queue_one(timeout)
        return self._queue.take()

    def _queue_one(self, timeout: float) -> None:
        with suppress(queue.Empty):
            link, message = self._listener.inbox.get(timeout=timeout)
            assert link
            self._queue.put(link, message)

    def _hear(self, link: Link, message: Any) -> None:
        """Passes a message on. None stands for a lost line, and is a link's last message."""
        is_first = link not in self._have_spoken
        self._have_spoken.add(link)
        if link in self._table_of:
            with self._tables.at(self._table_of[link]) as table:
                if table and table.holds(link):
                    table.hear(link, message)
                elif not link.is_closing:
                    link.cut()
        elif is_first and isinstance(message, protocol.TooNew):
            refuse(link, "too-new")
        elif is_first and isinstance(message, protocol.Hello):
            if not link.is_closing:
                self._admit(link, message)
        else:
            self._tables.hear_stranger(link, message, self._guesses)

    def seat_again(self, link: Link, hello: protocol.Hello, number: int) -> bool:
        """Gives the guest its seat at that table, if its tokens leave no doubt which it is."""
        with self._tables.at(number) as table:
            if table and table.readmit(link, hello):
                self._table_of[link] = number
        return link in self._table_of

    def _admit(self, link: Link, hello: protocol.Hello) -> None:
        """Answers a caller with its old seat, a result that it missed, a new seat, or a refusal."""
        is_barred = self._guesses.is_reached_by(link.origin)
        # A caller who is barred must learn nothing from the code that it tries.
        named = None if is_barred else self._tables.with_code(hello.code)
        held = self._tables.with_tokens(hello.tokens)
        if hello.code and named is None:
            self._guesses.note_wrong(link.origin)
        # A guest may show the tokens of several tables. The code then says which it wants.
        wanted = named if named is not None else next(iter(held), None)
        if wanted is not None and wanted in held and self.seat_again(link, hello, wanted):
            return
        if result := self._tables.missed_result(hello.tokens):
            link.send(*result)
            link.close()  # It may call again, for a seat at this table.
        elif is_barred:
            refuse(link, "too-many-guesses")
        elif named is not None:
            self._seat_newcomer(link, hello, named)
        else:
            look_again_at = time.monotonic() + self._admission.second_look_seconds
            self._unknown_codes.append(_UnknownCode(look_again_at, link, hello))

    def _seat_newcomer(self, link: Link, hello: protocol.Hello, number: int) -> None:
        self._table_of[link] = number
        with self._tables.at(number) as table:
            if table:
                table.admit(link, hello)
            else:
                link.send(protocol.Closed())
                link.close()

    def _look_again_at_codes(self) -> None:
        while self._unknown_codes and self._unknown_codes[0].look_again_at <= time.monotonic():
            _due, link, hello = self._unknown_codes.pop(0)
            if link.is_closing or link in self._table_of:
                continue
            number = self._tables.with_code(hello.code)
            if number is None:
                refuse(link, "wrong-code")
                continue
            with self._cutting_on_failure(link):
                self._seat_newcomer(link, hello, number)

    def close(self, seconds: float = 1) -> None:
        self._listener.close(seconds)
