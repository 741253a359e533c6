"""The lobby: setting a table up, joining it, and keeping many of them apart."""

import asyncio
import json
import re
import stat
import sys
from pathlib import Path
from random import Random

import pytest

from clue_core import BadFile, Plugins, Record, load_ruleset
from clue_web.link import STATIC, words_in
from clue_web.lobby import lobby
from clue_web.lobby.choices import Choices, Recipe, form_words
from clue_web.lobby.guests import likely_teams
from clue_web.lobby.saved import held_folder
from tests.web.hosting import MUSTARD, SCARLETT, WHITE, club, on_a_loop
from tests.web.secrecy import assert_no_secrets
from tests.web.serving import envelope

TROUBLE = """
from pathlib import Path
from threading import Event
from clue_core import Bot, hookimpl

class Stuck(Bot):
    def act(self, question):
        Event().wait()

@hookimpl
def clue_bots():
    return {"stuck": Stuck}

@hookimpl
def clue_roll(game):
    if game.ruleset.language == "de" and not Path("mended").exists():
        raise ValueError("kaputt")
"""


def said(reply):
    return reply.status, reply.json()["error"]


@on_a_loop
async def test_a_guest_is_told_of_text_that_is_not_in_the_tables_language():
    async with club() as night:
        french = await night.invite(edition="carnival", language="fr")
        [notice] = (await french.get("welcome")).json()["notices"]
        assert notice.startswith(
            "Ce jeu est en français, mais une partie de son texte est en anglais"
        )
        english = await night.invite(edition="carnival")
        assert (await english.get("welcome")).json()["notices"] == []


@on_a_loop
async def test_guests_join_and_the_game_starts_with_what_the_host_picked():
    async with club() as night:
        host = night.page.open()
        invitation = await night.invite(
            edition="cluedo", rules=["cards-only"], language="fr", bots=["expert"], notes="seen"
        )
        door = invitation.open()
        zoe = await night.join(invitation, " Zoe\u0308 ", WHITE)
        waiting = night.at(zoe).open()
        assert (await waiting.get("welcome")).json()["you"] == WHITE
        assert (await waiting.until("waiting"))["waiting"]["guests"][0]["name"] == "Zoë"
        await night.join(invitation, "<b>Bo</b>", "Professor Plum")
        await waiting.following  # Its stream ends, and the same link is now the seat.

        record = Record.read("lobby/table-1.jsonl")
        assert record.seats == {SCARLETT: "expert", WHITE: "human", "Professor Plum": "human"}
        assert (record.ruleset.name, record.ruleset.language, record.ruleset.layout) == (
            "Cluedo",
            "fr",
            None,
        )
        seat = night.at(zoe).open()
        assert (await seat.until(event="named"))["names"] == {
            WHITE: "Zoë",
            "Professor Plum": "<b>Bo</b>",
        }
        assert (await seat.get("hint")).status == 403
        await seat.answer(do="accuse", cards=envelope(record.path))
        await seat.until(event="ended")
        assert_no_secrets(seat.lines, WHITE, record.path)

        await host.until(tables=lambda it: it and it[0]["state"] == "over")
        late = await invitation.post("join", name="Cy", character=MUSTARD)
        assert said(late) == (409, "La partie a commencé.")
        assert zoe not in json.dumps([host.lines, door.lines])
        assert (await night.at(door.latest("waiting")["watch"]).open().until("you"))["you"] is None


