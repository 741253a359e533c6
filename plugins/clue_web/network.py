"""Where the server listens, and the addresses that reach it."""

import errno
import io
import ipaddress
import os
import socket

import ifaddr
import segno

from clue_core import ClueError, quoted

# Interfaces that lead to containers, virtual machines and tunnels rather than to the room.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg", "tail")


class PortBusy(ClueError):
    """Another program listens there."""


def listen(host: str, port: int) -> socket.socket:
    """A socket that accepts connections from now on. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            advice = "Stop what uses it, or choose another with --port; 0 takes any free one."
            raise PortBusy(f"port {port} is in use. {advice}") from None
        why = os.strerror(code) if code > 0 else "that is no address of this machine"
        raise ClueError(f"cannot listen on {quoted(host)}, port {port}: {why}.") from None
    # Connections inherit this. Without it, a small line may wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_private(listener: socket.socket) -> bool:
    """Whether only this machine can connect."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def addresses(listener: socket.socket) -> list[str]:
    """The `host:port`s for links, the likeliest first. Empty on a machine with no network."""
    bound, port = listener.getsockname()[:2]
    hosts = network_addresses() if ipaddress.ip_address(bound).is_unspecified else [bound]
    return [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host in hosts]


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces. Home networks come first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), ipaddress.IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda it: (it[0], it[1].is_link_local, not str(it[1]).startswith("192.168.")))
    return [str(address) for _, address in found if not address.is_loopback]


def qr_code(link: str) -> str:
    """A link as a QR code of half blocks, where the ink is the light part."""
    drawing = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawing, compact=True, border=2)
    return drawing.getvalue()
