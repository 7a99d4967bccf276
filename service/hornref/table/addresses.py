"""Network addresses: the sender's, and the ones at which friends can reach this machine."""

import fcntl
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_GET_INTERFACE_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "podman", "cni", "tun", "utun", "bridge")


def household(address: str | None) -> str:
    """What a limit counts by. One IPv6 subscriber has a whole /64 to pick addresses from."""
    parsed = _parse(address)
    if isinstance(parsed, IPv6Address):
        return str(IPv6Network((int(parsed), 64), strict=False))
    return str(parsed or "unknown")


def is_loopback(address: str | None) -> bool:
    parsed = _parse(address)
    return address == "localhost" or (parsed is not None and parsed.is_loopback)


def is_everywhere(host: str) -> bool:
    parsed = _parse(host)
    return parsed is not None and parsed.is_unspecified


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def on_the_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first."""
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with suppress(OSError):
                asked = struct.pack("256s", name.encode())
                address = IPv4Address(fcntl.ioctl(handle, _GET_INTERFACE_ADDRESS, asked)[20:24])
                if not (address.is_loopback or address.is_link_local):
                    is_virtual = name.startswith(_VIRTUAL_INTERFACES)
                    found.append((is_virtual, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]


def _parse(address: str | None) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address or "")
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, IPv6Address) else parsed
