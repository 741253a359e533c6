"""`--scheduler`, on a real Dask cluster of this machine's own."""

import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

import clue_lab
from tests.lab.processes import running_here, wait_until

# Games wait at the gate while it is shut, so that a worker is sure to be killed in mid-batch.
GATED_DIE = """
import os, time
from clue_core import hookimpl

@hookimpl
def clue_roll(game):
    while os.path.exists("shut"):
        open(f"waiting-{os.getppid()}", "w").close()
        time.sleep(0.05)
    return [game.random.randint(4, 9)]
"""


@pytest.fixture
def cluster(own_folder, monkeypatch):
    """A scheduler's address and two workers, which run in a folder without the test's files."""
    monkeypatch.setenv("DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED", "False")
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))  # The killed worker cannot tidy up.
    Path("far").mkdir()
    with ExitStack() as stack:

        def start(*args):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = ["dask", *args, *local, "--scheduler-file", "scheduler.json"]
            process = subprocess.Popen(command, cwd="far", stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        flags = ["--no-nanny", "--nthreads", "1", "--local-directory", "."]
        workers = [start("worker", *flags) for _ in range(2)]
        file = Path("far/scheduler.json")
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        yield json.loads(file.read_text())["address"], workers


def test_a_worker_killed_midway_changes_nothing(cluster, clue, write, monkeypatch):
    address, (victim, survivor) = cluster
    variants = [write("fast.toml", "[movement]\nexact = false"), write("die.py", GATED_DIE)]
    here, there = [], []
    expected = clue_lab.compare(variants, games=12, seed=1, jobs=1, on_game=here.append)

    def kill_once_waiting():
        wait_until(Path(f"far/waiting-{victim.pid}").exists)
        victim.kill()
        Path("far/shut").unlink()

    Path("far/shut").touch()
    with ThreadPoolExecutor() as threads:
        killing = threads.submit(kill_once_waiting)
        flags = {"scheduler": address, "records": "games", "on_game": there.append}
        found = clue_lab.compare(variants, games=12, seed=1, **flags)
    killing.result()
    assert (found, there) == (expected, here)
    assert len(list(Path("games").iterdir())) == 24

    write("exit.py", GATED_DIE.replace("return [", "os._exit(3) or ["))
    done = clue("simulate", "--plugin", "exit.py", "--scheduler", address)
    assert done.exit_code == 1
    assert done.stderr.startswith('game 1: plugin "exit": clue_roll exited with status 3\n')

    monkeypatch.chdir("far")
    wait_until(lambda: len(running_here()) == 2)  # The scheduler, and the other worker.
    assert psutil.Process(survivor.pid) in running_here()


def test_a_scheduler_that_does_not_answer_is_one_message(clue, monkeypatch):
    monkeypatch.setattr("clue_lab.cluster._CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # Held, so that nobody else can be listening there.
        done = clue("simulate", "--scheduler", f"127.0.0.1:{ours.getsockname()[1]}")
    assert done.exit_code == 1
    assert "cannot be reached" in done.stderr and done.stderr.count("\n") == 1
