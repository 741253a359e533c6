"""The ladder of the bots, the expert's strength and speed, and what each of its ideas is worth.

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

# Bot, rules, rivals, how many of them, games, and the share of wins to reach.
MATCHES = [
    ("expert", "classic", "logic", 3, 2000, 0.60),
    ("expert", SPEED_CLUE, "logic", 3, 2000, 0.65),
    ("expert", "classic", "logic", 2, 600, None),
    ("expert", "classic", "logic", 5, 400, None),
    ("expert", "opera", "logic", 5, 300, None),
    ("expert", "opera", "logic", 9, 300, None),
    ("expert", "lighthouse", "logic", 3, 300, None),
    ("expert", "classic", "novice", 3, 400, None),
    ("expert", "classic", "bluffer", 3, 800, None),
    ("expert", "classic", "random", 3, 100, None),
    ("logic", "classic", "novice", 3, 2000, None),
    ("logic", "classic", "random", 3, 2000, None),
    ("logic", "classic", "logic", 3, 2000, None),
    ("novice", "classic", "logic", 3, 2000, None),
    ("novice", "classic", "random", 3, 2000, None),
    ("random", "classic", "logic", 3, 2000, None),
    ("random", "classic", "novice", 3, 2000, None),
]
# The expert without one idea, against three `logic`. Small ideas need more games.
IDEAS = [
    ("no-reading", "classic", 600),
    ("no-walk-reading", "classic", 600),
    ("no-guessing", "classic", 600),
    ("no-asking", "classic", 2000),
    ("no-routes", "classic", 1000),
    ("no-hiding", "classic", 2000),
    ("no-showing", SPEED_CLUE, 1000),
]


@cache
def lineup_of(bot, rules, rival, count):
    plugins = Plugins([Path(__file__).with_name("rivals.py")])
    return Lineup(load_ruleset(*rules.split()), ",".join([bot, *[rival] * count]), plugins)


def play(match, seed):
    """Whether the first bot wins, and the CPU seconds of the game and of its longest step."""
    lineup = lineup_of(*match)
    turned = seed % len(lineup.suspects)
    suspects = lineup.suspects[turned:] + lineup.suspects[:turned]
    table, times = lineup.table(seed, suspects=suspects), [time.process_time()]
    while table.step():
        times.append(time.process_time())
    longest = max(map(float.__sub__, times[1:], times))
    return table.ended.winner == suspects[0], times[-1] - times[0], longest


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
            wins[match], seconds, steps = games(match, count)
            share, longest = statistics.mean(wins[match]), max(longest, *steps)
            what = f"`{bot}` against {rivals} `{rival}`, {rules}, {count:,} games"
            value = f"{share:.1%} ± {interval(wins[match]) * 100:.1f}"
            yield Figure(what, value, *((f"{target:.0%}", share >= target) if target else ()))
            if target:
                speed = count / sum(seconds)
                yield Figure("Those games a second, on one core", f"{speed:.1f}", "10", speed >= 10)
        yield Figure("The longest decision in all of these", f"{longest:.2f} s", "1 s", longest < 1)

        for bot, rules, count in IDEAS:
            without, _, _ = games((bot, rules, "logic", 3), count)
            pairs = zip(wins["expert", rules, "logic", 3][:count], without, strict=True)
            lost = [whole - less for whole, less in pairs]
            value = f"{statistics.mean(lost) * 100:+.1f} ± {interval(lost) * 100:.1f} points"
            yield Figure(f"Lost by `{bot}`, {rules}, the same {count:,} deals", value)
