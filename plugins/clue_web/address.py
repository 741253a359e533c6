"""Where a server listens, and where players find it behind a proxy or a tunnel."""

import re
from urllib.parse import quote, urlsplit

from attrs import field, frozen
from attrs.validators import ge, instance_of, le, optional

from clue_core import ClueError, quoted

LOOPBACK = "127.0.0.1"
USUAL_PORTS = {"http": 80, "https": 443}


@frozen
class Address:
    """`--host`, `--port` and `--public-url`, each None where it was not given."""

    host: str | None = field(default=None, validator=optional(instance_of(str)))
    port: int | None = field(default=None, validator=optional([instance_of(int), ge(0), le(65535)]))
    public_url: str | None = field(default=None, validator=optional(instance_of(str)))

    def over(self, saved: "Address") -> "Address":
        """These flags, with what a saved table or lobby had for the rest.

        An empty public address drops the saved one.
        """
        return Address(
            self.host or saved.host,
            (saved.port or None) if self.port is None else self.port,
            saved.public_url if self.public_url is None else self.public_url or None,
        )


def read_public_url(typed: str) -> str:
    """An address as a browser would write it, ending in a slash."""
    try:
        parts = urlsplit(typed.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path.rstrip("/"), safe="/%~")
        if parts.scheme not in USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", name):
            raise ValueError
    except ValueError:
        example = "such as https://games.example.org/clue/"
        raise ClueError(f"expected a whole address, {example}, not {quoted(typed)}") from None
    if parts.query or parts.fragment or parts.username is not None:
        raise ClueError("a public address ends with its path: no ?, # or user name")
    host = f"[{name}]" if ":" in name else name
    host += "" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{path}/"
