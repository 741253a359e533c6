"""Bots and plugins that fail, and runs that are stopped. No process may be left."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from clue_lab.watch import Whereabouts
from tests.lab.processes import running_here, wait_until
from tests.steady import PATIENCE

BAD_BOT = """
import os, pathlib, signal
from clue_core import hookimpl

@hookimpl
def clue_bots():
    from clue_bots.logic import Logic

    class Bad(Logic):
        def act(self, question):
            if self.you == "Professor Plum":
                pathlib.Path("struck").touch()
                {fault}
            return super().act(question)

    return {{"bad": Bad}}
"""

# It plays by the rules, and then takes no notice of the end of its input.
STUBBORN = """
import json, sys, time
print("started", file=open("starts", "a"), flush=True)
for line in sys.stdin:
    if ask := json.loads(line).get("ask"):
        do = next(kind for kind in ("end", "roll", "move") if kind in ask)
        print(json.dumps({"do": do} | ({"to": ask[do][0]} if do == "move" else {})), flush=True)
time.sleep(600)
"""
PROGRAM = ["--bot", f"stubborn={sys.executable} -S stubborn.py"]


@pytest.fixture(autouse=True)
def nothing_is_left(own_folder, write):
    write("stubborn.py", STUBBORN)
    yield
    wait_until(lambda: not running_here())


@pytest.fixture(autouse=True)
def timed_once_struck(monkeypatch):
    """A short --timeout counts only once the fault has struck: the machine may stall before."""
    running = Whereabouts.running
    monkeypatch.setattr(Whereabouts, "running", lambda it: Path("struck").exists() and running(it))


@pytest.mark.parametrize(
    ("fault", "jobs", "told"),
    [
        ("1 / 0", 1, "raised ZeroDivisionError: division by zero (bad.py:13)"),
        ("raise KeyboardInterrupt", 1, "raised KeyboardInterrupt()"),
        ("os._exit(0)", 1, "exited with status 0"),
        ("os.kill(os.getpid(), signal.SIGKILL)", 2, "was stopped by signal 9"),
        # No other thread, and no signal handler, gets to run during this one.
        ("sum(__import__('itertools').count())", 1, "hung: no answer in 0.5 seconds"),
    ],
)
def test_a_failing_bot_is_named_with_its_game(clue, write, fault, jobs, told):
    write("bad.py", BAD_BOT.format(fault=fault))
    clue("simulate", "--games", 1, "--jobs", 1, "--csv", "old.csv")
    kept = Path("old.csv").read_text()
    flags = ["--plugin", "bad.py", *PROGRAM, "--players", "bad,stubborn,logic", "--csv", "old.csv"]
    timeout = 0.5 if "hung" in told else PATIENCE
    done = clue("simulate", *flags, "--seed", 1, "--jobs", jobs, "--timeout", timeout)
    _short_seed, message, hint = done.stderr.splitlines()
    assert (done.exit_code, done.stdout) == (1, "")
    assert message.startswith(f'game 6: the bot "bad" (Professor Plum) {told}')
    assert "--seed g9cbc80327ac394a7f5b22c2e121f9d11 --players 'bad:Professor Plum," in hint
    assert Path("old.csv").read_text() == kept and not list(Path().glob(".clue*"))


def test_a_plugin_that_hangs_is_named_with_its_hook_and_variant(clue, write):
    write(
        "stuck.py",
        "import time\nfrom clue_core import hookimpl\n"
        "@hookimpl\ndef clue_react(event):\n    open('struck', 'w').close()\n"
        "    while True: time.sleep(1)\n    yield",
    )
    done = clue("compare", "base", "stuck.py", "--jobs", 2, "--timeout", 0.5)
    assert done.exit_code == 1
    assert re.fullmatch(
        r'game 1 of "stuck.py": plugin "stuck": clue_react hung.*\n.*--seed g\w+ .*\n', done.stderr
    )


def test_a_program_that_exits_is_named(clue):
    done = clue("simulate", "--bot", "quitter=false", "--players", "quitter,logic", "--jobs", 1)
    assert done.exit_code == 1
    assert re.match(r'game 1: the bot "quitter" .* exited with status 1\n.*--seed g', done.stderr)


def test_a_program_is_started_once_for_all_the_games_and_variants_of_a_job(clue):
    flags = [*PROGRAM, "--players", "stubborn,logic", "--games", 3, "--jobs", 1]
    assert clue("compare", "base", "show-all", *flags).exit_code == 0
    assert Path("starts").read_text() == "started\n"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_a_run_that_is_killed(write, stop):
    write("bad.py", BAD_BOT.format(fault="while True: __import__('time').sleep(1)"))
    flags = ["--plugin", "bad.py", *PROGRAM, "--players", "bad:plum,stubborn", "--csv", "a.csv"]
    with subprocess.Popen(["clue", "simulate", *flags, "--seed", "1", "--jobs", "1"]) as run:
        try:
            wait_until(Path("struck").exists)
        finally:
            run.send_signal(stop)
    assert not Path("a.csv").exists()
    assert stop == signal.SIGKILL or not list(Path().glob(".clue*"))


def test_ctrl_c_reports_the_games_so_far():
    flags = ["--games", "1000000", "--jobs", "1", "--json", "--csv", "a.csv", "--records", "games"]
    command = ["clue", "compare", "base", "show-all", "--seed", "1", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as run:
        try:
            wait_until(lambda: any(Path("games").glob("game-*")))
        finally:
            os.killpg(run.pid, signal.SIGINT)
        found = json.load(run.stdout)
    first, other = found["variants"]
    assert (run.returncode, found["interrupted"], other["games"]) == (130, True, first["games"])
    rows, records = Path("a.csv").read_text().splitlines()[1:], list(Path("games").iterdir())
    assert len(rows) == len(records) == 2 * first["games"]
    assert (
        first["notes"][0] == f"interrupted: these are the first {first['games']} of 1,000,000 games"
    )


@pytest.mark.parametrize("effects", ["yield OneByOne(stuck())", "return [OneByOne(stuck())]"])
def test_a_plugin_that_hangs_between_two_effects_is_named(clue, write, effects):
    source = (
        "from clue_core import *\ndef stuck():\n    yield Announce('Boo.')\n"
        "    open('struck', 'w').close()\n    while True: pass\n"
    )
    plugin = write("slow.py", f"{source}@hookimpl\ndef clue_react():\n    {effects}")
    done = clue("simulate", plugin, "--jobs", 1, "--timeout", 0.5)
    assert done.stderr.startswith('game 1: plugin "slow": clue_react hung: no answer in 0.5')
