"""The addresses at which a phone may reach this machine. Interfaces are listed; nothing is connected to."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr

from truhla.server.config import Config

EVERYWHERE = ("0.0.0.0", "::")

_CONTAINER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|incus|cni|podman|flannel|cali|bridge\d|awdl|llw)"
    r"|hyper-v|virtualbox|vmware|wsl"
)
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec|nordlynx)|vpn|tailscale|wireguard|zerotier|hamachi|wintun")
#: Routers at home hand these out, the likeliest first.
_HOME = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def addresses(config: Config) -> list[str]:
    """Base URLs, the best first."""
    if config.public_address:
        return [config.public_address]
    if config.host not in EVERYWHERE:
        return [] if on_loopback(config) else [url(config.host, config.port)]
    adapters = ifaddr.get_adapters()
    found = [(each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
    return [url(address, config.port) for address in ranked(found)]


def on_loopback(config: Config) -> bool:
    """Whether --host keeps every other device out, with no proxy to let them in."""
    local = config.host in ("localhost", "::1") or config.host.startswith("127.")
    return local and not config.public_address


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of (interface's name, IPv4 address): home networks, then public addresses, then VPNs."""
    ranks = {}
    for name, text in interfaces:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local or _CONTAINER.search(name.lower())):
            kind = next((rank for rank, network in enumerate(_HOME) if address in network), len(_HOME))
            ranks[text] = bool(_VPN.search(name.lower())), kind
    return sorted(ranks, key=ranks.__getitem__)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
