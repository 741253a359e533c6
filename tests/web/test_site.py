"""The exported site: its files, and its games in Chromium, on Pyodide."""

import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from clue_core import BadFile, Plugins, Record
from clue_web import write_site
from clue_web.site import runtime
from tests.web.browsing import PHONE, Person, axe
from tests.web.static_host import pyodide_folder, static_host

PATIENCE = 180_000  # Milliseconds, for Python to start on a busy machine.

WEDDING = """
name = "{name}"
language = "fr"
[theme]
cover = "cover.jpg"
back = "back.png"
[look.Rope]
picture = "back.png"
"""
SIXES = """
from clue_core import hookimpl

@hookimpl
def clue_roll(game):
    return [6, 6]
"""
# With no installed packages in reach, as in a browser.
ALONE = """
import asyncio, json
from types import SimpleNamespace
from clue_web.site.boot import start

async def play():
    worker, lines = start(".", [], []), []

    async def ask(key, route, **data):
        body = SimpleNamespace(to_bytes=json.dumps(data).encode)
        head, body = await worker.answer(key, *route.split(), body)
        if body:
            print(json.loads(head)["status"])
        return body

    async def until(text):
        while not any(text in batch for batch in lines):
            await asyncio.sleep(0.01)

    plan = {"edition": "lighthouse", "bots": ["expert"], "notes": "odds", "language": "de"}
    game = await ask("home", "POST new", plan=plan, guests=[["", "Keeper Flint"]])
    key = json.loads(game)["people"][0]["key"]
    worker.follow(key, lines.append)
    await until('{"odds":')
    for route in ("hint", "board.svg", "emblems"):
        await ask(key, f"GET {route}")
    await ask(key, "POST hand-over", player="Keeper Flint")
    await ask(key, "POST hurry")
    await until('{"event": "ended"')
    await ask(key, "GET review")

asyncio.run(asyncio.wait_for(play(), 120))
"""


@pytest.fixture
def wedding(write):
    exif = Image.Exif()
    exif[0x010E] = "Our home address"
    Image.new("RGB", (3000, 2000), "teal").save("cover.jpg", exif=exif)
    Image.new("RGB", (50, 70), "red").save("back.png")
    return lambda name="La noce": write("wedding.toml", WEDDING.format(name=name))


