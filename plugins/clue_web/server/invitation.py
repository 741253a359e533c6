"""The addresses of links, and how they are printed."""

import io
import socket
import sys
from collections.abc import Mapping

import click
import segno

from clue_core import listing, printable
from clue_web.address import LOOPBACK
from clue_web.server import network


class Invitations:
    """Turns keys into the addresses that people are given."""

    def __init__(self, listener: socket.socket, public_url: str | None) -> None:
        self._found, self._public_url = network.addresses(listener), public_url
        self._own = self._found[0] if self._found else f"{LOOPBACK}:{listener.getsockname()[1]}"
        on_network = bool(self._found) and not network.is_private(listener)
        self.shared = bool(public_url) or on_network  # Whether other machines can use them.

    def url(self, key: str) -> str:
        """The address of a link."""
        return f"{self._public_url or f'http://{self._own}/'}s/{key}/"

    def print(self, keys: Mapping[str, str], *, friends: bool = True) -> None:
        """Print a link for each label, with QR codes if other machines can use them."""
        width = max(map(len, keys))
        click.echo()
        for label, key in keys.items():
            click.echo(f"  {printable(label):<{width}}  {self.url(key)}")
            if self.shared:
                _print_code(self.url(key))
        click.echo()
        if self._public_url:
            click.echo(f"Listening on {self._own}, where the proxy or tunnel must lead.")
        elif self.shared:
            each = " Give each person only their own link." if len(keys) > 1 else ""
            click.echo(f"Open to this network, in plain HTTP.{each}")
            if others := self._found[1:]:
                click.echo(f"If a phone cannot connect, try {listing(others, 'or')} in its link.")
        elif not self._found:
            click.echo("This machine is on no network, so only it can open these links.")
        elif friends:
            click.echo("Only this machine can open these. For friends' phones, add --host 0.0.0.0.")


def _print_code(link: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        click.echo("  (no QR code: this terminal is not set to UTF-8)")
        return
    for row in drawing.getvalue().splitlines():
        # Its own colours, since a scanner needs dark on light whatever the terminal's are.
        click.echo("  " + click.style(row, fg="bright_white", bg="black"))
    click.echo()
