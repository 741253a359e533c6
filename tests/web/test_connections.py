"""Connections that say nothing, say it slowly or read nothing, and a tunnel that holds replies."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from clue_web import Link, Reply, Server
from clue_web.link import words_in
from clue_web.server import connections
from clue_web.server.server import _Uvicorn
from tests.web.browsing import PHONE, Person
from tests.web.hosting import MUSTARD, SCARLETT, on_a_loop
from tests.web.serving import recorded
from tests.web.tunnel import quick_tunnel

WARNING = (
    "warning: too many connections: idle ones are dropped, and if none is idle, new ones are "
    "refused.\n"
)


@pytest.mark.posix
@pytest.mark.parametrize(("hard", "errors"), [(256, WARNING), (1024, "")])
def test_a_game_goes_on_among_more_silent_connections_than_the_limit_of_files(
    serve, watch, stack, hard, errors
):
    import resource

    connections.room_for_connections()  # For this end of them.
    server = serve(
        *("--players", "human,human"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard)),
    )
    scarlett = watch(server.links[SCARLETT])
    question = scarlett.until("ask")
    address = "127.0.0.1", urlsplit(server.links[SCARLETT]).port
    for _ in range(400):
        stack.enter_context(socket.create_connection(address))
    mustard = watch(server.links[MUSTARD])
    scarlett.answer(question, do="roll")
    assert mustard.until(event="rolled")["player"] == SCARLETT
    assert server.interrupt()[1] == errors


@asynccontextmanager
async def small_server(room, routes):
    """Yields its listener, and a function that connects to it and sends some bytes."""
    writers = []
    with Server(port=0) as server:
        server.add(Link(Path("page.html"), routes, words_in()), "KEY")
        listener, stop = server._listener, asyncio.Event()
        listener.room = room

        async def connect(sent=b""):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.address.port)
            writer.write(sent)
            writers.append(writer)
            return reader, writer

        uvicorn = _Uvicorn(server._app, server.links, listener)
        serving = asyncio.create_task(uvicorn.serve_beside(stop.wait))
        try:
            yield listener, connect
        finally:
            for writer in writers:
                writer.transport.abort()
            stop.set()
            await serving


def asking(route):
    return f"GET /s/KEY/{route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode()


class SlowRoute:
    def __init__(self):
        self.asked, self.done = asyncio.Event(), asyncio.Event()

    async def answer(self, _):
        self.asked.set()
        await self.done.wait()
        return {"slow": True}


@on_a_loop
async def test_a_client_that_stalls_is_dropped_and_one_that_awaits_its_reply_is_not(monkeypatch):
    slow, huge = SlowRoute(), SlowRoute()

    async def get_huge(_):
        huge.asked.set()
        return Reply(bytes(32 << 20), "image/png")

    async with small_server(9, {"GET slow": slow.answer, "GET huge": get_huge}) as (door, connect):
        patient, _ = await connect(asking("slow"))
        await connect(asking("huge"))  # And never reads it.
        await connect()
        _, trickle = await connect(b"GET /s/KEY/ HTTP/1.1\r\nX: ")
        await asyncio.gather(slow.asked.wait(), huge.asked.wait())
        while len(door.connections) < 4:
            await asyncio.sleep(0)
        # Only now does time speed up, so that a busy machine cannot make a prompt client late.
        monkeypatch.setattr(connections, "STALL_SECONDS", 0.05)
        for connection in door.connections:
            connection._watchdog.cancel()
            connection._watch()
        while len(door.connections) > 1:
            with suppress(ConnectionError):
                if not trickle.is_closing():
                    trickle.write(b"x")
            await asyncio.sleep(0.01)
        slow.done.set()
        assert (await patient.read()).endswith(b'{"slow": true}')


@on_a_loop
async def test_a_server_with_no_idle_connection_refuses_in_one_line(capsys):
    slow = SlowRoute()
    async with small_server(1, {"GET slow": slow.answer}) as (_, connect):
        first, _ = await connect(asking("slow"))
        await slow.asked.wait()
        for _ in range(3):
            refusal = await (await connect())[0].read()
            assert refusal.startswith(b"HTTP/1.1 503 ")
            assert refusal.endswith(
                b"\nThe server has too many connections. Try again in a moment.\n"
            )
        slow.done.set()
        assert (await first.read()).startswith(b"HTTP/1.1 200 ")
    assert capsys.readouterr().err == WARNING


def test_a_game_is_played_through_a_tunnel_that_holds_the_reply_to_a_get(serve, visit, stack):
    tunnel = stack.enter_context(quick_tunnel())
    server = serve(
        *("--ruleset", "cards-only", "--players", "human,human", "--names", "Zoë,李"),
        *("--seed", "tunnel", "--public-url", f"http://127.0.0.1:{tunnel.server_port}/"),
    )
    tunnel.leads_to = int(re.search(r"Listening on 127.0.0.1:(\d+)", server.printed)[1])
    zoe, li = (Person(visit(link, PHONE)) for link in list(server.links.values())[:2])
    zoe.press("suggest")
    zoe.name_unknown_cards()
    zoe.submit("suggest")
    zoe.press("end")
    li.press("accuse")
    li.name_unknown_cards()
    li.submit("accuse")
    li.submit("confirm")
    expect(zoe.page.locator("#sheet .case-file")).to_be_visible()
    expect(zoe.page.locator("#sheet-title")).to_have_text("You win!")
    assert recorded("game.jsonl")[-1]["event"] == "ended"
