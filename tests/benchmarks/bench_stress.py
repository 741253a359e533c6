"""Plays random keys, plugins and boards with the invariants on."""

import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from tests.benchmarks.figure import Figure
from tests.invariants import play_and_check, random_ruleset
from tests.studio.boards import generated

GAMES = 100_000
GAMES_PER_RULESET = 10
GAMES_PER_BOARD = 1000


def play_batch(batch):
    """A generated board and the shipped editions. One game in fifty is cut short and resumed."""
    random, endings = Random(batch), Counter()
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board.toml")
        board.write_text(generated(random.randint(4, 16), random.randint(3, 10), batch).to_toml())
        for seed in range(batch * GAMES_PER_BOARD, (batch + 1) * GAMES_PER_BOARD):
            if seed % GAMES_PER_RULESET == 0:
                ruleset = random_ruleset(random, ["classic", "opera", "lighthouse", board, board])
            record = Path(folder, f"{seed}.jsonl") if seed % 50 == 0 else None
            try:
                endings[play_and_check(ruleset, seed, record).ended.reason] += 1
            except Exception as error:
                error.add_note(f"seed {seed}, with this ruleset:\n{ruleset.to_toml()}")
                raise
    return endings


def measure():
    """A broken invariant raises, with the seed and the ruleset."""
    with ProcessPoolExecutor() as pool:
        endings = sum(pool.map(play_batch, range(GAMES // GAMES_PER_BOARD)), Counter())
    yield Figure("Random games that kept every invariant", f"{endings.total():,}", f"{GAMES:,}")
