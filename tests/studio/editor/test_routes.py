import asyncio
import json
import os
import time
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import httpx
import pytest
from attrs import fields
from PIL import Image

from clue_core import Plugins, bundle, load_ruleset
from clue_studio.editor.edits import EDITS
from clue_studio.editor.routes import studio_link
from clue_studio.editor.workspace import Workspace
from clue_web import Request
from tests.steady import PATIENCE
from tests.studio.authoring import portrait, running_studio
from tests.studio.workbooks import BARN, SETUP, xlsx, zipped

PANES = ["cast", "board", "look", "words", "rules", "try", "share", "file"]


class Tab:
    """A page's requests, answered in this process."""

    def __init__(self, given, scratch):
        self.link = studio_link(Workspace(given, scratch, Plugins()), None)
        self.state = self.ask("GET", "state").json()

    def ask(self, method, path, body=b"", **query):
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        request = Request(method, path, {key: [it] for key, it in query.items()}, raw)
        return asyncio.run(self.link.answer(request))

    def post(self, path, /, **body):
        reply = self.ask("POST", path, {"version": self.state.get("version")} | body)
        if reply.status == 200 and "stamp" in reply.json():
            self.state = reply.json()
        return reply

    def put(self, path, value):
        return self.post("edit", do="put", **{"with": {"path": path, "value": value}})

    def start(self, **wanted):
        return self.post("start", **{"with": wanted})

    def finish(self, kind):
        while (job := self.ask("GET", f"trial/{kind}").json())["running"]:
            time.sleep(0.05)
        return job


@pytest.fixture
def tab(tmp_path_factory):
    return lambda given=None: Tab(given, tmp_path_factory.mktemp("scratch"))


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_opening_every_pane_changes_no_byte(tab, write):
    raw = b"\xef\xbb\xbf# mine\r\nextends  =  'frostbound'\r\nunknown = 1979-05-27\n[powers.X]\ndo = nan"
    page = tab(write("x.toml", raw))
    written = Path("x.toml").stat().st_mtime_ns
    assert [page.ask("GET", "state", pane=pane).status for pane in PANES] == [200] * 8
    assert (Path("x.toml").read_bytes(), Path("x.toml").stat().st_mtime_ns, files()) == (
        raw,
        written,
        ["x.toml"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "cards = { suspects = [], weapons = [], rooms = [] }",
        'extends = "frostbound"\ncards.rooms = []',
        'extends = "classic"\ncards.suspects = []',
        'cards.extra.motives = []\nsetup.detectives = ["Ann"]\naccusation.where = []',
        'extends = "carnival"\nboard.grid = "..."',
        'board.grid = "#"\nmovement.dice = "999d999"',
    ],
)
def test_every_pane_can_be_drawn_of_an_edition_that_is_far_from_playable(tab, write, text):
    page = tab(write("x.toml", text))
    for pane in PANES:
        state = page.ask("GET", "state", pane=pane).json()
        assert ("data" in state, state["problems"][0]["warning"]) == (True, False)


def test_an_edit_from_a_stale_tab_is_refused(tab, write):
    page = tab(write("x.toml", 'name = "A"\n'))
    seen = page.state
    assert page.put(["name"], "B").status == 200
    page.state = seen
    assert [
        page.put(["name"], "C").status,
        page.post("undo").status,
        page.post("text", text="").status,
    ] == [409] * 3
    assert Path("x.toml").read_text() == 'name = "B"\n'


def test_a_change_to_a_file_below_is_noticed(tab, write):
    write("below.toml", 'name = "A"')
    page = tab(write("x.toml", 'extends = "below.toml"'))
    assert page.ask("GET", "stamp").json()["stamp"] == page.state["stamp"]
    write("below.toml", 'name = "Another"')
    assert page.ask("GET", "stamp").json()["stamp"] != page.state["stamp"]


