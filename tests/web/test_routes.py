"""The routes and the keys of their answers, which are frozen: add to them, and change none."""

import asyncio
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from PIL import ExifTags, Image

from clue_core import BadFile, IllegalAction, Plugins, Record, Ruleset, Wording, load_ruleset
from clue_web import Link, Refused, Reply, Server
from clue_web.hosting.edition import Edition
from clue_web.hosting.routes import replay_link
from clue_web.hosting.series import Series
from clue_web.hosting.slow_work import SlowWork
from clue_web.link import STATIC
from clue_web.page import Replay
from clue_web.pictures import for_browser
from clue_web.server.app import App
from clue_web.server.guard import Guard
from tests.web.hosting import MUSTARD, SCARLETT, Tab, dealt, hosted, on_a_loop
from tests.web.serving import envelope

LINES = {
    "you": {"you", "game", "edition", "people", "replay", "after"},
    "event": {"event", "said"},
    "ask": {"ask", "id"},
    **{topic: {topic} for topic in ("table", "spots", "notes", "marks", "absent", "clock")},
}


def client(link, public_url=None, base="http://localhost/s/KEY/"):
    app = Guard(App({"KEY": link}, public_url), "localhost", public_url)
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=base)


def link_with(language="en", **more):
    def fail(error, _):
        raise error

    routes = {
        "POST echo/{word}": lambda request: {**request.params, "size": len(request.body)},
        "GET file": lambda _: Reply(b"x", "text/plain", "Zoë's.txt"),
        "GET refused": lambda it: fail(Refused(409, "No.", entry=3), it),
        "GET illegal": lambda it: fail(IllegalAction("Rule 6."), it),
        "GET disk": lambda it: fail(BadFile.at("/home/ann/notes.toml", None, "is full"), it),
    }
    return Link(STATIC / "index.html", routes, Wording(Ruleset(language=language)), **more)


@on_a_loop
async def test_the_routes_of_a_table_and_of_its_replay():
    async with hosted(dealt("human,human", settings=["timer.turn=600"])) as tabs:
        scarlett = tabs[SCARLETT].open()
        await scarlett.until(clock=bool)
        kinds = [next((topic for topic in LINES if topic in it), None) for it in scarlett.lines]
        assert set(kinds) >= set(LINES)
        assert all(
            LINES[it] <= set(line) for it, line in zip(kinds, scarlett.lines, strict=True) if it
        )

        async with client(scarlett.link) as http:
            assert (await http.get("")).headers["content-type"].startswith("text/html")
            assert (await http.get("board.svg")).headers["content-type"] == "image/svg+xml"
            assert (await http.get("../../static/js/main.js")).status_code == 200
            assert (await http.get("picture/0")).json() == {"error": "There is no such picture."}
            sentence = await http.get("sentence?card=Hall&card=Rope&card=Mrs. White")
            assert sentence.json()["sentence"] == "Mrs. White with the Rope in the Hall"
            hint = (await http.get("hint")).json()
            assert (hint["answer"], bool(hint["reason"])) == ({"do": "roll"}, True)
            assert (await http.get("record")).status_code == 409
            posts = {
                "mark": {"card": "Rope", "owner": "envelope", "mark": None},
                "answer": {"id": hint["id"], "do": "accuse", "cards": envelope("game.jsonl")},
            }
            for route, data in posts.items():
                assert (await http.post(route, json=data)).status_code == 204
            for route in ("review", "review?full"):
                assert "lines" in (await http.get(route)).json()
            assert (await http.get("record")).content == Path("game.jsonl").read_bytes()
            assert (await http.post("again", json={"game": 0})).status_code == 204
        assert scarlett.link.feed.number // 1_000_000 == 1

    record = Record.read("game.jsonl")
    replay = Replay(record, record.ruleset, None, spoil=False, level="seen")
    viewer = Tab(replay_link(replay, Edition(record.ruleset, Plugins()), None)).open()
    _, last = (await viewer.until("steps"))["steps"]
    assert set((await viewer.get(f"moment/{last}")).json()) >= {"table", "notes", "odds", "spots"}
    assert (await viewer.get(f"moment/{last + 1}")).status == 404


