"""Announces a table on the local network, and finds those of others, by multicast DNS.

An announcement holds a game's id, an address and a port, under a name that is drawn at random.
Everyone on the network can read it, so it never says who is playing, or on which computer.
"""

import asyncio
import os
import secrets
import threading
import time
from collections.abc import Collection, Sequence
from contextlib import AsyncExitStack, suppress
from ipaddress import IPv4Address, IPv4Interface
from typing import TYPE_CHECKING, NamedTuple

from spacewar_arcade.net.addresses import EVERYWHERE, Address, own_interfaces

if TYPE_CHECKING:
    from zeroconf import ServiceInfo

SWITCH = "SPACEWAR_ARCADE_DISCOVERY"
SERVICE = "_spacewar._tcp"
SERVICE_TYPE = f"{SERVICE}.local."
_VERSION = "1"  # An announcement of this version need not name it.
MOST_TABLES = 12  # that are listed
_MOST_READ = 100  # of the latest announcements
# These are in seconds.
_POLL_SECONDS = 0.2  # between looks at what was heard, and at whether to stop
_INTERFACES_CHECKED_EVERY = 5
_LONGEST_PAUSE = 4
_LIFETIME = 15  # A table that has not answered for this long is forgotten.


class NearbyTable(NamedTuple):
    address: Address
    game_id: str


def is_on() -> bool:
    return os.environ.get(SWITCH, "").strip().lower() not in ("off", "no", "false", "0")


def interfaces_for(bind: str) -> list[IPv4Interface]:
    """Returns those at which other computers reach something that listens on `bind`."""
    outward = [interface for interface in own_interfaces() if not interface.ip.is_loopback]
    return [interface for interface in outward if bind in (EVERYWHERE, str(interface.ip))]


def read_announcement(
    heard: "ServiceInfo", game_ids: Collection[str], interfaces: Sequence[IPv4Interface]
) -> NearbyTable | None:
    """Returns the table, if it is of a known game and at a neighbour's address.

    Anyone can announce anything. So no text of the sender's is kept, and it cannot lead a player
    off the local network.
    """
    if heard.decoded_properties.get("txtvers", _VERSION) != _VERSION:
        return None
    game_id = heard.decoded_properties.get("game")
    if game_id is None or game_id not in game_ids or not heard.port:
        return None
    for packed in heard.addresses:
        host = IPv4Address(packed)
        if any(host in interface.network for interface in interfaces):
            return NearbyTable(Address(str(host), heard.port), game_id)
    return None


def list_tables(
    heard: "Sequence[ServiceInfo]", game_ids: Collection[str], interfaces: Sequence[IPv4Interface]
) -> tuple[NearbyTable, ...]:
    tables = (read_announcement(one, game_ids, interfaces) for one in heard)
    by_address = {table.address: table for table in tables if table}
    return tuple(sorted(by_address.values())[:MOST_TABLES])


class _DiscoveryThread:
    """Works on a thread of its own until `close`, so that no frame waits for the network.

    It starts afresh when the computer joins or leaves a network.
    """

    def __init__(self, bind: str) -> None:
        self._bind = bind
        self._is_closed = False
        self._interfaces: list[IPv4Interface] = []
        self._next_check = 0.0
        if is_on():
            threading.Thread(target=lambda: asyncio.run(self._run()), name="discovery").start()

    def close(self) -> None:
        self._is_closed = True

    @property
    def _is_wanted(self) -> bool:
        # The thread outlives the program's end by a moment, in which a table says goodbye.
        return not self._is_closed and threading.main_thread().is_alive()

    async def _run(self) -> None:
        while self._is_wanted:
            self._interfaces = []
            with suppress(OSError):  # Where multicast is refused, players type or paste instead.
                self._interfaces = interfaces_for(self._bind)
                if self._interfaces:
                    await self._work()
                    continue
            while await self._wait_a_moment():
                pass

    async def _wait_a_moment(self) -> bool:
        """Waits for a moment, and says whether to go on working at the same interfaces."""
        await asyncio.sleep(_POLL_SECONDS)
        if time.monotonic() > self._next_check:
            self._next_check = time.monotonic() + _INTERFACES_CHECKED_EVERY
            with suppress(OSError):
                if interfaces_for(self._bind) != self._interfaces:
                    return False
        return self._is_wanted

    async def _work(self) -> None:
        raise NotImplementedError


class Announcer(_DiscoveryThread):
    """Announces the table that listens at `address`, on those networks alone."""

    def __init__(self, game_id: str, address: Address) -> None:
        self._game_id = game_id
        self._port = address.port
        self._name = secrets.token_hex(6)
        super().__init__(address.host)

    def _service_at(self, interface: IPv4Interface) -> "ServiceInfo":
        from zeroconf import ServiceInfo

        return ServiceInfo(
            SERVICE_TYPE,
            f"{self._name}.{SERVICE_TYPE}",
            port=self._port,
            properties={"game": self._game_id},
            server=f"{self._name}.local.",
            addresses=[interface.ip.packed],
            host_ttl=_LIFETIME,
        )

    async def _work(self) -> None:
        from spacewar_arcade.net import multicast

        async with AsyncExitStack() as opened:
            # Each network is told only of the address that the table has in it.
            for interface in self._interfaces:
                with suppress(OSError):  # One that refuses does not keep it from the others.
                    network = await opened.enter_async_context(multicast.opened_at([interface]))
                    # A random name is free, so nobody need be asked first.
                    await network.async_register_service(
                        self._service_at(interface), cooperating_responders=True
                    )
            while await self._wait_a_moment():
                pass


class Finder(_DiscoveryThread):
    """Keeps `tables` up to date with those of these games that are announced nearby."""

    def __init__(self, game_ids: Collection[str]) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        self._game_ids = game_ids
        super().__init__(EVERYWHERE)

    async def _work(self) -> None:
        from spacewar_arcade.net import multicast

        next_question = 0.0
        pause = 1
        async with multicast.opened_at(self._interfaces) as network:
            while await self._wait_a_moment():
                if time.monotonic() >= next_question:
                    network.ask_for(SERVICE_TYPE)
                    next_question = time.monotonic() + pause
                    pause = min(2 * pause, _LONGEST_PAUSE)
                heard = network.heard_of(SERVICE_TYPE, _MOST_READ)
                self.tables = list_tables(heard, self._game_ids, self._interfaces)
        self.tables = ()
