"""Start-up, and where a roll reaches."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from clue_core import destinations, load_ruleset
from tests.benchmarks.figure import Figure


def command_seconds(*args):
    """The median of 21 runs, process start included, with bytecode cached as pip leaves it."""
    with tempfile.TemporaryDirectory() as home:
        command = [Path(sys.executable).parent / "clue", *args]
        env = os.environ | {"XDG_DATA_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        return median(
            seconds(subprocess.run, command, env=env, input="", capture_output=True, check=True)
            for _ in range(21)
        )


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
    for what, args, target in [
        ("`clue --help`", ["--help"], 0.15),
        ("`clue run`, a whole game between bots", ["run", "--seed", "1"], 0.5),
    ]:
        took = command_seconds(*args)
        yield Figure(what, f"{took:.2f} s", f"{target} s", took <= target)
    for what, rolls, target in [("any classic roll", range(2, 13), 3), ("a roll of 24", [24], 200)]:
        took = worst_roll(rolls, 3) * 1000
        yield Figure(
            f"Destinations of {what}, worst", f"{took:.1f} ms", f"{target} ms", took <= target
        )
