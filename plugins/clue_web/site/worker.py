"""What a site's worker calls: the same requests and streams as a server's, with no HTTP."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path
from typing import Protocol
from urllib.parse import parse_qs, unquote

from attrs import frozen

from clue_web.feed import Feed, to_text
from clue_web.link import LiveLink, Refused, Request
from clue_web.site.device import Device
from clue_web.site.exported import Export


class Buffer(Protocol):
    """An ArrayBuffer, as Pyodide passes it."""

    def to_bytes(self) -> bytes: ...


class Script(Protocol):
    """The worker's script: a `Browser` whose bytes are JavaScript's."""

    async def download(self, address: str) -> Buffer: ...

    async def recall(self, address: str) -> Buffer: ...

    async def save(self) -> None: ...


@frozen
class _Browser:
    script: Script

    async def download(self, address: str) -> bytes:
        return (await self.script.download(address)).to_bytes()

    async def recall(self, address: str) -> bytes:
        return (await self.script.recall(address)).to_bytes()

    async def save(self) -> None:
        await self.script.save()


class Worker:
    """A device's links. Arguments and results are plain, since they cross to JavaScript."""

    def __init__(self, folder: str, root: str, script: Script) -> None:
        self._export, self._browser = Export.read(Path(root)), _Browser(script)
        self._device = Device(Path(folder), self._export, self._browser)
        self._links = self._device.links

    async def upgrade(self) -> None:
        """Before any request: bring what a site of an earlier release saved up to date."""
        if self._device.game_of_release_2() or self._device.notes_of_release_2():
            from clue_web.site.old_files import upgrade

            await upgrade(self._device, self._export, self._browser)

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