@on_a_loop
async def test_a_record_is_withheld_when_its_seed_would_tell_the_next_deal():
    async with hosted(dealt("human,human", seed="1")) as tabs:
        scarlett = tabs[SCARLETT].open()
        await scarlett.answer(do="accuse", cards=envelope("game.jsonl"))
        assert (scarlett.latest("record"), (await scarlett.get("record")).status) == (False, 403)
    # In a lobby, the seed also tells the deals of other tables, which outlive a restart too.
    async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
        assert (await tabs[SCARLETT].get("record")).status == 403
        await tabs[SCARLETT].open().until(event="ended")
        await tabs[SCARLETT].post("again", game=0)
        assert (await tabs[SCARLETT].until(game=1))["record"] is True


@on_a_loop
async def test_a_link_that_is_withdrawn_while_a_body_arrives_does_nothing():
    links = {"KEY": link_with()}

    async def slow_body():
        yield b"{"
        links.clear()
        yield b"}"

    async with httpx.AsyncClient(transport=httpx.ASGITransport(App(links, None))) as http:
        headers = {"Content-Type": "application/json"}
        address = "http://localhost/s/KEY/echo/a"
        assert (await http.post(address, content=slow_body(), headers=headers)).status_code == 404


@on_a_loop
async def test_a_body_that_stalls_is_refused(monkeypatch):
    async def stalled():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr("clue_web.server.app.BODY_SECONDS", 0.01)
    async with client(link_with()) as http:
        headers = {"Content-Type": "application/json"}
        assert (await http.post("echo/a", content=stalled(), headers=headers)).status_code == 408


def test_even_a_small_png_does_not_tell_where_it_was_taken():
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "12 Acacia Avenue"
    Image.new("RGB", (9, 9)).save("home.png", exif=exif)
    assert b"Acacia" in Path("home.png").read_bytes()
    assert b"Acacia" not in for_browser(Path("home.png"))[0]


@on_a_loop
async def test_the_odds_follow_the_notebook_into_the_next_game():
    series = dealt("human,human,human")
    series.keys.notes = "odds"
    async with hosted(series) as tabs:
        scarlett = tabs[SCARLETT].open()
        await scarlett.answer(do="accuse", cards=envelope("game.jsonl"))
        await scarlett.post("again", game=0)
        await scarlett.until(game=1)
        odds = (await scarlett.until("odds"))["odds"]["rows"]
    held = [row["seen"] == SCARLETT for row in scarlett.latest("notes")["rows"]]
    assert ([row[0] == 1 for row in odds], sum(held)) == (held, 6)


@on_a_loop
async def test_a_game_that_is_being_dealt_cannot_be_dealt_away():
    async with hosted(dealt("human,human")) as tabs:
        await tabs[SCARLETT].open().answer(do="accuse", cards=envelope("game.jsonl"))
        replies = await asyncio.gather(*(tabs[MUSTARD].post("again", game=n) for n in (0, 0, 1)))
    assert [reply.status for reply in replies] == [204, 409, 409]
    assert {path.name for path in Path().glob("*.jsonl")} == {"game.jsonl", "game-2.jsonl"}