@on_a_loop
async def test_what_a_guest_cannot_take_or_do():
    async with club() as night:
        invitation = await night.invite(people=3)
        ann = night.at(await night.join(invitation, "Ann", SCARLETT))
        tries = [
            ("ANN", WHITE),
            ("Bo", SCARLETT),
            (MUSTARD, WHITE),
            (" ", WHITE),
            ("B" * 41, WHITE),
        ]
        tries += [("Bo\x1b[2J", WHITE), (" YOU", WHITE), ("Bo", "Rope"), (7, WHITE)]
        assert [said(await invitation.post("join", name=n, character=c)) for n, c in tries] == [
            (409, "The name ANN is taken at this table. Choose another."),
            (409, "Somebody else has chosen Miss Scarlett."),
            (409, "The name Colonel Mustard is taken at this table. Choose another."),
            (422, "Give your name."),
            *[(422, "A name has at most 40 characters, and no hidden ones.")] * 2,
            (
                422,
                "The others will read your name too, and “YOU” would confuse them. Choose another.",
            ),
            (422, '"character" must be one of this edition\'s.'),
            (422, '"name" must be text.'),
        ]
        for page in (invitation, ann):
            for route in ("tables", "tables/1/start", "tables/1/close", "notes"):
                assert (await page.post(route, edition="classic")).status == 404


@on_a_loop
async def test_the_last_seat_goes_to_one_of_two_who_ask_at_once():
    async with club() as night:
        invitation = await night.invite(people=1, bots=["logic"])
        joins = (
            invitation.post("join", name=n, character=c) for n, c in (("A", WHITE), ("B", MUSTARD))
        )
        assert [reply.status for reply in await asyncio.gather(*joins)] == [200, 409]


@on_a_loop
async def test_a_plan_can_name_only_what_is_on_offer(write):
    write("mine.toml", 'name = "Mine"')
    async with club() as night:

        async def refusal(**plan):
            return said(
                await night.page.post("tables?language=es", **{"edition": "classic"} | plan)
            )

        assert await refusal(edition="mine.toml") == (422, '"mine.toml" is not on offer.')
        assert await refusal(rules=["opera"]) == (422, '"opera" is not on offer.')
        assert await refusal(bots=["human"]) == (422, '"human" is not on offer.')
        assert await refusal(people=7) == (
            422,
            "Este juego es para entre 2 y 6 participantes, bots incluidos.",
        )
        misfit = await refusal(edition="opera", rules=["snooping"], people=3)
        assert misfit == (422, "Desmarca «Cerraduras», que no encaja en esta partida.")
        preview = await night.page.post("preview", edition="classic", rules=["two-player"])
        assert preview.json()["players"] == [2, 2]
    assert sorted(path.name for path in Path("lobby").glob("*.json")) == ["lobby.json"]


def test_every_shipped_ruleset_and_bot_is_offered_with_words_of_its_own(write):
    plugins, warnings = Plugins(), []
    own = Recipe((write("mine.toml", 'name = "Mine"'),), ())
    choices = Choices(own, plugins)
    offered = choices.describe(choices.load_editions(warnings.append))
    editions, rules = ([it["id"] for it in offered[kind]] for kind in ("editions", "rules"))
    assert (editions[:5], warnings) == (["own", "classic", "orchid", "cluedo", "french"], [])
    assert {*editions, *rules} == {"own", *plugins.rulesets()}
    ids = [f"lobby.rule.{rule.replace('-', '_')}" for rule in rules]
    ids += [f"lobby.bot.{bot}" for bot in offered["bots"]]
    assert [it for it in ids if not {it, f"{it}.about"} <= {*offered["words"]["en"]}] == []


