"""The files that each release stored still open."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from clue_core import HUMAN, Record, SeatFile, load_ruleset, resume, to_json
from clue_web import write_site
from clue_web.site import device
from tests.tools.store_records import missing, store
from tests.web.hosting import club, on_a_loop
from tests.web.serving import Screen, Server, envelope
from tests.web.visitor import visiting

FORMAT_1 = Path(__file__).with_name("format-1")
RELEASE_2 = FORMAT_1.with_name("release-2")  # Still format 1, with further keys and events.
RELEASE_3 = FORMAT_1.with_name("release-3")
RECORDS = sorted(FORMAT_1.parent.glob("*/records/*.jsonl"))


def within(old, new):
    """Whether all of the old data is in the new, which may have further keys."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_a_ruleset_of_format_1():
    resolved = tomllib.loads((FORMAT_1 / "resolved.toml").read_text(encoding="utf-8"))
    for name in ("ruleset.toml", "resolved.toml"):
        assert within(resolved, load_ruleset(FORMAT_1 / name).to_data())


def test_notes_of_format_1(clue):
    odds = json.loads(clue("deduce", FORMAT_1 / "notes.toml", "--json").stdout)
    assert odds["solution"] == ["Colonel Mustard", "Revolver", "Library"]
    assert odds["cards"]["Wrench"]["South"] == odds["cards"]["Ballroom"]["East"] == 1
    assert odds["cards"]["Miss Scarlett"]["East"] == pytest.approx(3 / 14)


@pytest.mark.parametrize(("name", "asked"), [("finished", None), ("unfinished", "Miss Scarlett")])
def test_a_record_of_format_1_opens_whole_and_resumes(name, asked):
    path = Path(shutil.copy(FORMAT_1 / f"{name}.jsonl", "game.jsonl"))
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert within(lines, list(map(to_json, Record.read(path).events)))
    with resume(path) as table:
        assert (table.question and table.question.player) == asked


