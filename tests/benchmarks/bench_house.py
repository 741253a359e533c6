"""What rule plugins cost: installed and off, and each one switched on."""

from time import process_time

from clue_core import Lineup, Plugins, load_ruleset
from tests.benchmarks.figure import Figure

PLUGINS = ["deck", "doubles", "hidden-cards", "patience", "reroll", "second-chance", "show-seen"]
SEATS = "logic,logic,logic,logic"
GAMES = 8
REPEATS = 60


def seconds(lineup):
    start = process_time()
    for seed in range(GAMES):
        lineup.table(seed).play_bots()
    return process_time() - start


def measure():
    without = Plugins()
    without.all = tuple(plugin for plugin in without.all if plugin.name not in PLUGINS)
    lineups = [Lineup(load_ruleset(), SEATS, without), Lineup(load_ruleset(), SEATS)]
    lineups += [Lineup(load_ruleset(settings=[f"plugins.{name}={{}}"]), SEATS) for name in PLUGINS]
    # Taking turns, and keeping the best time of each, cancels a machine whose speed drifts.
    times = [[seconds(lineup) for lineup in lineups] for _ in range(REPEATS)]
    absent, off, *on = map(min, zip(*times, strict=True))
    what = "Time of a classic game with the rule plugins installed and off, against without them"
    yield Figure(what, f"{off / absent:.2f} times", "1.03 or less", off / absent <= 1.03)
    for name, time in zip(PLUGINS, on, strict=True):
        yield Figure(f"The same with `{name}` on", f"{time / absent:.2f} times")
