"""Prints the links."""

import socket
import sys
from collections.abc import Mapping

import click

from clue_core import listing, printable
from clue_web import network


def invite(listener: socket.socket, keys: Mapping[str, str], *, friends: bool = True) -> None:
    """Print a link for each label, with QR codes if other machines can use them."""
    found = network.addresses(listener)
    shared = bool(found) and not network.is_private(listener)
    address, *others = found or [f"127.0.0.1:{listener.getsockname()[1]}"]
    width = max(map(len, keys))
    click.echo()
    for label, key in keys.items():
        link = f"http://{address}/s/{key}/"
        click.echo(f"  {printable(label):<{width}}  {link}")
        if shared:
            _print_code(link)
    click.echo()
    if shared:
        click.echo("Open to this network, in plain HTTP. Give each person only their own link.")
        if others:
            click.echo(f"If a phone cannot connect, try {listing(others, 'or')} in its link.")
    elif not found:
        click.echo("This machine is on no network, so only it can open these links.")
    elif friends:
        click.echo("Only this machine can open these. For friends' phones, add --host 0.0.0.0.")


def _print_code(link: str) -> None:
    code = network.qr_code(link)
    try:
        code.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        click.echo("  (no QR code: this terminal is not set to UTF-8)")
        return
    for row in code.splitlines():
        # Its own colours, since a scanner needs dark on light whatever the terminal's are.
        click.echo("  " + click.style(row, fg="bright_white", bg="black"))
    click.echo()
