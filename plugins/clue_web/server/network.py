"""Where the server listens, and the addresses that reach it."""

import errno
import ipaddress
import os
import re
import socket
import sys

import ifaddr

from clue_core import ClueError, quoted

USUAL_PORT = 2583  # CLUE on a telephone's keys.

# Adapters that lead to containers, virtual machines and tunnels rather than to the room. Linux
# and macOS give an adapter's short name, and Windows its description.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|bridge|tun|utun|tap|wg|tail|zt)"
    r"|virtual|hyper-v|vmware|vpn|wireguard|wintun|zerotier|hamachi|bluetooth|loopback",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


class PortBusy(ClueError):
    """Another program listens there."""


def listen(host: str, port: int | None) -> socket.socket:
    """A socket that accepts connections from now on.

    Port 0 is any free one. None is the usual port, or any free one if that is busy.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    wanted = USUAL_PORT if port is None else port
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, wanted), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        refusal = _refusal(getattr(error, "errno", None) or 0, host, wanted)
        if port is None and isinstance(refusal, PortBusy):
            return listen(host, 0)
        raise refusal from None
    # Connections inherit this. Without it, a small line may wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _refusal(code: int, host: str, port: int) -> ClueError:
    # Winsock has numbers of its own, for which `os.strerror` says "Unknown error". It denies
    # access to a port that a program holds for itself alone, or that Hyper-V has set aside.
    in_use, denied, no_such_address = 10048, 10013, (10049, 11001)
    if code in (errno.EADDRINUSE, in_use, denied) or (code == errno.EACCES and _on_windows()):
        advice = "Stop what uses it, or choose another with --port; 0 takes any free one."
        return PortBusy(f"port {port} is in use. {advice}")
    if code <= 0 or code in (errno.EADDRNOTAVAIL, *no_such_address):
        why = "that is no address of this machine"
    else:
        why = f"Windows gives the error {code}" if code > 10000 else os.strerror(code)
    return ClueError(f"cannot listen on {quoted(host)}, port {port}: {why}.")


def _on_windows() -> bool:
    return sys.platform == "win32"


def is_private(listener: socket.socket) -> bool:
    """Whether only this machine can connect."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def addresses(listener: socket.socket) -> list[str]:
    """The `host:port`s for links, the likeliest first. Empty on a machine with no network."""
    bound, port = listener.getsockname()[:2]
    hosts = network_addresses() if ipaddress.ip_address(bound).is_unspecified else [bound]
    return [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host in hosts]


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its adapters. Those that phones share come first."""
    found = [
        (adapter.nice_name, ipaddress.IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda it: _unlikely(*it))
    return [str(address) for _, address in found if not address.is_loopback]


def _unlikely(adapter: str, address: ipaddress.IPv4Address) -> tuple[bool, ...]:
    at_home = str(address).startswith("192.168.")
    return (
        address.is_link_local,
        bool(VIRTUAL.search(adapter)),
        not WIRELESS.search(adapter),
        not at_home,
    )
