"""A visitor of an exported site, with its worker's Python in this process and no browser."""

import asyncio
import json
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace

from clue_web.site.archive import unpacked
from clue_web.site.worker import Worker


def buffer(raw):
    return SimpleNamespace(to_bytes=lambda: raw)


class Script:
    """Stands in for the worker's script. `offline` is the folder of an old site's offline copy."""

    def __init__(self, site, offline):
        self.site, self.offline = site, offline

    async def download(self, address):
        return self._file(self.site, address)

    async def recall(self, address):
        return self._file(self.offline, address)

    async def save(self):
        pass

    def _file(self, folder, address):
        is_there = folder and Path(folder, address).exists()
        return buffer(Path(folder, address).read_bytes() if is_there else b"")


class Visitor:
    def __init__(self, worker):
        self.worker = worker

    async def reply(self, key, route, data=None):
        """The status and the body."""
        body = data if isinstance(data, bytes) else json.dumps(data or {}).encode()
        head, body = await self.worker.answer(key, *route.split(), buffer(body))
        return json.loads(head)["status"], body

    async def file(self, key, route, data=None):
        status, body = await self.reply(key, route, data)
        assert status < 300, body
        return body

    async def ask(self, key, route, data=None):
        return json.loads(await self.file(key, route, data) or "null")

    async def lines(self, key, until):
        """A stream from its start, up to the batch in which a line has the key `until`."""
        batches, lines = asyncio.Queue(), []
        stream = self.worker.follow(key, batches.put_nowait)
        while not any(until in line for line in lines):
            lines += json.loads(await batches.get())
        stream.cancel()
        return lines


@asynccontextmanager
async def visiting(site, offline=None):
    """One visit. What it saves is in the folder `saved`."""
    root = Path(mkdtemp(dir=".")).absolute()
    for name, raw in unpacked(Path(site, "python.bin").read_bytes()).items():
        if not name.startswith("clue_"):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(raw)
    Path("saved").mkdir(exist_ok=True)
    before = asyncio.all_tasks()
    worker = Worker(str(Path("saved").absolute()), str(root), Script(site, offline))
    await worker.upgrade()
    try:
        yield Visitor(worker)
    finally:
        for task in (started := asyncio.all_tasks() - before):
            task.cancel()
        await asyncio.gather(*started, return_exceptions=True)
