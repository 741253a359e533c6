"""Times bots' games in several processes that take turns, so that the machine's drift cancels."""

import os
import subprocess
import sys
from contextlib import ExitStack

# The Python of an environment that has the last release installed.
LAST_RELEASE = os.environ.get("CLUE_LAST_RELEASE")

WORKER = """
import sys, time
from clue_core import Lineup, Turn, load_ruleset
lineup = Lineup(load_ruleset(*sys.argv[2:]), sys.argv[1])
for line in sys.stdin:
    start, tables = time.process_time(), []
    for seed in range(*map(int, line.split())):
        tables.append(lineup.table(seed))
        tables[-1].play_bots()
    seconds = time.process_time() - start
    print(seconds, sum(type(e) is Turn for table in tables for e in table.events), flush=True)
"""
WARM_UP = 10  # Batches that are not counted.


def speeds(seats, rulesets, batch, batches):
    """Games and turns in a second of CPU, by ruleset. The ruleset None is the release's classic."""
    with ExitStack() as stack:
        workers = {name: stack.enter_context(worker(seats, name)) for name in rulesets}
        spent = {name: [] for name in rulesets}
        for n in range(WARM_UP + batches):
            for name, process in workers.items():
                print(n * batch, (n + 1) * batch, file=process.stdin, flush=True)
                spent[name].append([*map(float, process.stdout.readline().split())])
    totals = {name: [*map(sum, zip(*all[WARM_UP:], strict=True))] for name, all in spent.items()}
    return {name: (batch * batches / time, turns / time) for name, (time, turns) in totals.items()}


def worker(seats, ruleset):
    # -I keeps this checkout off the release's path.
    command = [sys.executable] if ruleset else [LAST_RELEASE, "-I"]
    return subprocess.Popen(
        [*command, "-c", WORKER, seats, ruleset or "classic"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
