"""Sockets, on a thread of their own. It only moves and checks messages, and never runs a rule."""

import asyncio
import logging
import queue
import socket
import ssl
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from spacewar_arcade.net import certificates, protocol
from spacewar_arcade.net.addresses import Address, is_a_name
from spacewar_arcade.net.certificates import Certificate
from spacewar_arcade.net.dispatcher import Dispatcher, SocketTask
from spacewar_arcade.net.limited_socket import ConnectionLimits, LimitedSocket, origin_of
from spacewar_arcade.net.rates import RateLimit

GUEST_BYTES = 16_000  # in one message
HOST_BYTES = 16_000_000
GUEST_RATE = 20  # messages a second
HOST_RATE = 500
_BURST_SECONDS = 3  # This many seconds' worth of messages may come at once.
TIMEOUT = 5.0  # seconds to connect, to say hello, to answer a ping, and to take a message
MOST_UNSENT = 500  # A peer that falls this many messages behind is cut off.
_MOST_UNREAD = 64  # Reading pauses while this many messages wait for the main thread.
_FRAGMENT_LENGTH = 48_000  # characters

_SILENT_LOGGER = logging.Logger("websockets", logging.CRITICAL + 1)
_POLICY_VIOLATION = 1008  # WebSocket's code for closing


def _fragments(text: str) -> Iterator[str]:
    """Splits a long message, since a connection's buffers never shrink again."""
    for start in range(0, len(text), _FRAGMENT_LENGTH):
        yield text[start : start + _FRAGMENT_LENGTH]


class Link:
    """One connection. Its methods return at once, and may be called from the main thread."""

    def __init__(self, wire: Connection, rate: float, dispatcher: Dispatcher) -> None:
        self.address = str(wire.remote_address[0]) if wire.remote_address else ""
        self.origin = origin_of(self.address) if self.address else ""
        self.made_at = time.monotonic()
        self.is_seated = False
        self.is_closing = False
        self._wire = wire
        self._dispatcher = dispatcher
        self._rate_limit = RateLimit(rate, burst=_BURST_SECONDS * rate)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        # Each of these counts characters, and only one thread adds to it.
        self._queued = 0
        self._written = 0

    @property
    def unsent(self) -> int:
        return self._outbox.qsize()

    @property
    def unsent_length(self) -> int:
        return self._queued - self._written

    def _on_socket_thread(self, action: Callable[..., object], *arguments: object) -> None:
        # A peer that is not told something must connect again, to learn how things stand.
        task = SocketTask(partial(action, *arguments), if_dropped=self._wire.transport.abort)
        self._dispatcher.submit(task)

    def send(self, *messages: object) -> None:
        if self.unsent > MOST_UNSENT:
            self.cut()
        if self.is_closing:
            return
        for text in map(protocol.encode, messages):
            self._queued += len(text)
            self._on_socket_thread(self._outbox.put_nowait, text)

    def close(self) -> None:
        """Hangs up once all that was sent has gone out."""
        self.is_closing = True
        self._on_socket_thread(self._outbox.put_nowait, None)

    def cut(self) -> None:
        """Hangs up at once."""
        self.is_closing = True
        self._on_socket_thread(self._wire.transport.abort)

    def refund(self) -> None:
        """Takes a legal move off the count against the rate, since bots are quick."""
        self._on_socket_thread(self._rate_limit.spend, -1)

    async def _write(self) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while (text := await self._outbox.get()) is not None:  # None means hang up.
                async with asyncio.timeout(2 * TIMEOUT):
                    await self._wire.send(
                        text if len(text) <= _FRAGMENT_LENGTH else _fragments(text)
                    )
                self._written += len(text)
            await self._wire.close()
        self._wire.transport.abort()

    async def _read(self, kind: Any, inbox: "Inbox", is_from_guest: bool) -> None:
        # A guest must say hello at once. A host may be busy before it answers.
        timeout: float | None = TIMEOUT if is_from_guest else 4 * TIMEOUT
        while True:
            async with asyncio.timeout(timeout):
                text = await self._wire.recv()
            timeout = None  # from here on, pings tell whether anybody is there
            if not self._rate_limit.spend():
                if is_from_guest:
                    raise ValueError("too fast")
                await asyncio.sleep(1 / HOST_RATE)
            try:
                inbox.put((self, protocol.decode(kind, text)))
            except protocol.TooNew as version:
                inbox.put((self, version))
            while inbox.qsize() > _MOST_UNREAD and not self.is_closing:
                await asyncio.sleep(0.01)

    async def run(self, kind: Any, inbox: "Inbox", is_from_guest: bool) -> None:
        """Ends by putting None in the inbox, after the fault if there was one."""
        writing = asyncio.create_task(self._write())
        try:
            await self._read(kind, inbox, is_from_guest)
        except ValueError as fault:
            inbox.put((self, fault))
            await self._wire.close(_POLICY_VIOLATION)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self.is_closing = True
            writing.cancel()
            self._wire.transport.abort()
            inbox.put((self, None))


