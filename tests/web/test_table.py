"""A live table, through its routes."""

import json
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import httpx
from PIL import Image

from clue_core import End, Lineup, load_ruleset, record_path, resume
from tests.steady import PATIENCE
from tests.web.secrecy import assert_no_secrets
from tests.web.serving import envelope, recorded

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
CARDS_ONLY = ("--ruleset", "cards-only")

WHISPER = """
from clue_core import Ask, Turn, hookimpl

@hookimpl
def clue_react(game, event):
    if isinstance(event, Turn) and event.player == "Miss Scarlett":
        return [Ask("Colonel Mustard", "Tea?", ["Yes", "No"]) for _ in range({times})]
"""


def test_each_link_is_sent_its_own_events_numbered_without_gaps(serve, watch):
    server = serve(*CARDS_ONLY, "--players", "human,human,logic", "--notes", "odds")
    assert list(server.links) == [SCARLETT, MUSTARD, "Onlookers"]
    assert "For friends' phones, add --host 0.0.0.0." in server.printed
    assert all(re.fullmatch(r"http://127.0.0.1:\d+/s/.{22}/", x) for x in server.links.values())
    scarlett, mustard, onlooker = map(watch, server.links.values())
    assert onlooker.until("odds")["odds"]["rows"][0] == [0.28, 0.28, 0.28, 0.17]
    assert onlooker.http.get("review").status_code == 409

    question = scarlett.until("ask")
    assert scarlett.http.get("hint").json()["answer"]["do"] == "suggest"
    assert mustard.http.get("hint").status_code == 409
    scarlett.answer(question, do="suggest", cards=["Rope", "Hall", "Professor Plum"])
    scarlett.answer(scarlett.until("ask"), do="end")
    mustard.answer(mustard.until("ask"), do="accuse", cards=envelope("game.jsonl"))

    for you, screen in ((SCARLETT, scarlett), (MUSTARD, mustard), (None, onlooker)):
        screen.until(event="ended")
        assert_no_secrets(screen.lines, you, "game.jsonl")
        assert screen.numbers == list(range(1, len(screen.events) + 1))
    assert mustard.events[-1]["said"].startswith("You win by solving the case.")
    assert len(onlooker.http.get("review").json()["lines"]) == 3
    assert onlooker.http.get("review?full").json()["lines"][0].startswith("Turn 1: ")


def test_a_private_question_changes_nothing_on_an_onlookers_screen(serve, watch, write):
    def sent(times):
        plugin = write(f"{times}/whisper.py", WHISPER.format(times=times))
        flags = ("--plugin", plugin, "--set", "timer.turn=600", "--record", f"{times}.jsonl")
        server = serve("--players", "human,human", "--seed", 1, *flags)
        scarlett, mustard, onlooker = map(watch, server.links.values())
        assert onlooker.until("clock")["clock"]["player"] == SCARLETT
        for _ in range(times):
            question = mustard.until("ask")
            assert (question["ask"], question["text"]) == ({"choose": ["Yes", "No"]}, "Tea?")
            mustard.answer(question, do="choose", option="No")
        question = scarlett.until("ask")
        scarlett.answer(question, do="roll")
        onlooker.until(event="rolled")
        lines = re.sub(r'"seconds": [\d.]+', "", json.dumps(onlooker.lines))
        return question["id"], onlooker.numbers, lines

    assert sent(0) == sent(2)


