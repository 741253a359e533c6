"""The ladder of the bots, what an edition's rules are worth to them, and the expert's ideas.

The seeds are 0, 1, 2 and so on. The expert was tuned on others, which begin with "tune".
"""

import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from clue_core import Lineup, Plugins, load_ruleset
from tests.benchmarks.figure import Figure

SPEED_CLUE = "cards-only holder-chooses"
WITH_POWERS = ["carnival", "frostbound", "powers"]

# Bot, rules, rivals, how many of them, games, and the share of wins to reach.
MATCHES = [
    ("expert", "classic", "logic", 3, 2000, 0.64),
    ("hinted", "classic", "logic", 3, 1000, 0.58),
    ("expert", "classic", "novice", 3, 400, 0.97),
    ("expert", "classic", "random", 3, 200, None),
    ("logic", "classic", "novice", 3, 2000, None),
    ("logic", "classic", "random", 3, 2000, None),
    ("logic", "classic", "logic", 3, 2000, None),
    ("casual", "classic", "novice", 3, 1000, None),
    ("casual", "classic", "logic", 3, 1000, None),
    ("novice", "classic", "logic", 3, 2000, None),
    ("novice", "classic", "random", 3, 2000, None),
    ("random", "classic", "logic", 3, 2000, None),
    ("random", "classic", "novice", 3, 2000, None),
    ("expert", SPEED_CLUE, "logic", 3, 400, None),
    ("expert", "classic", "logic", 2, 200, None),
    ("expert", "classic", "logic", 5, 200, None),
    ("expert", "opera", "logic", 5, 100, None),
    ("expert", "lighthouse", "logic", 3, 200, None),
    ("expert", "classic", "bluffer", 3, 300, None),
    *(("logic", rules, "abstaining-logic", 3, 1000, None) for rules in WITH_POWERS),
    ("logic", "snooping", "abstaining-logic", 3, 8000, None),  # Most walks cross a mark anyway.
    *(("expert", rules, "abstaining-expert", 3, 200, None) for rules in WITH_POWERS),
    ("logic", "naming-cards", "blind-logic", 3, 2000, None),
]
# The expert without one idea, against three `logic`.
IDEAS = {
    "no-reading": 300,
    "no-walk-reading": 300,
    "no-guessing": 300,
    "no-asking": 1000,
    "no-routes": 1000,
}


@cache
def lineup_of(rules, *bots):
    plugins = Plugins([Path(__file__).with_name("rivals.py")])
    return Lineup(load_ruleset(*rules.split()), ",".join(bots), plugins)


def play(match, seed):
    """Whether the first bot wins, and the CPU seconds of the game's longest step."""
    bot, rules, rival, count = match
    lineup = lineup_of(rules, bot, *[rival] * count)
    turned = seed % len(lineup.suspects)
    suspects = lineup.suspects[turned:] + lineup.suspects[:turned]
    table, times = lineup.table(seed, suspects=suspects), [time.process_time()]
    while table.step():
        times.append(time.process_time())
    return table.ended.winner == suspects[0], max(map(float.__sub__, times[1:], times))


def interval(values):
    """Half the width of a 95% interval for the mean."""
    return 1.96 * statistics.stdev(values) / math.sqrt(len(values))


def measure(workers=None):
    with ProcessPoolExecutor(workers) as pool:

        def games(match, count):
            return zip(*pool.map(partial(play, match), range(count), chunksize=20), strict=True)

        wins, longest = {}, 0
        for bot, rules, rival, rivals, count, target in MATCHES:
            match = bot, rules, rival, rivals
            wins[match], steps = games(match, count)
            share, margin = statistics.mean(wins[match]), interval(wins[match])
            longest = max(longest, *steps)
            what = f"`{bot}` against {rivals} `{rival}`, {rules}, {count:,} games"
            goal = (f"{target:.0%}", share >= target) if target else ()
            if rival.endswith(f"-{bot}"):
                goal = "clear of 25%", share - margin > 0.25
            yield Figure(what, f"{share:.1%} ± {margin * 100:.1f}", *goal)
        yield Figure("The longest decision in all of these", f"{longest:.2f} s", "1 s", longest < 1)

        for bot, count in IDEAS.items():
            without, _ = games((bot, "classic", "logic", 3), count)
            pairs = zip(wins["expert", "classic", "logic", 3][:count], without, strict=True)
            lost = [whole - less for whole, less in pairs]
            value = f"{statistics.mean(lost) * 100:+.1f} ± {interval(lost) * 100:.1f} points"
            yield Figure(f"Lost by `{bot}`, the same {count:,} deals", value)