def test_a_file_that_is_not_toml_opens_as_text_and_can_be_mended(tab, write):
    page = tab(write("x.toml", "\nname = Cake"))
    assert page.state["problems"][0]["message"].startswith("x.toml:2: is not valid TOML")
    assert page.put(["name"], "B").status == 422
    page.post("text", text='name = "Cake"')
    assert (page.state["data"]["name"], page.state["problems"]) == ("Cake", [])


@pytest.mark.parametrize("given", ["opera", "OPERA", str(Plugins().rulesets()["opera"])])
def test_a_shipped_edition_is_only_ever_extended(tab, given):
    page = tab(given)
    assert (page.state["chosen"], page.put(["name"], "X").status) == ("opera", 422)
    page.start(source="edition", edition="opera", title="../Our: Night")
    assert files() == ["our-night/our-night.toml"]
    mine = load_ruleset(files()[0])
    assert (mine.name, mine.cards, mine.disproval.chooser) == (
        "../Our: Night",
        load_ruleset("opera").cards,
        "holder",
    )


def test_names_get_a_house_and_what_is_not_given_is_in_the_language(tab):
    page = tab("fête")
    assert (
        page.start(source="names", suspects="Zoë").json()["error"]
        == "Type 2 to 100 suspects, one on each line."
    )
    page.start(
        source="names",
        language="fr",
        suspects="Zoë\nDupont, Jr.",
        rooms="Cave, Grenier, Cour, Four",
    )
    cards = load_ruleset("fête.toml").cards
    assert (cards.suspects, cards.weapons[0], len(cards.rooms)) == (
        ("Zoë", "Dupont, Jr."),
        "Chandelier",
        4,
    )
    assert load_ruleset("fête.toml").look["Chandelier"].forms["the"] == "le Chandelier"


def test_too_many_rooms_for_a_house_are_said_to_have_none(tab):
    page = tab()
    page.start(source="names", rooms="\n".join(f"Cell {n}" for n in range(17)))
    assert page.state["remarks"] == ["The game has no board: it is played with cards alone."]


def test_a_spreadsheet_starts_an_edition_and_what_was_supplied_is_said(tab):
    page = tab()
    page.ask("POST", "source/layout/barn.csv", BARN.replace("W^", "Q").encode())
    page.ask("POST", "source/setup/barn.txt", SETUP.encode())
    assert page.start(source="spreadsheet").json()["error"].startswith('barn.csv:3: "Q" at row 2')
    page.ask("POST", "source/layout/barn.xlsx", xlsx(BARN))
    page.start(source="spreadsheet", title="Barn")
    assert page.state["remarks"][-1] == "Supplied starts for Œdipe."
    assert load_ruleset("barn/barn.toml").cards.rooms == ("Loft", "Café", "Yard", "Dairy")


def test_a_text_file_is_read_in_the_encoding_that_is_chosen(tab):
    page = tab()
    page.ask("POST", "source/layout/barn.csv", BARN.encode())
    page.ask("POST", "source/setup/barn.txt", SETUP.encode("windows-1252"))
    assert "Under “Letters of the file”" in page.start(source="spreadsheet").json()["error"]
    page.start(source="spreadsheet", title="Barn", encoding="windows-1252")
    assert "Café" in load_ruleset("barn/barn.toml").cards.rooms


@pytest.mark.parametrize("route", ["upload", "font"])
def test_a_file_that_cannot_be_used_is_named_as_the_author_knows_it(tab, write, route):
    reply = tab(write("x.toml", "")).ask("POST", f"{route}/IMG_0042.JPG", b"nothing")
    assert reply.json()["error"].startswith('"IMG_0042.JPG" cannot be used: ')


def test_a_zip_is_unpacked_into_a_new_folder_unless_a_path_leaves_it(tab, write):
    page = tab()
    page.ask("POST", "source/zip/x.zip", zipped({"edition.toml": "", "../x.png": ""}))
    assert "has a path that leaves it" in page.start(source="zip").json()["error"]
    assert list(Path().iterdir()) == []
    write("gift/mine.txt", "")
    assert (
        tab(write("gift.zip", bundle(load_ruleset("opera")))).state["data"]["name"]
        == load_ruleset("opera").name
    )
    assert "gift-2/edition.toml" in files()
    assert tab().state["files"] == [
        {"path": "gift-2/edition.toml", "title": "Last Night at the Aurelia"}
    ]


