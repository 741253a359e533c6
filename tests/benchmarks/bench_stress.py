"""Plays random rulesets from the whole vocabulary, with the invariants on."""

import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

from clue_core import BadFile, load_ruleset
from tests.benchmarks.figure import Figure
from tests.core.invariants import PLUGINS, play_and_check, random_settings
from tests.mechanics.random_rules import random_rules
from tests.mechanics.supplies import assert_supplies_add_up
from tests.studio.boards import generated

GAMES = 100_000
GAMES_PER_RULESET = 20
GAMES_PER_BATCH = 500
ROUNDS = 8
BOTS = (1, 1, 5, 3)  # Of logic, novice, random and reckless. The last two try everything, and fast.


def any_ruleset(random, folder, board):
    """Nine in ten have random tables. The rest are shipped editions and a generated board."""
    while True:
        layer = random.choice(["classic", "opera", "lighthouse", "carnival", "frostbound", board])
        if random.random() < 0.9:
            layer = Path(folder, "rules.toml")
            layer.write_text(random_rules(random, random.random() < 0.85), encoding="utf-8")
        settings = [*random_settings(random, 0.08), f"timer.rounds={ROUNDS}"]
        with suppress(BadFile):  # Such as a power for a suspect, in a game with detectives.
            return load_ruleset(layer, settings=settings, plugins=PLUGINS)


def play_batch(batch):
    """One game in fifty is cut short and resumed."""
    random, endings = Random(batch), Counter()
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board.toml")
        drawn = generated(random.randint(4, 16), random.randint(3, 10), batch)
        board.write_text(drawn.to_toml(), encoding="utf-8")
        for seed in range(batch * GAMES_PER_BATCH, (batch + 1) * GAMES_PER_BATCH):
            if seed % GAMES_PER_RULESET == 0:
                ruleset = any_ruleset(random, folder, board)
            record = Path(folder, f"{seed}.jsonl") if seed % 50 == 0 else None
            try:
                table = play_and_check(ruleset, seed, record, BOTS)
                assert_supplies_add_up(table)
            except Exception as error:
                error.add_note(f"seed {seed}, with this ruleset:\n{ruleset.to_toml()}")
                raise
            endings[table.ended.reason] += 1
    return endings


def measure():
    """A broken invariant raises, with the seed and the ruleset."""
    with ProcessPoolExecutor() as pool:
        endings = sum(pool.map(play_batch, range(GAMES // GAMES_PER_BATCH)), Counter())
    yield Figure("Random games that kept every invariant", f"{endings.total():,}", f"{GAMES:,}")
