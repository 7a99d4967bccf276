from ipaddress import IPv4Address
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest

from hornref.table.web import addresses


def test_only_interfaces_that_friends_can_reach_are_offered(monkeypatch):
    interfaces = {
        "lo": ["127.0.0.1"],
        "unplugged": ["192.168.7.2"],
        "unconfigured": ["169.254.1.1"],
        "wlan0": ["fe80::1", "192.168.1.20", "192.168.1.21"],
    }
    entries = {
        name: [SimpleNamespace(family=AF_INET6 if ":" in a else AF_INET, address=a) for a in found]
        for name, found in interfaces.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert addresses.on_the_network() == ["192.168.1.20"]


def test_the_machines_addresses_are_its_own():
    own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
    assert set(addresses.on_the_network()) <= own - {"127.0.0.1"}


@pytest.mark.parametrize(
    ("default", "first"),
    [("wlan0", "192.168.1.20"), ("office", "10.158.3.1"), ("wg0", "10.158.3.1")],
)
def test_the_share_link_follows_the_default_route_unless_that_is_a_vpn(
    monkeypatch, tmp_path, default, first
):
    up = {"wg0": "10.0.0.2", "lxdbr0": "10.1.1.1", "office": "10.158.3.1", "wlan0": "192.168.1.20"}
    routes = tmp_path / "route"
    routes.write_text(
        "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT\n"
        "lxdbr0 0001010A 00000000 0001 0 0 0 00FFFFFF 0 0 0\n"
        "lxdbr0 00000000 0101010A 0003 0 0 1000 00000000 0 0 0\n"
        f"{default} 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0\n"
    )
    interfaces = {name: IPv4Address(address) for name, address in up.items()}
    monkeypatch.setattr(addresses, "_interfaces_that_are_up", lambda: interfaces)
    monkeypatch.setattr(addresses, "_ROUTES", routes)
    assert addresses.on_the_network()[0] == first
