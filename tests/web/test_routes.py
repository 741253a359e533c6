"""The routes and the keys of their answers, which are frozen: add to them, and change none."""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from clue_core import Accuse, Lineup, Record, load_ruleset
from clue_web.counting import Counting
from clue_web.host import Host, Stale
from clue_web.keys import Links
from clue_web.replay import Replay
from clue_web.routes import ReplaySite, TableSite
from tests.web.serving import envelope

SHARED = {
    "GET ",
    "GET stream",
    "GET board.svg",
    "GET picture/{index}",
    "GET sentence",
    "GET review",
}
TABLE = SHARED | {"POST answer", "POST mark", "POST again", "GET hint"}
REPLAY = SHARED | {"GET moment/{after}"}
LINES = {
    "you": {"you", "game", "edition", "people", "replay", "after"},
    "event": {"event", "said"},
    "ask": {"ask", "id"},
    **{topic: {topic} for topic in ("table", "spots", "notes", "marks", "absent", "clock")},
}


@pytest.fixture
def host(stack):
    ruleset = load_ruleset(settings=["timer.turn=600"])
    lineup = stack.enter_context(Lineup(ruleset, "human,human"))

    def deal(game):
        return stack.enter_context(lineup.table(1, record=Path(f"{game}.jsonl")))

    return Host(deal(0), Links(), ruleset, deal, pace=0)


async def take_first_seat(host):
    """Has the table tell its seats, and returns Miss Scarlett's key and seat."""
    key = host.links.seats["Miss Scarlett"]
    host.arrive(host.seats[key])
    running = asyncio.create_task(host.run())
    await asyncio.sleep(0)
    running.cancel()
    return key, host.seats[key]


def client(site, key):
    transport = httpx.ASGITransport(site.app("localhost"))
    return httpx.AsyncClient(transport=transport, base_url=f"http://localhost/s/{key}/")


async def opening_lines(feed):
    rows = (await anext(feed.stream())).decode().split("\n")
    return [json.loads(row[6:]) for row in rows if row.startswith("data: ")]


def test_the_routes_of_a_table_and_of_its_replay(host):
    async def visit():
        key, seat = await take_first_seat(host)
        site, lines = TableSite(host), await opening_lines(seat.feed)
        assert set(site.handlers()) == TABLE
        kinds = [next(topic for topic in LINES if topic in line) for line in lines]
        assert set(kinds) == set(LINES)
        assert all(LINES[kind] <= set(line) for kind, line in zip(kinds, lines, strict=True))

        async with client(site, key) as http:
            assert (await http.get("")).headers["content-type"].startswith("text/html")
            assert (await http.get("board.svg")).headers["content-type"] == "image/svg+xml"
            assert (await http.get("../../static/js/main.js")).status_code == 200
            assert (await http.get("picture/0")).json() == {"error": "There is no such picture."}
            sentence = await http.get("sentence?card=Hall&card=Rope&card=Mrs. White")
            assert sentence.json() == {"sentence": "Mrs. White with the Rope in the Hall"}
            hint = (await http.get("hint")).json()
            assert (set(hint), hint["answer"]) == ({"id", "answer", "reason"}, {"do": "roll"})
            posts = {
                "mark": {"card": "Rope", "owner": "envelope", "mark": None},
                "answer": {"id": hint["id"], "do": "accuse", "cards": envelope("0.jsonl")},
            }
            for route, data in posts.items():
                assert (await http.post(route, json=data)).status_code == 204
            for route in ("review", "review?full"):
                assert set((await http.get(route)).json()) == {"lines"}
            assert (await http.post("again", json={"game": 0})).status_code == 204
        assert seat.feed.number // 1_000_000 == 1

        record = Record.read("0.jsonl")
        replay = Replay(record, record.ruleset, None, spoil=False, level="seen")
        site = ReplaySite(replay)
        assert set(site.handlers()) == REPLAY
        _, last = (await opening_lines(replay.feed))[-1]["steps"]
        async with client(site, replay.key) as http:
            moment = (await http.get(f"moment/{last}")).json()
        assert set(moment) == {"table", "notes", "odds", "spots"}

    asyncio.run(visit())


def test_a_game_that_is_being_dealt_cannot_be_dealt_away(host):
    async def race():
        _, seat = await take_first_seat(host)
        await host.answer(seat, seat.feed.number, Accuse(tuple(envelope("0.jsonl"))))
        return await asyncio.gather(*map(host.another_game, (0, 0, 1)), return_exceptions=True)

    assert [type(result) for result in asyncio.run(race())] == [type(None), Stale, Stale]
    assert [path.name for path in sorted(Path().glob("*.jsonl"))] == ["0.jsonl", "1.jsonl"]


def test_a_seat_that_was_waiting_to_count_lets_an_action_reach_the_screens_first(monkeypatch):
    counting, order = Counting(), []

    async def count():
        async with counting.turn():
            order.append("odds")

    async def act_during_a_count():
        async with counting.turn():
            waiting = asyncio.create_task(count())
            await asyncio.sleep(0)
            counting.give_way()
        await asyncio.sleep(0)
        order.append("screens")
        await waiting

    # It stands still until the screens are told, however slow the machine is.
    monkeypatch.setattr("clue_web.counting.time", SimpleNamespace(monotonic=lambda: len(order)))
    asyncio.run(act_during_a_count())
    assert order == ["screens", "odds"]
