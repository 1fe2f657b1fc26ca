"""A listening socket that turns callers away before any TLS is spent on them."""

import ipaddress
import socket
from dataclasses import dataclass
from typing import Any

from spacewar_arcade.net.rates import RateLimits

_HOUSEHOLD_PREFIX = 64  # One household has all the IPv6 addresses that share this many bits.
_CALLS_A_SECOND = 10  # from one address
_CROWDED = 0.7  # of the most connections
_WHEN_CROWDED = 3  # connections for each address


@dataclass(frozen=True)
class ConnectionLimits:
    in_all: int = 128
    each_address: int = 64
    without_a_seat: int = 16
    ping_seconds: float = 5  # A guest is asked this often whether it is still there.


def origin_of(address: str) -> str:
    """Returns what counts as one address for the limits."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    if parsed.ipv4_mapped:
        return str(parsed.ipv4_mapped)
    return str(ipaddress.ip_network((parsed, _HOUSEHOLD_PREFIX), strict=False))


class LimitedSocket(socket.socket):
    """Admits callers within the limits. Making one raises OSError when it cannot listen there."""

    def __init__(self, bind: str, port: int, limits: ConnectionLimits) -> None:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        super().__init__(fileno=socket.create_server((bind, port), family=family).detach())
        self._limits = limits
        self._calls = RateLimits(_CALLS_A_SECOND, burst=2 * limits.each_address)
        self._admitted: list[tuple[str, socket.socket]] = []

    def _has_room_for(self, origin: str) -> bool:
        # A socket that has been closed has no number any more.
        self._admitted = [
            (known, connection) for known, connection in self._admitted if connection.fileno() != -1
        ]
        origins = [known for known, _connection in self._admitted]
        if len(origins) >= self._limits.in_all:
            return False
        # The last of the room is kept for those who have little, so that a few cannot take it all.
        is_crowded = len(origins) >= _CROWDED * self._limits.in_all
        allowed = _WHEN_CROWDED if is_crowded else self._limits.each_address
        return origins.count(origin) < min(allowed, self._limits.each_address)

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        origin = origin_of(address[0])
        if not (self._calls.of(origin).allows() and self._has_room_for(origin)):
            connection.close()
            raise ConnectionAbortedError  # asyncio takes this for a caller who has hung up.
        self._admitted.append((origin, connection))
        return connection, address