@on_a_loop
async def test_the_host_frees_a_seat_starts_early_renews_a_link_and_closes():
    async with club() as night:
        host, invitation = night.page, await night.invite(people=3)
        assert (await host.post("tables/1/start")).status == 409
        first, bo = (
            await night.join(invitation, "Ann", SCARLETT),
            await night.join(invitation, "Bo", WHITE),
        )
        waiting = night.at(first).open()
        assert (await host.post("tables/1/remove", player=SCARLETT)).status == 204
        assert await waiting.until("freed") == {"freed": True}
        assert (await night.at(bo).post("leave")).status == 204
        ann = await night.join(invitation, "Ann", SCARLETT)
        for key in (first, bo):
            assert said(await night.at(key).get("welcome")) == (404, "Your seat has been freed.")
        assert (await host.post("tables/1/start")).status == 204
        await night.lobby.tables[1].settled.wait()
        assert list(Record.read("lobby/table-1.jsonl").seats.values()) == [
            "human",
            "logic",
            "logic",
        ]

        assert night.lobby.tables[1].describe()["bots"] == ["logic", "logic"]

        lost = night.at(ann).open()
        await lost.until("ask")
        found = (await host.post("tables/1/new-link", player=SCARLETT)).json()["key"]
        await lost.following
        assert ann not in night.links
        seat = night.at(found).open()
        assert (await host.post("tables/1/hand-over", player=SCARLETT)).status == 204
        await seat.until(event="handed_over")

        assert (await host.post("tables/1/close")).status == 204
        assert await seat.until("closed") == {"closed": "This table has been closed."}
        others = [night.at(key) for key, link in night.links.items() if link is not host.link]
        assert {said(await it.get("")) for it in others} == {(404, "This table has been closed.")}
        assert (await host.post("tables", edition="classic", people=2)).json()["number"] == 2
    assert Record.read("lobby/table-1.jsonl").players[0] == SCARLETT


@on_a_loop
async def test_tables_and_notes_come_back_with_the_same_links(capsys):
    async with club() as night:
        ann, _ = await night.seat_two(rules=["cards-only"])
        seat = night.at(ann).open()
        await seat.answer(do="accuse", cards=envelope("lobby/table-1.jsonl"))
        await seat.post("again", game=0)
        await seat.post("mark", card="Rope", owner=MUSTARD, mark="no")
        await night.join(await night.invite(), "Cy", WHITE)
        await night.page.post("notes")
        keys = set(night.links)
        await night.invite()
    assert "stopped the server" in (await seat.until("closed"))["closed"]
    Path("lobby/table-3.json").write_text('{"plan": 3}')

    async with club() as night:
        assert set(night.links) == keys
        seat = night.at(ann).open()
        assert (await seat.until("you"))["game"] == 1
        assert (await seat.until("marks"))["marks"] == {"Rope": {MUSTARD: "no"}}
        await seat.answer(do="end")
        tables = (await night.page.open().until("tables"))["tables"]
        states = [(it["state"], [guest["name"] for guest in it["guests"]]) for it in tables]
        assert states == [("waiting", ["Cy"]), ("playing", ["Ann", "Bo"])]
    damaged = f"warning: table 3 cannot come back: {Path('lobby/table-3.json')}: is damaged ("
    assert capsys.readouterr().err.startswith(damaged)
    if sys.platform != "win32":
        assert {stat.S_IMODE(it.stat().st_mode) for it in Path("lobby").glob("*.json*")} == {0o600}


@pytest.mark.parametrize("edited", ['name = "Yours"', "not TOML"])
@on_a_loop
async def test_a_game_keeps_its_rules_when_their_file_has_changed(write, edited):
    async with club(own=(write("mine.toml", 'name = "Mine"'),)) as night:
        ann, _ = await night.seat_two(edition="own")
    write("mine.toml", edited)
    async with club() as night:
        seat = night.at(ann).open()
        assert (await seat.until("you"))["edition"]["name"] == "Mine"
        await seat.answer(do="roll")


RENAMED = 'name = "Yours"\n[rename]\n"Miss Scarlett" = "Miss Rose"'


@pytest.mark.parametrize("edited", [RENAMED, "[setup]\nmin_players = 5", "not TOML"])
@on_a_loop
async def test_a_waiting_table_keeps_the_rules_that_it_was_made_with(write, edited):
    async with club(own=(write("mine.toml", 'name = "Mine"\nextends = "carnival"'),)) as night:
        await night.invite(edition="own", bots=["logic"])
        table = night.lobby.tables[1].saved
        made_with = load_ruleset("mine.toml")
        first, second = made_with.characters[:2]
        ann = await night.join(night.at(table.invitation), "Ann", first)
    write("mine.toml", edited)
    async with club() as night:
        await night.join(night.at(table.invitation), "Bo", second)
        assert (await night.at(ann).open().until("you"))["you"] == first
    assert Record.read("lobby/table-1.jsonl").ruleset == made_with


