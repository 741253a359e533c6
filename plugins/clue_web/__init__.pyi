from .feed import Feed
from .link import POLICY, STATIC, Link, Refused, Reply, Request, new_key
from .server.server import Server, serve_link
from .site.export import write_site
from .threads import off_loop

__all__ = [
    "POLICY",
    "STATIC",
    "Feed",
    "Link",
    "Refused",
    "Reply",
    "Request",
    "Server",
    "new_key",
    "off_loop",
    "serve_link",
    "write_site",
]
