"""Start-up, and where a roll reaches."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from clue_core import destinations, load_ruleset
from tests.benchmarks.figure import Figure

CLUE = Path(sys.executable).parent / "clue"
LIBRARIES = "import click, pluggy, importlib.metadata as m; m.entry_points(group='clue')"
COMMANDS = [
    ("`clue --help`", [CLUE, "--help"], 0.15),
    (
        "Of that, Python, click, pluggy and finding entry points",
        [sys.executable, "-c", LIBRARIES],
        None,
    ),
    ("`clue run`, a whole game between bots", [CLUE, "run", "--seed", "1"], 0.5),
]


def start_up():
    """The commands in turn, 41 times, with bytecode cached as pip leaves it."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"XDG_DATA_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        run = partial(seconds, subprocess.run, env=env, input="", capture_output=True, check=True)
        rounds = [[run(command) for _, command, _ in COMMANDS] for _ in range(41)]
    for (what, _, target), times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        value = f"median {median(times):.2f} s, fastest {min(times):.2f} s"
        yield Figure(what, value, *((f"{target} s", median(times) <= target) if target else ()))


def seconds(function, *args, **more):
    start = time.perf_counter()
    function(*args, **more)
    return time.perf_counter() - start


def worst_roll(rolls, boards):
    """Every destination, from every place, on an empty board and with five tokens at random."""
    ruleset, random = load_ruleset(), Random(0)
    cells = sorted(ruleset.layout.corridor)

    def list_all(*args):
        list(destinations(ruleset, *args))

    return max(
        min(seconds(list_all, start, roll, tokens) for _ in range(3))
        for start in [*cells, *ruleset.layout.rooms]
        for roll in rolls
        for tokens in [[], *(random.sample(cells, 5) for _ in range(boards))]
    )


def measure():
    yield from start_up()
    for what, rolls, target in [("any classic roll", range(2, 13), 3), ("a roll of 24", [24], 200)]:
        took = worst_roll(rolls, 3) * 1000
        yield Figure(
            f"Destinations of {what}, worst", f"{took:.1f} ms", f"{target} ms", took <= target
        )
