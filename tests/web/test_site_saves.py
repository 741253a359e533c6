"""What a visitor saved goes on as it was, whatever is exported later."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from clue_assistant import NotesFile
from clue_core import GameOptions, Plugins, Record, load_ruleset
from clue_web import write_site
from clue_web.site import device
from clue_web.site.archive import unpacked
from clue_web.site.notes_heading import notes_options
from tests.web.hosting import on_a_loop
from tests.web.visitor import visiting

RELEASE_2 = Path(__file__).parents[1] / "project" / "compatibility" / "release-2" / "site"
SITE = Path("site")
WEDDING = """
name = "The Wedding"
[rename]
"Miss Scarlett" = "{bride}"
[theme]
cover = "cover.png"
[look."{bride}"]
picture = "anna.png"
"""
SIXES = "from clue_core import hookimpl\n@hookimpl\ndef clue_roll(game):\n    return [6, 6]\n"
HAND = ["Aunt Anna", "Knife", "Rope", "Hall", "Study", "Lounge"]
TABLE = {"players": ["Ann", "Bo", "Cy"], "me": "Ann", "hand": HAND, "hand_sizes": [6, 6, 6]}
RED = (255, 0, 0)


@pytest.fixture
def export(write, monkeypatch):
    monkeypatch.setattr(device, "PACE", 0)

    def wedding(bride="Aunt Anna", photo="red", folder=SITE, **more):
        Image.new("RGB", (60, 40), photo).save("anna.png")
        Image.new("RGB", (60, 40), "teal").save("cover.png")
        write_site(folder, [write("wedding.toml", WEDDING.format(bride=bride))], **more)

    return wedding


async def go_on(visitor):
    """The game, its seat's key, the edition that the page is sent, and the open question."""
    game = await visitor.ask("home", "POST resume")
    key = game["people"][0]["key"]
    lines = await visitor.lines(key, until="ask")
    return game, key, lines[0]["edition"], next(line for line in lines if "ask" in line)


async def photo_of_anna(visitor, game, edition):
    (number,) = [card["picture"] for card in edition["cards"] if card["name"] == "Aunt Anna"]
    raw = await visitor.file("home", f"GET kept/{game['kept'][f'picture/{number}']}")
    return Image.open(io.BytesIO(raw)).convert("RGB").getpixel((0, 0))


@pytest.mark.parametrize("later", ["renamed", "lighthouse"])
@on_a_loop
async def test_a_game_keeps_its_board_pictures_and_plugins(export, write, later):
    export(plugin_files=[write("sixes.py", SIXES)])
    async with visiting(SITE) as visitor:
        plan = {"edition": "own", "bots": ["random"]}
        game = await visitor.ask("home", "POST new", {"plan": plan, "guests": [["", "Aunt Anna"]]})
        assert game["kept"] is None
        await visitor.lines(game["people"][0]["key"], until="ask")

    if later == "renamed":
        export("Aunt Berta", "blue")
    else:
        write_site(SITE, [later])
    async with visiting(SITE) as visitor:
        game, key, edition, question = await go_on(visitor)
        assert await photo_of_anna(visitor, game, edition) == RED
        assert edition["theme"]["cover"] in game["kept"]
        assert b'data-token="Aunt Anna"' in await visitor.file(key, "GET board.svg")
        await visitor.ask(key, "POST answer", {"id": question["id"], "do": "roll"})
        write("game.jsonl", await visitor.file("home", "GET record"))
    assert Record.read("game.jsonl").events[-1].dice == (6, 6)


# With no installed packages in reach, as in a browser.
ONE_REQUEST = """
import asyncio, json, sys
from types import SimpleNamespace
from clue_web.site.boot import start

async def ask(route):
    data = {"plan": {"edition": "own", "bots": ["random"]}, "guests": [["", "Miss Scarlett"]]}
    body = SimpleNamespace(to_bytes=json.dumps(data).encode)
    head, body = await start("saved", sys.path[0], None).answer("home", "POST", route, body)
    print(json.loads(head)["status"], json.loads(body).get("name") or body)

asyncio.run(ask(sys.argv[1]))
"""


def test_a_game_keeps_an_installed_plugin_that_the_next_export_lacks(write):
    def in_a_worker(route):
        for name, raw in unpacked((SITE / "python.bin").read_bytes()).items():
            write(f"{route}/{name}", raw)
        command = [sys.executable, "-SE", write(f"{route}/ask.py", ONE_REQUEST), route]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout + done.stderr

    write("installed/sixes.py", SIXES)
    write("installed/sixes-1.dist-info/METADATA", "Name: sixes\nVersion: 1\nLicense: Take it\n")
    write("installed/sixes-1.dist-info/entry_points.txt", "[clue]\nsixes = sixes\n")
    write("lucky.toml", 'name = "Lucky"\n[plugins.sixes]')
    export = [sys.executable, "-m", "clue_core", "export", "lucky.toml", "--site", SITE]
    subprocess.run(export, env=os.environ | {"PYTHONPATH": "installed"}, check=True)
    assert b"Take it" in (SITE / "licences.txt").read_bytes()
    assert in_a_worker("new") == "200 Lucky\n"
    write_site(SITE, ["classic"])
    assert in_a_worker("resume") == "200 Lucky\n"