def test_only_a_listed_edition_can_be_opened(tab, write, monkeypatch):
    write("outside.toml", 'extends = "classic"')
    write("in/x.toml", 'extends = "classic"')
    monkeypatch.chdir("in")
    page = tab()
    assert [page.post("open", path=it).status for it in ("../outside.toml", "x.toml")] == [422, 200]


def test_a_photo_is_kept_small_and_without_its_place_inside_the_folder(tab, write):
    page = tab(write("x.toml", ""))
    exif = Image.Exif()
    exif[0x010E] = "at home"
    Image.new("RGB", (3000, 1500)).save(photo := BytesIO(), "JPEG", exif=exif)
    path = page.ask("POST", "upload/..\\..\\Aunt Zoë.py", photo.getvalue()).json()["path"]
    assert (path[:18], path[-4:], Image.open(path).size) == (
        "pictures/aunt-zoë-",
        ".jpg",
        (2400, 1200),
    )
    assert b"at home" not in Path(path).read_bytes()
    page.put(["look", "Hall", "picture"], path)
    assert page.ask("GET", page.state["pictures"][0]["address"]).media_type == "image/jpeg"
    for route in ("upload/a.png", "font/a.ttf"):
        assert page.ask("POST", route, b"<svg onload='x'/>").status == 422
    assert files() == [path, "x.toml"]


def test_nothing_is_written_or_served_through_a_path_that_leaves_the_folder(tab, write):
    page = tab(write("mine/x.toml", ""))
    Path("mine/pictures").symlink_to(Path.cwd())
    reply = page.ask("POST", "upload/a.png", Path(portrait("secret.png")).read_bytes())
    assert "leads out of the edition's folder" in reply.json()["error"]
    page.put(["look", "Hall", "picture"], "../secret.png")
    assert (page.state["pictures"], sorted(os.listdir())) == ([], ["mine", "secret.png"])  # noqa: PTH208


def test_no_python_is_loaded(tab, write):
    write("trap.py", "open('sprung', 'w')")
    page = tab(write("x.toml", ""))
    page.put(["plugins", "trap"], {})
    assert "is not installed" in page.state["problems"][0]["message"]
    page.put(["extends"], "trap.py")
    assert files() == ["trap.py", "x.toml"]


def test_slow_warnings_come_with_their_card(tab, write):
    portrait("tiny.png", size=(30, 40))
    page = tab(write("x.toml", 'look.plum.picture = "tiny.png"\nlook.Rope.text = "❤️🪢"'))
    found = {it["card"]: it["message"] for it in page.ask("GET", "inspect").json()["problems"]}
    assert "too small to print well" in found["Professor Plum"]
    assert "until you choose a font that has it" in found["Rope"]


def test_a_roll_reaches_what_the_engine_says(tab, write):
    reach = tab(write("x.toml", "")).ask("GET", "reach/0/0/2").json()
    assert reach == {"cells": [[4, 5], [4, 7], [5, 6]], "text": "A roll of 2 reaches 3 squares."}


def test_balance_and_the_lab_report_and_can_be_stopped(tab, write):
    page = tab(write("x.toml", 'movement.dice = "1d6"'))
    page.post("trial/balance", players=3, games=5000)
    page.post("stop/balance")
    assert "report" not in page.finish("balance")
    page.post("trial/balance", players=3, games=12)
    assert page.finish("balance")["report"]["heat"].startswith("<svg")
    assert page.ask("GET", "state", pane="try").json()["trials"]["rules"] == ["The dice: 1d6"]
    page.post("trial/lab", players=3, games=20, rule="The dice: 1d6")
    off, on = page.finish("lab")["report"]["rows"]
    assert (off[1], on[1]) == ("the rule off", "the rule on")
    assert float(off[2].split()[0]) < float(on[2].split()[0])  # One die makes a longer game.
    assert Path("x.toml").read_text() == 'movement.dice = "1d6"'


