"""Network addresses: the sender's, and the ones at which friends can reach this machine."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from pathlib import Path
from socket import AF_INET

import psutil

_TUNNELS = ("tun", "utun", "tap", "wg", "ppp", "tailscale")
_BRIDGES = ("docker", "br", "veth", "virbr", "podman", "cni", "lx", "incus", "vmnet", "vbox")
_ROUTES = Path("/proc/net/route")


def rate_limit_key(address: str | None) -> str:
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
    addresses, default = _interfaces_that_are_up(), _default_interface()

    def rank(name: str) -> tuple[bool, ...]:
        # A VPN takes the default route, but the friends in the room are not in it.
        is_private = addresses[name].is_private
        return name.startswith(_TUNNELS), name != default, name.startswith(_BRIDGES), not is_private

    return [str(addresses[name]) for name in sorted(addresses, key=rank)]


def _interfaces_that_are_up() -> dict[str, IPv4Address]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found: dict[str, IPv4Address] = {}
    for name, entries in psutil.net_if_addrs().items():
        for address in (IPv4Address(e.address) for e in entries if e.family == AF_INET):
            if name in up and not (address.is_loopback or address.is_link_local):
                found.setdefault(name, address)
    return found


def _default_interface() -> str | None:
    """Only Linux tells. Elsewhere the order of the interfaces decides."""
    try:
        routes = [line.split() for line in _ROUTES.read_text().splitlines()[1:]]
    except OSError:
        return None
    defaults = [
        (int(metric), name)
        for name, _, _, _, _, _, metric, mask, *_ in routes
        if mask == "00000000"
    ]
    return min(defaults)[1] if defaults else None


def _parse(address: str | None) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address or "")
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, IPv6Address) else parsed
