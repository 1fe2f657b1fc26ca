"""Sockets, on a thread of their own. It only moves and checks messages, and never runs a rule."""

import asyncio
import logging
import queue
import socket
import ssl
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from spacewar_arcade.net import certificates, protocol

GUEST_BYTES, HOST_BYTES = 16_000, 16_000_000  # in one message
GUEST_RATE, HOST_RATE = 20, 500  # messages a second; three seconds' worth may come at once
PATIENCE = 5.0  # seconds to connect, to say hello, to answer a ping, and to take a message
MOST_UNSENT = 500
MOST_STRANGERS = 16  # connections that hold no seat yet
_MOST_UNREAD = 64

_QUIET = logging.Logger("websockets", logging.CRITICAL + 1)
_POLICY = 1008


class Certificate(bytes):
    """In DER form."""


class _Allowance:
    def __init__(self, rate: float) -> None:
        self._rate, self._left, self._at = rate, 3 * rate, time.monotonic()

    def spend(self, count: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(3 * self._rate, self._left + (now - self._at) * self._rate) - count
        self._at = now
        return self._left >= 0


class Link:
    """One connection. Its methods return at once, and may be called from the main thread."""

    def __init__(self, wire: Connection, rate: float) -> None:
        self.address = str((wire.remote_address or ("",))[0])
        self.is_seated = False
        self.is_closing = False
        self._wire = wire
        self._loop = asyncio.get_running_loop()
        self._allowance = _Allowance(rate)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()

    @property
    def unsent(self) -> int:
        return self._outbox.qsize()

    def _soon(self, action: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the thread has ended
            self._loop.call_soon_threadsafe(action, *arguments)

    def send(self, *messages: object) -> None:
        if self.unsent > MOST_UNSENT:
            self.cut()
        for message in () if self.is_closing else messages:
            self._soon(self._outbox.put_nowait, protocol.encode(message))

    def close(self) -> None:
        """Once all that was sent has gone out."""
        self.is_closing = True
        self._soon(self._outbox.put_nowait, None)

    def cut(self) -> None:
        self.is_closing = True
        self._soon(self._wire.transport.abort)

    def refund(self) -> None:
        """A move that was asked for does not count against the rate, since bots are quick."""
        self._soon(self._allowance.spend, -1)

    async def _write(self) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while (text := await self._outbox.get()) is not None:
                await asyncio.wait_for(self._wire.send(text), 2 * PATIENCE)
            await self._wire.close()
        self._wire.transport.abort()

    async def _read(self, kind: Any, inbox: "Inbox", may_drop: bool) -> None:
        patience: float | None = PATIENCE if may_drop else 4 * PATIENCE
        while True:
            text = await asyncio.wait_for(self._wire.recv(), patience)
            patience = None  # from here on, pings tell whether anybody is there
            if not self._allowance.spend():
                if may_drop:
                    raise ValueError("too fast")
                await asyncio.sleep(1 / HOST_RATE)
            try:
                inbox.put((self, protocol.decode(kind, text)))
            except protocol.TooNew as version:
                inbox.put((self, version))
            while inbox.qsize() > _MOST_UNREAD and not self.is_closing:
                await asyncio.sleep(0.01)

    async def run(self, kind: Any, inbox: "Inbox", may_drop: bool) -> None:
        """Ends by putting None in the inbox, after the fault if there was one."""
        writing = asyncio.create_task(self._write())
        try:
            await self._read(kind, inbox, may_drop)
        except ValueError as fault:
            inbox.put((self, fault))
            await self._wire.close(_POLICY)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self.is_closing = True
            writing.cancel()
            self._wire.transport.abort()
            inbox.put((self, None))


Inbox = queue.Queue[tuple[Link | None, Any]]


def _tuning() -> dict[str, Any]:
    return {
        "compression": None,
        "open_timeout": PATIENCE,
        "ping_interval": PATIENCE,
        "ping_timeout": 2 * PATIENCE,
        "close_timeout": 1,
        "logger": _QUIET,
    }


class _End:
    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        self.inbox: Inbox = queue.Queue()
        self._links: set[Link] = set()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(work,), daemon=True)
        self._thread.start()

    async def _until_stopped(self) -> None:
        while not self._stop.is_set():
            await asyncio.sleep(0.1)

    async def _run(self, link: Link, kind: Any, may_drop: bool) -> None:
        self._links.add(link)
        try:
            await link.run(kind, self.inbox, may_drop)
        finally:
            self._links.discard(link)

    def close(self, seconds: float = 1) -> None:
        """Gives what was sent that long to go out."""
        for link in list(self._links):
            link.close() if link.is_seated else link.cut()
        deadline = time.monotonic() + seconds
        while self._links and time.monotonic() < deadline:
            time.sleep(0.005)
        for link in list(self._links):
            link.cut()
        self._stop.set()


class Listener(_End):
    """Raises OSError when it cannot listen there."""

    def __init__(self, bind: str, port: int, tls: ssl.SSLContext) -> None:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        self._socket = socket.create_server((bind, port), family=family)
        self.port: int = self._socket.getsockname()[1]
        super().__init__(self._listen(tls))

    async def _listen(self, tls: ssl.SSLContext) -> None:
        # With no Origin allowed, a web page cannot knock.
        server = await serve(
            self._greet,
            sock=self._socket,
            ssl=tls,
            origins=[None],
            max_size=GUEST_BYTES,
            **_tuning(),
        )
        await self._until_stopped()
        server.close()
        await asyncio.sleep(0)

    async def _greet(self, wire: ServerConnection) -> None:
        if sum(not link.is_seated for link in self._links) < MOST_STRANGERS:
            await self._run(Link(wire, GUEST_RATE), protocol.FromGuest, may_drop=True)

    def close(self, seconds: float = 1) -> None:
        super().close(seconds)
        self._thread.join(0.5)  # so that the port is free again
        self._socket.close()


class Call(_End):
    """One attempt to reach a host. If that fails, the inbox gets None with no link.

    Otherwise it first gets the host's Certificate. Nothing is sent until the guest has seen that.
    """

    def __init__(self, host: str, port: int) -> None:
        super().__init__(self._call(host, port))

    async def _call(self, host: str, port: int) -> None:
        try:
            # With a socket of our own, neither a proxy nor a redirect can lead anywhere else.
            own = socket.create_connection((host, port), PATIENCE)
            uri = f"wss://[{host}]:{port}" if ":" in host else f"wss://{host}:{port}"
            tls = certificates.guest_context()
            wire = await connect(
                uri, sock=own, ssl=tls, proxy=None, max_size=HOST_BYTES, **_tuning()
            )
            shown = wire.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        except (OSError, ValueError, AttributeError, WebSocketException):
            self.inbox.put((None, None))
            return
        link = Link(wire, HOST_RATE)
        link.is_seated = True
        link.cut() if self._stop.is_set() else self.inbox.put((link, Certificate(shown)))
        await self._run(link, protocol.FromHost, may_drop=False)
