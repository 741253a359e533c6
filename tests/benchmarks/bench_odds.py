"""How long the odds take, how far off an estimate is, and whether 30% means 30%."""

import statistics
import time
import tracemalloc
from itertools import islice
from random import Random

from clue_core import ENVELOPE, Knowledge, load_ruleset
from clue_odds import Odds
from clue_odds.estimate import Sample
from clue_odds.exact_count import DealCount
from clue_odds.odds import BUDGET, STEPS_PER_MOVE
from clue_odds.open_deal import OpenDeal
from tests.benchmarks.figure import Figure
from tests.odds.brute import any_deal, deck
from tests.odds.positions import calibration, positions


def timed(knowledge):
    start = time.process_time()
    odds = Odds(knowledge)
    return (time.process_time() - start) * 1000, odds


def megabytes(knowledge):
    tracemalloc.start()
    Odds(knowledge)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def classic(players, median_target, worst_target):
    played = positions(load_ruleset(), ["logic"] * players, range(20))
    times = [timed(knowledge)[0] for knowledge, _ in played]
    median, worst = statistics.median(times), max(times)
    what = f"Odds, classic, {players} players, {len(times):,} positions"
    yield Figure(
        f"{what}: median", f"{median:.1f} ms", f"{median_target} ms", median <= median_target
    )
    target = (f"{worst_target} ms", worst <= worst_target) if worst_target else ()
    yield Figure(f"{what}: worst", f"{worst:.0f} ms", *target)


def large(bot, games, every, *settings):
    played = positions(load_ruleset("opera", settings=settings), [bot] * 10, range(games))
    played = [knowledge for knowledge, _ in islice(played, 0, None, every)]
    times, odds = zip(*map(timed, played), strict=True)
    what = ", ".join(["Odds, opera", *settings, f"ten `{bot}`, {len(times)} positions"])
    yield Figure(f"{what}: median", f"{statistics.median(times):.0f} ms")
    yield Figure(f"{what}: worst", f"{max(times) / 1000:.2f} s", "2 s", max(times) <= 2000)
    peak = megabytes(played[times.index(max(times))])
    yield Figure(f"{what}: memory of the slowest", f"{peak:.0f} MB", "300 MB", peak <= 300)
    yield Figure(f"{what}: estimated, not counted", str(sum(not each.exact for each in odds)))


def estimates():
    """The sampler, with its usual number of moves, on hard positions that can still be counted."""
    ruleset = load_ruleset("opera", settings=["setup.leftovers=dealt"])
    errors = []
    for knowledge, _ in islice(positions(ruleset, ["random"] * 10, range(4)), 0, None, 7):
        if Odds(knowledge, budget=BUDGET // 10).exact:
            continue
        deal = OpenDeal.of(knowledge, {}, pool=True)
        count, sample = DealCount(deal, 10 * BUDGET), Sample(deal, BUDGET // STEPS_PER_MOVE)
        errors += [
            abs(found[pile] / sample.total - share / count.total) * 100
            for true, found in zip(count.shares, sample.shares, strict=True)
            for pile, share in true.items()
            if deal.piles[pile].in_envelope
        ]
    what = f"Error of an estimate, over {len(errors)} cards' odds of being in the envelope"
    yield Figure(what, f"mean {statistics.mean(errors):.1f} points, worst {max(errors):.1f}")


def largest_deck(suggestions):
    """300 cards and 20 players, after random suggestions that everyone answers."""
    random, cards = Random(0), deck(100, 100, 100)
    knowledge = Knowledge(cards, {f"p{n}": 15 - (n < 3) for n in range(20)})
    deal = any_deal(knowledge, random)
    for _ in range(suggestions):
        named = [random.choice(category) for category in cards.categories.values()]
        for player in random.sample(knowledge.owners[:-1], 10):
            holds = player in map(deal.get, named)
            (knowledge.has_one_of if holds else knowledge.lacks)(player, named)
    return knowledge


def measure():
    yield from classic(4, 2, None)
    yield from classic(6, 10, 100)
    yield from large("logic", 20, 3)
    yield from large("random", 4, 7, "setup.leftovers=dealt")
    yield from estimates()
    for suggestions in (10, 300):
        cost = f"{timed(largest_deck(suggestions))[0] / 1000:.1f} s"
        yield Figure(f"Odds, 300 cards, 20 players, after {suggestions} suggestions", cost)

    played = positions(load_ruleset(), ["random"] * 4, range(400))
    calls = (
        (odds[ENVELOPE], card in solution)
        for knowledge, solution in islice(played, 0, None, 7)
        for card, odds in Odds(knowledge).cards.items()
    )
    for tenth, (count, called, true) in calibration(calls).items():
        if tenth in (1, 3, 5, 7):
            what = f"Of {count:,} cards called {called:.1%} in games of `random`, in the envelope"
            yield Figure(what, f"{true:.1%}", f"about {tenth}0%", abs(true - called) < 0.05)
