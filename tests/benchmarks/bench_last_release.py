"""How fast this checkout plays, against another: the same seeds, in alternate batches, by CPU time.

Set CLUE_LAST_RELEASE to the Python of an environment that has the other checkout installed.
"""

import os

from tests.benchmarks.figure import Figure
from tests.benchmarks.in_turns import Games, time_in_turns

BATCHES = 40
# The first seat's bot, the ruleset, the games in a batch, and how many times as fast is wanted.
CASES = [
    ("logic", "carnival", 5, 1.6),
    ("logic", "frostbound", 5, 1.6),
    ("logic", "classic", 20, 1.0),
    ("expert", "classic", 2, 1.0),
]


def measure():
    if not (other := os.environ.get("CLUE_LAST_RELEASE")):
        print("Not measured: CLUE_LAST_RELEASE is not set.")
        return
    for bot, ruleset, batch, target in CASES:
        games = Games(f"{bot},logic,logic,logic", ruleset)
        ours, theirs = time_in_turns([games, games._replace(python=other)], batch, BATCHES)
        times = theirs.seconds / ours.seconds
        value = f"{times:.2f} times as fast"
        if ours.turns != theirs.turns:
            value += f", but in other games: {ours.turns} turns against {theirs.turns}"
        what = f"`{ruleset}` with `{bot}` and three `logic`"
        yield Figure(what, value, f"{target}", times >= target)
