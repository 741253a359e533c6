"""The exported site: its files, and its games in Chromium, on Pyodide."""

import errno
import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from clue_core import BadFile, Plugins, Record
from clue_web import write_site
from clue_web.site import runtime
from clue_web.site.archive import unpacked
from tests import steady
from tests.web.browsing import PHONE, Person, axe
from tests.web.static_host import pyodide_folder, static_host

ROOT = Path(__file__).parents[2]
PATIENCE = steady.PATIENCE * 1000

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
# As iOS does to a page in the background: the connection that is used next has been closed.
CLOSE_THE_DATABASE = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
}"""
HEAR_THE_WORKER = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", () => (window.heard = true));
  }
};"""
BACK_OF_A_CARD = """async () => {
  const image = new Image();
  image.src = document.documentElement.style.getPropertyValue("--back").match(/blob:[^"]*/)[0];
  await image.decode();
  return image.naturalWidth;
}"""
# With no installed packages in reach, as in a browser.
ALONE = """
import asyncio, json, sys
from types import SimpleNamespace
from clue_web.site.boot import start

async def play():
    worker, lines = start(".", "python", None), []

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
    assert not {"click", "html"} & {*sys.modules}, "The first roll need not wait for these."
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


@pytest.fixture(scope="module")
def classic_site(tmp_path_factory):
    write_site(folder := tmp_path_factory.mktemp("site"), ["classic"], pyodide=pyodide_folder())
    return folder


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
    assert b"https://cdn.jsdelivr.net/pyodide/v314.0.7/full/pyodide.asm.wasm" in files["offline.js"]
    everything = b"".join(files.values()) + gzip.decompress(files["python.bin"])
    for private in ("Our home address", str(Path.cwd()), str(ROOT)):
        assert private.encode() not in everything


def test_a_site_has_every_library_that_hints_reviews_and_bots_need(write):
    write_site(Path("site"))
    for name, raw in unpacked(Path("site/python.bin").read_bytes()).items():
        write(f"python/{name}", raw)
    write("python/alone.py", ALONE)
    played = subprocess.run(
        [sys.executable, "-SE", "python/alone.py"], capture_output=True, text=True
    )
    assert (played.stderr, played.stdout.split()) == ("", ["200"] * 5)


def test_a_site_hyphenates_its_own_names_with_no_dictionary(write):
    write_site(Path("site"), [write("a.toml", 'language = "de"\nrename.Rope = "Hochzeitstorte"')])
    for name, raw in unpacked(Path("site/python.bin").read_bytes()).items():
        write(f"python/{name}", raw)
    code = "import clue_drawing as d; print(*d.long_words(['Hochzeitstorte'], 'de').values())"
    ran = subprocess.run([sys.executable, "-SE", write("python/a.py", code)], capture_output=True)
    assert (ran.stderr, ran.stdout.strip()) == (b"", b"['Hoch', 'zeits', 'torte']")


def test_an_export_replaces_an_earlier_site_and_nothing_else(wedding, write):
    write("site/.git/HEAD", "kept")
    write_site(Path("site"), [wedding()])
    write("site/README.md", "kept")
    assert Path("site/s/own/picture/0").exists()
    write_site(Path("site"), ["cluedo"])
    assert not Path("site/s/own/picture/0").exists()
    assert files_of("site")[".git/HEAD"] == files_of("site")["README.md"] == b"kept"

    write("site/s/own/picture/0", "mine")
    with pytest.raises(BadFile, match=r"picture.0: already exists"):
        write_site(Path("site"), [wedding()])

    write("photos/me.jpg", "")
    with pytest.raises(BadFile, match=r"photos: has other files, such as me\.jpg"):
        write_site(Path("photos"), ["cluedo"])
    with pytest.raises(BadFile, match=r"has no pyodide\.mjs\. `npm install pyodide@"):
        write_site(Path("new"), ["cluedo"], pyodide=Path("photos"))
    assert not Path("new").exists()


def test_an_edition_plays_survives_a_reload_offline_and_gives_way_to_a_new_export(
    visit, wedding, write, stack, clue
):
    more = {"plugin_files": [write("sixes.py", SIXES)], "pyodide": pyodide_folder()}
    write_site(Path("www/jeux/noce"), [wedding()], **more)
    host = stack.enter_context(static_host("www"))
    page = visit(f"{host.url}jeux/noce/", PHONE)
    page.set_default_timeout(PATIENCE)
    page.fill("[name=name]", "Zoë")
    expect(page.locator("#loading")).to_contain_text("Préparation du jeu")
    page.wait_for_function("() => document.querySelector('.cover').naturalWidth === 1400")
    page.get_by_role("button", name="Jouer").click()
    person = Person(framed(page))
    page.workers[0].evaluate(CLOSE_THE_DATABASE)
    person.press("roll")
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

    # The next export has another name for a suspect, another cover, and no plugin.
    renamed = f'{WEDDING.format(name="Les noces d’or")}[rename]\n"Miss Scarlett" = "Berthe"'
    Image.new("RGB", (30, 20), "pink").save("cover.jpg")
    write_site(Path("www/jeux/noce"), [write("wedding.toml", renamed)], pyodide=pyodide_folder())
    host.is_down = False
    page.goto(f"{host.url}jeux/noce/")
    expect(page.locator("h1")).to_have_text("Les noces d’or", timeout=PATIENCE)
    expect(page.locator("#saved")).to_contain_text("La noce")
    assert len(page.evaluate("caches.keys()")) == 1
    assert axe(page) == []

    page.click("#saved a")
    table = framed(page)
    table.wait_for_selector("#board [data-token='Miss Scarlett']")
    expect(table.locator(".die[aria-label='6']")).to_have_count(2)
    assert table.evaluate(BACK_OF_A_CARD) == 50

    # Even a site that will not start gives up what was saved.
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    host.cut["pyodide.asm.wasm"] = "drop"
    page = page.context.new_page()
    page.goto(f"{host.url}jeux/noce/")
    with page.expect_download(timeout=PATIENCE) as download:
        page.get_by_role("link", name="Télécharger game.jsonl").click(timeout=PATIENCE)
    assert Record.read(download.value.path()).events == record.events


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
    page.check("[value=teams]")
    expect(page.locator(".team")).to_have_count(2)
    page.uncheck("[value=teams]")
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
    for is_reloaded in (False, True):
        if is_reloaded:
            page.reload()
        expect(page.locator("#reveal")).to_have_text("I am Ann", timeout=PATIENCE)
        assert page.locator("iframe").count() == 0

    page.go_back()
    page.get_by_role("link", name="Open the assistant").click()
    expect(
        page.frame_locator("iframe").get_by_role("button", name="Start taking notes")
    ).to_be_visible(timeout=PATIENCE)

    second = page.context.new_page()
    second.goto(page.url)
    expect(page.locator("#stopped")).to_contain_text("now open in another tab")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "half uploaded"),
        ("python_stdlib.zip", "drop"),
        ("python.bin", "drop"),
        ("pyodide.asm.js", "drop"),
        ("shelf.js", "drop"),
    ],
)
def test_a_download_that_fails_is_told_with_a_way_to_try_again(
    browser, stack, classic_site, file, fault
):
    host = stack.enter_context(static_host(shutil.copytree(classic_site, "www")))
    (path,) = Path("www").rglob(file)
    if fault == "missing":
        path.unlink()
    elif fault == "half uploaded":
        path.write_bytes(path.read_bytes()[:4_000_000])
    else:
        host.cut[file] = fault
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto(host.url)
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("The game could not be loaded.", timeout=PATIENCE)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()


def test_a_failure_is_told_that_comes_before_the_pages_scripts(browser, stack, classic_site):
    def once_the_worker_has_spoken(route):
        page.wait_for_function("() => window.heard", timeout=PATIENCE, polling=20)
        route.continue_()

    page = stack.enter_context(browser.new_context()).new_page()
    broken = "postMessage({ broken: 'early' })"
    page.route("**/worker.js", lambda it: it.fulfill(body=broken, content_type="text/javascript"))
    page.route("**/site/main.js", once_the_worker_has_spoken)
    page.add_init_script(HEAR_THE_WORKER)
    page.goto(stack.enter_context(static_host(classic_site)).url, timeout=PATIENCE)
    expect(page.locator("#stopped")).to_contain_text("The game could not be loaded.")


def test_a_download_that_stalls_is_told_until_it_goes_on(browser, stack, classic_site):
    host = stack.enter_context(static_host(shutil.copytree(classic_site, "www")))
    script = Path("www/static/site/worker-downloads.js")
    script.write_text(script.read_text().replace("20_000", "200"))
    host.cut["python.bin"] = "stall"
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto(host.url)
    expect(page.locator("#loading")).to_contain_text("The download has stopped.", timeout=PATIENCE)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    host.goes_on.set()
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()


def test_a_site_that_is_opened_from_its_folder_says_why_it_cannot_run(browser, stack, classic_site):
    page = stack.enter_context(browser.new_context()).new_page()
    page.goto((classic_site / "index.html").as_uri())
    expect(page.get_by_text("cannot run from a folder")).to_be_visible()


def test_a_site_carries_the_licences_of_all_that_is_in_it(classic_site):
    text = (classic_site / "licences.txt").read_text(encoding="utf-8-sig")
    _, *parts = re.split(r"={80}\n(.*)\n={80}\n", text)
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    named = {title.split()[0].lower().replace("-", "_") for title in licences}
    tops = {
        re.split(r"[/.]", name)[0] for name in unpacked((classic_site / "python.bin").read_bytes())
    }
    assert {top for top in tops if not top.startswith("clue_")} - named == {
        "attr",
        "edition",
        "export",
    }
    assert [title for title, body in licences.items() if len(body) < 500] == []
    assert "Mozilla Public License" in licences["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences["Python"]
    assert b'href="licences.txt"' in (classic_site / "index.html").read_bytes()


def test_a_file_that_cannot_be_written_is_named_and_the_export_can_be_run_again(monkeypatch, write):
    def until_the_disk_is_full(path, raw):
        if raw.startswith(b"\x1f\x8b"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, raw)

    write_bytes = Path.write_bytes
    with monkeypatch.context() as patched:
        patched.setattr(Path, "write_bytes", until_the_disk_is_full)
        with pytest.raises(BadFile, match=r"python\.bin: cannot be written: No space left"):
            write_site(Path("site"), ["classic"])
    write("site/icon-180.png", "half")
    write_site(Path("site"), ["classic"])
    assert json.loads(Path("site/manifest.json").read_bytes())["display"] == "standalone"


def test_an_old_browser_is_told_on_every_page(browser, stack, classic_site):
    pages = [it for it in ROOT.glob("plugins/**/*.html") if b"<script" in it.read_bytes()]
    assert len(pages) >= 6
    assert [it for it in pages if b"js/old-browser.js" not in it.read_bytes()] == []

    page = stack.enter_context(browser.new_context()).new_page()
    page.route("**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(stack.enter_context(static_host(classic_site)).url)
    expect(page.locator("#old-browser")).to_have_count(0)
    page.add_init_script("delete window.DecompressionStream")
    page.reload()
    expect(page.locator("#old-browser")).to_contain_text("Safari 16.5, Chrome 112 or Firefox 121")
