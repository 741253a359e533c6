"""The main commands as whole processes. These run everywhere, and `.ci/windows` runs them in Wine."""

import json
import os
import re
import socket
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from clue_core import Lineup, command_line, load_ruleset
from tests.steady import PATIENCE

ZOE = '[rename]\nscarlett = "Zoë"\nRope = "绳子"\n'
BOT = """
import json, pathlib, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
pathlib.Path("child").write_text(str(child.pid))
for line in map(json.loads, sys.stdin):
    if "you" in line:
        assert line["you"] == "Zo\\u00eb"
    elif "ask" in line:
        print(json.dumps({"do": "end"}), flush=True)
"""


def test_a_game_is_played_recorded_and_told_again(clue_process, write):
    write("zoe.toml", ZOE)
    played = clue_process(
        "run", "--ruleset", "zoe.toml", "--players", "logic,expert", "--record", "g.jsonl"
    )
    assert (played.returncode, played.stderr) == (0, "")
    assert "Zoë rolled" in clue_process("replay", "g.jsonl").stdout


def test_an_edition_is_made_checked_shown_printed_and_sent(clue_process):
    for command in (
        ["new", "party", "--weapons", "Épée, 绳子, Axe"],
        ["check", "party.toml"],
        ["export", "party.toml", "--out", "party.zip"],
        ["print", "classic", "--out", "classic.pdf"],
    ):
        done = clue_process(*command)
        assert done.returncode == 0, done.stderr
    shown = clue_process("show", "party.zip").stdout
    assert "Épée" in shown
    assert "绳子" in shown
    assert Path("classic.pdf").read_bytes().startswith(b"%PDF")


def test_the_lab_reports_and_its_csv_opens_in_excel(clue_process, write):
    done = clue_process(
        "simulate",
        "--ruleset",
        write("zoe.toml", ZOE),
        "--games",
        8,
        "--csv",
        "games.csv",
        "--json",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["games"] == 8
    assert Path("games.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_an_outside_bot_in_a_folder_reads_accents_and_leaves_no_child(clue_process, write):
    bot = command_line([sys.executable, Path(write("my bots/w.py", BOT))])
    layers = ["--ruleset", write("zoe.toml", ZOE), "--ruleset", "cards-only"]
    done = clue_process("run", *layers, "--bot", f"w={bot}", "--players", "w,logic")
    assert (done.returncode, done.stderr) == (0, "")
    child = int(Path("child").read_text())
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if not psutil.pid_exists(child) or psutil.Process(child).status() == "zombie":
            return
        time.sleep(0.1)
    raise AssertionError("the bot's child lives on")


def test_a_record_in_use_can_be_read_and_not_resumed(clue_process):
    with Lineup(load_ruleset(), "human,logic").table(1, record=Path("g.jsonl")):
        assert "is open in another game" in clue_process("resume", "g.jsonl").stderr
        assert clue_process("replay", "g.jsonl").returncode == 0


def test_arguments_are_not_expanded(clue_process, write):
    write("a.toml", "")
    assert 'ruleset "*.toml"' in clue_process("check", "*.toml").stderr


def test_a_closed_pipe_ends_a_command_quietly():
    read, written = os.pipe()
    os.close(read)
    done = subprocess.run(["clue", "show", "opera"], stdout=written, stderr=subprocess.PIPE)
    os.close(written)
    assert done.stderr == b""


def test_a_printed_command_means_the_same_in_the_shell():
    args = ["a b", "it's", 'say "hi" & go', "100%", "C:\\My Games\\", "~", "*"]
    command = command_line([sys.executable, "-c", "import sys;print(ascii(sys.argv[1:]))", *args])
    assert subprocess.run(
        command, shell=True, capture_output=True, text=True
    ).stdout.strip() == ascii(args)


def stop(process):
    """On Windows, `clue` is a launcher, and Python is its child."""
    if process.poll() is None:
        for child in psutil.Process(process.pid).children():
            child.kill()
        process.kill()
        process.wait()


@contextmanager
def running(*args):
    """A command whose input stays open, and which is stopped at the end."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["clue", *args], encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            stop(process)


def first_link(process):
    for line in process.stdout:
        if found := re.search(r"http://(127\.0\.0\.1|localhost):\d+\S*", line):
            return httpx.URL(found[0])
    raise AssertionError("no link was printed")


def test_the_clock_runs_while_a_pipe_is_silent():
    flags = ["--players", "human,logic", "--seed", "4", "--set", "timer.turn=1"]
    with running("run", *flags) as game:
        assert any("Turn 2" in line for line in game.stdout)
        game.communicate()
        assert game.returncode == 0


@pytest.mark.parametrize(
    "command",
    [["serve", "--players", "human,logic"], ["serve", "--lobby"], ["studio", "--no-browser"]],
    ids=["table", "lobby", "studio"],
)
def test_a_server_answers_at_its_link_after_clients_drop(command):
    with running(*command, "--port", "0") as server:
        link = first_link(server)
        at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        for _ in range(20):
            with socket.create_connection((link.host, link.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
        page = httpx.get(link, follow_redirects=True, trust_env=False, timeout=PATIENCE)
        assert page.status_code == 200
        assert "<title" in page.text
        stop(server)
        assert "Traceback" not in server.stdout.read()


def test_a_busy_port_is_named(clue_process):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = clue_process("serve", "--players", "human,logic", "--port", port, timeout=PATIENCE)
    assert done.returncode == 1
    assert done.stderr.startswith(f"port {port} is in use.")
