"""`clue serve` on loopback: ten seats and fifty onlookers, each a stream of its own."""

import asyncio
import json
import os
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import httpx

from clue_web.link import STATIC
from tests.benchmarks.figure import Figure
from tests.web.serving import Server

ONLOOKERS = 50
PAUSE = 0.05  # Between actions: far quicker than any person.

# A bot that holds the interpreter as hard as Python code can.
PONDERER = """
from clue_core import Bot, hookimpl

class Ponderer(Bot):
    def act(self, question):
        while True:
            pass

@hookimpl
def clue_bots():
    return {"ponderer": Ponderer}
"""


class Connection:
    """Bare HTTP, so that sixty clients cost little beside the server that they measure."""

    def __init__(self, link):
        self.link, self.heard, self.question = urlsplit(link), [], None
        self.ended, self.on_events = False, lambda: None

    async def send(self, method, route, data=None):
        reader, writer = await asyncio.open_connection(self.link.hostname, self.link.port)
        body = json.dumps(data).encode() if data else b""
        head = f"{method} {self.link.path}{route} HTTP/1.1\r\nHost: {self.link.netloc}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        return reader, writer

    async def post(self, route, data):
        reader, writer = await self.send("POST", route, data)
        status = await reader.readline()
        writer.close()
        assert b" 204 " in status, status

    async def listen(self):
        """Note when each batch of events has arrived whole, and keep any question."""
        reader, writer = await self.send("GET", "stream")
        try:
            await reader.readuntil(b"\r\n\r\n")
            while size := int(await reader.readline(), 16):
                batch = await reader.readexactly(size + 2)
                if b"\nid: " in b"\n" + batch:
                    self.heard.append(time.perf_counter())
                    self.on_events()
                    self.ended = b'data: {"event": "ended"' in batch
                if (start := batch.find(b'data: {"id": ')) >= 0:
                    self.question = json.loads(batch[start + 6 :].partition(b"\n")[0])
                if b'data: {"you": ' in batch:
                    hello = batch.partition(b"data: ")[2].partition(b"\n")[0]
                    self.edition = json.loads(hello)["edition"]
        finally:
            writer.close()


def some_answer(seat, random):
    ask = seat.question["ask"]
    if "suggest" in ask:
        cards = [card for card in seat.edition["cards"] if card["category"] != "rooms"]
        random.shuffle(cards)
        named = {card["category"]: card["name"] for card in cards}
        return {"do": "suggest", "cards": [*named.values(), ask["suggest"][0]]}
    if "move" in ask:
        rooms = [place for place in ask["move"] if isinstance(place, str)]
        return {"do": "move", "to": random.choice(rooms or ask["move"])}
    return {"do": "roll" if "roll" in ask else "end"}


async def timed_actions(screens, count):
    """For each action, the time from before it is sent until the last screen has its events."""
    random, times = Random(0), []
    while len(times) < count:
        await asyncio.sleep(PAUSE)
        seat = next((screen for screen in screens if screen.question), None)
        if seat is None:  # A bot's turn.
            break
        answer, seat.question = some_answer(seat, random) | {"id": seat.question["id"]}, None
        for screen in screens:
            screen.heard.clear()
        start = time.perf_counter()
        await seat.post("answer", answer)
        while not all(screen.heard for screen in screens):
            await asyncio.sleep(0.005)
        times.append(max(screen.heard[0] for screen in screens) - start)
    return times


async def timed_marks(screens, count):
    """How long a request takes while the bot is thinking, and the actions before that."""
    times, seat = await timed_actions(screens, 1000), screens[0]
    mark = {"card": seat.edition["cards"][0]["name"], "owner": "envelope"}
    waits = []
    for n in range(count):
        await asyncio.sleep(PAUSE)
        start = time.perf_counter()
        await seat.post("mark", mark | {"mark": ["no", None][n % 2]})
        waits.append(time.perf_counter() - start)
    return times[-1:], waits


async def at_a_full_table(links, work, count):
    *seats, onlooker = links.values()
    screens = [Connection(link) for link in (*seats, *[onlooker] * ONLOOKERS)]
    listeners = [asyncio.create_task(screen.listen()) for screen in screens]
    while not all(screen.heard for screen in screens):
        await asyncio.sleep(PAUSE)
    result = await asyncio.wait_for(work(screens, count), 120)
    for listener in listeners:
        listener.cancel()
    return result


def first_load(link):
    """The bytes of every file of the page, the board and the stream's opening lines."""
    shared = [*STATIC.glob("js/*"), *STATIC.glob("css/*"), STATIC / "icon.svg"]
    files = [f"/static/{file.relative_to(STATIC).as_posix()}" for file in shared]
    site = link.partition("/s/")[0]
    with httpx.Client(trust_env=False) as http:
        urls = [link, link + "board.svg", link + "emblems", *(site + file for file in files)]
        size = sum(http.get(url).raise_for_status().num_bytes_downloaded for url in urls)
        with http.stream("GET", link + "stream") as stream:
            return size + len(next(stream.iter_bytes()))


def spread(what, times):
    worst = max(times)
    value = f"median {median(times) * 1000:.0f} ms, worst {worst * 1000:.0f} ms"
    value = value if len(times) > 1 else f"{worst * 1000:.0f} ms"
    return Figure(what, value, "100 ms", worst <= 0.1)


def measure():
    with TemporaryDirectory() as folder:
        env = os.environ | {"XDG_DATA_HOME": folder}
        plugin = Path(folder, "ponderer.py")
        plugin.write_text(PONDERER)

        def serve(*flags):
            return Server("--port", 0, "--seed", 1, "--pace", 0, *flags, env=env)

        # Without its deck, so that every action has events for every screen.
        opera = ("--ruleset", "opera", "--set", "plugins.deck=false", "--players")
        for notes in ("deduced", "odds"):
            with serve(*opera, ",".join(["human"] * 10), "--notes", notes) as server:
                times = asyncio.run(at_a_full_table(server.links, timed_actions, 120))
            yield spread(f"An action reaches 10 seats and 50 onlookers, `--notes {notes}`", times)

        with serve(*opera, "human," * 9 + "ponderer", "--plugin", plugin) as server:
            last, waits = asyncio.run(at_a_full_table(server.links, timed_marks, 60))
        yield spread("The action after which a bot starts to think without pause", last)
        yield spread("A request while it thinks", waits)

        for name in ("classic", "opera"):
            with serve("--ruleset", name) as server:
                size = first_load(next(iter(server.links.values())))
            yield Figure(f"A first load, `{name}`", f"{size / 1000:.0f} kB", "300 kB", size < 3e5)