def files_of(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def framed(page):
    """The page of the seat that is on the screen."""
    return page.wait_for_selector("iframe", timeout=PATIENCE).content_frame()


def test_a_site_is_the_same_each_time_and_tells_nothing_of_its_maker(wedding):
    for folder in ("one", "two"):
        write_site(Path(folder), [wedding('<b> $x \\"')])
    files = files_of("one")
    assert files == files_of("two")
    assert b"<h1>&lt;b&gt; $x &quot;</h1>" in files["index.html"]
    assert b"https://cdn.jsdelivr.net/pyodide/v314.0.8/full/pyodide.asm.wasm" in files["offline.js"]
    everything = b"".join(files.values()) + gzip.decompress(files["python.bin"])
    for private in ("Our home address", str(Path.cwd()), str(Path(__file__).parents[2])):
        assert private.encode() not in everything


def test_a_site_has_every_library_that_hints_reviews_and_bots_need(write):
    write_site(Path("site"))
    archive = io.BytesIO(gzip.decompress(Path("site/python.bin").read_bytes()))
    for name, size in json.loads(archive.readline()):
        write(f"python/{name}", archive.read(size))
    write("python/alone.py", ALONE)
    played = subprocess.run(
        [sys.executable, "-SE", "python/alone.py"], capture_output=True, text=True
    )
    assert (played.stderr, played.stdout.split()) == ("", ["200"] * 5)


def test_an_export_replaces_an_earlier_site_and_nothing_else(wedding, write):
    write("site/.git/HEAD", "kept")
    write_site(Path("site"), [wedding()])
    write("site/README.md", "kept")
    assert Path("site/s/own/picture/0").exists()
    write_site(Path("site"), ["cluedo"])
    assert not Path("site/s/own/picture/0").exists()
    assert files_of("site")[".git/HEAD"] == files_of("site")["README.md"] == b"kept"

    write("photos/me.jpg", "")
    with pytest.raises(BadFile, match=r"photos: has other files, such as me\.jpg"):
        write_site(Path("photos"), ["cluedo"])
    with pytest.raises(BadFile, match=r"has no pyodide\.mjs\. `npm install pyodide@"):
        write_site(Path("new"), ["cluedo"], pyodide=Path("photos"))
    assert not Path("new").exists()


def test_an_edition_plays_survives_a_reload_offline_and_gives_way_to_a_new_export(
    visit, wedding, write, stack, clue
):
    def export(name):
        more = {"plugin_files": [write("sixes.py", SIXES)], "pyodide": pyodide_folder()}
        write_site(Path("www/jeux/noce"), [wedding(name)], **more)

    export("La noce")
    host = stack.enter_context(static_host("www"))
    page = visit(f"{host.url}jeux/noce/", PHONE)
    page.set_default_timeout(PATIENCE)
    page.fill("[name=name]", "Zoë")
    expect(page.locator("#loading")).to_contain_text("Préparation du jeu")
    page.wait_for_function("() => document.querySelector('.cover').naturalWidth === 1400")
    page.get_by_role("button", name="Jouer").click()
    Person(framed(page)).press("roll")
    expect(framed(page).locator(".die[aria-label='6']")).to_have_count(2)

    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    host.is_down = True
    page.reload()
    table = framed(page)
    expect(table.locator(".die[aria-label='6']")).to_have_count(2, timeout=PATIENCE)
    table.wait_for_selector("#board svg")
    cover = "fetch(edition.theme.cover)"
    size = f"import('../../static/js/edition.js').then(({{edition}}) => {cover}).then(it => it.blob()).then(createImageBitmap).then(it => it.width)"
    assert table.evaluate(size) == 1400

    table.click("#open-menu")
    with page.expect_download() as download:
        table.click("#sheet:not([aria-disabled=true]) [data-do=record]")
    download.value.save_as("game.jsonl")
    record = Record.read("game.jsonl")
    assert (record.ruleset.name, record.events[-1].kind) == ("La noce", "rolled")
    resumed = clue("resume", "game.jsonl", "--plugin", "sixes.py", input="")
    assert (resumed.exit_code, resumed.stderr) == (0, "")

    export("Les noces d’or")
    host.is_down = False
    page.goto(f"{host.url}jeux/noce/")
    expect(page.locator("h1")).to_have_text("Les noces d’or", timeout=PATIENCE)
    expect(page.locator("#saved")).to_contain_text("La noce")
    assert len(page.evaluate("caches.keys()")) == 1
    assert axe(page) == []


def test_with_no_ruleset_friends_pass_a_phone_in_any_shipped_game(visit, stack, monkeypatch):
    cdn = stack.enter_context(static_host(pyodide_folder()))
    monkeypatch.setattr(runtime, "CDN", cdn.url)
    write_site(Path("www"))
    page = visit(stack.enter_context(static_host("www")).url, PHONE)
    page.set_default_timeout(PATIENCE)
    offered = "nodes => nodes.map(it => it.value)"
    names = page.locator("[name=edition] option, [name=rule]")
    names.first.wait_for(state="attached")
    assert set(names.evaluate_all(offered)) == set(Plugins().rulesets())

    page.select_option("[name=edition]", "orchid")
    page.click("summary")
    for rule in ("cards-only", "two-player"):
        page.check(f"[value={rule}]")
    page.click("[data-count=people] [data-by='1']")
    expect(page.locator(".status")).to_have_text("2 players in all.", timeout=PATIENCE)
    for box, name in zip(page.locator("[name=name]").all(), ("Ann", "Bo"), strict=True):
        box.fill(name)
    page.get_by_role("button", name="Play").click()

    hands, ready = [], "[data-settles]:not([aria-disabled=true]) > "
    for name, other in (("Ann", "Bo"), ("Bo", "Ann")):
        expect(page.locator("#reveal")).to_have_text(f"I am {name}", timeout=PATIENCE)
        assert (page.locator("iframe").count(), axe(page)) == (0, [])
        page.click(f"{ready}#reveal")
        person = Person(framed(page))
        person.press("suggest")
        person.name_unknown_cards()
        person.submit("suggest")
        person.press("end")
        hands.append(
            person.page.locator("#hand [data-card]").evaluate_all(
                "all => all.map(it => it.dataset.card)"
            )
        )
        expect(page.locator("#pass")).to_have_text(f"Pass the device to {other}")
        page.click("#pass:not([aria-disabled=true]) button")
    assert [len(hand) for hand in hands] == [7, 7]
    assert not {*hands[0]} & {*hands[1]}

    # Ann's accusation ends the game, right or wrong. Nobody sees the next deal unasked.
    page.click(f"{ready}#reveal")
    person = Person(framed(page))
    person.press("accuse")
    person.name_unknown_cards()
    person.submit("accuse")
    person.submit("confirm")
    person.page.locator("#sheet .case-file").wait_for()
    page.keyboard.press("Escape")
    person.press("again")
    for _ in ("dealt", "reloaded"):
        expect(page.locator("#reveal")).to_have_text("I am Ann", timeout=PATIENCE)
        assert page.locator("iframe").count() == 0
        page.reload()

    page.go_back()
    page.get_by_role("link", name="Open the assistant").click()
    expect(
        page.frame_locator("iframe").get_by_role("button", name="Start taking notes")
    ).to_be_visible(timeout=PATIENCE)

    second = page.context.new_page()
    second.goto(page.url)
    expect(page.locator("#stopped")).to_contain_text("now open in another tab")


def test_a_download_that_fails_is_told_with_a_way_to_try_again(browser, stack):
    write_site(Path("www"), ["classic"], pyodide=pyodide_folder())
    Path("www/pyodide/pyodide.asm.wasm").unlink()
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto(stack.enter_context(static_host("www")).url)
    expect(page.locator("#stopped")).to_contain_text("The game could not be loaded.")
    assert json.loads(Path("www/manifest.json").read_bytes())["display"] == "standalone"

    expect(page.locator("#unhosted")).to_be_hidden()
    page.goto(Path("www/index.html").absolute().as_uri())
    expect(page.get_by_text("cannot run from a folder")).to_be_visible()
