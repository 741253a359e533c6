"""How long it takes to settle whether a walk can cross a mark, and how the new editions play."""

from random import Random
from statistics import fmean
from time import process_time

from clue_core import Eliminated, Lineup, Turn, Walk, destinations, load_ruleset
from clue_mechanics.crossing import crosses
from tests.benchmarks.figure import Figure

BOARDS = ["classic", "opera", "lighthouse", "carnival", "frostbound"]
QUESTIONS = 5000
GAMES = 200


def crossing_times(rulesets, least, most):
    random, times = Random(0), []
    while len(times) < QUESTIONS:
        ruleset = random.choice(rulesets)
        cells = sorted(ruleset.layout.corridor)
        start = random.choice(random.choice([cells, list(ruleset.layout.rooms)]))
        walk = Walk(start, random.randint(least, most), tuple(random.sample(cells, 4)), ())
        if places := destinations(ruleset, *walk):
            end, mark = places.pick(random), random.choice(cells)
            began = process_time()
            crosses(ruleset, walk, end, [mark])
            times.append(process_time() - began)
    return times


def measure():
    through = ["movement.through_rooms=false"], ["movement.through_rooms=true"]
    rulesets = [load_ruleset(name, settings=settings) for name in BOARDS for settings in through]
    for least, most in (2, 12), (13, 24):
        times = crossing_times(rulesets, least, most)
        what = (
            f"One place and one mark, rolls of {least} to {most}: mean and worst of {QUESTIONS:,}"
        )
        yield Figure(what, f"{fmean(times) * 1000:.2f} ms, {max(times) * 1000:.0f} ms")
    for name in "carnival", "frostbound":
        for bot in "logic", "novice":
            lineup, turns, out, lost = Lineup(load_ruleset(name), ",".join([bot] * 4)), 0, 0, 0
            for seed in range(GAMES):
                table = lineup.table(seed)
                table.play_bots()
                turns += sum(isinstance(event, Turn) for event in table.events)
                out += any(isinstance(event, Eliminated) for event in table.events)
                lost += table.ended.winner is None
            what = f"`{name}`, four `{bot}` bots: turns; games with somebody out; with no winner"
            yield Figure(what, f"{turns / GAMES:.0f}; {out / GAMES:.0%}; {lost / GAMES:.0%}")