def test_a_double_tap_acts_once_and_bad_requests_change_nothing(serve, watch):
    server = serve("--players", "human,human", "--notes", "seen")
    scarlett, mustard, onlooker = map(watch, server.links.values())
    number = scarlett.until("ask")["id"]
    roll, before = {"id": number, "do": "roll"}, Path("game.jsonl").read_bytes()
    as_json = {"Content-Type": "application/json"}

    def status(path="answer", method="POST", screen=scarlett, **more):
        return screen.http.request(method, path, **more).status_code

    refused = {
        "stale": status(json=roll | {"id": number - 1}),
        "out of turn": status(screen=mustard, json=roll),
        "onlooker": status(screen=onlooker, json=roll),
        "no seat": status("../aaaaaaaaaaaaaaaaaaaaaé/answer", json=roll),
        "no id": status(json={"do": "roll"}),
        "a timeout": status(json=roll | {"do": "timeout", "clock": "turn"}),
        "a list to do": status(json=roll | {"do": []}),
        "half a surrogate": status(
            content=json.dumps(roll | {"do": "move", "to": "\ud800"}), headers=as_json
        ),
        "a list": status(json=[roll]),
        "not JSON": status(content=b"\xff{", headers=as_json),
        "deep": status(content=b"[" * 60_000, headers=as_json),
        "large": status(json=roll | {"more": "x" * 70_000}),
        "large, in chunks": status(content=iter([b" " * 70_000]), headers=as_json),
        "a form": status(data=roll),
        "another origin": status(json=roll, headers={"Origin": "http://example.test"}),
        "another site": status("stream", "GET", headers={"Sec-Fetch-Site": "cross-site"}),
        "another name": status(json=roll, headers={"Host": "example.test"}),
        "no such mark": status("mark", json={"card": "Rope", "owner": MUSTARD, "mark": "x"}),
        "no such card": status("mark", json={"card": "Axe", "owner": MUSTARD, "mark": "no"}),
        "not over": status("again", json={"game": 0}),
        "no hints": status("hint", "GET"),
        "no such event": status("stream?after=-1", "GET"),
        "no such picture": status("picture/0", "GET"),
        "a huge number": status("picture/" + "9" * 5000, "GET"),
    }
    assert refused == {
        "stale": 409,
        "out of turn": 409,
        "onlooker": 403,
        "no seat": 404,
        "no id": 422,
        "a timeout": 422,
        "a list to do": 422,
        "half a surrogate": 422,
        "a list": 400,
        "not JSON": 400,
        "deep": 400,
        "large": 413,
        "large, in chunks": 413,
        "a form": 415,
        "another origin": 403,
        "another site": 403,
        "another name": 403,
        "no such mark": 422,
        "no such card": 422,
        "not over": 409,
        "no hints": 403,
        "no such event": 400,
        "no such picture": 404,
        "a huge number": 400,
    }
    illegal = scarlett.post("answer", roll | {"do": "end"})
    assert illegal.json() == {"error": "Rule 6: A player in a corridor must roll."}
    assert Path("game.jsonl").read_bytes() == before

    with ThreadPoolExecutor() as taps:
        assert sorted(taps.map(lambda _: status(json=roll), range(4))) == [204, 409, 409, 409]
    assert [line["event"] for line in recorded("game.jsonl")].count("rolled") == 1

    page = scarlett.http.get("")
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'se")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert page.headers["referrer-policy"] == "no-referrer"
    assert scarlett.post("answer", roll).headers["cache-control"] == "no-store"

    tabs = [watch(server.links[MUSTARD]) for _ in range(32)]
    assert [tab.response.status_code for tab in tabs] == [200] * 31 + [429]
    assert server.interrupt()[1] == ""


def test_old_links_and_marks_outlive_a_kill_another_game_and_the_terminal(serve, watch):
    server = serve(*CARDS_ONLY, "--players", "human,logic")
    link = server.links[SCARLETT]
    screen = watch(link)
    first = screen.until("ask")
    screen.answer(first, do="accuse", cards=envelope("game.jsonl"))
    assert [screen.post("again", {"game": 0}).status_code for _ in range(2)] == [204, 409]
    screen.until(game=1)
    question = screen.until("ask")
    assert screen.post("answer", {"id": first["id"], "do": "end"}).status_code == 409
    screen.post("mark", {"card": "Rope", "owner": MUSTARD, "mark": "maybe"})
    server.kill()

    seats = Path("game-2.jsonl.seats.json")
    assert stat.S_IMODE(seats.stat().st_mode) == 0o600
    assert json.loads(seats.read_text())["marks"] == {SCARLETT: {"Rope": {MUSTARD: "maybe"}}}
    with resume(Path("game-2.jsonl")) as table:
        table.act(End())

    again = serve("--resume", new=False)
    assert again.links == server.links
    woken = watch(link, **{"Last-Event-ID": str(question["id"])})
    assert woken.until("marks") == {"marks": {"Rope": {MUSTARD: "maybe"}}}
    assert woken.events[0].items() >= {"event": "turn", "player": MUSTARD}.items()
    assert woken.numbers[0] == question["id"] + 1
    woken.until("ask")

    assert again.interrupt() == (
        f"To go on, with the same links: clue serve --resume {Path('game-2.jsonl').absolute()}\n",
        "",
    )
    assert again.process.returncode == 0
    assert "stopped the server" in woken.until("closed")["closed"]