@on_a_loop
async def test_an_older_table_with_no_copy_of_its_rules_frees_a_character_that_has_gone(write):
    async with club(own=(write("mine.toml", 'name = "Mine"'),)) as night:
        invitation = await night.invite(edition="own", people=3)
        ann = await night.join(invitation, "Ann", SCARLETT)
        await night.join(invitation, "Bo", WHITE)
    saved = json.loads(Path("lobby/table-1.json").read_bytes())
    write("lobby/table-1.json", json.dumps(saved | {"rules": None}))
    write("mine.toml", RENAMED)
    async with club() as night:
        assert said(await night.at(ann).get("")) == (404, "Your seat has been freed.")
        await night.join(night.at(saved["invitation"]), "Ann", "Miss Rose")
        assert [guest.name for guest in night.lobby.tables[1].saved.guests] == ["Bo", "Ann"]


@on_a_loop
async def test_a_table_whose_copy_of_its_rules_is_damaged_says_so(write, capsys):
    async with club() as night:
        await night.invite()
    saved = json.loads(Path("lobby/table-1.json").read_bytes())
    saved["rules"]["board"]["grid"] = "..."
    write("lobby/table-1.json", json.dumps(saved))
    async with club() as night:
        assert night.lobby.tables == {}
    assert "table-1.json: is damaged (its ruleset cannot be played: " in capsys.readouterr().err


@on_a_loop
async def test_one_browser_has_one_seat_until_the_host_gives_it_a_new_link():
    phone = "p" * 22

    async def seat_of(browser):
        return (await night.at(invitation).post("seat", browser=browser)).json()["key"]

    async def join(name, character):
        reply = await night.at(invitation).post(
            "join", name=name, character=character, browser=phone
        )
        return reply.json()["key"]

    async with club() as night:
        await night.invite()
        invitation = night.lobby.tables[1].saved.invitation
        assert await seat_of(phone) is None
        ann = await join("Ann", SCARLETT)
        assert await join("Bo", WHITE) == ann
        await night.join(night.at(invitation), "Cy", MUSTARD)
    async with club() as night:
        assert [await seat_of(it) for it in (phone, "q" * 22, None)] == [ann, None, None]
        assert await join("Ann", SCARLETT) == ann
        assert (await night.at(invitation).post("seat", browser="1")).status == 422
        await night.page.post("tables/1/new-link", player=SCARLETT)
        assert await seat_of(phone) is None


@on_a_loop
async def test_the_links_of_a_closed_table_say_so_after_a_restart(monkeypatch):
    monkeypatch.setattr(lobby, "MAX_CLOSED", 4)
    async with club() as night:
        await night.invite()
        forgotten = night.lobby.tables[1].saved.invitation
        ann, _ = await night.seat_two(language="de")
        for number in (1, 2):
            await night.page.post(f"tables/{number}/close")
        assert forgotten not in night.links
    async with club() as night:
        assert said(await night.at(ann).get("hint")) == (404, "Dieser Tisch wurde geschlossen.")
        assert len(night.links) == 5


@on_a_loop
async def test_notices_that_were_dismissed_stay_away_after_a_restart():
    async def notices():
        seat = night.at(ann).open()
        return (await seat.until("status"))["status"]["notices"]

    async with club() as night:
        invitation = await night.invite(people=3, rules=["cards-only"])
        guests = ("Ann", SCARLETT), ("Bo", MUSTARD), ("Cy", WHITE)
        ann, *_ = [await night.join(invitation, *guest) for guest in guests]
        suspect, *rest = envelope("lobby/table-1.jsonl")
        wrong = [WHITE if suspect == MUSTARD else MUSTARD, *rest]
        await night.at(ann).open().answer(do="accuse", cards=wrong)
    async with club() as night:
        assert "wrong" in " ".join(await notices())
        await night.at(ann).post("dismiss")
    async with club() as night:
        assert await notices() == []


