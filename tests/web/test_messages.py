"""`static/messages.d.ts` against what Python really sends, as judged by `tsc`.

Each message becomes a literal of its declared type, so a key too many fails like one too few.
"""

import asyncio
import html
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

from clue_core import Plugins, Record
from clue_studio.editor.routes import studio_link
from clue_studio.editor.workspace import Workspace
from clue_web import write_site
from clue_web.hosting.edition import Edition
from clue_web.hosting.routes import replay_link
from clue_web.link import STATIC
from clue_web.page import Replay
from tests.web.browsing import need_browser
from tests.web.hosting import MUSTARD, SCARLETT, Tab, club, dealt, hosted, on_a_loop
from tests.web.visitor import visiting

JAVASCRIPT = Path(__file__).parents[2] / ".ci" / "javascript"
CARDS = [SCARLETT, "Knife", "Hall"]
TABLE = {
    "players": ["Ann", "Bo", "Cy"],
    "me": "Ann",
    "hand": [MUSTARD, "Rope", "Wrench", "Hall", "Study", "Lounge"],
    "hand_sizes": [6, 6, 6],
}


class Heard:
    """Messages by their type. Of those with one shape, the first is kept."""

    def __init__(self):
        self.messages = defaultdict(dict)

    def add(self, kind, *messages):
        for message in messages:
            self.messages[kind].setdefault(_shape(message), message)

    def table_lines(self, *lines):
        for line in lines:  # Apart, since an event may have any key and would excuse the rest.
            self.add("EventLine" if "event" in line else "TopicLine", line)

    async def reply(self, page, tab, route, address=None, **data):
        method, path = route.split()
        reply = await tab.ask(method, address or path, json.dumps(data).encode())
        assert reply.status == 200, reply.body
        self.add(f'Replies["{page}"]["{route}"]', reply.json())
        return reply.json()

    def as_typescript(self):
        rows = [f"import type * as m from {json.dumps(str(STATIC / 'messages'))};"]
        for kind, messages in self.messages.items():
            rows += [f"({json.dumps(it)}) satisfies m.{kind};" for it in messages.values()]
        return "\n".join(rows)


