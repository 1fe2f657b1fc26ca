"""Where a host can be reached, and reading an address that a player typed."""

import re
from typing import NamedTuple

from spacewar_arcade.i18n import msg
from spacewar_arcade.net.protocol import PORT
from spacewar_arcade.storage.problems import InputError

EVERYWHERE = "0.0.0.0"
_ADDRESS = re.compile(r"(?:wss?://)?(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?/?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(text: str) -> Address:
    found = _ADDRESS.fullmatch("".join(text.split()))
    if not (found and 0 < int(found[3] or PORT) < 65536):
        raise InputError(
            msg("“{name}” is no address. One looks like 192.168.1.20:47474.", name=text)
        )
    return Address(found[1] or found[2], int(found[3] or PORT))


def own_addresses(bind: str, port: int) -> list[Address]:
    """From the system's list of interfaces, so nothing is sent. The likeliest comes first."""
    if bind not in (EVERYWHERE, "::"):
        return [Address(bind, port)]
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    if bind == EVERYWHERE:
        hosts = [ip for ip in found if isinstance(ip, str) and not ip.startswith("127.")]
    else:
        hosts = [ip[0] for ip in found if not isinstance(ip, str) and not ip[2] and ip[0] != "::1"]
    # Container bridges often use 172, and 169.254 stands for no network at all.
    hosts.sort(key=lambda ip: (ip.startswith("169.254."), ip.startswith("172.")))
    loopback = "127.0.0.1" if bind == EVERYWHERE else "::1"
    return [Address(host, port) for host in hosts or [loopback]]