def test_the_lab_names_a_rule_that_never_fires(tab, write):
    page = tab(
        write(
            "x.toml",
            'board = false\nrules.Late = { on = "turn", if.at_least.round = 900, do = "out" }',
        )
    )
    page.post("trial/lab", players=3, games=4, rule="The rule “Late”")
    report = page.finish("lab")["report"]
    assert report["fired"] == [["Late", "never"]]
    assert report["lines"][-2].startswith("No character is clearly ahead or behind")


def test_a_reloaded_page_finds_its_run_and_a_new_question_replaces_it(tab, write):
    page = tab(write("x.toml", "board = false"))
    page.post("trial/balance", players=3, games=5000)
    [running] = page.ask("GET", "trials").json().values()
    assert (running["running"], running["title"]) == (True, "The balance with 3 players")
    page.post("trial/balance", players=5, games=2)
    assert page.finish("balance")["report"]["played"].startswith("2 games of 5 casual bots")


def test_a_number_inside_a_rule_is_found_and_changes_are_ranked(tab, write):
    late = 'rules.Late = { on = "turn", do = [{ do = ["out"], if.at_least.round = 3 }] }'
    page = tab(write("x.toml", f"board = false\n{late}"))
    number = "The rule “Late”: step 1, only if at least round"
    assert [number, 3] in page.ask("GET", "state", pane="try").json()["trials"]["numbers"]
    asked = {"players": 3, "games": 6, "measure": "out"}
    page.post("trial/number", **asked, number=number, values="1; 99", target="90")
    assert (
        "the nearest to 90% is 1: somebody is put out in 100.0%"
        in page.finish("number")["report"]["answer"]
    )
    page.post("trial/changes", **asked, changes=["Without the rule “Late”"])
    assert page.finish("changes")["report"]["rows"][0][1:3] == ["no rule “Late”", "0.0%"]


def test_a_doors_row_and_column_are_no_numbers_to_find(tab, write):
    page = tab(write("x.toml", "powers.Slam = { uses = 2, do = { shut = [4, 6] } }"))
    assert page.ask("GET", "state", pane="try").json()["trials"]["numbers"] == [
        ["The power “Slam”: times it may be used", 2],
        ["The most rounds in a game", 0],
    ]


def test_the_preview_is_of_the_pdf_and_the_zip_is_the_edition(tab, write):
    page = tab(write("x.toml", 'name = "Cake"'))
    parts = page.ask("GET", "state", pane="share").json()["parts"]
    printed = page.ask("POST", "print", {"without": parts[1:], "paper": "letter"}).json()
    assert Image.open(BytesIO(page.ask("GET", f"page/{printed['id']}/0/small").body)).size == (
        340,
        440,
    )
    pdf = page.ask("GET", f"pdf/{printed['id']}")
    assert (pdf.filename, pdf.body[:4]) == ("cake.pdf", b"%PDF")
    assert load_ruleset(write("x.zip", page.ask("GET", "export/zip").body)) == load_ruleset(
        "x.toml"
    )
    assert (
        "cake-site/index.html" in ZipFile(BytesIO(page.ask("GET", "export/site").body)).namelist()
    )


ODD = [
    *(None, True, False, 0, -1, 3, 10**30, 1.5, float("nan"), "", " ", "Hall", "Rope", "Miss Scarlett", "star", "room"),
    *("corridor", "powers", "\ud800", "\0", "{x}", "a\nb", [], {}, [7, 8], [0, 0], [-5, 10**9], [[7, 8], [9, 12]], ["Ann"]),
    *(["cards", "rooms"], ["cards", "extra", "x"], ["setup", "detectives"], ["board"], ["board", "grid"], ["board", "rooms"]),
    *(["extends"], ["rename"], ["look"], ["look", "Hall"], ["cards"], ["cards", "suspects", 0], ["powers", "A", "do"], ["powers"]),
    *(["rules", "A"], ["language"], ["words", "suggestion"], ["sentences", "game.claim"], ["theme", "ground"], ["plugins", "deck"]),
    *({"on": {"land": "x"}, "do": [{"draw": "y"}]}, [{"go": "Hall"}, "out"], {"a": {"b": {}}}, {"cards": {"rooms": []}}),
]  # fmt: skip