@pytest.mark.parametrize("stored", RECORDS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_record_of_each_ruleset_and_plugin_opens_whole_and_plays_on(stored, clue):
    path = Path(shutil.copy(stored, "game.jsonl"))
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert within(lines, list(map(to_json, Record.read(path).events)))
    assert clue("replay", path).exit_code == 0
    with resume(path) as table:
        assert bool(table.ended) == stored.stem.endswith(".finished")
        if not table.ended:
            assert table.seats[table.question.player] == HUMAN
            table.hand_over(table.question.player, "logic")
            table.play_bots()
    assert path.read_bytes().startswith(stored.read_bytes())
    with resume(path) as table:
        assert table.ended


def test_each_released_ruleset_and_plugin_has_its_records():
    assert list(missing()) == [], "python -m tests.tools.store_records"


@pytest.mark.parametrize("name", ["carnival.finished", "carnival.unfinished"])
def test_the_command_stores_records_that_pass(name, clue):
    stored = Path(f"{name}.jsonl")
    store(load_ruleset("carnival"), stored)
    test_a_record_of_each_ruleset_and_plugin_opens_whole_and_plays_on(stored, clue)


def test_a_served_game_goes_on_with_its_links_and_marks():
    for name in ("served.jsonl", "served.jsonl.seats.json"):
        shutil.copy(FORMAT_1 / name, name)
    saved = SeatFile(Path("served.jsonl")).read()
    assert saved["marks"] == {"Miss Scarlett": {"Rope": {"Colonel Mustard": "maybe"}}}
    with Server("--resume", "served.jsonl", "--port", 0) as server:
        for player, key in saved["browser"]["seats"].items():
            assert server.links[player].endswith(f"/s/{key}/")
        screen = Screen(server.links["Miss Scarlett"])
        assert "end" in screen.until("ask")["ask"]
        assert saved["marks"]["Miss Scarlett"] in [line.get("marks") for line in screen.lines]
        screen.close()


@pytest.mark.parametrize("release", [RELEASE_2, RELEASE_3], ids=lambda path: path.name)
def test_the_zip_of_an_edition(release):
    resolved = tomllib.loads((release / "resolved.toml").read_text(encoding="utf-8"))
    edition = load_ruleset(release / "edition.zip")
    assert within(resolved, edition.to_data())
    assert edition.pictures["Zoë"].read_bytes().startswith(b"\x89PNG")
    assert within(resolved, load_ruleset(release / "resolved.toml").to_data())


def test_notes_of_the_second_release(clue):
    cards = json.loads(clue("deduce", RELEASE_2 / "notes.toml", "--json").stdout)["cards"]
    assert (
        cards["Ballroom"]["East"] == cards["Wrench"]["South"] == cards["Library"]["envelope"] == 1
    )


@on_a_loop
async def test_a_lobby_of_the_second_release_goes_on_with_its_links(capsys):
    folder = Path(shutil.copytree(RELEASE_2 / "lobby", "lobby"))
    playing, waiting = (json.loads((folder / f"table-{n}.json").read_bytes()) for n in (1, 2))
    for _ in ("migrated", "opened again"):
        async with club() as night:
            assert (
                "roll"
                not in (await night.at(playing["guests"][0]["key"]).open().until("ask"))["ask"]
            )
            zoe = night.at(waiting["guests"][0]["key"])
            assert (await zoe.get("welcome")).json()["you"] == "Mrs. White"
    async with club() as night:
        await night.join(night.at(waiting["invitation"]), "Bo", "Professor Plum")
    rules = Record.read(folder / "table-2.jsonl").ruleset
    assert (rules.language, rules.disproval.show, capsys.readouterr().err) == ("fr", "all", "")


def test_notes_of_the_third_release(clue):
    odds = json.loads(clue("deduce", RELEASE_3 / "notes.toml", "--json").stdout)

    def owners(card):
        return [owner for owner, share in odds["cards"][card].items() if share]

    assert [owners(card) for card in ("Rope", "Wrench", "Lounge", "Library")] == [
        ["East"],
        ["East", "South"],
        ["East", "South"],
        ["East", "envelope"],
    ]
    assert not odds["exact"]


@on_a_loop
async def test_a_lobby_of_the_third_release_goes_on_with_its_links_and_score(capsys):
    folder = Path(shutil.copytree(RELEASE_3 / "lobby", "lobby"))
    names = ("lobby", "table-1", "table-2")
    lobby, playing, waiting = (json.loads((folder / f"{it}.json").read_bytes()) for it in names)
    async with club() as night:
        ann = night.at(playing["guests"][0]["key"]).open()
        await ann.answer(do="accuse", cards=envelope(folder / "table-1-2.jsonl"))
        score = (await ann.until(score=bool))["score"]
        assert [(row["name"], row["wins"]) for row in score["rows"]] == [("Ann", 2), ("Bo", 0)]

        (closed,), (freed,) = lobby["closed"], waiting["freed"]
        assert night.links[closed].title == "Dieser Tisch wurde geschlossen."
        assert night.links[freed].invitation == waiting["invitation"]
        invitation = night.at(waiting["invitation"])
        found = await invitation.post("seat", browser="z" * 22)
        assert found.json()["key"] == waiting["guests"][0]["key"]
        await night.join(invitation, "Bo", "Professor Plum")
    rules = Record.read(folder / "table-2.jsonl").ruleset
    assert (rules.language, rules.setup.teams, capsys.readouterr().err) == ("fr", 2, "")


@on_a_loop
async def test_what_a_site_of_the_third_release_saved_goes_on_in_another_edition(monkeypatch):
    monkeypatch.setattr(device, "PACE", 0)
    shutil.copytree(RELEASE_3 / "site" / "saved", "saved")
    write_site(Path("site"), ["lighthouse"])
    async with visiting("site") as visitor:
        game = await visitor.ask("home", "POST resume")
        key, (digest,) = game["people"][0]["key"], game["kept"].values()
        assert (await visitor.file("home", f"GET kept/{digest}")).startswith(b"\x89PNG")
        question = next(it for it in await visitor.lines(key, until="ask") if "ask" in it)
        await visitor.ask(key, "POST answer", {"id": question["id"], "do": "roll"})
        Path("game.jsonl").write_bytes(await visitor.file("home", "GET record"))
        await visitor.ask("home", "POST notes")
        await visitor.ask("home", "POST notes/notes-1.toml/reopen")
        notes = (await visitor.ask("notes", "GET notes"))["notes"]
    rolled = Record.read("game.jsonl").events[-1]
    assert (game["name"], rolled.player, rolled.dice) == ("The Wedding", "Aunt Anna", (6, 6))
    assert notes["table"]["hand"][0] == "Aunt Anna"
