"""Keeps other sites away from the server."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clue_web.link import POLICY

HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",  # The link is the secret.
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
WRONG_NAME = (
    "This table is not served under that name. Use the link as it was printed. "
    "Behind a proxy or a tunnel, the host must give its address with --public-url."
)
WRONG_SITE = "Another site cannot use this table."


class Guard:
    """Middleware: refuses what another site sends, and sets the headers that a response lacks."""

    def __init__(self, app: ASGIApp, host: str, public_url: str | None) -> None:
        machine = socket.gethostname().lower()
        self._app = app
        self._names = {"localhost", host.lower(), machine, f"{machine.partition('.')[0]}.local"}
        self._origins = set()
        if public_url:
            public = urlsplit(public_url)
            self._names.add(public.hostname or "")
            # Many proxies put the server's own address in `Host`, and leave `Origin` as it came.
            self._origins.add(f"{public.scheme}://{public.netloc}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(Headers(scope=scope))
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_ours(host):
            return WRONG_NAME
        if origin not in {None, f"http://{host}", f"https://{host}", *self._origins}:
            return WRONG_SITE
        # A link may be followed from anywhere, such as a chat; nothing else may come from there.
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if elsewhere and headers.get("sec-fetch-mode") != "navigate":
            return WRONG_SITE
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot be an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
