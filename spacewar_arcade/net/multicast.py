"""Multicast DNS through zeroconf. Only discovery's thread imports this, when it has work."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from ipaddress import IPv4Address, IPv4Interface
from typing import Any

from zeroconf import (  # type: ignore[attr-defined]  # Its `__all__` lacks the DNS classes.
    BadTypeInNameException,
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    NotRunningException,
    ServiceInfo,
    Zeroconf,
)
from zeroconf.asyncio import AsyncZeroconf

# These numbers are those of DNS.
_QUERY = 0
_POINTER = 12
_INTERNET = 1


class LocalNetwork(Zeroconf):
    """Speaks on the networks of these interfaces, and nowhere else."""

    def __init__(self, interfaces: Sequence[IPv4Interface]) -> None:
        self._networks = [interface.network for interface in interfaces]
        super().__init__([str(interface.ip) for interface in interfaces])

    def async_send(
        self, out: DNSOutgoing, addr: str | None = None, *more: Any, **named: Any
    ) -> None:
        """zeroconf hears questions at every interface, and would answer whoever asks directly."""
        if addr is None or any(IPv4Address(addr) in network for network in self._networks):
            super().async_send(out, addr, *more, **named)

    def ask_for(self, service_type: str) -> None:
        """Has every such service answer.

        zeroconf's own browser soon stops asking, and lists a crashed service for 19 minutes.
        """
        question = DNSOutgoing(_QUERY)
        question.add_question(DNSQuestion(service_type, _POINTER, _INTERNET))
        self.async_send(question)

    def heard_of(self, service_type: str, most: int) -> list[ServiceInfo]:
        """Returns those that are still alive, of the `most` that were heard last."""
        records = self.cache.entries_with_name(service_type)
        pointers = [record for record in records if isinstance(record, DNSPointer)]
        pointers.sort(key=lambda pointer: pointer.created, reverse=True)
        services = []
        for pointer in pointers[:most]:
            try:
                service = ServiceInfo(service_type, pointer.alias)
            except BadTypeInNameException:
                continue
            if service.load_from_cache(self):
                services.append(service)
        return services


@asynccontextmanager
async def opened_at(interfaces: Sequence[IPv4Interface]) -> AsyncIterator[LocalNetwork]:
    """On leaving, it says goodbye for what it has announced. Raises OSError."""
    network = LocalNetwork(interfaces)
    async with AsyncZeroconf(zc=network):
        try:
            await network.async_wait_for_start()
        except NotRunningException as error:
            raise TimeoutError from error
        yield network
