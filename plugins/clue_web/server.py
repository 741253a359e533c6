"""Serves a site until Ctrl-C, or until its game fails."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from clue_web.routes import Site

# Each write to a socket hands the interpreter to a thinking bot for this long. At the usual 5 ms,
# telling sixty screens would take a third of a second.
SWITCH_SECONDS = 0.0002

STOPPED = "The game has stopped: the host's terminal says why. It can be resumed."
PAUSED = "The host has closed the table. This page goes on when the game is resumed."


class _Server(uvicorn.Server):
    def __init__(self, site: Site, host: str) -> None:
        config = uvicorn.Config(
            site.app(host),
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,  # Paths hold the keys.
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._site = site

    async def play(self, listener: socket.socket) -> None:
        self._game = asyncio.create_task(self._site.run())
        self._game.add_done_callback(lambda _: setattr(self, "should_exit", True))
        await self.serve([listener])
        if self._game.done():
            self._game.result()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for feed in self._site.feeds.values():  # Or the server would wait for their streams.
            feed.post("closed", {"closed": STOPPED if self._game.done() else PAUSED})
            feed.close()
        # A request that is cut short now is no fault, and would print a traceback.
        logging.getLogger("uvicorn.error").disabled = True
        await super().shutdown(sockets)


def run(site: Site, listener: socket.socket, host: str) -> None:
    """Returns on Ctrl-C or SIGTERM. Raises the error that stopped the game, if one did."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # Or a full collection would go through every library in the middle of an action.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(_Server(site, host).play(listener))
