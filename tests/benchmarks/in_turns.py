"""Times bots' games in several processes that take turns, so that the machine's drift cancels."""

import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

WORKER = """
import sys, time
from clue_core import Lineup, Turn, load_ruleset
lineup = Lineup(load_ruleset(sys.argv[2]), sys.argv[1])
for line in sys.stdin:
    start, tables = time.process_time(), []
    for seed in range(*map(int, line.split())):
        tables.append(lineup.table(seed))
        tables[-1].play_bots()
    seconds = time.process_time() - start
    print(seconds, sum(type(e) is Turn for table in tables for e in table.events), flush=True)
"""
WARM_UP = 10  # Batches that are not counted.


class Games(NamedTuple):
    """Who plays what, under the Python of an environment that has some checkout installed."""

    seats: str
    ruleset: str
    python: str = sys.executable


class Spent(NamedTuple):
    games: int
    turns: int
    seconds: float  # Of CPU.


def time_in_turns(contestants, batch, batches):
    """What each of some `Games` spends on the same seeds, in their order."""
    turns, seconds = [0] * len(contestants), [0.0] * len(contestants)
    with ExitStack() as stack:
        workers = [stack.enter_context(worker(games)) for games in contestants]
        for number in range(WARM_UP + batches):
            for n, process in enumerate(workers):
                print(number * batch, (number + 1) * batch, file=process.stdin, flush=True)
                took, played = process.stdout.readline().split()
                if number >= WARM_UP:
                    seconds[n] += float(took)
                    turns[n] += int(played)
    return [Spent(batch * batches, *spent) for spent in zip(turns, seconds, strict=True)]


def worker(games):
    # -I keeps the working folder, which may be another checkout, off the path.
    return subprocess.Popen(
        [games.python, "-I", "-c", WORKER, games.seats, games.ruleset],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
