"""How the bots do as partners, as the culprit, and against the clock.

The seeds are 0, 1, 2 and so on. The shipped clocks were set on others, which begin with "tune".
"""

import math
import statistics
from functools import cache
from itertools import count, islice

from tests.benchmarks.bench_bots import interval, lineup_of
from tests.benchmarks.figure import Figure

GAMES = {"casual": 400, "logic": 400, "expert": 150}


def ending(rules, bots, seed):
    table = lineup_of(rules, *bots).table(seed)
    table.play_bots()
    return table.ended


def share(values):
    return f"{statistics.mean(values):.1%} ± {interval(values) * 100:.1f}"


def partners():
    for bot, games in (GAMES | {"expert": 800}).items():  # It gains least, so it needs most.
        wins = []
        for seed in range(games):
            seat = seed % 2  # The team that looks goes first in half of the games.
            bots = [bot, f"lone-{bot}", bot, f"lone-{bot}", bot][seat : seat + 4]
            looking = lineup_of("teams", *bots).suspects[seat]
            wins.append(looking in ending("teams", bots, seed).winners)
        what = f"Two `{bot}` against two that ignore each other's answers, {games} games"
        is_clear = statistics.mean(wins) - interval(wins) > 0.5
        yield Figure(what, share(wins), "clear of 50%", is_clear)


def deals_with_a_culprit(games):
    """The first so many seeds at which one of four players is guilty, each with that seat."""
    lineup = lineup_of("culprit", *["casual"] * 4)
    guilty = ((seed, ending("culprit", ["casual"] * 4, seed).cards[0]) for seed in count())
    seats = ((seed, lineup.suspects.index(it)) for seed, it in guilty if it in lineup.suspects)
    return list(islice(seats, games))


def culprit():
    deals = deals_with_a_culprit(max(GAMES.values()))
    for bot, games in GAMES.items():
        escapes = []
        for guilty in bot, f"unaware-{bot}":
            ended = [
                ending("culprit", [guilty if n == seat else "casual" for n in range(4)], seed)
                for seed, seat in deals[:games]
            ]
            escapes.append([it.reason == "plugin" for it in ended])
            wins = [it.winner == it.cards[0] for it in ended]
            what = f"A guilty `{guilty}` among three `casual`, {games} games: escapes; wins"
            yield Figure(what, f"{share(escapes[-1])}; {share(wins)}")
        ratio, low, high = times_as_often(*escapes)
        value = f"{ratio:.1f} ({low:.1f} to {high:.1f})"
        yield Figure("Times as many escapes", value, "2", low >= 2)


def times_as_often(some, others):
    """The ratio of two shares, with Katz's 95% interval. A half is added, in case of no hits."""
    hits, other_hits = sum(some) + 0.5, sum(others) + 0.5
    spread = math.exp(1.96 * math.sqrt(1 / hits + 1 / other_hits - 2 / (len(some) + 0.5)))
    return hits / other_hits, hits / other_hits / spread, hits / other_hits * spread


@cache
def wins_against_the_clock(rules, bot, players):
    return [bool(ending(rules, [bot] * players, seed).winners) for seed in range(GAMES[bot])]


def clock():
    for rules, players in [("solo", 1), *(("together", n) for n in range(2, 7))]:
        wins = wins_against_the_clock(rules, "casual", players)
        mean, margin = statistics.mean(wins), interval(wins)
        what = f"`{rules}`, {players} `casual`, {len(wins)} games"
        yield Figure(what, share(wins), "40 to 70%", 0.4 <= mean - margin <= mean + margin <= 0.7)
    for rules, players in ("solo", 1), ("together", 4):
        logic, expert = (wins_against_the_clock(rules, it, players) for it in ("logic", "expert"))
        yield Figure(f"`{rules}`, {players} `logic`, {len(logic)} games", share(logic))
        yield Figure(f"`{rules}`, {players} `expert`, {len(expert)} games", share(expert))
        more = statistics.mean(expert) - statistics.mean(logic)
        margin = math.hypot(interval(expert), interval(logic))
        value = f"{more * 100:+.1f} ± {margin * 100:.1f} points"
        yield Figure("`expert` over `logic`", value, "clear of 0", more > margin)


def measure():
    yield from partners()
    yield from culprit()
    yield from clock()
