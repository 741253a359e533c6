"""What a site's worker calls: the same requests and streams as a server's, with no HTTP."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Protocol
from urllib.parse import parse_qs, unquote

from clue_core import Plugins
from clue_web.feed import Feed, to_text
from clue_web.link import LiveLink, Refused, Request
from clue_web.lobby.choices import Choices, Recipe
from clue_web.site.device import Device


class Buffer(Protocol):
    """An ArrayBuffer, as Pyodide passes it."""

    def to_bytes(self) -> bytes: ...


class Worker:
    """A device's links. Arguments and results are plain, since they cross to JavaScript."""

    def __init__(self, folder: str, layers: Sequence[str], plugin_files: Sequence[str]) -> None:
        own = Recipe(tuple(layers), ())
        choices = Choices(own, Plugins(plugin_files), shipped=not layers)
        self._links = Device(Path(folder), choices, own).links

    async def answer(self, key: str, method: str, address: str, body: Buffer) -> tuple[str, bytes]:
        """A reply's status and headers as JSON, and its body."""
        path, _, query = address.partition("?")
        asked = parse_qs(query, keep_blank_values=True)
        if link := self._links.get(key):
            reply = await link.answer(Request(method, unquote(path), asked, body.to_bytes()))
        else:
            reply = Refused(404, "There is no such link.").reply()
        return to_text({"status": reply.status, "headers": reply.headers}), reply.body

    def follow(self, key: str, send: Callable[[str], object]) -> "asyncio.Task[None]":
        """Have `send` called with each batch of a link's lines, as JSON, until cancelled."""
        link = self._links[key]
        assert isinstance(link, LiveLink)
        return asyncio.create_task(_forward(link.feed, send))


async def _forward(feed: Feed, send: Callable[[str], object]) -> None:
    with feed.watched():
        async with aclosing(feed.stream()) as stream:
            async for news in stream:
                if news:
                    send(f"[{','.join(message.text for message in news)}]")