@on_a_loop
async def test_any_link_has_its_routes_its_files_its_language_and_its_limit(write):
    write("own/app.js", "1")
    write("secret.txt", "2")
    async with client(link_with("fr", folder=Path("own"), max_body=9)) as http:
        upload = {"Content-Type": "application/octet-stream"}
        echoed = await http.post("echo/é", content=b"x" * 9, headers=upload)
        assert echoed.json() == {"word": "é", "size": 9}
        assert (await http.post("echo/a", content=b"x" * 10, headers=upload)).status_code == 413
        assert (await http.get("echo/a")).status_code == 405
        assert (await http.get("stream")).status_code == 404
        assert '<html lang="fr" data-words=' in (await http.get("")).text
        assert (await http.get("files/app.js")).text == "1"
        for path in (
            "files/%2e%2e/secret.txt",
            "files/",
            "files/%00",
            "../../static/%2e%2e/link.py",
        ):
            assert (await http.get(path)).status_code == 404
        named = (await http.get("file")).headers["content-disposition"]
        assert named == "attachment; filename*=UTF-8''Zo%C3%AB%27s.txt"
        replies = [await http.get(route) for route in ("refused", "illegal", "disk")]
    assert [(reply.status_code, reply.json()) for reply in replies] == [
        (409, {"error": "No.", "entry": 3}),
        (422, {"error": "Rule 6."}),
        (507, {"error": "Le disque de l’hôte a refusé l’enregistrement."}),
    ]


@pytest.mark.parametrize(
    ("address", "origin", "status"),
    [
        ("https://games.example.org/clue/s/KEY/", "https://games.example.org", 200),
        ("https://games.example.org/s/KEY/", "https://games.example.org", 200),
        ("http://127.0.0.1:2583/s/KEY/", "https://games.example.org", 200),
        ("http://127.0.0.1:2583/s/KEY/", "http://127.0.0.1:2583", 200),
        ("http://127.0.0.1:2583/s/KEY/", "https://games.example.org:8443", 403),
        ("https://games.example.org/clue/s/KEY/", "https://example.org", 403),
        ("https://games.example.org/clue/s/KEY/", "null", 403),
        ("https://other.example.org/clue/s/KEY/", "https://other.example.org", 403),
        ("https://games.example.org/chess/s/KEY/", "https://games.example.org", 404),
    ],
)
@on_a_loop
async def test_a_public_address_lets_in_its_own_host_and_origin_only(address, origin, status):
    async with client(link_with(), "https://games.example.org/clue/", address) as http:
        assert (
            await http.post("echo/a", json={}, headers={"Origin": origin})
        ).status_code == status


@on_a_loop
async def test_a_wrong_link_gets_a_page_in_the_browsers_language_and_a_bare_one_its_slash():
    headers = {"Accept": "text/html", "Accept-Language": "it-IT,de;q=0.8,en;q=0.5"}
    async with client(link_with(), "http://localhost/clue/") as http:
        lost = await http.get("http://localhost/clue/s/other/", headers=headers)
        assert (await http.get("http://localhost/s/KEY")).headers["location"] == "KEY/"
    assert (lost.status_code, "<h1>Du hast hier keinen Platz</h1>" in lost.text) == (404, True)
    assert 'href="../../static/css/base.css"' in lost.text


@on_a_loop
async def test_a_server_keeps_its_five_latest_trial_games():
    with Server(port=0) as server:
        tabs = []
        for _ in range(6):
            key = server.play(load_ruleset(), Plugins(), "human,logic").split("/")[-2]
            tabs.append(Tab(server.links[key]).open())
            await tabs[-1].answer(do="roll")
        assert await tabs[0].until("closed") == {"closed": "This table has been closed."}
        assert [tab.link in server.links.values() for tab in tabs] == [False] + [True] * 5


@on_a_loop
async def test_a_seat_that_was_waiting_to_count_lets_an_action_reach_the_screens_first(monkeypatch):
    slow_work, order = SlowWork(), []

    async def count():
        async with slow_work.turn():
            order.append("odds")

    # It stands still until the screens are told, however slow the machine is.
    clock = SimpleNamespace(monotonic=lambda: len(order))
    monkeypatch.setattr("clue_web.hosting.slow_work.time", clock)
    async with slow_work.turn():
        waiting = asyncio.create_task(count())
        await asyncio.sleep(0)
        slow_work.give_way()
    await asyncio.sleep(0)
    order.append("screens")
    await waiting
    assert order == ["screens", "odds"]
