"""Where a host can be reached, and reading an address that a player typed."""

import ipaddress
import re
from typing import NamedTuple

from spacewar_arcade.i18n import msg
from spacewar_arcade.net.protocol import PORT
from spacewar_arcade.storage.problems import InputError

EVERYWHERE = "0.0.0.0"
HIGHEST_PORT = 65535
# An address is an IPv6 one in brackets, or a name or an IPv4 one, and perhaps a port.
_ADDRESS = re.compile(r"(?:wss?://)?(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?/?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        is_ipv6 = ":" in self.host
        host = f"[{self.host}]" if is_ipv6 else self.host
        return f"{host}:{self.port}"


def read_address(text: str) -> Address:
    if found := _ADDRESS.fullmatch("".join(text.split())):
        ipv6, name, typed_port = found.groups()
        port = int(typed_port or PORT)
        if 0 < port <= HIGHEST_PORT:
            return Address(ipv6 or name, port)
    raise InputError(msg("“{name}” is no address. One looks like 192.168.1.20:47474.", name=text))


def is_a_name(host: str) -> bool:
    """Whether the host is named, as in games.example.org, and not given by its number."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return True
    return False


def own_addresses(bind: str, port: int) -> list[Address]:
    """Returns where guests can reach a host that listens there, the likeliest first.

    They come from the system's list of interfaces, so nothing is sent.
    """
    if bind == EVERYWHERE:
        hosts = _own_ipv4_addresses() or ["127.0.0.1"]
    elif bind == "::":
        hosts = _own_ipv6_addresses() or ["::1"]
    else:
        hosts = [bind]
    return [Address(host, port) for host in hosts]


def own_interfaces() -> list[ipaddress.IPv4Interface]:
    """Returns this computer's IPv4 addresses, each with its network."""
    import ifaddr

    found = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [ipaddress.IPv4Interface((ip.ip, ip.network_prefix)) for ip in found]


def _interface_addresses() -> list[str | tuple[str, int, int]]:
    """Lists this computer's addresses: IPv4 as text, and IPv6 with its flow and its scope."""
    import ifaddr

    return [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]


def _own_ipv4_addresses() -> list[str]:
    found = [ip for ip in _interface_addresses() if isinstance(ip, str)]
    outward = [ip for ip in found if not ip.startswith("127.")]
    # Container bridges often use 172, and 169.254 stands for no network at all.
    return sorted(outward, key=lambda ip: (ip.startswith("169.254."), ip.startswith("172.")))


def _own_ipv6_addresses() -> list[str]:
    found = [ip for ip in _interface_addresses() if not isinstance(ip, str)]
    return [host for host, _flow, scope in found if not scope and host != "::1"]