@on_a_loop
async def test_guests_see_who_will_be_partners_before_the_start():
    plum, green = "Professor Plum", "Reverend Green"
    async with club() as night:
        invitation = await night.invite(rules=["teams"], bots=["logic", "logic"])
        await night.join(invitation, "Ann", plum)
        waiting = (await invitation.open().until("waiting"))["waiting"]
        assert waiting["teams"] == [[SCARLETT, WHITE], [MUSTARD, plum]]
        foreseen = (await invitation.post("teams", character=green)).json()["teams"]
        bo = await night.join(invitation, "Bo", green)
        began = await night.at(bo).open().until(event="began")
    assert foreseen == began["teams"] == [[SCARLETT, green], [MUSTARD, plum]]


def test_unequal_teams_are_not_foretold_when_the_first_player_is_drawn():
    ruleset = load_ruleset("teams", settings=["setup.first=random"])
    assert [len(likely_teams(ruleset, [WHITE], seats)) for seats in (4, 5)] == [2, 0]


@on_a_loop
async def test_a_solo_table_has_one_seat_and_comes_back():
    async with club() as night:
        refusal = await night.page.post("tables", edition="classic", rules=["solo"], people=2)
        assert said(refusal) == (422, "This game is for one player, with no bots.")
        ann = await night.join(await night.invite(rules=["solo"], people=1), "Ann", WHITE)
    async with club() as night:
        await night.at(ann).open().answer(do="accuse", cards=envelope("lobby/table-1.jsonl"))
        assert (await night.at(ann).post("again", game=0)).status == 204
        assert night.lobby.tables[1].state == "playing"


NO_BOARD = "It needs a board, and this game has none."


@pytest.mark.parametrize(
    ("edition", "ticked", "rule", "why"),
    [
        ("classic", ["cards-only"], "short-moves", NO_BOARD),
        ("classic", ["cards-only"], "snooping", NO_BOARD),
        ("classic", ["cards-only"], "powers", NO_BOARD),
        (
            "classic",
            ["show-all"],
            "holder-chooses",
            "Every matching card is shown in this game, so there is none to choose.",
        ),
        ("classic", ["together"], "teams", "Another rule that is ticked takes its place."),
        ("classic", ["solo"], "teams", "This game has too few players for its teams."),
        ("opera", [], "snooping", "It is made for another board than this edition's."),
        ("opera", [], "everyone-answers", "This game is played that way already."),
    ],
)
@on_a_loop
async def test_a_house_rule_that_would_do_nothing_is_named_with_why(edition, ticked, rule, why):
    async with club() as night:
        preview = (await night.page.post("preview", edition=edition, rules=ticked)).json()
        assert (preview["unfit"][rule], "second-chance" in preview["unfit"]) == (why, False)
        refusal = await night.page.post("tables", edition=edition, rules=[rule, *ticked], people=4)
        assert (refusal.status, refusal.json()["unfit"]) == (422, {rule: why})


@on_a_loop
async def test_a_rule_that_puts_some_of_the_editions_own_out_of_work_gets_a_caution():
    async with club() as night:
        preview = await night.page.post("preview", edition="opera", rules=["cards-only"])
    caution = "With it, some of this edition's own rules do nothing."
    assert preview.json()["cautions"] == {"cards-only": caution}