def fuzz(page, random, count):
    """Random edits, each made or refused whole. The page can always be drawn again."""
    file = Path(page.state["file"])
    for _ in range(count):
        name, before = random.choice([*EDITS, *["put"] * 8]), file.read_bytes()
        for _ in range(25):  # Most are refused at once, so try for one that is not.
            given = {
                it.name: random.choice(ODD)
                for it in fields(EDITS[name][0])
                if random.random() < 0.9
            }
            reply = page.post("edit", do=name, pane=random.choice(PANES), **{"with": given})
            if reply.status == 200:
                break
            assert (reply.status, file.read_bytes()) == (422, before)
        if "data" not in page.state or random.random() < 0.3:
            page.post("undo")


@pytest.mark.parametrize("seed", range(3))
def test_no_edit_crashes_or_half_changes_the_file(tab, write, seed):
    page = tab(write("x.toml", "# mine\n"))
    fuzz(page, Random(seed), 15)
    while page.state["undo"]:
        page.post("undo")
    assert (files(), Path("x.toml").read_bytes()) == (["x.toml"], b"# mine\n")


def test_the_running_studio_has_the_tables_guards_and_limits(write):
    with (
        running_studio(write("x.toml", 'movement.dice = "1d6"')) as link,
        httpx.Client(trust_env=False, timeout=PATIENCE) as client,
    ):
        assert link.startswith(("http://127.0.0.1:", "http://localhost:"))
        assert "default-src 'none'" in client.get(link).headers["content-security-policy"]
        raw = {"Content-Type": "application/octet-stream"}
        replies = [
            client.get(link[:-3] + "xx/state"),
            client.get(link + "state", headers={"Host": "elsewhere.example"}),
            client.post(link + "undo", json={}, headers={"Origin": "http://elsewhere.example"}),
            client.get(link + "files/%2e%2e/routes.py"),
            client.post(link + "text", json={"text": "#" * 2**20}),
            client.post(link + "upload/a.png", content=bytes(200 * 2**20 + 1), headers=raw),
            client.post(link + "edit", content=b"[" * 100_000, headers=raw),
        ]
        assert [reply.status_code for reply in replies] == [404, 403, 403, 404, 413, 413, 400]
        table = client.post(link + "play", json={"players": 3}).json()["link"]
        assert client.get(table).status_code == 200
        # A trial that is still running must not spoil the studio's quiet end.
        wanted = {"players": 3, "games": 5000, "rule": "The dice: 1d6"}
        assert client.post(link + "trial/lab", json=wanted).json()["running"]
    assert files() == ["x.toml"]


def test_an_edition_is_left_for_another_unless_the_studio_was_started_for_it(tab, write):
    page = tab()
    page.start(source="edition", title="One")
    page.post("leave")
    assert page.state["files"] == [{"path": "one/one.toml", "title": "One"}]
    page.start(source="edition", title="Two")
    assert (page.state["file"], page.state["undo"]) == ("two.toml", None)
    assert tab(write("x.toml", "")).post("leave").status == 422


def test_a_refusal_to_print_names_no_flag(tab, write):
    reply = tab(write("x.toml", 'name = "🎂"')).ask("POST", "print", {})
    assert reply.json()["error"].endswith('". Change the text or the font.')


def test_what_a_spreadsheet_lacks_is_supplied_in_the_edition_s_language(tab):
    page = tab()
    page.ask("POST", "source/layout/barn.csv", BARN.encode())
    page.start(source="spreadsheet", title="Granja", language="es")
    ruleset, spanish = load_ruleset("granja/granja.toml"), load_ruleset("spanish")
    assert ruleset.cards.weapons == spanish.cards.weapons
    assert ruleset.look["Cuerda"].forms["the"] == "la Cuerda"