def _shape(value):
    if isinstance(value, dict):
        return frozenset((key, _shape(inner)) for key, inner in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else type(value)


async def a_game(heard, edition, *settings):
    """A person follows some hints, and leaves the rest to a bot. Then the record is replayed."""
    record = Path(f"{edition}.jsonl")
    series = dealt("human,novice,novice", edition, settings=settings, record=record, seed="types")
    series.keys.notes = "odds"
    async with hosted(series) as tabs:
        (you, tab), onlooker = next(iter(tabs.items())), tabs["onlooker"].open()
        tab.open()
        heard.add("Refusal", (await tab.get("review")).json())
        for _ in range(12):
            question = await tab.until("ask", event="ended")
            if "ask" not in question:
                break
            hint = await heard.reply("table", tab, "GET hint")
            reply = await tab.post("answer", id=question["id"], **hint["answer"])
            assert reply.status == 204, reply.body
        card = series.table.ruleset.cards.all[0]
        await tab.post("mark", card=card, owner="envelope", mark="maybe")
        await heard.reply("table", tab, "GET sentence", f"sentence?card={card}")
        await heard.reply("table", tab, "GET emblems")
        await tab.post("hand-over", player=you)
        await onlooker.until(event="ended")
        await heard.reply("table", tab, "GET review", "review?full")
        heard.table_lines(*tab.lines, *onlooker.lines)

    read = Record.read(record)
    replay = Replay(read, read.ruleset, None, spoil=True, level="deduced")
    tab = Tab(replay_link(replay, Edition(read.ruleset, Plugins()), None)).open()
    await tab.until("steps")
    await heard.reply("table", tab, "GET moment/{after}", f"moment/{replay.steps[-1]}")
    heard.table_lines(*tab.lines)


async def a_lobby(heard):
    async with club() as night:
        host = night.page.open()
        await heard.reply("lobby", host, "POST preview", edition="classic")
        await heard.reply("lobby", host, "POST notes")
        table = await heard.reply("lobby", host, "POST tables", edition="classic", people=2)
        invitation = night.at(table["key"]).open()
        await heard.reply("invitation", invitation, "GET welcome")
        for name, character in (("Ann", SCARLETT), ("Bo", MUSTARD)):
            await heard.reply("invitation", invitation, "POST join", name=name, character=character)
        await host.until(tables=lambda tables: tables and tables[0]["state"] == "playing")
        route = "POST tables/{table}/new-link"
        link = await heard.reply("lobby", host, route, "tables/1/new-link", player=SCARLETT)
        await (guest := night.at(link["key"]).open()).until("away")
        heard.table_lines(*guest.lines)
        heard.add("LobbyLine", *host.lines)
        heard.add("InvitationLine", *invitation.lines)


async def a_site(heard):
    write_site(Path("site"), ["classic"])
    front = Path("site/index.html").read_text(encoding="utf-8")
    heard.add("Site", json.loads(html.unescape(re.search('data-site="(.*?)"', front)[1])))
    async with visiting("site") as visitor:
        home = Tab(visitor.worker._links["home"]).open()
        plan = {"edition": "own", "bots": ["logic"]}
        await heard.reply("site", home, "POST new", plan=plan, guests=[["Ann", SCARLETT]])
        await heard.reply("site", home, "POST resume")
        await home.post("notes")
        notes = Tab(visitor.worker._links["notes"])
        await heard.reply("assistant", notes, "GET notes")
        await heard.reply("assistant", notes, "POST form")
        state = await heard.reply("assistant", notes, "POST start", **TABLE)
        await heard.reply("assistant", notes, "GET edition")
        await heard.reply("assistant", notes, "POST answers", by="Bo", cards=CARDS)
        await heard.reply("assistant", notes, "GET why", "why?card=Hall")
        for entry in ({"by": "Ann", "suggested": CARDS}, {"player": "Bo", "has": "Knife"}):
            change = {"version": state["notes"]["version"], "entry": entry}
            state = await heard.reply("assistant", notes, "POST entry", **change)
        await heard.reply("site", home, "GET notes")
        heard.add("SiteLine", *home.lines)


async def a_studio(heard):
    Path("game.toml").write_text('name = "Plum"\npowers.Nap = { player = "plum", do = "out" }')
    workspace = Workspace("game.toml", Path("scratch"), Plugins())
    tab = Tab(studio_link(workspace, None))
    await heard.reply("studio", tab, "POST old-name", old="Plum", new="Pear")
    removal = {"do": "remove-card", "with": {"name": "Professor Plum"}, "pane": "board"}
    state = (await tab.post("edit", version=workspace.file.version(), **removal)).json()
    assert state["loose_ends"]
    heard.add("StudioState", state, workspace.state("try"))
    rule = workspace.state("try")["trials"]["rules"][0]
    for kind in ("balance", "lab"):
        await tab.post(f"trial/{kind}", players=3, games=2, rule=rule)
    while any(job.progress()["running"] for job in workspace.jobs.values()):
        await asyncio.sleep(0.05)
    jobs = await heard.reply("studio", tab, "GET trials")
    assert ["report" in job for job in jobs.values()] == [True, True]


@on_a_loop
async def test_every_message_has_its_declared_type():
    need_browser(["npx"], "npm")
    heard = Heard()
    await a_game(heard, "lighthouse", "timer.turn=3600", "disproval.chooser=holder")
    await a_game(heard, "carnival")
    await a_lobby(heard)
    await a_site(heard)
    await a_studio(heard)
    Path("heard.ts").write_text(heard.as_typescript(), encoding="utf-8")

    typescript = re.search(r"typescript@[\d.]+", JAVASCRIPT.read_text(encoding="utf-8"))[0]
    npx = ["npx", "--yes", "--prefer-offline", "--package", typescript]
    command = [*npx, "tsc", "--noEmit", "--strict", "--lib", "es2023,dom", "heard.ts"]
    checked = subprocess.run(command, capture_output=True, text=True)
    faults = {re.sub(r"^heard\.ts\S* ", "", line) for line in checked.stdout.splitlines()}
    assert not faults, "Change messages.d.ts to match:\n" + "\n".join(sorted(faults))
    assert checked.returncode == 0, checked.stderr
