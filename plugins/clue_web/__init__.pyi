from .link import Link, Refused, Reply, Request, new_key
from .server.server import Server
from .site.export import write_site
from .threads import off_loop

__all__ = [
    "Link",
    "Refused",
    "Reply",
    "Request",
    "Server",
    "new_key",
    "off_loop",
    "write_site",
]