@on_a_loop
async def test_notes_outlive_their_edition_and_open_in_deduce_as_downloaded(export, write, clue):
    export(plugin_files=[write("sixes.py", SIXES)])
    async with visiting(SITE) as visitor:
        await visitor.ask("home", "POST notes")
        await visitor.ask("notes", "POST start", TABLE)

    write_site(SITE, ["lighthouse"])
    async with visiting(SITE) as visitor:
        await visitor.ask("home", "POST notes")
        assert (await visitor.ask("notes", "GET notes"))["notes"]["table"]["hand"] == HAND
        text = await visitor.file("notes", "GET download")
        assert (await visitor.ask("notes", "POST upload", text))["notes"]["table"]["hand"] == HAND
    told = clue("deduce", write("elsewhere/notes.toml", text))
    assert (told.exit_code, told.stderr) == (0, "")
    assert "Aunt Anna" in told.stdout


@on_a_loop
async def test_earlier_notes_can_be_opened_downloaded_and_deleted(export):
    async def shelf():
        listed = (await visitor.ask("home", "GET notes"))["notes"]
        return [(it["file"], it["players"][0], it["open"]) for it in listed]

    export()
    async with visiting(SITE) as visitor:
        await visitor.ask("home", "POST notes")
        await visitor.ask("notes", "POST start", TABLE)
        await visitor.ask("notes", "POST start", TABLE | {"players": ["Di", "Ann", "Cy"]})
        assert await shelf() == [("notes.toml", "Di", True), ("notes-1.toml", "Ann", False)]
        assert b'"Ann", "Bo", "Cy"' in await visitor.file("home", "GET notes/notes-1.toml")

        await visitor.ask("home", "POST notes/notes-1.toml/reopen")
        assert (await visitor.ask("notes", "GET notes"))["notes"]["table"]["players"][0] == "Ann"
        assert await shelf() == [("notes.toml", "Ann", True), ("notes-1.toml", "Di", False)]
        await visitor.ask("home", "POST notes/notes-1.toml/delete")
        assert await shelf() == [("notes.toml", "Ann", True)]
        assert (await visitor.reply("home", "GET notes/.."))[0] == 404


ODD_NAMES = """
[rename]
Rope = 'The "Old" Rope = \\ {1}'
"Miss Scarlett" = "Zoë O'Hara #1"
[cards.extra]
"secret motives" = ["Love", "Money"]
[words]
suggestion = "{suspect} with {weapon} in {room}, for {secret motives}"
[sentences]
"notes.nothing" = "Nix."
"""


@pytest.mark.parametrize("edition", Plugins().rulesets())
def test_the_heading_of_notes_carries_an_edition(edition):
    own = load_ruleset(edition)
    options = notes_options(own.to_data())
    carried = options.ruleset()
    for key in ("name", "language", "cards", "setup", "board", "suggestion", "disproval", "words"):
        assert getattr(carried, key) == getattr(own, key)


def test_notes_with_odd_names_can_be_sent_to_another_site(write):
    own = load_ruleset(write("odd.toml", ODD_NAMES))
    table = {"players": ["Ann", "Bo"], "hand_sizes": [10, 9]}
    sent = NotesFile.start(Path("notes.toml"), notes_options(own.to_data()), table).text_to_send()
    received = NotesFile.receive(Path("other.toml"), GameOptions(), sent).notes
    assert (received.ruleset.cards, received.words.say("notes.nothing")) == (own.cards, "Nix.")


@pytest.mark.parametrize("known_from", ["the offline copy", "the folder", "the record"])
@on_a_loop
async def test_what_a_site_of_release_2_saved_goes_on(export, write, clue, known_from):
    """The saves are from Chromium. `files` has what is read of that site: no engine, no pages."""
    shutil.copytree(RELEASE_2 / "saved", "saved")
    offline = RELEASE_2 / "files" if known_from == "the offline copy" else None
    plugins = [write("sixes.py", SIXES)] if known_from == "the record" else []
    if known_from == "the folder":
        shutil.copytree(RELEASE_2 / "files", SITE)
        write_site(SITE, ["lighthouse"])
    export("Aunt Berta", "blue" if offline else "red", plugin_files=plugins)

    async with visiting(SITE, offline) as visitor:
        game, _, edition, question = await go_on(visitor)
        assert (game["name"], next(iter(question["ask"]))) == ("The Wedding", "move")
        assert await photo_of_anna(visitor, game, edition) == RED
        await visitor.ask("home", "POST notes")
        assert (await visitor.ask("notes", "GET notes"))["notes"]["table"]["hand"] == HAND
        earlier = await visitor.file("home", "GET notes/notes-1.toml")
    told = clue("deduce", write("elsewhere/notes.toml", earlier))
    assert (told.exit_code, told.stderr) == (0, "")
