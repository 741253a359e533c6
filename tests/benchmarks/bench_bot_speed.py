"""How fast the bots play classic, and each edition with rules against classic."""

from tests.benchmarks.figure import Figure
from tests.benchmarks.in_turns import Games, time_in_turns

EDITIONS = ["carnival", "frostbound", "snooping", "powers", "naming-cards", "through-rooms"]


def measure():
    for bot, batch in [("logic", 10), ("expert", 2)]:
        [spent] = time_in_turns([Games(f"{bot},logic,logic,logic", "classic")], batch, 100)
        what = f"Classic games of `{bot}` and three `logic`"
        yield Figure(what, f"{spent.games / spent.seconds:.0f} a second")

    contestants = [Games("logic,logic,logic,logic", name) for name in ("classic", *EDITIONS)]
    classic, *editions = (it.turns / it.seconds for it in time_in_turns(contestants, 5, 30))
    for name, speed in zip(EDITIONS, editions, strict=True):
        what = f"Turns a second of four `logic` in `{name}`, against classic"
        yield Figure(what, f"{speed / classic:.2f}")