Inbox = queue.Queue[tuple[Link | None, Any]]


def _websocket_settings(ping_seconds: float) -> dict[str, Any]:
    return {
        "compression": None,
        "open_timeout": TIMEOUT,
        "ping_interval": ping_seconds,
        "ping_timeout": 2 * TIMEOUT,
        "close_timeout": 1,
        "logger": _SILENT_LOGGER,
    }


def _run_loop(work: Coroutine[Any, Any, None], dispatcher: Dispatcher) -> None:
    # Windows' usual loop would take callers without asking the `LimitedSocket`.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        dispatcher.loop = runner.get_loop()
        runner.run(work)


class _Endpoint:
    """A thread that runs connections, and puts what they receive in `inbox`."""

    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        self.inbox: Inbox = queue.Queue()
        self.dispatcher = Dispatcher()
        self._links: set[Link] = set()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=_run_loop, args=(work, self.dispatcher), daemon=True)
        self._thread.start()

    @property
    def links(self) -> list[Link]:
        return list(self._links)

    async def _until_stopped(self) -> None:
        while not self._stop.is_set():
            await asyncio.sleep(0.1)

    async def _run(self, link: Link, kind: Any, is_from_guest: bool) -> None:
        self._links.add(link)
        try:
            await link.run(kind, self.inbox, is_from_guest)
        finally:
            self._links.discard(link)

    def close(self, seconds: float = 1) -> None:
        """Hangs up on everyone, after giving what was sent that long to go out."""
        for link in list(self._links):
            if link.is_seated:
                link.close()
            else:
                link.cut()
        deadline = time.monotonic() + seconds
        while self._links and time.monotonic() < deadline:
            time.sleep(0.005)
        for link in list(self._links):
            link.cut()
        self._stop.set()


class Listener(_Endpoint):
    """Takes the calls of guests. Making one raises OSError when it cannot listen there."""

    def __init__(self, bind: str, port: int, tls: ssl.SSLContext, limits: ConnectionLimits) -> None:
        self._limits = limits
        self._socket = LimitedSocket(bind, port, limits)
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
            **_websocket_settings(self._limits.ping_seconds),
        )
        await self._until_stopped()
        server.close()
        await asyncio.sleep(0)

    async def _greet(self, wire: ServerConnection) -> None:
        strangers = [link for link in self._links if not link.is_seated]
        if len(strangers) < self._limits.without_a_seat:
            link = Link(wire, GUEST_RATE, self.dispatcher)
            await self._run(link, protocol.FromGuest, is_from_guest=True)

    def close(self, seconds: float = 1) -> None:
        super().close(seconds)
        self._thread.join(0.5)  # so that the port is free again
        self._socket.close()


class Call(_Endpoint):
    """One attempt to reach a host. If that fails, the inbox gets None with no link.

    Otherwise it first gets the host's Certificate. Nothing is sent until the guest has seen that.
    """

    def __init__(self, host: str, port: int) -> None:
        super().__init__(self._call(host, port))

    async def _connect(self, host: str, port: int, tls: ssl.SSLContext) -> Connection:
        # With a socket of our own, neither a proxy nor a redirect can lead anywhere else.
        connected = socket.create_connection((host, port), TIMEOUT)
        return await connect(
            f"wss://{Address(host, port)}",
            sock=connected,
            ssl=tls,
            proxy=None,
            max_size=HOST_BYTES,
            **_websocket_settings(ping_seconds=TIMEOUT),
        )

    async def _reach(self, host: str, port: int) -> tuple[Connection, bool]:
        """Returns the connection, and whether an authority vouches for the host's name."""
        if is_a_name(host):
            with suppress(ssl.SSLCertVerificationError):
                return await self._connect(host, port, certificates.checking_context()), True
        return await self._connect(host, port, certificates.guest_context()), False

    async def _call(self, host: str, port: int) -> None:
        try:
            wire, is_signed = await self._reach(host, port)
            shown = wire.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
        except (OSError, ValueError, AttributeError, WebSocketException):
            self.inbox.put((None, None))
            return
        link = Link(wire, HOST_RATE, self.dispatcher)
        link.is_seated = True
        if self._stop.is_set():
            link.cut()
        else:
            self.inbox.put((link, Certificate(shown, is_signed)))
        await self._run(link, protocol.FromHost, is_from_guest=False)
