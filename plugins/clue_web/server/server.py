"""Serves links until Ctrl-C, or until the work behind them fails."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, Self, cast

import uvicorn
from starlette.middleware.gzip import GZipMiddleware

from clue_core import Plugins, Ruleset
from clue_web.address import LOOPBACK, Address, read_public_url
from clue_web.hosting.trial import Trials
from clue_web.link import LOST_SEAT, Link, LiveLink, new_key
from clue_web.server import network
from clue_web.server.app import MAX_STREAMS, App
from clue_web.server.connections import Connection, Listener, room_for_connections
from clue_web.server.guard import Guard
from clue_web.server.invitation import Invitations

# Each write to a socket hands the interpreter to a thinking bot for this long. At the usual 5 ms,
# telling sixty screens would take a third of a second.
SWITCH_SECONDS = 0.0002

Work = Callable[[], Coroutine[Any, Any, object]]


class Server:
    """A port, and the links that are served on it, by key. Leave its `with` to free the port.

    With no `port` it takes the usual one, or any free one if that is busy.
    """

    def __init__(
        self,
        host: str | None = None,
        port: int | None = None,
        public_url: str | None = None,
        lost: tuple[str, str] = LOST_SEAT,
    ) -> None:
        host, public_url = host or LOOPBACK, public_url and read_public_url(public_url)
        self.links: dict[str, Link] = {}
        self._listener = Listener(network.listen(host, port), room_for_connections())
        # Open pages leave a sixth of the connections for their own requests.
        app = App(self.links, public_url, min(MAX_STREAMS, self._listener.room * 5 // 6), lost)
        self._app = Guard(GZipMiddleware(app, compresslevel=4), host, public_url)
        self._trials = Trials(self.links)
        self.address = Address(host, self._listener.getsockname()[1], public_url)
        self.invitations = Invitations(self._listener, public_url)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._listener.close()

    def add(self, link: Link, key: str | None = None) -> str:
        """Serve a link, under a new key unless it has one, and give its address."""
        key = key or new_key()
        self.links[key] = link
        return self.invitations.url(key)

    def play(self, ruleset: Ruleset, plugins: Plugins, players: str | None = None) -> str:
        """From an `async` handler: deal a game to try, and give its first person's address."""
        return self.invitations.url(self._trials.deal(ruleset, plugins, players))

    def run(self, work: Work | None = None, first: Work | None = None) -> None:
        """Serve until Ctrl-C or SIGTERM. If `work` fails meanwhile, stop and raise its error.

        Requests wait until `first` is done.
        """
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.freeze()  # Or a full collection would go through every library in mid-action.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server = _Uvicorn(self._app, self.links, self._listener)
        # Windows' usual loop closes the listener if a client drops while it is being accepted.
        with (
            suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
        ):
            if first:
                runner.run(first())
            runner.run(server.serve_beside(work or asyncio.Event().wait))


class _Uvicorn(uvicorn.Server):
    def __init__(self, app: Guard, links: dict[str, Link], listener: Listener) -> None:
        config = uvicorn.Config(
            app,
            http=cast(type[Connection], partial(Connection, listener=listener)),
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,  # Paths hold the keys.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._links, self._listener = links, listener

    async def serve_beside(self, work: Work) -> None:
        self._work = asyncio.create_task(work())
        self._work.add_done_callback(lambda _: setattr(self, "should_exit", True))
        await self.serve([self._listener])
        if self._work.done() and not self._work.cancelled():
            self._work.result()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._work.cancel()  # A table tells its pages why it closes.
        await asyncio.wait([self._work])
        for link in self._links.values():
            if isinstance(link, LiveLink):  # Or the server would wait for its streams.
                link.feed.close()
        # A request that is cut short now is no fault, and would print a traceback.
        logging.getLogger("uvicorn.error").disabled = True
        await super().shutdown(sockets)
