"""Tables and lobbies in this process, with no server: links are asked directly."""

import asyncio
import json
from contextlib import aclosing, asynccontextmanager
from functools import cache, partial, wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs

from clue_core import GameOptions, Lineup, Plugins, Record, load_ruleset
from clue_web import Request
from clue_web.assistant import assistant_link
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import replay_link, table_links
from clue_web.hosting.saved import TableKeys
from clue_web.hosting.series import Series
from clue_web.lobby.choices import Choices, Recipe
from clue_web.lobby.lobby import Lobby
from clue_web.lobby.saved import held_folder
from clue_web.lobby.table import Venue
from clue_web.page import Replay
from tests.steady import PATIENCE

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"


def on_a_loop(test):
    """Lets a test be a coroutine."""

    @wraps(test)
    def run(*args, **named):
        async def in_time():
            async with asyncio.timeout(PATIENCE):
                await test(*args, **named)

        asyncio.run(in_time())

    return run


class Tab:
    """A page at a link. Once open, `lines` is all that its stream has sent."""

    def __init__(self, link):
        self.link, self.lines, self._read = link, [], 0
        self._news = asyncio.Event()

    def open(self):
        self.following = asyncio.create_task(self._follow())
        return self

    async def close(self):
        self.following.cancel()
        await asyncio.wait([self.following])

    async def _follow(self):
        with self.link.feed.watched():
            async with aclosing(self.link.feed.stream()) as stream:
                async for news in stream:
                    self.lines += [json.loads(message.text) for message in news]
                    self._news.set()

    async def until(self, *keys, **values):
        """The next line that has one of these keys, or all of these values, or passes these tests."""
        while True:
            for line in self.lines[self._read :]:
                self._read += 1
                if line.keys() & set(keys) or (values and _fits(line, values)):
                    return line
            self._news.clear()
            await self._news.wait()

    def latest(self, topic):
        return next(line[topic] for line in reversed(self.lines) if topic in line)

    async def ask(self, method, address, body=b""):
        path, _, query = address.partition("?")
        asked = parse_qs(query, keep_blank_values=True)
        return await self.link.answer(Request(method, path, asked, body))

    async def get(self, address):
        return await self.ask("GET", address)

    async def post(self, address, **data):
        return await self.ask("POST", address, json.dumps(data).encode())

    async def answer(self, **answer):
        """Wait for the next question, and answer it."""
        reply = await self.post("answer", id=(await self.until("ask"))["id"], **answer)
        assert reply.status == 204, reply.body


def _fits(line, values):
    return all(
        key in line and (want(line[key]) if callable(want) else line[key] == want)
        for key, want in values.items()
    )


def dealt(players, *layers, settings=(), names=(), record=Path("game.jsonl"), seed=None):
    lineup = Lineup(load_ruleset(*layers, settings=settings), players, names=names)
    return Series.begin(lineup, record, TableKeys(referee="r" * 22), seed)


@asynccontextmanager
async def hosted(series, pace=0, **options):
    """Runs a table, and yields its pages, not yet open, by player, "onlooker" and "referee"."""
    host = Host(series, Edition(series.table.ruleset, Plugins()), pace=pace, **options)
    links, keys = table_links(host), series.keys
    running = asyncio.create_task(host.run())
    owners = {**keys.seats, "onlooker": keys.onlooker, "referee": keys.referee}
    with series:
        try:
            yield {who: Tab(links[key]) for who, key in owners.items()}
        finally:
            running.cancel()
            await asyncio.wait([running])


class Club:
    """A lobby, and the host's page at it."""

    def __init__(self, lobby, links, key):
        self.lobby, self.links, self.page = lobby, links, Tab(links[key])

    def at(self, key):
        return Tab(self.links[key])

    async def invite(self, **plan):
        """Set a table up, and give its invitation's page."""
        reply = await self.page.post("tables", **{"edition": "classic", "people": 2} | plan)
        assert reply.status == 200, reply.body
        return self.at(reply.json()["key"])

    async def join(self, invitation, name, character):
        """The guest's key."""
        reply = await invitation.post("join", name=name, character=character)
        assert reply.status == 200, reply.body
        return reply.json()["key"]

    async def seat_two(self, **plan):
        """The keys of Ann and Bo, at a table whose game has begun."""
        invitation = await self.invite(**plan)
        return [await self.join(invitation, *it) for it in (("Ann", SCARLETT), ("Bo", MUSTARD))]


@asynccontextmanager
async def club(*plugin_files, folder=Path("lobby"), own=()):
    plugins, links = Plugins(plugin_files), {}
    choices = Choices(Recipe(own, ()), plugins) if plugin_files or own else _usual_choices()
    with held_folder(folder) as saved:
        venue = Venue(folder, links, plugins, {}, 0, None)
        notes_link = partial(assistant_link, options=GameOptions())
        lobby = Lobby(venue, saved, choices, {}, "http://localhost/s/{}/".format, notes_link)
        await lobby.restore()
        await asyncio.gather(*lobby._restoring)  # It would open without a slow table.
        running = asyncio.create_task(lobby.run())
        await asyncio.sleep(0)
        try:
            yield Club(lobby, links, saved.key)
        finally:
            running.cancel()
            await asyncio.wait([running])


@cache
def _usual_choices():
    return Choices(Recipe((), ()), Plugins())


def routes_by_page():
    """Every route of each kind of link, as in "POST answer"."""

    async def gather(folder):
        record = folder / "game.jsonl"
        async with hosted(dealt("human,logic", record=record)) as tabs:
            links = {"table": tabs[SCARLETT].link}
        read = Record.read(record)
        replay = Replay(read, read.ruleset, None, spoil=False, level="seen")
        links["replay"] = replay_link(replay, Edition(read.ruleset, Plugins()), None)
        async with club(folder=folder / "lobby") as night:
            invitation = await night.invite()
            links |= {"lobby": night.page.link, "invitation": invitation.link}
            links["guest"] = night.links[await night.join(invitation, "Ann", SCARLETT)]
        return {
            page: ["GET ", "GET stream", "POST stream", *link.routes]
            for page, link in links.items()
        }

    with TemporaryDirectory() as folder:
        return asyncio.run(gather(Path(folder)))