@pytest.mark.parametrize("rules", [[], ["short-moves"]])
@on_a_loop
async def test_a_broken_edition_is_blamed_and_not_the_house_rules(write, rules):
    async with club(own=(write("in/mine.toml", 'name = "Mine"'),)) as night:
        write("in/mine.toml", 'name = "Mine"\n[movement]\nexact = 3')
        refusal = (await night.page.post("tables", edition="own", rules=rules, people=2)).json()
    assert refusal["error"] == "This edition cannot be loaded. Mend mine.toml, and try again."
    assert refusal["detail"].startswith("mine.toml:3: movement.exact ")


@on_a_loop
async def test_a_table_whose_file_does_not_fit_its_record_stops_alone(write, capsys):
    async with club() as night:
        await night.seat_two(rules=["cards-only"])
    saved = Path("lobby/table-1.json")
    write(str(saved), saved.read_text(encoding="utf-8").replace(MUSTARD, "Nobody"))
    async with club() as night:
        assert (await night.page.open().until("tables"))["tables"][0]["state"] == "stopped"
    assert "table-1.json: has other people than table-1.jsonl" in capsys.readouterr().err


@on_a_loop
async def test_a_failing_plugin_or_a_stuck_bot_stops_only_its_own_table(write, capsys):
    async with club(write("trouble.py", TROUBLE)) as night:
        host = night.page.open()
        waiter = await night.join(await night.invite(people=1, bots=["stuck"]), "Cy", WHITE)
        await night.at(waiter).open().until("table")
        failing, _ = await night.seat_two(language="de")
        seat = night.at(failing).open()
        assert (
            await seat.post("answer", id=(await seat.until("ask"))["id"], do="roll")
        ).status == 409
        assert (await seat.until("closed"))["closed"].startswith("Das Spiel wurde angehalten")
        await host.until(tables=lambda it: it and it[0]["state"] == "stopped")
        assert "kaputt" not in json.dumps([seat.lines, host.lines])
        assert capsys.readouterr().err.startswith(
            'Table 2 has stopped: plugin "trouble": clue_roll'
        )

        await night.at((await night.seat_two())[0]).open().answer(do="roll")

        write("mended", "")
        await host.post("tables/2/start")
        await night.lobby.tables[2].settled.wait()
        await night.at(failing).open().answer(do="roll")
        assert (await host.post("tables/1/close")).status == 204


@on_a_loop
async def test_the_limits_on_tables_and_on_how_fast_they_are_made(monkeypatch):
    monkeypatch.setattr(lobby, "MAX_TABLES", 2)
    monkeypatch.setattr(lobby, "NEW_AT_ONCE", 4)
    monkeypatch.setattr(lobby, "NEW_PER_SECOND", 0)
    async with club() as night:

        async def statuses(count):
            asks = (night.page.post("tables", edition="classic", people=2) for _ in range(count))
            return sorted(reply.status for reply in await asyncio.gather(*asks))

        assert await statuses(3) == [200, 200, 409]
        for number in (1, 2):
            await night.page.post(f"tables/{number}/close")
        assert await statuses(2) == [200, 429]


@on_a_loop
async def test_a_lobby_has_twenty_notebooks_and_one_that_cannot_be_saved_is_not_made(monkeypatch):
    def full_disk(path, _):
        raise BadFile.at(path, None, "cannot be written")

    monkeypatch.setattr("tests.web.hosting.assistant_link", lambda *_, **__: None)
    async with club() as night:
        with monkeypatch.context() as patch:
            patch.setattr(lobby, "save", full_disk)
            assert (await night.page.post("notes")).status == 507
        assert [(await night.page.post("notes")).status for _ in range(21)] == [200] * 20 + [409]


@on_a_loop
async def test_the_link_of_closed_notes_speaks_of_notes():
    async with club() as night:
        key = (await night.page.post("notes")).json()["key"]
        await night.page.post("notes/1/close")
        assert said(await night.at(key).get("notes")) == (404, "No notes here")
    async with club() as night:
        assert said(await night.at(key).get("notes")) == (404, "No notes here")