def test_a_table_stopped_between_games_goes_on_and_keeps_its_records_name(serve, watch):
    with Lineup(load_ruleset(), "human,human") as lineup:
        lineup.table(record=record_path()).close()  # Another game, older and unfinished.
    server = serve(*CARDS_ONLY, "--players", "human,logic", "--names", "Ann")
    link = server.links[f"Ann ({SCARLETT})"]
    for game, record in enumerate(("game.jsonl", "game-2.jsonl")):
        screen = watch(link)
        screen.answer(screen.until("ask"), do="accuse", cards=envelope(record))
        server.kill()
        server = serve("--resume", *["game.jsonl"] * game, new=False)
        assert watch(link).post("again", {"game": game}).status_code == 204
    assert watch(link).until(event="named")["names"] == {SCARLETT: "Ann"}
    assert {it.name for it in Path().glob("*.jsonl")} == {
        "game.jsonl",
        "game-2.jsonl",
        "game-3.jsonl",
    }


def test_a_game_begun_elsewhere_goes_on_here_and_its_clock_runs_out(serve, watch):
    ruleset = load_ruleset(settings=["timer.turn=1"])
    with Lineup(ruleset, "human,human") as lineup:
        lineup.table(record=Path("begun.jsonl")).close()
    server = serve("--resume", "begun.jsonl", "--port", 0, new=False)
    screen = watch(server.links[SCARLETT])
    question = screen.until("ask")
    assert 0 <= screen.until("clock")["clock"]["seconds"] <= 1
    assert screen.until(event="timed_out")["said"] == "You ran out of time."
    assert screen.post("answer", {"id": question["id"], "do": "roll"}).status_code == 409
    # Colonel Mustard has not opened his link, so no clock runs for him.
    assert screen.until("clock") == {"clock": None}


def test_a_silent_bot_or_phone_stalls_neither_the_server_nor_ctrl_c(serve, watch):
    server = serve("--bot", "slow=sleep 60", "--players", "slow,human")
    screen = watch(server.links[MUSTARD])
    assert screen.until("table")["table"]["current"] == SCARLETT
    assert screen.post("mark", {"card": "Rope", "owner": SCARLETT, "mark": "no"}).status_code == 204
    assert screen.post("answer", {"id": 4, "do": "roll"}).status_code == 409

    url = screen.http.base_url
    with socket.create_connection((url.host, url.port), timeout=PATIENCE) as phone:
        head = f"POST {url.path}mark HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
        head += "Content-Type: application/json\r\nExpect: 100-continue\r\n\r\n"
        phone.sendall(head.encode())
        assert b" 100 " in phone.recv(100)  # The server now waits for a body that never comes.
        printed, errors = server.interrupt()
    assert printed.endswith("--resume game.jsonl --bot 'slow=sleep 60'\n")
    assert errors == ""


def test_a_failing_plugin_tells_the_terminal_and_not_the_table(serve, watch, write):
    source = "from clue_core import hookimpl\n@hookimpl\ndef clue_roll(game):\n"
    plugin = write("leaky.py", source + "    raise ValueError(game.envelope)\n")
    server = serve("--plugin", plugin)
    screen = watch(server.links[SCARLETT])
    response = screen.post("answer", {"id": screen.until("ask")["id"], "do": "roll"})
    assert response.json() == {"error": "The game has stopped."}
    assert screen.until("closed")["closed"].startswith("The game has stopped: the host's terminal")
    printed, errors = server.process.communicate(timeout=PATIENCE)
    assert errors.startswith('plugin "leaky": clue_roll raised ValueError')
    assert printed.endswith("--resume game.jsonl --plugin leaky.py\n")
    assert server.process.returncode == 1


def test_only_the_rulesets_pictures_are_served_and_still_after_a_resume(serve, write):
    edition = write("art/mine.toml", '[look.Rope]\npicture = "rope.png"\n')
    Image.new("RGB", (7, 5)).save("art/rope.png")
    server = serve("--ruleset", edition)
    server.kill()
    link = serve("--resume", "game.jsonl", new=False).links["Onlookers"]
    with httpx.Client(base_url=link, timeout=PATIENCE, trust_env=False) as http:
        picture = http.get("picture/0")
        assert picture.headers["content-type"] == "image/png"
        assert Image.open(BytesIO(picture.content)).size == (7, 5)
        assert http.get("picture/1").status_code == 404
        assert 'href="picture/0"' in http.get("board.svg").text
