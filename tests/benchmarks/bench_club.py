"""A club night on loopback: one lobby, 30 tables of two people and two experts, the usual pace."""

import asyncio
import os
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil

from tests.benchmarks.bench_web import Connection, some_answer
from tests.benchmarks.figure import Figure
from tests.web.serving import Server

TABLES = 30
SECONDS = 120
THINKING = 0.5, 2.0  # Seconds before each answer: quicker than people are.
GUESTS = {"Ann": "Miss Scarlett", "Bo": "Mrs. White"}


def seat_everybody(lobby):
    """For each table, its people's links."""
    plan = {"edition": "classic", "people": 2, "bots": ["expert", "expert"]}
    with httpx.Client(base_url=lobby, trust_env=False, timeout=60) as http:
        for _ in range(TABLES):
            invitation = http.post("tables", json=plan).json()["url"]
            joins = ({"name": name, "character": it} for name, it in GUESTS.items())
            keys = [http.post(f"{invitation}join", json=join).json()["key"] for join in joins]
            yield [f"{lobby.partition('/s/')[0]}/s/{key}/" for key in keys]


async def play(number, links, folder, end, times):
    """Plays a table's people, and times every action at it."""
    random, seats = Random(number), [Connection(link) for link in links]
    listeners = [asyncio.create_task(seat.listen()) for seat in seats]
    game, answering = 0, False

    def heard():
        """A bot's action is timed from when it was written to the record."""
        name = f"table-{number}-{game + 1}" if game else f"table-{number}"
        if not answering and len(seats[0].heard) > 1:
            times["bots"].append(time.time() - (folder / f"{name}.jsonl").stat().st_mtime)

    while not all(seat.heard for seat in seats):
        await asyncio.sleep(0.05)
    seats[0].on_events = seats[1].on_events = heard
    while time.monotonic() < end:
        await asyncio.sleep(random.uniform(*THINKING))
        answering = True
        if all(seat.ended for seat in seats):
            await seats[0].post("again", {"game": game})
            game += 1
            while any(seat.ended for seat in seats):
                await asyncio.sleep(0.05)
        elif seat := next((seat for seat in seats if seat.question), None):
            answer, seat.question = some_answer(seat, random) | {"id": seat.question["id"]}, None
            before, start = [len(it.heard) for it in seats], time.perf_counter()
            await seat.post("answer", answer)
            while any(len(it.heard) == n for it, n in zip(seats, before, strict=True)):
                await asyncio.sleep(0.02)
            last = max(it.heard[n] for it, n in zip(seats, before, strict=True))
            times["people"].append(last - start)
        answering = False
    for listener in listeners:
        listener.cancel()


async def evening(tables, folder, server):
    times, memory = {"people": [], "bots": []}, 0
    end = time.monotonic() + SECONDS
    games = (play(n, links, folder, end, times) for n, links in enumerate(tables, 1))
    playing = asyncio.gather(*games)
    async with asyncio.timeout(SECONDS + 60):
        while not playing.done():
            memory = max(memory, server.memory_info().rss)
            await asyncio.sleep(0.5)
    await playing
    return times, memory


def spread(what, times):
    slow = quantiles(times, n=100)[-1]
    value = f"median {median(times) * 1000:.0f} ms, 99th percentile {slow * 1000:.0f} ms"
    return Figure(what, f"{value}, of {len(times):,}", "200 ms", slow <= 0.2)


def measure():
    with TemporaryDirectory() as folder:
        flags = ("--lobby", folder, "--port", 0, "--seed", "the-club-benchmark-of-thirty")
        with Server(*flags, env=os.environ | {"XDG_DATA_HOME": folder}) as server:
            tables = list(seat_everybody(server.links["Lobby"]))
            process = psutil.Process(server.process.pid)
            before = sum(process.cpu_times()[:2])
            times, memory = asyncio.run(evening(tables, Path(folder), process))
            busy = (sum(process.cpu_times()[:2]) - before) / SECONDS
    yield spread("A person's action, from being sent until both screens have it", times["people"])
    yield spread("A bot's action, from being recorded until a screen has it", times["bots"])
    yield Figure("The server's memory", f"{memory / 1e6:.0f} MB", "500 MB", memory < 500e6)
    yield Figure("Its share of one core", f"{busy:.0%}")