@on_a_loop
async def test_a_table_whose_file_cannot_be_removed_stays_open():
    async with club() as night:
        invitation = await night.invite()
        Path("lobby/table-1.json").unlink()
        Path("lobby/table-1.json").mkdir()
        assert (await night.page.post("tables/1/close")).status == 507
        assert (list(night.lobby.tables), invitation.link in night.links.values()) == ([1], True)


def test_a_folder_has_one_lobby_at_a_time(write):
    with held_folder(Path("lobby")), pytest.raises(BadFile, match="is open in another lobby"):
        held_folder(Path("lobby")).__enter__()
    write("lobby/lobby.json", '{"key": "short"}')
    with pytest.raises(BadFile, match=r"lobby\.json: is damaged \(.*\)\. Mend it, or remove it"):
        held_folder(Path("lobby")).__enter__()


ODD = [None, True, 0, -1, 2, 10**30, 1.5, float("nan"), "", " ", "\0", "\ud800", "../x", "é" * 999]
ODD += [[], {}, [[]], [None], {"a": 1}, ["logic"] * 200, "Ann", SCARLETT, "roll", "Rope", "classic"]
USUAL = {
    "edition": "classic",
    "rules": [],
    "language": "fr",
    "people": 2,
    "bots": [],
    "notes": "odds",
}
FIELDS = {"name": "Di", "character": WHITE, "player": MUSTARD, "id": 6, "do": "roll", "game": 0}
FIELDS |= {
    "browser": None,
    "card": "Rope",
    "owner": MUSTARD,
    "mark": "no",
    "to": "Hall",
    "cards": [],
    "room": "Hall",
}


async def fuzz(seed, count):
    """Sends spoilt requests to every route of every link. Anything but a refusal is raised."""
    random, statuses = Random(seed), set()
    async with club() as night:
        for _ in range(count):
            if not {"playing", "waiting"} <= {it.state for it in night.lobby.tables.values()}:
                night.lobby._allowance._left = 2
                for number in list(night.lobby.tables):
                    await night.page.post(f"tables/{number}/close")
                await night.seat_two()
                await night.join(await night.invite(people=3), "Ann", SCARLETT)
            page = night.at(random.choice([key for key, it in night.links.items() if it.routes]))
            method, _, path = random.choice(list(page.link.routes)).partition(" ")
            numbers = [*night.lobby.tables, 1, 999, "x", "-1", "٣", "9" * 99]
            path = path.format_map(
                dict.fromkeys(("table", "notes", "key", "index", "part"), random.choice(numbers))
            )
            data = dict(USUAL if path in ("tables", "preview") else FIELDS)
            for key in random.sample(sorted(data), random.randint(0, 3)):
                data[key] = random.choice(ODD)
            body = json.dumps(data if random.random() < 0.9 else random.choice(ODD)).encode()
            body = body if random.random() < 0.9 else body[: random.randrange(len(body))]
            reply = await page.ask(method, f"{path}?language={random.choice(ODD)}&card=Rope", body)
            statuses.add(reply.status)
            assert "stopped" not in {table.state for table in night.lobby.tables.values()}
    return statuses


@on_a_loop
async def test_spoilt_requests_are_refused_and_stop_no_table():
    assert (
        {200, 204, 400, 409, 422} <= await fuzz(0, 1000) <= {200, 204, 400, 403, 404, 409, 422, 429}
    )


def test_every_sentence_that_is_said_is_in_the_catalogue_and_no_other():
    sources = (file for file in STATIC.parent.rglob("*") if file.suffix in (".py", ".js", ".html"))
    text = "".join(file.read_text(encoding="utf-8") for file in sources)
    used = set(re.findall(r'"((?:lobby|host)\.[a-z_.]+)"', text)) - {"lobby.json", "lobby.lock"}
    by_name = ("lobby.rule.", "lobby.bot.", "lobby.state.", "lobby.form.notes.")
    known = {it for it in form_words(words_in()) if it in used or not it.startswith(by_name)}
    assert used == known
