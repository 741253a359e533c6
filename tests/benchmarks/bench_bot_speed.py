"""How fast the bots play: against the last release, and in each new edition against classic.

Set CLUE_LAST_RELEASE to the Python of an environment that has that release installed.
"""

from tests.benchmarks.figure import Figure
from tests.benchmarks.in_turns import LAST_RELEASE, speeds

EDITIONS = ["carnival", "frostbound", "snooping", "powers", "naming-cards", "through-rooms"]


def measure():
    for bot, batch, batches, target in [("logic", 10, 100, 1.3), ("expert", 2, 100, 1.5)]:
        rulesets = ["classic", None] if LAST_RELEASE else ["classic"]
        found = speeds(f"{bot},logic,logic,logic", rulesets, batch, batches)
        games = found["classic"][0]
        yield Figure(f"Classic games of `{bot}` and three `logic`", f"{games:.0f} a second")
        if LAST_RELEASE:
            times = games / found[None][0]
            what = "Those against the last release"
            yield Figure(what, f"{times:.2f} times", f"{target}", times >= target)

    found = speeds("logic,logic,logic,logic", ["classic", *EDITIONS], 5, 30)
    for name in EDITIONS:
        share = found[name][1] / found["classic"][1]
        what = f"Turns a second of four `logic` in `{name}`, against classic"
        yield Figure(what, f"{share:.2f}", "0.33", share >= 1 / 3)
